//! An opening book: proven bounds by key, read in place.
//!
//! A key is scrambled within its 33 bits. The top 13 choose a bucket, and the other 20 are stored
//! with the bounds. All numbers are little-endian:
//!
//! | Bytes | Content |
//! | --- | --- |
//! | 4 x 8193 | The number of entries before each bucket, and the total |
//! | 4 each | The entries in order: 20 bits of the key, then 12 of bounds |

use super::bits::{SCRAMBLE, Word};
use super::bounds::Interval;
use super::grid::Grid;
use super::node::Node;
use crate::rules::connect_four::{Rules, Variant};

/// Enough for every position of 14 discs in 7 columns, and for most in 8.
const KEY_BITS: u32 = 33;
const STORED_BITS: u32 = 20;
const BUCKETS: usize = 1 << (KEY_BITS - STORED_BITS);
const SCORE_WIDTH: u32 = 6;
const ENTRY_BYTES: usize = 4;

/// Proven bounds for positions of one board.
#[derive(Clone, Copy, Debug)]
pub struct Book<'a> {
    starts: &'a [[u8; 4]],
    entries: &'a [[u8; ENTRY_BYTES]],
}

/// The bucket of a key, and the part of it that is stored. `None` if the key is too long for a book.
fn split(key: u64) -> Option<(usize, u64)> {
    let hash = key.wrapping_mul(SCRAMBLE) & ((1 << KEY_BITS) - 1);
    let parts = ((hash >> STORED_BITS) as usize, hash & ((1 << STORED_BITS) - 1));
    (key >> KEY_BITS == 0).then_some(parts)
}

/// An entry as a number.
fn widen(entry: [u8; ENTRY_BYTES]) -> u64 {
    u32::from_le_bytes(entry).into()
}

impl<'a> Book<'a> {
    /// A book that knows nothing.
    pub const EMPTY: Self = Self { starts: &[], entries: &[] };

    /// The compiled-in book for `rules`, which is empty if they have none.
    pub(super) fn of(rules: Rules) -> Self {
        BuiltInBook::of(rules).and_then(|book| Self::from_bytes(book.bytes)).unwrap_or(Self::EMPTY)
    }

    /// Reads the bytes of a book. `None` if the length is wrong.
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let (starts, entries) = bytes.split_at_checked(4 * (BUCKETS + 1))?;
        let starts = starts.as_chunks().0;
        let entries = entries.as_chunks().0;
        let complete = u32::from_le_bytes(starts[BUCKETS]) as usize == entries.len();
        complete.then_some(Self { starts, entries })
    }

    /// The bytes of a book with these keys, which all differ. Those that are too long are left out.
    #[cfg(feature = "training")]
    pub fn encode(entries: impl IntoIterator<Item = (u64, Interval)>) -> Vec<u8> {
        let mut entries: Vec<_> = entries
            .into_iter()
            .filter_map(|(key, score)| Some((split(key)?, score.pack(SCORE_WIDTH))))
            .collect();
        entries.sort_unstable();
        let mut bytes = Vec::new();
        for bucket in 0..=BUCKETS {
            let start = entries.partition_point(|&((entry_bucket, _), _)| entry_bucket < bucket);
            bytes.extend((start as u32).to_le_bytes());
        }
        for ((_, stored), score) in entries {
            bytes.extend(&(stored << (2 * SCORE_WIDTH) | score).to_le_bytes()[..ENTRY_BYTES]);
        }
        bytes
    }

    /// The most entries that a book of `bytes` can have.
    #[cfg(feature = "training")]
    pub fn capacity(bytes: usize) -> usize {
        bytes.saturating_sub(4 * (BUCKETS + 1)) / ENTRY_BYTES
    }

    /// A key that `node` shares only with its mirror image, and that is short while there are few
    /// discs. In base 3, the mover's disc is a 1, the other's a 2, and a 0 stands between two
    /// columns. `None` if that overflows.
    pub(super) fn key<W: Word>(grid: &Grid<W>, node: &Node<W>) -> Option<u64> {
        let (mover, filled): (u128, u128) = (node.mover.into(), node.filled().into());
        let read = |key: u64, column: u32| {
            let mut key = key.checked_mul(3)?;
            let mut cell = 1 << (column * (grid.height + 1));
            while filled & cell != 0 {
                key = key.checked_mul(3)?.checked_add(if mover & cell != 0 { 1 } else { 2 })?;
                cell <<= 1;
            }
            Some(key)
        };
        let key = (0..grid.width).try_fold(0, read)?;
        let image = (0..grid.width).rev().try_fold(0, read)?;
        Some(key.min(image))
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// What the book knows of a position.
    pub fn look_up(&self, key: u64) -> Interval {
        let Some((bucket, stored)) = split(key) else { return Interval::ANY };
        let Some(&[start, end]) = self.starts.get(bucket..bucket + 2) else { return Interval::ANY };
        let entries =
            &self.entries[u32::from_le_bytes(start) as usize..u32::from_le_bytes(end) as usize];
        match entries.binary_search_by_key(&stored, |&entry| widen(entry) >> (2 * SCORE_WIDTH)) {
            Ok(index) => Interval::unpack(widen(entries[index]), SCORE_WIDTH),
            Err(_) => Interval::ANY,
        }
    }
}

/// An opening book that is compiled in. `examples/make_book` makes them.
#[derive(Clone, Copy)]
pub struct BuiltInBook {
    /// It has the score of every position with up to this many discs.
    pub complete_discs: usize,
    pub bytes: &'static [u8],
}

macro_rules! book {
    ($size:literal, $complete_discs:literal) => {{
        static BYTES: &[u8] = include_bytes!(concat!("../../../../assets/books/", $size, ".bin"));
        Some(BuiltInBook { complete_discs: $complete_discs, bytes: BYTES })
    }};
}

impl BuiltInBook {
    pub fn of(rules: Rules) -> Option<Self> {
        if rules.variant() != Variant::Standard {
            return None;
        }
        match (rules.size().width(), rules.size().height()) {
            (7, 6) => book!("7x6", 8),
            (6, 7) => book!("6x7", 8),
            (8, 5) => book!("8x5", 5),
            (6, 6) => book!("6x6", 5),
            (7, 5) => book!("7x5", 5),
            (8, 4) => book!("8x4", 4),
            (5, 7) => book!("5x7", 4),
            (7, 7) => book!("7x7", 6),
            _ => None,
        }
    }
}
