//! The stored form of a game of Connect Four.

use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as, serde_conv};

use super::{SeatFile, is_default};
use crate::model::{ConnectFourPlay, Ending, Record, SeatAids, Tally};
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

serde_conv!(pub ColorWord, Player, Player::to_string, |word: String| {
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
