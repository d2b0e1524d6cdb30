//! A guess's review in sentences.

use super::GuessReview;
use crate::coach::Grade;
use crate::coach::mastermind::explanation::chances;
use crate::coach::mastermind::words::{chance_in_words, in_guesses};
use crate::rules::words::grouped;

/// Fewer extra guesses than this go unmentioned beside a lost chance.
const NOTABLE_GUESSES: f64 = 0.1;

impl GuessReview {
    pub(super) fn in_sentences(&self) -> Vec<String> {
        let mut sentences = vec![self.verdict()];
        sentences.extend(self.chance());
        sentences.extend(self.contrast.clone());
        sentences.extend(self.outcome());
        sentences
    }

    /// What is to be said first. It does not give the better guess away.
    pub(crate) fn verdict(&self) -> String {
        if self.is_lucky() {
            let codes = grouped(self.before);
            return format!(
                "It was a gamble, and a lucky one: it won on a chance of 1 in {codes}."
            );
        }
        self.reasons()
    }

    /// Why the guess got its grade, whatever its answer was.
    pub(crate) fn reasons(&self) -> String {
        let words = self.explanation.as_ref().map_or(self.praise(), |it| &it.words);
        match self.uncited_contradiction() {
            Some(place) => {
                format!("{words} Guess {} had shown that it was not the secret.", place + 1)
            }
            None => words.to_owned(),
        }
    }

    /// The clue that the guess broke, unless its explanation has clues of its own to cite.
    pub(crate) fn uncited_contradiction(&self) -> Option<usize> {
        self.contradicts.filter(|_| self.explanation.as_ref().is_none_or(|it| it.clues.is_empty()))
    }

    fn praise(&self) -> &'static str {
        if self.before == 1 {
            "The only code that fit."
        } else if self.grade != Grade::Best {
            "Nearly as good as the best guess."
        } else if self.loss_is_exact && self.loss == 0.0 {
            "No guess was better."
        } else if self.clue.guess == self.best.guess {
            "The best guess found."
        } else {
            "As good as the best guess found, or very nearly."
        }
    }

    /// The chance of finishing in time if the verdict does not give it, and what the answer did.
    pub(crate) fn aftermath(&self) -> Vec<String> {
        self.chance().into_iter().chain(self.outcome()).collect()
    }

    /// What the guess cost, in guesses or in the chance of finishing in time.
    pub(crate) fn cost(&self) -> String {
        let guesses = in_guesses(self.extra_guesses, self.loss_is_exact);
        let Some(best_in_time) = self.best_in_time else { return format!("It cost {guesses}.") };
        let (played, best) = chances(self.in_time, best_in_time, self.before);
        if self.extra_guesses < NOTABLE_GUESSES || self.is_last_guess() {
            format!("The chance to finish in time fell from {best} to {played}.")
        } else {
            format!("It cost {guesses}, and the chance to finish in time fell to {played}.")
        }
    }

    fn is_last_guess(&self) -> bool {
        self.best.guesses_left == Some(1)
    }

    fn chance(&self) -> Option<String> {
        let is_told = if self.is_last_guess() {
            self.clue.is_win() || !self.parts.can_win()
        } else {
            self.best_in_time.is_some() && !self.is_lucky()
        };
        if is_told {
            return None;
        }
        let chance = chance_in_words(self.in_time, self.before)?;
        Some(format!("The chance of finishing in time was {chance}."))
    }

    fn outcome(&self) -> Option<String> {
        let before = grouped(self.before);
        let after = grouped(self.after);
        if self.after == self.before || self.is_lucky() {
            None
        } else if self.is_against_evil {
            Some(format!("The evil codemaker's answer left {after} of {before} codes."))
        } else if self.clue.is_win() {
            Some(format!("It won on a chance of 1 in {before}."))
        } else if self.is_last_guess() {
            Some(format!("The guesses ran out with {after} of {before} codes left."))
        } else {
            Some(format!("The answer was {}: it left {after} of {before} codes.", self.luck.name()))
        }
    }
}
