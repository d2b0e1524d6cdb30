//! The grade of a move, and its share in a player's accuracy, from exact scores.

use super::evaluation::{Evaluation, Forecast};
use crate::coach::Grade;
use crate::solvers::connect_four::Verdict;

/// A move with the same outcome is an inaccuracy if it scores this much below the best, or more.
pub(super) const INACCURATE_BY: i32 = 4;

/// Such a move is a blunder if it misses or allows a win in this many moves.
pub(super) const PLAIN_TO_SEE: usize = 2;

/// An estimate has to be this much higher before its move is called better.
pub(super) const CLEARLY_BETTER: i32 = 30;

/// The credit for turning a win into a draw.
const MISTAKE_CREDIT: f64 = 25.0;

/// The grade of the move that was `played`, beside the `best` one.
pub(super) fn grade(played: Evaluation, best: Evaluation) -> Grade {
    let Some(played_score) = played.score() else { return Grade::Unknown };
    let Some(best_score) = best.score() else { return Grade::Unknown };
    let shortfall = best_score.value() - played_score.value();
    let missed_or_allowed_win = best.forecast() == Some(Forecast::Win(1))
        || matches!(played.forecast(), Some(Forecast::Loss(..=1)));
    let was_plain_to_see = matches!(best.forecast(), Some(Forecast::Win(..=PLAIN_TO_SEE)))
        || matches!(played.forecast(), Some(Forecast::Loss(..=PLAIN_TO_SEE)));
    match (played_score.verdict(), best_score.verdict()) {
        _ if shortfall == 0 => Grade::Best,
        _ if shortfall >= INACCURATE_BY && was_plain_to_see => Grade::Blunder,
        (Verdict::Loss, Verdict::Win | Verdict::Draw) => Grade::Blunder,
        (Verdict::Draw, Verdict::Win) => Grade::Mistake,
        _ if shortfall >= INACCURATE_BY || missed_or_allowed_win => Grade::Inaccuracy,
        _ => Grade::Good,
    }
}

/// How much of what was there a move kept, from 0 to 100.
pub(super) fn credit(played: Forecast, best: Forecast) -> f64 {
    let share = |part: usize, whole: usize| part as f64 / whole as f64;
    match (played, best) {
        (Forecast::Win(taken), Forecast::Win(needed)) => 50.0 + 50.0 * share(needed, taken),
        (Forecast::Loss(lasts), Forecast::Loss(could_last)) => 100.0 * share(lasts, could_last),
        (Forecast::Draw, Forecast::Draw) => 100.0,
        (Forecast::Draw, _) => MISTAKE_CREDIT,
        _ => 0.0,
    }
}
