//! Proofs that hold for a whole set of positions, as in partition search.
//!
//! A proof uses few of the discs on the board. Those discs, and the lines that have to stay blocked,
//! are its relevance zone. The proof holds for every position with the same column heights that
//! matches the zone, so one entry of the table serves them all. `docs/connect-four-engine.md` has the
//! argument.

use super::bits::{Lanes, Word};
use super::bounds::Claim;
use super::cpu::Cpu;
use super::follow_up::{FollowUp, Pairing};
use super::grid::Grid;
use super::lines;
use super::node::Node;
use super::spare_pair::EarlyCells;

/// A claim that holds in every position that has the same heights and matches the zone.
#[derive(Clone, Copy)]
pub struct Proof<W: Word, C: Cpu<W>> {
    pub claim: Claim,
    pub zone: Zone<W, C>,
}

impl<W: Word, C: Cpu<W>> Proof<W, C> {
    /// Takes in `other`, which settles what the move `cell` of `node` leads to. This proof is the
    /// refutation of the moves so far. If `other` makes the remaining moves needless, it returns the
    /// proof for `node`.
    #[inline(always)]
    pub fn absorb(
        &mut self,
        zones: &ZoneFinder<W, C>,
        node: &Node<W>,
        cell: W,
        mut other: Self,
    ) -> Option<Self> {
        if other.claim.prover == node.turn() {
            return Some(other);
        }
        if let Some(early) = other.zone.early.without_spare_pair(&zones.grid, cell) {
            other.zone.early = early;
            other.zone.add(zones.no_win(node.filled()));
            return Some(other);
        }
        self.combine(&zones.grid, cell, other);
        None
    }

    /// Weakens this proof to what holds when the opponent may also play `cell`, which `other` answers.
    #[inline(always)]
    pub fn combine(&mut self, grid: &Grid<W>, cell: W, other: Self) {
        self.claim.score = self.claim.score.min(other.claim.score);
        let early = other.zone.early.outside(grid, grid.columns_of(cell));
        self.zone.add(Zone { early, ..other.zone });
    }
}

/// The relevance zone of a proof: all that it needs to know of the discs on the board.
#[derive(Clone, Copy)]
pub struct Zone<W: Word, C: Cpu<W>> {
    /// The discs of the threats and lines that the prover relies on.
    pub discs: W,
    /// The lines that the opponent could fill, with a lane for each direction. Each has to hold
    /// some disc of the prover, no matter which.
    pub blocked: C::Lanes,
    pub early: EarlyCells<W>,
}

impl<W: Word, C: Cpu<W>> Zone<W, C> {
    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        self.discs = self.discs | other.discs;
        self.blocked = self.blocked | other.blocked;
        self.early.0 = self.early.0 | other.early.0;
    }
}

/// Works out the zones of facts that are known without a search.
#[derive(Clone, Copy)]
pub struct ZoneFinder<W: Word, C: Cpu<W>> {
    pub cpu: C,
    pub grid: Grid<W>,
}

impl<W: Word, C: Cpu<W>> ZoneFinder<W, C> {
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

    /// The discs of one line for each of the `threats`.
    #[inline(always)]
    fn discs_behind(&self, discs: W, mut threats: W) -> W {
        let all = self.discs_in_line_with(discs, threats);
        if all.count() <= 3 {
            return all;
        }
        let mut needed = W::NONE;
        while !threats.is_empty() {
            let lines = self.lines_within(discs | threats.lowest()).words();
            let mut line = W::NONE;
            for (lines, step) in lines.into_iter().zip(self.grid.directions()) {
                line = line
                    | (lines::cells_of(self.grid.line, lines.lowest(), step) & line.all_if_empty());
            }
            needed = needed | line;
            threats = threats.without_lowest();
        }
        needed & discs
    }

    /// Those of `discs` that make a line together with `gaps`.
    #[inline(always)]
    fn discs_in_line_with(&self, discs: W, gaps: W) -> W {
        let lines = self.lines_within(discs | gaps);
        lines::cells_of(self.grid.line, lines, self.directions()).union() & discs
    }

    /// The zone of a fact that depends on no disc.
    #[inline(always)]
    pub fn empty(&self) -> Zone<W, C> {
        Zone { discs: W::NONE, blocked: self.cpu.splat(W::NONE), early: EarlyCells(W::NONE) }
    }

    /// The zone of a result that comes without one, such as the book's: all the prover's `discs`.
    #[inline(always)]
    pub fn all_discs(&self, discs: W) -> Zone<W, C> {
        Zone { discs, blocked: self.cpu.splat(W::NONE), early: EarlyCells(self.grid.cells) }
    }

    /// The zone that shows that the opponent, who is to move, has no win in one.
    #[inline(always)]
    pub fn no_win(&self, filled: W) -> Zone<W, C> {
        let playable = self.cpu.splat(self.grid.playable(filled));
        let filled = self.cpu.splat(filled);
        let blocked = lines::nearly_within(self.grid.line, filled, playable, self.directions());
        Zone { discs: W::NONE, blocked, early: EarlyCells(W::NONE) }
    }

    /// The zone that shows that the opponent, who is to move, has no win in one, and loses at once by
    /// any move but a safe one.
    #[inline(always)]
    pub fn only_safe_moves(&self, node: &Node<W>) -> Zone<W, C> {
        let playable = node.playable(&self.grid);
        let blocks = playable & node.waiter_threats;
        let open_moves = blocks | (playable & blocks.all_if_empty());
        let threats = blocks | (node.waiter_threats & (open_moves << 1));
        let discs = self.discs_behind(node.waiter, threats);
        Zone { discs, early: EarlyCells(discs | blocks), ..self.no_win(node.filled()) }
    }

