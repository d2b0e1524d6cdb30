//! The help in a game: the count of possible codes, the steps of reasoning, and the best guess.

use std::collections::VecDeque;

use super::hints::Hints;
use super::words;
use crate::coach::mastermind::Step;
use crate::commentary::Hinter;
use crate::commentary::mastermind::best_guess;
use crate::model::Guessing;
use crate::rules::mastermind::{Code, Color};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::solvers::Stop;
use crate::solvers::mastermind::{SolveError, Suggestion};
use crate::ui::{Message, Role};

#[derive(Default)]
pub struct Advice {
    pub hints: Hints,
    /// The hints of a game that is continued another day, while they are worked out again.
    recalling: Option<Pending<Vec<Step>>>,
    /// Whether the latest hint has yet to be written in the player's notes.
    is_unwritten: bool,
    turn: Turn,
}

/// All that a new clue puts out of date.
#[derive(Default)]
struct Turn {
    count: Option<Pending<u32>>,
    /// Whether a step was asked for that has not come yet.
    wants_step: bool,
    reasoning: Option<Pending<Vec<Step>>>,
    /// The later steps of an argument that has been begun.
    waiting: VecDeque<Step>,
    /// Whether the clues have no further step to give.
    is_exhausted: bool,
    /// The best guess, once it has been asked for.
    best: Option<Pending<Suggestion>>,
}

impl Advice {
    /// The advice for a game that may have had hints before.
    pub fn resuming(game: Guessing) -> Self {
        let has_hints = game.ending.is_none() && !game.hinted.is_empty();
        Self { recalling: has_hints.then(|| ask(game, Hinter::steps_given)), ..Self::default() }
    }

    pub fn next_turn(&mut self) {
        self.turn = Turn::default();
        self.hints.put_away();
    }

    /// Counts the codes that fit `game`, or stops counting.
    pub fn keep_count(&mut self, game: Option<Guessing>) {
        let count = &mut self.turn.count;
        match game {
            Some(_) if count.is_some() => {}
            Some(game) => *count = Some(ask(game, Hinter::count)),
            None => *count = None,
        }
    }

    /// Goes on to the next step, or after the last to the best guess. It says whether that is more
    /// help than was given before.
    pub fn ask_for_step(&mut self, game: Guessing) -> bool {
        if self.turn.is_exhausted || self.turn.best.is_some() {
            return self.ask_for_guess(game);
        }
        self.hints.put_away();
        !std::mem::replace(&mut self.turn.wants_step, true)
    }

    /// Shows the best guess, and says whether that is more help than was given before.
    pub fn ask_for_guess(&mut self, game: Guessing) -> bool {
        self.hints.put_away();
        self.turn.wants_step = false;
        let is_more = self.turn.best.is_none();
        self.turn.best.get_or_insert_with(|| ask(game, Hinter::best_guess));
        is_more
    }

    /// Gives the step that was asked for, or begins to work it out.
    pub fn follow(&mut self, game: Guessing) {
        if !self.turn.wants_step || self.recalling.is_some() || self.turn.reasoning.is_some() {
            return;
        }
        if let Some(step) = self.turn.waiting.pop_front() {
            self.hints.give(step.into());
            self.turn.wants_step = false;
            self.is_unwritten = true;
        } else if self.turn.is_exhausted {
            self.ask_for_guess(game);
        } else {
            let reasoned = self.hints.notes();
            self.turn.reasoning = Some(ask(game, move |it, stop| it.next_argument(reasoned, stop)));
        }
    }

    pub fn poll(&mut self, cx: &mut Context) {
        if let Some(count) = &mut self.turn.count {
            count.poll(cx);
        }
        if let Some(steps) = self.recalling.as_mut().and_then(|job| job.take(cx)) {
            self.recalling = None;
            steps.into_iter().for_each(|step| self.hints.give(step.into()));
            self.hints.put_away();
        }
        if let Some(steps) = self.turn.reasoning.as_mut().and_then(|job| job.take(cx)) {
            self.turn.reasoning = None;
            self.turn.is_exhausted = steps.is_empty();
            self.turn.waiting = steps.into();
        }
        if let Some(best) = &mut self.turn.best {
            best.poll(cx);
        }
    }

    /// What to toggle in the player's notes for the latest hint. It is handed over once.
    pub fn take_toggles(&mut self, game: Guessing) -> Vec<(Color, Option<usize>)> {
        let unwritten = self.hints.notes().filter(|_| std::mem::take(&mut self.is_unwritten));
        unwritten.map(|reasoned| game.notes.toggles_for(reasoned)).unwrap_or_default()
    }

    pub fn count(&self) -> Option<u32> {
        self.turn.count.as_ref()?.get().copied()
    }

    pub fn shown_guess(&self) -> Option<Code> {
        Some(self.shown_suggestion()?.guess)
    }

    /// Whether the best guess can be asked for in place of the next step.
    pub fn offers_guess(&self, game: Guessing) -> bool {
        game.is_next_guess_hinted() && self.turn.best.is_none()
    }

    /// What the next `t` does.
    pub fn next_step(&self, game: Guessing) -> &'static str {
        if self.shown_suggestion().is_some() {
            "use it"
        } else if self.turn.best.is_some() {
            "best guess"
        } else if game.is_next_guess_hinted() {
            "next step"
        } else {
            "hint"
        }
    }

    pub fn message(&self, game: Guessing) -> Option<Message> {
        if let Some(hint) = self.hints.message() {
            return Some(hint);
        }
        let words = match self.shown_suggestion() {
            Some(best) => self.in_words(best, game),
            None if self.turn.wants_step => {
                let job = self.recalling.as_ref().or(self.turn.reasoning.as_ref());
                job.map_or("Thinking…", |job| job.status("Thinking…")).to_owned()
            }
            None => self.turn.best.as_ref()?.status("Thinking…").to_owned(),
        };
        Some(Message::toned(Role::Good, words))
    }

    fn in_words(&self, best: &Suggestion, game: Guessing) -> String {
        best_guess(game, best, &words::in_names(best.guess, game.rules), self.turn.is_exhausted)
    }

    fn shown_suggestion(&self) -> Option<&Suggestion> {
        self.turn.best.as_ref()?.get().filter(|_| self.hints.message().is_none())
    }
}

/// Has a job put `question` to what `game` shows.
fn ask<T: Send + 'static>(
    game: Guessing,
    question: impl Fn(&Hinter, &Stop) -> Result<T, SolveError> + Send + Sync + 'static,
) -> Pending<T> {
    let hinter = Hinter::of(game);
    Pending::new(move |_, stop| Ok(question(&hinter, stop)?))
}
