//! The count of possible codes, and help in steps: a deduction first, then the best guess.

use crate::coach::mastermind::{Deduction, deductions, explain_basis, explain_gain};
use crate::rules::mastermind::{Code, Game};
use crate::screens::Context;
use crate::screens::mastermind::words;
use crate::solvers::mastermind::{Candidates, Strategy, Suggestion};
use crate::worker::Task;

/// What is known of one set of clues.
#[derive(Default)]
pub struct Advice {
    pub count: Option<u32>,
    counting: Option<Task<u32>>,
    /// How often the player has asked.
    asked: usize,
    /// The steps of help that have been found, in the order that they are given.
    steps: Vec<Step>,
    searching: Option<Task<Step>>,
    /// The deductions of earlier turns, which would be no news.
    given: Vec<Deduction>,
}

enum Step {
    Deduction(Deduction),
    Guess(Suggestion),
}

impl Advice {
    /// Forgets all that a new clue puts out of date.
    pub fn next_turn(&mut self) {
        let mut given = std::mem::take(&mut self.given);
        if let Some(&Step::Deduction(deduction)) = self.steps.first() {
            given.push(deduction);
        }
        *self = Self { given, ..Self::default() };
    }

    pub fn ask_for_more(&mut self) {
        self.asked += 1;
    }

    fn has_all_steps(&self) -> bool {
        matches!(self.steps.last(), Some(Step::Guess(_)))
    }

    fn shown(&self) -> Option<&Step> {
        let step = self.steps.get(self.asked.checked_sub(1)?);
        step.or(self.steps.last().filter(|_| self.has_all_steps()))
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

    pub fn words(&self) -> Option<String> {
        match self.shown() {
            Some(Step::Deduction(deduction)) => Some(format!("{deduction}.")),
            Some(Step::Guess(best)) => Some(format!(
                "Try {}. {} {}",
                words::in_names(best.guess),
                explain_gain(best),
                explain_basis(best.basis)
            )),
            None => (self.asked > 0).then(|| "Thinking…".to_owned()),
        }
    }

    pub fn pause(&mut self) {
        self.counting = None;
        self.searching = None;
        if !self.has_all_steps() {
            self.steps.clear();
        }
    }

    pub fn tick(&mut self, game: &Game, cx: &mut Context) {
        let size = game.rules().size();
        if !cx.settings.show_count {
            self.count = None;
        } else if self.count.is_none() {
            let counting = self.counting.get_or_insert_with(|| {
                let clues = game.clues().to_vec();
                cx.start(move |_, outlet| {
                    if let Ok(candidates) = Candidates::new(size, &clues, &outlet.stop) {
                        outlet.send(candidates.count());
                    }
                })
            });
            self.count = counting.poll();
        }
        if self.asked > 0 && !self.has_all_steps() {
            let searching = self.searching.get_or_insert_with(|| {
                let (clues, given) = (game.clues().to_vec(), self.given.clone());
                cx.start(move |_, outlet| {
                    let Ok(candidates) = Candidates::new(size, &clues, &outlet.stop) else {
                        return;
                    };
                    if let Some(deduction) =
                        deductions(&candidates).into_iter().find(|new| !given.contains(new))
                    {
                        outlet.send(Step::Deduction(deduction));
                    }
                    if let Ok(suggestion) = candidates.suggest(Strategy::Best, &outlet.stop) {
                        outlet.send(Step::Guess(suggestion));
                    }
                })
            });
            self.steps.extend(std::iter::from_fn(|| searching.poll()));
        }
    }
}
