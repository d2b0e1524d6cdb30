//! Clues that cannot all be true.
//!
//! The search takes a code that fits the clues chosen so far, and branches on the clues that it
//! breaks, for one clue, then two, and so on. The *suspects* are the answers that, changed alone,
//! let some code fit. Only those of one conflict need be tried.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::candidates::Candidates;
use super::error::{SolveError, check_stop};
use crate::rules::mastermind::{Clue, Code, Rules};
use crate::rules::seeded_rng;
use crate::solvers::Stop;

/// The work allowed for proving a conflict smallest, in clues held against a code or half a code.
const BUDGET: u64 = 400_000_000;
/// How many codes that fit a few clues are tried, to find one that fits many of the others too.
const WITNESS_DRAWS: u32 = 64;

/// The places in `clues`, in order, of as few clues as possible that no code fits together, or
/// `None` if some code fits them all.
///
/// With dozens of clues on a large size the proof that no set is smaller can run out of budget.
/// Every clue in the set is then still needed for the conflict.
///
/// ```
/// use pegfall::rules::mastermind::Preset;
/// use pegfall::solvers::{Stop, mastermind::smallest_conflict};
///
/// let rules = Preset::Starter.rules();
/// let clues = ["rrrr=0,0", "gggg=1,0", "rrbb=3,0"].map(|clue| rules.parse_clue(clue).unwrap());
/// assert_eq!(smallest_conflict(rules, &clues, &Stop::new()), Ok(Some(vec![0, 2])));
/// ```
pub fn smallest_conflict(
    rules: Rules,
    clues: &[Clue],
    stop: &Stop,
) -> Result<Option<Vec<usize>>, SolveError> {
    if Candidates::with_rules(rules, clues, stop)?.count() > 0 {
        return Ok(None);
    }
    let mut finder = Finder { rules, clues, stop, witnesses: Vec::new(), work: 0 };
    let mut conflict = finder.any_conflict(&[])?;
    finder.work = 0;
    for most_clues in 1..conflict.len() {
        if let Some(smaller) =
            finder.extend(&mut Vec::new(), &mut vec![false; clues.len()], most_clues)?
        {
            conflict = smaller;
            break;
        }
    }
    conflict.sort_unstable();
    Ok(Some(conflict))
}

/// The answers that may be wrong, when no code fits them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspects {
    /// Their places among the clues, in order.
    pub rows: Vec<usize>,
    /// How many answers are wrong, at least. It is 0 if some code fits them all.
    pub wrong_answers: usize,
}

/// Every answer that may be the wrong one: each that, changed alone, lets some code fit them all.
///
/// If no one change is enough, they are those in any smallest set of changes. Should that search
/// run out of budget, they are the answers of one conflict, among which one is wrong.
///
/// ```
/// use pegfall::rules::mastermind::Preset;
/// use pegfall::solvers::{Stop, mastermind::suspects};
///
/// let rules = Preset::Starter.rules();
/// let clues = ["rrrr=0,0", "gggg=1,0", "rrbb=3,0"].map(|clue| rules.parse_clue(clue).unwrap());
/// let found = suspects(rules, &clues, &Stop::new())?;
/// assert_eq!((found.rows, found.wrong_answers), (vec![0, 2], 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn suspects(rules: Rules, clues: &[Clue], stop: &Stop) -> Result<Suspects, SolveError> {
    if Candidates::with_rules(rules, clues, stop)?.count() > 0 {
        return Ok(Suspects::default());
    }
    let mut finder = Finder { rules, clues, stop, witnesses: Vec::new(), work: 0 };
    let mut rows = BTreeSet::new();
    let mut wrong_answers = 0;
    while rows.is_empty() {
        wrong_answers += 1;
        if !finder.corrections(&[], wrong_answers, &mut rows)? {
            rows = finder.any_conflict(&[])?.into_iter().collect();
        }
    }
    Ok(Suspects { rows: rows.into_iter().collect(), wrong_answers })
}

/// A conflict must include, for every code, a clue that the code breaks. So each code met on the
/// way is kept as a witness, and narrows the search to the few clues that it breaks.
struct Finder<'a> {
    rules: Rules,
    clues: &'a [Clue],
    stop: &'a Stop,
    /// For each witness, the places of the clues that it breaks, in order.
    witnesses: Vec<Vec<usize>>,
    work: u64,
}

