//! A lesson of Connect Four, its drills or its cards, on the real board.

use std::time::Duration;

use derive_more::From;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::attempt::{self, Assignment, Attempt};
use super::diagram::{Diagram, Trim};
use super::new_card::NewCard;
use super::playout::{self, Playout};
use super::{AnalysisStart, stage};
use crate::coach::connect_four::Continuation;
use crate::model::{
    ConnectFourPicture, Exercise, Length, Model, Picture, PuzzleEvent, Step, Task, Training,
};
use crate::rules::connect_four::{Game, Size};
use crate::screens::trainer::{self, Trainer};
use crate::screens::{Context, Route, Scene, Shareable, Title, View};
use crate::solvers::connect_four::Map;
use crate::ui::{
    Canvas, Key, KeyTable, Message, Need, Panel, Rank, Role, Shortcut, Spots, Theme, disc, text,
};

/// A page's first disc waits for as long as this many moves take, so that the words can be read.
const READING_TIME: u64 = 4;

pub struct TrainingScreen {
    trainer: Trainer,
    /// `None` until the first tick.
    shown: Option<Shown>,
    /// In an exercise of several lines, how many are done.
    lines_done: usize,
}

enum Shown {
    /// The board of a page, and the map that is written on it.
    Page(Box<Playout>, Option<Box<Map>>),
    NewCard(Box<NewCard>),
    Exercise(Box<Attempt>),
}

#[derive(Clone, Copy, From)]
pub enum Action {
    #[from]
    Trainer(trainer::Action),
    #[from]
    Attempt(attempt::Action),
    #[from]
    Page(playout::Action),
    NextLine,
    Analyze,
}

impl TrainingScreen {
    pub fn new(training: Training) -> Self {
        Self { trainer: Trainer::new(training), shown: None, lines_done: 0 }
    }

    fn show_step(&mut self, cx: &mut Context) {
        let training = &self.trainer.training;
        let shown = match (training.step(), training.card(), self.trainer.picture()) {
            (Some(Step::Exercise(Exercise { task: Task::ConnectFour(task), praise, .. })), ..) => {
                let assignment = Assignment {
                    player: task.player,
                    rule: self.trainer.rule(),
                    praise: praise.clone(),
                    lines: task.lines.clone(),
                    map: task.map,
                    ..Assignment::new(task.game.clone(), task.goal, task.length)
                };
                Shown::Exercise(Box::new(Attempt::new(assignment, cx)))
            }
            (_, Some(card), _) => Shown::NewCard(Box::new(NewCard::new(card))),
            (step, _, Some(Picture::ConnectFour(picture))) => {
                let mut line = playout_of(picture);
                line.go_on_after(READING_TIME, cx);
                if step.is_none() {
                    // The closing page is a reminder, and need not play its moves again.
                    line.skip(usize::MAX);
                }
                Shown::Page(Box::new(line), picture.map.map(Box::new))
            }
            _ => {
                let line = Playout::new(&self.game_on_board(), Continuation::default());
                Shown::Page(Box::new(line), None)
            }
        };
        self.shown = Some(shown);
    }

    fn game_on_board(&self) -> Game {
        match &self.shown {
            Some(Shown::Page(line, _)) => line.game().clone(),
            Some(Shown::NewCard(card)) => card.game().clone(),
            Some(Shown::Exercise(attempt)) => attempt.game_on_board().clone(),
            None => Game::new(Size::STANDARD),
        }
    }

    /// Whether a line has been played rightly, and the exercise asks for more.
    fn is_between_lines(&self, attempt: &Attempt) -> bool {
        let Length::Lines { count, .. } = attempt.assignment().length else { return false };
        attempt.is_solved() && self.lines_done < count
    }

    fn note(&mut self, event: PuzzleEvent, cx: &mut Context) {
        let Some(Shown::Exercise(attempt)) = &self.shown else { return };
        self.lines_done += usize::from(attempt.is_solved());
        if !self.is_between_lines(attempt) {
            self.trainer.note(event, cx);
        }
    }

