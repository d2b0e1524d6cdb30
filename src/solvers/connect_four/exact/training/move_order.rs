//! Training the move order: examples from real searches, and the network's shape.
//!
//! On entering some positions, the search waits while each move there is searched on the table as
//! it stands. Those writes are undone, so that every move starts from the same table.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub use super::super::cpu::{HIDDEN, Row};
pub use super::super::order::Network;
pub use super::super::order::features::INPUTS;

use super::super::bits::Word;
use super::super::book::Book;
use super::super::bounds::Interval;
use super::super::children::{Child, ChoicePoint};
use super::super::cpu::Cpu;
use super::super::cpu::portable::Portable;
use super::super::grid::Grid;
use super::super::knowledge::Knowledge;
use super::super::memory::Memory;
use super::super::node::Node;
use super::super::order::features::{Canvas, Features, InputSink};
use super::super::order::is_deep;
use super::super::root::Root;
use super::super::search::{Interrupted, Search, Watcher};
use super::super::shape::{SearchTask, Shape};
use super::super::table::ProofTable;
use crate::rules::connect_four::{Position, Size};
use crate::solvers::connect_four::Instructions;

/// A position in which at least one move reaches the target.
#[derive(Clone, Debug)]
pub struct Example {
    size: Size,
    mover: u128,
    waiter: u128,
    /// The score that was being probed.
    target: i32,
    /// The moves that had to be searched.
    pub moves: Vec<MoveCost>,
}

/// One move, searched as if it had been tried first.
#[derive(Clone, Copy, Debug)]
pub struct MoveCost {
    column: u32,
    /// Whether it reached the target before it was given up.
    pub cuts: bool,
    /// The nodes that its search took.
    pub nodes: u64,
}

/// The inputs of the network that are on for a position.
#[derive(Clone, Debug)]
pub struct ActiveInputs {
    /// The inputs that all moves share.
    pub position: Vec<u16>,
    /// The inputs of each move.
    pub moves: Vec<Vec<u16>>,
}

impl InputSink for Vec<u16> {
    fn set(&mut self, input: usize) {
        self.push(input as u16);
    }
}

impl Example {
    fn grid(&self) -> Grid<u128> {
        Grid::new(self.size.width() as u32, self.size.height() as u32, 4)
    }

    /// The number of empty cells. Its parity says which network this is for.
    pub fn empty_cells(&self) -> usize {
        self.size.cells() - (self.mover | self.waiter).count_ones() as usize
    }

    /// This example with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let grid = self.grid();
        let mirror =
            |&tried: &MoveCost| MoveCost { column: grid.width - 1 - tried.column, ..tried };
        Self {
            mover: grid.mirror(self.mover),
            waiter: grid.mirror(self.waiter),
            moves: self.moves.iter().map(mirror).collect(),
            ..*self
        }
    }

    /// The position, and the child of each move.
    fn children(&self) -> (Node<u128>, Vec<Child<u128>>) {
        let grid = self.grid();
        let node = Node::new(&grid, self.mover, self.waiter);
        let child = |tried: &MoveCost| {
            let cell = node.playable(&grid) & grid.column(tried.column);
            Child::of(&grid, &node, cell)
        };
        (node, self.moves.iter().map(child).collect())
    }

    /// The inputs that the search would give the network.
    pub fn inputs(&self) -> ActiveInputs {
        let grid = self.grid();
        let canvas = Canvas::around(&grid);
        let (node, children) = self.children();
        let features = Features::new(Portable, grid, &canvas, &node, self.target, &children);
        let mut position = Vec::with_capacity(96);
        features.position(&mut position);
        let inputs_of = |index| {
            let mut inputs = Vec::with_capacity(32);
            features.child(index, &mut inputs);
            inputs
        };
        ActiveInputs { position, moves: (0..children.len()).map(inputs_of).collect() }
    }
}

/// A move is given up once it costs this many times the cheapest cutoff.
const PATIENCE: u64 = 4;
/// No move gets more nodes than this. Where more are at stake, the guide chooses.
const MOST_NODES: u64 = 2000;

/// The nodes for which a ply waits after an example that cost `nodes`. So cheap plies give many
/// examples, and the costly ones do not take all the time.
fn pause_after(nodes: u64) -> u64 {
    20 + nodes + nodes * nodes.isqrt() / 10
}

/// Collects examples on one board with lines of four, while searching with the order so far.
pub struct Collector<'a> {
    size: Size,
    network: Option<Network<'a>>,
    memory: Memory,
}