    /// The zone that shows that the opponent, who is to move, gets no line against follow-up. With
    /// `wins`, it also shows that the prover gets one.
    #[inline(always)]
    pub fn follow_up(&self, node: &Node<W>, wins: bool) -> Zone<W, C> {
        let Pairing { offered, answers, ceilings, .. } = Pairing::of(&self.grid, node);
        let left_over = offered & node.playable(&self.grid) & !(answers >> 1);
        let (discs, early) = if wins && ceilings.is_empty() {
            // This line may wait until the board is full, so its discs are not needed early.
            (self.discs_in_line_with(node.waiter, answers), left_over)
        } else {
            let discs = self.discs_behind(node.waiter, ceilings);
            (discs, left_over | discs)
        };
        Zone {
            discs,
            early: EarlyCells(early),
            blocked: self.lines_within(node.filled() | offered),
        }
    }
}

/// Backs a proof up over one move and its forced replies, adding what those moves need to its zone.
pub struct Backup<W: Word, C: Cpu<W>> {
    zones: ZoneFinder<W, C>,
    /// What is to be proven.
    claim: Claim,
    start: Node<W>,
    node: Node<W>,
    safe_moves: W,
    zone: Zone<W, C>,
    /// The columns that the opponent has played in since the first move.
    entered: W,
    /// The prover's first move, once it is made.
    reply: W,
}

impl<W: Word, C: Cpu<W>> Backup<W, C> {
    /// Begins with the move that leads from `start` to `node`.
    #[inline(always)]
    pub fn new(
        zones: ZoneFinder<W, C>,
        claim: Claim,
        start: &Node<W>,
        (node, safe_moves): (Node<W>, W),
    ) -> Self {
        let reply =
            if start.turn() == claim.prover { node.filled() ^ start.filled() } else { W::NONE };
        Self {
            zones,
            claim,
            start: *start,
            node,
            safe_moves,
            zone: zones.empty(),
            entered: W::NONE,
            reply,
        }
    }

    /// The proof for the start, given the proof for the next choice point.
    #[inline(always)]
    pub fn with_child_proof(mut self, end: Proof<W, C>) -> Proof<W, C> {
        while !self.safe_moves.has_several() {
            self.play_forced_move();
        }
        self.finish(end.claim.score, end.zone)
    }

    /// The proof for the start, when static bounds show that the claim holds. If several do, it takes
    /// the one with the smallest zone.
    #[inline(always)]
    pub fn with_static_proof(mut self) -> Proof<W, C> {
        let zones = self.zones;
        let grid = &zones.grid;
        loop {
            let node = self.node;
            // The score of a loss that takes this many more plies.
            let loss_in = |plies: i32| -grid.win_score(node.ply + plies);
            if node.turn() == self.claim.prover {
                if loss_in(2) >= self.claim.score {
                    return self.time_out(loss_in(2), zones.empty());
                } else if loss_in(4) >= self.claim.score {
                    let cell = self.safe_moves.lowest();
                    self.node.mover = node.mover | cell;
                    return self.time_out(loss_in(4), zones.no_win(node.filled() | cell));
                }
            } else if loss_in(3) >= self.claim.score {
                return self.time_out(loss_in(3), zones.no_win(node.filled()));
            } else if self.safe_moves.is_empty() {
                return self.finish(-loss_in(2), zones.only_safe_moves(&node));
            } else if self.safe_moves.has_several() {
                let wins = self.claim.score > 0;
                let score = if wins { FollowUp::of(grid, &node).win(grid, node.ply) } else { 0 };
                return self.finish(score, zones.follow_up(&node, wins));
            }
            self.play_forced_move();
        }
    }

    #[inline(always)]
    fn play_forced_move(&mut self) {
        if self.node.turn() != self.claim.prover {
            self.add(self.zones.only_safe_moves(&self.node));
            self.entered = self.entered | self.zones.grid.columns_of(self.safe_moves);
        } else if self.reply.is_empty() {
            self.reply = self.safe_moves;
        } else {
            self.zone.early.0 = self.zone.early.0 | (self.safe_moves & !self.entered);
        }
        self.node = self.node.play(&self.zones.grid, self.safe_moves);
        self.safe_moves = self.node.safe_moves(&self.zones.grid);
    }

    /// Adds a zone that is needed at the current node, less what the prover's moves have supplied.
    #[inline(always)]
    fn add(&mut self, zone: Zone<W, C>) {
        let played = self.node.discs_of(self.claim.prover) & !self.start.filled();
        self.zone.add(Zone {
            discs: zone.discs & !played,
            early: EarlyCells(zone.early.0 & !self.entered),
            blocked: zone.blocked & !self.zones.lines_through(played),
        });
    }

    /// Ends a proof that counts on the moves running out. That is lost with two discs fewer.
    #[inline(always)]
    fn time_out(self, score: i32, zone: Zone<W, C>) -> Proof<W, C> {
        let early = EarlyCells(self.zones.grid.cells);
        self.finish(score, Zone { early, ..zone })
    }

    #[inline(always)]
    fn finish(mut self, score: i32, zone: Zone<W, C>) -> Proof<W, C> {
        self.add(zone);
        if !self.reply.is_empty() {
            self.zone.early = self.zone.early.after_reply(&self.zones.grid, self.reply);
        }
        Proof { claim: Claim { score, ..self.claim }, zone: self.zone }
    }
}
