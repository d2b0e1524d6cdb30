//! What the search knows of a board size: 7x6 has a network and a book, the others only a grid.

use super::bits::Word;
use super::book::Book;
use super::children::{Child, Choice};
use super::cpu::Cpu;
use super::grid::{Grid, STANDARD};
use super::interval::Interval;
use super::order::network::Network;
use super::order::{Ranks, by_threats};
use super::table::Key;

/// What is known before a search starts. The search is compiled once for each kind.
pub trait Knowledge: Copy + Send + Sync {
    type Word: Word + Key;

    fn grid(&self) -> Grid<Self::Word>;

    /// What is known of a position before any search.
    #[inline(always)]
    fn look_up(&self, _choice: &Choice<Self::Word>) -> Interval {
        Interval::ANY
    }

    /// Rates each child by how soon it should be tried.
    #[inline(always)]
    fn rank<C: Cpu<Self::Word>>(
        &self,
        _cpu: C,
        parent: &Choice<Self::Word>,
        _target: i32,
        children: &[Child<Self::Word>],
        ranks: &mut Ranks,
    ) {
        by_threats(&self.grid(), parent, children, ranks);
    }
}

impl<W: Word + Key> Knowledge for Grid<W> {
    type Word = W;

    #[inline(always)]
    fn grid(&self) -> Self {
        *self
    }
}

/// The 7x6 board, whose masks and shifts are constants to the compiler.
#[derive(Clone, Copy)]
pub struct Standard<'a> {
    pub network: Option<&'a Network>,
    pub book: Book<'a>,
}

/// From this many discs on, the network costs more time than its better order saves.
pub const NETWORK_PLIES: i32 = 28;

impl Knowledge for Standard<'_> {
    type Word = u64;

    #[inline(always)]
    fn grid(&self) -> Grid<u64> {
        STANDARD
    }

    #[inline(always)]
    fn look_up(&self, choice: &Choice<u64>) -> Interval {
        self.book.look_up(choice.key)
    }

    #[inline(always)]
    fn rank<C: Cpu<u64>>(
        &self,
        cpu: C,
        parent: &Choice<u64>,
        target: i32,
        children: &[Child<u64>],
        ranks: &mut Ranks,
    ) {
        match self.network {
            Some(network) if parent.node.ply < NETWORK_PLIES => {
                network.rank(cpu, &parent.node, target, children, ranks);
            }
            _ => by_threats(&STANDARD, parent, children, ranks),
        }
    }
}
