//! Scoring 32 codes at once.
//!
//! A block of codes is stored as one [`Row`] per slot (its colors) and one per color (its counts).
//! The loops are written once over [`Lanes`], and compiled for each [`Path`] and number of pegs.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod code_set;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
mod scan;
mod score;

pub use code_set::{CodeSet, Partition};
pub(super) use scan::{Rated, Scan};
pub(super) use score::Secrets;

pub(super) const LANES: usize = 32;

/// One byte for each code of a block.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row(pub(super) [u8; LANES]);

impl Row {
    pub(super) const ZERO: Self = Self([0; LANES]);
}

/// Which instructions do the scoring. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// The widest vectors that this processor has.
    Fastest,
    /// Plain loops, which the compiler vectorizes for the oldest processors of the platform.
    Portable,
}

/// 32 bytes, each worked on by itself. A comparison gives -1 for true and 0 for false.
trait Lanes: Copy {
    fn load(row: &Row) -> Self;
    fn store(self) -> Row;
    fn splat(byte: u8) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// For bytes below 128.
    fn exceeds(self, other: Self) -> Self;
    /// For bytes below 16, in a table whose halves are equal.
    fn look_up(self, table: Self) -> Self;
    /// A bit for each lane in which a comparison was true.
    fn bits(self) -> u32;
}

/// A loop to be compiled for every path. Its `run` must be `#[inline(always)]`, and so must all
/// that it calls with lanes, or they are compiled without the path's instructions.
trait Job {
    type Output;
    fn run<L: Lanes, const PEGS: usize>(self) -> Self::Output;
}

fn run<J: Job>(job: J, path: Path, pegs: usize) -> J::Output {
    match pegs {
        2 => run_on::<J, 2>(job, path),
        3 => run_on::<J, 3>(job, path),
        4 => run_on::<J, 4>(job, path),
        5 => run_on::<J, 5>(job, path),
        6 => run_on::<J, 6>(job, path),
        7 => run_on::<J, 7>(job, path),
        _ => run_on::<J, 8>(job, path),
    }
}

fn run_on<J: Job, const PEGS: usize>(job: J, path: Path) -> J::Output {
    match path {
        #[cfg(target_arch = "x86_64")]
        Path::Fastest if is_x86_feature_detected!("avx2") => {
            // SAFETY: the processor has AVX2, as was just checked.
            unsafe { avx2::run::<J, PEGS>(job) }
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        Path::Fastest => neon::run::<J, PEGS>(job),
        _ => portable::run::<J, PEGS>(job),
    }
}