impl Finder<'_> {
    /// Adds to `found` each set of `more` further clues that, with those `left_out`, is all that
    /// some code breaks. Returns whether the budget lasted. It always does for one clue.
    fn corrections(
        &mut self,
        left_out: &[usize],
        more: usize,
        found: &mut BTreeSet<usize>,
    ) -> Result<bool, SolveError> {
        if more == 0 {
            let kept = (0..self.clues.len()).filter(|clue| !left_out.contains(clue)).collect_vec();
            if self.witness(&kept)?.is_some() {
                found.extend(left_out);
            }
            return Ok(true);
        }
        if self.work > BUDGET && !left_out.is_empty() {
            return Ok(false);
        }
        // Every conflict holds a wrong answer, so any one of them names all that need be tried.
        for clue in self.any_conflict(left_out)? {
            if !self.corrections(&[left_out, &[clue]].concat(), more - 1, found)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A conflict from which no clue can be dropped. The clues must conflict without those `left_out`.
    fn any_conflict(&mut self, left_out: &[usize]) -> Result<Vec<usize>, SolveError> {
        let mut conflict = Vec::new();
        while let Some(broken) = self.witness(&conflict)? {
            let kept = broken.into_iter().find(|clue| !left_out.contains(clue));
            conflict.push(kept.expect("no code fits all the clues that are kept"));
        }
        for index in (0..conflict.len()).rev() {
            let dropped = conflict.remove(index);
            if self.witness(&conflict)?.is_some() {
                conflict.insert(index, dropped);
            }
        }
        Ok(conflict)
    }

    /// A conflict of at most `most_clues` clues that includes `chosen` and none that are `barred`.
    fn extend(
        &mut self,
        chosen: &mut Vec<usize>,
        barred: &mut [bool],
        most_clues: usize,
    ) -> Result<Option<Vec<usize>>, SolveError> {
        let Some(mut options) = self.witness(chosen)? else { return Ok(Some(chosen.clone())) };
        if chosen.len() == most_clues {
            return Ok(None);
        }
        options.retain(|&clue| !barred[clue]);
        for &clue in &options {
            if self.work > BUDGET {
                break;
            }
            chosen.push(clue);
            if let Some(conflict) = self.extend(chosen, barred, most_clues)? {
                return Ok(Some(conflict));
            }
            chosen.pop();
            barred[clue] = true;
        }
        for clue in options {
            barred[clue] = false;
        }
        Ok(None)
    }

    /// The clues broken by some code that fits the `chosen` ones, or `None` if those conflict.
    fn witness(&mut self, chosen: &[usize]) -> Result<Option<Vec<usize>>, SolveError> {
        check_stop(self.stop)?;
        self.work += (self.clues.len() + self.witnesses.len() * chosen.len()) as u64;
        let fits = |broken: &&Vec<usize>| chosen.iter().all(|c| broken.binary_search(c).is_err());
        if let Some(known) = self.witnesses.iter().filter(fits).min_by_key(|broken| broken.len()) {
            return Ok(Some(known.clone()));
        }
        let clues: Vec<Clue> = chosen.iter().map(|&clue| self.clues[clue]).collect();
        let drawn = Candidates::with_rules(self.rules, &clues, self.stop)?
            .sample(WITNESS_DRAWS, &mut seeded_rng(0))
            .into_iter()
            .map(|code| wrong_answers(self.clues, code.unpack(self.rules.size())));
        // A count costs about 100 steps for each half of a code.
        self.work += 100 * u64::from(self.rules.size().code_count().isqrt())
            + u64::from(WITNESS_DRAWS) * self.clues.len() as u64;
        let found = drawn.min_by_key(Vec::len);
        self.witnesses.extend(found.clone());
        Ok(found)
    }
}

/// The places in `clues` of the answers that `secret` would not have given.
pub fn wrong_answers(clues: &[Clue], secret: Code) -> Vec<usize> {
    (0..clues.len()).filter(|&place| !clues[place].allows(secret)).collect()
}

/// The place of the first clue which shows that `guess` is not the secret. This needs no search.
pub fn first_contradicted(clues: &[Clue], guess: Code) -> Option<usize> {
    clues.iter().position(|clue| !clue.allows(guess))
}
