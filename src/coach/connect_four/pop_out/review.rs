//! The review of a game of PopOut.

use super::analyst::{Analyst, GLANCE_NODES, PROOF_NODES};
use super::explain::{Future, explain_fault, praise};
use crate::coach::Grade;
use crate::coach::connect_four::evaluation::{Evaluation, Forecast};
use crate::coach::connect_four::explanation::Explanation;
use crate::coach::connect_four::grading::{CLEARLY_BETTER, INACCURATE_BY, PLAIN_TO_SEE, grade};
use crate::coach::connect_four::move_review::MoveReview;
use crate::rules::connect_four::{Game, Move, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Aim, Bounds, Estimate, Score, Solver, pop_out_estimates};

/// What is known of one move.
#[derive(Clone, Copy)]
struct Rated {
    made: Move,
    bounds: Bounds,
    estimate: Estimate,
}

/// Reviews the moves from the last to the first, and returns them in playing order.
pub fn review(
    solver: &mut Solver,
    game: &Game,
    stop: &Stop,
    on_move: &mut dyn FnMut(&MoveReview),
) -> Option<Vec<MoveReview>> {
    let mut analyst = Analyst::new(solver, stop);
    let mut game = game.clone();
    let mut reviews = Vec::new();
    let mut known_of_next = None;
    while let Some(made) = game.undo() {
        let situation = Situation::from(&game);
        let moves = study(&mut analyst, &situation, made, known_of_next)?;
        known_of_next = Some(bounds_of_best(&moves));
        let review = judge(&mut analyst, &situation, made, &moves)?;
        let review = MoveReview { number: game.moves().len() + 1, ..review };
        on_move(&review);
        reviews.push(review);
    }
    reviews.reverse();
    Some(reviews)
}

/// Reviews one move. A position does not tell how many came before, so its number is 1.
pub fn review_move(
    solver: &mut Solver,
    situation: &Situation,
    made: Move,
    stop: &Stop,
) -> Option<MoveReview> {
    situation.after(made).ok()?;
    let mut analyst = Analyst::new(solver, stop);
    let moves = study(&mut analyst, situation, made, None)?;
    judge(&mut analyst, situation, made, &moves)
}

/// Reviews a move again after each deeper search, until it is graded.
pub fn prove_move(
    solver: &mut Solver,
    situation: &Situation,
    made: Move,
    stop: &Stop,
    on_review: &dyn Fn(MoveReview),
) {
    let Some(estimates) = pop_out_estimates(situation, GLANCE_NODES, stop) else { return };
    let moves: Vec<Move> = estimates.iter().map(|&(other, _)| other).collect();
    Analyst::new(solver, stop).deepen(situation, &moves, Aim::Every, |analyst, scores| {
        let rate = |((made, bounds), &(_, estimate))| Rated { made, bounds, estimate };
        let rated: Vec<Rated> = scores.into_iter().zip(&estimates).map(rate).collect();
        let Some(review) = judge(analyst, situation, made, &rated) else { return true };
        let is_graded = review.grade != Grade::Unknown;
        on_review(review);
        is_graded
    });
}

/// Every move, the best-looking first, with as much proven as it takes to know the best one and
/// the one that was `made`. `known_of_next` are the bounds of the position after that.
fn study(
    analyst: &mut Analyst,
    situation: &Situation,
    made: Move,
    known_of_next: Option<Bounds>,
) -> Option<Vec<Rated>> {
    let played = match known_of_next {
        Some(next) => next.a_move_earlier(),
        None => analyst.score(situation, &[made], Aim::Every, PROOF_NODES)[0].1,
    };
    let estimates = pop_out_estimates(situation, GLANCE_NODES, analyst.stop)?;
    let moves: Vec<Move> = estimates.iter().map(|&(other, _)| other).collect();
    let scores = analyst.score(situation, &moves, Aim::Best, PROOF_NODES);
    let rated = scores.into_iter().zip(estimates).map(|((other, mut bounds), (_, estimate))| {
        if other == made {
            let upper = bounds.upper().min(played.upper());
            bounds = Bounds::between(bounds.lower().max(played.lower()), upper);
        }
        Rated { made: other, bounds, estimate }
    });
    Some(rated.collect())
}

fn bounds_of_best(moves: &[Rated]) -> Bounds {
    Bounds::of_best(moves.iter().map(|it| it.bounds))
}

fn judge(
    analyst: &mut Analyst,
    situation: &Situation,
    made: Move,
    moves: &[Rated],
) -> Option<MoveReview> {
    let position = situation.position();
    let evaluation = |bounds: Bounds, estimate| match bounds.exact() {
        Some(score) => Evaluation::proven(score, &position),
        None => Evaluation::Estimated(estimate),
    };
    let own = *moves.iter().find(|it| it.made == made)?;
    // The best move. One that is not proven ranks as a draw, and of equals the best-looking is first.
    let top = *moves.iter().rev().max_by_key(|it| it.bounds.exact().unwrap_or(Score::DRAW))?;
    let played = evaluation(own.bounds, own.estimate);
    let best = evaluation(bounds_of_best(moves), top.estimate);
    let top_evaluation = evaluation(top.bounds, top.estimate);

    let shortfall = top.bounds.lower().value() - own.bounds.upper().value();
    let is_plain_to_see = matches!(played.forecast(), Some(Forecast::Loss(..=PLAIN_TO_SEE)))
        || matches!(best.forecast(), Some(Forecast::Win(..=PLAIN_TO_SEE)));
    let grade = match grade(played, best) {
        Grade::Unknown if is_plain_to_see && shortfall >= INACCURATE_BY => Grade::Blunder,
        grade => grade,
    };
    let looks_worse = grade == Grade::Unknown
        && played.score().is_none()
        && top.estimate.lead() - own.estimate.lead() >= CLEARLY_BETTER;

    let future = Future::new(analyst, situation, made, played)?;
    let explanation = if shortfall > 0 || looks_worse {
        Some(explain_fault(&future, &Future::new(analyst, situation, top.made, top_evaluation)?))
    } else {
        praise(&future)
    };
    let (better_line, refutation) = match &explanation {
        Some(Explanation { played, better: Some(better), .. }) => {
            (better.moves.clone(), played.moves[1..].to_vec())
        }
        _ => Default::default(),
    };
    let review = MoveReview {
        number: 1,
        player: position.to_move(),
        made,
        grade,
        played,
        best,
        better_line,
        refutation,
        chance_before: None,
        chance: None,
        explanation,
        is_proven_worse: shortfall > 0,
    };
    (!analyst.stop.is_raised()).then_some(review)
}
