//! Puts every board on the largest one, so that one network serves them all.
//!
//! A board is centered and hangs from the top, since it is the cells above a threat that decide
//! who gets it.

use super::super::bits::Word;
use super::super::grid::{Grid, MAX_HEIGHT, MAX_WIDTH};

/// The bits of the largest board, guards included.
pub const PLACES: usize = MAX_WIDTH * (MAX_HEIGHT + 1);

/// For each bit of a board, its bit on the largest board.
#[derive(Clone, Copy)]
pub struct Canvas([u8; u128::BITS as usize]);

impl Canvas {
    pub fn around<W: Word>(grid: &Grid<W>) -> Self {
        let (width, height) = (grid.width as usize, grid.height as usize);
        let mut places = [0; _];
        for (column, bits) in places.chunks_mut(height + 1).take(width).enumerate() {
            let bottom =
                (column + (MAX_WIDTH - width) / 2) * (MAX_HEIGHT + 1) + MAX_HEIGHT - height;
            for (row, place) in bits.iter_mut().enumerate() {
                *place = (bottom + row) as u8;
            }
        }
        Self(places)
    }

    /// The place of the lowest of `cells`.
    #[inline(always)]
    pub fn place<W: Word>(&self, cells: W) -> usize {
        usize::from(self.0[cells.first_index() as usize % self.0.len()])
    }
}
