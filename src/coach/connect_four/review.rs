//! The review of a whole game.

use std::thread;

use super::estimates::Estimates;
use super::evaluation::Evaluation;
use super::explain::{Effort, ScoredMove, explain_fault, explain_win, praise};
use super::explanation::Explanation;
use super::grading::{CLEARLY_BETTER, grade};
use super::line::{LINE_NODES, line_for_review, perfect_play};
use super::move_review::MoveReview;
use super::pop_out;
use super::tactics::is_plain_fault;
use crate::coach::Grade;
use crate::rules::connect_four::{
    Cell, Column, Game, Move, Player, Position, Rules, Situation, Variant,
};
use crate::solvers::SearchError;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Opinion, Prover, Reach, Score, Solver, chance};

/// What solving the positions of a game may cost in all, where a budget is needed. Earlier
/// positions are harder, so it runs out somewhere on the way back.
const GAME_PROOF_NODES: u64 = 2_000_000;
/// The same for a board of nine columns or more, where each position has more moves to refute.
const WIDE_GAME_PROOF_NODES: u64 = 4_000_000;
const WIDE_COLUMNS: usize = 9;
/// What each position still gets after that.
const LEAST_PROOF_NODES: u64 = 20_000;
/// For a proof that is only worth having if it is quick.
const SMALL_PROOF_NODES: u64 = 200_000;

/// Reviews every move of a game, finished or not.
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
/// let moves = review(&mut Solver::default(), &game, &Stop::new(), |_| {})?;
/// assert_eq!(moves[5].grade, Grade::Blunder);
/// assert_eq!(moves[5].effect(), "It turned a draw into a loss.");
/// assert_eq!(moves[5].advice().as_deref(), Some("Column 1 holds the draw."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    solver: &mut Solver,
    game: &Game,
    stop: &Stop,
    mut on_move: impl FnMut(&MoveReview),
) -> Result<Vec<MoveReview>, SearchError> {
    if game.rules().has_pops() {
        return SearchError::check(pop_out::review(solver, game, stop, &mut on_move), stop);
    }
    let estimates = Estimates::for_game(game);
    let reviews = thread::scope(|scope| {
        if estimates.has_work_ahead() {
            // If no thread can be had, the reviewer estimates each position when it gets there.
            let _ = thread::Builder::new().spawn_scoped(scope, || estimates.work_ahead(stop));
        }
        Reviewer::new(solver, game.rules(), &estimates, Effort::Passing, stop)
            .review_game(game, &mut on_move)
    });
    SearchError::check(reviews, stop)
}

/// Reviews one move that could be played in a position or a game.
///
/// It looks harder than a whole game's review does: it studies distant wins whatever the move cost,
/// and says how a good move wins even where the move only keeps the win.
pub fn review_move(
    solver: &mut Solver,
    situation: impl Into<Situation>,
    made: impl Into<Move>,
    stop: &Stop,
) -> Result<MoveReview, SearchError> {
    let situation = situation.into();
    let (position, made) = (&situation.position(), made.into());
    let next = position.play(made)?;
    if position.rules().has_pops() {
        return SearchError::check(pop_out::review_move(solver, &situation, made, stop), stop);
    }
    let estimates = Estimates::default();
    let mut reviewer = Reviewer::new(solver, position.rules(), &estimates, Effort::Thorough, stop);
    let review = reviewer.study(next, None).and_then(|after| {
        let before = reviewer.study(*position, after.score)?;
        reviewer.review_move(&before, position.landing(made.column()?).ok()?, &after)
    });
    SearchError::check(review, stop)
}

/// What is proven of the positions on either side of a move, each for its player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct KnownScores {
    pub before: Option<Score>,
    pub after: Option<Score>,
}

/// Proves what it takes to grade a move, with no budget, and reviews the move again whenever more
/// is known. On a large board that goes on until `stop` is raised.
pub(crate) fn prove_move(
    solver: &mut Solver,
    situation: &Situation,
    made: Move,
    known: KnownScores,
    stop: &Stop,
    on_review: &dyn Fn(MoveReview),
) -> Option<()> {
    let position = situation.position();
    if position.rules().has_pops() {
        pop_out::prove_move(solver, situation, made, stop, on_review);
        return Some(());
    }
    let cell = position.landing(made.column()?).ok()?;
    let next = position.play(made).ok()?;
    let estimates = Estimates::default();
    let mut reviewer = Reviewer::new(solver, position.rules(), &estimates, Effort::Thorough, stop);
    let next_score = known.after.or_else(|| reviewer.prover(u64::MAX).score(&next))?;
    let after = Study::solved(next, next_score);
    let score = match known.before {
        Some(score) => score,
        None => {
            let estimated = reviewer.estimate(position)?;
            on_review(reviewer.review_move(&estimated, cell, &after)?);
            reviewer.prover(u64::MAX).score_from(&position, -next_score)?
        }
    };
    reviewer.line_nodes = u64::MAX;
    on_review(reviewer.review_move(&Study::solved(position, score), cell, &after)?);
    Some(())
}

