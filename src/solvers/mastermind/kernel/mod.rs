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

pub(super) use code_set::Secrets;
pub use code_set::{CodeSet, Partition};
pub use lanes::Path;
pub(super) use lanes::Vector;
pub(super) use scan::{Rated, Scan};
