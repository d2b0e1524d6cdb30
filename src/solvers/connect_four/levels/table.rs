//! What one heuristic search remembers of the positions it has met.

use super::value::Value;

/// 4 MiB of entries. More would not repay the time to clear them.
const MAX_ENTRIES: u64 = 1 << 18;

/// How an entry's value relates to the position's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

/// The result of searching one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    hash: u64,
    value: Value,
    bound: Bound,
    depth: u8,
    best_bit: u8,
}

impl Entry {
    /// The result of a search between `alpha` and `beta`, whose best move was `best_bit`.
    pub fn new(
        hash: u64,
        depth: u8,
        best_bit: usize,
        value: Value,
        alpha: Value,
        beta: Value,
    ) -> Self {
        let bound = if value <= alpha {
            Bound::AtMost
        } else if value >= beta {
            Bound::AtLeast
        } else {
            Bound::Exact
        };
        Self { hash, value, bound, depth, best_bit: best_bit as u8 }
    }

    /// The value, if it makes another search between `alpha` and `beta` needless.
    pub fn settles(&self, depth: u8, alpha: Value, beta: Value) -> Option<Value> {
        let decides = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
        };
        (decides && self.depth >= depth).then_some(self.value)
    }

    pub fn best_bit(&self) -> usize {
        usize::from(self.best_bit)
    }
}

/// Entries by hash. A newer one replaces an older one.
pub(super) struct Table(Vec<Entry>);

impl Table {
    /// A table to suit a search of so many nodes, few of which are stored.
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = (nodes / 8).clamp(1, MAX_ENTRIES).next_power_of_two();
        Self(vec![Entry::default(); entries as usize])
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let entry = self.0[self.slot(hash)];
        (entry.hash == hash).then_some(entry)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.hash);
        self.0[slot] = entry;
    }

    fn slot(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.0.len() - 1)
    }
}
