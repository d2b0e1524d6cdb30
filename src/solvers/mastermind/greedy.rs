//! Choosing a guess by its part sizes alone, without looking further ahead.

use std::ops::ControlFlow;

use rand::RngExt;

use super::candidates::Candidates;
use super::error::SolveError;
use super::kernel::{CodeSet, Rated, Secrets};
use super::measure::{Measure, Sieve};
use super::packed::Packed;
use super::plan::{GuessesLeft, Plan};
use super::symmetry::{DistinctGuesses, Symmetry};
use super::workspace::{MAX_LISTED_GUESSES, Workspace, work};
use crate::rules::mastermind::Size;
use crate::rules::{SeededRng, seeded_rng};

/// How many guesses are laid out at a time when there are too many to list.
const BATCH: usize = 4096;
/// Up to this many codes are tried as guesses before any other, as one often cannot be beaten.
const FEW_CODES: usize = 255;

/// The guess with the lowest score. Ties go to one of `codes`, and then to the lowest.
pub(super) fn choose(
    workspace: &Workspace,
    codes: &CodeSet,
    symmetry: &Symmetry,
    measure: Measure,
) -> Result<Packed, SolveError> {
    let mut contest = Contest::new(workspace, codes.codes(), measure);
    if codes.codes().len() <= FEW_CODES {
        contest.enter(codes)?;
        if contest.is_decided() {
            return Ok(contest.leader);
        }
    }
    let guesses = symmetry.guesses_for(codes.codes());
    if guesses.count_at_most() <= MAX_LISTED_GUESSES {
        contest.enter(&workspace.list(guesses))?;
        return Ok(contest.leader);
    }
    let mut batch = Vec::new();
    let ended = guesses.try_for_each(&mut |guess| {
        batch.push(guess);
        if batch.len() == BATCH {
            let entered = contest.enter(&CodeSet::new(workspace.size, std::mem::take(&mut batch)));
            if entered.is_err() || contest.is_decided() {
                return ControlFlow::Break(entered);
            }
        }
        ControlFlow::Continue(())
    });
    match ended {
        ControlFlow::Break(entered) => entered?,
        ControlFlow::Continue(()) => contest.enter(&CodeSet::new(workspace.size, batch))?,
    }
    Ok(contest.leader)
}

/// The one of these `guesses` that has the lowest score.
fn choose_among(
    workspace: &Workspace,
    codes: &[Packed],
    guesses: &CodeSet,
    measure: Measure,
) -> Result<Packed, SolveError> {
    let mut contest = Contest::new(workspace, codes, measure);
    contest.enter(guesses)?;
    Ok(contest.leader)
}

/// The best of the guesses entered so far, which must come in color order.
struct Contest<'a> {
    workspace: &'a Workspace<'a>,
    secrets: Secrets,
    sieve: &'a Sieve,
    leader: Packed,
    score: u64,
    /// Whether a possible code could still take the lead with an equal score.
    open_to_ties: bool,
    /// Whether the possible codes have had their turn.
    possible_first: bool,
}

impl<'a> Contest<'a> {
    fn new(workspace: &'a Workspace, codes: &[Packed], measure: Measure) -> Self {
        Self {
            workspace,
            secrets: Secrets::new(codes, workspace.size.pegs()),
            sieve: measure.sieve(),
            leader: codes[0],
            score: u64::MAX,
            open_to_ties: false,
            possible_first: codes.len() <= FEW_CODES,
        }
    }

    fn is_decided(&self) -> bool {
        self.score == 0 && !self.open_to_ties
    }

    fn enter(&mut self, guesses: &CodeSet) -> Result<(), SolveError> {
        let cutoff = self.score + u64::from(self.open_to_ties);
        self.workspace.scan(guesses, &self.secrets, self.sieve, cutoff, |rated| {
            if rated.score < self.score || rated.sizes.can_win() {
                self.leader = rated.guess;
                self.score = rated.score;
                self.open_to_ties = !rated.sizes.can_win() && !self.possible_first;
            }
            self.score + u64::from(self.open_to_ties)
        })?;
        Ok(())
    }
}

/// The most secrets that guesses are rated against.
const SECRETS: u32 = 6000;
/// The work of one round, and the most guesses in one.
const ROUND_WORK: u64 = 30_000_000;
const ROUND_GUESSES: u64 = 60_000;
/// Rounds after the first, in which the leaders are changed a little.
const CLIMBS: usize = 6;
const LEADERS: usize = 48;

