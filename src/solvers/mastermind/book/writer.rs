use super::{MAX_CLUES, Renaming};
use crate::rules::mastermind::{Clue, Code, Preset};
use crate::solvers::Stop;
use crate::solvers::mastermind::best::{self, HINT_BUDGET};
use crate::solvers::mastermind::symmetry::Symmetry;
use crate::solvers::mastermind::{Basis, Candidates, SolveError};

/// The work that the search may spend for each code of a position on the book's own line of play.
const EFFORT: u64 = 8_000_000;
/// The same after another first guess, which only a person makes.
const SIDE_EFFORT: u64 = 1_000_000;
/// The same for the presets whose every position can be proven.
const PROOF_EFFORT: u64 = 1_000_000_000;

/// Makes a preset's lines of the book.
///
/// They cover the first guess, the second after any first, and the third after the book's own two,
/// wherever a hint's search has no proof.
pub fn write_book(preset: Preset, write_line: &mut dyn FnMut(String)) -> Result<(), SolveError> {
    let size = preset.rules().size();
    let (effort, side_effort) = match preset {
        Preset::Super => (EFFORT, SIDE_EFFORT),
        _ => (PROOF_EFFORT, PROOF_EFFORT),
    };
    let mut writer = Writer { preset, write_line };
    let (opening, _) = writer.cover(&[], effort, MAX_CLUES)?;
    let every_code = Candidates::new(size, &[], &Stop::new())?;
    let guesses = Symmetry::new(size, &[]).guesses_for(&every_code.packed()).to_vec();
    for guess in guesses.iter().map(|guess| guess.unpack(size)).filter(|&guess| guess != opening) {
        for (feedback, _) in every_code.part_sizes(guess)?.iter() {
            writer.cover(&[Clue { guess, feedback }], side_effort, 1)?;
        }
    }
    Ok(())
}

struct Writer<'a> {
    preset: Preset,
    write_line: &'a mut dyn FnMut(String),
}

impl Writer<'_> {
    /// Writes the lines for a position and for those that follow from its guess, up to `most_clues`.
    /// Returns the guess and its total.
    fn cover(
        &mut self,
        clues: &[Clue],
        effort: u64,
        most_clues: usize,
    ) -> Result<(Code, u32), SolveError> {
        let (size, stop) = (self.preset.rules().size(), Stop::new());
        let candidates = Candidates::new(size, clues, &stop)?;
        let mut found = best::search(&candidates, HINT_BUDGET, &stop)?;
        let needs_line = found.basis != Basis::Proven;
        if needs_line {
            let budget = HINT_BUDGET + effort * u64::from(candidates.count());
            found = best::search(&candidates, budget, &stop)?;
        }
        let guess = found.guess.unpack(size);
        let mut total = found.total.expect("these budgets play out at least one guess");
        if needs_line && clues.len() < most_clues {
            // Searched one by one, the parts often take fewer guesses than the whole search found.
            total = candidates.count();
            for (feedback, _) in candidates.part_sizes(guess)?.iter() {
                let clue = Clue { guess, feedback };
                if !clue.is_win() {
                    total += self.cover(&[clues, &[clue]].concat(), effort, most_clues)?.1;
                }
            }
        }
        if needs_line {
            let renaming = Renaming::standardizing(size, clues);
            let (key, renamed) = (renaming.key(self.preset, clues), renaming.apply(guess));
            (self.write_line)(format!("{key}: {renamed} {} {total}", found.basis.name()));
        }
        Ok((guess, total))
    }
}
