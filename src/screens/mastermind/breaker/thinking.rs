//! What the computer makes of the answers so far.

use crate::rules::mastermind::Code;
use crate::screens::Context;
use crate::screens::mastermind::words;
use crate::solvers::Stop;
use crate::solvers::mastermind::{
    Basis, Candidates, PartSizes, SolveError, Strategy, Strength, Suggestion, smallest_conflict,
};
use crate::storage::BreakerPlay;
use crate::worker::Task;

pub enum Finding {
    /// The next guess, and how it divides the codes that are still possible. Only the expert
    /// searches, so only its guess has a basis.
    Guess { guess: Code, parts: PartSizes, basis: Option<Basis> },
    /// A smallest set of rows that no code fits.
    Conflict(Vec<usize>),
}

#[derive(Default)]
pub enum Thinking {
    #[default]
    NotBegun,
    Running(Task<Finding>),
    Done(Finding),
}

impl Thinking {
    pub fn finding(&self) -> Option<&Finding> {
        if let Self::Done(finding) = self { Some(finding) } else { None }
    }

    pub fn pause(&mut self) {
        if let Self::Running(_) = self {
            *self = Self::NotBegun;
        }
    }

    pub fn tick(&mut self, play: &BreakerPlay, cx: &mut Context) {
        match self {
            Self::NotBegun => {
                let play = play.clone();
                *self = Self::Running(cx.start(move |_, outlet| {
                    if let Ok(finding) = think(&play, &outlet.stop) {
                        outlet.send(finding);
                    }
                }));
            }
            Self::Running(task) => {
                if let Some(finding) = task.poll() {
                    *self = Self::Done(finding);
                }
            }
            Self::Done(_) => {}
        }
    }
}

fn think(play: &BreakerPlay, stop: &Stop) -> Result<Finding, SolveError> {
    let candidates = Candidates::new(play.rules.size(), &play.clues, stop)?;
    if candidates.count() == 0 {
        let rows = smallest_conflict(play.rules.size(), &play.clues, stop)?;
        return Ok(Finding::Conflict(rows.unwrap_or_default()));
    }
    let strength = words::strength(play.strength);
    if strength == Strength::Expert {
        let Suggestion { guess, parts, basis, .. } = candidates.suggest(Strategy::Best, stop)?;
        return Ok(Finding::Guess { guess, parts, basis: Some(basis) });
    }
    let guess = candidates.breaker_guess(strength, play.seed, stop)?;
    Ok(Finding::Guess { guess, parts: candidates.part_sizes(guess)?, basis: None })
}
