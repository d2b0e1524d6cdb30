//! The stored form of Connect Four: a game, and the analysis board with the trees that it had before.

use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as, serde_conv};

use super::{MAX_BYTES, SeatFile, Stored, Versions, from_json, is_default, to_json};
use crate::model::{
    Analysis, ConnectFourPlay, Ending, Id, MoveTree, Name, Names, Record, SeatAids, Tally,
};
use crate::rules::connect_four::{Game, Player, Rules, Size, Variant};
use crate::storage::Flaw;

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct ConnectFourFile {
    #[serde(flatten)]
    rules: RulesFile,
    moves: String,
    red: SeatFile,
    yellow: SeatFile,
    #[serde(flatten)]
    seat_aids: SeatAidsFile,
    seed: u64,
    tally: TallyFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde_as(as = "Option<ColorWord>")]
    resigned: Option<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    draw_agreed: bool,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct RulesFile {
    #[serde_as(as = "DisplayFromStr")]
    size: Size,
    /// The standard game is not named.
    #[serde_as(as = "VariantWord")]
    #[serde(default, skip_serializing_if = "is_default")]
    variant: Variant,
}

serde_conv!(VariantWord, Variant, |variant: &Variant| variant.word(), |word: String| word.parse());

serde_conv!(ColorWord, Player, Player::to_string, |word: String| {
    Player::BOTH.into_iter().find(|it| it.to_string() == word).ok_or("a color is red or yellow")
});

/// A seat without aids is not mentioned.
#[derive(Serialize, Deserialize)]
pub struct SeatAidsFile {
    #[serde(default, skip_serializing_if = "is_default")]
    red_aids: SeatAids,
    #[serde(default, skip_serializing_if = "is_default")]
    yellow_aids: SeatAids,
}

#[derive(Serialize, Deserialize)]
struct TallyFile {
    red: u32,
    yellow: u32,
    draws: u32,
}

impl ConnectFourFile {
    pub fn new(play: &ConnectFourPlay, record: &Record) -> Self {
        let Tally { wins: [red, yellow], draws } = play.tally;
        Self {
            rules: play.game.rules().into(),
            moves: play.game.to_string(),
            red: play.seat(Player::Red).into(),
            yellow: play.seat(Player::Yellow).into(),
            seat_aids: play.seat_aids.into(),
            seed: play.seed,
            tally: TallyFile { red, yellow, draws },
            draw_agreed: record.is_agreed_draw(),
            resigned: match record.ending() {
                Some(Ending::Resigned { by }) => Some(by),
                _ => None,
            },
        }
    }

    pub fn concession(&self) -> Option<Ending> {
        self.resigned
            .map(|by| Ending::Resigned { by })
            .or(self.draw_agreed.then_some(Ending::Drawn))
    }
}

impl TryFrom<ConnectFourFile> for ConnectFourPlay {
    type Error = Flaw;

    fn try_from(file: ConnectFourFile) -> Result<Self, Flaw> {
        let game = Game::parse(Rules::try_from(file.rules)?, &file.moves).map_err(Flaw::damaged)?;
        let seats = [file.red.try_into()?, file.yellow.try_into()?];
        let tally = Tally { wins: [file.tally.red, file.tally.yellow], draws: file.tally.draws };
        Ok(Self { tally, seat_aids: file.seat_aids.into(), ..Self::new(game, seats, file.seed) })
    }
}

impl From<Rules> for RulesFile {
    fn from(rules: Rules) -> Self {
        Self { size: rules.size(), variant: rules.variant() }
    }
}

impl TryFrom<RulesFile> for Rules {
    type Error = Flaw;

    fn try_from(file: RulesFile) -> Result<Self, Flaw> {
        Self::new(file.size, file.variant).map_err(Flaw::damaged)
    }
}

impl From<[SeatAids; 2]> for SeatAidsFile {
    fn from([red_aids, yellow_aids]: [SeatAids; 2]) -> Self {
        Self { red_aids, yellow_aids }
    }
}

impl From<SeatAidsFile> for [SeatAids; 2] {
    fn from(file: SeatAidsFile) -> Self {
        [file.red_aids, file.yellow_aids]
    }
}

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct AnalysisFile {
    version: u64,
    /// The last is on the board.
    trees: Vec<TreeFile>,
}

#[derive(Serialize, Deserialize)]
struct TreeFile {
    #[serde(flatten)]
    rules: RulesFile,
    red: String,
    yellow: String,
    lines: Vec<String>,
    current: usize,
    shown: usize,
}

impl TreeFile {
    fn new(tree: &MoveTree, names: &Names) -> Self {
        let [red, yellow] =
            names.each_ref().map(|name| name.as_ref().map_or("", Name::as_str).to_owned());
        Self {
            rules: tree.rules().into(),
            red,
            yellow,
            lines: tree.lines().iter().map(Game::to_string).collect(),
            current: tree.current(),
            shown: tree.shown(),
        }
    }

    fn read(self) -> Result<(MoveTree, Names), Flaw> {
        let rules = Rules::try_from(self.rules)?;
        let lines: Result<Vec<Game>, _> =
            self.lines.iter().map(|it| Game::parse(rules, it)).collect();
        let mut tree = MoveTree::of_lines(lines.map_err(Flaw::damaged)?)
            .ok_or_else(|| Flaw::damaged("its lines are not those of a tree"))?;
        tree.go_to(self.current.min(tree.lines().len() - 1), self.shown);
        let name = |text: &str| Name::optional(text).map_err(Flaw::damaged);
        Ok((tree, [name(&self.red)?, name(&self.yellow)?]))
    }
}

impl Stored for Analysis {
    const FOLDER: &'static str = "analysis";

    fn id(&self) -> &Id {
        &self.id
    }

    /// Of two running copies, the one that was used last has the board as it was left.
    fn may_replace(&self, _stored: &Self) -> bool {
        true
    }

    fn encode(&self) -> Vec<u8> {
        let trees = self.trees().map(|(tree, names)| TreeFile::new(tree, names)).collect();
        let mut file = AnalysisFile { version: VERSIONS.latest(), trees };
        loop {
            // One tree always fits, so the earlier ones make way for it.
            let bytes = to_json(&file);
            if bytes.len() as u64 <= MAX_BYTES || file.trees.len() == 1 {
                return bytes;
            }
            file.trees.remove(0);
        }
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: AnalysisFile = VERSIONS.read(from_json(bytes)?)?;
        let mut analysis = Self::new(id);
        for tree in file.trees {
            let (tree, names) = tree.read()?;
            analysis.replace_tree(tree, names);
        }
        analysis.take_unsaved();
        Ok(analysis)
    }
}