    fn write_exercise(
        &self,
        ask: &str,
        attempt: &Attempt,
        theme: &Theme,
        panel: &mut Panel<Action>,
    ) {
        match attempt.badge(theme) {
            Some(_) if self.is_between_lines(attempt) => {
                panel.line(Need::High, theme.label(Role::Good, "Line done"));
            }
            Some(badge) => _ = panel.line(Need::High, badge),
            None => write_task(ask, attempt, theme, panel),
        }
        if let Length::Lines { count, moves } = attempt.assignment().length {
            let number = (attempt.moves_made() + 1).min(moves);
            if self.is_between_lines(attempt) {
                let words = format!("That was line {} of {count}.", self.lines_done);
                panel.paragraph(Need::Always, &words, Style::new());
            } else if attempt.line().is_none() {
                let words =
                    format!("Line {} of {count}, move {number} of {moves}.", self.lines_done + 1);
                panel.paragraph(Need::High, &words, theme.ink(Role::Good));
            }
        }
        attempt.write(theme, panel);
        if let Some(rule) = self.trainer.drill_rule().filter(|_| attempt.is_over()) {
            panel.paragraph(Need::Medium, &rule, theme.ink(Role::Accent));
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
        let mut keys = KeyTable::default();
        let mut is_asking = false;
        match &self.shown {
            Some(Shown::Exercise(attempt)) => {
                if self.is_between_lines(attempt) {
                    keys.key(Key::Enter, "next line", Action::NextLine).rank(Rank::Prominent);
                } else if attempt.is_over() {
                    self.trainer.bind_onward(model, &mut keys);
                }
                keys.adopt(attempt.keys());
                is_asking = !attempt.is_over();
            }
            Some(Shown::NewCard(_)) => {
                self.trainer.bind_onward(model, &mut keys);
                self.trainer.bind_paging(&mut keys);
            }
            Some(Shown::Page(line, _)) => {
                // Without animation the moves do not come by themselves.
                if line.shown() == 0 && line.is_paused() {
                    let show_all = playout::Action::Show(usize::MAX).into();
                    keys.key(Key::Enter, "show the moves", show_all).rank(Rank::Prominent);
                } else {
                    self.trainer.bind_onward(model, &mut keys);
                }
                self.trainer.bind_paging(&mut keys);
                if !line.moves().is_empty() {
                    line.bind_follow(&mut keys);
                }
            }
            None => {}
        }
        if !is_asking {
            keys.shortcut(Shortcut::Analyze, Action::Analyze).explain("Open on the analysis board");
        }
        self.trainer.bind_always(is_asking, &mut keys);
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.shown) {
            (Action::Trainer(action), _) => {
                let has_moved_on = self.trainer.act(action, cx);
                if has_moved_on {
                    self.lines_done = 0;
                    self.show_step(cx);
                }
            }
            (Action::NextLine, _) => self.show_step(cx),
            (Action::Analyze, _) => {
                cx.open(Route::Analysis(Box::new(AnalysisStart::of_game(self.game_on_board()))));
            }
            (Action::Page(action), Some(Shown::Page(line, _))) => line.act(action, cx),
            (Action::Attempt(action), Some(Shown::Exercise(attempt))) => {
                if let Some(event) = attempt.act(action, cx)? {
                    self.note(event, cx);
                }
            }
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
            Some(Shown::Page(line, _)) => line.tick(cx),
            Some(Shown::NewCard(card)) => card.tick(cx),
            Some(Shown::Exercise(attempt)) => {
                if let Some(event) = attempt.tick(cx) {
                    self.note(event, cx);
                }
            }
            None => {}
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        match self.shown.as_ref()? {
            Shown::Page(line, _) => line.next_change(now),
            Shown::NewCard(_) => None,
            Shown::Exercise(attempt) => attempt.next_change(now),
        }
    }

    fn shareable(&self, _: &Model) -> Option<Shareable> {
        Some(Shareable::default())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let theme = canvas.theme;
        let Some(shown) = &self.shown else { return };
        let diagram = match shown {
            Shown::Page(line, map) => page_diagram(line, map.as_deref()),
            Shown::NewCard(card) => card.diagram(),
            Shown::Exercise(attempt) => attempt.diagram(canvas.now),
        };
        let size = diagram.position.size();
        let (geometry, text_area) = stage::arrange_wordy(scene.area, size, Trim::Numbers, &theme);
        diagram.draw(canvas, &geometry);

        let mut panel = Panel::new(text_area.place().width);
        match (shown, self.trainer.training.step()) {
            (Shown::Exercise(attempt), Some(Step::Exercise(exercise))) => {
                attempt.add_spots(&geometry, spots);
                match scene.message {
                    Some(message) => panel.message(message, &theme),
                    None => self.write_exercise(&exercise.ask, attempt, &theme, &mut panel),
                }
            }
            (Shown::NewCard(card), Some(Step::Page { words, .. })) => {
                card.write(words, &theme, &mut panel);
            }
            (Shown::Page(line, _), Some(Step::Page { words, .. })) => {
                for paragraph in words.lines() {
                    panel.paragraph(Need::Always, paragraph, Style::new());
                }
                if !line.moves().is_empty() {
                    panel.paragraph(Need::Extra, &line.caption(), theme.faint());
                }
            }
            _ => {
                let closing = self.trainer.closing(scene.model);
                panel.line(Need::Always, closing.badge(&theme));
                for (paragraph, need) in closing.words.lines().zip([Need::Always, Need::Medium]) {
                    panel.paragraph(need, paragraph, Style::new());
                }
            }
        }
        panel.draw(canvas, text_area.place(), spots);
    }
}

/// The moves and lines of a lesson's picture, paused in front of the first move.
pub fn playout_of(picture: &ConnectFourPicture) -> Playout {
    let (moves, lines) = (picture.played.clone(), picture.lines.clone());
    Playout::new(&picture.game, Continuation { moves, lines, ..Continuation::default() })
}

fn page_diagram<'a>(line: &'a Playout, map: Option<&Map>) -> Diagram<'a> {
    let mut diagram = line.diagram();
    if line.shown() == 0 {
        diagram.last = None;
    }
    if let Some(map) = map {
        diagram.show_map(map);
    }
    diagram
}

/// Once there is a hint or a right move to read of, the task steps back.
fn write_task(ask: &str, attempt: &Attempt, theme: &Theme, panel: &mut Panel<Action>) {
    let player = attempt.assignment().player;
    let side = format!(" You are {}", text::capitalized(player));
    let side = vec![disc::span(theme, player), Span::styled(side, Style::new().bold())];
    if attempt.is_fresh() {
        panel.line(Need::High, side);
        panel.paragraph(Need::Always, ask, Style::new());
    } else {
        panel.line(Need::Low, side);
        panel.paragraph(Need::Low, ask, theme.faint());
    }
}
