//! The puzzles that `examples/collect_puzzles` found, each rated by how often the levels solve it.
//! They are stored one to a line: `IDEA GOAL RATING MOVES COLUMN SCORE`.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use itertools::Itertools;

use super::{Puzzle, PuzzleGoal};
use crate::coach::connect_four::evaluation::Forecast;
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::line::perfect_play;
use crate::rules::connect_four::{Column, Game, Size};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Level, Prover, Score, SearchError, Solver};

const LINES: &str = include_str!("../../../../assets/connect-four-puzzles.txt");

static COLLECTION: LazyLock<Vec<CollectedPuzzle>> = LazyLock::new(|| {
    let mut counts = HashMap::new();
    let parse = |line| {
        let collected = CollectedPuzzle::from_line(line).expect("the tests read every line");
        let count = counts.entry(collected.idea).or_default();
        let seed = *count;
        *count += 1;
        CollectedPuzzle { seed, ..collected }
    };
    LINES.lines().map(parse).collect()
});

/// One of the puzzles that come with pegfall.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CollectedPuzzle {
    /// The position and its goal.
    pub puzzle: Puzzle,
    /// What its hint and its solution name.
    pub idea: Idea,
    /// The lowest seed for which [`CollectedPuzzle::on`] gives it.
    pub seed: u64,
    /// What [`Puzzle::measure_rating`] gave.
    pub rating: i32,
}

impl CollectedPuzzle {
    /// Every one, in the order of the collection.
    pub fn all() -> &'static [Self] {
        &COLLECTION
    }

    /// The puzzle on `idea` for a seed. Seeds in a row go through all of them before one returns.
    pub fn on(idea: Idea, seed: u64) -> &'static Self {
        let on_it = Self::all().iter().filter(|it| it.idea == idea).collect_vec();
        on_it[(seed % on_it.len() as u64) as usize]
    }

    fn from_line(line: &str) -> Option<Self> {
        let [idea, goal, rating, moves, column, score] = line.split(' ').collect_array()?;
        let puzzle = Puzzle {
            game: Game::parse(Size::STANDARD, moves).ok()?,
            column: Column::from_symbol(column.parse().ok()?)?,
            goal: PuzzleGoal::named(goal)?,
            score: Score::new(score.parse().ok()?),
        };
        let idea = Idea::all().find(|it| it.name() == idea)?;
        Some(Self { puzzle, idea, seed: 0, rating: rating.parse().ok()? })
    }
}

/// How often each level from 1 tries a puzzle. The higher ones take longer, and vary less.
/// Level 8 never fails, and so tells nothing.
const TRIES: [u64; 7] = [24, 24, 24, 24, 16, 8, 3];

/// The ends are for a puzzle that every level solves, and one that none does.
const RATINGS: RangeInclusive<i32> = 600..=2600;
const RATING_STEP: usize = 10;

impl Puzzle {
    /// Whether `level` finds every move of the puzzle against the longest defense, playing by `seed`.
    pub fn is_solved_by(
        &self,
        level: Level,
        solver: &mut Solver,
        seed: u64,
        stop: &Stop,
    ) -> Result<bool, SearchError> {
        let mut position = self.game.position();
        let mut chosen = level.choose(solver, &position, seed, stop)?;
        if chosen != self.column.into() || self.length() == 1 {
            return Ok(chosen == self.column.into());
        }
        let mut goal = self.goal_of_first_move();
        loop {
            let after = position.play(chosen)?;
            let prover = &mut Prover::unlimited(solver, stop);
            let score = SearchError::check(prover.score(&after), stop)?;
            let is_right = goal.is_reached_by(Forecast::of(-score, &position));
            if !is_right || after.is_over() {
                return Ok(is_right);
            }
            let reply = SearchError::check(perfect_play(prover, &after, score).next(), stop)?;
            position = after.play(reply)?;
            chosen = level.choose(solver, &position, seed, stop)?;
            goal = goal.after(1);
        }
    }

    /// The rating at which Elo's formula has the levels solve it as often as they do, which makes
    /// it the likeliest one.
    pub fn measure_rating(&self, solver: &mut Solver, stop: &Stop) -> Result<i32, SearchError> {
        let mut solved = 0.0;
        for (level, tries) in Level::all().zip(TRIES) {
            for seed in 0..tries {
                solved += f64::from(self.is_solved_by(level, solver, seed, stop)?) / tries as f64;
            }
        }
        let expected = |rating: i32| -> f64 {
            let odds_against =
                |level: Level| 10_f64.powf((f64::from(rating) - level.rating()) / 400.0);
            Level::all().take(TRIES.len()).map(|level| 1.0 / (1.0 + odds_against(level))).sum()
        };
        let rating = RATINGS.step_by(RATING_STEP).find(|&rating| expected(rating) <= solved);
        Ok(rating.unwrap_or(*RATINGS.end()))
    }
}
