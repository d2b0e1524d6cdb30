//! Move ordering. A poor order costs time, never correctness.
//!
//! The learned order is two networks with one hidden layer each, in integers.

pub mod features;

use super::bits::Word;
use super::children::{Child, ChoicePoint};
use super::cpu::{HIDDEN, HiddenVector, InstructionSet, Row, SCALE_BITS, weights};
use super::grid::{Grid, MAX_WIDTH};
use crate::rules::connect_four::Rules;
use features::{Features, INPUTS, InputSink};

/// A search is shallow with fewer empty cells than this.
const DEEP_CELLS: i32 = 16;
/// A search is shallow if the mover has to win in fewer moves than this.
const DEEP_MOVES_TO_WIN: i32 = 7;
/// A search is shallow if the mover has to stop a win that takes fewer moves than this.
const DEEP_MOVES_TO_STOP: i32 = 6;

/// Whether the search for `target` at `ply` is deep. In a shallow one, the networks and a look at
/// the mirror image cost more time than they save.
#[inline(always)]
pub fn is_deep<W: Word>(grid: &Grid<W>, ply: i32, target: i32) -> bool {
    let fewest_moves = if target > 0 { DEEP_MOVES_TO_WIN } else { DEEP_MOVES_TO_STOP };
    grid.area() - ply >= DEEP_CELLS && grid.moves_to_win(ply, target) >= fewest_moves
}

/// A number for each child, within [`MOST_RANK`] of zero. The highest is tried first.
pub type Ranks = [i32; MAX_WIDTH];
const MOST_RANK: i32 = 1 << 24;
/// The network's rank that stands for a factor of e in the odds of being best.
pub const RANK_SCALE: f32 = (1 << (2 * SCALE_BITS)) as f32;

/// Prefers moves that force replies, and most of all if that keeps the turn. Then come those that
/// leave threats, chiefly on the player's own rows, and those that leave the next leader few lines.
#[inline(always)]
pub fn by_threats<W: Word>(
    grid: &Grid<W>,
    parent: &ChoicePoint<W>,
    children: &[Child<W>],
    ranks: &mut Ranks,
) {
    // The rows that the mover gets if the board fills up in turn.
    let leads = (grid.area() - parent.node.ply) & 1 == 0;
    let own_rows = if leads { !grid.upper_rows } else { grid.upper_rows };
    let side = parent.node.turn();
    for (child, rank) in children.iter().zip(ranks) {
        let node = &child.choice.node;
        let forced = node.ply - parent.node.ply - 1;
        let keeps_turn = forced & 1;
        let forcing =
            28 * forced.min(1) + 4 * forced + 16 * keeps_turn - 6 * child.choice.moves.count();

        let (own, other) = (node.threats_of(side), node.threats_of(side.opponent()));
        let threats = 24 * own.count() + 20 * (own & own_rows).count()
            - 8 * other.count()
            - 16 * (other & !own_rows).count();
        let leader_lines = 5 * (2 * keeps_turn - 1) * child.leader_lines.count().min(5);
        let off_center = (2 * grid.column_index(child.cell) as i32 + 1 - grid.width as i32).abs();
        *rank = forcing + threats + leader_lines - 3 * off_center;
    }
}

/// Hands out the indices of children, best first.
pub struct Queue {
    /// Each child's rank, with its index in the low bits.
    entries: Ranks,
    /// The number of entries that are left.
    len: usize,
    popped: usize,
    /// The number of entries at the start. Any pop after that many is of a postponed child.
    children: usize,
}

impl Queue {
    const INDEX_BITS: u32 = 4;
    /// This is below every rank, and above the `i32::MIN` that marks a place as empty.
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

/// The weights of the move order.
///
/// The network for an even number of empty cells comes first, and then the one for an odd number.
/// Each has a row for each input, and then the row of output weights.
#[derive(Clone, Copy, Debug)]
pub struct Network<'a>(&'a [Row]);

impl<'a> Network<'a> {
    const ROWS_PER_PARITY: usize = INPUTS + 1;

    /// The compiled-in weights for `rules`. Only lines of four have any.
    pub(super) fn of(rules: Rules) -> Option<Self> {
        if rules == Rules::STANDARD {
            Self::new(weights!("connect-four-order-7x6.bin"))
        } else if rules.line_length() == 4 {
            Self::new(weights!("connect-four-order-others.bin"))
        } else {
            None
        }
    }

    /// `None` unless these are as many rows as the network has.
    pub fn new(rows: &'a [Row]) -> Option<Self> {
        (rows.len() == 2 * Self::ROWS_PER_PARITY).then_some(Self(rows))
    }

    /// Rates each child by how soon it should be tried.
    #[inline(always)]
    pub(super) fn rank<W: Word>(
        &self,
        cpu: impl InstructionSet,
        features: &Features<'_, W>,
        ranks: &mut Ranks,
    ) {
        let rows = &self.0[features.parity() * Self::ROWS_PER_PARITY..][..Self::ROWS_PER_PARITY];
        let mut shared = Accumulator { cpu, rows, sum: HiddenVector([0; HIDDEN]) };
        features.position(&mut shared);
        for (index, rank) in ranks.iter_mut().enumerate().take(features.child_count()) {
            let mut hidden = shared;
            features.child(index, &mut hidden);
            *rank = cpu.output(&hidden.sum, &rows[INPUTS]).clamp(-MOST_RANK, MOST_RANK);
        }
    }
}

/// The hidden layer before activation, to which the row of each active input is added.
#[derive(Clone, Copy)]
struct Accumulator<'a, C> {
    cpu: C,
    rows: &'a [Row],
    sum: HiddenVector,
}

impl<C: InstructionSet> InputSink for Accumulator<'_, C> {
    #[inline(always)]
    fn set(&mut self, input: usize) {
        self.cpu.add_row(&mut self.sum, &self.rows[input]);
    }
}
