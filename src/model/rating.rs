//! Glicko-2 ratings. None is stored: each follows from the results.

use std::fmt;

use jiff::Timestamp;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

const START: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 500.0, volatility: 0.06 };
const PROVISIONAL_ABOVE: f64 = 110.0;
/// A level or a puzzle does not change, so its rating is taken as well known.
const OPPONENTS_DEVIATION: f64 = 60.0;
/// The most that one result moves a rating.
const LARGEST_STEP: f64 = 200.0;
/// The length of a rating period. With this one, a year away makes any rating provisional.
const PERIOD_SECONDS: i64 = 3 * 24 * 60 * 60;
/// Rating points to one unit of Glicko-2's own scale, on which the volatility is given.
const SCALE: f64 = 173.7178;

/// A game or a puzzle, as a rating sees it.
pub(super) struct Encounter {
    pub at: Timestamp,
    pub opponent: f64,
    pub outcome: Outcomes,
    /// Below 1, the rating moves only this share of the way.
    pub weight: f64,
}

/// A rating with its past. It displays as `1612`, or as `1612?` while it is provisional.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    current: Glicko2Rating,
    /// After each result, oldest first.
    past: Vec<i32>,
}

impl Default for Rating {
    fn default() -> Self {
        Self { current: START, past: Vec::new() }
    }
}

impl Rating {
    /// The rating `now`, after `encounters` in their order.
    pub(super) fn after(encounters: impl IntoIterator<Item = Encounter>, now: Timestamp) -> Self {
        let mut rating = Self::default();
        let mut last = None;
        for encounter in encounters {
            // A date in the future came from a wrong clock, and says nothing of time away.
            if encounter.at <= now {
                rating.widen(last.replace(encounter.at), encounter.at);
            }
            rating.add(&encounter);
        }
        rating.widen(last, now);
        rating
    }

    pub fn value(&self) -> i32 {
        self.current.rating.round() as i32
    }

    pub fn deviation(&self) -> i32 {
        self.current.deviation.round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.current.deviation > PROVISIONAL_ABOVE
    }

    /// How many results it rests on.
    pub fn results(&self) -> usize {
        self.past.len()
    }

    /// The value after each result, oldest first.
    pub fn past(&self) -> &[i32] {
        &self.past
    }

    /// Widens the deviation by the volatility, once for each rating period without a result.
    fn widen(&mut self, since: Option<Timestamp>, until: Timestamp) {
        let away = since.map_or(0, |since| until.as_second() - since.as_second());
        if let periods @ 1.. = away / PERIOD_SECONDS {
            let growth = self.current.volatility * SCALE * (periods as f64).sqrt();
            self.current.deviation = self.current.deviation.hypot(growth).min(START.deviation);
        }
    }

    fn add(&mut self, &Encounter { opponent, outcome, weight, .. }: &Encounter) {
        let opponent = Glicko2Rating { rating: opponent, deviation: OPPONENTS_DEVIATION, ..START };
        let (new, _) = glicko2(&self.current, &opponent, &outcome, &Glicko2Config::new());
        // A step that is cut short also leaves more of the doubt, so the next steps make up for it.
        let weight = weight * (LARGEST_STEP / (new.rating - self.current.rating).abs()).min(1.0);
        let part_way = |old: f64, new: f64| old + weight * (new - old);
        self.current = Glicko2Rating {
            rating: part_way(self.current.rating, new.rating),
            deviation: part_way(self.current.deviation, new.deviation),
            volatility: part_way(self.current.volatility, new.volatility),
        };
        self.past.push(self.value());
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doubt = if self.is_provisional() { "?" } else { "" };
        f.pad(&format!("{}{doubt}", self.value()))
    }
}
