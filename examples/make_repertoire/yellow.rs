//! Yellow's moves: the one that punishes a slip, or else the one that sets the hardest problem.

use pegfall::rules::connect_four::{Column, Player, Position};
use pegfall::solvers::connect_four::{Answer, Goal, Limits, Score, Solver, Verdict};

use crate::opponents::{Opponents, Traffic};
use crate::teaching;
use crate::tree::is_won_quickly;

const CARDS: usize = 200;
/// Rarer positions than this are not among the likeliest.
const LEAST_SHARE: f64 = 0.002;

pub fn asset(seed: u64) -> String {
    let (mut solver, mut tested) = (Solver::default(), Opponents::new(!seed));
    teaching::asset(Player::Yellow, CARDS, &mut Opponents::new(seed), |position, traffic| {
        let needs_card = traffic.share() >= LEAST_SHARE && !is_won_quickly(&mut solver, position);
        needs_card.then(|| Answer::Move(best_move(&mut solver, &mut tested, position, traffic)))
    })
}

/// The quickest win. Without one, of the moves that keep the result, the one after which the
/// opponents give most away.
fn best_move(
    solver: &mut Solver,
    opponents: &mut Opponents,
    position: &Position,
    traffic: Traffic,
) -> Column {
    let mut scored = scores(solver, position, Goal::Score);
    let best = scored.iter().map(|&(_, score)| score).max().expect("an open game has moves");
    scored.retain(|&(_, score)| match best.verdict() {
        Verdict::Win => score == best,
        verdict => score.verdict() == verdict,
    });
    if let [(only, _)] = scored[..] {
        return only;
    }
    let rate = |(column, score): (Column, Score)| {
        let after = position.play(column).expect("the column is legal");
        let replies = opponents.replies(&after, traffic);
        let result = |(reply, score): (Column, Score)| {
            replies[reply.index()].share() / traffic.share() * -f64::from(score.verdict() as i8)
        };
        let expected: f64 = scores(solver, &after, Goal::Verdict).into_iter().map(result).sum();
        // Between problems that are about as hard, the longer defense and then the center decide.
        let off_center = column.index().abs_diff(position.size().width() / 2) as f64;
        (column, expected + 0.02 * f64::from(score.value()) - 0.005 * off_center)
    };
    let hardest = scored.into_iter().map(rate).max_by(|one, other| one.1.total_cmp(&other.1));
    hardest.expect("some move keeps the result").0
}

/// What each column scores, as far as `goal` asks.
fn scores(solver: &mut Solver, position: &Position, goal: Goal) -> Vec<(Column, Score)> {
    let scores = solver.solve_moves(position, goal, &Limits::default(), |_, _| {});
    scores.into_iter().filter_map(|(made, bounds)| Some((made.column()?, bounds.lower()))).collect()
}
