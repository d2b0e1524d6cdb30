use serde::{Deserialize, Serialize};

use super::out_of_range;
use crate::model::{Name, Seat};
use crate::solvers::connect_four::Level;
use crate::storage::Flaw;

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
