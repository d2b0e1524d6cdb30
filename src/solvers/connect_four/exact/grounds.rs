//! What a proof rests on. `docs/connect-four-engine.md` has the argument.
//!
//! A proof uses few of the discs on the board. It holds just as well for every other position with
//! the same heights in which the prover has these grounds, and the table keeps it for all of them.

use super::bits::{Lanes, Word};
use super::cpu::Cpu;
use super::follow_up::Pairing;
use super::grid::Grid;
use super::lines;
use super::node::Node;

#[derive(Clone, Copy)]
pub struct Grounds<W: Word, C: Cpu<W>> {
    /// The discs of the threats and lines that the prover relies on.
    pub discs: W,
    /// The lines that the opponent could fill, with a lane for each direction. Each has to hold
    /// some disc of the prover, no matter which.
    pub closed: C::Lanes,
}

impl<W: Word, C: Cpu<W>> Grounds<W, C> {
    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        self.discs = self.discs | other.discs;
        self.closed = self.closed | other.closed;
    }
}

/// Works out the grounds of what is known without a search.
#[derive(Clone, Copy)]
pub struct Surveyor<W: Word, C: Cpu<W>> {
    pub cpu: C,
    pub grid: Grid<W>,
}

impl<W: Word, C: Cpu<W>> Surveyor<W, C> {
    #[inline(always)]
    fn directions(&self) -> <C::Lanes as Lanes<W>>::Steps {
        self.cpu.steps(self.grid.directions())
    }

    #[inline(always)]
    pub fn lines_within(&self, cells: W) -> C::Lanes {
        lines::within(self.grid.line, self.cpu.splat(cells), self.directions())
    }

    #[inline(always)]
    pub fn lines_through(&self, cells: W) -> C::Lanes {
        lines::through(self.grid.line, self.cpu.splat(cells), self.directions())
    }

    /// The lines that have none of `discs`.
    #[inline(always)]
    pub fn lines_clear_of(&self, discs: W) -> C::Lanes {
        self.lines_within(self.grid.cells ^ discs)
    }

    /// Those of `discs` that make a line together with `gaps`.
    #[inline(always)]
    fn discs_in_line_with(&self, discs: W, gaps: W) -> W {
        let lines = self.lines_within(discs | gaps);
        lines::cells_of(self.grid.line, lines, self.directions()).union() & discs
    }

    #[inline(always)]
    pub fn nothing(&self) -> Grounds<W, C> {
        Grounds { discs: W::NONE, closed: self.cpu.splat(W::NONE) }
    }

    /// For a proof of which no more is known than that it holds with these `discs`.
    #[inline(always)]
    pub fn everything(&self, discs: W) -> Grounds<W, C> {
        Grounds { discs, closed: self.cpu.splat(W::NONE) }
    }

    /// The opponent, to move, has no win in one.
    #[inline(always)]
    pub fn no_win(&self, filled: W) -> Grounds<W, C> {
        let playable = self.cpu.splat(self.grid.playable(filled));
        let filled = self.cpu.splat(filled);
        let closed = lines::nearly_within(self.grid.line, filled, playable, self.directions());
        Grounds { discs: W::NONE, closed }
    }

    /// The opponent, to move, has no win in one, and loses at once by any but a safe move.
    #[inline(always)]
    pub fn only_safe_moves(&self, node: &Node<W>) -> Grounds<W, C> {
        let playable = node.playable(&self.grid);
        let blocks = playable & node.waiter_threats;
        let open_moves = blocks | (playable & blocks.all_if_empty());
        let threats = blocks | (node.waiter_threats & (open_moves << 1));
        let discs = self.discs_in_line_with(node.waiter, threats);
        Grounds { discs, ..self.no_win(node.filled()) }
    }

    /// The opponent, to move, gets no line against follow-up. With `wins`, the prover gets one.
    #[inline(always)]
    pub fn follow_up(&self, node: &Node<W>, wins: bool) -> Grounds<W, C> {
        let Pairing { offered, answers, ceilings, .. } = Pairing::of(&self.grid, node);
        let gaps = if wins && ceilings.is_empty() { answers } else { ceilings };
        Grounds {
            discs: self.discs_in_line_with(node.waiter, gaps),
            closed: self.lines_within(node.filled() | offered),
        }
    }
}
