//! Picks the compiled copy of the search that suits some rules and this processor.

use super::bits::Word;
use super::cpu::Cpu;
use super::cpu::portable::Portable;
use super::grid::{Grid, grid_of};
use crate::rules::connect_four::Rules;
use crate::solvers::connect_four::Instructions;

/// A grid, with some of its fields known at compile time. The search is compiled once for each shape.
pub trait Shape: Copy + Send + Sync {
    type Word: Word;

    fn grid(&self) -> Grid<Self::Word>;
}

/// Any board and any length of line.
impl<W: Word> Shape for Grid<W> {
    type Word = W;

    #[inline(always)]
    fn grid(&self) -> Self {
        *self
    }
}

/// Any board with lines of four.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
struct Fours<W>(Grid<W>);

#[cfg(target_arch = "x86_64")]
impl<W: Word> Shape for Fours<W> {
    type Word = W;

    #[inline(always)]
    fn grid(&self) -> Grid<W> {
        // The remainder tells the compiler that no shift reaches 64 bits.
        Grid { line: 4, height: self.0.height % 16, ..self.0 }
    }
}

/// The 7x6 board with lines of four, whose masks and shifts are all constants.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
struct Standard;

#[cfg(target_arch = "x86_64")]
impl Shape for Standard {
    type Word = u64;

    #[inline(always)]
    fn grid(&self) -> Grid<u64> {
        super::grid::STANDARD
    }
}

/// Work that can be done with any copy of the search.
pub trait SearchTask: Sized {
    type Output;

    fn run<S: Shape, C: Cpu<S::Word>>(self, shape: S, cpu: C) -> Self::Output;

    /// Does the work with the fastest copy for `rules`.
    fn run_for(self, rules: Rules, instructions: Instructions) -> Self::Output {
        let grid = grid_of(rules);
        #[cfg(target_arch = "x86_64")]
        if grid.line == 4 {
            use super::cpu::{avx2::Avx2, avx512::Avx512};
            if instructions == Instructions::Fastest
                && let Some(avx512) = Avx512::detect()
            {
                return run_with_fours(self, grid, avx512);
            }
            if instructions != Instructions::Portable
                && let Some(avx2) = Avx2::detect()
            {
                return run_with_fours(self, grid, avx2);
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = instructions;
        match grid.narrow() {
            Some(narrow) => self.run(narrow, Portable),
            None => self.run(grid, Portable),
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn run_with_fours<T: SearchTask>(
    task: T,
    grid: Grid<u128>,
    cpu: impl Cpu<u64> + Cpu<u128>,
) -> T::Output {
    match grid.narrow() {
        Some(super::grid::STANDARD) => task.run(Standard, cpu),
        Some(narrow) => task.run(Fours(narrow), cpu),
        None => task.run(Fours(grid), cpu),
    }
}
