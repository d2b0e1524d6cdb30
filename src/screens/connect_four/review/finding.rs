//! One reviewed move, with the two futures that can be shown of it.

use crate::coach::connect_four::{Continuation, Explanation, Forecast, Idea, MoveReview, Plan};
use crate::rules::connect_four::{Position, Variant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Future {
    Played,
    Better,
}

#[derive(Clone)]
pub struct Finding {
    pub review: MoveReview,
    pub idea: Option<Idea>,
    pub variant: Variant,
    pub played: Continuation,
    pub better: Option<Continuation>,
}

impl Finding {
    /// `before` is the position in which the move was made.
    pub fn new(review: MoveReview, before: &Position) -> Self {
        let variant = before.rules().variant();
        if let Some(Explanation { idea, played, better, .. }) = review.explanation.clone() {
            return Self { review, idea, variant, played, better };
        }
        let played = plain_continuation(&review, before);
        let better = review.advice().map(|words| Continuation {
            words,
            moves: review.better_line.clone(),
            ..Continuation::default()
        });
        Self { review, idea: None, variant, played, better }
    }

    /// The name of its idea. Where PopOut has lines to show and no such name, a pop makes them.
    pub fn title(&self) -> Option<&'static str> {
        let is_by_a_pop = self.variant == Variant::PopOut && !self.played.lines.is_empty();
        self.idea.map(Idea::title).or(is_by_a_pop.then_some("A pop decides"))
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
    let plan = before.play(review.made).ok().and_then(|after| Plan::of(&after));
    Continuation {
        words: review.effect(),
        moves: review.moves_with_refutation(),
        plan: plan.filter(proves_the_result),
        ..Continuation::default()
    }
}
