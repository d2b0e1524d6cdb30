//! What the coach asks of a search, so that evaluations, hints and reviews are each written once
//! for all the variants.

use super::evaluation::{Evaluation, Evaluations};
use super::hint::{Guide, Hint};
use super::move_review::{KnownScores, MoveReview};
use crate::rules::connect_four::{Game, Move, Situation};

/// Work that saves the analyst time if another thread does it, and that may be left undone.
pub(super) type Preparation = Box<dyn FnOnce() + Send>;

/// Searches within the coach's budgets, and puts what it finds into words.
///
/// Its methods may return `None` once the search is stopped. The moves that they are given are legal.
pub(super) trait Analyst {
    /// Adds an evaluation of every legal move, the quick ones first.
    fn evaluate_moves(&mut self, situation: &Situation, known: &mut Evaluations) -> Option<()>;

    /// The fastest win against the longest defense, as far as it is proven.
    fn best_line(&mut self, situation: &Situation) -> Vec<Move>;

    /// Adds the first two steps to a hint. `others` are the other moves, from best to worst.
    fn guide(
        &mut self,
        situation: &Situation,
        hint: Hint,
        others: &[(Move, Evaluation)],
    ) -> Option<Guide>;

    /// Says that every move of `game` is about to be reviewed.
    fn prepare_review(&mut self, _game: &Game) -> Option<Preparation> {
        None
    }

    /// Reviews a move. Each further call has to be for the move before it in the same game, since
    /// it builds on what this one proved.
    fn review_move(&mut self, situation: &Situation, made: Move) -> Option<MoveReview>;

    /// Proves what it takes to grade a move, with no budget, and reviews it whenever more is known.
    fn prove_move(
        &mut self,
        situation: &Situation,
        made: Move,
        known: KnownScores,
        on_review: &dyn Fn(MoveReview),
    ) -> Option<()>;
}
