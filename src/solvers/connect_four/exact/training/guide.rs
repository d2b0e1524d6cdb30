//! Training the guide: examples from the plans of real searches, and the network's shape.
//!
//! A plan that ends gives proven labels. One that is abandoned gives what it had backed up by then,
//! since leaving those out would hide the guide's own mistakes from it.

use std::io;

use rand::RngExt;

pub use super::super::cpu::{HIDDEN, Row, SCALE_BITS};
pub use super::super::guide::inputs::{INPUTS, Inputs};
pub use super::super::guide::{BASE_COST, BOARD_DIVISOR, Guide, LAYER_ROWS, LAYERS, OUTPUTS, ROWS};

use super::super::bits::Word;
use super::super::book::Book;
use super::super::bounds::Interval;
use super::super::cpu::Cpu;
use super::super::grid::{Grid, MAX_WIDTH};
use super::super::guide::forecast::{log, log_sum};
use super::super::knowledge::Knowledge;
use super::super::memory::Memory;
use super::super::node::Node;
use super::super::order::Network;
use super::super::plan::Plan;
use super::super::root::Root;
use super::super::search::{Search, Watcher};
use super::super::shape::{SearchTask, Shape};
use super::super::table::ProofTable;
use crate::rules::SeededRng;
use crate::rules::connect_four::Position;
use crate::solvers::connect_four::Instructions;

/// A plan that is expected to cost this many nodes always gives an example, and a cheaper one less often.
const SURE_NODES: f32 = 120.0;
/// The most that chance adds to a move's rank. Without it, no move that seems costly would ever be tried.
const NOISE: f32 = 6.0;
const TABLE_BYTES: usize = 32 << 20;

/// A logarithm in a byte, in eighths.
#[derive(Clone, Copy, Debug)]
struct Eighths(i8);

impl Eighths {
    fn new(value: f32) -> Self {
        Self((8.0 * value).round() as i8)
    }

    fn value(self) -> f32 {
        f32::from(self.0) / 8.0
    }
}

/// A position, a claim, and what a plan found out about it.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    mover: u128,
    waiter: u128,
    width: u8,
    height: u8,
    target: i8,
    odds: Eighths,
    /// The odds and the cost of the move in each column. The cost is zero if it was never tried.
    moves: [[Eighths; 2]; MAX_WIDTH],
}

/// An example as the network sees it. Odds and costs are logarithms.
#[derive(Debug)]
pub struct Lesson {
    /// The inputs that are on.
    pub inputs: Inputs,
    /// The odds that the claim holds.
    pub odds: f32,
    /// The moves that need a search.
    pub moves: Vec<MoveLabel>,
}

/// What became of one move.
#[derive(Clone, Copy, Debug)]
pub struct MoveLabel {
    /// Its column, from 0.
    pub column: usize,
    /// The odds that the claim holds after it, if anything is known of them.
    pub odds: Option<f32>,
    /// The nodes that it took to settle, if it was tried.
    pub cost: Option<f32>,
}

impl Example {
    /// The lesson of this example, or of its mirror image.
    pub fn lesson(&self, mirrored: bool) -> Lesson {
        let grid = Grid::new(self.width.into(), self.height.into(), 4);
        match grid.narrow() {
            Some(narrow) => self.lesson_on(&narrow, mirrored),
            None => self.lesson_on(&grid, mirrored),
        }
    }

    fn lesson_on<W: Word>(&self, grid: &Grid<W>, mirrored: bool) -> Lesson {
        let node = Node::new(grid, W::truncate(self.mover), W::truncate(self.waiter));
        let node = if mirrored { node.mirrored(grid) } else { node };
        let (width, target) = (usize::from(self.width), i32::from(self.target));
        let inputs = Inputs::of(grid, &node, target);
        let every_move_fails = self.odds.0 == i8::MIN;
        let label = |column: usize| {
            let [odds, cost] = self.moves[if mirrored { width - 1 - column } else { column }];
            let was_tried = cost.0 > 0;
            let odds = if every_move_fails { Some(self.odds) } else { was_tried.then_some(odds) };
            MoveLabel {
                column,
                odds: odds.map(Eighths::value),
                cost: was_tried.then(|| cost.value()),
            }
        };
        let moves = (0..width).filter(|&column| inputs.needs_search(column)).map(label).collect();
        Lesson { inputs, odds: self.odds.value(), moves }
    }
}

