//! The count of possible codes, and help in steps: a deduction first, then the best guess.

use crate::coach::mastermind::{Deduction, deductions, explain_basis, explain_gain};
use crate::rules::mastermind::{Code, Game};
use crate::screens::Context;
use crate::screens::jobs::{Failure, Pending};
use crate::screens::mastermind::words;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, Strategy, Suggestion};

/// What is known of one set of clues.
#[derive(Default)]
pub struct Advice {
    count: Option<Pending<u32>>,
    hint: Option<Hint>,
    /// The deductions of earlier turns, which would be no news.
    given: Vec<Deduction>,
}

struct Hint {
    /// There may be none that is new.
    deduction: Pending<Option<Deduction>>,
    guess: Pending<Suggestion>,
    /// Whether the player has asked again, and so for more than the deduction.
    wants_guess: bool,
}

enum Step<'a> {
    Deduction(Deduction),
    Guess(&'a Suggestion),
}

impl Advice {
    /// Forgets all that a new clue puts out of date.
    pub fn next_turn(&mut self) {
        self.count = None;
        if let Some(hint) = self.hint.take() {
            self.given.extend(hint.deduction.get().copied().flatten());
        }
    }

    /// Counts the codes that fit `game`, or stops counting.
    pub fn keep_count(&mut self, game: Option<&Game>) {
        match game {
            Some(_) if self.count.is_some() => {}
            Some(game) => self.count = Some(ask_candidates(game, |codes, _| Ok(codes.count()))),
            None => self.count = None,
        }
    }

    pub fn ask_for_more(&mut self, game: &Game) {
        if let Some(hint) = &mut self.hint {
            hint.wants_guess = true;
            return;
        }
        let given = self.given.clone();
        let deduction = ask_candidates(game, move |codes, _| {
            Ok(deductions(codes).into_iter().find(|deduction| !given.contains(deduction)))
        });
        let guess = ask_candidates(game, |codes, stop| Ok(codes.suggest(Strategy::Best, stop)?));
        self.hint = Some(Hint { deduction, guess, wants_guess: false });
    }

    pub fn poll(&mut self, cx: &mut Context) {
        if let Some(count) = &mut self.count {
            count.poll(cx);
        }
        if let Some(hint) = &mut self.hint {
            hint.deduction.poll(cx);
            hint.guess.poll(cx);
        }
    }

    pub fn count(&self) -> Option<u32> {
        self.count.as_ref()?.get().copied()
    }

    pub fn shown_guess(&self) -> Option<Code> {
        if let Some(Step::Guess(suggestion)) = self.shown() { Some(suggestion.guess) } else { None }
    }

    /// What the next `t` does.
    pub fn next_step(&self) -> &'static str {
        match self.shown() {
            Some(Step::Deduction(_)) => "best guess",
            Some(Step::Guess(_)) => "use it",
            None => "hint",
        }
    }

    pub fn hint_in_words(&self) -> Option<String> {
        Some(match self.shown() {
            Some(Step::Deduction(deduction)) => format!("{deduction}."),
            Some(Step::Guess(best)) => {
                let guess = words::in_names(best.guess);
                format!("Try {guess}. {} {}", explain_gain(best), explain_basis(best.basis))
            }
            None => self.hint.as_ref()?.guess.status("Thinking…").to_owned(),
        })
    }

    fn shown(&self) -> Option<Step<'_>> {
        let hint = self.hint.as_ref()?;
        match *hint.deduction.get()? {
            Some(deduction) if !hint.wants_guess => Some(Step::Deduction(deduction)),
            _ => hint.guess.get().map(Step::Guess),
        }
    }
}

/// Puts a question to the codes that still fit `game`.
fn ask_candidates<T: Send + 'static>(
    game: &Game,
    question: impl Fn(&Candidates, &Stop) -> Result<T, Failure> + Send + Sync + 'static,
) -> Pending<T> {
    let game = game.clone();
    Pending::new(move |_, stop| {
        question(&Candidates::with_rules(game.rules(), game.clues(), stop)?, stop)
    })
}
