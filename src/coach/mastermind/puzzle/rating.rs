//! A puzzle's rating, from the number of steps that it takes.
//!
//! Mastermind has no ladder of levels to try a puzzle on. In its place stands an ordinary solver,
//! who slips now and then, and so is less likely to get through a longer piece of reasoning.

use std::ops::RangeInclusive;

const ORDINARY_RATING: f64 = 1500.0;
/// The ordinary solver's chance of getting one step right.
const SURENESS: f64 = 0.975;
const RATINGS: RangeInclusive<f64> = 600.0..=3000.0;

/// The rating that the ordinary solver beats as often as they get all of `steps` right.
pub(super) fn rating_for(steps: f64) -> i32 {
    let chance = SURENESS.powf(steps);
    let rating = ORDINARY_RATING + 400.0 * ((1.0 - chance) / chance).log10();
    (rating.clamp(*RATINGS.start(), *RATINGS.end()) / 10.0).round() as i32 * 10
}
