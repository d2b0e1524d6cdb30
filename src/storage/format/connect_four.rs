use serde::{Deserialize, Serialize};

use super::out_of_range;
use crate::model::{ConnectFourPlay, Ending, Name, Seat, SeatAids, Tally};
use crate::rules::connect_four::{Game, Player};
use crate::solvers::connect_four::Level;
use crate::storage::Flaw;

#[derive(Serialize, Deserialize)]
pub struct ConnectFourFile {
    size: String,
    moves: String,
    red: SeatFile,
    yellow: SeatFile,
    #[serde(flatten)]
    seat_aids: SeatAidsFile,
    seed: u64,
    tally: TallyFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<ColorFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "player", rename_all = "lowercase")]
pub enum SeatFile {
    Person {
        #[serde(default, skip_serializing_if = "String::is_empty")]
        name: String,
    },
    Computer {
        level: u8,
    },
    Elsewhere {
        name: String,
    },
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
    pub fn new(play: &ConnectFourPlay, ending: Option<Ending>) -> Self {
        let Tally { wins: [red, yellow], draws } = play.tally;
        Self {
            size: play.game.size().to_string(),
            moves: play.game.to_string(),
            red: play.seat(Player::Red).into(),
            yellow: play.seat(Player::Yellow).into(),
            seat_aids: play.seat_aids.into(),
            seed: play.seed,
            tally: TallyFile { red, yellow, draws },
            resigned: match ending {
                Some(Ending::Resigned { by: Player::Red }) => Some(ColorFile::Red),
                Some(Ending::Resigned { by: Player::Yellow }) => Some(ColorFile::Yellow),
                _ => None,
            },
        }
    }

    pub fn concession(&self) -> Option<Ending> {
        Some(match self.resigned.as_ref()? {
            ColorFile::Red => Ending::Resigned { by: Player::Red },
            ColorFile::Yellow => Ending::Resigned { by: Player::Yellow },
        })
    }
}

impl TryFrom<ConnectFourFile> for ConnectFourPlay {
    type Error = Flaw;

    fn try_from(file: ConnectFourFile) -> Result<Self, Flaw> {
        let size = file.size.parse().map_err(Flaw::damaged)?;
        let game = Game::parse(size, &file.moves).map_err(Flaw::damaged)?;
        let seats = [file.red.try_into()?, file.yellow.try_into()?];
        let tally = Tally { wins: [file.tally.red, file.tally.yellow], draws: file.tally.draws };
        Ok(Self { tally, seat_aids: file.seat_aids.into(), ..Self::new(game, seats, file.seed) })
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

impl From<&Seat> for SeatFile {
    fn from(seat: &Seat) -> Self {
        let name = seat.name().map_or("", Name::as_str).to_owned();
        match seat {
            Seat::Here(_) => Self::Person { name },
            Seat::Computer(level) => Self::Computer { level: level.number() },
            Seat::Elsewhere(_) => Self::Elsewhere { name },
        }
    }
}

impl TryFrom<SeatFile> for Seat {
    type Error = Flaw;

    fn try_from(file: SeatFile) -> Result<Self, Flaw> {
        match file {
            SeatFile::Person { name } => {
                Name::optional(&name).map(Self::Here).map_err(Flaw::damaged)
            }
            SeatFile::Computer { level } => Level::new(level)
                .map(Self::Computer)
                .map_err(|_| out_of_range("level", Level::EASIEST, Level::HARDEST, level)),
            SeatFile::Elsewhere { name } => {
                Name::optional(&name).map(Self::Elsewhere).map_err(Flaw::damaged)
            }
        }
    }
}
