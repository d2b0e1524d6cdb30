use crate::rules::connect_four::Player;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won {
        by: Player,
    },
    Drawn,
    Resigned {
        by: Player,
    },
    /// The code was found.
    Solved,
    OutOfGuesses,
    /// The guesser asked to see the code.
    GivenUp,
    /// A new game took its place. It has no result, and can be taken up again.
    Abandoned,
}

impl Ending {
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won { by } => Some(by),
            Self::Resigned { by } => Some(by.opponent()),
            _ => None,
        }
    }
}
