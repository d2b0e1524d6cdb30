//! A game of Connect Four being played.

pub(super) mod advice;
mod draw;
mod keys;
mod opponent;
mod panel;

use std::time::Duration;

use ratatui::layout::Rect;

use super::board::Falls;
use super::{DIRECTIONS, words};
use crate::rules::connect_four::{Column, MoveError, Player};
use crate::screens::{Context, Route, Title, View};
use crate::storage::{ConnectFourPlay, Play, Record};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;
use advice::Advice;
use opponent::Opponent;

pub struct PlayScreen {
    record: Record,
    play: ConnectFourPlay,
    cursor: Column,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<Column>,
    falls: Falls,
    opponent: Opponent,
    advice: Advice,
    remark: Option<Remark>,
    /// Whether the screen waits to hear if this game is to be left for a new one.
    is_asking: bool,
    /// Whether a game between two computers has been halted.
    is_halted: bool,
    /// Where `Esc` leads.
    way_back: &'static str,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(isize),
    Aim(Column),
    Drop,
    DropIn(Column),
    Undo,
    Redo,
    Hint,
    Scores,
    Threats,
    Halt,
    Review,
    Copy,
    NewGame,
    Confirm,
    Cancel,
}

impl PlayScreen {
    pub fn new(record: Record, play: ConnectFourPlay) -> Self {
        Self {
            cursor: Column::new((play.game.size().width() - 1) / 2),
            record,
            play,
            undone: Vec::new(),
            falls: Falls::default(),
            opponent: Opponent::default(),
            advice: Advice::default(),
            remark: None,
            is_asking: false,
            is_halted: false,
            way_back: "menu",
        }
    }

    /// A game that was opened from a review, and leads back to it.
    pub fn retry(record: Record, play: ConnectFourPlay) -> Self {
        Self { way_back: "back", ..Self::new(record, play) }
    }

    fn is_over(&self) -> bool {
        self.play.game.position().is_over()
    }

    fn is_person(&self, player: Player) -> bool {
        self.play.seat(player).level().is_none()
    }

    fn has_person(&self) -> bool {
        Player::BOTH.into_iter().any(|player| self.is_person(player))
    }

    fn is_computers_turn(&self) -> bool {
        !self.is_over() && !self.is_person(self.play.game.position().to_move())
    }

    fn refuse(&mut self, cause: impl ToString) {
        self.remark = Some(Remark::refusal(cause));
    }

    fn drop_in(&mut self, column: Column, cx: &mut Context) {
        if self.is_over() {
            // Nothing changes, so that a key that is held down leaves the result on the screen.
        } else if self.is_computers_turn() {
            self.refuse("Wait: it is the computer's move");
        } else {
            match self.place(column, cx) {
                Ok(()) => self.cursor = column,
                Err(cause) => self.refuse(cause),
            }
        }
    }

    fn place(&mut self, column: Column, cx: &mut Context) -> Result<(), MoveError> {
        let cell = self.play.game.play(column)?;
        self.falls.add(cell, self.play.game.size(), cx);
        self.undone.clear();
        self.moved(cx);
        Ok(())
    }

    fn moved(&mut self, cx: &mut Context) {
        self.opponent.stop();
        self.advice.forget();
        cx.save_move(&mut self.record, Play::ConnectFour(self.play.clone()));
    }

