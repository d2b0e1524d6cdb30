//! Whether a position makes a puzzle. The cheap tests come first.

use itertools::Itertools;
use pegfall::coach::connect_four::{Forecast, Idea, Puzzle, PuzzleGoal, guide, review_move};
use pegfall::rules::connect_four::{Column, Game, Position};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Limits, Score, Solver, chance};

/// Up to here the book has every move's score.
const MOST_DISCS_IN_THE_OPENING: usize = 7;
/// Between the opening and here, proofs are slow.
const FEWEST_DISCS_LATER: usize = 14;

const FEWEST_COLUMNS: usize = 3;

/// The most that explaining a puzzle may search from an empty table, so that it opens at once.
const MOST_NODES: u64 = 500_000;

/// The ideas that a win in a few moves can have, and those that a longer one can.
const TACTICS: [Idea; 4] =
    [Idea::OpenThree, Idea::DoubleThreat, Idea::StackedThreats, Idea::ForcingSequence];
const STRATEGIES: [Idea; 4] =
    [Idea::OddThreat, Idea::EvenThreat, Idea::Undercut, Idea::WaitingMove];

/// A tactic that is farther off than this is not what the player has to see.
const LONGEST_TACTIC: usize = Puzzle::LONGEST_TACTIC;

type IsWanted<'a> = &'a dyn Fn(Idea, PuzzleGoal) -> bool;

/// A position in which one move ends better than all others.
pub struct Candidate {
    pub puzzle: Puzzle,
    /// The ideas for which it would make a good puzzle.
    ideas: Vec<Idea>,
}

impl Candidate {
    pub fn find(solver: &mut Solver, game: Game, is_wanted: IsWanted) -> Option<Self> {
        let position = game.position();
        let discs = position.moves_played();
        let is_opening = discs <= MOST_DISCS_IN_THE_OPENING;
        if !is_opening && discs < FEWEST_DISCS_LATER
            || position.legal_columns().count() < FEWEST_COLUMNS
            || !has_one_best_result(solver, &position)
        {
            return None;
        }
        let [(column, score), (_, next_best), ..] = ranked_moves(solver, &position)?[..] else {
            return None;
        };
        let goal = match (Forecast::of(score, &position), Forecast::of(next_best, &position)) {
            (Forecast::Win(..=LONGEST_TACTIC), _) => PuzzleGoal::Win,
            (_, Forecast::Loss(..=PuzzleGoal::FEW_MOVES)) => PuzzleGoal::Survive,
            (Forecast::Win(_), _) => PuzzleGoal::Win,
            _ => PuzzleGoal::Draw,
        };
        let is_forced = Forecast::of(next_best, &position) == Forecast::Loss(1);
        let mut ideas = match Forecast::of(score, &position) {
            Forecast::Win(1) => vec![Idea::WinInOne],
            Forecast::Win(..=LONGEST_TACTIC) if is_forced => Vec::new(),
            Forecast::Win(..=LONGEST_TACTIC) => [TACTICS, STRATEGIES].concat(),
            _ if is_forced => vec![Idea::Block, Idea::UnderThreat],
            _ if goal == PuzzleGoal::Survive => [&[Idea::UnderThreat][..], &TACTICS].concat(),
            _ if is_opening && has_the_best_chances(&position, column) => vec![Idea::Opening],
            _ if is_opening => Vec::new(),
            Forecast::Win(_) => STRATEGIES.to_vec(),
            _ => [&[Idea::UnderThreat][..], &TACTICS, &STRATEGIES].concat(),
        };
        ideas.retain(|&idea| is_wanted(idea, goal));
        let puzzle = Puzzle { game, column, goal, score };
        (!ideas.is_empty()).then_some(Self { puzzle, ideas })
    }

    /// Its idea and its line, if the hint, the review and the solution all name one idea.
    pub fn confirmed(&self, solver: &mut Solver) -> Option<(Idea, String)> {
        let stop = &Stop::new();
        let Puzzle { game, column, goal, score } = &self.puzzle;
        let position = game.position();
        let idea =
            guide(solver, &position, stop).ok()?.idea.filter(|idea| self.ideas.contains(idea))?;
        let review = review_move(solver, &position, *column, stop).ok()?;
        let reviewed_idea = review.explanation.and_then(|explanation| explanation.idea);
        let needs_praise = *goal == PuzzleGoal::Win && idea != Idea::Opening;
        if reviewed_idea.map_or(needs_praise, |reviewed| reviewed != idea) {
            return None;
        }

        solver.clear();
        let nodes_before = solver.nodes();
        let solution = self.puzzle.solution(solver, stop).ok()?;
        if solution.idea != Some(idea) || solver.nodes() - nodes_before > MOST_NODES {
            return None;
        }
        let rating = self.puzzle.measure_rating(solver, stop).ok()?;
        Some((idea, format!("{idea} {} {rating} {game} {column} {score}", goal.name())))
    }
}

/// Whether one move alone wins, or one alone does not lose.
fn has_one_best_result(solver: &mut Solver, position: &Position) -> bool {
    let limits = Limits::default().with_nodes(MOST_NODES / 10);
    let bounds = solver.solve_moves(position, Goal::Verdict, &limits, |_, _| {});
    let verdicts: Option<Vec<_>> = bounds.values().map(|it| it.verdict()).collect();
    verdicts.is_some_and(|verdicts| verdicts.into_iter().max_set().len() == 1)
}

/// Each move with its score, the best first. `None` if that is slow to prove.
fn ranked_moves(solver: &mut Solver, position: &Position) -> Option<Vec<(Column, Score)>> {
    let limits = Limits::default().with_nodes(MOST_NODES / 4);
    let bounds = solver.solve_moves(position, Goal::Score, &limits, |_, _| {});
    let scored = |column: Column| Some((column, bounds[&column.into()].exact()?));
    let scores: Vec<_> = position.legal_columns().map(scored).collect::<Option<_>>()?;
    Some(scores.into_iter().sorted_by_key(|&(_, score)| -score).collect())
}

/// In the opening nobody can calculate, so the move has to be one that judgment can find.
fn has_the_best_chances(position: &Position, column: Column) -> bool {
    let opponents_chance =
        |&column: &Column| position.play(column).ok().map(|after| chance(&after));
    position.legal_columns().min_by_key(opponents_chance) == Some(column)
}
