//! What a player can still make of the open lines of four.

use super::super::bits::{Lanes, Shifts, Step};
use super::super::lines;

#[derive(Clone, Copy)]
pub struct Prospects<B> {
    /// The lines that hold no disc of the opponent.
    pub open: B,
    /// The cells of those lines.
    pub live: B,
    /// The cells of those that hold two discs or more.
    pub pairs: B,
}

impl<B> Prospects<B> {
    /// In direction `step`, for the owner of `discs`, who may yet have every cell of `free`.
    #[inline(always)]
    pub fn of<S: Step>(discs: B, free: B, step: S) -> Self
    where
        B: Shifts<S>,
    {
        let open = lines::fours_within(free, step);
        let both = discs & (discs >> step);
        let either = discs | (discs >> step);
        // Two discs lie in the first half of the line, in the second, or one in each.
        let two = both | (both >> (step + step)) | (either & (either >> (step + step)));
        Self {
            open,
            live: lines::cells_of(4, open, step),
            pairs: lines::cells_of(4, open & two, step),
        }
    }

    /// The prospects of all four lanes together.
    #[inline(always)]
    pub fn in_any_direction<W>(self) -> Prospects<W>
    where
        B: Lanes<W>,
    {
        Prospects { open: self.open.union(), live: self.live.union(), pairs: self.pairs.union() }
    }
}
