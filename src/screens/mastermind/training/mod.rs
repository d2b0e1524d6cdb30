//! A lesson of Mastermind, or its drills, on the real board.

mod attempt;
mod draw;

use ratatui::text::Line;

use super::board::{self, Board};
use crate::model::{Exercise, Model, PuzzleEvent, Step, Task, Training};
use crate::screens::trainer::{self, Trainer};
use crate::screens::{Context, Scene, Title, View};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Spots, Theme};
use attempt::{Attempt, Phase};

pub struct TrainingScreen {
    trainer: Trainer,
    /// `None` on a page.
    attempt: Option<Attempt>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Trainer(trainer::Action),
    Board(board::Action),
    Hint,
    RecallHint,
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

impl TrainingScreen {
    pub fn new(training: Training) -> Self {
        Self { attempt: attempt_at(&training), trainer: Trainer::new(training) }
    }

    fn open_attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| !matches!(attempt.phase, Phase::Solved(..)))
    }
}

fn attempt_at(training: &Training) -> Option<Attempt> {
    match training.step()? {
        Step::Exercise(Exercise { task: Task::Mastermind(task), .. }) => {
            Some(Attempt::new(task.clone()))
        }
        _ => None,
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
        let mut keys = KeyTable::default();
        if let Some(attempt) = self.open_attempt() {
            keys = attempt.board.keys("try it");
            if attempt.board.is_modal() {
                return keys;
            }
            keys.key(Key::Char('t'), "hint", Action::Hint)
                .explain("Help in steps, and at last an answer")
                .rank(Rank::Essential);
            attempt.hints.bind_recall(&mut keys, Action::RecallHint);
            Board::bind_notes(&mut keys);
        } else {
            self.trainer.bind_onward(model, &mut keys);
            self.trainer.bind_paging(&mut keys);
        }
        self.trainer.bind_always(self.open_attempt().is_some(), &mut keys);
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.attempt) {
            (Action::Trainer(action), _) => {
                if self.trainer.act(action, cx) {
                    self.attempt = attempt_at(&self.trainer.training);
                }
            }
            (Action::Board(action), Some(attempt)) => attempt.use_board(action)?,
            (Action::Hint, Some(attempt)) => {
                attempt.give_hint()?;
                self.trainer.note(PuzzleEvent::Hint, cx);
            }
            (Action::RecallHint, Some(attempt)) => attempt.hints.recall()?,
            (_, None) => {}
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        let is_open = self.open_attempt().is_some();
        self.attempt.as_mut().filter(|_| is_open).map_or(Ok(()), |it| it.board.paste(text))
    }

    fn tick(&mut self, cx: &mut Context) {
        self.trainer.tick(cx);
        if let Some(event) = self.attempt.as_mut().and_then(|attempt| attempt.tick(cx)) {
            self.trainer.note(event, cx);
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let mut stage = draw::stage(self, scene, &canvas.theme);
        stage.message = scene.message.cloned().or(stage.message);
        stage.draw(canvas, scene.area, spots);
    }
}