    /// Goes back to the last turn of a person, or one move if only computers play.
    fn undo(&mut self, cx: &mut Context) {
        let is_stop =
            |&count: &usize| self.is_person(Player::BOTH[count % 2]) || !self.has_person();
        let Some(count) = (0..self.play.game.moves().len()).rfind(is_stop) else {
            return self.refuse("There is no move to undo");
        };
        while self.play.game.moves().len() > count {
            self.undone.extend(self.play.game.undo());
        }
        self.is_halted = !self.has_person();
        self.record.aids.undos = self.record.aids.undos.saturating_add(1);
        self.falls.clear();
        self.moved(cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        if self.undone.is_empty() {
            return self.refuse("There is no move to redo");
        }
        while let Some(cell) = self.undone.pop().and_then(|column| self.play.game.play(column).ok())
        {
            self.falls.add(cell, self.play.game.size(), cx);
            if !self.is_computers_turn() || !self.has_person() {
                break;
            }
        }
        self.moved(cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        if self.is_over() {
            self.refuse(MoveError::GameOver);
        } else if self.is_computers_turn() && !self.is_halted {
            self.refuse("Wait: it is the computer's move");
        } else if self.advice.ask_for_hint() {
            self.record.aids.hints = self.record.aids.hints.saturating_add(1);
            cx.save(&self.record);
        }
    }

    /// Marks the game if an aid is showing while there are still moves to make.
    fn note_aids(&mut self, cx: &mut Context) {
        let before = self.record.aids;
        if !self.is_over() {
            self.record.aids.scores_shown |= self.advice.shows_scores;
            self.record.aids.threats_shown |= self.advice.shows_threats;
        }
        if self.record.aids != before && !self.play.game.moves().is_empty() {
            cx.save(&self.record);
        }
    }

    /// A finished game is followed by its rematch, and any other starts again with the same colors.
    fn start_again(&mut self, cx: &mut Context) {
        let play = match self.is_over() {
            true => self.play.rematch(cx.seed()),
            false => ConnectFourPlay {
                game: self.play.game.truncated(0),
                seed: cx.seed(),
                ..self.play.clone()
            },
        };
        cx.abandon(&mut self.record);
        let record = Record::new(Play::ConnectFour(play.clone()), cx.clock.timestamp());
        if play.tally != Default::default() {
            cx.save(&record);
        }
        *self = Self { way_back: self.way_back, ..Self::new(record, play) };
    }
}

impl View for PlayScreen {
    type Action = Action;

    fn title(&self) -> Title {
        let detail =
            format!("{} · {}", words::size(self.play.game.size()), words::opponents(&self.play));
        Title { name: "Connect Four", detail }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if !matches!(action, Action::Aim(_)) {
            self.remark = None;
            self.is_asking = false;
        }
        match action {
            Action::Move(step) => {
                let last = self.play.game.size().width() - 1;
                self.cursor =
                    Column::new(self.cursor.index().saturating_add_signed(step).min(last));
            }
            Action::Aim(column) => self.cursor = column,
            Action::Drop => self.drop_in(self.cursor, cx),
            Action::DropIn(column) => self.drop_in(column, cx),
            Action::Undo => self.undo(cx),
            Action::Redo => self.redo(cx),
            Action::Hint => self.hint(cx),
            Action::Scores => self.advice.toggle_scores(),
            Action::Threats => self.advice.shows_threats ^= true,
            Action::Halt => {
                self.is_halted ^= true;
                self.opponent.stop();
            }
            Action::Review if self.is_over() => {
                cx.open(Route::Review(Box::new(self.record.clone())))
            }
            Action::Review => self.refuse("The review opens once the game is over"),
            Action::Copy => self.remark = Some(cx.copy("the moves", self.play.game.to_string())),
            Action::NewGame if !self.is_over() && !self.play.game.moves().is_empty() => {
                self.is_asking = true
            }
            Action::NewGame | Action::Confirm => self.start_again(cx),
            Action::Cancel => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_halted || self.is_asking {
            self.opponent.stop();
        } else if let Some(column) = self.opponent.tick(&self.play, self.falls.end(), cx) {
            self.place(column, cx).expect("the computer's moves are legal");
            self.remark = None;
            self.opponent.tick(&self.play, self.falls.end(), cx);
        }
        self.advice.tick(self.play.game.position(), cx);
        self.note_aids(cx);
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.falls.next_frame(now).or(self.opponent.next_change())
    }

    fn pause(&mut self) {
        self.opponent.stop();
        self.advice.pause();
        self.is_asking = false;
    }

    fn game(&self) -> Option<&Record> {
        Some(&self.record)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        draw::draw(self, canvas, area, spots);
    }
}
