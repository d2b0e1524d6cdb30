use super::{Game, Move, MoveError, Position};

/// A position, with all of its past that still matters: in PopOut, the positions that have stood
/// twice, and so draw the game if they come again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    position: Position,
    repeated: Vec<Position>,
}

impl Situation {
    /// The board.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The positions that have stood twice.
    pub(crate) fn repeated(&self) -> &[Position] {
        &self.repeated
    }

    /// What `chosen` leads to. The new position is not counted among the repeated ones, so this is
    /// for lines that never come back to a position.
    pub(crate) fn after(&self, chosen: Move) -> Result<Self, MoveError> {
        let next = self.position.play(chosen)?;
        let position = if self.repeated.contains(&next) { next.drawn() } else { next };
        Ok(Self { position, repeated: self.repeated.clone() })
    }
}

/// The position as if none had stood before.
impl From<&Position> for Situation {
    fn from(&position: &Position) -> Self {
        Self { position, repeated: Vec::new() }
    }
}

impl From<&Game> for Situation {
    fn from(game: &Game) -> Self {
        Self { position: game.position(), repeated: game.repeated_positions() }
    }
}

impl From<&Self> for Situation {
    fn from(situation: &Self) -> Self {
        situation.clone()
    }
}
