//! The memory of an engine's guarantees, which starts small.
//!
//! The system clears each page when it is first used, and a few hundred nodes touch them all. That
//! takes longer than an easy position does. So a table keeps to its first pages for a while.

use super::bits::Word;
use super::guarantees::Guarantees;
use super::memory::Memory;
use crate::rules::connect_four::Rules;

/// The part that is used at first, in words of 64 bits: 4 MiB.
const SMALL_WORDS: usize = 1 << 19;
const SMALL_TABLE_NODES: u64 = 250_000;
/// Growing writes the whole table and cannot be stopped, so a larger one is whole from the start.
const MOST_WORDS_TO_GROW: usize = 1 << 23;

#[derive(Debug)]
pub struct Table {
    /// The rules that its scores belong to.
    pub rules: Rules,
    memory: Memory,
    /// The nodes that are left before it grows. `None` once it is whole.
    nodes_until_growth: Option<u64>,
}

impl Table {
    pub fn new(rules: Rules, memory: Memory) -> Self {
        let starts_small = (SMALL_WORDS + 1..=MOST_WORDS_TO_GROW).contains(&memory.words().len());
        Self { rules, memory, nodes_until_growth: starts_small.then_some(SMALL_TABLE_NODES) }
    }

    /// The guarantees to search with now, and the most nodes for which they will do.
    pub fn guarantees<W: Word>(&mut self) -> (Guarantees<'_>, u64) {
        let whole = Guarantees::new(self.memory.words());
        match self.nodes_until_growth {
            None => (whole, u64::MAX),
            Some(0) => {
                whole.spread::<W>(SMALL_WORDS);
                self.nodes_until_growth = None;
                (whole, u64::MAX)
            }
            Some(nodes) => (Guarantees::new(&self.memory.words()[..SMALL_WORDS]), nodes),
        }
    }

    /// Notes that `nodes` have been searched with it.
    pub fn count(&mut self, nodes: u64) {
        self.nodes_until_growth = self.nodes_until_growth.map(|left| left.saturating_sub(nodes));
    }
}
