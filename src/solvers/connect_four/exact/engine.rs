//! Picks the word size and the instructions for a board, and runs the search with them.

use super::bits::Word;
use super::board::{Board, Standard};
use super::book::Book;
use super::cpu::{Cpu, Portable};
use super::grid::Grid;
use super::interval::Interval;
use super::job::Job;
use super::memory::Memory;
use super::node::Node;
use super::order::network::Network;
use super::table::{MIN_WORDS, Table};
use super::team::Team;
use crate::rules::connect_four::{Position, Size};
use crate::solvers::connect_four::{Instructions, Limits, OpeningBook, SolverOptions};

/// Positions of one size in which nobody has four in a row.
pub struct Question<'a> {
    pub size: Size,
    pub positions: &'a [Position],
    /// Scores are for the player who is to move with this many discs on the board.
    pub ply: i32,
    /// Scores beyond these need not be told apart.
    pub window: Interval,
    pub limits: &'a Limits,
    /// Hears of each position as soon as it is solved, by its index.
    pub on_done: &'a mut dyn FnMut(usize, Interval),
}

#[derive(Debug)]
pub struct Engine {
    options: SolverOptions,
    /// The table, and the board that its keys belong to.
    table: Option<(Size, Memory)>,
    pub nodes: u64,
}

impl Engine {
    pub fn new(options: SolverOptions) -> Self {
        Self { options, table: None, nodes: 0 }
    }

    /// Whether the system would grant the table now. Asking touches no memory.
    pub fn can_allocate(options: &SolverOptions) -> bool {
        Memory::zeroed(options.memory_mib.saturating_mul(1 << 20)).is_ok()
    }

    pub fn clear(&mut self) {
        self.table = None;
    }

    /// The bounds of each position.
    pub fn answer(&mut self, question: Question<'_>) -> Vec<Interval> {
        let grid = grid_of(question.size);
        if question.size == Size::STANDARD {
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

    fn answer_narrow<B: Board<Word = u64>>(
        &mut self,
        board: B,
        question: Question<'_>,
    ) -> Vec<Interval> {
        match self.options.instructions {
            Instructions::Portable => {}
            Instructions::Fastest =>
            {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = super::avx2::Avx2::detect() {
                    return self.answer_with(board, avx2, question);
                }
            }
        }
        self.answer_with(board, Portable, question)
    }

    fn answer_with<B: Board, C: Cpu<B::Word>>(
        &mut self,
        board: B,
        cpu: C,
        question: Question<'_>,
    ) -> Vec<Interval> {
        let Question { size, positions, ply, window, limits, on_done } = question;
        let grid = board.grid();
        let mut jobs = Vec::with_capacity(positions.len());
        for (index, position) in positions.iter().enumerate() {
            let mut job = Job::new(&grid, node_of(&grid, position), ply, window);
            if !job.is_done() {
                job.learn(board.look_up(&job.choice));
            }
            if job.is_done() {
                on_done(index, job.score);
            }
            jobs.push(job);
        }
        let threads = self.options.threads;
        if !jobs.iter().all(Job::is_done)
            && let Some(table) = self.table(size)
        {
            let team = Team::new(
                board,
                Table::new(table.words(), grid.area()),
                &limits.stop,
                threads,
                jobs,
            );
            let nodes;
            (jobs, nodes) = team.run(cpu, limits.nodes.unwrap_or(u64::MAX), on_done);
            self.nodes += nodes;
        }
        jobs.iter().map(|job| job.score).collect()
    }

    /// The table for `size`. If memory has run short, a smaller one.
    fn table(&mut self, size: Size) -> Option<&Memory> {
        if self.table.as_ref().is_none_or(|&(used_for, _)| used_for != size) {
            self.clear();
            let halved = |&bytes: &usize| (bytes / 2 >= MIN_WORDS * 8).then_some(bytes / 2);
            let mut sizes = std::iter::successors(Some(self.options.memory_mib << 20), halved);
            self.table =
                sizes.find_map(|bytes| Memory::zeroed(bytes).ok()).map(|memory| (size, memory));
        }
        self.table.as_ref().map(|(_, memory)| memory)
    }
}

pub fn grid_of(size: Size) -> Grid<u128> {
    Grid::new(size.width() as u32, size.height() as u32)
}

pub fn node_of<W: Word>(grid: &Grid<W>, position: &Position) -> Node<W> {
    let discs = |player| W::truncate(position.bits(player));
    Node::new(grid, discs(position.to_move()), discs(position.to_move().opponent()))
}
