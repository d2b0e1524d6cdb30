//! Picks the word size and the instructions for a board, and runs the search with them.

use super::bits::Word;
use super::book::Book;
use super::cpu::{Cpu, Portable};
use super::grid::Grid;
use super::interval::Interval;
use super::knowledge::{Knowledge, Standard};
use super::memory::Memory;
use super::node::Node;
use super::order::network::Network;
use super::root::Root;
use super::table::{MIN_WORDS, Table};
use super::team::Team;
use crate::rules::connect_four::{Position, Rules};
use crate::solvers::connect_four::{Limits, OpeningBook, SolverOptions};

/// What the solver is asked: the scores of positions under the same rules, none of them won.
pub struct Question<'a> {
    pub rules: Rules,
    pub positions: &'a [Position],
    /// Scores are for the player who is to move with this many discs on the board.
    pub ply: i32,
    /// Scores beyond these need not be told apart.
    pub window: Interval,
    pub limits: &'a Limits,
    /// Hears of each position as soon as it is solved, by its index.
    pub on_done: &'a mut dyn FnMut(usize, Interval),
}

/// What a solver keeps from one question to the next.
#[derive(Debug)]
pub struct Engine {
    options: SolverOptions,
    /// The table, and the rules that its scores belong to.
    table: Option<(Rules, Memory)>,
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

    /// The bounds of each position.
    pub fn answer(&mut self, question: Question<'_>) -> Vec<Interval> {
        let grid = grid_of(question.rules);
        if question.rules == Rules::STANDARD {
            let book = match self.options.book {
                OpeningBook::Used => Book::built_in(),
                OpeningBook::Ignored => Book::EMPTY,
            };
            self.answer_narrow(Standard { network: Network::built_in(), book }, question)
        } else if let Some(narrow) = grid.narrow() {
            self.answer_narrow(narrow, question)
        } else {
            self.answer_with(grid, Portable, question)
        }
    }

    /// Only boards that fit in 64 bits can use vector instructions.
    fn answer_narrow<K: Knowledge<Word = u64>>(
        &mut self,
        knowledge: K,
        question: Question<'_>,
    ) -> Vec<Interval> {
        #[cfg(target_arch = "x86_64")]
        if self.options.instructions == super::super::Instructions::Fastest
            && let Some(avx2) = super::avx2::Avx2::detect()
        {
            return self.answer_with(knowledge, avx2, question);
        }
        self.answer_with(knowledge, Portable, question)
    }

    fn answer_with<K: Knowledge, C: Cpu<K::Word>>(
        &mut self,
        knowledge: K,
        cpu: C,
        question: Question<'_>,
    ) -> Vec<Interval> {
        let Question { rules, positions, ply, window, limits, on_done } = question;
        let grid = knowledge.grid();
        let mut roots = Vec::with_capacity(positions.len());
        for (index, position) in positions.iter().enumerate() {
            let mut root = Root::new(&grid, node_of(&grid, position), ply, window);
            if !root.is_done() {
                root.learn(knowledge.look_up(&root.choice));
            }
            if root.is_done() {
                on_done(index, root.score);
            }
            roots.push(root);
        }
        let threads = self.options.threads;
        if !roots.iter().all(Root::is_done)
            && let Some(memory) = self.table(rules)
        {
            let table = Table::new(memory.words(), grid.area());
            let team = Team::new(knowledge, table, &limits.stop, threads, roots);
            let finished = team.run(cpu, limits.nodes.unwrap_or(u64::MAX), on_done);
            roots = finished.roots;
            self.nodes += finished.nodes;
        }
        roots.iter().map(|root| root.score).collect()
    }

    /// The table for `rules`. If memory has run short, a smaller one.
    fn table(&mut self, rules: Rules) -> Option<&Memory> {
        if self.table.as_ref().is_none_or(|&(used_for, _)| used_for != rules) {
            self.clear();
            let mut bytes = self.options.memory_mib << 20;
            while self.table.is_none() && bytes >= MIN_WORDS * size_of::<u64>() {
                self.table = Memory::zeroed(bytes).ok().map(|memory| (rules, memory));
                bytes /= 2;
            }
        }
        self.table.as_ref().map(|(_, memory)| memory)
    }
}

pub fn grid_of(rules: Rules) -> Grid<u128> {
    let size = rules.size();
    Grid::new(size.width() as u32, size.height() as u32, rules.line_length() as u32)
}

pub fn node_of<W: Word>(grid: &Grid<W>, position: &Position) -> Node<W> {
    let discs = |player| W::truncate(position.bits(player));
    Node::new(grid, discs(position.to_move()), discs(position.to_move().opponent()))
}
