//! The analyst of the variants in which discs are only dropped.

use super::analyst::{Analyst, Preparation};
use super::estimates::Estimates;
use super::evaluation::{Evaluation, Evaluations};
use super::explain::{Effort, ScoredMove, explain_fault, explain_win, praise};
use super::explanation::Explanation;
use super::hint::{Guide, Hint, guide_to_drop};
use super::line::{line_for_review, perfect_play};
use super::move_review::{CLEARLY_BETTER, KnownScores, MoveReview};
use super::tactics::is_plain_fault;
use crate::coach::Grade;
use crate::rules::connect_four::{Column, Game, Move, Position, Rules, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Goal, Opinion, Prover, Reach, Score, Solver, opinions};

// Where budgets are needed, evaluating every move takes about a second with these four.
/// For first estimates, to show at once.
const GLANCE_NODES: u64 = 30_000;
/// For solving all columns.
const PROOF_NODES: u64 = 1_000_000;
/// For better estimates of the columns that this leaves.
const ESTIMATE_NODES: u64 = 3_000_000;
/// For proving the wins and losses that the estimates saw.
const SHORT_PROOF_NODES: u64 = 500_000;

/// What solving the positions of a game may cost in all, where a budget is needed. Earlier
/// positions are harder, so it runs out somewhere on the way back.
const GAME_PROOF_NODES: u64 = 1_200_000;
/// That budget on a board of nine columns or more, where each position has more moves to refute.
const WIDE_GAME_PROOF_NODES: u64 = 2_000_000;
const WIDE_COLUMNS: usize = 9;
/// What each position still gets after that.
const LEAST_PROOF_NODES: u64 = 10_000;
/// For one line of perfect play, or one explanation.
const LINE_NODES: u64 = 1_000_000;
/// For a proof that is only worth having if it is quick.
const SMALL_PROOF_NODES: u64 = 100_000;
/// What estimating one position of a game may cost.
const REVIEW_ESTIMATE_NODES: u64 = 150_000;

pub(super) struct DropAnalyst<'s> {
    solver: &'s mut Solver,
    reach: Reach,
    stop: &'s Stop,
    /// An opinion of each move of a position, the best first.
    estimates: Estimates<Vec<Opinion>>,
    /// The position before the move that was reviewed last.
    later: Option<Appraisal>,
    /// What is left of the budget for solving positions.
    proof_nodes: u64,
    /// The budget for the lines of perfect play that go with one move.
    line_nodes: u64,
    /// How hard it looks for the idea of a move that is neither costly nor in the story.
    effort: Effort,
    /// For each player, whether a later move of the game gave up a win, and whether one lost.
    gave_up_a_win: [bool; 2],
    lost: [bool; 2],
}

/// What is known of one position of the game.
struct Appraisal {
    position: Position,
    /// For the player to move, if it is proven.
    score: Option<Score>,
    /// Of each move, the best first. Empty if solving the position made them needless.
    opinions: Vec<Opinion>,
}

impl Appraisal {
    fn solved(position: Position, score: Score) -> Self {
        Self { position, score: Some(score), opinions: Vec::new() }
    }
}

impl Analyst for DropAnalyst<'_> {
    fn evaluate_moves(&mut self, situation: &Situation, known: &mut Evaluations) -> Option<()> {
        let position = &situation.position();
        if !(self.reach.proves_everything() && self.reach.is_quick_after(position, 1)) {
            self.add_opinions(position, GLANCE_NODES, known)?;
        }
        if self.reach.is_worth_solving(position) && !known.is_all_proven() {
            self.prover(PROOF_NODES).spend(|solver, limits| {
                let on_move = |made, bounds| known.add_if_exact(made, bounds);
                solver.solve_moves(position, Goal::Score, limits, on_move)
            });
        }
        if !known.is_all_proven() {
            self.add_opinions(position, ESTIMATE_NODES, known)?;
        }
        Some(())
    }

    fn best_line(&mut self, situation: &Situation) -> Vec<Move> {
        let position = &situation.position();
        let is_worth_solving = self.reach.is_worth_solving(position);
        let prover = &mut self.prover(LINE_NODES);
        let score = if is_worth_solving {
            prover.score(position)
        } else {
            prover.score_of_short_game(position)
        };
        let Some(score) = score else { return Vec::new() };
        perfect_play(prover, position, score).map(Move::Drop).collect()
    }

    fn guide(
        &mut self,
        situation: &Situation,
        hint: Hint,
        others: &[(Move, Evaluation)],
    ) -> Option<Guide> {
        guide_to_drop(&mut self.prover(LINE_NODES), &situation.position(), hint, others)
    }

    fn prepare_review(&mut self, game: &Game) -> Option<Preparation> {
        self.effort = Effort::Passing;
        let positions = (0..game.moves().len()).map(|moves| game.truncated(moves).position());
        let opening = positions.filter(|position| !self.reach.is_worth_solving(position));
        self.estimates.expect(opening.map(|position| Situation::from(&position)), self.stop)
    }

    fn review_move(&mut self, situation: &Situation, made: Move) -> Option<MoveReview> {
        let position = situation.position();
        let after = match self.later.take() {
            Some(later) => later,
            None => self.appraise(position.play(made).ok()?, None)?,
        };
        let before = self.appraise(position, after.score)?;
        let review = self.judge(&before, made, &after);
        self.later = Some(before);
        review
    }

    fn prove_move(
        &mut self,
        situation: &Situation,
        made: Move,
        known: KnownScores,
        on_review: &dyn Fn(MoveReview),
    ) -> Option<()> {
        let position = situation.position();
        let next = position.play(made).ok()?;
        let next_score = known.after.or_else(|| self.prover(u64::MAX).score(&next))?;
        let after = Appraisal::solved(next, next_score);
        let score = match known.before {
            Some(score) => score,
            None => {
                let estimated = self.estimate(position)?;
                on_review(self.judge(&estimated, made, &after)?);
                self.prover(u64::MAX).score_from(&position, -next_score)?
            }
        };
        self.line_nodes = u64::MAX;
        on_review(self.judge(&Appraisal::solved(position, score), made, &after)?);
        Some(())
    }
}

