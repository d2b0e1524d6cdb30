use super::Name;
use crate::solvers::connect_four::Level;

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this keyboard.
    Here(Option<Name>),
    Computer(Level),
    /// A person at another copy of the program.
    Elsewhere(Option<Name>),
}

impl Seat {
    /// What a person elsewhere is called who gave no name.
    pub const NAMELESS_FRIEND: &str = "Friend";

    pub fn is_here(&self) -> bool {
        matches!(self, Self::Here(_))
    }

    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Here(name) | Self::Elsewhere(name) => name.as_ref(),
            Self::Computer(_) => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Computer(level) = *self { Some(level) } else { None }
    }
}
