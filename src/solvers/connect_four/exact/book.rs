//! An opening book: proven bounds by key, read in place.
//!
//! A key is scrambled within its 49 bits. The top 13 choose a bucket, and the other 36 are stored
//! with the bounds. All numbers are little-endian:
//!
//! | Bytes | Content |
//! | --- | --- |
//! | 4 x 8193 | The number of entries before each bucket, and the total |
//! | 6 each | The entries in order: 36 bits of the key, then 12 of bounds |

use super::bits::{SCRAMBLE, Word};
use super::bounds::Interval;
use super::grid::Grid;
use super::node::{Node, OPENING_PLIES};
use crate::rules::connect_four::{Rules, Variant};

const KEY_BITS: u32 = 49;
const STORED_BITS: u32 = 36;
const BUCKETS: usize = 1 << (KEY_BITS - STORED_BITS);
const SCORE_WIDTH: u32 = 6;
const ENTRY_BYTES: usize = 6;

/// Proven bounds for positions of one board.
#[derive(Clone, Copy, Debug)]
pub struct Book<'a> {
    starts: &'a [[u8; 4]],
    entries: &'a [[u8; ENTRY_BYTES]],
}

/// The bucket of a key, and the part of it that is stored.
fn split(key: u64) -> (usize, u64) {
    let hash = key.wrapping_mul(SCRAMBLE) & ((1 << KEY_BITS) - 1);
    ((hash >> STORED_BITS) as usize, hash & ((1 << STORED_BITS) - 1))
}

/// An entry as a number.
fn widen([a, b, c, d, e, f]: [u8; ENTRY_BYTES]) -> u64 {
    u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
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

    /// The bytes of a book with these keys, which all differ.
    #[cfg(feature = "training")]
    pub fn encode(entries: impl IntoIterator<Item = (u64, Interval)>) -> Vec<u8> {
        let mut entries: Vec<_> =
            entries.into_iter().map(|(key, score)| (split(key), score.pack(SCORE_WIDTH))).collect();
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

    /// A unique key for `node`, which up to [`OPENING_PLIES`] its mirror image shares. Each
    /// column gives the mover's discs and a bit on top of them. `None` if a column has grown past
    /// its share of the key, which takes a board of more than 49 bits.
    pub(super) fn key<W: Word>(grid: &Grid<W>, node: &Node<W>) -> Option<u64> {
        let stride = grid.height + 1;
        let share = stride.min(KEY_BITS / grid.width);
        let marked: u128 = (node.mover | grid.heights(node.filled())).into();
        let (mut key, mut image) = (0, 0);
        for index in 0..grid.width {
            let column = (marked >> (index * stride)) as u64 & ((1 << stride) - 1);
            if column >> share != 0 {
                return None;
            }
            key |= column << (index * share);
            image = image << share | column;
        }
        Some(if node.ply <= OPENING_PLIES { key.min(image) } else { key })
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// What the book knows of a position.
    pub fn look_up(&self, key: u64) -> Interval {
        let (bucket, stored) = split(key);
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
            (7, 7) => book!("7x7", 2),
            _ => None,
        }
    }
}
