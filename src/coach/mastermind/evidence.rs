//! What is known at one turn of a game, and which clues each deduction rests on.

use std::sync::OnceLock;

use itertools::Itertools;

use super::deduction::{Deduction, deductions};
use crate::rules::mastermind::{Clue, Code, Color, Rules};
use crate::rules::seeded_rng;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, Facts, SolveError};

/// A deduction, and where to see it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Citation {
    /// What is true of the secret.
    pub deduction: Deduction,
    /// The places of a few clues that are enough for it, in order and from 0.
    pub clues: Vec<usize>,
}

/// The clues that `deduction` follows from, or `None` if it does not follow.
///
/// None of them can be left out. They are the fewest possible, unless the size is too large or the
/// game too long to try every smaller set.
///
/// ```
/// use pegfall::coach::mastermind::{Deduction, cite};
/// use pegfall::rules::mastermind::{Color, Preset};
/// use pegfall::solvers::Stop;
///
/// let rules = Preset::Classic.rules();
/// let clues = [rules.parse_clue("rrgg=1,0")?, rules.parse_clue("bbyy=0,0")?];
/// let citation = cite(rules, &clues, Deduction::Absent { color: Color::Blue }, &Stop::new())?;
/// assert_eq!(citation.unwrap().clues, [1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn cite(
    rules: Rules,
    clues: &[Clue],
    deduction: Deduction,
    stop: &Stop,
) -> Result<Option<Citation>, SolveError> {
    let evidence = Evidence::new(rules, clues, stop)?;
    if evidence.candidates().count() == 0 {
        return Err(SolveError::NoCodeFits);
    } else if !deduction.follows_from(evidence.facts()) {
        return Ok(None);
    }
    Citation::new(deduction, &evidence, stop).map(Some)
}

/// For each of `turns`, which are in order, the most useful deduction from the clues before it that is
/// not among those `given` or found for an earlier turn. A turn may have none.
pub(crate) fn fresh_deductions(
    rules: Rules,
    clues: &[Clue],
    turns: &[usize],
    given: &[Deduction],
    stop: &Stop,
) -> Result<Vec<Option<Citation>>, SolveError> {
    let first_turn = turns.first().copied().unwrap_or(0);
    let mut evidence = Evidence::new(rules, &clues[..first_turn], stop)?;
    let mut given = given.to_vec();
    let mut found = Vec::new();
    for &turn in turns {
        for &clue in &clues[evidence.turn()..turn] {
            evidence.add(clue, evidence.candidates().after(clue, stop)?);
        }
        let fresh = deductions(evidence.candidates()).into_iter().find(|it| !given.contains(it));
        given.extend(fresh);
        found.push(fresh.map(|it| Citation::new(it, &evidence, stop)).transpose()?);
    }
    Ok(found)
}

impl Citation {
    /// The caller vouches that `deduction` follows from `evidence`.
    pub(super) fn new(
        deduction: Deduction,
        evidence: &Evidence,
        stop: &Stop,
    ) -> Result<Self, SolveError> {
        let enough = evidence.enough_for(&[deduction], stop)?;
        Ok(Self { deduction, clues: enough.into_iter().map(|(place, _)| place).collect() })
    }
}

/// Past this many guesses, a clue is kept only if it rules a code out.
const ALWAYS_KEPT: usize = 32;
/// The work allowed for finding the fewest clues. Trying one set costs the root of the code count.
const BUDGET: u32 = 20_000;
/// The most codes that are drawn, to rule sets of clues out without counting their codes.
const MOST_DRAWS: u32 = 2000;

/// The clues of a game so far, and the codes that fit them.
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

    /// A few clues that are enough for a claim about the secret, given as a test of one code and one
    /// of many. None can be left out, and no set is smaller unless the budget ran out.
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
