//! Choosing a guess by its part sizes alone.

use std::ops::ControlFlow;

use super::error::SolveError;
use super::kernel::{CodeSet, Secrets};
use super::measure::{Measure, Sieve};
use super::packed::Packed;
use super::symmetry::Symmetry;
use super::workspace::{MAX_LISTED_GUESSES, Workspace};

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

/// The same among only these guesses.
pub(super) fn choose_among(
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
