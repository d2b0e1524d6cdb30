//! How far a search has to look, which decides how much care its first position deserves.

use super::bits::Word;
use super::grid::Grid;

/// A search is shallow with fewer empty cells than this.
const DEEP_CELLS: i32 = 18;
/// So it is for a player who has to win with fewer moves than this.
const DEEP_MOVES_TO_WIN: i32 = 6;
/// And for one who has to stop a win with fewer moves than this.
const DEEP_MOVES_TO_STOP: i32 = 5;

/// Whether the search for `target` at `ply` is deep. In a shallow one, the network and a look at
/// the mirror image cost more time than they save.
#[inline(always)]
pub fn is_deep<W: Word>(grid: &Grid<W>, ply: i32, target: i32) -> bool {
    let fewest_moves = if target > 0 { DEEP_MOVES_TO_WIN } else { DEEP_MOVES_TO_STOP };
    grid.area() - ply >= DEEP_CELLS && moves_to_win(grid, ply, target) >= fewest_moves
}

/// How many moves there are for a win: the mover's if `target` is one, or else the opponent's.
#[inline(always)]
pub fn moves_to_win<W: Word>(grid: &Grid<W>, ply: i32, target: i32) -> i32 {
    if target > 0 { grid.win_score(ply + 1) + 1 - target } else { grid.win_score(ply + 2) + target }
}
