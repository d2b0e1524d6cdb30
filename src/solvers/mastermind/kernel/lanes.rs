//! What each set of vector instructions provides, and the loops that are written over it.

use crate::solvers::mastermind::row::Row;

/// 32 bytes, each worked on by itself. A comparison gives -1 for true and 0 for false.
pub(super) trait Lanes: Copy {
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
pub(super) trait VectorLoop {
    type Output;
    fn run<L: Lanes, const PEGS: usize>(self) -> Self::Output;
}
