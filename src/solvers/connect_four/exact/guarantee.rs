//! A proven claim with its grounds, and how it carries back over a move and the forced replies.

use super::bits::Word;
use super::cpu::Cpu;
use super::follow_up::FollowUp;
use super::grounds::{Grounds, Surveyor};
use super::node::Node;
use super::side::Claim;

/// The claim holds in every position that has the same heights and these grounds.
#[derive(Clone, Copy)]
pub struct Guarantee<W: Word, C: Cpu<W>> {
    pub claim: Claim,
    pub grounds: Grounds<W, C>,
}

impl<W: Word, C: Cpu<W>> Guarantee<W, C> {
    /// What is guaranteed if the opponent may choose between this and `other`.
    #[inline(always)]
    pub fn or_else(&mut self, other: Self) {
        self.claim.score = self.claim.score.min(other.claim.score);
        self.grounds.add(other.grounds);
    }
}

/// A walk from a position along a move and its forced replies, which gathers their grounds.
pub struct Trail<W: Word, C: Cpu<W>> {
    surveyor: Surveyor<W, C>,
    /// What is to be proven.
    claim: Claim,
    start: Node<W>,
    node: Node<W>,
    safe_moves: W,
    grounds: Grounds<W, C>,
}

impl<W: Word, C: Cpu<W>> Trail<W, C> {
    /// A trail from `start` that has reached `node`, one move later.
    #[inline(always)]
    pub fn new(
        surveyor: Surveyor<W, C>,
        claim: Claim,
        start: &Node<W>,
        (node, safe_moves): (Node<W>, W),
    ) -> Self {
        Self { surveyor, claim, start: *start, node, safe_moves, grounds: surveyor.nothing() }
    }

    /// The guarantee at the start, given the one of the next choice.
    #[inline(always)]
    pub fn ending_in(mut self, end: Guarantee<W, C>) -> Guarantee<W, C> {
        while !self.safe_moves.has_several() {
            self.play_forced_move();
        }
        self.finish(end.claim.score, end.grounds)
    }

    /// The guarantee at the start, if the claim is known to hold without a search. Of the reasons
    /// for that it takes the one with the fewest grounds.
    #[inline(always)]
    pub fn settled(mut self) -> Guarantee<W, C> {
        let surveyor = self.surveyor;
        let grid = &surveyor.grid;
        loop {
            let node = self.node;
            // The score of a loss that takes this many more plies.
            let loss_in = |plies: i32| -grid.win_score(node.ply + plies);
            if node.turn() == self.claim.prover {
                if loss_in(2) >= self.claim.score {
                    return self.finish(loss_in(2), surveyor.nothing());
                } else if loss_in(4) >= self.claim.score {
                    let cell = self.safe_moves.lowest();
                    self.node.mover = node.mover | cell;
                    return self.finish(loss_in(4), surveyor.no_win(node.filled() | cell));
                }
            } else if loss_in(3) >= self.claim.score {
                return self.finish(loss_in(3), surveyor.no_win(node.filled()));
            } else if self.safe_moves.is_empty() {
                return self.finish(-loss_in(2), surveyor.only_safe_moves(&node));
            } else if self.safe_moves.has_several() {
                let wins = self.claim.score > 0;
                let score = if wins { FollowUp::of(grid, &node).win(grid, node.ply) } else { 0 };
                return self.finish(score, surveyor.follow_up(&node, wins));
            }
            self.play_forced_move();
        }
    }

    #[inline(always)]
    fn play_forced_move(&mut self) {
        if self.node.turn() != self.claim.prover {
            self.add(self.surveyor.only_safe_moves(&self.node));
        }
        self.node = self.node.play(&self.surveyor.grid, self.safe_moves);
        self.safe_moves = self.node.safe_moves(&self.surveyor.grid);
    }

    /// Adds grounds that are needed here, less those that the prover's moves have supplied.
    #[inline(always)]
    fn add(&mut self, grounds: Grounds<W, C>) {
        let played = self.node.discs_of(self.claim.prover) & !self.start.filled();
        self.grounds.add(Grounds {
            discs: grounds.discs & !played,
            closed: grounds.closed & !self.surveyor.lines_through(played),
        });
    }

    #[inline(always)]
    fn finish(mut self, score: i32, grounds: Grounds<W, C>) -> Guarantee<W, C> {
        self.add(grounds);
        Guarantee { claim: Claim { score, ..self.claim }, grounds: self.grounds }
    }
}
