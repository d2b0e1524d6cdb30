//! Winning lines. A line is named by its lowest bit and its direction.

use super::bits::Bits;
use super::grid::Grid;

/// The lines in direction `step` that lie wholly within `cells`.
#[inline(always)]
pub fn within<B: Bits>(grid: &Grid<B>, cells: B, step: u32) -> B {
    if grid.line == 4 {
        return fours_within(cells, step);
    }
    let mut lines = cells;
    for _ in 1..grid.line {
        lines = cells & (lines >> step);
    }
    lines
}

/// The same for lines of four.
#[inline(always)]
pub fn fours_within<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The cells of `lines` of four, which run in direction `step`.
#[inline(always)]
pub fn cells_of<B: Bits>(lines: B, step: u32) -> B {
    let pairs = lines | (lines << step);
    pairs | (pairs << (2 * step))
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

/// The same for the line of `grid`, with the gap at each place of it in turn.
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
