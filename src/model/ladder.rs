//! The rating that games of Connect Four against the computer earn. It is never stored.

use jiff::Timestamp;
use skillratings::Outcomes;

use super::statistics::oldest_first;
use super::{ConnectFourSetup, Ending, Play, Purpose, Rating, Record};
use crate::coach::connect_four::level_rating;
use crate::rules::connect_four::{Size, Variant};
use crate::solvers::connect_four::Level;

/// Leaving a game costs nothing until both sides have moved.
const UNDER_WAY_FROM_MOVES: usize = 2;
/// At this lead a player scores three points in four. Level 8 is so far above level 7 that beating
/// the one would take very long to bring a rating nearer to the other.
const OUTGROWN_BY: i32 = 200;

/// Where the player stands among the computer's levels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    pub rating: Rating,
    /// The hardest level that was beaten or held to a draw.
    hardest_held: Option<Level>,
}

/// Why a game does not count for the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    NotAgainstTheComputer,
    Tryout,
    /// The levels' ratings were measured on 7x6.
    OtherBoard,
    Variant,
    Hint,
    Scores,
    Threats,
    Warnings,
    Undo,
}

impl Ladder {
    /// The standing after `games`, which come newest first.
    pub fn of(games: &[Record], now: Timestamp) -> Self {
        let mut ladder = Self::default();
        oldest_first(games, now).for_each(|record| ladder.add(record));
        ladder
    }

    /// Takes in one more game, if it is rated and has ended.
    pub fn add(&mut self, record: &Record) {
        let Ok(level) = record.rated_level() else { return };
        let outcome = match record.ending() {
            None => return,
            Some(Ending::Abandoned) if record.play.turns() < UNDER_WAY_FROM_MOVES => return,
            Some(Ending::Drawn) => Outcomes::DRAW,
            Some(_) if record.is_success() == Some(true) => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        self.rating.add(level_rating(level), outcome, 1.0);
        if outcome != Outcomes::LOSS {
            self.hardest_held = self.hardest_held.max(Some(level));
        }
    }

    /// The level whose rating is nearest, of those that are within reach and not outgrown.
    pub fn next_level(&self) -> Level {
        let rating = self.rating.value();
        let hardest = self.hardest_within_reach();
        let is_outgrown = |level| rating >= Self::rating_of(level) + OUTGROWN_BY;
        Level::all()
            .filter(|&level| level == hardest || (level < hardest && !is_outgrown(level)))
            .min_by_key(|&level| Self::rating_of(level).abs_diff(rating))
            .expect("the hardest is among them")
    }

    /// An early rating is mostly the 1500 that it began from, so the levels open one by one.
    fn hardest_within_reach(&self) -> Level {
        let Some(held) = self.hardest_held else { return ConnectFourSetup::EASY_LEVEL };
        Level::new(held.number() + 1).unwrap_or(Level::HARDEST)
    }

    pub fn rating_of(level: Level) -> i32 {
        level_rating(level).round() as i32
    }
}

impl Record {
    /// The computer's level, if the game is a rated one so far.
    pub fn rated_level(&self) -> Result<Level, Unrated> {
        let Play::ConnectFour(play) = &self.play else {
            return Err(Unrated::NotAgainstTheComputer);
        };
        let (_, level) = play.against_computer().ok_or(Unrated::NotAgainstTheComputer)?;
        let causes = [
            (self.purpose != Purpose::Real, Unrated::Tryout),
            (play.game.rules().variant() != Variant::Standard, Unrated::Variant),
            (play.game.size() != Size::STANDARD, Unrated::OtherBoard),
            (self.aids.hints > 0, Unrated::Hint),
            (self.aids.scores_shown, Unrated::Scores),
            (self.aids.threats_shown, Unrated::Threats),
            (self.aids.warnings_on, Unrated::Warnings),
            (self.aids.undos > 0, Unrated::Undo),
        ];
        causes.into_iter().find(|&(applies, _)| applies).map_or(Ok(level), |(_, cause)| Err(cause))
    }

    /// Whether the rating would count it as lost if a new game took its place.
    pub fn is_lost_by_leaving(&self) -> bool {
        self.is_under_way()
            && self.rated_level().is_ok()
            && self.play.turns() >= UNDER_WAY_FROM_MOVES
    }
}
