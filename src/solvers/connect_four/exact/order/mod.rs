//! Move ordering. A poor order costs time, never correctness.
//!
//! The learned order is two networks with one hidden layer each, in 16-bit integers.

pub mod features;

use std::borrow::Cow;
use std::sync::LazyLock;

use super::bits::Word;
use super::children::{Child, ChoicePoint};
use super::cpu::{HIDDEN, HiddenVector, InstructionSet};
use super::grid::{Grid, MAX_WIDTH};
use crate::rules::connect_four::Rules;
use features::{Features, INPUTS, InputSink};

/// A search is shallow with fewer empty cells than this.
const DEEP_CELLS: i32 = 18;
/// A search is shallow if the mover has to win in fewer moves than this.
const DEEP_MOVES_TO_WIN: i32 = 6;
/// A search is shallow if the mover has to stop a win that takes fewer moves than this.
const DEEP_MOVES_TO_STOP: i32 = 5;

/// Whether the search for `target` at `ply` is deep. In a shallow one, the network and a look at
/// the mirror image cost more time than they save.
#[inline(always)]
pub fn is_deep<W: Word>(grid: &Grid<W>, ply: i32, target: i32) -> bool {
    let fewest_moves = if target > 0 { DEEP_MOVES_TO_WIN } else { DEEP_MOVES_TO_STOP };
    grid.area() - ply >= DEEP_CELLS && grid.moves_to_win(ply, target) >= fewest_moves
}

/// A number for each child, within 26 bits. The highest is tried first.
pub type Ranks = [i32; MAX_WIDTH];

/// Prefers moves that leave the mover more threats than the opponent, then those that force a reply,
/// then central ones. A threat on the player's own rows counts double.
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
#[derive(Debug)]
pub struct Network(Cow<'static, [HiddenVector]>);

/// A file of weights, aligned so that its rows can be read in place.
#[repr(align(64))]
struct WeightsFile<Bytes: ?Sized>(Bytes);

static STANDARD_FILE: &WeightsFile<[u8]> =
    &WeightsFile(*include_bytes!("../../../../../assets/connect-four-order-7x6.bin"));
static OTHERS_FILE: &WeightsFile<[u8]> =
    &WeightsFile(*include_bytes!("../../../../../assets/connect-four-order-others.bin"));

impl Network {
    const ROWS_PER_PARITY: usize = INPUTS + 1;

    /// The compiled-in weights for `rules`. Only lines of four have any.
    pub(super) fn of(rules: Rules) -> Option<&'static Self> {
        static STANDARD: LazyLock<Option<Network>> =
            LazyLock::new(|| Network::in_place(STANDARD_FILE));
        static OTHERS: LazyLock<Option<Network>> = LazyLock::new(|| Network::in_place(OTHERS_FILE));
        if rules == Rules::STANDARD {
            STANDARD.as_ref()
        } else if rules.line_length() == 4 {
            OTHERS.as_ref()
        } else {
            None
        }
    }

    /// Borrows the rows from `file`. Copying them would take as long as solving hundreds of endgames.
    fn in_place(file: &'static WeightsFile<[u8]>) -> Option<Self> {
        // SAFETY: a row is only integers, so any bytes are one.
        let (_, rows, _) = unsafe { file.0.align_to::<HiddenVector>() };
        if cfg!(target_endian = "little") && rows.len() == 2 * Self::ROWS_PER_PARITY {
            Some(Self(Cow::Borrowed(rows)))
        } else {
            Self::from_bytes(&file.0)
        }
    }

    /// Reads rows of little-endian numbers. `None` if there are not as many as the network has.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let row = |bytes: &[u8; 2 * HIDDEN]| {
            HiddenVector(std::array::from_fn(|unit| {
                i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]])
            }))
        };
        (bytes.len() == 2 * Self::ROWS_PER_PARITY * size_of::<HiddenVector>())
            .then(|| Self(bytes.as_chunks().0.iter().map(row).collect()))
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
            // The shift makes the output fit in a rank.
            *rank = cpu.output(&hidden.sum, &rows[INPUTS]) >> 6;
        }
    }
}

/// The hidden layer before activation, to which the row of each active input is added.
#[derive(Clone, Copy)]
struct Accumulator<'a, C> {
    cpu: C,
    rows: &'a [HiddenVector],
    sum: HiddenVector,
}

impl<C: InstructionSet> InputSink for Accumulator<'_, C> {
    #[inline(always)]
    fn set(&mut self, input: usize) {
        self.cpu.add_row(&mut self.sum, &self.rows[input]);
    }
}
