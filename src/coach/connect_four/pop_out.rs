//! The analyst of PopOut. It has the grades and the short tactical ideas. Waiting, parity and
//! follow-up mean nothing where discs can leave the board.

use super::analyst::{Analyst, Preparation};
use super::estimates::Estimates;
use super::evaluation::{Evaluation, Evaluations, Forecast};
use super::explain::pop_out::{Variation, explain_fault, guide_to_pop, praise};
use super::hint::{Guide, Hint};
use super::move_review::{CLEARLY_BETTER, INACCURATE_BY, KnownScores, MoveReview, PLAIN_TO_SEE};
use super::tactics::natural_moves;
use crate::coach::Grade;
use crate::rules::connect_four::{Game, Move, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{
    Aim, Bounds, Estimate, Limits, PopOutEngine, Score, Solver, pop_out_estimates,
};

/// For first estimates, to show at once, and for those of a review.
const GLANCE_NODES: u64 = 20_000;
/// For better estimates of the moves that are not proven.
const ESTIMATE_NODES: u64 = 200_000;
/// For the short proofs, which are shown before the long ones.
const QUICK_NODES: u64 = 50_000;
/// For the best move. It is enough for the empty 7x6 board.
const PROOF_NODES: u64 = 1_500_000;
/// What the proofs of a game's review may cost in all, or for each move if that is more.
const GAME_PROOF_NODES: u64 = 3_000_000;
const NODES_PER_MOVE: u64 = 30_000;
/// What each move still gets once that is spent, so that short wins and losses are always seen.
const LEAST_PROOF_NODES: u64 = 10_000;

pub(super) struct PopOutAnalyst<'s> {
    engine: &'s mut PopOutEngine,
    stop: &'s Stop,
    /// The bounds of the position before the move that was reviewed last.
    later: Option<Bounds>,
    /// The moves of a position, the best-looking first.
    estimates: Estimates<Vec<(Move, Estimate)>>,
    budget: Option<GameBudget>,
}

/// What is left of a game's review.
struct GameBudget {
    nodes: u64,
    moves: u64,
}

impl GameBudget {
    /// The nodes for the next move. Many need far less than an even share, so each may take more.
    fn share(&self) -> u64 {
        (3 * self.nodes / (self.moves + 2)).clamp(LEAST_PROOF_NODES, PROOF_NODES)
    }
}

/// What is known of one move.
#[derive(Clone, Copy)]
struct Rated {
    made: Move,
    bounds: Bounds,
    estimate: Estimate,
}

impl Analyst for PopOutAnalyst<'_> {
    fn evaluate_moves(&mut self, situation: &Situation, known: &mut Evaluations) -> Option<()> {
        let moves = natural_moves(&situation.position());
        let rounds = [
            (Aim::Every, QUICK_NODES, Some(GLANCE_NODES)),
            (Aim::Best, PROOF_NODES, None),
            (Aim::Every, PROOF_NODES, Some(ESTIMATE_NODES)),
        ];
        for (aim, proof_nodes, estimate_nodes) in rounds {
            for (made, bounds) in self.score(situation, &moves, aim, proof_nodes) {
                known.add_if_exact(made, bounds);
            }
            if known.is_all_proven() {
                break;
            }
            if let Some(nodes) = estimate_nodes {
                for (made, estimate) in pop_out_estimates(situation, nodes, self.stop)? {
                    known.add(made, Evaluation::Estimated(estimate));
                }
            }
        }
        Some(())
    }

    fn best_line(&mut self, start: &Situation) -> Vec<Move> {
        let mut situation = start.clone();
        let mut line = Vec::new();
        while let Some((best, score)) = self.best_move(&situation) {
            line.push(best);
            match situation.after(best) {
                Ok(next) if score != Score::DRAW => situation = next,
                _ => break,
            }
        }
        line
    }

    fn guide(
        &mut self,
        situation: &Situation,
        hint: Hint,
        _: &[(Move, Evaluation)],
    ) -> Option<Guide> {
        Some(guide_to_pop(self.variation(situation, hint.advised, hint.evaluation)?, hint))
    }

    fn prepare_review(&mut self, game: &Game) -> Option<Preparation> {
        let moves = game.moves().len() as u64;
        self.budget =
            Some(GameBudget { nodes: GAME_PROOF_NODES.max(moves * NODES_PER_MOVE), moves });
        let mut game = game.clone();
        self.estimates
            .expect(std::iter::from_fn(|| game.undo().map(|_| Situation::from(&game))), self.stop)
    }

    fn review_move(&mut self, situation: &Situation, made: Move) -> Option<MoveReview> {
        let nodes_before = self.engine.nodes();
        let moves = self.rate_moves(situation, made)?;
        self.later = Some(bounds_of_best(&moves));
        let review = self.judge(situation, made, &moves);
        if let Some(budget) = &mut self.budget {
            budget.nodes = budget.nodes.saturating_sub(self.engine.nodes() - nodes_before);
            budget.moves -= 1;
        }
        review
    }

    fn prove_move(
        &mut self,
        situation: &Situation,
        made: Move,
        _: KnownScores,
        on_review: &dyn Fn(MoveReview),
    ) -> Option<()> {
        let estimates = self.estimates.of(situation, self.stop)?;
        let moves: Vec<Move> = estimates.iter().map(|&(other, _)| other).collect();
        let mut nodes = PROOF_NODES;
        loop {
            nodes = nodes.saturating_mul(3);
            let start = self.engine.nodes();
            let scores = self.score(situation, &moves, Aim::Every, nodes);
            let could_go_deeper = self.engine.nodes() - start >= nodes / 2;
            let rate = |((made, bounds), &(_, estimate))| Rated { made, bounds, estimate };
            let rated: Vec<Rated> = scores.into_iter().zip(&estimates).map(rate).collect();
            let review = self.judge(situation, made, &rated)?;
            let is_graded = review.grade != Grade::Unknown;
            on_review(review);
            if is_graded || !could_go_deeper {
                return Some(());
            }
        }
    }
}

