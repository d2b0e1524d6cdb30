use std::fmt;

use super::{Cell, Game, Player};
use crate::rules::name::Name;

pub(super) const TITLE: &str = "Connect Four";

/// A game and who played it. It displays as a short record, which
/// [`Pasted::read`](super::Pasted::read) reads back:
///
/// ```text
/// Connect Four 5x4
/// Red: Ann
/// Yellow: Bo
/// Moves: 3342
/// Result: red to move
/// ⚪⚪⚪⚪⚪
/// ⚪⚪⚪⚪⚪
/// ⚪⚪🟡⚪⚪
/// ⚪🟡🔴🔴⚪
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// The moves, and the rules.
    pub game: Game,
    /// Red's name and yellow's, where they are known.
    pub names: [Option<Name>; 2],
}

impl From<Game> for Transcript {
    fn from(game: Game) -> Self {
        Self { game, names: [None, None] }
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.game.size();
        let position = self.game.position();
        writeln!(f, "{TITLE} {}", self.game.rules())?;
        for (label, name) in ["Red", "Yellow"].into_iter().zip(&self.names) {
            if let Some(name) = name {
                writeln!(f, "{label}: {name}")?;
            }
        }
        writeln!(f, "Moves: {}", self.game)?;
        write!(f, "Result: {}", position.status())?;
        // Emoji are all equally wide, so the columns line up in a chat's font too.
        for row in (0..size.height()).rev() {
            writeln!(f)?;
            for column in size.columns() {
                f.write_str(match position.at(Cell { column, row }) {
                    Some(Player::Red) => "🔴",
                    Some(Player::Yellow) => "🟡",
                    None => "⚪",
                })?;
            }
        }
        Ok(())
    }
}
