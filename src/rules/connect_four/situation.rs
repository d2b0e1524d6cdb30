use super::{Game, Move, MoveError, Position};

/// A position, with all of its past that still matters: in PopOut, the positions that have stood
/// twice, and so draw the game if they come again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    position: Position,
    repeated: Vec<Position>,
    moves_played: usize,
}

impl Situation {
    /// The board.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How many moves led here.
    pub(crate) fn moves_played(&self) -> usize {
        self.moves_played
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
        Ok(Self { position, repeated: self.repeated.clone(), moves_played: self.moves_played + 1 })
    }
}

/// The position as if none had stood before, and no disc had been popped.
impl From<&Position> for Situation {
    fn from(&position: &Position) -> Self {
        Self { position, repeated: Vec::new(), moves_played: position.moves_played() }
    }
}

impl From<&Game> for Situation {
    fn from(game: &Game) -> Self {
        Self {
            position: game.position(),
            repeated: game.repeated_positions(),
            moves_played: game.moves().len(),
        }
    }
}

impl From<&Self> for Situation {
    fn from(situation: &Self) -> Self {
        situation.clone()
    }
}
