//! Takes [`Sample`]s from real searches.
//!
//! A search is halted on entering some position. Each move there is searched on the table as it
//! stands, and its writes are undone so that the next move starts from the same table. The search
//! then starts again from its root, and the table takes it straight back to where it was.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::super::children::{Child, Choice};
use super::super::cpu::Portable;
use super::super::engine::node_of;
use super::super::grid::STANDARD;
use super::super::knowledge::{Knowledge, NETWORK_PLIES, Standard};
use super::super::memory::Memory;
use super::super::order::{Queue, Ranks};
use super::super::root::Root;
use super::super::search::{Interrupted, Search, Watcher};
use super::super::table::Table;
use super::{Book, Interval, Network, Sample, Searcher, Trial};
use crate::rules::connect_four::Position;

const PLIES: usize = NETWORK_PLIES as usize;
/// A move is given up once it costs this many times the cheapest cut.
const PATIENCE: u64 = 4;
/// No move gets more nodes than this.
const MOST_NODES: u64 = 100_000;
/// After a sample, its ply waits until the search has spent this many nodes, plus what
/// the sample cost. So cheap plies give many samples, and no ply takes all the time.
const PAUSE_NODES: u64 = 500;

/// Collects lessons for the move order, while searching with the order so far.
pub struct Sampler<'a> {
    network: Option<&'a Network>,
    memory: Memory,
}

/// What the search is being run for.
#[derive(Default)]
enum Purpose<'a> {
    #[default]
    Nothing,
    /// To reach a position whose ply is due for a sample.
    Seeking { due: Box<[u64; PLIES]>, until: u64, found: Option<(Choice<u64>, i32)> },
    /// To try one move, noting the words that it overwrites.
    Trying { table: Table<'a>, until: u64, undo: Vec<(&'a AtomicU64, u64)> },
}

impl Watcher<u64> for Purpose<'_> {
    #[inline(always)]
    fn enter(&mut self, choice: &Choice<u64>, target: i32, nodes: u64) -> Result<(), Interrupted> {
        match self {
            Self::Seeking { until, .. } | Self::Trying { until, .. } if nodes >= *until => {
                Err(Interrupted)
            }
            // The key picks one in four, or first children would be picked far too often.
            Self::Seeking { due, found, .. }
                if due.get(choice.node.ply as usize).is_some_and(|&due| nodes >= due)
                    && (choice.key % 1009).is_multiple_of(4) =>
            {
                *found = Some((*choice, target));
                Err(Interrupted)
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn prove(&mut self, choice: &Choice<u64>, _: Interval, _: u64) {
        if let Self::Trying { table, undo, .. } = self {
            undo.extend(table.bucket(choice).iter().map(|word| (word, word.load(Relaxed))));
        }
    }
}

impl<'a> Sampler<'a> {
    /// A sampler that orders moves by `network`, or by threats.
    pub fn new(network: Option<&'a Network>) -> io::Result<Self> {
        Ok(Self { network, memory: Memory::zeroed(64 << 20)? })
    }

    /// Solves a 7x6 `position` for up to `budget` nodes, and adds samples from that search.
    /// Returns the nodes spent, those of the samples included.
    pub fn sample(&self, position: &Position, budget: u64, samples: &mut Vec<Sample>) -> u64 {
        let knowledge = Standard { network: self.network, book: Book::EMPTY };
        let table = Table::new(self.memory.words(), STANDARD.area());
        let mut main = Searcher { knowledge, table, watcher: Purpose::Nothing, nodes: 0 };
        let mut side = Searcher { knowledge, table, watcher: Purpose::Nothing, nodes: 0 };
        let node = node_of(&STANDARD, position);
        let mut root = Root::new(&STANDARD, node, node.ply, Interval::ANY);
        let mut due = [0; PLIES];
        while !root.is_done() && main.nodes < budget {
            let probe = root.next_probe();
            let start = main.nodes;
            main.watcher = Purpose::Seeking {
                due: Box::new(due),
                until: budget.min(start + probe.nodes),
                found: None,
            };
            let bound = main.probe(root.ply, &root.choice, probe.target).ok();
            root.report(probe, bound, main.nodes - start);
            if let Purpose::Seeking { found: Some((choice, target)), .. } = main.watcher {
                let start = side.nodes;
                samples.extend(try_moves(&mut side, &choice, target));
                let pause = PAUSE_NODES + (side.nodes - start);
                due[choice.node.ply as usize] = main.nodes + pause;
            }
        }
        main.nodes + side.nodes
    }
}

/// The moves of `choice` that need a search, in the present order.
fn open_children(
    searcher: &Searcher<'_, Purpose<'_>>,
    choice: &Choice<u64>,
    target: i32,
) -> Vec<Child<u64>> {
    let mut search = Search::new(searcher.knowledge, Portable, searcher.table, Purpose::Nothing);
    if search.expand(choice, target).is_some() {
        return Vec::new();
    }
    let children = search.open_children(choice.node.ply);
    let mut ranks = Ranks::default();
    searcher.knowledge.rank(Portable, choice, target, children, &mut ranks);
    let mut queue = Queue::new(ranks, children.len());
    std::iter::from_fn(|| queue.pop()).map(|index| children[index]).collect()
}

/// Tries every move. There is nothing to learn unless there are several and one of them cuts.
fn try_moves<'a>(
    searcher: &mut Searcher<'a, Purpose<'a>>,
    choice: &Choice<u64>,
    target: i32,
) -> Option<Sample> {
    let children = open_children(searcher, choice, target);
    if children.len() < 2 {
        return None;
    }
    let mut limit = MOST_NODES;
    let mut trials = Vec::new();
    for child in children {
        let start = searcher.nodes;
        searcher.watcher =
            Purpose::Trying { table: searcher.table, until: start + limit, undo: Vec::new() };
        let cuts = searcher
            .probe(choice.node.ply, &child.choice, target)
            .is_ok_and(|bound| bound >= target);
        if let Purpose::Trying { undo, .. } = &searcher.watcher {
            for (word, old) in undo.iter().rev() {
                word.store(*old, Relaxed);
            }
        }
        let nodes = searcher.nodes - start;
        if cuts {
            limit = limit.min(PATIENCE * nodes + 8);
        }
        trials.push(Trial { cell: child.cell, known: child.score, cuts, nodes });
    }
    trials.iter().any(|trial| trial.cuts).then(|| Sample::new(choice, target, trials))
}