impl<'a> Collector<'a> {
    /// A collector that orders moves by `network`, or by threats.
    pub fn new(size: Size, network: Option<Network<'a>>) -> io::Result<Self> {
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

impl SearchTask for Collection<'_> {
    type Output = u64;

    fn run<S: Shape, C: Cpu<S::Word>>(self, shape: S, cpu: C) -> u64 {
        let grid = shape.grid();
        let knowledge = Knowledge::new(shape, self.collector.network, Book::EMPTY);
        let table = ProofTable::new(self.collector.memory.words());
        let sampler = Sampler {
            size: self.collector.size,
            grid,
            schedules: vec![Schedule::default(); grid.area() as usize],
            trial_search: Search::new(knowledge, cpu, table, UndoLog { table, undo: vec![] }),
            examples: self.examples,
        };
        let mut search = Search::new(knowledge, cpu, table, sampler);
        let node = Node::of(&grid, self.position);
        let mut root = Root::new(&grid, node, node.ply, Interval::ANY);
        root.is_direct = true;
        search.narrow(&mut root, self.budget);
        search.nodes + search.watcher.trial_search.nodes
    }
}

/// Takes an example whenever the search enters a position whose ply is due for one.
struct Sampler<'a, S: Shape, C: Cpu<S::Word>> {
    size: Size,
    grid: Grid<S::Word>,
    schedules: Vec<Schedule>,
    trial_search: Search<'a, S, C, UndoLog<'a, S::Word>>,
    examples: &'a mut Vec<Example>,
}

/// When one ply gives its next example.
#[derive(Clone, Copy, Default)]
struct Schedule {
    /// The number of nodes from which on it is due.
    due: u64,
    /// Whether every move failed in its last position. The next will likely teach as little.
    failed: bool,
}

impl<S: Shape, C: Cpu<S::Word>> Watcher<S::Word> for Sampler<'_, S, C> {
    #[inline(always)]
    fn enter(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        target: i32,
        nodes: u64,
    ) -> Result<(), Interrupted> {
        let Schedule { due, failed } = self.schedules[choice.node.ply as usize];
        // The hash picks one in four, or first children would be picked far too often.
        if nodes >= due
            && !failed
            && is_deep(&self.grid, choice.node.ply, target)
            && (choice.node.hash() % 1009).is_multiple_of(4)
        {
            let cost = self.take_example(choice, target);
            self.schedules[choice.node.ply as usize].due = nodes + pause_after(cost);
        }
        Ok(())
    }

    #[inline(always)]
    fn before_store(&mut self, choice: &ChoicePoint<S::Word>, score: Interval, _: u64) {
        self.schedules[choice.node.ply as usize].failed = score.upper < Interval::ANY.upper;
    }
}

impl<S: Shape, C: Cpu<S::Word>> Sampler<'_, S, C> {
    /// Tries the moves of `choice`, and returns the nodes that this took.
    fn take_example(&mut self, choice: &ChoicePoint<S::Word>, target: i32) -> u64 {
        let start = self.trial_search.nodes;
        let moves = try_moves(&mut self.trial_search, &self.grid, choice, target);
        if moves.iter().any(|tried| tried.cuts) {
            let (mover, waiter) = (choice.node.mover.into(), choice.node.waiter.into());
            self.examples.push(Example { size: self.size, mover, waiter, target, moves });
        }
        self.trial_search.nodes - start
    }
}

/// Notes the digests that a search overwrites. Without those, nothing leads to its proofs.
struct UndoLog<'a, W> {
    table: ProofTable<'a, W>,
    undo: Vec<(&'a AtomicU64, u64)>,
}

impl<W: Word> Watcher<W> for UndoLog<'_, W> {
    #[inline(always)]
    fn before_store(&mut self, choice: &ChoicePoint<W>, _: Interval, _: u64) {
        let digests = self.table.set(choice.node.filled()).words;
        self.undo.extend(digests.iter().map(|word| (word, word.load(Relaxed))));
    }
}

/// Tries every move that needs a search, unless there is only one and so nothing to learn.
fn try_moves<S: Shape, C: Cpu<S::Word>>(
    search: &mut Search<'_, S, C, UndoLog<'_, S::Word>>,
    grid: &Grid<S::Word>,
    choice: &ChoicePoint<S::Word>,
    target: i32,
) -> Vec<MoveCost> {
    let children = search.children_in_order(choice, target);
    if children.len() < 2 {
        return Vec::new();
    }
    let mut limit = MOST_NODES;
    let mut moves = Vec::with_capacity(children.len());
    for child in children {
        let start = search.nodes;
        search.limit = start + limit;
        let bound = search.probe(choice.node.ply, &child.choice, target);
        for (word, old) in search.watcher.undo.drain(..).rev() {
            word.store(old, Relaxed);
        }
        let cuts = bound.is_ok_and(|bound| bound >= target);
        let nodes = search.nodes - start;
        if cuts {
            limit = limit.min(PATIENCE * nodes + 8);
        }
        moves.push(MoveCost { column: grid.column_index(child.cell) as u32, cuts, nodes });
    }
    moves
}
