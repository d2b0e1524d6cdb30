//! The hints that a player was given, any of which can be read again, and how a game finds them.

use super::diagram::Marks;
use super::words;
use crate::coach::mastermind::{
    Citation, Deduction, Hint, explain_basis, explain_gain, fresh_deductions,
};
use crate::model::Guessing;
use crate::rules::mastermind::Code;
use crate::screens::Context;
use crate::screens::jobs::{Failure, Pending};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, Strategy, Suggestion};
use crate::ui::{KeyTable, Message, Role, Shortcut};

#[derive(Default)]
pub struct Hints {
    given: Vec<Hint>,
    /// The place of the hint that is in front, with its marks on the board.
    shown: Option<usize>,
}

impl Hints {
    pub fn count(&self) -> usize {
        self.given.len()
    }

    /// Adds a hint, and puts it in front.
    pub fn give(&mut self, hint: Hint) {
        self.shown = Some(self.given.len());
        self.given.push(hint);
    }

    pub fn put_away(&mut self) {
        self.shown = None;
    }

    /// Puts the hint before the shown one in front. After the first comes the latest again.
    pub fn recall(&mut self) -> Result<(), Message> {
        let latest = self.count().checked_sub(1);
        let latest = latest.ok_or_else(|| Message::refusal("There is no hint yet: t gives one"))?;
        self.shown = Some(self.shown.and_then(|shown| shown.checked_sub(1)).unwrap_or(latest));
        Ok(())
    }

    pub fn bind_recall<A: Copy>(&self, keys: &mut KeyTable<A>, recall: A) {
        keys.shortcut(Shortcut::More, recall)
            .called("earlier hints")
            .explain("Show each earlier hint again")
            .listed_if(self.count() > usize::from(self.shown.is_some()));
    }

    pub fn message(&self) -> Option<Message> {
        let shown = self.shown?;
        let words = &self.given[shown].words;
        if shown + 1 == self.count() {
            return Some(Message::toned(Role::Good, words));
        }
        Some(Message::toned(Role::Good, format!("Hint {} of {}. {words}", shown + 1, self.count())))
    }

    pub fn marks(&self) -> Marks {
        let Some(shown) = self.shown else { return Marks::default() };
        let Hint { rows, pegs, .. } = &self.given[shown];
        Marks { rows: rows.clone(), pegs: pegs.clone() }
    }

    /// The hints that are not in front, numbered, from the latest back.
    pub fn others(&self) -> Vec<String> {
        let latest_first = self.given.iter().enumerate().rev();
        let others = latest_first.filter(|&(index, _)| Some(index) != self.shown);
        others.map(|(index, hint)| format!("{}. {}", index + 1, hint.words)).collect()
    }
}

/// The help in a game: the count of possible codes, then a deduction, then the best guess.
#[derive(Default)]
pub struct Advice {
    /// The deductions of this game. They are worked out from its hinted turns, so a game that is
    /// continued another day has them again.
    pub hints: Hints,
    /// One for each hinted turn that has been worked out. A turn may have had none that was new.
    deductions: Vec<Option<Deduction>>,
    deducing: Option<Pending<Vec<Option<Citation>>>>,
    count: Option<Pending<u32>>,
    best: Option<Pending<Suggestion>>,
    /// Whether this turn's help has gone past the deduction.
    wants_guess: bool,
}

impl Advice {
    /// Forgets all that a new clue puts out of date.
    pub fn next_turn(&mut self) {
        self.count = None;
        self.best = None;
        self.wants_guess = false;
        self.hints.put_away();
    }

    /// Counts the codes that fit `game`, or stops counting.
    pub fn keep_count(&mut self, game: Option<Guessing>) {
        match game {
            Some(_) if self.count.is_some() => {}
            Some(game) => self.count = Some(ask_candidates(game, |codes, _| Ok(codes.count()))),
            None => self.count = None,
        }
    }

