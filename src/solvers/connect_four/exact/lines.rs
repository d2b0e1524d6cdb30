//! Winning lines. A line is named by its lowest bit and its direction.
//!
//! A `step` is the shift for one direction, or a vector with the shifts for all four.

use super::bits::{Bits, Shifts, Step};
use super::grid::Grid;

/// The lines of `length` in direction `step` that lie wholly within `cells`.
#[inline(always)]
pub fn within<B: Shifts<S>, S: Step>(length: u32, cells: B, step: S) -> B {
    if length == 4 {
        return fours_within(cells, step);
    }
    let mut lines = cells;
    for _ in 1..length {
        lines = cells & (lines >> step);
    }
    lines
}

/// The lines of four in direction `step` that lie wholly within `cells`.
#[inline(always)]
pub fn fours_within<B: Shifts<S>, S: Step>(cells: B, step: S) -> B {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (step + step))
}

/// The lines of four that hold two of `discs` or more. The result may also have bits that name no line.
#[inline(always)]
pub fn fours_with_two<B: Shifts<S>, S: Step>(discs: B, step: S) -> B {
    let both = discs & (discs >> step);
    let either = discs | (discs >> step);
    // Two discs lie in the first half of the line, in the second, or one in each.
    both | (both >> (step + step)) | (either & (either >> (step + step)))
}

/// The lines that lie within `cells`, but for at most one cell of `extra`.
#[inline(always)]
pub fn nearly_within<B: Shifts<S>, S: Step>(length: u32, cells: B, extra: B, step: S) -> B {
    let mut whole = cells;
    let mut nearly = cells | extra;
    if length == 4 {
        whole = cells & (cells >> step);
        nearly = (cells & (nearly >> step)) | (extra & (cells >> step));
        return (whole & (nearly >> (step + step))) | (nearly & (whole >> (step + step)));
    }
    for _ in 1..length {
        nearly = (cells & (nearly >> step)) | (extra & (whole >> step));
        whole = cells & (whole >> step);
    }
    nearly
}

/// The lines that have any of `cells`. The result may also have bits that name no line.
#[inline(always)]
pub fn through<B: Shifts<S>, S: Step>(length: u32, cells: B, step: S) -> B {
    let mut lines = cells | (cells >> step);
    if length == 4 {
        return lines | (lines >> (step + step));
    }
    for _ in 2..length {
        lines = lines | (lines >> step);
    }
    lines
}

/// The cells of `lines`, which run in direction `step`.
#[inline(always)]
pub fn cells_of<B: Shifts<S>, S: Step>(length: u32, lines: B, step: S) -> B {
    let mut cells = lines | (lines << step);
    if length == 4 {
        return cells | (cells << (step + step));
    }
    for _ in 2..length {
        cells = cells | (cells << step);
    }
    cells
}

/// The cells of `empty` that would complete a line of `discs`.
#[inline(always)]
pub fn threats<B: Bits>(grid: &Grid<B>, discs: B, empty: B) -> B {
    if grid.line == 4 {
        return (on_top_of_three(discs) | crossing_gaps(grid, discs)) & empty;
    }
    let mut gaps = grid.no_cells();
    for step in grid.directions() {
        gaps = gaps | gaps_of_any_length(grid, discs, step);
    }
    gaps & empty
}

/// The cells that have three of `discs` right below them.
#[inline(always)]
pub fn on_top_of_three<B: Bits>(discs: B) -> B {
    (discs << 1) & (discs << 2) & (discs << 3)
}

/// The cells, taken or not, that make four with three of `discs` in other columns.
#[inline(always)]
pub fn crossing_gaps<B: Bits>(grid: &Grid<B>, discs: B) -> B {
    let [_, across, rising, falling] = grid.directions();
    gaps(discs, across) | gaps(discs, rising) | gaps(discs, falling)
}

/// The cells that have three of `discs` in line with them, in direction `step`.
#[inline(always)]
fn gaps<B: Bits>(discs: B, step: u32) -> B {
    let before = discs << step;
    let after = discs >> step;
    let two_before = before & (discs << (2 * step));
    let two_after = after & (discs >> (2 * step));
    (two_before & (after | (discs << (3 * step)))) | (two_after & (before | (discs >> (3 * step))))
}

/// The cells that would complete a line of `discs` in direction `step`, for any length of line.
/// The gap is tried at each place of the line in turn.
#[inline(always)]
fn gaps_of_any_length<B: Bits>(grid: &Grid<B>, discs: B, step: u32) -> B {
    let mut gaps = grid.no_cells();
    let mut enough_before = grid.cells;
    for before in 0..grid.line {
        let mut enough_after = grid.cells;
        for _ in before + 1..grid.line {
            enough_after = (enough_after & discs) >> step;
        }
        gaps = gaps | (enough_before & enough_after);
        enough_before = (enough_before & discs) << step;
    }
    gaps
}
