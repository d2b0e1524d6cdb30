//! A move with all that an explanation needs to know of it.

use crate::coach::connect_four::evaluation::{Evaluation, Forecast};
use crate::coach::connect_four::explanation::Continuation;
use crate::coach::connect_four::line::line_for_review;
use crate::coach::connect_four::plan::Plan;
use crate::coach::connect_four::rule::Rule;
use crate::coach::connect_four::tactics::{above, new_threats, to_block};
use crate::rules::connect_four::{Cell, Column, Move, Player, Position, Variant};
use crate::solvers::connect_four::{Prover, Reach};

/// The moves that count as the opening.
const OPENING_MOVES: usize = 8;

/// In the opening, only a win in at most this many moves is near enough to have a tactic in it.
const NEAR_WIN: usize = 6;

/// Playing out a win that is farther off than this would take most of a review's time.
const FORESEEABLE_WIN: usize = 12;

/// How hard to look for a move's idea.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// For the many moves of a game that its story leaves out. Distant wins are left alone.
    Passing,
    /// For a key moment, a possible turning point, or a move that was asked about.
    Thorough,
}

#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub before: Position,
    pub cell: Cell,
    pub after: Position,
    /// What it is worth to its player.
    pub evaluation: Evaluation,
}

impl ScoredMove {
    /// `None` if the move is illegal.
    pub fn new(before: &Position, column: Column, evaluation: Evaluation) -> Option<Self> {
        let cell = before.landing(column).ok()?;
        Some(Self { before: *before, cell, after: before.play(column).ok()?, evaluation })
    }

    pub fn player(&self) -> Player {
        self.before.to_move()
    }

    pub fn column(&self) -> Column {
        self.cell.column
    }

    /// The cell that it makes playable, which may be off the board.
    pub fn opened_cell(&self) -> Cell {
        above(self.cell)
    }

    /// Who wins after it, if that is proven.
    pub fn winner(&self) -> Option<Player> {
        match self.evaluation.forecast()? {
            Forecast::Win(_) => Some(self.player()),
            Forecast::Loss(_) => Some(self.player().opponent()),
            Forecast::Draw => None,
        }
    }

    /// Only the standard game has a theory of its opening.
    pub fn is_in_the_opening(&self) -> bool {
        self.before.rules().variant() == Variant::Standard
            && self.after.moves_played() <= OPENING_MOVES
    }

    /// How many moves the winner needs, if there is one.
    pub fn winners_moves(&self) -> Option<usize> {
        match self.evaluation.forecast()? {
            Forecast::Win(moves) | Forecast::Loss(moves) => Some(moves),
            Forecast::Draw => None,
        }
    }

    /// Whether it leads to a win, for either side, whose reason is worth looking for.
    pub fn has_win_to_study(&self, effort: Effort) -> bool {
        let is_quick = Reach::of(self.after.rules()).is_quick_after(&self.after, 0);
        let horizon = match effort {
            _ if self.is_in_the_opening() => NEAR_WIN,
            Effort::Thorough if is_quick => usize::MAX,
            Effort::Thorough | Effort::Passing => FORESEEABLE_WIN,
        };
        self.winners_moves().is_some_and(|moves| moves <= horizon)
    }

    pub fn is_lost_soon(&self) -> bool {
        matches!(self.evaluation.forecast(), Some(Forecast::Loss(..=NEAR_WIN)))
    }

    /// Whether the opponent has to block next.
    pub fn is_forcing(&self) -> bool {
        to_block(&self.after).is_some()
    }

    /// The threats that it makes.
    pub fn new_threats(&self) -> Vec<Cell> {
        new_threats(&self.before, &self.after)
    }

    /// Whether it neither makes a threat, nor opens one, nor blocks one.
    pub fn is_quiet(&self) -> bool {
        self.new_threats().is_empty() && !self.is_forcing() && to_block(&self.before).is_none()
    }

    /// The first of `rules` that it breaks and the `better` move follows.
    pub fn breaks<'l>(&self, rules: &[Rule<'l>], better: &Self) -> Option<Rule<'l>> {
        Rule::between(rules, &self.before, self.column().into(), better.column().into())
    }

    /// The move, `reply`, and perfect play after that. `None` unless `reply` is proven to be best.
    pub fn line_with_best_reply(&self, prover: &mut Prover, reply: Cell) -> Option<Vec<Move>> {
        let score = -self.evaluation.score()?;
        let best = Self::new(&self.after, reply.column, Evaluation::proven(score, &self.after))?;
        let is_best = best.cell == reply && prover.move_reaches(&best.after, score)?;
        is_best.then(|| [vec![self.column().into()], best.continuation(prover).moves].concat())
    }

    /// The plan that proves its result, if there is one.
    pub fn plan(&self) -> Option<Plan> {
        self.evaluation.score()?;
        let plan = if self.winner() == Some(self.player().opponent()) {
            Plan::of(&self.after)?
        } else {
            Plan::after_own_move(&self.after)?
        };
        (plan.wins().then_some(plan.player()) == self.winner()).then_some(plan)
    }

    /// The move and perfect play after it, as far as `prover` gets, with nothing said yet.
    pub fn continuation(&self, prover: &mut Prover) -> Continuation {
        let mut moves = vec![Move::Drop(self.column())];
        if let Some(score) = self.evaluation.score() {
            moves.extend(line_for_review(prover, &self.after, -score));
        }
        Continuation { moves, plan: self.plan(), ..Continuation::default() }
    }
}
