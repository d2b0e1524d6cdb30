//! Runs a loop with the instructions that the processor has.

use super::lanes::VectorLoop;

/// Which instructions do the scoring. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// The widest vectors that this processor has.
    Fastest,
    /// Plain loops, which the compiler vectorizes for the oldest processors of the platform.
    Portable,
}

pub(super) fn run<V: VectorLoop>(work: V, path: Path, pegs: usize) -> V::Output {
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
            unsafe { super::avx2::run::<V, PEGS>(work) }
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        Path::Fastest => super::neon::run::<V, PEGS>(work),
        _ => super::portable::run::<V, PEGS>(work),
    }
}
