//! The proof of a map: it is followed against every reply. No solver takes part.
//!
//! Positions count as one if they have the same heights, the same threats, and the same discs in
//! lines that can still be completed.

use rustc_hash::FxHashSet;

use super::digits::{Digits, indices};
use super::essence::Essence;
use super::{Map, MapError, cell_at};
use crate::rules::connect_four::Cell;
use crate::solvers::connect_four::exact::{Grid, Node, Word, grid_of};
use crate::solvers::connect_four::{Limits, Verdict};

/// The most positions that a proof follows. They take under a gigabyte.
const MOST_POSITIONS: u64 = 7_000_000;

/// What holds in every game in which a map is followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(super) map: Map,
    verdict: Verdict,
    positions: usize,
    /// The discs at the end of the longest game.
    most_discs: usize,
    /// The opponent's moves that the digits answer on top, and those that they answer elsewhere
    /// although there is room on top.
    pub(super) answered_on_top: u128,
    pub(super) answered_elsewhere: u128,
    /// Where the games are won in which the opponent never allows a win in one before they must,
    /// and where the longest of those are.
    pub(super) winning_cells: u128,
    pub(super) last_cells: u128,
}

impl Proof {
    /// The worst result for the map's player: a win or a draw.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many different positions were checked.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The most moves that the map's player has to make.
    pub fn most_moves(&self) -> usize {
        let starts = usize::from(self.map.start.to_move() == self.map.player);
        (self.most_discs - self.map.start.moves_played() + starts) / 2
    }

    /// The cells in which the longest games are won.
    pub fn last_cells(&self) -> Vec<Cell> {
        self.cells(self.last_cells)
    }

    pub(super) fn cells(&self, cells: u128) -> Vec<Cell> {
        indices(cells).map(|index| cell_at(self.map.start.size(), index)).collect()
    }

    pub(super) fn of(map: &Map, limits: &Limits) -> Result<Self, MapError> {
        let grid = grid_of(map.start.rules());
        match grid.narrow() {
            Some(narrow) => Check::run(narrow, map, limits),
            None => Check::run(grid, map, limits),
        }
    }
}

/// A proof in the making.
struct Check<'a, W> {
    grid: Grid<W>,
    digits: &'a Digits,
    limits: &'a Limits,
    /// The positions with the opponent to move that have been checked.
    checked: FxHashSet<Essence<W>>,
    proof: Proof,
}

impl<'a, W: Word> Check<'a, W> {
    fn run(grid: Grid<W>, map: &'a Map, limits: &'a Limits) -> Result<Proof, MapError> {
        let proof = Proof {
            map: *map,
            verdict: Verdict::Win,
            positions: 0,
            most_discs: 0,
            answered_on_top: 0,
            answered_elsewhere: 0,
            winning_cells: 0,
            last_cells: 0,
        };
        let checked = FxHashSet::default();
        let mut check = Self { grid, digits: &map.digits, limits, checked, proof };
        let start = Node::of(&grid, &map.start);
        if map.start.to_move() == map.player {
            check.own_turn(&start, W::NONE)?;
        } else {
            check.opponents_turn(&start)?;
        }
        Ok(Proof { positions: check.checked.len(), ..check.proof })
    }

    /// Follows the map's move after the opponent's `reply`.
    fn own_turn(&mut self, node: &Node<W>, reply: W) -> Result<(), MapError> {
        let playable = node.playable(&self.grid);
        let (wins, blocks) = (playable & node.mover_threats, playable & node.waiter_threats);
        if !wins.is_empty() {
            self.end(node.ply + 1, wins);
            return Ok(());
        }
        if playable.is_empty() {
            self.end(node.ply, W::NONE);
            return Ok(());
        }
        if !blocks.is_empty() {
            return self.opponents_turn(&node.play(&self.grid, blocks.lowest()));
        }
        let cell = W::truncate(1 << self.digits.choose(indices(playable)).ok_or(MapError::Fails)?);
        let on_top = (reply << 1) & playable;
        if cell == on_top {
            self.proof.answered_on_top |= reply.into();
        } else if !on_top.is_empty() {
            self.proof.answered_elsewhere |= reply.into();
        }
        self.opponents_turn(&node.play(&self.grid, cell))
    }

    /// Follows every move of the opponent's.
    fn opponents_turn(&mut self, node: &Node<W>) -> Result<(), MapError> {
        let playable = node.playable(&self.grid);
        if !(playable & node.mover_threats).is_empty() {
            return Err(MapError::Fails);
        }
        if playable.is_empty() {
            self.end(node.ply, W::NONE);
            return Ok(());
        }
        if !self.checked.insert(Essence::of(&self.grid, node)) {
            return Ok(());
        }
        let most = self.limits.nodes.unwrap_or(u64::MAX).min(MOST_POSITIONS);
        if self.checked.len() as u64 > most || self.limits.stop.is_raised() {
            return Err(MapError::Unknown);
        }
        // Any other move is answered by a win, and so matters only if there is no safe one.
        let safe_moves = node.safe_moves(&self.grid);
        let mut replies = if safe_moves.is_empty() { playable } else { safe_moves };
        while !replies.is_empty() {
            self.own_turn(&node.play(&self.grid, replies.lowest()), replies.lowest())?;
            replies = replies.without_lowest();
        }
        Ok(())
    }

    /// Notes a game that ends with so many `discs`: in one of the `winning` cells, or else in a draw.
    fn end(&mut self, discs: i32, winning: W) {
        let (proof, discs) = (&mut self.proof, discs as usize);
        if winning.is_empty() {
            proof.verdict = Verdict::Draw;
        }
        if discs > proof.most_discs {
            (proof.most_discs, proof.last_cells) = (discs, 0);
        }
        if discs == proof.most_discs {
            proof.last_cells |= winning.into();
        }
        proof.winning_cells |= winning.into();
    }
}
