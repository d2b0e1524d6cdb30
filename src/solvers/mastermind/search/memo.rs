use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::solvers::mastermind::packed::Packed;

/// Separate locks, so that threads seldom wait for each other.
const SHARDS: usize = 64;
/// A shard starts afresh at about this many bytes, which holds the whole table near 200 MB.
const SHARD_BYTES: usize = 3 << 20;
/// What an entry takes beyond its codes.
const ENTRY_BYTES: usize = 64;

/// What is known of the guesses that a set takes in all.
#[derive(Clone, Copy)]
pub(super) enum Known {
    Exactly(u32),
    /// A bound, and a guess that is worth trying first.
    AtLeast(u32, Packed),
}

impl Known {
    pub(super) fn bound(self) -> u32 {
        match self {
            Self::Exactly(total) | Self::AtLeast(total, _) => total,
        }
    }
}

/// The table of sets already met. The key is the whole set, so a hit is never a false one.
pub(super) struct Memo {
    shards: [Mutex<Shard>; SHARDS],
}

#[derive(Default)]
struct Shard {
    sets: FxHashMap<Box<[Packed]>, Known>,
    bytes: usize,
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { shards: std::array::from_fn(|_| Mutex::default()) }
    }

    pub(super) fn get(&self, codes: &[Packed]) -> Option<Known> {
        self.shard(codes).sets.get(codes).copied()
    }

    pub(super) fn put(&self, codes: &[Packed], known: Known) {
        let mut shard = self.shard(codes);
        if let Some(entry) = shard.sets.get_mut(codes) {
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
        shard.sets.insert(codes.into(), known);
    }

    fn shard(&self, codes: &[Packed]) -> MutexGuard<'_, Shard> {
        let hash = FxBuildHasher.hash_one((codes.first(), codes.last()));
        self.shards[hash as usize % SHARDS].lock().expect("nothing panics under this lock")
    }
}
