//! The computer breaks a code: one that it is told, or one that the player keeps and answers for.

mod answer;
mod draw;
mod keys;
mod thinking;

use std::time::Duration;

use ratatui::layout::Rect;

use super::entry::{self, Entry};
use super::words;
use crate::rules::mastermind::{Clue, Code, Outcome, Size, score};
use crate::screens::{Context, Route, Title, View};
use crate::solvers::mastermind::wrong_answers;
use crate::storage::{BreakerPlay, MastermindSetup, Mode, Play, Record};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::form::cycled;
use crate::ui::key_table::KeyTable;
use crate::ui::motion::Motion;
use crate::ui::spots::Spots;
use answer::Answer;
use thinking::{Finding, Thinking};

/// How long a guess stands before it is answered, while the player only watches.
const WATCH_MILLIS: u64 = 700;
const FEEDBACK_MILLIS: u64 = 320;

pub struct BreakerScreen {
    record: Record,
    play: BreakerPlay,
    thinking: Thinking,
    /// The player's own guess, in place of the computer's.
    own_guess: Option<Code>,
    /// The row whose answer is being given or corrected.
    row: usize,
    answer: Answer,
    state: State,
    /// The code in the player's head, once they have shown it.
    revealed: Option<Code>,
    undone: Vec<Clue>,
    remark: Option<Remark>,
    shows_count: bool,
    feedback: Motion,
    /// When the guess of a watched game gets its answer.
    answer_due: Option<Duration>,
}

enum State {
    Answering,
    ChangingGuess(Entry),
    Revealing(Entry),
    AskingToLeave,
}

#[derive(Clone, Copy)]
pub enum Action {
    Answer(answer::Action),
    Entry(entry::Action),
    Submit,
    StepRow(isize),
    GoToRow(usize),
    ChangeGuess,
    Reveal,
    Undo,
    Redo,
    Review,
    NewGame,
    Cancel,
}

impl From<entry::Action> for Action {
    fn from(action: entry::Action) -> Self {
        Self::Entry(action)
    }
}

impl BreakerScreen {
    pub fn new(record: Record, play: BreakerPlay) -> Self {
        Self {
            row: play.clues.len(),
            record,
            play,
            thinking: Thinking::default(),
            own_guess: None,
            answer: Answer::default(),
            state: State::Answering,
            revealed: None,
            undone: Vec::new(),
            remark: None,
            shows_count: true,
            feedback: Motion::default(),
            answer_due: None,
        }
    }

    fn size(&self) -> Size {
        self.play.rules.size()
    }

    fn is_watched(&self) -> bool {
        self.play.secret.is_some()
    }

    fn is_over(&self) -> bool {
        self.play.outcome() != Outcome::InProgress
    }

    fn has_conflict(&self) -> bool {
        matches!(self.thinking.finding(), Some(Finding::Conflict(_)))
    }

    /// Whether the player has a row to answer or correct.
    fn takes_answer(&self) -> bool {
        !self.is_watched() && (self.row < self.play.clues.len() || !self.is_over())
    }

    /// The guess that waits for an answer.
    fn open_guess(&self) -> Option<Code> {
        match self.thinking.finding() {
            Some(&Finding::Guess { guess, .. }) if !self.is_over() => {
                Some(self.own_guess.unwrap_or(guess))
            }
            _ => None,
        }
    }

    /// The rows that the revealed code shows to be wrong, or else a smallest set that conflict.
    fn faulty_rows(&self) -> Vec<usize> {
        match (self.revealed, self.thinking.finding()) {
            (Some(code), _) => wrong_answers(&self.play.clues, code),
            (None, Some(Finding::Conflict(rows))) => rows.clone(),
            (None, _) => Vec::new(),
        }
    }

    /// Moves to a row, and starts from its answer, or from the right one if the code is known.
    fn go_to(&mut self, row: usize) {
        let right =
            |clue: &Clue| self.revealed.map_or(clue.feedback, |code| score(code, clue.guess));
        self.answer =
            self.play.clues.get(row).map(right).map_or_else(Answer::default, Answer::holding);
        self.row = row;
    }

    fn clues_changed(&mut self, cx: &mut Context) {
        self.thinking = Thinking::default();
        self.own_guess = None;
        self.answer_due = None;
        self.go_to(self.faulty_rows().first().copied().unwrap_or(self.play.clues.len()));
        cx.save_move(&mut self.record, Play::Breaker(self.play.clone()));
    }

    fn add_clue(&mut self, clue: Clue, cx: &mut Context) {
        self.play.clues.push(clue);
        self.undone.clear();
        self.feedback = cx.motion(FEEDBACK_MILLIS);
        self.clues_changed(cx);
    }

