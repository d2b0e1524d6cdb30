//! The review of a game of Connect Four, told without a board.

use super::words::name_and_color;
use crate::coach::connect_four::{MoveReview, Story, review, turning_points};
use crate::commentary::connect_four::{full_name, moment, moments_heading, story};
use crate::model::{ConnectFourPlay, Ladder, Record, ReviewSummary, SideSummary};
use crate::plain::context::{Context, Refused};
use crate::plain::moments::{Ask, Moments, Page};
use crate::rules::connect_four::Player;
use crate::solvers::Stop;

pub struct Review {
    reviews: Vec<MoveReview>,
    story: Story,
    pub moments: Moments,
}

impl Review {
    pub fn of(record: &Record, play: &ConnectFourPlay, cx: &mut Context) -> Result<Self, Refused> {
        cx.say(format!("Reviewing {}.", record.play.turns_in_words()));
        let reviews = review(&mut cx.solver, &play.game, &Stop::new(), |_| {})?;
        let sides = Player::BOTH.map(|player| SideSummary::of_moves(&reviews, player)).to_vec();
        cx.model.games.note_review(record, ReviewSummary { sides });
        let ladder = Ladder::after(cx.store.reader().rated_results(), cx.now());
        let story = story(record, play, &reviews, &ladder);
        let moments = Moments::new("move", reviews.len(), story.moments.clone());
        Ok(Self { reviews, story, moments })
    }

    pub fn tell(
        &mut self,
        ask: Ask,
        play: &ConnectFourPlay,
        cx: &mut Context,
    ) -> Result<(), Refused> {
        match self.moments.turn_to(ask)? {
            Page::Story => self.tell_story(play, cx),
            Page::Turn(number) => self.tell_move(&self.reviews[number - 1], play, cx),
            Page::Details(number) => {
                self.reviews[number - 1].details().iter().for_each(|it| cx.say(it))
            }
        }
        Ok(())
    }

    fn tell_story(&self, play: &ConnectFourPlay, cx: &mut Context) {
        cx.say(&self.story.words);
        if let Some((_, rule)) = self.story.lesson {
            cx.say(format!("Next time: {rule}"));
        }
        for player in Player::BOTH {
            if let Some(percent) = SideSummary::of_moves(&self.reviews, player).accuracy {
                cx.say(format!("{}: accuracy {percent}%.", full_name(play, player)));
            }
        }
        if !self.story.moments.is_empty() {
            cx.say(moments_heading(self.story.moments.len()));
        }
        for &number in &self.story.moments {
            cx.say(format!("Move {number}: {}", moment(play, &self.reviews[number - 1])));
        }
        cx.say(self.moments.ways_on());
    }

    fn tell_move(&self, review: &MoveReview, play: &ConnectFourPlay, cx: &mut Context) {
        let MoveReview { number, player, made, .. } = *review;
        let turning = if turning_points(&self.reviews).contains(&number) {
            ", the turning point"
        } else {
            ""
        };
        let name = name_and_color(play, player);
        cx.say(format!(
            "Move {number}: {name}, {}. {}{turning}.",
            made.noun(),
            review.grade_word()
        ));
        cx.say(review.words_without_a_board());
    }
}
