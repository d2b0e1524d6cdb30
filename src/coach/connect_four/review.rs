//! The review of a whole game.

use super::cause::Cause;
use super::evaluation::{Evaluation, Forecast};
use super::grading::grade;
use super::line::{LINE_NODES, perfect_play, telling_line};
use super::move_review::MoveReview;
use crate::coach::Grade;
use crate::rules::connect_four::{Cell, Column, Game, Player, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Opinion, Prover, Score, Solver, is_within_reach, opinions};

/// The budgets for each position on a board other than 7x6. Earlier positions are harder, so once
/// one has defied the large budget, those before it get the small one.
const LARGE_PROOF_NODES: u64 = 8_000_000;
const SMALL_PROOF_NODES: u64 = 400_000;
const SEARCH_NODES: u64 = 150_000;

/// An estimate has to be this much higher before its move is called better.
const CLEARLY_BETTER: i32 = 30;

/// Reviews every move of a game, finished or not. Returns `None` if `stop` was raised.
///
/// `on_move` gets each review as it is ready, from the last move back to the first: what is proven
/// about the end of a game shortens the search for its beginning. The result is in playing order.
///
/// ```
/// use pegfall::coach::{Grade, connect_four::review};
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let game = Game::parse(Size::new(4, 4)?, "1212131")?;
/// let moves = review(&mut Solver::default(), &game, &Stop::new(), |_| {}).expect("not stopped");
/// assert_eq!(moves[5].grade, Grade::Blunder);
/// assert_eq!(
///     moves[5].words(),
///     "It turned a draw into a loss. It did not block column 1. Column 1 holds the draw."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    solver: &mut Solver,
    game: &Game,
    stop: &Stop,
    mut on_move: impl FnMut(&MoveReview),
) -> Option<Vec<MoveReview>> {
    let mut reviewer = Reviewer { solver, stop, proof_nodes: LARGE_PROOF_NODES };
    let mut game = game.clone();
    let mut reviews = Vec::with_capacity(game.moves().len());
    let mut after = reviewer.study(game.position())?;
    while let Some(cell) = game.last_cell() {
        game.undo();
        let mut before = reviewer.study(game.position())?;
        let review = reviewer.review_move(&mut before, cell, &after)?;
        on_move(&review);
        reviews.push(review);
        after = before;
    }
    reviews.reverse();
    Some(reviews)
}

/// How well a player played, from 0 to 100: the mean [`MoveReview::credit`] of their graded moves.
/// `None` unless most of them are graded, since a few at the end say little about a game.
pub fn accuracy<'r>(
    reviews: impl IntoIterator<Item = &'r MoveReview>,
    player: Player,
) -> Option<u8> {
    let own_moves: Vec<_> = reviews.into_iter().filter(|review| review.player == player).collect();
    let credits: Vec<f64> = own_moves.iter().filter_map(|review| review.credit()).collect();
    let mean = credits.iter().sum::<f64>() / credits.len() as f64;
    // Rounding down keeps 100 for perfect play.
    (2 * credits.len() > own_moves.len()).then_some(mean as u8)
}

/// What is known of one position of the game.
struct Study {
    position: Position,
    score: Option<Score>,
    /// The best first. Empty until they are needed.
    opinions: Vec<Opinion>,
}

struct Reviewer<'s> {
    solver: &'s mut Solver,
    stop: &'s Stop,
    proof_nodes: u64,
}

