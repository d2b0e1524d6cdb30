//! Which move to try first. A poor order costs time, never correctness.

pub mod canvas;
pub mod features;
pub mod network;
mod prospects;

use super::bits::Word;
use super::children::{Child, Choice};
use super::grid::{Grid, MAX_WIDTH};

/// A number for each child, within 26 bits. The highest is tried first.
pub type Ranks = [i32; MAX_WIDTH];

/// Prefers moves that leave the mover more threats than the opponent, then those that force a reply,
/// then central ones. A threat on the player's own rows counts double.
#[inline(always)]
pub fn by_threats<W: Word>(
    grid: &Grid<W>,
    parent: &Choice<W>,
    children: &[Child<W>],
    ranks: &mut Ranks,
) {
    // The rows that the mover gets if the board fills up in turn.
    let leads = (grid.area() - parent.node.ply) & 1 == 0;
    let own_rows = if leads { !grid.upper_rows } else { grid.upper_rows };
    for (child, rank) in children.iter().zip(ranks) {
        let node = &child.choice.node;
        let (own, other) = if (node.ply - parent.node.ply) & 1 == 0 {
            (node.mover_threats, node.waiter_threats)
        } else {
            (node.waiter_threats, node.mover_threats)
        };
        let threats =
            own.count() + (own & own_rows).count() - other.count() - (other & !own_rows).count();
        let off_center = (2 * grid.column_index(child.cell) as i32 + 1 - grid.width as i32).abs();
        *rank = 16 * threats + 8 * (node.ply - parent.node.ply).min(2) - off_center;
    }
}

/// Hands out the indices of children, best first.
pub struct Queue {
    /// Each child's rank, with its index in the low bits.
    entries: Ranks,
    /// The entries that are left.
    len: usize,
    popped: usize,
    /// The entries at the start. Any pop after that many is of a postponed child.
    children: usize,
}

impl Queue {
    const INDEX_BITS: u32 = 4;
    /// Below every rank, and above the `i32::MIN` that marks a place as empty.
    const POSTPONED: i32 = i32::MIN >> 1;

    #[inline(always)]
    pub fn new(mut entries: Ranks, len: usize) -> Self {
        for (index, entry) in entries.iter_mut().enumerate() {
            *entry = if index < len { *entry << Self::INDEX_BITS | index as i32 } else { i32::MIN };
        }
        Self { entries, len, popped: 0, children: len }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        self.popped += 1;
        let best = self.entries.iter().fold(i32::MIN, |best, &entry| best.max(entry));
        let index = (best & ((1 << Self::INDEX_BITS) - 1)) as usize;
        self.entries[index] = i32::MIN;
        Some(index)
    }

    /// Puts the child just popped at the back, unless it is the first or has been there already.
    #[inline(always)]
    pub fn postpone(&mut self, index: usize) -> bool {
        let allowed = (2..=self.children).contains(&self.popped);
        if allowed {
            self.entries[index] =
                (Self::POSTPONED - ((self.popped as i32) << Self::INDEX_BITS)) | index as i32;
            self.len += 1;
        }
        allowed
    }
}
