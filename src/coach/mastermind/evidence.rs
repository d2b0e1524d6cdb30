//! What is known at one turn of a game, and which clues it rests on.

use std::sync::OnceLock;

use itertools::Itertools;

use super::deduction::Deduction;
use crate::rules::mastermind::{Clue, Code, Color, Rules};
use crate::rules::seeded_rng;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, Facts, SolveError};

/// Past this many guesses, a clue is kept only if it rules a code out.
const ALWAYS_KEPT: usize = 32;
/// The work allowed for finding the fewest clues. Trying one set costs the root of the code count.
const BUDGET: u32 = 20_000;
/// The most codes that are drawn, to rule sets of clues out without counting their codes.
const MOST_DRAWS: u32 = 2000;

pub(super) struct Evidence {
    candidates: Candidates,
    /// Worked out when first needed.
    facts: OnceLock<Facts>,
    /// The number of guesses so far.
    turn: usize,
    /// The clues with their places in the game.
    clues: Vec<(usize, Clue)>,
}

impl Evidence {
    pub(super) fn new(rules: Rules, clues: &[Clue], stop: &Stop) -> Result<Self, SolveError> {
        let (first, rest) = clues.split_at(clues.len().min(ALWAYS_KEPT));
        let mut evidence = Self {
            candidates: Candidates::with_rules(rules, first, stop)?,
            facts: OnceLock::new(),
            turn: first.len(),
            clues: first.iter().copied().enumerate().collect(),
        };
        for &clue in rest {
            evidence.add(clue, evidence.candidates.after(clue, stop)?);
        }
        Ok(evidence)
    }

    /// Moves on by a clue, given the codes that are left `after` it.
    pub(super) fn add(&mut self, clue: Clue, after: Candidates) {
        if self.turn < ALWAYS_KEPT || after.count() < self.candidates.count() {
            self.clues.push((self.turn, clue));
        }
        self.turn += 1;
        self.candidates = after;
        self.facts = OnceLock::new();
    }

    pub(super) fn rules(&self) -> Rules {
        self.candidates.rules()
    }

    pub(super) fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    pub(super) fn facts(&self) -> &Facts {
        self.facts.get_or_init(|| self.candidates.facts())
    }

    pub(super) fn turn(&self) -> usize {
        self.turn
    }

    /// The first clue that passes `test`, with its place.
    pub(super) fn first_clue(&self, test: impl Fn(&Clue) -> bool) -> Option<(usize, Clue)> {
        self.clues.iter().copied().find(|(_, clue)| test(clue))
    }

    /// Whether it is certain that no guess so far has this color.
    pub(super) fn is_untried(&self, color: Color) -> bool {
        let has_every_clue = self.clues.len() == self.turn;
        has_every_clue && self.first_clue(|clue| clue.guess.colors().contains(&color)).is_none()
    }

    /// A few clues, with their places, that are enough for deductions which follow from them all.
    pub(super) fn enough_for(
        &self,
        deductions: &[Deduction],
        stop: &Stop,
    ) -> Result<Vec<(usize, Clue)>, SolveError> {
        let is_true_of = |code| deductions.iter().all(|it| it.is_true_of(code));
        let is_true_of_all = |candidates: &Candidates| {
            let facts = candidates.facts();
            deductions.iter().all(|it| it.follows_from(&facts))
        };
        self.enough_for_claim(is_true_of, is_true_of_all, stop)
    }

    /// The same for any claim about the secret, given as a test of one code and one of many. None
    /// of the clues can be left out, and no set is smaller unless the budget ran out.
    pub(super) fn enough_for_claim(
        &self,
        is_true_of: impl Fn(Code) -> bool,
        is_true_of_all: impl Fn(&Candidates) -> bool,
        stop: &Stop,
    ) -> Result<Vec<(usize, Clue)>, SolveError> {
        let size = self.rules().size();
        // Counting is slowest where many codes fit, and there a drawn code soon refutes the claim.
        let rng = &mut seeded_rng(0);
        let drawn = (0..MOST_DRAWS.min(size.code_count().isqrt())).map(|_| size.random_code(rng));
        let against: Vec<Code> = drawn.filter(|&code| !is_true_of(code)).collect();
        let is_enough = |chosen: &[(usize, Clue)]| -> Result<bool, SolveError> {
            let clues: Vec<Clue> = chosen.iter().map(|&(_, clue)| clue).collect();
            if against.iter().any(|&code| clues.iter().all(|clue| clue.allows(code))) {
                return Ok(false);
            }
            Ok(is_true_of_all(&Candidates::with_rules(self.rules(), &clues, stop)?))
        };
        // The sets come from the smallest up. Each single clue is tried, whatever the budget.
        let tries = (BUDGET / size.code_count().isqrt()) as usize + self.clues.len();
        for chosen in self.clues.iter().copied().powerset().take(tries) {
            if is_enough(&chosen)? {
                return Ok(chosen);
            }
        }
        let mut chosen = self.clues.clone();
        for index in (0..chosen.len()).rev() {
            let dropped = chosen.remove(index);
            if !is_enough(&chosen)? {
                chosen.insert(index, dropped);
            }
        }
        Ok(chosen)
    }
}
