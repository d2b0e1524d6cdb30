//! The codemaker that has no secret, and gives the true answer that leaves the guesser worst off.
//!
//! That is the answer after which the best play needs the most guesses, and among those the one
//! that leaves the most codes. Near the end of a game, a smaller part can be harder
//! than the largest to tell apart.

use std::cmp::Reverse;

use itertools::Itertools;

use super::candidates::Candidates;
use super::compare::Comparison;
use super::error::{Halt, SolveError, within_budget};
use super::per_peg;
use super::plan::{GuessesLeft, InTime, MISS};
use super::search::{Memo, Node, Search, Width};
use super::strategy::Strategy;
use super::suggestion::Suggestion;
use super::workspace::{Effort, Workspace};
use crate::rules::mastermind::{Clue, Code};
use crate::solvers::Stop;

/// The ends of a game that are searched. All that need more guesses count as equally hard.
const ENDINGS: [GuessesLeft; 3] = [GuessesLeft::ONE, GuessesLeft::TWO, GuessesLeft::THREE];
/// The work for one answer, which the player waits for. Each search has its own unit.
const BUDGET: u64 = 40_000_000;
const PER_PEG_BUDGET: u64 = 1_500_000;
/// On a larger size, even listing the guesses takes too long.
const MOST_SEARCHED_CODES: u32 = 50_000;

impl Candidates {
    /// What [`Strategy::Best`] stands for. Against the evil codemaker it is the guess with the
    /// smallest worst case, where that is found at once.
    pub(super) fn best_strategy(&self) -> Strategy {
        let is_small = self.size().code_count() <= MOST_SEARCHED_CODES && !self.is_per_peg();
        if self.rules().assumes_the_worst() && is_small {
            Strategy::Minimax
        } else {
            Strategy::Best
        }
    }

    /// Each guess divides the codes by some factor at worst. The loss is the share of the best
    /// guess's division that `guess` gives up, on a scale on which equal factors are equal steps.
    pub(crate) fn compare_against_evil(
        &self,
        guess: Code,
        best: &Suggestion,
    ) -> Result<Comparison, SolveError> {
        let parts = self.part_sizes(guess)?;
        let [codes, worst, best_worst] =
            [self.count(), parts.worst_case(), best.parts.worst_case()].map(f64::from);
        let extra_guesses = if parts.tells_nothing() {
            1.0
        } else if worst > best_worst {
            (worst / best_worst).ln() / (codes / best_worst).ln()
        } else {
            0.0
        };
        let is_exact = self.count() <= 2 || parts.tells_nothing();
        let in_time = InTime::Exactly(self.count());
        Ok(Comparison { extra_guesses, in_time, more_in_time: None, is_exact })
    }

    /// A code that gives the evil codemaker's answer to `guess`. It is the guess itself only if no
    /// other code fits.
    pub(crate) fn evil_stand_in(&self, guess: Code, stop: &Stop) -> Result<Code, SolveError> {
        let parts = self.part_sizes(guess)?;
        let losing = parts.iter().map(|(feedback, codes)| (Clue { guess, feedback }, codes));
        // Of two equal parts, the answer that looks poorer comes first.
        let largest_first = losing
            .filter(|(clue, _)| !clue.is_win())
            .sorted_by_key(|&(clue, codes)| (Reverse(codes), clue.feedback))
            .collect_vec();
        let Some(&(mut hardest, _)) = largest_first.first() else {
            return self.lowest().ok_or(SolveError::NoCodeFits);
        };
        if self.size().code_count() <= MOST_SEARCHED_CODES {
            within_budget(self.find_hardest(&largest_first, &mut hardest, stop))?;
        }
        self.after(hardest, stop)?.lowest().ok_or(SolveError::NoCodeFits)
    }

    /// Replaces `hardest` with each part that is proven to need more guesses than all before it.
    fn find_hardest(
        &self,
        largest_first: &[(Clue, u32)],
        hardest: &mut Clue,
        stop: &Stop,
    ) -> Result<(), Halt> {
        let budget = if self.is_per_peg() { PER_PEG_BUDGET } else { BUDGET };
        let workspace = &Workspace::new(self.size(), Effort::UpTo(budget), stop);
        let mut endings = ENDINGS.into_iter().peekable();
        for &(clue, codes) in largest_first {
            // A few codes can be tried one by one.
            if endings.peek().is_none_or(|left| left.allows(codes)) {
                break;
            }
            let part = self.after(clue, stop)?;
            while let Some(&left) = endings.peek()
                && !part.can_finish(left, workspace)?
            {
                *hardest = clue;
                endings.next();
            }
        }
        Ok(())
    }

    /// Whether some play is sure to find the code with the guesses that are `left`.
    fn can_finish(&self, left: GuessesLeft, workspace: &Workspace) -> Result<bool, Halt> {
        if left.allows(self.count()) {
            return Ok(true);
        } else if self.is_per_peg() {
            return per_peg::can_finish(self, left, workspace);
        } else if self.count() > left.capacity(self.size()) {
            return Ok(false);
        }
        let codes = self.packed();
        let symmetry = self.symmetry();
        // Any plan without a miss will do, and the narrow search finds most far sooner.
        for width in [Width::Best(1), Width::All] {
            let search = Search { workspace, width, memo: &Memo::new() };
            if search.best_plan(Node::new(workspace, &codes, &symmetry, left), MISS)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
