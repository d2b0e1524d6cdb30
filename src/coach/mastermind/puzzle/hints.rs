use itertools::Itertools;

use super::Puzzle;
use crate::coach::mastermind::evidence::Evidence;
use crate::coach::mastermind::{Citation, Deduction, deductions};
use crate::rules::mastermind::{Clue, PegNames, Rules};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, SolveError};

/// For each of the first hints, how many clues it follows from.
const CLUES_PER_HINT: [usize; 3] = [1, 2, 2];

impl Puzzle {
    /// Hints to be given in order: what follows from one clue or from two, and then the solution
    /// slot by slot, except for its last. Each names the clues that it follows from.
    pub fn hints(&self, stop: &Stop) -> Result<Vec<String>, SolveError> {
        let in_words = |hint: &Citation| hint.in_words(&PegNames::Colors, "clue", "clues");
        Ok(self.cited_hints(stop)?.iter().map(in_words).collect())
    }

    pub(crate) fn cited_hints(&self, stop: &Stop) -> Result<Vec<Citation>, SolveError> {
        let follows_from = |places: &[usize]| {
            let clues: Vec<Clue> = places.iter().map(|&place| self.clues[place]).collect();
            Candidates::new(self.size, &clues, stop).map(|candidates| deductions(&candidates))
        };
        let mut hints = Vec::new();
        let mut told: Vec<Deduction> = Vec::new();
        for count in CLUES_PER_HINT {
            let mut found = Vec::new();
            for places in (0..self.clues.len()).combinations(count) {
                let mut fresh = follows_from(&places)?;
                // What one of two clues shows alone is no reason to look at both.
                if count > 1 {
                    for &place in &places {
                        let alone = follows_from(&[place])?;
                        fresh.retain(|deduction| !alone.contains(deduction));
                    }
                }
                if let Some(deduction) = fresh.into_iter().find(|it| !told.contains(it)) {
                    found.push((deduction, places));
                }
            }
            if let Some((deduction, places)) = found.into_iter().min_by_key(|(it, _)| it.rank()) {
                hints.push(Citation { deduction, clues: places });
                told.push(deduction);
            }
        }
        let slots = self.solution.colors().iter().enumerate();
        let slots = slots.map(|(slot, &color)| Deduction::SlotIs { slot, color });
        let untold = slots.filter(|deduction| !told.contains(deduction)).collect_vec();
        let evidence = Evidence::new(Rules::unlimited(self.size), &self.clues, stop)?;
        for &deduction in untold.iter().dropping_back(1) {
            hints.push(Citation::new(deduction, &evidence, stop)?);
        }
        Ok(hints)
    }
}
