//! What can be proven under a game's rules.

use super::exact::{BuiltInBook, grid_of};
use crate::rules::connect_four::{Position, Rules, Variant};

/// With more empty cells than this, a second of search seldom solves a position.
const SOLVABLE_EMPTY_CELLS: usize = 44;
/// This many more are within reach when the position after the next move has just been solved.
const FURTHER_EMPTY_CELLS: usize = 8;
/// With up to this many empty cells, a position is mostly solved before a player would notice.
const QUICK_EMPTY_CELLS: usize = 36;
/// The same on a board of eight columns or more, where each position has more moves to refute.
const WIDE_QUICK_EMPTY_CELLS: usize = 30;

/// With lines of four, everything is proven on the boards that fit inside one of these. Those that
/// a search does not solve at once have a book, which goes deep enough for it to take over.
const SOLVED_BOARDS: [(usize, usize); 2] = [(7, 7), (8, 5)];

/// How far the exact solver gets under some rules.
///
/// The levels, the coach and the commands ask this, and never which board it is. So a new book or
/// a variant is made known to all of them in [`Reach::of`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    proves_everything: bool,
    /// The book has every position of up to this many discs, if there is a book.
    book_discs: Option<usize>,
    /// A position with at most this many empty cells may be solved in good time.
    solvable_empty_cells: usize,
    /// How many nodes of a budget each searched position counts as.
    node_cost: u64,
}

impl Reach {
    pub fn of(rules: Rules) -> Self {
        let size = rules.size();
        let fits = |(width, height)| size.width() <= width && size.height() <= height;
        Self {
            proves_everything: rules.variant() == Variant::Standard
                && SOLVED_BOARDS.into_iter().any(fits),
            book_discs: BuiltInBook::of(rules).map(|book| book.complete_discs),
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

    /// How much of such a budget goes on searching `nodes` positions.
    pub fn cost_of(self, nodes: u64) -> u64 {
        nodes * self.node_cost
    }

    /// Whether every position is solved quickly. Then no search needs a budget, nothing is an
    /// estimate, and the hardest level is perfect.
    pub fn proves_everything(self) -> bool {
        self.proves_everything
    }

    /// Whether trying to solve `position` to its end is worth the time.
    pub fn is_worth_solving(self, position: &Position) -> bool {
        self.proves_everything
            || self.moves_left_in_book(position).is_some()
            || empty_cells(position) <= self.solvable_empty_cells
    }

    /// Whether `position` is worth solving in a review, which has just solved the next one.
    pub fn is_worth_solving_from_the_end(self, position: &Position) -> bool {
        self.is_worth_solving(position)
            || empty_cells(position) <= SOLVABLE_EMPTY_CELLS + FURTHER_EMPTY_CELLS
    }

    /// Whether the positions that come so many `moves` after `position` are solved with little wait.
    pub fn is_quick_after(self, position: &Position, moves: usize) -> bool {
        let is_wide = position.size().width() >= 8;
        let quick_cells = if is_wide { WIDE_QUICK_EMPTY_CELLS } else { QUICK_EMPTY_CELLS };
        self.moves_left_in_book(position).is_some_and(|left| left >= moves)
            || empty_cells(position) <= quick_cells + moves
    }

    /// How many more moves the book covers. `None` if `position` is not in a book.
    pub fn moves_left_in_book(self, position: &Position) -> Option<usize> {
        self.book_discs?.checked_sub(position.moves_played())
    }
}

fn empty_cells(position: &Position) -> usize {
    position.size().cells() - position.moves_played()
}

/// Longer lines take longer to find, and most of all on a board that needs 128 bits.
fn node_cost(rules: Rules) -> u64 {
    if rules.line_length() <= 4 {
        1
    } else if grid_of(rules).narrow().is_some() {
        2
    } else {
        8
    }
}
