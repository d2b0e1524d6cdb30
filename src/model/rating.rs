//! Glicko-2 ratings. None is stored: each follows from the results.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

const START: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 500.0, volatility: 0.06 };
const PROVISIONAL_ABOVE: f64 = 110.0;
/// A level or a puzzle does not change, so its rating is taken as well known.
const OPPONENTS_DEVIATION: f64 = 60.0;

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

    /// Takes in a result against an `opponent`'s rating. With a `weight` below 1, the rating moves
    /// only that share of the way.
    pub fn add(&mut self, opponent: f64, outcome: Outcomes, weight: f64) {
        let opponent = Glicko2Rating { rating: opponent, deviation: OPPONENTS_DEVIATION, ..START };
        let (new, _) = glicko2(&self.current, &opponent, &outcome, &Glicko2Config::new());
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
