//! The help in a game: the count of possible codes, the steps of reasoning, and the best guess.

use std::collections::VecDeque;

use super::hints::Hints;
use super::{notes, words};
use crate::coach::mastermind::{self as coach, Reasoning, Step, explain_basis, explain_gain};
use crate::model::Guessing;
use crate::rules::mastermind::{Code, Color};
use crate::screens::Context;
use crate::screens::jobs::{Failure, Pending};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, Strategy, Suggestion};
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
        Self { recalling: has_hints.then(|| recall(game)), ..Self::default() }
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
            Some(game) => *count = Some(ask_candidates(game, |codes, _| Ok(codes.count()))),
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
        self.turn.best.get_or_insert_with(|| {
            let rules = if game.is_against_evil { game.rules.against_evil() } else { game.rules };
            ask_candidates(Guessing { rules, ..game }, move |codes, stop| {
                Ok(codes.suggest(Strategy::Best, stop)?)
            })
        });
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
            self.turn.reasoning = Some(reason(game, self.hints.notes()));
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
        unwritten.map(|reasoned| notes::toggles(&game.notes, reasoned)).unwrap_or_default()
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
        let gain = if game.is_against_evil {
            explain_gain(game.rules.against_evil(), best)
        } else {
            format!("{} {}", explain_gain(game.rules, best), explain_basis(best.basis))
        };
        let is_stuck = self.turn.is_exhausted && !game.clues.is_empty() && best.parts.total() > 1;
        let lead = if is_stuck { "Nothing more follows easily. " } else { "" };
        format!("{lead}Try {}. {gain}", words::in_names(best.guess, game.rules))
    }

    fn shown_suggestion(&self) -> Option<&Suggestion> {
        self.turn.best.as_ref()?.get().filter(|_| self.hints.message().is_none())
    }
}

/// Finds the next argument after the `reasoned` notes and the player's own.
fn reason(game: Guessing, reasoned: Option<coach::Notes>) -> Pending<Vec<Step>> {
    let (rules, clues) = (game.rules.on_screen(), game.clues.to_vec());
    let reasoned = reasoned.unwrap_or(coach::Notes::blank(rules.size()));
    let slots = 0..rules.size().pegs();
    let crossed = slots.flat_map(|slot| game.notes.crossed(slot).map(move |color| (slot, color)));
    let crossed: Vec<_> = crossed.collect();
    Pending::new(move |_, stop| {
        Ok(Reasoning::with_crosses(rules, &clues, reasoned, &crossed, stop)?.next_proof())
    })
}

/// Works out the hints of a saved game, which keeps only the hinted turns and the notes. A turn had
/// its first argument, and the later ones as far as their crosses are in the notes.
fn recall(game: Guessing) -> Pending<Vec<Step>> {
    let (rules, own) = (game.rules.on_screen(), game.notes);
    let (clues, turns) = (game.clues.to_vec(), game.hinted.to_vec());
    Pending::new(move |_, stop| {
        let mut given: Vec<Step> = Vec::new();
        let blank = coach::Notes::blank(rules.size());
        let crosses = |reasoned| notes::toggles(&Default::default(), reasoned);
        for &turn in &turns {
            let reasoned = given.last().map_or(blank, |step| step.notes);
            let mut reasoning =
                Reasoning::with_crosses(rules, &clues[..turn], reasoned, &[], stop)?;
            given.extend(reasoning.next_proof());
            let mut unproven = Vec::new();
            for step in reasoning.take_while(|step| notes::toggles(&own, step.notes).is_empty()) {
                let adds_a_cross = crosses(step.notes) != crosses(given[given.len() - 1].notes);
                unproven.push(step);
                if adds_a_cross {
                    given.append(&mut unproven);
                }
            }
        }
        Ok(given)
    })
}

/// Puts a question to the codes that still fit `game`.
fn ask_candidates<T: Send + 'static>(
    game: Guessing,
    question: impl Fn(&Candidates, &Stop) -> Result<T, Failure> + Send + Sync + 'static,
) -> Pending<T> {
    let (rules, clues) = (game.rules, game.clues.to_vec());
    Pending::new(move |_, stop| question(&Candidates::with_rules(rules, &clues, stop)?, stop))
}