impl Reviewer<'_> {
    fn prover(&mut self, position: &Position, nodes: u64) -> Prover<'_> {
        Prover::for_size(self.solver, position.size(), nodes, self.stop)
    }

    fn study(&mut self, position: Position) -> Option<Study> {
        let mut study = Study { position, score: None, opinions: Vec::new() };
        if is_within_reach(&position) || position.is_over() {
            study.score = self.prover(&position, self.proof_nodes).score(&position);
            if study.score.is_none() {
                self.proof_nodes = SMALL_PROOF_NODES;
            }
        }
        if study.score.is_none() && self.opinions(&mut study)?.first()?.is_decisive {
            study.score = self.prover(&position, SMALL_PROOF_NODES).score_of_short_game(&position);
        }
        Some(study)
    }

    fn opinions<'o>(&self, study: &'o mut Study) -> Option<&'o [Opinion]> {
        if study.opinions.is_empty() {
            study.opinions = opinions(&study.position, SEARCH_NODES, self.stop)?;
        }
        Some(&study.opinions)
    }

    fn review_move(&mut self, before: &mut Study, cell: Cell, after: &Study) -> Option<MoveReview> {
        let position = before.position;
        let mut review = self.graded(before, cell, after)?;
        if review.grade != Grade::Best {
            review.cause = Cause::at_a_glance(&position, cell, &after.position);
            match before.score {
                Some(best) => self.add_lines(&mut review, &position, best, cell, after),
                None => review.better_line.extend(clearly_better(&review, &before.opinions)),
            }
        }
        (!self.stop.is_raised()).then_some(review)
    }

    /// A review with its evaluations and grade, but no lines or cause yet.
    fn graded(&mut self, before: &mut Study, cell: Cell, after: &Study) -> Option<MoveReview> {
        let (position, best_score) = (before.position, before.score);
        let played_score = after.score.map(|score| -score).or_else(|| {
            let mut prover = self.prover(&position, SMALL_PROOF_NODES);
            best_score.filter(|&best| prover.move_reaches(&after.position, best) == Some(true))
        });
        let mut evaluate = |score: Option<Score>, wanted: &dyn Fn(&&Opinion) -> bool| match score {
            Some(score) => Some(Evaluation::proven(score, &position)),
            None => {
                Some(Evaluation::Estimated(self.opinions(before)?.iter().find(wanted)?.estimate))
            }
        };
        let with_forecast = |score| (score, Forecast::of(score, &position));
        let scores = played_score.map(with_forecast).zip(best_score.map(with_forecast));
        Some(MoveReview {
            number: after.position.moves_played(),
            player: position.to_move(),
            column: cell.column,
            grade: scores.map_or(Grade::Unknown, |(played, best)| grade(played, best)),
            played: evaluate(played_score, &|opinion| opinion.column == cell.column)?,
            best: evaluate(best_score, &|_| true)?,
            better_line: Vec::new(),
            refutation: Vec::new(),
            cause: None,
        })
    }

    fn add_lines(
        &mut self,
        review: &mut MoveReview,
        before: &Position,
        best: Score,
        cell: Cell,
        after: &Study,
    ) {
        let prover = &mut self.prover(before, LINE_NODES);
        if prover.move_reaches(&after.position, best) != Some(false) {
            return;
        }
        if review.grade == Grade::Good {
            return review.better_line.extend(perfect_play(prover, before, best).next());
        }
        review.better_line = telling_line(prover, before, best);
        if let (Grade::Mistake | Grade::Blunder, Some(score)) = (review.grade, after.score) {
            review.refutation = telling_line(prover, &after.position, score);
        }
        let refutation = (&after.position, &review.refutation[..]);
        review.cause = (review.cause)
            .or_else(|| Cause::in_the_lines((before, &review.better_line), cell, refutation))
            .or_else(|| Cause::punished_by(*review.refutation.first()?, review.played.forecast()?));
    }
}

/// The heuristic search's favorite, if it is well ahead of the move that was played.
fn clearly_better(review: &MoveReview, opinions: &[Opinion]) -> Option<Column> {
    let favorite = opinions.first().filter(|favorite| favorite.column != review.column)?;
    let is_ahead = match review.played {
        Evaluation::Estimated(played) => favorite.estimate.lead() - played.lead() >= CLEARLY_BETTER,
        Evaluation::Proven { .. } => review.played.rank() < review.best.rank(),
    };
    (is_ahead || review.cause.is_some()).then_some(favorite.column)
}
