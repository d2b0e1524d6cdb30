//! A game of Mastermind in lines.

mod beginning;
mod breaker;
mod review;
mod words;

use std::collections::VecDeque;

pub use beginning::{WAYS_TO_BEGIN, begin, begin_with_secret, described, is_same};
pub use breaker::Breaker;

use super::context::{Context, GAME_OVER, Refused, Table};
use super::moments::Ask;
use crate::coach::mastermind::{Notes, Step};
use crate::commentary::Hinter;
use crate::commentary::mastermind::{
    best_guess, contradiction, rules, still_possible, task, the_code_was,
};
use crate::model::{Event, Guessing, Id, MastermindPlay, Play, Record};
use crate::rules::mastermind::{Code, Rules};
use crate::rules::words::capitalized;
use crate::solvers::Stop;
use review::Review;

const HELP: &str = "\
board: reads the guesses and their answers. Add a number, to hear just one.
hint: gives the next step of reasoning, and after the last, the best guess.
best: gives the best guess at once.
notes: reads what each slot can still have, by the hints.
give up: ends the game, and tells the code.
review: tells the story of a finished game.
rules: says what an answer means.";

pub struct Mastermind {
    id: Id,
    /// What the hints have shown so far.
    reasoned: Option<Notes>,
    /// The later steps of an argument that has been begun.
    waiting: VecDeque<Step>,
    review: Option<Review>,
}

fn play_of(record: &Record) -> &MastermindPlay {
    let Play::Mastermind(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}

fn guessing(record: &Record) -> Guessing<'_> {
    play_of(record).guessing(record.ending())
}

impl Table for Mastermind {
    fn id(&self) -> &Id {
        &self.id
    }

    fn open(&mut self, cx: &mut Context) -> Result<(), Refused> {
        let record = &cx.record(&self.id);
        let game = guessing(record);
        cx.say(format!("Mastermind. {}", rules(game.rules)));
        cx.say(task(game));
        cx.say(format!("{} For the commands, type help.", words::how_to_guess(game.rules)));
        (1..=game.clues.len()).for_each(|number| cx.say(row(game, number)));
        self.reasoned = Hinter::of(game).steps_given(&Stop::new())?.last().map(|step| step.notes);
        Ok(())
    }

    fn prompt(&self, cx: &Context) -> String {
        let record = &cx.model.games[&self.id];
        match &self.review {
            Some(review) => review.moments.prompt(),
            None if record.is_finished() => "Game over".to_owned(),
            None => guessing(record).status(),
        }
    }

    fn obey(&mut self, line: &str, words: &[&str], cx: &mut Context) -> Result<(), Refused> {
        let record = &cx.record(&self.id);
        let game = guessing(record);
        if let Some(ask) = Ask::of(words) {
            return Review::tell(&mut self.review, ask, record, cx);
        }
        match *words {
            ["help"] => {
                cx.say(words::how_to_guess(game.rules));
                HELP.lines().for_each(|line| cx.say(line));
                cx.say(format!("new: begins another game. {WAYS_TO_BEGIN}"));
            }
            ["rules"] => {
                [&task(game), words::answers(game.rules)].iter().for_each(|line| cx.say(line))
            }
            ["board", ..] if game.clues.is_empty() => cx.say("No guess has been made."),
            ["board"] => (1..=game.clues.len()).for_each(|number| cx.say(row(game, number))),
            ["board", number] => {
                let number = number.parse().ok().filter(|it| (1..=game.clues.len()).contains(it));
                let last = game.clues.len();
                cx.say(row(
                    game,
                    number.ok_or(format!("There is no such guess: the last was {last}."))?,
                ));
            }
            ["notes"] => words::notes(game).iter().for_each(|line| cx.say(line)),
            ["hint"] => self.hint(game, cx)?,
            ["best"] | ["best", "guess"] => {
                cx.apply(&self.id, Event::Hint)?;
                tell_best(game, false, cx)?;
            }
            ["undo" | "redo"] => cx.apply(&self.id, Event::Undo)?,
            ["resign"] => {
                cx.apply(&self.id, Event::GiveUp)?;
                tell_result(guessing(&cx.record(&self.id)), cx);
            }
            ["new"] => {
                let id = begin(game.rules, play_of(record).maker, cx)?;
                // A game that has a result refuses, and the result stands.
                let _ = cx.apply(&self.id, Event::Abandon);
                *self = Self::new(id);
                self.open(cx)?;
            }
            [number] if self.review.is_some() && number.parse::<usize>().is_ok() => {
                Review::tell(&mut self.review, Ask::Turn(number.parse()?), record, cx)?;
            }
            _ if record.is_finished() => {
                return Err(GAME_OVER.into());
            }
            [] => {
                cx.say(format!("{} For the commands, type help.", words::how_to_guess(game.rules)))
            }
            _ => self.guess(code_in(line, words, game.rules)?, game, cx)?,
        }
        Ok(())
    }
}

