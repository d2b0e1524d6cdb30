use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::LevelNumber;
use crate::model::{Name, Seat};
use crate::solvers::connect_four::Level;
use crate::storage::Flaw;

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(tag = "player", rename_all = "lowercase")]
pub enum SeatFile {
    Person {
        #[serde(default, skip_serializing_if = "String::is_empty")]
        name: String,
    },
    Computer {
        #[serde_as(as = "LevelNumber")]
        level: Level,
    },
    Elsewhere {
        name: String,
    },
}

impl From<&Seat> for SeatFile {
    fn from(seat: &Seat) -> Self {
        let name = seat.name().map_or("", Name::as_str).to_owned();
        match seat {
            Seat::Here(_) => Self::Person { name },
            Seat::Computer(level) => Self::Computer { level: *level },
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
            SeatFile::Computer { level } => Ok(Self::Computer(level)),
            SeatFile::Elsewhere { name } => {
                Name::optional(&name).map(Self::Elsewhere).map_err(Flaw::damaged)
            }
        }
    }
}