/// How well a player played, from 0 to 100: the mean [`MoveReview::credit`] of their graded moves.
/// `None` unless most of them are graded, since a few at the end say little about a game.
pub fn accuracy<'r>(
    reviews: impl IntoIterator<Item = &'r MoveReview>,
    player: Player,
) -> Option<u8> {
    let own_moves: Vec<_> = reviews.into_iter().filter(|review| review.player == player).collect();
    let credits: Vec<f64> = own_moves.iter().filter_map(|review| review.credit()).collect();
    if 2 * credits.len() <= own_moves.len() {
        return None;
    }
    let mean = credits.iter().sum::<f64>() / credits.len() as f64;
    // Rounding down keeps 100 for perfect play.
    Some(mean as u8)
}

/// What is known of one position of the game.
struct Study {
    position: Position,
    /// For the player to move, if it is proven.
    score: Option<Score>,
    /// Of each move, the best first. Empty if solving the position made them needless.
    opinions: Vec<Opinion>,
}

impl Study {
    fn solved(position: Position, score: Score) -> Self {
        Self { position, score: Some(score), opinions: Vec::new() }
    }
}

/// Works through a game from its end. Its methods return `None` once `stop` is raised.
struct Reviewer<'s> {
    solver: &'s mut Solver,
    reach: Reach,
    estimates: &'s Estimates,
    stop: &'s Stop,
    /// What is left of the budget for solving positions.
    proof_nodes: u64,
    /// The budget for the lines of perfect play that go with one move.
    line_nodes: u64,
    /// For the moves that cannot be key moments.
    effort: Effort,
}

impl<'s> Reviewer<'s> {
    fn new(
        solver: &'s mut Solver,
        rules: Rules,
        estimates: &'s Estimates,
        effort: Effort,
        stop: &'s Stop,
    ) -> Self {
        let reach = Reach::of(rules);
        let is_wide = rules.size().width() >= WIDE_COLUMNS;
        let proof_nodes = if is_wide { WIDE_GAME_PROOF_NODES } else { GAME_PROOF_NODES };
        Self { solver, reach, estimates, stop, proof_nodes, line_nodes: LINE_NODES, effort }
    }

