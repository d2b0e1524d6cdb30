use serde::{Deserialize, Serialize};

use super::within;
use crate::rules::connect_four::Game;
use crate::storage::{ConnectFourPlay, Flaw, Name, Seat, Tally};

#[derive(Serialize, Deserialize)]
pub(super) struct ConnectFourFile {
    size: String,
    moves: String,
    red: SeatFile,
    yellow: SeatFile,
    seed: u64,
    tally: TallyFile,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "player", rename_all = "lowercase")]
pub(super) enum SeatFile {
    Person {
        #[serde(default, skip_serializing_if = "String::is_empty")]
        name: String,
    },
    Computer {
        level: u8,
    },
}

#[derive(Serialize, Deserialize)]
struct TallyFile {
    red: u32,
    yellow: u32,
    draws: u32,
}

impl From<&ConnectFourPlay> for ConnectFourFile {
    fn from(play: &ConnectFourPlay) -> Self {
        let Tally { wins: [red, yellow], draws } = play.tally;
        Self {
            size: play.game.size().to_string(),
            moves: play.game.to_string(),
            red: (&play.seats[0]).into(),
            yellow: (&play.seats[1]).into(),
            seed: play.seed,
            tally: TallyFile { red, yellow, draws },
        }
    }
}

impl TryFrom<ConnectFourFile> for ConnectFourPlay {
    type Error = Flaw;

    fn try_from(file: ConnectFourFile) -> Result<Self, Flaw> {
        let size = file.size.parse().map_err(Flaw::damaged)?;
        Ok(Self {
            game: Game::parse(size, &file.moves).map_err(Flaw::damaged)?,
            seats: [file.red.try_into()?, file.yellow.try_into()?],
            seed: file.seed,
            tally: Tally { wins: [file.tally.red, file.tally.yellow], draws: file.tally.draws },
        })
    }
}

impl From<&Seat> for SeatFile {
    fn from(seat: &Seat) -> Self {
        match seat {
            Seat::Person { name } => {
                Self::Person { name: name.as_ref().map_or("", Name::as_str).to_owned() }
            }
            &Seat::Computer { level } => Self::Computer { level },
        }
    }
}

impl TryFrom<SeatFile> for Seat {
    type Error = Flaw;

    fn try_from(file: SeatFile) -> Result<Self, Flaw> {
        Ok(match file {
            SeatFile::Person { name } => {
                Self::Person { name: Name::optional(&name).map_err(Flaw::damaged)? }
            }
            SeatFile::Computer { level } => {
                Self::Computer { level: within(Self::LEVELS, "level", level)? }
            }
        })
    }
}
