//! Takes [`Example`]s from real searches.
//!
//! On entering some positions, the search waits while each move there is searched on the table as
//! it stands. Those writes are undone, so that every move starts from the same table.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::super::bits::Word;
use super::super::children::Choice;
use super::super::cpu::Cpu;
use super::super::depth::is_deep;
use super::super::grid::Grid;
use super::super::guarantees::Guarantees;
use super::super::knowledge::Knowledge;
use super::super::memory::Memory;
use super::super::node::Node;
use super::super::root::Root;
use super::super::search::{Interrupted, Search, Watcher};
use super::super::shape::{Shape, Task};
use super::{Attempt, Book, Example, Interval, Network};
use crate::rules::connect_four::{Position, Size};
use crate::solvers::connect_four::Instructions;

/// A move is given up once it costs this many times the cheapest cut.
const PATIENCE: u64 = 4;
/// No move gets more nodes than this.
const MOST_NODES: u64 = 10_000;

/// The nodes for which a ply waits after an example that cost `nodes`. So cheap plies give many
/// examples, and the costly ones do not take all the time.
fn pause_after(nodes: u64) -> u64 {
    20 + nodes + nodes * nodes.isqrt() / 10
}

/// Collects examples on one board with lines of four, while searching with the order so far.
pub struct Collector<'a> {
    size: Size,
    network: Option<&'a Network>,
    memory: Memory,
}

impl<'a> Collector<'a> {
    /// A collector that orders moves by `network`, or by threats.
    pub fn new(size: Size, network: Option<&'a Network>) -> io::Result<Self> {
        Ok(Self { size, network, memory: Memory::zeroed(16 << 20)? })
    }

    /// Solves `position` for up to `budget` nodes, and adds examples from that search.
    /// Returns the nodes spent, those of the examples included.
    #[inline]
    pub fn collect(&self, position: &Position, budget: u64, examples: &mut Vec<Example>) -> u64 {
        assert_eq!(position.rules(), self.size.into(), "a table serves one kind of board");
        Collection { collector: self, position, budget, examples }
            .run_for(position.rules(), Instructions::Fastest)
    }
}

struct Collection<'a> {
    collector: &'a Collector<'a>,
    position: &'a Position,
    budget: u64,
    examples: &'a mut Vec<Example>,
}

impl Task for Collection<'_> {
    type Output = u64;

    fn run<S: Shape, C: Cpu<S::Word>>(self, shape: S, cpu: C) -> u64 {
        let grid = shape.grid();
        let knowledge = Knowledge::new(shape, self.collector.network, Book::EMPTY);
        let table = Guarantees::new(self.collector.memory.words());
        let scout = Scout {
            size: self.collector.size,
            grid,
            plies: vec![Ply::default(); grid.area() as usize],
            tester: Search::new(knowledge, cpu, table, Tester { table, until: 0, undo: vec![] }),
            examples: self.examples,
            until: 0,
        };
        let mut search = Search::new(knowledge, cpu, table, scout);
        let node = Node::of(&grid, self.position);
        let mut root = Root::new(&grid, node, node.ply, Interval::ANY);
        root.is_direct = true;
        while !root.is_done() && search.nodes < self.budget {
            let probe = root.next_probe();
            let start = search.nodes;
            search.watcher.until = self.budget.min(start + probe.nodes);
            let bound = search.probe(root.ply, &root.choice, probe.target).ok();
            root.report(probe, bound, search.nodes - start);
        }
        search.nodes + search.watcher.tester.nodes
    }
}

/// Takes an example whenever the search enters a position whose ply is due for one.
struct Scout<'a, S: Shape, C: Cpu<S::Word>> {
    size: Size,
    grid: Grid<S::Word>,
    plies: Vec<Ply>,
    tester: Search<'a, S, C, Tester<'a>>,
    examples: &'a mut Vec<Example>,
    until: u64,
}

#[derive(Clone, Copy, Default)]
struct Ply {
    /// The number of nodes from which on it is due.
    due: u64,
    /// Whether every move failed in its last position. The next will likely teach as little.
    failed: bool,
}

impl<S: Shape, C: Cpu<S::Word>> Watcher<S::Word> for Scout<'_, S, C> {
    #[inline(always)]
    fn enter(
        &mut self,
        choice: &Choice<S::Word>,
        target: i32,
        nodes: u64,
    ) -> Result<(), Interrupted> {
        if nodes >= self.until {
            return Err(Interrupted);
        }
        let Ply { due, failed } = self.plies[choice.node.ply as usize];
        // The tag picks one in four, or first children would be picked far too often.
        if nodes >= due
            && !failed
            && is_deep(&self.grid, choice.node.ply, target)
            && (choice.node.tag() % 1009).is_multiple_of(4)
        {
            let cost = self.take_example(choice, target);
            self.plies[choice.node.ply as usize].due = nodes + pause_after(cost);
        }
        Ok(())
    }

    #[inline(always)]
    fn prove(&mut self, choice: &Choice<S::Word>, score: Interval, _: u64) {
        self.plies[choice.node.ply as usize].failed = score.upper < Interval::ANY.upper;
    }
}

impl<S: Shape, C: Cpu<S::Word>> Scout<'_, S, C> {
    /// Returns the nodes that it took.
    fn take_example(&mut self, choice: &Choice<S::Word>, target: i32) -> u64 {
        let start = self.tester.nodes;
        let attempts = attempt_moves(&mut self.tester, &self.grid, choice, target);
        if attempts.iter().any(|attempt| attempt.cuts) {
            let (mover, waiter) = (choice.node.mover.into(), choice.node.waiter.into());
            self.examples.push(Example { size: self.size, mover, waiter, target, attempts });
        }
        self.tester.nodes - start
    }
}

/// Notes the words of the table that a search overwrites.
struct Tester<'a> {
    table: Guarantees<'a>,
    until: u64,
    undo: Vec<(&'a AtomicU64, u64)>,
}

impl<W: Word> Watcher<W> for Tester<'_> {
    #[inline(always)]
    fn enter(&mut self, _: &Choice<W>, _: i32, nodes: u64) -> Result<(), Interrupted> {
        if nodes < self.until { Ok(()) } else { Err(Interrupted) }
    }

    #[inline(always)]
    fn prove(&mut self, choice: &Choice<W>, _: Interval, _: u64) {
        let bucket = self.table.bucket(choice.node.filled());
        self.undo.extend(bucket.iter().map(|word| (word, word.load(Relaxed))));
    }
}

/// Tries every move that needs a search, unless there is only one and so nothing to learn.
fn attempt_moves<S: Shape, C: Cpu<S::Word>>(
    search: &mut Search<'_, S, C, Tester<'_>>,
    grid: &Grid<S::Word>,
    choice: &Choice<S::Word>,
    target: i32,
) -> Vec<Attempt> {
    let children = search.children_in_order(choice, target);
    if children.len() < 2 {
        return Vec::new();
    }
    let mut limit = MOST_NODES;
    let mut attempts = Vec::with_capacity(children.len());
    for child in children {
        let start = search.nodes;
        search.watcher.until = start + limit;
        let bound = search.probe(choice.node.ply, &child.choice, target);
        for (word, old) in search.watcher.undo.drain(..).rev() {
            word.store(old, Relaxed);
        }
        let cuts = bound.is_ok_and(|bound| bound >= target);
        let nodes = search.nodes - start;
        if cuts {
            limit = limit.min(PATIENCE * nodes + 8);
        }
        attempts.push(Attempt { column: grid.column_index(child.cell) as u32, cuts, nodes });
    }
    attempts
}