    fn prover(&mut self, nodes: u64) -> Prover<'_> {
        Prover::new(self.solver, self.reach, nodes, self.stop)
    }

    fn review_game(
        &mut self,
        game: &Game,
        on_move: &mut dyn FnMut(&MoveReview),
    ) -> Option<Vec<MoveReview>> {
        let mut game = game.clone();
        let mut reviews = Vec::with_capacity(game.moves().len());
        let mut after = self.study(game.position(), None)?;
        while let Some(cell) = game.last_cell() {
            game.undo();
            let before = self.study(game.position(), after.score)?;
            let review = self.review_move(&before, cell, &after)?;
            on_move(&review);
            reviews.push(review);
            after = before;
        }
        reviews.reverse();
        Some(reviews)
    }

    /// Solves a position if it can, and otherwise estimates its moves. `next_score` is that of the
    /// position which followed it in the game.
    fn study(&mut self, position: Position, next_score: Option<Score>) -> Option<Study> {
        let is_worth_solving = match next_score {
            Some(_) => self.reach.is_worth_solving_from_the_end(&position),
            None => self.reach.is_worth_solving(&position),
        };
        if position.is_over() || is_worth_solving {
            let nodes_before = self.solver.nodes();
            let mut prover = self.prover(self.proof_nodes.max(LEAST_PROOF_NODES));
            let score = match next_score {
                Some(next_score) => prover.score_from(&position, -next_score),
                None => prover.score(&position),
            };
            let spent = self.reach.cost_of(self.solver.nodes() - nodes_before);
            self.proof_nodes = self.proof_nodes.saturating_sub(spent);
            if let Some(score) = score {
                return Some(Study::solved(position, score));
            }
        }
        self.estimate(position)
    }

    /// Estimates the moves of a position, and proves its score if they see the end of the game.
    fn estimate(&mut self, position: Position) -> Option<Study> {
        let opinions = self.estimates.of(&position, self.stop)?;
        let mut score = None;
        if opinions.first()?.is_decisive {
            score = self.prover(SMALL_PROOF_NODES).score_of_short_game(&position);
        }
        Some(Study { position, score, opinions })
    }

    /// Reviews the move into `cell`, which led from `before` to `after`.
    fn review_move(&mut self, before: &Study, cell: Cell, after: &Study) -> Option<MoveReview> {
        let played = self.evaluate_move(before, cell.column, after)?;
        let best = match before.score {
            Some(score) => Evaluation::proven(score, &before.position),
            None => Evaluation::Estimated(before.opinions.first()?.estimate),
        };
        let has_chances = before.position.rules().variant() == Variant::Standard;
        let mut review = MoveReview {
            number: after.position.moves_played(),
            player: before.position.to_move(),
            made: Move::Drop(cell.column),
            grade: grade(played, best),
            played,
            best,
            better_line: Vec::new(),
            refutation: Vec::new(),
            chance_before: has_chances.then(|| chance(&before.position)),
            chance: has_chances.then(|| chance(&after.position).opponent()),
            explanation: None,
            is_proven_worse: false,
        };
        if review.grade != Grade::Best {
            self.find_what_was_better(&mut review, before, after);
        }
        review.explanation = self.explain(&review, &before.position);
        if self.stop.is_raised() { None } else { Some(review) }
    }

    /// What playing `column` was worth.
    fn evaluate_move(
        &mut self,
        before: &Study,
        column: Column,
        after: &Study,
    ) -> Option<Evaluation> {
        if let Some(opponents_score) = after.score {
            return Some(Evaluation::proven(-opponents_score, &before.position));
        }
        // Showing that the move was a best one can be much cheaper than solving what it led to.
        if let Some(best) = before.score
            && self.prover(SMALL_PROOF_NODES).move_reaches(&after.position, best) == Some(true)
        {
            return Some(Evaluation::proven(best, &before.position));
        }
        let estimate_among = |opinions: &[Opinion]| {
            let opinion = opinions.iter().find(|opinion| opinion.column == column)?;
            Some(Evaluation::Estimated(opinion.estimate))
        };
        if before.opinions.is_empty() {
            estimate_among(&self.estimates.of(&before.position, self.stop)?)
        } else {
            estimate_among(&before.opinions)
        }
    }

    /// Whether the better move scores more than the one played, though its own score is not known.
    fn is_proven_better(&mut self, review: &MoveReview, position: &Position) -> Option<bool> {
        let more = Score::new(review.played.score()?.value() + 1);
        let after_better = position.play(review.better()?).ok()?;
        self.prover(SMALL_PROOF_NODES).move_reaches(&after_better, more)
    }

    /// Why the move was bad if that matters, and otherwise what it may be praised for.
    fn explain(&mut self, review: &MoveReview, position: &Position) -> Option<Explanation> {
        let prover = &mut Prover::new(self.solver, self.reach, LINE_NODES, self.stop);
        let played = ScoredMove::new(position, review.made.column()?, review.played)?;
        if review.needs_attention() || review.is_costly() {
            let better = ScoredMove::new(position, review.better()?.column()?, review.best)?;
            let effort = if review.is_costly() { Effort::Thorough } else { self.effort };
            return Some(explain_fault(prover, &played, &better, effort));
        }
        if self.effort == Effort::Thorough
            && let Some(win) = explain_win(prover, &played)
        {
            return Some(win);
        }
        praise(prover, &played)
    }

    /// Fills in what was better than the move, and how it is punished, as far as known.
    fn find_what_was_better(&mut self, review: &mut MoveReview, before: &Study, after: &Study) {
        let Some(best) = before.score else {
            review.better_line.extend(clearly_better(review, before));
            review.is_proven_worse = self.is_proven_better(review, &before.position) == Some(true);
            return;
        };

        let prover = &mut self.prover(self.line_nodes);
        let is_proven_worse = match after.score {
            Some(opponents_score) => -opponents_score < best,
            None => prover.move_reaches(&after.position, best) == Some(false),
        };
        if !is_proven_worse {
            return;
        }
        review.is_proven_worse = true;
        if review.grade == Grade::Good {
            review.better_line =
                perfect_play(prover, &before.position, best).take(1).map(Move::Drop).collect();
            return;
        }
        review.better_line = line_for_review(prover, &before.position, best);
        if matches!(review.grade, Grade::Mistake | Grade::Blunder)
            && let Some(opponents_score) = after.score
        {
            review.refutation = line_for_review(prover, &after.position, opponents_score);
        }
    }
}

/// The heuristic search's favorite, if it is well ahead of the move that was played, or that move
/// has a fault with a name.
fn clearly_better(review: &MoveReview, before: &Study) -> Option<Move> {
    let favorite = before.opinions.first()?;
    if Move::Drop(favorite.column) == review.made {
        return None;
    }
    let is_ahead = match review.played {
        Evaluation::Estimated(played) => favorite.estimate.lead() - played.lead() >= CLEARLY_BETTER,
        Evaluation::Proven { .. } => review.played.rank() < review.best.rank(),
    };
    (is_ahead || is_plain_fault(&before.position, review.made)).then_some(favorite.column.into())
}
