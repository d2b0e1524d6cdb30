//! The review of a game of Connect Four: its story, each move's lesson, and another try at it.

mod counts;
mod draw;
mod finding;
mod findings;
mod graph;
mod keys;
mod move_list;
mod move_page;
mod places;
mod proving;
mod retry;
mod retry_page;
mod state;
mod story;
mod words;

use std::time::Duration;

pub use state::ReviewScreen;

use super::{REVIEW_DIRECTIONS, play_of};
use crate::model::Model;
use crate::screens::{Context, Scene, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Spots};
use state::{Action, Mode};

impl View for ReviewScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = match (self.shown, &self.mode) {
            (None, _) => "review · the story".to_owned(),
            (Some(number), Mode::Retrying(_)) => format!("review · retry move {number}"),
            (Some(number), _) => format!("review · move {number} of {}", self.findings.total()),
        };
        Title { name: self.play().game.rules().variant().name(), detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(REVIEW_DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        self.obey(action, cx)?;
        if let Mode::InFull { scroll } = self.mode {
            let scroll = scroll.min(draw::most_scroll(self, cx.area, &cx.theme));
            self.mode = Mode::InFull { scroll };
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        match &mut self.mode {
            Mode::Following(line) => line.tick(cx),
            Mode::Retrying(retry) => retry.tick(cx),
            Mode::Reading | Mode::InFull { .. } => {}
        }
        if let Some(summary) = self.findings.poll(cx) {
            cx.model.games.note_review(&self.record, summary);
        }
        let game = &play_of(&self.record).game;
        if let Some(number) = self.shown {
            self.findings.look_closer(game, number, cx);
        }
        self.proving.tick(game, self.shown, &mut self.findings, cx);
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        match &self.mode {
            Mode::Following(line) => line.playout.next_change(now),
            Mode::Retrying(retry) => retry.next_change(now),
            Mode::Reading | Mode::InFull { .. } => self.board.next_frame(now),
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
