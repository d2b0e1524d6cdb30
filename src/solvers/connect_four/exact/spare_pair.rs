//! The cutoff that refutes all moves of a position by refuting one.
//!
//! Say that the opponent plays in a column, and the prover wins by answering on top. If the rest of
//! that strategy never needs the column before the opponent has played there again, the two discs are
//! a *spare pair*: the strategy also works without them. `docs/connect-four-engine.md` has the argument.

use super::bits::Word;
use super::grid::Grid;

/// The cells that a strategy plays or wins with while the opponent has not yet played in their column.
///
/// The bit above a column is a mark. It says that the prover's first move goes there, and that no
/// other early cell is as high in that column.
#[derive(Clone, Copy)]
pub struct EarlyCells<W>(pub W);

impl<W: Word> EarlyCells<W> {
    /// Those of a strategy that begins with `reply` and goes on with this one.
    #[inline(always)]
    pub fn after_reply(self, grid: &Grid<W>, reply: W) -> Self {
        // The sum clears the column from the reply upward, and carries into the bit above it.
        let carried = grid.cells + reply;
        let from_reply_up = grid.cells & !carried;
        let mark = carried & grid.guards() & (self.0 & from_reply_up).all_if_empty();
        Self((self.0 & grid.cells) | reply | mark)
    }

    /// Those that are left once the opponent has played in `columns`.
    #[inline(always)]
    pub fn outside(self, grid: &Grid<W>, columns: W) -> Self {
        Self(self.0 & grid.cells & !columns)
    }

    /// If the opponent's move `cell` and the reply are a spare pair, the early cells without it.
    #[inline(always)]
    pub fn without_spare_pair(self, grid: &Grid<W>, cell: W) -> Option<Self> {
        let mark = self.0 & (grid.cells + cell) & grid.guards();
        (!mark.is_empty()).then_some(Self(self.0 & !(mark | (cell << 1))))
    }
}
