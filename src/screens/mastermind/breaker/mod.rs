//! The computer breaks a code: one that it is told, or one that the player keeps and answers for.

mod answer;
mod draw;
mod keys;
mod thinking;

use std::time::Duration;

use super::board::{self, Board, Entered};
use super::{FEEDBACK_MILLIS, directions, words};
use crate::model::{BreakerPlay, Event, Id, MastermindSetup, Mode, Model, Play, Record};
use crate::rules::mastermind::{Clue, Code};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Route, Scene, SecretUse, Title, View};
use crate::solvers::mastermind::wrong_answers;
use crate::ui::{Canvas, KeyTable, Message, Motion, Spots, cycled};
use answer::Answer;
use thinking::{Finding, think};

/// How long a guess stands before it is answered, while the player only watches.
const WATCH_MILLIS: u64 = 700;

pub struct BreakerScreen {
    id: Id,
    finding: Pending<Finding>,
    /// The player's own guess, in place of the computer's.
    own_guess: Option<Code>,
    /// The row whose answer is being given or corrected.
    row: usize,
    answer: Answer,
    /// A code that the player is entering, and what for.
    entering: Option<(Entering, Board)>,
    /// The code in the player's head, once they have shown it.
    revealed: Option<Code>,
    feedback: Motion,
    /// When the guess of a watched game gets its answer.
    answer_due: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Entering {
    OwnGuess,
    Secret,
}

#[derive(Clone, Copy)]
pub enum Action {
    Answer(answer::Action),
    Submit,
    Board(board::Action),
    StopEntering,
    StepRow(isize),
    GoToRow(usize),
    ChangeGuess,
    Reveal,
    Undo,
    Redo,
    Review,
    NewGame,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl From<answer::Action> for Action {
    fn from(action: answer::Action) -> Self {
        Self::Answer(action)
    }
}

fn play_of(record: &Record) -> &BreakerPlay {
    let Play::Breaker(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}

impl BreakerScreen {
    pub fn new(record: &Record) -> Self {
        Self {
            id: record.id.clone(),
            finding: think(play_of(record)),
            own_guess: None,
            row: record.play.turns(),
            answer: Answer::new(play_of(record).rules),
            entering: None,
            revealed: None,
            feedback: Motion::default(),
            answer_due: None,
        }
    }

    /// A smallest set of rows that no code fits, if there is one.
    fn conflict(&self) -> Option<&[usize]> {
        if let Some(Finding::Conflict(rows)) = self.finding.get() { Some(rows) } else { None }
    }

    /// Whether the player has a row to answer or correct.
    fn takes_answer(&self, record: &Record) -> bool {
        !play_of(record).is_watched() && (self.row < record.play.turns() || !record.is_finished())
    }

    /// The guess that waits for an answer.
    fn open_guess(&self, record: &Record) -> Option<Code> {
        match self.finding.get() {
            Some(&Finding::Guess { guess, .. }) if !record.is_finished() => {
                Some(self.own_guess.unwrap_or(guess))
            }
            _ => None,
        }
    }

    /// The rows that the revealed code shows to be wrong, or else those that conflict.
    fn faulty_rows(&self, record: &Record) -> Vec<usize> {
        match self.revealed {
            Some(code) => wrong_answers(record.play.clues(), code),
            None => self.conflict().unwrap_or_default().to_vec(),
        }
    }

    /// Moves to a row, and starts from its answer, or from the right one if the code is known.
    fn go_to(&mut self, row: usize, record: &Record) {
        let rules = play_of(record).rules;
        self.row = row;
        self.answer = match (record.play.clues().get(row), self.revealed) {
            (Some(clue), Some(code)) => Answer::holding(rules, clue.answer_of(code)),
            (Some(clue), None) => Answer::holding(rules, clue.feedback),
            (None, _) => Answer::new(rules),
        };
    }

    fn go_to_first_fault_or_the_end(&mut self, record: &Record) {
        self.go_to(
            self.faulty_rows(record).first().copied().unwrap_or(record.play.turns()),
            record,
        );
    }

    /// Applies an event that changes the clues, and has the computer think again.
    fn change_clues(&mut self, event: Event, cx: &mut Context) -> Result<(), Message> {
        let is_new_answer = matches!(event, Event::Answer(_));
        cx.apply(&self.id, event)?;
        if is_new_answer {
            self.feedback = cx.motion(FEEDBACK_MILLIS);
        }
        let record = &cx.model.games[&self.id];
        self.finding = think(play_of(record));
        self.own_guess = None;
        self.answer_due = None;
        self.go_to_first_fault_or_the_end(record);
        Ok(())
    }

    fn submit_answer(&mut self, cx: &mut Context) -> Result<(), Message> {
        let record = &cx.model.games[&self.id];
        let feedback = self.answer.feedback()?;
        if self.row < record.play.turns() {
            return self.change_clues(Event::Correct(self.row, feedback), cx);
        }
        let waiting = || Message::refusal(self.finding.status("Wait: the computer is thinking"));
        let guess = self.open_guess(record).ok_or_else(waiting)?;
        self.change_clues(Event::Answer(Clue { guess, feedback }), cx)
    }

    fn act_on_board(&mut self, action: board::Action, record: &Record) -> Result<(), Message> {
        let Some((entering, board)) = &mut self.entering else { return Ok(()) };
        let Some(Entered::Code(code)) = board.act(action)? else { return Ok(()) };
        match entering {
            Entering::OwnGuess => self.own_guess = Some(code),
            Entering::Secret => {
                self.revealed = Some(code);
                self.go_to_first_fault_or_the_end(record);
            }
        }
        self.entering = None;
        Ok(())
    }

    fn start_again(&self, cx: &mut Context) {
        let &BreakerPlay { rules, strength, secret, .. } = play_of(&cx.model.games[&self.id]);
        if secret.is_some() {
            let setup = MastermindSetup { rules, strength, mode: Mode::ComputerPlays };
            return cx.open(Route::MastermindSecret(SecretUse::Game(setup)));
        }
        cx.abandon(&self.id);
        let play = BreakerPlay::new(rules, strength, cx.seed(), None);
        cx.open_new_game(Play::Breaker(play));
    }
}

impl View for BreakerScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let play = play_of(&model.games[&self.id]);
        let detail = format!("{} computer · {}", play.strength.name(), words::rules(play.rules));
        Title { name: "Mastermind", detail }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(directions::for_answering(play_of(&model.games[&self.id]).rules))
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        keys::table(self, &model.games[&self.id])
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        Question::before_leaving(&model.games[&self.id])
            .filter(|_| matches!(action, Action::NewGame))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let record = &cx.model.games[&self.id];
        let rules = play_of(record).rules;
        match action {
            Action::Answer(action) => self.answer.act(action)?,
            Action::Submit => self.submit_answer(cx)?,
            Action::Board(action) => self.act_on_board(action, record)?,
            Action::StopEntering => self.entering = None,
            Action::StepRow(step) => {
                let has_row_after_the_clues = record.is_finished() || self.conflict().is_none();
                let rows = record.play.turns() + usize::from(has_row_after_the_clues);
                self.go_to(cycled(0..rows, self.row, step), record);
            }
            Action::GoToRow(row) => self.go_to(row, record),
            Action::ChangeGuess => {
                let Some(guess) = self.open_guess(record) else {
                    return Err(Message::refusal("There is no guess to change now"));
                };
                self.go_to(record.play.turns(), record);
                self.entering = Some((Entering::OwnGuess, Board::holding(rules, guess)));
            }
            Action::Reveal => self.entering = Some((Entering::Secret, Board::new(rules))),
            Action::Undo => self.change_clues(Event::Undo, cx)?,
            Action::Redo => self.change_clues(Event::Redo, cx)?,
            Action::Review if record.play.turns() == 0 => {
                return Err(Message::refusal("There is no guess to review"));
            }
            Action::Review => cx.open(Route::Review(Box::new(record.clone()))),
            Action::NewGame => self.start_again(cx),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        let takes_answer = self.takes_answer(&cx.model.games[&self.id]);
        match &mut self.entering {
            Some((_, board)) => board.paste(text),
            None if takes_answer => self.answer.paste(text),
            None => Ok(()),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.finding.poll(cx);
        let record = &cx.model.games[&self.id];
        if let Some(&last_in_conflict) = self.conflict().and_then(<[usize]>::last)
            && self.row == record.play.turns()
            && !record.is_finished()
        {
            self.go_to(last_in_conflict, record);
        }
        if let Some((secret, guess)) = play_of(record).secret.zip(self.open_guess(record)) {
            let pause_ends = self.feedback.end().max(cx.now) + cx.motion(WATCH_MILLIS).length;
            if *self.answer_due.get_or_insert(pause_ends) <= cx.now {
                let clue = Clue { guess, feedback: play_of(record).rules.answer(secret, guess) };
                self.change_clues(Event::Answer(clue), cx).expect("the true answer is possible");
                self.finding.poll(cx);
            }
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.feedback.next_frame(now).or(self.answer_due)
    }

    fn on_return(&mut self) {
        self.answer_due = None;
    }

    fn game(&self) -> Option<&Id> {
        Some(&self.id)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
