//! What each level is rated, on pegfall's own scale.

use crate::solvers::connect_four::Level;

/// What each level from 2 scores against the one below it, in 400 games of `benches/levels.rs`.
const POINTS_IN_400: [f64; 7] = [301.0, 305.5, 298.0, 311.5, 304.0, 337.0, 394.5];

/// Level 4 plays as an ordinary player does, and so has the rating that every player starts from.
const ORDINARY_RATING: f64 = 1500.0;

/// The rating that gives each level its score against the one below.
pub(crate) fn level_rating(level: Level) -> f64 {
    let above_level_1 = |number: usize| -> f64 {
        let gap = |points: &f64| 400.0 * (points / (400.0 - points)).log10();
        POINTS_IN_400[..number - 1].iter().map(gap).sum()
    };
    ORDINARY_RATING + above_level_1(level.number().into())
        - above_level_1(Level::ORDINARY.number().into())
}
