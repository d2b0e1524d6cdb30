//! A puzzle's rating, from how often each level solves it.

use std::ops::RangeInclusive;

use super::goal::GoalPuzzle;
use super::judgment::Judgment;
use crate::coach::connect_four::ladder::level_rating;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Level, Solver};

/// How often each level from 1 tries a puzzle. The higher ones take longer, and vary less.
/// Level 8 never fails, and so tells nothing.
const TRIES: [u64; 7] = [24, 24, 24, 24, 16, 8, 3];

/// The ends are for a puzzle that every level solves, and one that none does.
const RATINGS: RangeInclusive<i32> = 600..=2600;
const RATING_STEP: usize = 10;

impl GoalPuzzle {
    /// Whether `level` finds every move of the puzzle, playing by `seed`. `None` if stopped.
    pub fn is_solved_by(
        &self,
        level: Level,
        solver: &mut Solver,
        seed: u64,
        stop: &Stop,
    ) -> Option<bool> {
        let mut position = self.game.position();
        let mut column = level.choose(solver, &position, seed, stop).ok()?.column()?;
        if column != self.column {
            return Some(false);
        }
        loop {
            match self.judge(solver, &position, column, stop)? {
                Judgment::Solved => return Some(true),
                Judgment::Right { reply, .. } => {
                    position = position.play(column).ok()?.play(reply).ok()?;
                    column = level.choose(solver, &position, seed, stop).ok()?.column()?;
                }
                Judgment::TooSlow(_) | Judgment::Wrong(_) => return Some(false),
            }
        }
    }

    /// The rating at which Elo's formula has the levels solve it as often as they do, which makes
    /// it the likeliest one. `None` if stopped.
    pub fn measure_rating(&self, solver: &mut Solver, stop: &Stop) -> Option<i32> {
        let mut solved = 0.0;
        for (level, tries) in Level::all().zip(TRIES) {
            for seed in 0..tries {
                solved += f64::from(self.is_solved_by(level, solver, seed, stop)?) / tries as f64;
            }
        }
        let expected = |rating: i32| -> f64 {
            let odds_against =
                |level| 10_f64.powf((f64::from(rating) - level_rating(level)) / 400.0);
            Level::all().take(TRIES.len()).map(|level| 1.0 / (1.0 + odds_against(level))).sum()
        };
        let rating = RATINGS.step_by(RATING_STEP).find(|&rating| expected(rating) <= solved);
        Some(rating.unwrap_or(*RATINGS.end()))
    }
}