impl<'s> DropAnalyst<'s> {
    pub fn new(solver: &'s mut Solver, rules: Rules, stop: &'s Stop) -> Self {
        let is_wide = rules.size().width() >= WIDE_COLUMNS;
        Self {
            solver,
            reach: Reach::of(rules),
            stop,
            estimates: Estimates::new(|it, stop| {
                opinions(&it.position(), REVIEW_ESTIMATE_NODES, stop)
            }),
            later: None,
            proof_nodes: if is_wide { WIDE_GAME_PROOF_NODES } else { GAME_PROOF_NODES },
            line_nodes: LINE_NODES,
            effort: Effort::Thorough,
            gave_up_a_win: [false; 2],
            lost: [false; 2],
        }
    }

    fn prover(&mut self, nodes: u64) -> Prover<'_> {
        Prover::new(self.solver, self.reach, nodes, self.stop)
    }

    /// Adds the heuristic search's opinion of each move, as a proof where that saw the end of the
    /// game and the solver confirms it.
    fn add_opinions(
        &mut self,
        position: &Position,
        nodes: u64,
        known: &mut Evaluations,
    ) -> Option<()> {
        let opinions = opinions(position, nodes, self.stop)?;
        let prover = &mut self.prover(SHORT_PROOF_NODES);
        for opinion in opinions {
            let made = Move::Drop(opinion.column);
            let mut evaluation = Evaluation::Estimated(opinion.estimate);
            if opinion.is_decisive
                && !known.is_proven(made)
                && let Some(opponents_score) =
                    prover.score_of_short_game(&position.play(made).ok()?)
            {
                evaluation = Evaluation::proven(-opponents_score, position);
            }
            known.add(made, evaluation);
        }
        Some(())
    }

    /// Solves a position if it can, and otherwise estimates its moves. `next_score` is that of the
    /// position which followed it in the game.
    fn appraise(&mut self, position: Position, next_score: Option<Score>) -> Option<Appraisal> {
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
                return Some(Appraisal::solved(position, score));
            }
        }
        self.estimate(position)
    }

    /// Estimates the moves of a position, and proves its score if they see the end of the game.
    fn estimate(&mut self, position: Position) -> Option<Appraisal> {
        let opinions = self.estimates.of(&Situation::from(&position), self.stop)?;
        let mut score = None;
        if opinions.first()?.is_decisive {
            score = self.prover(SMALL_PROOF_NODES).score_of_short_game(&position);
        }
        Some(Appraisal { position, score, opinions })
    }

    /// Reviews the move that was `made`, which led from `before` to `after`.
    fn judge(&mut self, before: &Appraisal, made: Move, after: &Appraisal) -> Option<MoveReview> {
        let played = self.evaluate_move(before, made.column()?, after)?;
        let best = match before.score {
            Some(score) => Evaluation::proven(score, &before.position),
            None => Evaluation::Estimated(before.opinions.first()?.estimate),
        };
        let mut review = MoveReview::new(&Situation::from(&before.position), made, played, best);
        if review.grade != Grade::Best {
            self.find_what_was_better(&mut review, before, after);
        }
        review.explanation = self.explain(&review, &before.position);
        if self.stop.is_raised() { None } else { Some(review) }
    }

    /// What playing `column` was worth.
    fn evaluate_move(
        &mut self,
        before: &Appraisal,
        column: Column,
        after: &Appraisal,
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
            estimate_among(&self.estimates.of(&Situation::from(&before.position), self.stop)?)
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

    /// Whether the move is its player's last to give up a win, or to lose. Moves come from the end back.
    fn may_be_in_the_story(&mut self, review: &MoveReview) -> bool {
        let player = review.player;
        let gives_up_a_win = review.gives_up_a_win();
        let loses = review.changes_the_result() && review.winner() == Some(player.opponent());
        let is_last_to_give_up = gives_up_a_win && !self.gave_up_a_win[player.index()];
        let is_last_to_lose = loses && !self.lost[player.index()];
        self.gave_up_a_win[player.index()] |= gives_up_a_win;
        self.lost[player.index()] |= loses;
        is_last_to_give_up || is_last_to_lose
    }

    /// Why the move was bad if that matters, and otherwise what it may be praised for.
    fn explain(&mut self, review: &MoveReview, position: &Position) -> Option<Explanation> {
        let (usual_effort, may_be_told) = (self.effort, self.may_be_in_the_story(review));
        let prover = &mut self.prover(LINE_NODES);
        let played = ScoredMove::new(position, review.made.column()?, review.played)?;
        if review.needs_attention() || review.is_costly() {
            let better = ScoredMove::new(position, review.better()?.column()?, review.best)?;
            let matters = review.is_costly() || may_be_told;
            let effort = if matters { Effort::Thorough } else { usual_effort };
            return Some(explain_fault(prover, &played, &better, effort));
        }
        if usual_effort == Effort::Thorough
            && let Some(win) = explain_win(prover, &played, "It")
        {
            return Some(win);
        }
        praise(prover, &played)
    }

    /// Fills in what was better than the move, and how it is punished, as far as known.
    fn find_what_was_better(
        &mut self,
        review: &mut MoveReview,
        before: &Appraisal,
        after: &Appraisal,
    ) {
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
fn clearly_better(review: &MoveReview, before: &Appraisal) -> Option<Move> {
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
