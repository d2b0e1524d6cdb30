//! What can be proven under a game's rules.

use super::exact::grid_of;
use crate::rules::connect_four::{Position, Rules, Variant};

/// With more empty cells than this, a second of search all but never solves a position.
const SOLVABLE_EMPTY_CELLS: usize = 42;

/// The opening book of 7x6 has the score of every position of up to this many discs.
const STANDARD_BOOK_DISCS: usize = 8;

/// How far the exact solver gets under some rules.
///
/// The levels, the coach and the commands ask this, and never which board it is. So a new book or
/// a variant is made known to all of them in [`Reach::of`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    /// The book has every position of up to this many discs, if there is a book.
    book_discs: Option<usize>,
    /// A position with at most this many empty cells may be solved in good time.
    solvable_empty_cells: usize,
    /// How many nodes of a budget each searched position counts as.
    node_cost: u64,
}

impl Reach {
    pub fn of(rules: Rules) -> Self {
        Self {
            book_discs: (rules == Rules::STANDARD).then_some(STANDARD_BOOK_DISCS),
            solvable_empty_cells: match rules.variant() {
                // Somebody makes three long before a board is full.
                Variant::Connect3 => usize::MAX,
                _ => SOLVABLE_EMPTY_CELLS,
            },
            node_cost: node_cost(rules),
        }
    }

    /// How many positions may be searched on a `budget` that was chosen for lines of four.
    pub fn nodes_within(self, budget: u64) -> u64 {
        budget / self.node_cost
    }

    /// Whether every position is solved quickly. Then no search needs a budget, nothing is an
    /// estimate, and the hardest level is perfect.
    pub fn proves_everything(self) -> bool {
        // A book is made deep enough for a search to take over where it ends.
        self.book_discs.is_some()
    }

    /// Whether trying to solve `position` to its end is worth the time.
    pub fn is_worth_solving(self, position: &Position) -> bool {
        let empty_cells = position.size().cells() - position.moves_played();
        self.proves_everything() || empty_cells <= self.solvable_empty_cells
    }

    /// How many more moves the book covers. `None` if `position` is not in a book.
    pub fn moves_left_in_book(self, position: &Position) -> Option<usize> {
        self.book_discs?.checked_sub(position.moves_played())
    }
}

/// Longer lines take longer to find, and most of all on a board that needs 128 bits.
fn node_cost(rules: Rules) -> u64 {
    if rules.line_length() <= 4 {
        1
    } else if grid_of(rules).narrow().is_some() {
        4
    } else {
        16
    }
}
