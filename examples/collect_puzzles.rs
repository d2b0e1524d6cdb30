//! Prints the collection of Connect Four puzzles. It is the same on every run.
//!
//! `cargo run --release --example collect_puzzles > puzzles.txt`, and then move that to
//! `assets/connect-four-puzzles.txt`. Stored results name a puzzle by its place among those on
//! its idea, so a released collection should only grow at its end.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use pegfall::coach::connect_four::{Forecast, Idea, Puzzle, PuzzleGoal, guide, review_move};
use pegfall::rules::connect_four::{Cell, Column, Game, Player, Position, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Level, Limits, Score, Solver, SolverOptions, chance};

const GAMES: u64 = 8_000;

/// How many puzzles on one idea are enough.
fn quota(goal: PuzzleGoal) -> usize {
    if goal == PuzzleGoal::Win { 150 } else { 75 }
}

/// A whole game between two of the levels 2 to 6, which err as people do.
fn played_out(solver: &mut Solver, seed: u64) -> Game {
    let levels = [seed % 5, seed / 5 % 5].map(|n| Level::new(2 + n as u8).expect("a level"));
    let mut game = Game::new(Size::STANDARD);
    loop {
        let level = levels[game.moves().len() % 2];
        let Ok(column) = level.choose(solver, &game.position(), seed, &Stop::new()) else {
            return game;
        };
        game.play(column).expect("a legal move");
    }
}

/// The columns of discs, the same for a position and its mirror image.
fn shape(position: &Position) -> Vec<Vec<bool>> {
    let discs = |column| {
        let is_red = |row| position.at(Cell { column, row }) == Some(Player::Red);
        (0..position.height_of(column)).map(is_red).collect()
    };
    let columns: Vec<Vec<bool>> =
        (0..position.size().width()).map(Column::new).map(discs).collect();
    columns.iter().rev().cloned().collect::<Vec<_>>().min(columns)
}

fn main() {
    let options = SolverOptions::default().with_threads(1).with_memory_mib(4);
    let solver = &mut Solver::new(options).expect("the options are in range");
    let mut seen = HashSet::new();
    let mut counts: HashMap<(Idea, PuzzleGoal), usize> = HashMap::new();
    for seed in 0..GAMES {
        let game = played_out(solver, seed);
        // Two puzzles from one game on one idea would be much the same.
        let mut taken = HashSet::new();
        for played in 1..game.moves().len() {
            let start = game.truncated(played);
            let is_wanted = |idea, goal| {
                !taken.contains(&idea) && counts.get(&(idea, goal)).is_none_or(|&n| n < quota(goal))
            };
            if seen.insert(shape(&start.position()))
                && let Some(candidate) = Candidate::find(solver, start, &is_wanted)
                && let Some((idea, line)) = candidate.confirmed(solver)
            {
                println!("{line}");
                taken.insert(idea);
                *counts.entry((idea, candidate.puzzle.goal)).or_default() += 1;
            }
        }
        eprint!("\r{} of {GAMES} games", seed + 1);
    }
    eprintln!();
}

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

/// A position in which one move ends better than all others. The cheap tests of it come first.
struct Candidate {
    puzzle: Puzzle,
    /// The ideas for which it would make a good puzzle.
    ideas: Vec<Idea>,
}

impl Candidate {
    fn find(solver: &mut Solver, game: Game, is_wanted: IsWanted) -> Option<Self> {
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
    fn confirmed(&self, solver: &mut Solver) -> Option<(Idea, String)> {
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
