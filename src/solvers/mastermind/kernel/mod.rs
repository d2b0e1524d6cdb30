//! Scoring 32 codes at once.
//!
//! A block of codes is stored as one row of bytes per slot (its colors) and one per color (its
//! counts). The loops are written once, and compiled for each [`Path`] and number of pegs.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod code_set;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod scan;

pub use code_set::CodeSet;
#[cfg(feature = "training")]
pub use code_set::Partition;
pub(super) use code_set::Secrets;
pub(super) use lanes::Vector;
use lanes::VectorLoop;
pub(super) use scan::{Rated, Scan};

/// Which instructions do the scoring. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// The widest vectors that this processor has.
    Fastest,
    /// Plain loops, which the compiler vectorizes for the oldest processors of the platform.
    #[cfg_attr(not(feature = "training"), allow(dead_code))]
    Portable,
}

fn run<V: VectorLoop>(work: V, path: Path, pegs: usize) -> V::Output {
    match pegs {
        2 => run_on::<V, 2>(work, path),
        3 => run_on::<V, 3>(work, path),
        4 => run_on::<V, 4>(work, path),
        5 => run_on::<V, 5>(work, path),
        6 => run_on::<V, 6>(work, path),
        7 => run_on::<V, 7>(work, path),
        _ => run_on::<V, 8>(work, path),
    }
}

fn run_on<V: VectorLoop, const PEGS: usize>(work: V, path: Path) -> V::Output {
    match path {
        #[cfg(target_arch = "x86_64")]
        Path::Fastest if is_x86_feature_detected!("avx2") => {
            // SAFETY: the processor has AVX2, as was just checked.
            unsafe { avx2::run::<V, PEGS>(work) }
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        Path::Fastest => neon::run::<V, PEGS>(work),
        _ => run_portable::<V, PEGS>(work),
    }
}

#[inline(never)]
fn run_portable<V: VectorLoop, const PEGS: usize>(work: V) -> V::Output {
    work.run::<Vector, PEGS>()
}