impl<'s> PopOutAnalyst<'s> {
    pub fn new(solver: &'s mut Solver, stop: &'s Stop) -> Self {
        let estimates =
            Estimates::new(|situation, stop| pop_out_estimates(situation, GLANCE_NODES, stop));
        Self { engine: solver.fresh_pop_out(), stop, later: None, estimates, budget: None }
    }

    /// The bounds of each of `moves`, as far as `nodes` go.
    fn score(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        aim: Aim,
        nodes: u64,
    ) -> Vec<(Move, Bounds)> {
        let limits = Limits::until(self.stop).with_nodes(nodes);
        moves.iter().copied().zip(self.engine.score_moves(situation, moves, aim, &limits)).collect()
    }

    fn best_move(&mut self, situation: &Situation) -> Option<(Move, Score)> {
        let moves = natural_moves(&situation.position());
        let scores = self.score(situation, &moves, Aim::Best, PROOF_NODES);
        let best = scores.iter().map(|(_, bounds)| bounds.upper()).max()?;
        let (first, _) = scores.iter().find(|(_, bounds)| bounds.exact() == Some(best))?;
        Some((*first, best))
    }

    /// A move, and perfect play after it if its score is proven.
    fn variation(
        &mut self,
        situation: &Situation,
        made: Move,
        evaluation: Evaluation,
    ) -> Option<Variation> {
        let after = situation.after(made).ok()?;
        let mut moves = vec![made];
        if evaluation.score().is_some() {
            moves.extend(self.best_line(&after));
        }
        let (before, after) = (situation.position(), after.position());
        Some(Variation { before, made, after, evaluation, moves })
    }

    /// Every move, the best-looking first, with as much proven as it takes to know the best one and
    /// the one that was `made`.
    fn rate_moves(&mut self, situation: &Situation, made: Move) -> Option<Vec<Rated>> {
        let nodes = self.budget.as_ref().map_or(PROOF_NODES, GameBudget::share);
        let played = match self.later {
            Some(next) => next.a_move_earlier(),
            None => self.score(situation, &[made], Aim::Every, nodes)[0].1,
        };
        let estimates = self.estimates.of(situation, self.stop)?;
        let moves: Vec<Move> = estimates.iter().map(|&(other, _)| other).collect();
        let scores = self.score(situation, &moves, Aim::Best, nodes);
        let rated =
            scores.into_iter().zip(estimates).map(|((other, mut bounds), (_, estimate))| {
                if other == made {
                    let upper = bounds.upper().min(played.upper());
                    bounds = Bounds::between(bounds.lower().max(played.lower()), upper);
                }
                Rated { made: other, bounds, estimate }
            });
        Some(rated.collect())
    }

    fn judge(&mut self, situation: &Situation, made: Move, moves: &[Rated]) -> Option<MoveReview> {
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
        let mut review = MoveReview::new(situation, made, played, best);
        review.is_proven_worse = shortfall > 0;
        if review.grade == Grade::Unknown && is_plain_to_see && shortfall >= INACCURATE_BY {
            review.grade = Grade::Blunder;
        }
        let looks_worse = review.grade == Grade::Unknown
            && played.score().is_none()
            && top.estimate.lead() - own.estimate.lead() >= CLEARLY_BETTER;

        let variation = self.variation(situation, made, played)?;
        if review.is_proven_worse || looks_worse {
            let better = self.variation(situation, top.made, top_evaluation)?;
            let explanation = explain_fault(&variation, &better);
            review.better_line = better.moves;
            review.refutation = explanation.played.moves[1..].to_vec();
            review.explanation = Some(explanation);
        } else {
            review.explanation = praise(&variation);
        }
        (!self.stop.is_raised()).then_some(review)
    }
}

fn bounds_of_best(moves: &[Rated]) -> Bounds {
    Bounds::of_best(moves.iter().map(|it| it.bounds))
}
