//! The transposition table of the search.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::packed::Packed;
use super::plan::{Cost, GuessesLeft, Plan};

/// Separate locks, so that threads seldom wait for each other.
const SHARDS: usize = 64;
/// A shard starts afresh at about this many bytes, which holds the whole table near 200 MB.
const SHARD_BYTES: usize = 3 << 20;
/// What an entry takes beyond its codes.
const ENTRY_BYTES: usize = 64;

/// What is known of the least cost of a set.
#[derive(Clone, Copy)]
pub(super) enum Known {
    Exactly(Plan),
    /// A bound, and a guess that is worth trying first.
    AtLeast(Cost, Packed),
}

impl Known {
    pub(super) fn bound(self) -> Cost {
        match self {
            Self::Exactly(Plan { cost, .. }) | Self::AtLeast(cost, _) => cost,
        }
    }
}

/// The table of sets already met. The key is the whole set, so a hit is never a false one.
pub(super) struct Memo {
    shards: [Mutex<Shard>; SHARDS],
}

#[derive(Default)]
struct Shard {
    /// A table for no limit, and then one for each number of guesses left.
    tables: Vec<Table>,
    bytes: usize,
}

type Table = FxHashMap<Box<[Packed]>, Known>;

impl Shard {
    fn table(&mut self, left: GuessesLeft) -> &mut Table {
        let place = left.count().unwrap_or(0) as usize;
        if self.tables.len() <= place {
            self.tables.resize_with(place + 1, Table::default);
        }
        &mut self.tables[place]
    }
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { shards: std::array::from_fn(|_| Mutex::default()) }
    }

    pub(super) fn get(&self, codes: &[Packed], left: GuessesLeft) -> Option<Known> {
        let mut shard = self.shard(codes);
        let known = shard.table(left).get(codes).copied();
        if known.is_some() || left == GuessesLeft::UNLIMITED || left == GuessesLeft::TWO {
            return known;
        }
        // A limit never lowers a cost. With two guesses left, one scan tells more than that.
        match *shard.table(GuessesLeft::UNLIMITED).get(codes)? {
            Known::Exactly(plan) if !left.allows(plan.worst) => {
                Some(Known::AtLeast(plan.cost, codes[0]))
            }
            known => Some(known),
        }
    }

    pub(super) fn put(&self, codes: &[Packed], left: GuessesLeft, known: Known) {
        let mut shard = self.shard(codes);
        if let Some(entry) = shard.table(left).get_mut(codes) {
            // Another thread may have learned more in the meantime.
            if matches!(known, Known::Exactly(_)) || known.bound() > entry.bound() {
                *entry = known;
            }
            return;
        }
        if shard.bytes > SHARD_BYTES {
            *shard = Shard::default();
        }
        shard.bytes += size_of_val(codes) + ENTRY_BYTES;
        shard.table(left).insert(codes.into(), known);
    }

    fn shard(&self, codes: &[Packed]) -> MutexGuard<'_, Shard> {
        let hash = FxBuildHasher.hash_one((codes.first(), codes.last()));
        self.shards[hash as usize % SHARDS].lock().expect("nothing panics under this lock")
    }
}