impl Mastermind {
    pub fn new(id: Id) -> Self {
        Self { id, reasoned: None, waiting: VecDeque::new(), review: None }
    }

    fn guess(&mut self, guess: Code, before: Guessing, cx: &mut Context) -> Result<(), Refused> {
        cx.apply(&self.id, Event::Guess(guess))?;
        self.waiting.clear();
        let record = &cx.record(&self.id);
        let game = guessing(record);
        words::reply(game.clues[before.clues.len()], game.rules)
            .iter()
            .for_each(|line| cx.say(line));
        if cx.model.settings.warn_contradictions {
            cx.say(contradiction(before, guess).unwrap_or_default());
        }
        if record.is_finished() {
            tell_result(game, cx);
        } else if cx.model.settings.show_count {
            cx.say(still_possible(Hinter::of(game).count(&Stop::new())?));
        }
        Ok(())
    }

    /// Gives the next step of reasoning and writes it in the notes, or after the last the best guess.
    fn hint(&mut self, game: Guessing, cx: &mut Context) -> Result<(), Refused> {
        cx.apply(&self.id, Event::Hint)?;
        if self.waiting.is_empty() {
            self.waiting = Hinter::of(game).next_argument(self.reasoned, &Stop::new())?.into();
        }
        let Some(Step { mut words, notes, .. }) = self.waiting.pop_front() else {
            return tell_best(game, true, cx);
        };
        self.reasoned = Some(notes);
        for (color, slot) in game.notes.toggles_for(notes) {
            cx.model.games.apply(&self.id, Event::CrossOff(color, slot), cx.now())?;
        }
        if let Some(code) = notes.code() {
            // The last step ends on the code, and writes one of digits as a single number.
            let written = format!("is {}.", game.rules.on_screen().names().in_full(code));
            if let Some(start) = words.strip_suffix(&written) {
                words = format!("{start}is {}.", words::code(code, game.rules));
            }
        }
        cx.say(words);
        Ok(())
    }
}

fn row(game: Guessing, number: usize) -> String {
    words::row(number, game.clues[number - 1], game.rules)
}

fn tell_best(game: Guessing, is_exhausted: bool, cx: &mut Context) -> Result<(), Refused> {
    let best = Hinter::of(game).best_guess(&Stop::new())?;
    cx.say(best_guess(game, &best, &words::code(best.guess, game.rules), is_exhausted));
    Ok(())
}

fn tell_result(game: Guessing, cx: &mut Context) {
    let code = game.revealed.map(|code| the_code_was(game, &words::code(code, game.rules)));
    cx.say(format!("{}. {}", game.status(), code.unwrap_or_default()));
    cx.say("Type review, new or quit.");
}

/// The code on a line, as it was typed or else as it was dictated.
fn code_in(line: &str, words: &[&str], rules: Rules) -> Result<Code, Refused> {
    let rules = rules.on_screen();
    let dictated = words.strip_prefix(&["guess"]).unwrap_or(words).join(" ");
    let code = rules.parse_code(line).or_else(|_| rules.parse_code(&dictated));
    // One word that is no code may have been meant for a command.
    let help = if words.len() == 1 { " For the commands, type help." } else { "" };
    code.map_err(|cause| format!("{}.{help}", capitalized(cause)).into())
}
