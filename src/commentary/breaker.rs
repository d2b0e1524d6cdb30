//! The computer's turn in a game of Mastermind in which it guesses.

use crate::model::BreakerPlay;
use crate::rules::mastermind::Code;
use crate::rules::words::listed;
use crate::solvers::Stop;
use crate::solvers::mastermind::{
    Basis, Candidates, PartSizes, SolveError, Strategy, Strength, Suggestion, Suspects, suspects,
};

/// What the computer makes of the answers so far.
pub enum Finding {
    /// The next guess, and how it divides the codes that are still possible. Only the expert
    /// searches, so only its guess has a basis.
    Guess { guess: Code, parts: PartSizes, basis: Option<Basis> },
    /// No code fits all the answers.
    Conflict(Suspects),
}

impl Finding {
    pub fn of(play: &BreakerPlay, stop: &Stop) -> Result<Self, SolveError> {
        let candidates = Candidates::with_rules(play.rules, &play.clues, stop)?;
        if candidates.count() == 0 {
            return Ok(Self::Conflict(suspects(play.rules, &play.clues, stop)?));
        }
        if play.strength == Strength::Expert {
            let Suggestion { guess, parts, basis, .. } =
                candidates.suggest(Strategy::Best, stop)?;
            return Ok(Self::Guess { guess, parts, basis: Some(basis) });
        }
        let guess = candidates.breaker_guess(play.strength, play.seed, stop)?;
        Ok(Self::Guess { guess, parts: candidates.part_sizes(guess)?, basis: None })
    }
}

/// Which answers may be wrong.
pub fn conflict(suspects: &Suspects) -> String {
    let numbers = |last_joint| listed(suspects.rows.iter().map(|row| row + 1), last_joint);
    match suspects.wrong_answers {
        1 => format!("The answers conflict. Row {} may be wrong.", numbers("or")),
        least => format!(
            "The answers conflict. At least {least} are wrong: check rows {}.",
            numbers("and")
        ),
    }
}
