//! One reviewed move, with the two futures that can be shown of it.

use crate::coach::connect_four::{Continuation, Explanation, Forecast, Idea, MoveReview, Plan};
use crate::rules::connect_four::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Future {
    Played,
    Better,
}

#[derive(Clone)]
pub struct Finding {
    pub review: MoveReview,
    pub idea: Option<Idea>,
    pub played: Continuation,
    pub better: Option<Continuation>,
}

impl Finding {
    /// `before` is the position in which the move was made.
    pub fn new(review: MoveReview, before: &Position) -> Self {
        if let Some(explanation) = review.explanation.clone() {
            let idea = explanation.idea;
            return Self { review, idea, played: explanation.played, better: explanation.better };
        }
        let played = plain_continuation(&review, before);
        let better = review.advice().map(|words| Continuation {
            words,
            moves: review.better_line.clone(),
            ..Continuation::default()
        });
        Self { review, idea: None, played, better }
    }

    /// What to take from the move to the next game.
    pub fn rule(&self) -> Option<&'static str> {
        self.idea.and(self.review.explanation.as_ref()?.rule)
    }

    /// Whether it has an idea that a player can see on the board.
    pub fn has_lesson(&self) -> bool {
        self.idea.and(self.review.explanation.as_ref()).is_some_and(Explanation::is_telling)
    }

    pub fn continuation(&self, future: Future) -> &Continuation {
        match (future, &self.better) {
            (Future::Better, Some(better)) => better,
            _ => &self.played,
        }
    }

    /// The future that shows the idea.
    pub fn main_future(&self) -> Future {
        match &self.review.explanation {
            Some(explanation) if *explanation.main() != self.played => Future::Better,
            _ => Future::Played,
        }
    }
}

/// What comes of a move, told by its result alone.
pub fn plain_continuation(review: &MoveReview, before: &Position) -> Continuation {
    let proves_the_result = |plan: &Plan| match review.played.forecast() {
        Some(Forecast::Draw) => true,
        _ => plan.wins(),
    };
    let plan = before.play(review.column).ok().and_then(|after| Plan::of(&after));
    Continuation {
        words: review.effect(),
        moves: [&[review.column], &review.refutation[..]].concat(),
        plan: plan.filter(proves_the_result),
        ..Continuation::default()
    }
}
