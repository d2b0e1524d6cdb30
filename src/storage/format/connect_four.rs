use serde::{Deserialize, Serialize};

use super::seat::SeatFile;
use crate::model::{ConnectFourPlay, Ending, Record, SeatAids, Tally};
use crate::rules::connect_four::{Game, Player, Rules, Variant};
use crate::storage::Flaw;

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
    resigned: Option<ColorFile>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    draw_agreed: bool,
}

/// The standard game is not named.
#[derive(Serialize, Deserialize)]
pub struct RulesFile {
    size: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
}

/// A seat without aids is not mentioned.
#[derive(Serialize, Deserialize)]
pub struct SeatAidsFile {
    #[serde(default, with = "OneSeatsAids", skip_serializing_if = "has_none")]
    red_aids: SeatAids,
    #[serde(default, with = "OneSeatsAids", skip_serializing_if = "has_none")]
    yellow_aids: SeatAids,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "SeatAids")]
struct OneSeatsAids {
    threats: bool,
    warnings: bool,
}

fn has_none(aids: &SeatAids) -> bool {
    *aids == SeatAids::default()
}

#[derive(Serialize, Deserialize)]
struct TallyFile {
    red: u32,
    yellow: u32,
    draws: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ColorFile {
    Red,
    Yellow,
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
                Some(Ending::Resigned { by: Player::Red }) => Some(ColorFile::Red),
                Some(Ending::Resigned { by: Player::Yellow }) => Some(ColorFile::Yellow),
                _ => None,
            },
        }
    }

    pub fn concession(&self) -> Option<Ending> {
        match self.resigned {
            Some(ColorFile::Red) => Some(Ending::Resigned { by: Player::Red }),
            Some(ColorFile::Yellow) => Some(Ending::Resigned { by: Player::Yellow }),
            None => self.draw_agreed.then_some(Ending::Drawn),
        }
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
        let variant = (rules.variant() != Variant::Standard).then(|| rules.variant().word());
        Self { size: rules.size().to_string(), variant }
    }
}

impl TryFrom<RulesFile> for Rules {
    type Error = Flaw;

    fn try_from(file: RulesFile) -> Result<Self, Flaw> {
        let size = file.size.parse().map_err(Flaw::damaged)?;
        let variant = file.variant.map(|word| word.parse()).transpose().map_err(Flaw::damaged)?;
        Self::new(size, variant.unwrap_or_default()).map_err(Flaw::damaged)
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