/// One of the best guesses so far. The better of two sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Leader {
    score: u64,
    is_probe: bool,
    guess: Packed,
}

/// A good guess where there are too many codes, or too many guesses, to rate them all.
///
/// It rates possible and random guesses against a sample of the codes, and then climbs from the
/// best. The sample depends only on the codes, so the same clues give the same guess.
pub(super) fn choose_by_sample(
    workspace: &Workspace,
    candidates: &Candidates,
    distinct: &DistinctGuesses,
    measure: Measure,
) -> Result<Packed, SolveError> {
    let size = workspace.size;
    let rng = &mut seeded_rng(candidates.count().into());
    let secrets = Secrets::new(&candidates.sample(SECRETS, rng), size.pegs());
    let per_round = (ROUND_WORK / (secrets.len() as u64 + work::RATING)).min(ROUND_GUESSES);
    let mut pool = if distinct.count_at_most() <= 2 * per_round {
        distinct.to_vec()
    } else {
        let mut pool = candidates.sample(per_round as u32, rng);
        pool.extend((0..per_round / 4).map(|_| Packed::from(size.random_code(rng))));
        pool
    };

    let is_possible =
        |guess: Packed| candidates.clues().iter().all(|clue| clue.allows(guess.unpack(size)));
    let sieve = measure.sieve();
    let mut leaders: Vec<Leader> = Vec::new();
    for _ in 0..=CLIMBS {
        pool.sort_unstable();
        pool.dedup();
        let cutoff =
            |leaders: &[Leader]| leaders.get(LEADERS - 1).map_or(u64::MAX, |last| last.score + 1);
        workspace.scan(&CodeSet::new(size, pool), &secrets, sieve, cutoff(&leaders), |rated| {
            let Rated { guess, score, .. } = rated;
            let entry = Leader { score, is_probe: !is_possible(guess), guess };
            if let Err(place) = leaders.binary_search(&entry) {
                leaders.insert(place, entry);
                leaders.truncate(LEADERS);
            }
            cutoff(&leaders)
        })?;
        if leaders[0].score <= measure.probe_cost() {
            break;
        }
        let nearby =
            |index: u64| neighbor(size, leaders[index as usize % leaders.len()].guess, rng);
        pool = (0..per_round).map(nearby).collect();
    }
    Ok(leaders[0].guess)
}

/// The guess after one or two changes, each a new color in a slot or an exchange of two slots.
pub(super) fn neighbor(size: Size, mut guess: Packed, rng: &mut SeededRng) -> Packed {
    let mut below = |end: usize| rng.random_range(0..end as u32) as usize;
    for _ in 0..=below(2) {
        let slot = below(size.pegs());
        let color = below(size.colors());
        let holder = (0..size.pegs()).find(|&other| guess.color(other) == color);
        if let Some(holder) = holder
            && (!size.repeats() || below(2) == 0)
        {
            guess = guess.with(holder, guess.color(slot));
        }
        guess = guess.with(slot, color);
    }
    guess
}

/// The most codes that a hint can afford to give a [`quick_plan`].
pub(super) const MAX_QUICK_PLAN_CODES: u32 = 40_000;
/// How many codes of a set a [`quick_plan`] rates as guesses.
const RATED: usize = 64;

/// A rough plan that starts with `guess`, for sets too large to search. It rates only a few possible
/// codes at each turn, so the best play finds at least as many in time. There must be two or more
/// guesses left.
pub(super) fn quick_plan(
    workspace: &Workspace,
    codes: &[Packed],
    guess: Packed,
    left: GuessesLeft,
) -> Result<Plan, SolveError> {
    workspace.charge(work::STEP + 3 * work::LISTING * codes.len() as u64);
    let left = left.after_guess();
    let mut plan = Plan::first_guess(codes.len() as u32);
    for (_, part) in CodeSet::new(workspace.size, codes.to_vec()).split(guess).parts() {
        if part.len() <= 2 || left == GuessesLeft::ONE {
            plan.add_part(Plan::one_by_one(part.len(), left));
            continue;
        }
        let spread = part.iter().copied().step_by(part.len().div_ceil(RATED));
        let guesses = CodeSet::new(workspace.size, spread.collect());
        let next = choose_among(workspace, part, &guesses, Measure::for_ranking(left))?;
        plan.add_part(quick_plan(workspace, part, next, left)?);
    }
    Ok(plan)
}
