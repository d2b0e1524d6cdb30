//! A lesson of Mastermind, or its drills, on the real board.

use ratatui::text::{Line, Span};

use super::attempt::{self, Attempt};
use super::board;
use super::diagram::Diagram;
use super::stage::Stage;
use crate::coach::mastermind;
use crate::model::{Exercise, MastermindTask, Model, Picture, Step, Task, Training};
use crate::rules::mastermind::Rules;
use crate::screens::trainer::{self, Trainer};
use crate::screens::{Context, Question, Scene, Shareable, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Role, Spots, Theme};

/// In less room, a page's paragraphs run on.
const PARAGRAPHS_FROM_HEIGHT: u16 = 20;

pub struct TrainingScreen {
    trainer: Trainer,
    /// A page has none.
    attempt: Option<Attempt>,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from]
    Trainer(trainer::Action),
    #[from(attempt::Action, board::Action)]
    Attempt(attempt::Action),
}

impl TrainingScreen {
    pub fn new(training: Training) -> Self {
        Self { attempt: attempt_at(&training), trainer: Trainer::new(training) }
    }

    fn exercise_stage<'a>(
        &self,
        step: &Exercise,
        attempt: &'a Attempt,
        theme: &Theme,
    ) -> Stage<'a> {
        let mut stage = attempt.stage(theme);
        if !attempt.is_open() {
            let praise = attempt.success().and(step.praise.as_ref());
            stage.message = praise.map(Message::plain).or(stage.message);
            let rule = self.trainer.drill_rule();
            stage.asides.extend(rule.map(|rule| Span::styled(rule, theme.ink(Role::Accent))));
        } else if stage.message.is_some() {
            stage.lead.push(Span::styled(step.ask.clone(), theme.faint()));
        } else {
            stage.message = Some(Message::plain(&step.ask));
        }
        stage
    }

    /// A page of a lesson, or the page that closes it.
    fn page_stage(&self, scene: &Scene, theme: &Theme) -> Stage<'static> {
        let mut diagram = Diagram::new(Rules::default(), &[]).under(None);
        if let Some(Picture::Mastermind(picture)) = self.trainer.picture() {
            diagram = Diagram::new(picture.rules, &picture.clues).under(picture.secret);
            diagram.marks.rows.clone_from(&picture.marked);
        }
        diagram.limit = Some(diagram.rows.len().max(1));
        let mut stage = Stage::new(diagram);
        if let Some(Step::Page { words, .. }) = self.trainer.training.step() {
            let gap = if scene.area.height >= PARAGRAPHS_FROM_HEIGHT { "\n\n" } else { " " };
            stage.message = Some(Message::plain(words.replace('\n', gap)));
        } else {
            let closing = self.trainer.closing(scene.model);
            stage.lead.push(closing.badge(theme));
            stage.message = Some(Message::plain(closing.words));
        }
        stage
    }
}

fn attempt_at(training: &Training) -> Option<Attempt> {
    let Step::Exercise(Exercise { task: Task::Mastermind(task), .. }) = training.step()? else {
        return None;
    };
    let MastermindTask { rules, clues, goal, secret, hint, .. } = task.clone();
    let exercise = mastermind::Exercise { rules: rules.on_screen(), clues, goal };
    let topic = training.drill().and(training.topic());
    Some(Attempt::new(exercise, hint, topic).against(secret))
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
        let is_asking = self.attempt.as_ref().is_some_and(Attempt::is_open);
        let mut keys = KeyTable::default();
        if !is_asking {
            self.trainer.bind_onward(model, &mut keys);
            self.trainer.bind_paging(&mut keys);
        }
        if let Some(attempt) = &self.attempt {
            keys.append(attempt.keys());
            if attempt.is_modal() {
                return keys;
            }
        }
        self.trainer.bind_always(is_asking, &mut keys);
        // The trainer and the attempt both lead to a drill's lesson.
        keys.drop_shadowed();
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let Action::Attempt(action) = action else { return None };
        self.attempt.as_ref()?.question(action)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.attempt) {
            (Action::Trainer(action), _) => {
                if self.trainer.act(action, cx) {
                    self.attempt = attempt_at(&self.trainer.training);
                }
            }
            (Action::Attempt(action), Some(attempt)) => {
                if let Some(event) = attempt.act(action, cx)? {
                    self.trainer.note(event, cx);
                }
            }
            (Action::Attempt(_), None) => {}
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        self.attempt.as_mut().map_or(Ok(()), |attempt| attempt.paste(text))
    }

    fn tick(&mut self, cx: &mut Context) {
        self.trainer.tick(cx);
        if let Some(event) = self.attempt.as_mut().and_then(|attempt| attempt.tick(cx)) {
            self.trainer.note(event, cx);
        }
    }

    fn shareable(&self, _: &Model) -> Option<Shareable> {
        Some(Shareable::default())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let theme = canvas.theme;
        let mut stage = match (self.trainer.training.step(), &self.attempt) {
            (Some(Step::Exercise(step)), Some(attempt)) => {
                self.exercise_stage(step, attempt, &theme)
            }
            _ => self.page_stage(scene, &theme),
        };
        stage.draw(scene, canvas, spots);
    }
}