    /// Goes on to the next step, and says whether that is more help than was given before.
    pub fn ask_for_more(&mut self, game: Guessing) -> bool {
        let is_more = !self.wants_guess;
        self.hints.put_away();
        self.wants_guess = game.is_next_guess_hinted();
        self.best.get_or_insert_with(|| {
            let rules = if game.is_against_evil { game.rules.against_evil() } else { game.rules };
            ask_candidates(Guessing { rules, ..game }, move |codes, stop| {
                Ok(codes.suggest(Strategy::Best, stop)?)
            })
        });
        is_more
    }

    /// Polls the jobs, and hands over the deductions if they have just been found.
    pub fn poll(&mut self, cx: &mut Context) -> Option<Vec<Option<Citation>>> {
        if let Some(count) = &mut self.count {
            count.poll(cx);
        }
        let deduced = self.deducing.as_mut().and_then(|deducing| deducing.take(cx));
        if let Some(best) = &mut self.best {
            best.poll(cx);
        }
        deduced
    }

    /// Begins to work out the deductions of the hinted turns that have none yet.
    pub fn deduce(&mut self, game: Guessing) {
        if self.deducing.is_some() || game.hinted.len() <= self.deductions.len() {
            return;
        }
        let turns = game.hinted[self.deductions.len()..].to_vec();
        let given: Vec<Deduction> = self.deductions.iter().flatten().copied().collect();
        let (rules, clues) = (game.rules, game.clues.to_vec());
        self.deducing = Some(Pending::new(move |_, stop| {
            Ok(fresh_deductions(rules, &clues, &turns, &given, stop)?)
        }));
    }

    /// Takes in what [`Advice::deduce`] has found. Only this turn's deduction is put in front.
    pub fn receive(&mut self, deduced: Vec<Option<Citation>>, game: Guessing) {
        self.deducing = None;
        let clues = game.clues;
        let rules = game.rules.on_screen();
        for citation in deduced {
            let is_for_now = game.hinted.get(self.deductions.len()) == Some(&clues.len());
            self.deductions.push(citation.as_ref().map(|citation| citation.deduction));
            match citation {
                Some(citation) => self.hints.give(Hint::citing(&citation, rules, clues)),
                None => self.wants_guess |= is_for_now && self.best.is_some(),
            }
            if !is_for_now || self.wants_guess {
                self.hints.put_away();
            }
        }
    }

    pub fn count(&self) -> Option<u32> {
        self.count.as_ref()?.get().copied()
    }

    pub fn shown_guess(&self) -> Option<Code> {
        Some(self.shown_suggestion()?.guess)
    }

    /// What the next `t` does.
    pub fn next_step(&self, game: Guessing) -> &'static str {
        if self.shown_suggestion().is_some() {
            "use it"
        } else if game.is_next_guess_hinted() {
            "best guess"
        } else {
            "hint"
        }
    }

    pub fn message(&self, game: Guessing) -> Option<Message> {
        if let Some(hint) = self.hints.message() {
            return Some(hint);
        }
        let words = match self.shown_suggestion() {
            Some(best) => {
                let gain = if game.is_against_evil {
                    explain_gain(game.rules.against_evil(), best)
                } else {
                    format!("{} {}", explain_gain(game.rules, best), explain_basis(best.basis))
                };
                format!("Try {}. {gain}", words::in_names(best.guess, game.rules))
            }
            None => self.best.as_ref()?.status("Thinking…").to_owned(),
        };
        Some(Message::toned(Role::Good, words))
    }

    fn shown_suggestion(&self) -> Option<&Suggestion> {
        let is_in_front = self.wants_guess && self.hints.message().is_none();
        self.best.as_ref()?.get().filter(|_| is_in_front)
    }
}

/// Puts a question to the codes that still fit `game`.
fn ask_candidates<T: Send + 'static>(
    game: Guessing,
    question: impl Fn(&Candidates, &Stop) -> Result<T, Failure> + Send + Sync + 'static,
) -> Pending<T> {
    let (rules, clues) = (game.rules, game.clues.to_vec());
    Pending::new(move |_, stop| question(&Candidates::with_rules(rules, &clues, stop)?, stop))
}
