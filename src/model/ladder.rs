//! The rating that games of Connect Four against the computer earn. It is never stored.

use itertools::Itertools;
use jiff::Timestamp;
use skillratings::Outcomes;

use super::rating::Encounter;
use super::{ConnectFourSetup, Id, Play, Purpose, Rating, Record, Stake};
use crate::rules::connect_four::{Size, Variant};
use crate::solvers::connect_four::Level;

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

/// What a game gave to the rating. It outlasts the game, if that is deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedResult {
    pub game: Id,
    pub at: Timestamp,
    pub level: Level,
    pub outcome: Outcomes,
}

/// Why a game does not count for the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    NotAgainstTheComputer,
    Tryout,
    /// The levels' ratings were measured on 7x6.
    OtherBoard,
    Variant,
    Declined,
    Hint,
    Scores,
    Threats,
    Warnings,
    Undo,
}

impl Ladder {
    /// The standing after `results`, in any order. A game that two running copies both played on
    /// counts once, by its first result.
    pub fn after(results: impl IntoIterator<Item = RatedResult>, now: Timestamp) -> Self {
        let mut results = results.into_iter().collect_vec();
        // A result from the future had a wrong clock, and must not have the last word.
        results.sort_unstable_by_key(|result| (result.at <= now, result.at, result.game.clone()));
        let results = results.iter().unique_by(|result| &result.game).collect_vec();
        let held = results.iter().filter(|result| result.outcome != Outcomes::LOSS);
        let encounters = results.iter().map(|&&RatedResult { at, level, outcome, .. }| Encounter {
            at,
            opponent: level.rating(),
            outcome,
            weight: 1.0,
        });
        Self {
            rating: Rating::after(encounters, now),
            hardest_held: held.map(|result| result.level).max(),
        }
    }

    /// How strong the player is taken to be in a game against `level`. Until the rating is sure, the
    /// level that they chose says more, if it is the lower.
    pub fn strength_against(&self, level: Option<Level>) -> i32 {
        let chosen = level.filter(|_| self.rating.is_provisional()).map(Self::rating_of);
        chosen.map_or(self.rating.value(), |chosen| chosen.min(self.rating.value()))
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
        level.rating().round() as i32
    }
}

impl Record {
    /// The computer's level, if any result of the game would count.
    pub fn rated_level(&self) -> Result<Level, Unrated> {
        let Play::ConnectFour(play) = &self.play else {
            return Err(Unrated::NotAgainstTheComputer);
        };
        let (_, level) = play.against_computer().ok_or(Unrated::NotAgainstTheComputer)?;
        let causes = [
            (self.purpose != Purpose::Real, Unrated::Tryout),
            (play.game.rules().variant() != Variant::Standard, Unrated::Variant),
            (play.game.size() != Size::STANDARD, Unrated::OtherBoard),
            (self.stake == Stake::Declined, Unrated::Declined),
            (self.aids.hints > 0, Unrated::Hint),
            (self.aids.scores_shown, Unrated::Scores),
            (self.aids.threats_shown, Unrated::Threats),
            (self.aids.warnings_on, Unrated::Warnings),
            (self.aids.undos > 0, Unrated::Undo),
        ];
        causes.into_iter().find(|&(applies, _)| applies).map_or(Ok(level), |(_, cause)| Err(cause))
    }

    /// What the game gives to the rating, once it is finished.
    pub fn rated_result(&self) -> Option<RatedResult> {
        let Play::ConnectFour(play) = &self.play else { return None };
        let (person, level) = play.against_computer()?;
        let outcome = match self.ending().filter(|_| self.is_finished())?.winner() {
            Some(winner) if winner == person => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let counts = self.rated_level().is_ok()
            || (self.stake == Stake::LossOnly && outcome == Outcomes::LOSS);
        let game = self.forked_from.as_ref().unwrap_or(&self.id);
        counts.then(|| RatedResult { game: game.clone(), at: self.updated, level, outcome })
    }

    /// Whether it is a rated game under way, in which the player has moved. No other game takes
    /// its place, so it waits until it is finished or resigned.
    pub fn is_at_stake(&self) -> bool {
        let Play::ConnectFour(play) = &self.play else { return false };
        let has_moved = play.own_color().is_some_and(|own| self.play.turns() > own.index());
        (self.stake == Stake::LossOnly || (has_moved && self.rated_level().is_ok()))
            && self.is_under_way()
    }

    /// Whether an aid would now keep a win from counting, while a loss still would.
    pub fn has_win_at_stake(&self) -> bool {
        self.stake == Stake::Usual && self.is_at_stake()
    }
}
