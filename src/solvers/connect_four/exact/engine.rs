//! Answers queries with the search, and keeps its table between them.

use super::bits::Word;
use super::book::Book;
use super::bounds::Interval;
use super::cpu::Cpu;
use super::guide::Guide;
use super::knowledge::Knowledge;
use super::memory::Memory;
use super::node::Node;
use super::oracle::Oracle;
use super::order::Network;
use super::root::Root;
use super::shape::{SearchTask, Shape};
use super::table::ProofTable;
use super::threads::SearchThreads;
use crate::rules::connect_four::{Position, Rules};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Limits, OpeningBook, SolverOptions};

/// What the solver is asked: the scores of positions under the same rules, none of them won.
pub struct Query<'a> {
    pub rules: Rules,
    pub positions: &'a [Position],
    /// Scores are for the player who is to move with this many discs on the board.
    pub ply: i32,
    /// Scores beyond these need not be told apart.
    pub window: Interval,
    /// See [`Root::is_direct`]. Such questions come in a series about one game.
    pub is_direct: bool,
    pub limits: &'a Limits,
}

/// What a solver keeps from one query to the next.
#[derive(Debug)]
pub struct Engine {
    options: SolverOptions,
    /// The table's memory, and the rules that its scores belong to.
    table: Option<(Memory, Rules)>,
    pub nodes: u64,
}

impl Engine {
    pub fn new(options: SolverOptions) -> Self {
        Self { options, table: None, nodes: 0 }
    }

    /// Whether the system would grant the table now.
    pub fn can_allocate(options: &SolverOptions) -> bool {
        Memory::is_available(options.memory_mib.saturating_mul(1 << 20))
    }

    pub fn clear(&mut self) {
        self.table = None;
    }

    /// The bounds of each position. `on_done` hears of each as soon as it is solved, by its index.
    pub fn answer(
        &mut self,
        query: Query<'_>,
        on_done: &mut dyn FnMut(usize, Interval),
    ) -> Vec<Interval> {
        let (rules, instructions) = (query.rules, self.options.instructions);
        Answering { engine: self, query, on_done }.run_for(rules, instructions)
    }

    /// Lends `client` an oracle for `rules`, unless there is no memory for a table.
    pub fn consult(&mut self, rules: Rules, stop: &Stop, client: &mut dyn FnMut(&mut dyn Oracle)) {
        let instructions = self.options.instructions;
        Consulting { engine: self, rules, stop, client }.run_for(rules, instructions);
    }

    fn knowledge<S: Shape>(&self, shape: S, rules: Rules) -> Knowledge<'static, S> {
        let book = match self.options.book {
            OpeningBook::Used => Book::of(rules),
            OpeningBook::Ignored => Book::EMPTY,
        };
        Knowledge::new(shape, Network::of(rules), book).with_guide(Guide::of(rules))
    }

    /// The table for `rules`. It is smaller than was asked for if memory has run short.
    fn table<W: Word>(&mut self, rules: Rules) -> Option<ProofTable<'_, W>> {
        if self.table.as_ref().is_none_or(|&(_, old_rules)| old_rules != rules) {
            self.clear();
            let mut bytes = self.options.memory_mib << 20;
            while self.table.is_none() && bytes >= SolverOptions::MEMORY_MIB.start() << 20 {
                self.table = Memory::zeroed(bytes).ok().map(|memory| (memory, rules));
                bytes /= 2;
            }
        }
        self.table.as_ref().map(|(memory, _)| ProofTable::new(memory.words()))
    }
}

/// One call of [`Engine::answer`], waiting for the compiled copy of the search that suits it.
struct Answering<'a> {
    engine: &'a mut Engine,
    query: Query<'a>,
    on_done: &'a mut dyn FnMut(usize, Interval),
}

impl SearchTask for Answering<'_> {
    type Output = Vec<Interval>;

    fn run<S: Shape, C: Cpu<S::Word>>(self, shape: S, cpu: C) -> Vec<Interval> {
        let Self { engine, query, on_done } = self;
        let Query { rules, positions, ply, window, is_direct, limits } = query;
        let knowledge = engine.knowledge(shape, rules);
        let grid = shape.grid();
        let mut roots = Vec::with_capacity(positions.len());
        for (index, position) in positions.iter().enumerate() {
            let mut root = Root::new(&grid, Node::of(&grid, position), ply, window);
            root.is_direct = is_direct;
            root.needs_verdict_first = limits.nodes.is_some() && !is_direct;
            if !root.is_done() {
                root.learn(knowledge.book_bounds(&root.choice));
            }
            if root.is_done() {
                on_done(index, root.score);
            }
            roots.push(root);
        }
        let threads = engine.options.threads;
        let budget = limits.nodes.unwrap_or(u64::MAX);
        if !roots.iter().all(Root::is_done)
            && budget > 0
            && !limits.stop.is_raised()
            && let Some(table) = engine.table(rules)
        {
            let table = if is_direct { table.in_a_series() } else { table };
            let searchers = SearchThreads::new(knowledge, table, &limits.stop, threads, roots);
            let finished = searchers.run(cpu, budget, on_done);
            engine.nodes += finished.nodes;
            roots = finished.roots;
        }
        roots.iter().map(|root| root.score).collect()
    }
}

/// One call of [`Engine::consult`], waiting for the compiled copy of the search that suits it.
struct Consulting<'a> {
    engine: &'a mut Engine,
    rules: Rules,
    stop: &'a Stop,
    client: &'a mut dyn FnMut(&mut dyn Oracle),
}

impl SearchTask for Consulting<'_> {
    type Output = ();

    fn run<S: Shape, C: Cpu<S::Word>>(self, shape: S, cpu: C) {
        let Self { engine, rules, stop, client } = self;
        let knowledge = engine.knowledge(shape, rules);
        let Some(table) = engine.table(rules).map(ProofTable::in_a_series) else { return };
        let nodes = SearchThreads::new(knowledge, table, stop, 1, Vec::new()).consult(cpu, client);
        engine.nodes += nodes;
    }
}
