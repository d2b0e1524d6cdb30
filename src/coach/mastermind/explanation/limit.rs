//! Guesses that are judged by the chance of finishing in time.

use super::{Choice, Explanation};
use crate::coach::mastermind::Idea;
use crate::coach::mastermind::words::percent;
use crate::rules::words::grouped;
use crate::solvers::mastermind::InTime;

/// A lost chance is slight if it is below this share of the codes, and of the best guess's chance.
const SLIGHT_OF_CODES: f64 = 0.02;
const SLIGHT_OF_CHANCE: f64 = 0.25;

impl Choice<'_> {
    pub(super) fn is_last_guess(&self) -> bool {
        self.best.guesses_left == Some(1)
    }

    pub(super) fn good_use_of_limit(&self) -> Option<Explanation> {
        let codes = self.codes();
        let words = match self.best.guesses_left? {
            1 if codes > 1 => "The last guess has to fit every clue, and this one did.".to_owned(),
            2 if codes > 2 && self.parts.worst_case() == 1 => format!(
                "With 2 guesses left it had to tell all {codes} codes apart, and it did: the win \
                 was certain."
            ),
            _ => return None,
        };
        Some(Explanation::new(Idea::GuessLimit, words))
    }

    /// What the limit asked for, followed by what the `reason` says was known, if it cites a clue.
    pub(super) fn lost_chance(
        &self,
        best_in_time: InTime,
        reason: Option<Explanation>,
        is_limits_doing: bool,
    ) -> Explanation {
        if self.is_last_guess()
            && let Some(broken) = self.broken_clue(Idea::GuessLimit)
        {
            return broken.led_by("The last guess has to fit every clue.");
        }
        let mut words = self.cut_in_chance(best_in_time);
        if is_limits_doing && self.is_slight(best_in_time) {
            words += " That is very little, but any lost chance counts as a mistake.";
        }
        if self.best.guesses_left == Some(2) {
            words += &format!(
                " With 2 guesses left each different answer finds one code, and it had {} for {} \
                 codes.",
                self.parts.answers(),
                grouped(self.codes()),
            );
            let known = reason.filter(|reason| reason.idea == Some(Idea::KnownAlready));
            return under_limit(&words, known);
        }
        under_limit(&words, reason)
    }

    pub(super) fn cut_in_chance(&self, best_in_time: InTime) -> String {
        let in_time = self.comparison.in_time;
        let (played, best) = chances(in_time, best_in_time, self.codes());
        let how_far = match (in_time, best_in_time) {
            (InTime::Exactly(_), InTime::Exactly(_)) => format!(" to {played}, from {best}"),
            (InTime::AtMost(_), _) => format!(" to at most {played}, from {best}"),
            _ => format!(": a search found {played} for it, and {best} for the best guess"),
        };
        format!("It cut the chance of finishing in time{how_far}.")
    }

    fn is_slight(&self, best_in_time: InTime) -> bool {
        let in_time = self.comparison.in_time;
        let lost = f64::from(best_in_time.codes().saturating_sub(in_time.codes()));
        // An upper bound on the chance does not show that little of it was lost.
        !matches!(in_time, InTime::AtMost(_))
            && lost < SLIGHT_OF_CODES * f64::from(self.codes())
            && lost < SLIGHT_OF_CHANCE * f64::from(best_in_time.codes())
    }
}

fn under_limit(words: &str, reason: Option<Explanation>) -> Explanation {
    match reason {
        Some(reason) => Explanation { idea: Some(Idea::GuessLimit), ..reason.led_by(words) },
        None => Explanation::new(Idea::GuessLimit, words.to_owned()),
    }
}

/// The chances of a guess and of the best one among so many `codes`, equally precise.
pub(in crate::coach::mastermind) fn chances(
    played: InTime,
    best: InTime,
    codes: u32,
) -> (String, String) {
    let others = [0, played.codes(), best.codes(), codes];
    (percent(played, codes, &others), percent(best, codes, &others))
}
