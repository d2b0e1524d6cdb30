//! Who plays a side, and the help that they get.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Name;
use crate::rules::words::counted;
use crate::solvers::connect_four::Level;

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The player whose record this is. Two of them in a game leave open which side that was.
    Here(Option<Name>),
    /// Another person at this keyboard, or across a real board. They may be a player too.
    Guest(Option<Name>),
    Computer(Level),
    /// A person at another copy of the program.
    Elsewhere(Option<Name>),
}

impl Seat {
    /// What a person elsewhere is called who gave no name.
    pub const NAMELESS_FRIEND: &str = "Friend";

    /// Whether its moves are made at this keyboard.
    pub fn is_here(&self) -> bool {
        matches!(self, Self::Here(_) | Self::Guest(_))
    }

    /// Whether this is the player's own seat, and `other` is not.
    pub fn is_own_beside(&self, other: &Self) -> bool {
        matches!(self, Self::Here(_)) && !matches!(other, Self::Here(_))
    }

    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Here(name) | Self::Guest(name) | Self::Elsewhere(name) => name.as_ref(),
            Self::Computer(_) => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Computer(level) = *self { Some(level) } else { None }
    }
}

/// The help that was used in a game. It displays as `2 hints, 1 undo`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub hints: u32,
    pub undos: u32,
    pub scores_shown: bool,
    pub threats_shown: bool,
    /// A seat was to be warned before a move that loses at once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub warnings_on: bool,
    /// Moves that were on the board at the start, from `--moves` or a review.
    pub moves_given: u32,
}

/// The help that one seat of Connect Four gets on each of its turns, without asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatAids {
    pub threats: bool,
    /// A "Careful!" before a move that loses at once.
    pub warnings: bool,
}

impl SeatAids {
    pub const ALL: [Self; 4] = [
        Self { threats: false, warnings: false },
        Self { threats: true, warnings: false },
        Self { threats: false, warnings: true },
        Self { threats: true, warnings: true },
    ];
}

impl Aids {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl fmt::Display for Aids {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |count: u32, one, many| (count > 0).then(|| counted(count as usize, one, many));
        let parts = [
            count(self.hints, "hint", "hints"),
            count(self.undos, "undo", "undos"),
            self.scores_shown.then(|| "scores shown".to_owned()),
            self.threats_shown.then(|| "threats shown".to_owned()),
            self.warnings_on.then(|| "warnings on".to_owned()),
            count(self.moves_given, "move given", "moves given"),
        ];
        f.pad(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
