//! A lesson of Connect Four, or its drills, on the real board.

mod attempt;
mod draw;
mod keys;
mod page;

use std::time::Duration;

use ratatui::text::Line;

use super::{AnalysisStart, board, playout};
use crate::model::{Exercise, Model, Picture, PuzzleEvent, Step, Task, Training};
use crate::rules::connect_four::{Game, Size};
use crate::screens::trainer::{self, Trainer};
use crate::screens::{Context, Route, Scene, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Spots, Theme};
use attempt::Attempt;
use page::Page;

pub struct TrainingScreen {
    trainer: Trainer,
    /// `None` until the first tick.
    shown: Option<Shown>,
}

enum Shown {
    Page(Box<Page>),
    Exercise(Box<Attempt>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Trainer(trainer::Action),
    Board(board::Action),
    Playout(playout::Action),
    Hint,
    TryAgain,
    NextLine,
    Analyze,
}

impl From<trainer::Action> for Action {
    fn from(action: trainer::Action) -> Self {
        Self::Trainer(action)
    }
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl From<playout::Action> for Action {
    fn from(action: playout::Action) -> Self {
        Self::Playout(action)
    }
}

impl TrainingScreen {
    pub fn new(training: Training) -> Self {
        Self { trainer: Trainer::new(training), shown: None }
    }

    fn show_step(&mut self, cx: &mut Context) {
        let shown = match (self.trainer.training.step(), self.trainer.picture()) {
            (Some(Step::Exercise(Exercise { task: Task::ConnectFour(task), .. })), _) => {
                Shown::Exercise(Box::new(Attempt::new(task, cx)))
            }
            (step, Some(Picture::ConnectFour(picture))) => {
                let mut page = Page::new(picture, cx);
                if step.is_none() {
                    // The closing page is a reminder, and need not play its moves again.
                    page.playout.act(playout::Action::Show(usize::MAX), cx);
                }
                Shown::Page(Box::new(page))
            }
            _ => Shown::Page(Box::new(Page::of_game(&self.game_on_board(), cx))),
        };
        self.shown = Some(shown);
    }

    fn game_on_board(&self) -> Game {
        match &self.shown {
            Some(Shown::Page(page)) => page.playout.game().clone(),
            Some(Shown::Exercise(attempt)) => {
                attempt.line().map_or(attempt.game(), |line| line.playout.game()).clone()
            }
            None => Game::new(Size::STANDARD),
        }
    }
}

impl View for TrainingScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        self.trainer.title()
    }

    fn progress(&self, theme: &Theme) -> Line<'static> {
        self.trainer.progress(theme)
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(trainer::DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        keys::table(self, model)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.shown) {
            (Action::Trainer(action), _) => {
                let has_moved_on = self.trainer.act(action, cx);
                if has_moved_on {
                    self.show_step(cx);
                }
            }
            (Action::Analyze, _) => {
                cx.open(Route::Analysis(Box::new(AnalysisStart::of_game(self.game_on_board()))));
            }
            (Action::Playout(action), Some(Shown::Page(page))) => page.playout.act(action, cx),
            (Action::Playout(action), Some(Shown::Exercise(attempt))) => {
                if let Some(line) = attempt.line_mut() {
                    line.playout.act(action, cx);
                }
            }
            (Action::Board(action), Some(Shown::Exercise(attempt))) => {
                attempt.use_board(action, cx)?;
            }
            (Action::Hint, Some(Shown::Exercise(attempt))) if attempt.can_drop() => {
                attempt.ask_for_hint(self.trainer.rule(), cx);
                self.trainer.note(PuzzleEvent::Hint, cx);
            }
            (Action::TryAgain, Some(Shown::Exercise(attempt))) => attempt.try_again(cx),
            (Action::NextLine, Some(Shown::Exercise(attempt))) => attempt.begin_next_line(cx),
            _ => {}
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.trainer.tick(cx);
        if self.shown.is_none() {
            self.show_step(cx);
        }
        match &mut self.shown {
            Some(Shown::Page(page)) => page.playout.tick(cx),
            Some(Shown::Exercise(attempt)) => {
                // A phase that the first tick begins has its job started by the second.
                for event in [attempt.tick(cx), attempt.tick(cx)].into_iter().flatten() {
                    self.trainer.note(event, cx);
                }
            }
            None => {}
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        match self.shown.as_ref()? {
            Shown::Page(page) => page.playout.next_change(now),
            Shown::Exercise(attempt) => attempt.next_change(now),
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
