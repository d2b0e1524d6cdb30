//! The instructions that a search runs on.

use super::bits::{Lanes, Word};
use super::board::Board;
use super::children::Choice;
use super::order::network::Row;
use super::search::{Interrupted, Search, Watcher};

/// The few operations that differ between instruction sets.
pub trait Cpu<W: Word>: Copy + Send + Sync {
    type Lanes: Lanes<W>;

    /// Calls [`Search::visit`]. The search recurses through here, so that each instruction set
    /// gets its own copy of everything inlined there.
    fn descend<B: Board<Word = W>, O: Watcher<W>>(
        self,
        search: &mut Search<'_, B, Self, O>,
        choice: &Choice<W>,
        target: i32,
    ) -> Result<i32, Interrupted>;

    /// Adds `row` to `sum`, unit by unit.
    fn add_row(self, sum: &mut Row, row: &Row);

    /// The sum of the positive units of `hidden`, each times its weight.
    fn output(self, hidden: &Row, weights: &Row) -> i32;
}

/// Plain Rust, for every processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl<W: Word> Cpu<W> for Portable {
    type Lanes = W;

    #[inline(never)]
    fn descend<B: Board<Word = W>, O: Watcher<W>>(
        self,
        search: &mut Search<'_, B, Self, O>,
        choice: &Choice<W>,
        target: i32,
    ) -> Result<i32, Interrupted> {
        search.visit(choice, target)
    }

    #[inline(always)]
    fn add_row(self, sum: &mut Row, row: &Row) {
        for (sum, &weight) in sum.0.iter_mut().zip(&row.0) {
            *sum = sum.wrapping_add(weight);
        }
    }

    #[inline(always)]
    fn output(self, hidden: &Row, weights: &Row) -> i32 {
        let units = hidden.0.iter().zip(&weights.0);
        units.fold(0, |sum, (&unit, &weight)| {
            sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight))
        })
    }
}