    fn submit_answer(&mut self, cx: &mut Context) -> Result<(), Remark> {
        if let Some(&Clue { guess, .. }) = self.play.clues.get(self.row) {
            self.play.clues[self.row] = self.answer.clue(self.size(), guess)?;
            self.clues_changed(cx);
        } else if !self.is_over() {
            let guess = self
                .open_guess()
                .ok_or_else(|| Remark::refusal("Wait: the computer is thinking"))?;
            self.add_clue(self.answer.clue(self.size(), guess)?, cx);
        }
        Ok(())
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), Remark> {
        match &self.state {
            State::Answering => return self.submit_answer(cx),
            State::AskingToLeave => self.start_again(cx),
            State::ChangingGuess(entry) => self.own_guess = Some(entry.code()?),
            State::Revealing(entry) => {
                self.revealed = Some(entry.code()?);
                self.go_to(self.faulty_rows().first().copied().unwrap_or(self.play.clues.len()));
            }
        }
        self.state = State::Answering;
        Ok(())
    }

    fn start_again(&mut self, cx: &mut Context) {
        let BreakerPlay { rules, strength, .. } = self.play;
        if self.is_watched() {
            return cx.open(Route::MastermindSecret(MastermindSetup {
                rules,
                strength,
                mode: Mode::ComputerPlays,
            }));
        }
        cx.abandon(&mut self.record);
        let play =
            BreakerPlay { rules, strength, seed: cx.seed(), secret: None, clues: Vec::new() };
        cx.begin(Play::Breaker(play));
    }

    fn entry_mut(&mut self) -> Option<&mut Entry> {
        if let State::ChangingGuess(entry) | State::Revealing(entry) = &mut self.state {
            Some(entry)
        } else {
            None
        }
    }

    fn try_to(&mut self, action: Action, cx: &mut Context) -> Result<(), Remark> {
        match action {
            Action::Answer(action) => self.answer.act(action, self.play.rules.size())?,
            Action::Entry(action) => self.entry_mut().map_or(Ok(()), |entry| entry.act(action))?,
            Action::Submit => self.submit(cx)?,
            Action::StepRow(step) => {
                let has_open_row = self.is_over() || !self.has_conflict();
                self.go_to(cycled(
                    0..self.play.clues.len() + usize::from(has_open_row),
                    self.row,
                    step,
                ));
            }
            Action::GoToRow(row) => self.go_to(row),
            Action::ChangeGuess => {
                let guess = self
                    .open_guess()
                    .ok_or_else(|| Remark::refusal("There is no guess to change now"))?;
                self.go_to(self.play.clues.len());
                self.state = State::ChangingGuess(Entry::holding(self.size(), guess));
            }
            Action::Reveal => self.state = State::Revealing(Entry::new(self.size())),
            Action::Undo => {
                self.undone.push(
                    self.play
                        .clues
                        .pop()
                        .ok_or_else(|| Remark::refusal("There is no answer to undo"))?,
                );
                self.clues_changed(cx);
            }
            Action::Redo => {
                self.play.clues.push(
                    self.undone
                        .pop()
                        .ok_or_else(|| Remark::refusal("There is no answer to redo"))?,
                );
                self.clues_changed(cx);
            }
            Action::Review if self.play.clues.is_empty() => {
                return Err(Remark::refusal("There is no guess to review"));
            }
            Action::Review => cx.open(Route::Review(Box::new(self.record.clone()))),
            Action::NewGame if !self.is_over() && !self.play.clues.is_empty() => {
                self.state = State::AskingToLeave
            }
            Action::NewGame => self.start_again(cx),
            Action::Cancel => self.state = State::Answering,
        }
        Ok(())
    }

    /// Answers for the player when the computer has been told the code.
    fn answer_by_itself(&mut self, secret: Code, cx: &mut Context) {
        let Some(guess) = self.open_guess().filter(|_| matches!(self.state, State::Answering))
        else {
            self.answer_due = None;
            return;
        };
        let due = *self
            .answer_due
            .get_or_insert(self.feedback.end().max(cx.now) + cx.motion(WATCH_MILLIS).length);
        if due <= cx.now {
            self.add_clue(Clue { guess, feedback: score(secret, guess) }, cx);
            self.thinking.tick(&self.play, cx);
        }
    }
}

impl View for BreakerScreen {
    type Action = Action;

    fn title(&self) -> Title {
        let strength = words::strength(self.play.strength).name();
        Title {
            name: "Mastermind",
            detail: format!("{strength} computer · {}", words::rules(self.play.rules)),
        }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(include_str!("../../../../assets/directions/breaker.txt"))
    }

    fn keys(&self) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.remark = self.try_to(action, cx).err();
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        self.remark = self.entry_mut().and_then(|entry| entry.paste(text).err());
    }

    fn tick(&mut self, cx: &mut Context) {
        self.shows_count = cx.settings.show_count;
        self.thinking.tick(&self.play, cx);
        if let Some(Finding::Conflict(rows)) = self.thinking.finding()
            && self.row == self.play.clues.len()
            && !self.is_over()
        {
            self.go_to(rows.last().copied().unwrap_or(0));
        }
        if let Some(secret) = self.play.secret {
            self.answer_by_itself(secret, cx);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.feedback.next_frame(now).or(self.answer_due)
    }

    fn pause(&mut self) {
        self.thinking.pause();
        self.answer_due = None;
    }

    fn game(&self) -> Option<&Record> {
        Some(&self.record)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        draw::draw(self, canvas, area, spots);
    }
}
