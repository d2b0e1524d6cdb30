//! What the better guess does that the played one does not.

use super::Explainer;
use crate::rules::words::{grouped, listed};

impl Explainer<'_> {
    /// Names the better guess, and what it tests. The figures are left to the review's details.
    pub(in crate::coach::mastermind) fn contrast(&self) -> String {
        let best = self.evidence.rules().names().in_brief(self.best.guess);
        let codes = grouped(self.codes());
        if self.codes() == 1 {
            return format!("Only {best} still fit the clues.");
        } else if self.is_last_guess() {
            return format!("{best} fits every clue, so it could have won.");
        }
        let standing = match (self.best.parts.can_win(), self.parts.can_win()) {
            _ if self.is_against_evil() => "",
            (true, false) => "fits every clue, and it ",
            (false, true) => "cannot win at once, but it ",
            _ => "",
        };
        let tested = self.tested_only_by_the_best();
        let merit = if self.best.parts.worst_case() == 1 && self.parts.worst_case() > 1 {
            format!("gets a different answer from each of the {codes} possible codes")
        } else if !self.splits_worse() && self.best.parts.can_win() && !self.parts.can_win() {
            "might have won at once".to_owned()
        } else if !self.splits_worse() {
            "leaves codes that are easier to tell apart".to_owned()
        } else if !tested.is_empty() {
            let pegs = listed(tested.into_iter().map(|it| self.voice().pegs(1, it)), "or");
            format!("tests whether the code has {pegs}")
        } else {
            format!("tells the {codes} possible codes apart better")
        };
        format!("{best} {standing}{merit}.")
    }
}
