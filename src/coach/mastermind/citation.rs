//! Deductions with the clues that they follow from.

use super::deduction::{Deduction, deductions};
use super::evidence::Evidence;
use crate::rules::mastermind::{Clue, Rules};
use crate::solvers::Stop;
use crate::solvers::mastermind::SolveError;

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
