//! Lines of four. A line is named by its lowest bit and its direction.

use super::bits::Bits;
use super::grid::Grid;

/// The lines in direction `step` that lie wholly within `cells`.
#[inline(always)]
pub fn within<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The cells of `lines`, which run in direction `step`.
#[inline(always)]
pub fn cells_of<B: Bits>(lines: B, step: u32) -> B {
    let pairs = lines | (lines << step);
    pairs | (pairs << (2 * step))
}

/// The cells of `empty` that would complete a line of `discs`.
#[inline(always)]
pub fn threats<B: Bits>(grid: &Grid<B>, discs: B, empty: B) -> B {
    let [_, across, rising, falling] = grid.directions();
    let on_top = (discs << 1) & (discs << 2) & (discs << 3);
    (on_top | gaps(discs, across) | gaps(discs, rising) | gaps(discs, falling)) & empty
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
