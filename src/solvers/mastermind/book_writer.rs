//! Makes the lines of the opening book.

use std::ops::RangeInclusive;

use super::best::{self, HINT_BUDGET};
use super::book::{self, MAX_CLUES};
use super::candidates::Candidates;
use super::error::SolveError;
use super::plan::{Basis, Choice, GuessesLeft, Plan};
use crate::rules::mastermind::{Clue, Preset, Rules};
use crate::solvers::Stop;

/// The work that the search may spend for each code of a position on the book's own line of play.
const WORK_PER_CODE: u64 = 8_000_000;
/// The work for each code after another first guess, which only a person makes, and under a limit.
const SIDE_WORK_PER_CODE: u64 = 1_000_000;
/// The work for each code where every position can be proven.
const PROOF_WORK_PER_CODE: u64 = 1_000_000_000;
/// Below these limits a hint needs no search, and above them none of the presets is short of guesses.
const LIMITS: RangeInclusive<usize> = 3..=8;

/// Makes a preset's lines for play without a limit.
///
/// They cover the first guess, the second after any first, and the third after the book's own two,
/// wherever a hint's search has no proof.
pub fn write_book(preset: Preset, write_line: &mut dyn FnMut(String)) -> Result<(), SolveError> {
    let mut writer = Writer { rules: preset.rules().size().into(), write_line };
    if preset == Preset::Super {
        let opening = writer.cover(&[], WORK_PER_CODE, MAX_CLUES)?;
        writer.cover_other_openings(opening, SIDE_WORK_PER_CODE)
    } else {
        let opening = writer.cover(&[], PROOF_WORK_PER_CODE, MAX_CLUES)?;
        writer.cover_other_openings(opening, PROOF_WORK_PER_CODE)
    }
}

/// Makes a preset's lines for the limits that those lines would overrun.
///
/// They cover the book's own first two guesses, and on `classic` the second after any first.
pub fn write_book_for_limits(
    preset: Preset,
    write_line: &mut dyn FnMut(String),
) -> Result<(), SolveError> {
    for limit in LIMITS {
        let rules = Rules::new(preset.rules().size(), Some(limit)).expect("these limits are legal");
        let mut writer = Writer { rules, write_line };
        if preset == Preset::Classic {
            let opening = writer.cover(&[], PROOF_WORK_PER_CODE, 1)?;
            writer.cover_other_openings(opening, PROOF_WORK_PER_CODE)?;
        } else {
            writer.cover(&[], SIDE_WORK_PER_CODE, 1)?;
        }
    }
    Ok(())
}

struct Writer<'a> {
    rules: Rules,
    write_line: &'a mut dyn FnMut(String),
}

impl Writer<'_> {
    /// Writes the second guess after every other first one.
    fn cover_other_openings(
        &mut self,
        opening: Choice,
        work_per_code: u64,
    ) -> Result<(), SolveError> {
        let size = self.rules.size();
        let every_code = Candidates::with_rules(self.rules, &[], &Stop::new())?;
        let mut others = every_code.distinct_guesses(&every_code.symmetry()).to_vec();
        others.retain(|&guess| guess != opening.guess);
        for guess in others.iter().map(|guess| guess.unpack(size)) {
            for (feedback, _) in every_code.part_sizes(guess)?.iter() {
                self.cover(&[Clue { guess, feedback }], work_per_code, 1)?;
            }
        }
        Ok(())
    }

    /// Writes the lines for a position and for those that follow from its guess, up to `most_clues`.
    fn cover(
        &mut self,
        clues: &[Clue],
        work_per_code: u64,
        most_clues: usize,
    ) -> Result<Choice, SolveError> {
        let stop = Stop::new();
        let candidates = Candidates::with_rules(self.rules, clues, &stop)?;
        let hint = best::search(&candidates, HINT_BUDGET, &stop)?;
        let left = candidates.guesses_left();
        let has_a_line = left != GuessesLeft::UNLIMITED
            && book::look_up_without_limit(&candidates).is_some_and(|line| line.keeps_to(left));
        if hint.basis == Basis::Proven || has_a_line {
            return Ok(hint);
        }
        let budget = HINT_BUDGET + work_per_code * u64::from(candidates.count());
        let mut choice = best::search(&candidates, budget, &stop)?;
        if clues.len() < most_clues {
            // Searched one by one, the parts often take fewer guesses than the whole search found.
            let guess = choice.guess.unpack(self.rules.size());
            let mut plan = Plan::first_guess(candidates.count());
            for (feedback, _) in candidates.part_sizes(guess)?.iter() {
                let clue = Clue { guess, feedback };
                if !clue.is_win() {
                    let part = self.cover(&[clues, &[clue]].concat(), work_per_code, most_clues)?;
                    plan.add_part(part.plan.expect("these budgets play out at least one guess"));
                }
            }
            choice.plan = Some(plan);
        }
        (self.write_line)(book::line(&candidates, choice).expect("the position has a plan"));
        Ok(choice)
    }
}
