//! What the computer makes of the answers so far.

use crate::model::BreakerPlay;
use crate::rules::mastermind::Code;
use crate::screens::jobs::Pending;
use crate::solvers::mastermind::{
    Basis, Candidates, PartSizes, Strategy, Strength, Suggestion, smallest_conflict,
};

pub enum Finding {
    /// The next guess, and how it divides the codes that are still possible. Only the expert
    /// searches, so only its guess has a basis.
    Guess { guess: Code, parts: PartSizes, basis: Option<Basis> },
    /// A smallest set of rows that no code fits.
    Conflict(Vec<usize>),
}

pub fn think(play: &BreakerPlay) -> Pending<Finding> {
    let play = play.clone();
    Pending::new(move |_, stop| {
        let candidates = Candidates::with_rules(play.rules, &play.clues, stop)?;
        if candidates.count() == 0 {
            let rows = smallest_conflict(play.rules, &play.clues, stop)?;
            return Ok(Finding::Conflict(rows.unwrap_or_default()));
        }
        if play.strength == Strength::Expert {
            let Suggestion { guess, parts, basis, .. } =
                candidates.suggest(Strategy::Best, stop)?;
            return Ok(Finding::Guess { guess, parts, basis: Some(basis) });
        }
        let guess = candidates.breaker_guess(play.strength, play.seed, stop)?;
        Ok(Finding::Guess { guess, parts: candidates.part_sizes(guess)?, basis: None })
    })
}
