//! What the words beside the board are about.

/// The overview has as much of the others as fits. Each of those has all the room to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Overview,
    Moves,
    Columns,
    Idea,
    OwnGames,
}

impl Page {
    pub const ALL: [Self; 5] =
        [Self::Overview, Self::Moves, Self::Columns, Self::Idea, Self::OwnGames];

    pub fn name(self) -> &'static str {
        match self {
            Self::Overview => "Overview",
            Self::Moves => "Moves",
            Self::Columns => "Columns",
            Self::Idea => "Idea",
            Self::OwnGames => "Your games",
        }
    }
}
