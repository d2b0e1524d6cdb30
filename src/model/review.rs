//! What is kept of a game's review.

use std::ops::{Index, IndexMut};

use crate::coach::Grade;
use crate::coach::connect_four::{self, MoveReview};
use crate::coach::mastermind::{self, GuessReview};
use crate::rules::connect_four::Player;

/// What a review found, small enough to keep with the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewSummary {
    /// Red and yellow in Connect Four, and the guesser alone in Mastermind.
    pub sides: Vec<SideSummary>,
}

/// How well one side played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideSummary {
    /// In whole percent, unless too few moves could be graded.
    pub accuracy: Option<u8>,
    pub grades: GradeCounts,
}

impl SideSummary {
    /// The summary of an `accuracy` from 0 to 100 and the grade of each move.
    pub fn new(accuracy: Option<f64>, grades: impl IntoIterator<Item = Grade>) -> Self {
        let mut counts = GradeCounts::default();
        for grade in grades {
            counts[grade] += 1;
        }
        let whole = |percent: f64| percent.clamp(0.0, 100.0).round() as u8;
        Self { accuracy: accuracy.map(whole), grades: counts }
    }

    /// How `player` did in the reviewed moves of a game of Connect Four.
    pub fn of_moves<'r>(reviews: impl IntoIterator<Item = &'r MoveReview>, player: Player) -> Self {
        let own: Vec<&MoveReview> = reviews.into_iter().filter(|it| it.player == player).collect();
        let accuracy = connect_four::accuracy(own.iter().copied(), player);
        Self::new(accuracy.map(f64::from), own.iter().map(|review| review.grade))
    }

    pub fn of_guesses<'r>(reviews: impl Iterator<Item = &'r GuessReview> + Clone) -> Self {
        Self::new(mastermind::accuracy(reviews.clone()), reviews.map(|review| review.grade))
    }
}

/// How many moves got each [`Grade`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GradeCounts([u32; 6]);

impl Index<Grade> for GradeCounts {
    type Output = u32;

    fn index(&self, grade: Grade) -> &u32 {
        &self.0[grade as usize]
    }
}

impl IndexMut<Grade> for GradeCounts {
    fn index_mut(&mut self, grade: Grade) -> &mut u32 {
        &mut self.0[grade as usize]
    }
}