/// Searches `position`, which has lines of four, for up to `budget` nodes, and adds examples from
/// that search. With a `target` it only asks whether the score reaches that. Returns the nodes spent.
#[inline]
pub fn collect(
    guide: &Guide<'_>,
    (position, target): (&Position, Option<i32>),
    budget: u64,
    rng: &mut SeededRng,
    examples: &mut Vec<Example>,
) -> io::Result<u64> {
    let window = target.map_or(Interval::ANY, |upper| Interval { lower: upper - 1, upper });
    let memory = Memory::zeroed(TABLE_BYTES)?;
    let collection = Collection { guide, memory, position, window, budget, rng, examples };
    Ok(collection.run_for(position.rules(), Instructions::Fastest))
}

struct Collection<'a> {
    guide: &'a Guide<'a>,
    memory: Memory,
    position: &'a Position,
    window: Interval,
    budget: u64,
    rng: &'a mut SeededRng,
    examples: &'a mut Vec<Example>,
}

impl SearchTask for Collection<'_> {
    type Output = u64;

    fn run<S: Shape, C: Cpu<S::Word>>(self, shape: S, cpu: C) -> u64 {
        let Self { guide, memory, position, window, budget, rng, examples } = self;
        let grid = shape.grid();
        let knowledge = Knowledge::new(shape, Network::of(position.rules()), Book::EMPTY);
        let table = ProofTable::new(memory.words());
        let recorder = Recorder { grid, rng, examples };
        let mut search = Search::new(knowledge.with_guide(Some(guide)), cpu, table, recorder);
        let node = Node::of(&grid, position);
        let mut root = Root::new(&grid, node, node.ply, window);
        search.narrow(&mut root, budget);
        for plan in search.paused.iter().filter_map(|root| root.next.as_ref()) {
            search.watcher.record(plan, plan.forecast().odds);
        }
        search.nodes
    }
}

/// Chooses plans as they are made, and turns them into examples when they end.
struct Recorder<'a, W> {
    grid: Grid<W>,
    rng: &'a mut SeededRng,
    examples: &'a mut Vec<Example>,
}

impl<W: Word> Recorder<'_, W> {
    /// Records `plan`, whose claim has these `odds`, and the plans that are abandoned with it.
    fn record<C: Cpu<W>>(&mut self, plan: &Plan<W, C>, odds: f32) {
        let mut moves = [[Eighths(0); 2]; MAX_WIDTH];
        for branch in plan.branches.iter().filter(|branch| branch.spent > 0) {
            let mut cost = log(branch.spent + 1);
            if let Some(next) = &branch.next {
                cost = log_sum(cost, next.forecast().cost());
                self.record(next, next.forecast().odds);
            }
            moves[self.grid.column_index(branch.cell)] =
                [branch.forecast.odds, cost].map(Eighths::new);
        }
        if plan.is_watched && plan.branches.iter().any(|branch| branch.spent > 0) {
            self.examples.push(Example {
                mover: plan.choice.node.mover.into(),
                waiter: plan.choice.node.waiter.into(),
                width: self.grid.width as u8,
                height: self.grid.height as u8,
                target: plan.claim.score as i8,
                odds: Eighths::new(odds),
                moves,
            });
        }
    }
}

impl<W: Word> Watcher<W> for Recorder<'_, W> {
    fn after_planning<C: Cpu<W>>(&mut self, plan: &mut Plan<W, C>) {
        // Choosing by what the plan really costs would teach the guide to expect bad luck.
        plan.is_watched = self.rng.random::<f32>() * SURE_NODES < plan.forecast().cost().exp();
        for branch in &mut plan.branches {
            branch.rank += NOISE * self.rng.random::<f32>().powi(2);
            branch.revise(branch.forecast);
        }
    }

    fn before_plan_ends<C: Cpu<W>>(&mut self, plan: &Plan<W, C>, holds: bool) {
        self.record(plan, if holds { f32::INFINITY } else { f32::NEG_INFINITY });
    }
}
