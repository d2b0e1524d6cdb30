//! The computer breaks a code in lines: one that the player keeps and answers for, the one on a real
//! board, or one that it has been told.

use super::review::Review;
use super::words;
use crate::commentary::breaker::{Finding, conflict};
use crate::commentary::mastermind::rules;
use crate::model::{BreakerPlay, Event, Id, Play, Purpose, Record};
use crate::plain::context::{Context, GAME_OVER, Refused, Table};
use crate::plain::moments::Ask;
use crate::rules::mastermind::{Clue, Code, Feedback, NotationError, Rules};
use crate::solvers::Stop;

const HELP: &str = "\
board: reads the guesses and their answers.
correct, with a guess's number and an answer: changes that answer.
undo, and redo: take the last answer back, and give it again.
guess, with a code: plays that in place of the computer's guess.
review: grades the guesses of a finished game.
rules: says what an answer means.
new: begins another game.";

pub struct Breaker {
    id: Id,
    /// The guess that waits for its answer. There is none while the answers conflict.
    guess: Option<Code>,
    review: Option<Review>,
}

fn play_of(record: &Record) -> &BreakerPlay {
    let Play::Breaker(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}

impl Table for Breaker {
    fn id(&self) -> &Id {
        &self.id
    }

    fn open(&mut self, cx: &mut Context) -> Result<(), Refused> {
        let record = &cx.record(&self.id);
        let play = play_of(record);
        cx.say(format!("Mastermind. {}. {}", record.play.headline(), rules(play.rules)));
        if !play.is_watched() {
            let start = if play.is_at_real_board {
                "Play each guess on your board."
            } else {
                "Think of a code."
            };
            cx.say(format!("{start} {}", words::pegs(play.rules)));
            cx.say(format!("{} For the commands, type help.", words::how_to_answer(play.rules)));
        }
        tell_rows(play, cx);
        self.go_on(cx)
    }

    fn prompt(&self, cx: &Context) -> String {
        match &self.review {
            Some(review) => review.moments.prompt(),
            None if cx.model.games[&self.id].is_finished() => "Game over".to_owned(),
            None if self.guess.is_some() => "Your answer".to_owned(),
            None => "Your correction".to_owned(),
        }
    }

    fn obey(&mut self, _: &str, words: &[&str], cx: &mut Context) -> Result<(), Refused> {
        let record = &cx.record(&self.id);
        let play = play_of(record);
        if let Some(ask) = Ask::of(words) {
            return Review::tell(&mut self.review, ask, record, cx);
        }
        let event = match (words, self.guess) {
            (["undo"], _) if !play.is_watched() => Event::Undo,
            (["redo"], _) => Event::Redo,
            (["correct", number, answer @ ..], _) => {
                let row = number.parse().ok().filter(|it| (1..=play.clues.len()).contains(it));
                let row: usize = row.ok_or("No answered guess has that number.")?;
                Event::Correct(row - 1, answer_in(answer, play.rules)?)
            }
            (["help" | "rules" | "board" | "new" | "guess" | "hint" | "resign", ..] | [], _)
            | (_, None) => {
                return self.obey_without_an_answer(words, record, cx);
            }
            (answer, Some(guess)) => {
                Event::Answer(Clue { guess, feedback: answer_in(answer, play.rules)? })
            }
        };
        cx.apply(&self.id, event)?;
        self.go_on(cx)
    }
}

impl Breaker {
    pub fn new(id: Id) -> Self {
        Self { id, guess: None, review: None }
    }

    /// Begins a game in which the player keeps the code.
    pub fn begin(rules: Rules, is_at_real_board: bool, cx: &mut Context) -> Id {
        let play = BreakerPlay::new(rules, cx.model.setups.mastermind.strength, cx.seed(), None);
        let play = Play::Breaker(BreakerPlay { is_at_real_board, ..play });
        let record = Record::new(play, Purpose::Real, cx.now(), &mut rand::rng());
        cx.model.games.begin(record)
    }

    fn obey_without_an_answer(
        &mut self,
        words: &[&str],
        record: &Record,
        cx: &mut Context,
    ) -> Result<(), Refused> {
        let play = play_of(record);
        match words {
            ["help"] => {
                cx.say(words::how_to_answer(play.rules));
                HELP.lines().for_each(|line| cx.say(line));
            }
            ["rules"] => cx.say(words::answers(play.rules)),
            ["board"] => {
                tell_rows(play, cx);
                self.tell_guess(record, cx);
            }
            ["new"] => {
                // A game that has a result refuses, and the result stands.
                let _ = cx.apply(&self.id, Event::Abandon);
                *self = Self::new(Self::begin(play.rules, play.is_at_real_board, cx));
                self.open(cx)?;
            }
            _ if record.is_finished() => return Err(GAME_OVER.into()),
            _ if self.guess.is_none() => self.go_on(cx)?,
            ["guess", code @ ..] => {
                self.guess = Some(play.rules.on_screen().parse_code(&code.join(" "))?);
                self.tell_guess(record, cx);
            }
            _ => {
                cx.say(format!("{} For the commands, type help.", words::how_to_answer(play.rules)))
            }
        }
        Ok(())
    }

    /// Has the computer guess, and answer too if it knows the code.
    fn go_on(&mut self, cx: &mut Context) -> Result<(), Refused> {
        *self = Self::new(self.id.clone());
        let record = &cx.record(&self.id);
        let play = play_of(record);
        if record.is_finished() {
            cx.say(format!("{}. Type review, new or quit.", record.result()));
            return Ok(());
        }
        match (Finding::of(play, &Stop::new())?, play.secret) {
            (Finding::Conflict(suspects), _) => {
                cx.say(conflict(&suspects).replace("Row", "Guess").replace("rows", "guesses"));
                cx.say("Type correct, the number of a guess, and its right answer. Or type undo.");
            }
            (Finding::Guess { guess, .. }, Some(secret)) => {
                let clue = Clue { guess, feedback: play.rules.answer(secret, guess) };
                cx.apply(&self.id, Event::Answer(clue))?;
                cx.say(words::row(play.clues.len() + 1, clue, play.rules));
                self.go_on(cx)?;
            }
            (Finding::Guess { guess, .. }, None) => {
                self.guess = Some(guess);
                self.tell_guess(record, cx);
            }
        }
        Ok(())
    }

    fn tell_guess(&self, record: &Record, cx: &mut Context) {
        if let Some(guess) = self.guess {
            let (_, status) = record.status();
            cx.say(format!("{status}: {}.", words::code(guess, play_of(record).rules)));
        }
    }
}

fn tell_rows(play: &BreakerPlay, cx: &mut Context) {
    for (&clue, number) in play.clues.iter().zip(1..) {
        cx.say(words::row(number, clue, play.rules));
    }
}

/// The answer as it is written anywhere, or peg by peg in the words that are said of it here.
fn answer_in(words: &[&str], rules: Rules) -> Result<Feedback, Refused> {
    let as_written = words.iter().map(|&word| match word {
        "right" if rules.is_per_peg() => "B",
        "misplaced" if rules.is_per_peg() => "W",
        "miss" | "absent" if rules.is_per_peg() => "-",
        word => word,
    });
    match rules.parse_answer(&as_written.collect::<Vec<_>>().join(" ")) {
        Err(NotationError::NotAnAnswer(_) | NotationError::NotPerPeg { .. }) => {
            Err(format!("That is not an answer or a command. {}", words::how_to_answer(rules))
                .into())
        }
        read => Ok(read?),
    }
}
