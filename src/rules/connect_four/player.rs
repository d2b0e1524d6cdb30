use std::fmt;

/// A side. Red always moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The first player.
    Red,
    /// The second player.
    Yellow,
}

impl Player {
    /// Both players, in the order that they move.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Yellow];

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    /// The place in [`Player::BOTH`].
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        })
    }
}
