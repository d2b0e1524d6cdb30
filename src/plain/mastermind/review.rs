//! The review of a game of Mastermind, told without a board.

use itertools::Itertools;

use super::words;
use crate::coach::mastermind::{GuessReview, Story, review_game};
use crate::commentary::mastermind::{GRADED_AGAINST_EVIL, lessons};
use crate::commentary::{NO_GUESS_TO_REVIEW, REVIEW_WAITS};
use crate::model::{Record, ReviewSummary, SideSummary};
use crate::plain::context::{Context, Refused};
use crate::plain::moments::{Ask, Moments, Page};
use crate::rules::mastermind::Rules;
use crate::rules::words::capitalized;
use crate::solvers::Stop;

pub struct Review {
    rules: Rules,
    reviews: Vec<GuessReview>,
    pub moments: Moments,
}

impl Review {
    fn of(record: &Record, cx: &mut Context) -> Result<Self, Refused> {
        cx.say(format!("Reviewing {}.", record.play.turns_in_words()));
        let rules = record.play.graded_rules().expect("Mastermind has them").on_screen();
        let reviews: Vec<_> =
            review_game(rules, record.play.clues(), &Stop::new()).try_collect()?;
        let sides = vec![SideSummary::of_guesses(reviews.iter())];
        cx.model.games.note_review(record, ReviewSummary { sides });
        let numbers = reviews.iter().positions(is_a_moment).map(|place| place + 1).collect();
        Ok(Self { rules, moments: Moments::new("guess", reviews.len(), numbers), reviews })
    }

    /// Answers from the review that is `open`, and first opens one if there is none.
    pub fn tell(
        open: &mut Option<Self>,
        ask: Ask,
        record: &Record,
        cx: &mut Context,
    ) -> Result<(), Refused> {
        match open {
            Some(review) => review.answer(ask, cx),
            None if !record.is_finished() => Err(REVIEW_WAITS.into()),
            None if record.play.turns() == 0 => Err(NO_GUESS_TO_REVIEW.into()),
            None => open.insert(Self::of(record, cx)?).answer(ask, cx),
        }
    }

    fn answer(&mut self, ask: Ask, cx: &mut Context) -> Result<(), Refused> {
        match self.moments.turn_to(ask)? {
            Page::Story => self.tell_story(cx),
            Page::Turn(number) => {
                let review = &self.reviews[number - 1];
                cx.say(words::row(number, review.clue, self.rules));
                cx.say(grade(review));
                cx.say(review.verdict());
            }
            Page::Details(number) => self.tell_details(&self.reviews[number - 1], cx),
        }
        Ok(())
    }

    fn tell_story(&self, cx: &mut Context) {
        let story = Story::new(&self.reviews);
        cx.say(story.sentences.join(" "));
        lessons(&story).iter().for_each(|lesson| cx.say(lesson));
        if let Some(percent) = SideSummary::of_guesses(self.reviews.iter()).accuracy {
            cx.say(format!("Accuracy {percent}%."));
        }
        if self.rules.assumes_the_worst() {
            cx.say(GRADED_AGAINST_EVIL);
        }
        for (review, number) in self.reviews.iter().zip(1..).filter(|(it, _)| is_a_moment(it)) {
            cx.say(format!("Guess {number}: {}", grade(review)));
        }
        cx.say(self.moments.ways_on());
    }

    fn tell_details(&self, review: &GuessReview, cx: &mut Context) {
        let mut lines = review.grounds();
        lines.extend(review.contrast.iter().map(|contrast| {
            // The coach writes the better guess in letters or digits, as one word.
            let best = review.best.guess;
            capitalized(contrast.replacen(
                &self.rules.names().in_brief(best),
                &words::code(best, self.rules),
                1,
            ))
        }));
        lines.extend(review.figures().into_iter().chain(review.aftermath()));
        lines.extend(
            review.idea().map(|idea| format!("{} Next time: {}", idea.meaning(), idea.rule())),
        );
        if lines.is_empty() {
            cx.say("There is no more to say of this guess.");
        }
        lines.iter().for_each(|line| cx.say(line));
    }
}

fn is_a_moment(review: &GuessReview) -> bool {
    review.is_key_moment() || review.is_lucky()
}

/// `Mistake. Known already`. A lucky guess is not called an error.
fn grade(review: &GuessReview) -> String {
    match review.idea() {
        _ if review.is_lucky() => "Lucky".to_owned(),
        Some(idea) => format!("{}. {}", capitalized(review.grade), idea.title()),
        None => capitalized(review.grade),
    }
}
