//! The hints of a retry: the idea, what the clues show, and then the colors of the best guess.

use crate::coach::mastermind::{Exercise, Goal};
use crate::screens::GuessToRetry;
use crate::screens::mastermind::hints::Hint;
use crate::solvers::Stop;
use crate::solvers::mastermind::SolveError;

pub fn hints(turn: &GuessToRetry, stop: &Stop) -> Result<Vec<Hint>, SolveError> {
    let GuessToRetry { rules, earlier, review } = turn;
    let mut hints = Vec::new();
    if let Some(idea) = review.explanation.as_ref().and_then(|explanation| explanation.idea) {
        hints.push(Hint::plain(idea.rule().to_owned()));
    }
    let exercise = Exercise { rules: *rules, clues: earlier.clone(), goal: Goal::Good };
    hints.extend(exercise.hints(stop)?.into_iter().map(Hint::from));
    Ok(hints)
}
