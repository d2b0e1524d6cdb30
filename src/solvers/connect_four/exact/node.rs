//! A position as the search sees it, and the forced moves that lead on from it.

use std::hint::select_unpredictable;

use super::bits::{Bits, Word};
use super::bounds::Side;
use super::cpu::Cpu;
use super::grid::Grid;
use super::lines;
use crate::rules::connect_four::Position;

/// Up to this many discs, the search asks the book, and looks for a position's mirror image too.
/// Later in the game, a search hardly ever reaches both of them.
pub const OPENING_PLIES: i32 = 14;

/// A position in which nobody has a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node<B> {
    /// The discs of the player to move.
    pub mover: B,
    /// The discs of the other player.
    pub waiter: B,
    /// The empty cells, playable or not, that would give the mover a line.
    pub mover_threats: B,
    pub waiter_threats: B,
    /// The number of discs on the board.
    pub ply: i32,
}

impl<B: Bits> Node<B> {
    #[inline(always)]
    pub fn filled(&self) -> B {
        self.mover | self.waiter
    }

    #[inline(always)]
    pub fn empty(&self, grid: &Grid<B>) -> B {
        grid.cells ^ self.filled()
    }

    #[inline(always)]
    pub fn playable(&self, grid: &Grid<B>) -> B {
        grid.playable(self.filled())
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self, grid: &Grid<B>) -> B {
        let playable = self.playable(grid);
        let blocks = playable & self.waiter_threats;
        // Masks stand in for branches: one block is forced, two are too many, and none frees all.
        let only_block = blocks & (blocks ^ blocks.lowest()).all_if_empty();
        let free_moves = playable & blocks.all_if_empty();
        let under_a_threat = self.waiter_threats >> 1;
        (only_block | free_moves) & !under_a_threat
    }

    /// The position after a move that does not win.
    #[inline(always)]
    pub fn play(&self, grid: &Grid<B>, cell: B) -> Self {
        let discs = self.mover | cell;
        Self {
            mover: self.waiter,
            waiter: discs,
            mover_threats: self.waiter_threats & !cell,
            waiter_threats: lines::threats(grid, discs, self.empty(grid) ^ cell),
            ply: self.ply + 1,
        }
    }
}

impl<W: Word> Node<W> {
    pub fn new(grid: &Grid<W>, mover: W, waiter: W) -> Self {
        let empty = grid.cells ^ (mover | waiter);
        Self {
            mover,
            waiter,
            mover_threats: lines::threats(grid, mover, empty),
            waiter_threats: lines::threats(grid, waiter, empty),
            ply: (mover | waiter).count(),
        }
    }

    pub fn of(grid: &Grid<W>, position: &Position) -> Self {
        let discs = |player| W::truncate(position.bits(player));
        Self::new(grid, discs(position.to_move()), discs(position.to_move().opponent()))
    }

    /// The player to move.
    #[inline(always)]
    pub fn turn(&self) -> Side {
        Side::to_move_at(self.ply)
    }

    #[inline(always)]
    pub fn discs_of(&self, side: Side) -> W {
        select_unpredictable(side == self.turn(), self.mover, self.waiter)
    }

    #[inline(always)]
    pub fn threats_of(&self, side: Side) -> W {
        select_unpredictable(side == self.turn(), self.mover_threats, self.waiter_threats)
    }

    /// A cheap hash, which other positions seldom share.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let sum = self.mover.into() + self.filled().into();
        sum as u64 ^ (sum >> 64) as u64
    }

    /// This position in every lane.
    #[inline(always)]
    pub fn splat<C: Cpu<W>>(&self, cpu: C) -> Node<C::Lanes> {
        Node {
            mover: cpu.splat(self.mover),
            waiter: cpu.splat(self.waiter),
            mover_threats: cpu.splat(self.mover_threats),
            waiter_threats: cpu.splat(self.waiter_threats),
            ply: self.ply,
        }
    }

    /// The position with left and right exchanged.
    #[inline(always)]
    pub fn mirrored(&self, grid: &Grid<W>) -> Self {
        Self {
            mover: grid.mirror(self.mover),
            waiter: grid.mirror(self.waiter),
            mover_threats: grid.mirror(self.mover_threats),
            waiter_threats: grid.mirror(self.waiter_threats),
            ply: self.ply,
        }
    }

    /// Plays on for as long as there is just one safe move, and returns the safe moves of the
    /// position reached: several, or none. The mover must have no win in one.
    #[inline(always)]
    pub fn play_forced(&mut self, grid: &Grid<W>, mut safe_moves: W) -> W {
        while !safe_moves.is_empty() && !safe_moves.has_several() {
            *self = self.play(grid, safe_moves);
            safe_moves = self.safe_moves(grid);
        }
        safe_moves
    }

    /// The score of a position without safe moves, which is lost to the next disc or has a full board.
    #[inline(always)]
    pub fn terminal_score(&self, grid: &Grid<W>) -> i32 {
        -grid.win_score(self.ply + 2)
    }
}
