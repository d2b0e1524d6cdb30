//! The instruction sets that a search can run on.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
pub mod portable;

use super::bits::{LANES, Lanes, Word};

/// The number of hidden units in a layer of either network.
pub const HIDDEN: usize = 64;

/// A weight of 1 is stored as 64, and so is a unit.
pub const SCALE_BITS: u32 = 6;

/// A number for each hidden unit: the accumulator that sums rows of weights.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct HiddenVector(pub [i16; HIDDEN]);

/// A weight for each hidden unit. It fills a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Row(pub [i8; HIDDEN]);

impl Row {
    /// The rows of a file of weights, read in place.
    pub fn all_in(bytes: &[u8]) -> &[Self] {
        // SAFETY: a row is only bytes, so any bytes are one, wherever they lie.
        unsafe { std::slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len() / HIDDEN) }
    }
}

/// The rows of a file in `assets`, compiled in so that each lies on one cache line.
macro_rules! weights {
    ($file:literal) => {{
        #[repr(align(64))]
        struct Aligned<Bytes: ?Sized>(Bytes);
        static FILE: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $file)));
        Row::all_in(&FILE.0)
    }};
}
pub(super) use weights;

/// Two rows with their weights side by side, which is how processors multiply and add them at once.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct PairedRows(pub [[i16; 2]; HIDDEN]);

impl PairedRows {
    pub fn new([first, second]: &[Row; 2]) -> Self {
        Self(std::array::from_fn(|unit| [first.0[unit].into(), second.0[unit].into()]))
    }
}

/// How many words the table tests at once.
pub const DIGESTS: usize = 16;

/// A word matches if `(word ^ flip) & mask` is at most `most`. The highest bit of `mask` is clear.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub flip: u64,
    pub mask: u64,
    pub most: u64,
}

/// The operations that do not depend on the size of the board.
pub trait InstructionSet: Copy + Send + Sync {
    /// Calls `work` in a function that may use these instructions. Only code that is inlined there
    /// uses them, which is why `work` and all that it calls are `#[inline(always)]`.
    ///
    /// That function has a stack frame of its own. Without optimization inlined code takes a great
    /// deal of stack, so the search runs its large steps through here too and recurses without them.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// A bit for each of `digests` that matches either of the `patterns`.
    fn matching(self, digests: &[u64; DIGESTS], patterns: [Pattern; 2]) -> u32;

    /// Adds `row` to `sum`, unit by unit.
    fn add_row(self, sum: &mut HiddenVector, row: &Row);

    /// The sum of the positive units of `hidden`, each times its weight.
    fn output(self, hidden: &HiddenVector, weights: &Row) -> i32;

    /// `sums` plus the row of each of `inputs` times that input.
    fn add_products(
        self,
        sums: [i32; HIDDEN],
        inputs: &[i16],
        rows: &[PairedRows],
    ) -> [i32; HIDDEN];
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
