//! What differs between a guess and the better one.

use super::Choice;
use super::limit::chances;
use crate::coach::mastermind::words::{about, in_guesses};
use crate::rules::words::{grouped, listed};

impl Choice<'_> {
    /// Names the better guess, what it does that this one does not, and what that is worth.
    pub(in crate::coach::mastermind) fn contrast(&self) -> String {
        let best = self.names().in_brief(self.best.guess);
        let codes = self.codes();
        if codes == 1 {
            return format!("Only {best} still fit the clues.");
        }
        if self.is_last_guess() {
            return format!("{best} fits every clue, and had a chance of 1 in {}.", grouped(codes));
        }
        if self.evidence.rules().assumes_the_worst() {
            let [worst, best_worst] =
                [self.parts, &self.best.parts].map(|it| grouped(it.worst_case()));
            return format!("{best} leaves at most {best_worst} of the codes (not {worst}).");
        }
        let differences = self.differences();
        if differences.is_empty() {
            return format!("{best} {}.", self.worth());
        }
        format!("{best} {}. It {}.", listed(differences, "and"), self.worth())
    }

    fn differences(&self) -> Vec<String> {
        let best = &self.best.parts;
        let mut differences = Vec::new();
        if self.gives_up_a_win() {
            differences.push("fits every clue".to_owned());
        } else if self.parts.can_win() && !best.can_win() {
            differences.push("is a probe".to_owned());
        } else if self.ruled_out_slots(self.best.guess).len()
            < self.ruled_out_slots(self.guess).len()
        {
            differences.push("has fewer pegs that were ruled out".to_owned());
        }

        if best.worst_case() == 1 && self.parts.worst_case() > 1 {
            differences.push(match self.codes() {
                2 => "tells the two codes apart".to_owned(),
                codes => format!("tells all {codes} codes apart"),
            });
            return differences;
        }
        if best.answers() > self.parts.answers() {
            let answers = self.parts.answers();
            differences.push(format!("can get {} answers (not {answers})", best.answers()));
        }
        let left = about(self.parts.expected_left());
        let best_left = about(best.expected_left());
        if self.splits_worse() && best_left != left {
            let noun = if best_left == "1" { "code" } else { "codes" };
            differences.push(format!("leaves {best_left} {noun} on average (not {left})"));
        }
        differences
    }

    fn worth(&self) -> String {
        let comparison = self.comparison;
        if let Some(best_in_time) = comparison.more_in_time {
            let (_, best) = chances(comparison.in_time, best_in_time, self.codes());
            return format!("keeps the chance of finishing in time at {best}");
        }
        format!("saves {} on average", in_guesses(comparison.extra_guesses, comparison.is_exact))
    }
}
