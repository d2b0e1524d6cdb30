//! The instructions that a search runs on.

use super::bits::{LANES, Lanes, Word};
use super::row::Row;

/// What an instruction set does whatever the board.
pub trait InstructionSet: Copy + Send + Sync {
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

/// What it does with boards in words of type `W`.
pub trait Cpu<W: Word>: InstructionSet {
    type Lanes: Lanes<W>;

    /// The same word in every lane.
    fn splat(self, word: W) -> Self::Lanes;

    /// One word in each lane.
    fn load(self, words: [W; LANES]) -> Self::Lanes;

    /// One distance for each lane.
    fn steps(self, steps: [u32; LANES]) -> <Self::Lanes as Lanes<W>>::Steps;
}
