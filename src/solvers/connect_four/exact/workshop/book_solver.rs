//! Solves positions for the book, and keeps the costly proofs that it makes on the way.

use std::io;

use super::super::book::BOOK_PLIES;
use super::super::children::Choice;
use super::super::engine::node_of;
use super::super::grid::STANDARD;
use super::super::knowledge::Standard;
use super::super::memory::Memory;
use super::super::root::Root;
use super::super::search::{Interrupted, Watcher};
use super::super::table::Table;
use super::{Book, Interval, Network, Searcher};
use crate::rules::connect_four::Position;

/// A proof inside a search is kept if it took this many nodes.
const COSTLY_NODES: u64 = 20_000;

/// Bounds that could go into the book.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    /// The position.
    pub key: u64,
    /// What was proven.
    pub score: Interval,
    /// What that cost.
    pub nodes: u64,
}

/// One large table for 7x6, which any number of threads can solve on.
pub struct BookSolver(Memory);

#[derive(Default)]
struct ProofCollector(Vec<Proof>);

impl Watcher<u64> for ProofCollector {
    #[inline(always)]
    fn enter(&mut self, _: &Choice<u64>, _: i32, _: u64) -> Result<(), Interrupted> {
        Ok(())
    }

    #[inline(always)]
    fn prove(&mut self, choice: &Choice<u64>, score: Interval, nodes: u64) {
        if nodes >= COSTLY_NODES && choice.node.ply <= BOOK_PLIES {
            self.0.push(Proof { key: choice.key, score, nodes });
        }
    }
}

fn root_of(position: &Position) -> Root<u64> {
    let node = node_of(&STANDARD, position);
    Root::new(&STANDARD, node, node.ply, Interval::ANY)
}

impl BookSolver {
    /// A solver with a table of this size.
    pub fn new(memory_mib: usize) -> io::Result<Self> {
        Memory::zeroed(memory_mib.max(1).saturating_mul(1 << 20)).map(Self)
    }

    /// The key under which the book holds an unfinished `position`: that of the position after any
    /// forced moves. `None` if its score needs no search.
    pub fn key(position: &Position) -> Option<u64> {
        let root = root_of(position);
        if root.is_done() { None } else { Some(root.choice.key) }
    }

    /// The exact score under the [`key`](Self::key) of `position`, and the costly proofs behind it.
    pub fn solve(&self, position: &Position, book: Book<'_>) -> (Proof, Vec<Proof>) {
        let knowledge = Standard { network: Network::built_in(), book };
        let table = Table::new(self.0.words(), STANDARD.area());
        let mut searcher =
            Searcher { knowledge, table, watcher: ProofCollector::default(), nodes: 0 };
        let mut root = root_of(position);
        let key = root.choice.key;
        root.learn(book.look_up(key));
        while !root.is_done() {
            // Nothing interrupts these probes, so a search for a quick win could run away.
            let target = root.central_target();
            if let Ok(bound) = searcher.probe(root.ply, &root.choice, target) {
                root.score = root.score.meet(Interval::proven_by(bound, target));
            }
        }
        let score = root.score.seen_from(root.choice.node.ply - root.ply);
        (Proof { key, score, nodes: searcher.nodes }, searcher.watcher.0)
    }
}
