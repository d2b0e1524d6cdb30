//! The review of a game of Connect Four: step through it, see what was better, and try it.

mod draw;
mod explorer;
mod findings;
mod graph;
mod import;
mod keys;
mod overview;
mod panel;

use std::time::Duration;

use ratatui::layout::Rect;

pub use import::ImportForm;

use super::board::Falls;
use crate::rules::connect_four::{Column, Game, Player};
use crate::screens::{Context, Route, Title, View};
use crate::solvers::connect_four::Level;
use crate::storage::{ConnectFourPlay, Play, Record, Seat};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;
use explorer::Explorer;
use findings::Findings;

pub const DIRECTIONS: &str = include_str!("../../../../assets/directions/connect-four-review.txt");

pub struct ReviewScreen {
    play: ConnectFourPlay,
    /// The stored game, until its summary has been saved with it.
    record: Option<Record>,
    findings: Findings,
    /// The number of moves on the board. The words are about the last of them.
    shown: usize,
    falls: Falls,
    /// Other moves that are being tried, in place of the game's.
    explorer: Option<Explorer>,
    remark: Option<Remark>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Show(usize),
    Fault(isize),
    /// Tries a column in the position on the board.
    Try(Column),
    /// Goes back before the move that is shown, and puts the best line on the board.
    Compare,
    Retry,
    Copy,
    Explore(explorer::Action),
    Return,
}

impl ReviewScreen {
    pub fn new(record: Record, play: ConnectFourPlay) -> Self {
        Self { record: Some(record), ..Self::of_play(play) }
    }

    /// The review of a game that was played elsewhere. Nothing of it is stored.
    pub fn of_moves(game: Game) -> Self {
        Self::of_play(ConnectFourPlay::new(game, [const { Seat::Person { name: None } }; 2], 0))
    }

    fn of_play(play: ConnectFourPlay) -> Self {
        let (findings, shown) = (Findings::new(&play.game), play.game.moves().len());
        let falls = Falls::default();
        Self { play, record: None, findings, shown, falls, explorer: None, remark: None }
    }

    fn show(&mut self, count: usize, cx: &Context) {
        let game = self.play.game.truncated(count);
        match game.last_cell() {
            Some(cell) if game.moves().len() == self.shown + 1 => {
                self.falls.add(cell, game.size(), cx)
            }
            _ => self.falls.clear(),
        }
        self.shown = game.moves().len();
    }

    fn jump_to_fault(&mut self, step: isize, cx: &Context) {
        match self.findings.next_fault(self.shown, step) {
            Some(number) => self.show(number, cx),
            None if self.findings.is_complete() => {
                self.remark = Some(Remark::plain("No mistake was found in this game."));
            }
            None => self.remark = Some(Remark::plain("No mistake has been found yet.")),
        }
    }

    fn try_column(&mut self, column: Column, cx: &mut Context) {
        let mut explorer = Explorer::new(self.play.game.truncated(self.shown));
        self.remark = explorer.act(explorer::Action::DropIn(column), cx).err().map(Remark::refusal);
        self.explorer = self.remark.is_none().then_some(explorer);
    }

    /// The game as a retry begins it: before the move that is shown, so that it can be played anew.
    /// Against the computer that is the person's nearest turn.
    fn retry_point(&self) -> Game {
        let game = self.play.game.truncated(self.shown);
        let person = self.play.against_computer().map(|(person, _)| person);
        let back = match (person == Some(game.position().to_move()), game.position().is_over()) {
            (true, false) => 0,
            (true, true) => 2,
            (false, _) => 1,
        };
        game.truncated(self.shown.saturating_sub(back))
    }

    /// Opens a game from here against the same computer, or against the best if there was none.
    fn retry(&self, cx: &mut Context) {
        let game = self.retry_point();
        let seats = match self.play.against_computer() {
            Some(_) => self.play.seats.clone(),
            None => Player::BOTH.map(|player| match self.play.seat(player) {
                _ if player != game.position().to_move() => {
                    Seat::Computer { level: Level::HARDEST.number() }
                }
                Seat::Computer { .. } => Seat::Person { name: None },
                person => person.clone(),
            }),
        };
        let moves_given = game.moves().len() as u32;
        let play = Play::ConnectFour(ConnectFourPlay::new(game, seats, cx.seed()));
        let mut record = Record::new(play, cx.clock.timestamp());
        record.aids.moves_given = moves_given;
        cx.open(Route::Retry(Box::new(record)));
    }

    fn save_summary(&mut self, cx: &mut Context) {
        if let Some(mut record) = self.record.take_if(|_| self.findings.is_complete()) {
            let summary = self.findings.summary();
            if record.play.is_finished() && record.review != summary {
                record.review = summary;
                cx.save(&record);
            }
        }
    }
}

impl View for ReviewScreen {
    type Action = Action;

    fn title(&self) -> Title {
        let detail = match &self.explorer {
            Some(_) => "review · other moves".to_owned(),
            None => format!("review · move {} of {}", self.shown, self.findings.total()),
        };
        Title { name: "Connect Four", detail }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if !matches!(action, Action::Explore(explorer::Action::Aim(_))) {
            self.remark = None;
        }
        match action {
            Action::Step(step) => self.show(self.shown.saturating_add_signed(step), cx),
            Action::Show(count) => {
                self.explorer = None;
                self.show(count, cx);
            }
            Action::Fault(step) => self.jump_to_fault(step, cx),
            Action::Try(column) => self.try_column(column, cx),
            Action::Compare => {
                let before = self.play.game.truncated(self.shown.saturating_sub(1));
                self.explorer = Some(Explorer::with_best_line(before));
            }
            Action::Retry => self.retry(cx),
            Action::Copy => self.remark = Some(cx.copy("the moves", self.play.game.to_string())),
            Action::Explore(action) => {
                if let Some(Err(cause)) = self.explorer.as_mut().map(|it| it.act(action, cx)) {
                    self.remark = Some(Remark::refusal(cause));
                }
            }
            Action::Return => self.explorer = None,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(explorer) = &mut self.explorer {
            // Jobs run in turn, and the review of a large board would keep the explorer's waiting.
            self.findings.pause();
            explorer.tick(cx);
        } else {
            self.findings.tick(&self.play.game, cx);
            self.save_summary(cx);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.explorer.as_ref().map_or(&self.falls, |it| &it.scratch.falls).next_frame(now)
    }

    fn pause(&mut self) {
        self.findings.pause();
        self.explorer.iter_mut().for_each(Explorer::pause);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        draw::draw(self, canvas, area, spots);
    }
}
