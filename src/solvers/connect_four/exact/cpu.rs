//! The instructions that a search runs on.

use super::bits::{Lanes, Word};
use super::row::Row;

/// The few operations that differ between instruction sets.
pub trait Cpu<W: Word>: Copy + Send + Sync {
    /// As many sets of cells as one instruction works on.
    type Lanes: Lanes<W>;

    /// The same word in every lane.
    fn splat(self, word: W) -> Self::Lanes;

    /// The first words of the slice, one in each lane.
    fn load(self, words: &[W]) -> Self::Lanes;

    /// Calls `work` in a function that may use these instructions. Only code that is inlined there
    /// uses them, which is why `work` and all that it calls are `#[inline(always)]`.
    ///
    /// That function has a stack frame of its own. Without optimization inlined code takes a great
    /// deal of stack, so the search runs its large steps through here too and recurses without them.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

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

    #[inline(always)]
    fn splat(self, word: W) -> W {
        word
    }

    #[inline(always)]
    fn load(self, words: &[W]) -> W {
        words[0]
    }

    #[inline]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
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
