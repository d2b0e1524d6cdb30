//! The puzzles that `examples/collect_puzzles` found, one to a line:
//! `IDEA GOAL RATING MOVES COLUMN SCORE`.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use super::{Puzzle, PuzzleGoal};
use crate::coach::connect_four::idea::Idea;
use crate::rules::connect_four::{Column, Game, Size};
use crate::solvers::connect_four::Score;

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
