//! Reasoning as a person does, for hints, puzzles and reviews.
//!
//! The [`Notes`] say which colors each slot may have, and how many pegs each color may have. An
//! *argument* reads at most two clues against them, and adds something. When none does, a
//! *supposition* ("say slot 2 is red") is followed by the same arguments until a clue breaks.
//!
//! A row without a mark is read first. Otherwise the next step is the one that settles most for its
//! length.

mod argument;
mod cells;
mod colors;
mod length;
mod marks;
mod notes;
mod places;
mod proof;
mod reader;
mod step;

use std::collections::VecDeque;

use super::deduction::Deduction;
use super::evidence::Evidence;
use super::voice::{RowName, Voice};
use crate::rules::mastermind::{Clue, Color, PegNames, Rules};
use crate::solvers::Stop;
use crate::solvers::mastermind::SolveError;
use argument::Argument;
pub(super) use length::deduction_length;
pub use notes::Notes;
use proof::{Proof, Prover};
use reader::Row;
pub use step::Step;
use step::tell;

/// Looking at a clue takes as much effort as reading this many words, and two take four times that.
const WORDS_FOR_A_CLUE: usize = 8;
/// While several codes fit, each step of a supposition after its first has to settle so many bits.
const BITS_FOR_A_STEP: f64 = 1.5;

/// The steps that a person can take from some clues, each the one that helps most for its length.
/// They end when one code is left, or when no short argument adds anything.
///
/// ```
/// use pegfall::coach::mastermind::Reasoning;
/// use pegfall::{rules::mastermind::Preset, solvers::Stop};
///
/// let rules = Preset::Classic.rules();
/// let clues = [rules.parse_clue("rrgg=1,0")?, rules.parse_clue("bbyy=0,0")?];
/// let step = Reasoning::new(rules, &clues, &Stop::new())?.next().unwrap();
/// assert_eq!(step.words, "Guess 2 has no mark, so there is no blue or yellow.");
/// assert_eq!((step.clues, step.notes.colors_in(0).count()), (vec![1], 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Reasoning {
    rules: Rules,
    voice: Voice,
    rows: Vec<Row>,
    /// They have all of the latest proof, also those of its steps that are still `waiting`.
    notes: Notes,
    waiting: VecDeque<Step>,
    /// With one code left, even a long argument is worth following.
    has_one_code: bool,
}

impl Reasoning {
    /// The reasoning from the clues of a game, which fails if no code fits them.
    pub fn new(rules: Rules, clues: &[Clue], stop: &Stop) -> Result<Self, SolveError> {
        Self::with_crosses(rules, clues, Notes::blank(rules.size()), &[], stop)
    }

    /// Goes on from the `notes` of earlier steps, and from the colors that a player has `crossed` off
    /// in some slots. A cross that the clues do not justify is left aside.
    pub(crate) fn with_crosses(
        rules: Rules,
        clues: &[Clue],
        notes: Notes,
        crossed: &[(usize, Color)],
        stop: &Stop,
    ) -> Result<Self, SolveError> {
        let evidence = Evidence::new(rules, clues, stop)?;
        if evidence.candidates().count() == 0 {
            return Err(SolveError::NoCodeFits);
        }
        let justified =
            crossed.iter().filter(|&&(slot, color)| !evidence.facts().allows(slot, color));
        let crosses: Vec<_> =
            justified.map(|&(slot, color)| Deduction::SlotIsNot { slot, color }).collect();
        Ok(Self::from_evidence(&evidence).starting_from(notes.with(&crosses)))
    }

    /// The same, with the rows called clues, as those of a puzzle are.
    pub fn of_a_puzzle(self) -> Self {
        Self { voice: Voice::new(self.rules.names(), RowName::Clue), ..self }
    }

    /// The caller vouches that a code fits.
    pub(super) fn from_evidence(evidence: &Evidence) -> Self {
        let rules = evidence.rules();
        Self {
            rules,
            voice: Voice::new(rules.names(), RowName::Guess),
            rows: evidence.clues().iter().map(|&(place, clue)| Row::new(place, clue)).collect(),
            notes: Notes::blank(rules.size()),
            waiting: VecDeque::new(),
            has_one_code: evidence.candidates().count() == 1,
        }
    }

    /// Goes on from `notes`. The caller vouches that they are true of every code that fits.
    pub(super) fn starting_from(self, notes: Notes) -> Self {
        Self { notes, waiting: VecDeque::new(), ..self }
    }

    /// The steps up to the next that adds to the notes. There are none if nothing more follows.
    pub(crate) fn next_proof(&mut self) -> Vec<Step> {
        let mut steps = self.most_helpful();
        if let Some(last) = steps.last_mut() {
            self.notes = last.notes;
            if let Some(code) = last.notes.code() {
                last.words += &format!(" The code is {}.", self.rules.names().in_full(code));
            }
        }
        steps
    }

    /// A few steps that lead to these deductions, if no supposition is needed.
    pub(super) fn way_to(&self, deductions: &[Deduction]) -> Option<Vec<Step>> {
        Some(tell(&self.prover().way_to(deductions)?, self.notes, &self.voice))
    }

    fn prover(&self) -> Prover<'_> {
        Prover { arguments: Argument::all(self.rules, &self.rows), notes: self.notes }
    }

    /// A person supposes only when nothing follows directly. A supposition is worth all that follows
    /// from refuting it, and is the harder to follow the longer it is.
    fn most_helpful(&self) -> Vec<Step> {
        if self.notes.code().is_some() {
            return Vec::new();
        }
        let prover = self.prover();
        let searches = [Prover::direct, Prover::by_limits, Prover::by_supposing];
        let proofs = searches.into_iter().map(|search| search(&prover)).find(|it| !it.is_empty());
        // The names of the pegs must not change which step comes next.
        let plain = Voice::new(PegNames::Colors, RowName::Guess);
        let worth = |proof: &Proof| {
            let steps = tell(proof, self.notes, &plain);
            let effort =
                steps.iter().map(|it| it.word_count() + WORDS_FOR_A_CLUE * it.clues.len().pow(2));
            let effort = effort.sum::<usize>() as f64;
            if proof.supposition.is_none() {
                return (self.notes.doubt() - proof.after(self.notes).doubt()) / effort;
            }
            let gain = self.notes.doubt() - prover.exhausted(proof.after(self.notes)).doubt();
            let is_worthwhile =
                self.has_one_code || gain >= BITS_FOR_A_STEP * (steps.len() - 1) as f64;
            if is_worthwhile { gain / effort.powi(3) } else { 0.0 }
        };
        let rated = proofs.iter().flatten().map(|proof| (worth(proof), proof));
        let best = rated.filter(|it| it.0 > 0.0).min_by(|a, b| {
            b.1.is_seen_at_a_glance().cmp(&a.1.is_seen_at_a_glance()).then(b.0.total_cmp(&a.0))
        });
        best.map(|(_, proof)| tell(proof, self.notes, &self.voice)).unwrap_or_default()
    }
}

impl Iterator for Reasoning {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.waiting.is_empty() {
            self.waiting = self.next_proof().into();
        }
        self.waiting.pop_front()
    }
}
