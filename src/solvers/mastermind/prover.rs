//! The `optimal` strategy.
//!
//! A search first ignores the limit, and notes the worst case of its plan. If that keeps to the
//! limit the plan stands, so an ample limit costs nothing. Otherwise a second search minds it. The
//! guess itself is picked afterwards, as the first in the order for ties that reaches the cost.

use rayon::prelude::*;

use super::error::{Halt, SolveError, within_budget};
use super::packed::Packed;
use super::plan::{Basis, Choice, Cost, GuessesLeft, MISS, NO_CUTOFF};
use super::search::{Memo, Node, Search, Width};
use super::symmetry::Symmetry;
use super::workspace::{Effort, Workspace};
use crate::rules::mastermind::Size;
use crate::solvers::Stop;

/// For 2 to 8 pegs, the most colors whose proof takes no more than a few minutes.
const MOST_COLORS: [usize; 7] = [10, 10, 8, 5, 4, 3, 2];
const MOST_COLORS_WITHOUT_REPEATS: [usize; 7] = [10, 10, 10, 7, 6, 0, 0];
/// The work, about half a minute's, for proofs under a limit, which can be far longer than without.
const LIMIT_BUDGET: u64 = 120_000_000_000;

/// Finds optimal guesses, and remembers what it proves from one set to the next.
///
/// Ties go to a possible code and then to the lowest, so a guess does not depend on what the
/// threads happened to find first.
pub(super) struct Prover<'a> {
    without_limit: Workspace<'a>,
    within_limit: Workspace<'a>,
    memo: Memo,
}

impl<'a> Prover<'a> {
    /// Whether the whole game of this size can be proven.
    pub(super) fn can_finish(size: Size) -> bool {
        let most = if size.repeats() { MOST_COLORS } else { MOST_COLORS_WITHOUT_REPEATS };
        size.colors() <= most[size.pegs() - Size::PEGS.start()]
    }

    pub(super) fn new(size: Size, effort: Effort, stop: &'a Stop) -> Self {
        let effort_within_limit = match effort {
            Effort::Unlimited => Effort::UpTo(LIMIT_BUDGET),
            Effort::UpTo(_) => effort,
        };
        Self {
            without_limit: Workspace::new(size, effort, stop),
            within_limit: Workspace::new(size, effort_within_limit, stop),
            memo: Memo::new(),
        }
    }

    /// The optimal guess.
    pub(super) fn choose(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
        left: GuessesLeft,
    ) -> Result<Choice, SolveError> {
        // Ruling out every miss is far quicker than counting them, so that comes first.
        if let Some(choice) = self.choose_sure(codes, symmetry, left)? {
            return Ok(choice);
        }
        Ok(self.prove(codes, symmetry, left, NO_CUTOFF)?.expect("every set has a plan"))
    }

    /// The optimal guess, if it is sure to find the code in time.
    pub(super) fn choose_sure(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
        left: GuessesLeft,
    ) -> Result<Option<Choice>, SolveError> {
        if codes.len() as u32 > left.capacity(self.without_limit.size) {
            return Ok(None);
        }
        let choice = self.prove(codes, symmetry, GuessesLeft::UNLIMITED, NO_CUTOFF)?;
        if choice.is_some_and(|choice| choice.keeps_to(left)) {
            return Ok(choice);
        }
        self.prove(codes, symmetry, left, MISS)
    }

    /// The optimal guess, if it costs less than `cutoff`.
    fn prove(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
        left: GuessesLeft,
        cutoff: Cost,
    ) -> Result<Option<Choice>, SolveError> {
        let (workspace, out_of_reach) = match left {
            GuessesLeft::UNLIMITED => {
                (&self.without_limit, SolveError::OptimalOutOfReach(self.without_limit.size))
            }
            _ => (&self.within_limit, SolveError::LimitOutOfReach),
        };
        let search = Search { workspace, width: Width::All, memo: &self.memo };
        let root = || Node::new(workspace, codes, symmetry, left);
        let proof = search.best_plan(root(), cutoff).and_then(|best| {
            best.map(|plan| first_to_reach(&search, root(), plan.cost)).transpose()
        });
        within_budget(proof)?.ok_or(out_of_reach)
    }
}

/// The first guess, in the order for ties, that reaches the node's least cost.
fn first_to_reach(search: &Search, mut node: Node, cost: Cost) -> Result<Choice, Halt> {
    let mut leads = node.leads(Width::All, cost + 1)?;
    leads.sort_by_key(|lead| (!lead.can_win, lead.guess));
    let guesses: Vec<Packed> = leads.iter().map(|lead| lead.guess).collect();
    let reaches = |&guess: &Packed| match search.try_guess(&node, guess, cost + 1) {
        Ok(None) => None,
        Ok(plan) => Some(Ok(Choice { guess, plan, basis: Basis::Proven })),
        Err(halt) => Some(Err(halt)),
    };
    let first = match search.workspace.effort {
        Effort::Unlimited => guesses.par_iter().find_map_first(reaches),
        Effort::UpTo(_) => guesses.iter().find_map(reaches),
    };
    first.expect("some guess reaches the least cost")
}
