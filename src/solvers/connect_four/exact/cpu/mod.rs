//! The instruction sets that a search can run on.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
pub mod portable;

use super::bits::{LANES, Lanes, Word};

/// The number of hidden units in the network that orders moves.
pub const HIDDEN: usize = 64;

/// A number for each hidden unit: one row of weights, or the accumulator that sums such rows.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct HiddenVector(pub [i16; HIDDEN]);

/// The operations that do not depend on the size of the board.
pub trait InstructionSet: Copy + Send + Sync {
    /// Calls `work` in a function that may use these instructions. Only code that is inlined there
    /// uses them, which is why `work` and all that it calls are `#[inline(always)]`.
    ///
    /// That function has a stack frame of its own. Without optimization inlined code takes a great
    /// deal of stack, so the search runs its large steps through here too and recurses without them.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Adds `row` to `sum`, unit by unit.
    fn add_row(self, sum: &mut HiddenVector, row: &HiddenVector);

    /// The sum of the positive units of `hidden`, each times its weight.
    fn output(self, hidden: &HiddenVector, weights: &HiddenVector) -> i32;
}

/// An instruction set that can hold four boards, each a word of type `W`, in vector lanes.
pub trait Cpu<W: Word>: InstructionSet {
    type Lanes: Lanes<W>;

    /// A vector with `word` in every lane.
    fn splat(self, word: W) -> Self::Lanes;

    /// A vector with one of `words` in each lane.
    fn load(self, words: [W; LANES]) -> Self::Lanes;

    /// A vector with one shift distance in each lane.
    fn steps(self, steps: [u32; LANES]) -> <Self::Lanes as Lanes<W>>::Steps;
}
