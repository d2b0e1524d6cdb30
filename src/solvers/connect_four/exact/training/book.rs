//! Making an opening book: its format, and a solver that keeps the costly bounds that it proves.

use std::io;

pub use super::super::book::Book;
pub use super::super::bounds::Interval;

use super::super::bits::Word;
use super::super::children::ChoicePoint;
use super::super::cpu::Cpu;
use super::super::grid::{Grid, grid_of};
use super::super::guide::Guide;
use super::super::knowledge::Knowledge;
use super::super::memory::Memory;
use super::super::node::{Node, OPENING_PLIES};
use super::super::order::Network;
use super::super::root::Root;
use super::super::search::{Search, Watcher};
use super::super::shape::{SearchTask, Shape};
use super::super::table::ProofTable;
use crate::rules::connect_four::Position;
use crate::solvers::connect_four::Instructions;

/// A bound inside a search is kept if its proof took this many nodes.
const COSTLY_NODES: u64 = 20_000;

/// Bounds that could go into the book.
#[derive(Clone, Copy, Debug)]
pub struct BookEntry {
    /// The position's [key](BookSolver::key).
    pub key: u64,
    /// The proven bounds for the player to move.
    pub score: Interval,
    /// The nodes that the proof took.
    pub nodes: u64,
}

/// One large table, which any number of threads can solve on. All its positions have to be of one
/// board, with lines of four.
pub struct BookSolver(Memory);

impl BookSolver {
    /// A solver with a table of this size.
    pub fn new(memory_mib: usize) -> io::Result<Self> {
        Memory::zeroed(memory_mib.max(1).saturating_mul(1 << 20)).map(Self)
    }

    /// The key under which the book holds an unfinished `position`: that of the position after any
    /// forced moves. `None` if its score needs no search, or it has no key.
    pub fn key(position: &Position) -> Option<u64> {
        let grid = grid_of(position.rules());
        let root = root_of(&grid, position);
        Book::key(&grid, &root.choice.node).filter(|_| !root.is_done())
    }

    /// The exact score under the [`key`](Self::key) of `position`, and the costly bounds behind it.
    #[inline]
    pub fn solve(&self, position: &Position, book: Book<'_>) -> (BookEntry, Vec<BookEntry>) {
        Solving { memory: &self.0, position, book }.run_for(position.rules(), Instructions::Fastest)
    }
}

fn root_of<W: Word>(grid: &Grid<W>, position: &Position) -> Root<W> {
    let node = Node::of(grid, position);
    Root::new(grid, node, node.ply, Interval::ANY)
}

struct Solving<'a> {
    memory: &'a Memory,
    position: &'a Position,
    book: Book<'a>,
}

impl SearchTask for Solving<'_> {
    type Output = (BookEntry, Vec<BookEntry>);

    fn run<S: Shape, C: Cpu<S::Word>>(self, shape: S, cpu: C) -> Self::Output {
        let grid = shape.grid();
        let rules = self.position.rules();
        let knowledge =
            Knowledge::new(shape, Network::of(rules), self.book).with_guide(Guide::of(rules));
        let table = ProofTable::new(self.memory.words()).in_a_series();
        let mut search = Search::new(knowledge, cpu, table, CostlyBounds { grid, entries: vec![] });
        let mut root = root_of(&grid, self.position);
        root.is_direct = true;
        root.learn(knowledge.book_bounds(&root.choice));
        search.narrow(&mut root, u64::MAX);
        let score = root.score.seen_from(root.choice.node.ply - root.ply);
        let key = Book::key(&grid, &root.choice.node).expect("the position has a key");
        (BookEntry { key, score, nodes: search.nodes }, search.watcher.entries)
    }
}

/// Keeps the bounds that were costly to prove during a search.
struct CostlyBounds<W> {
    grid: Grid<W>,
    entries: Vec<BookEntry>,
}

impl<W: Word> Watcher<W> for CostlyBounds<W> {
    #[inline(always)]
    fn before_store(&mut self, choice: &ChoicePoint<W>, score: Interval, nodes: u64) {
        if nodes >= COSTLY_NODES
            && choice.node.ply <= OPENING_PLIES
            && let Some(key) = Book::key(&self.grid, &choice.node)
        {
            self.entries.push(BookEntry { key, score, nodes });
        }
    }
}
