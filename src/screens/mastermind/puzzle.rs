//! A Mastermind puzzle: find the one code that fits the clues, or a guess that is sure to win.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::attempt::{self, Attempt};
use super::board;
use super::stage::Stage;
use crate::coach::mastermind::{Goal, Puzzle};
use crate::model::{Model, PuzzleKind, PuzzleRun, Topic};
use crate::screens::jobs::Pending;
use crate::screens::puzzles::sitting;
use crate::screens::{Context, Question, Scene, Shareable, Title, View, puzzles};
use crate::ui::{Canvas, KeyTable, Message, Role, Spots, Theme, layout, text};

pub struct PuzzleScreen {
    run: PuzzleRun,
    making: Pending<Puzzle>,
    /// There is none until the puzzle is made.
    attempt: Option<Attempt>,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from(attempt::Action, board::Action)]
    Attempt(attempt::Action),
    #[from]
    Over(sitting::Action),
}

impl PuzzleScreen {
    pub fn new(run: PuzzleRun) -> Self {
        let (level, seed) = (run.result().level, run.result().seed);
        let making = Pending::new(move |_, stop| match level.kind() {
            PuzzleKind::SureGuess => Ok(Puzzle::sure_guess(level.number(), seed, stop)?),
            _ => Ok(Puzzle::find_code(level.number(), seed, stop)?),
        });
        Self { run, making, attempt: None }
    }

    fn write_question(&self, goal: Goal, stage: &mut Stage, theme: &Theme) {
        let (question, directions) = match goal {
            Goal::TellApart => (
                "Which guess is sure to win in time?",
                "The secret is one of these codes, and you have two guesses left.",
            ),
            _ => (
                "Which code fits every clue?",
                "Exactly one does. Put it in the top row. Colors may repeat.",
            ),
        };
        stage.lead.push(Span::styled(question, Style::new().bold()));
        let has_missed = self.run.result().is_missed();
        if !has_missed && stage.asides.is_empty() {
            stage.asides.push(Span::styled(directions, theme.faint()));
        }
        if has_missed || self.run.streak().is_some() {
            stage.asides.push(Span::styled(text::capitalized(self.run.standing()), theme.faint()));
        }
    }

    fn write_result(&self, topic: Option<Topic>, stage: &mut Stage, theme: &Theme) {
        if let Some(Topic::Mastermind(idea)) = topic {
            let words = format!("The idea: {}.", idea.gist());
            stage.lead.push(Span::styled(words, theme.strong(Role::Accent)));
        }
        let rating = self.run.result().puzzle_rating();
        let result = format!("Puzzle rated {rating}. {}", text::capitalized(self.run.standing()));
        stage.asides.push(Span::styled(result, theme.faint()));
    }
}

impl View for PuzzleScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = format!("{} · level {}", self.run.title(), self.run.result().level.number());
        Title { name: "Mastermind", detail }
    }

    fn progress(&self, theme: &Theme) -> Line<'static> {
        sitting::rating(&self.run, theme)
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(puzzles::DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        match &self.attempt {
            Some(attempt) if attempt.is_modal() => return attempt.keys(),
            Some(attempt) if attempt.is_open() => keys = attempt.keys(),
            Some(attempt) => {
                sitting::bind_next(&mut keys, &self.run);
                keys.append(attempt.keys());
                sitting::bind_copy(&mut keys);
            }
            None => {}
        }
        sitting::bind_back(&mut keys, &self.run);
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        match action {
            Action::Attempt(attempt::Action::Hint) => sitting::before_a_hint(&self.run),
            Action::Attempt(attempt::Action::GiveUp) => sitting::before_giving_up(&self.run),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.attempt) {
            (Action::Over(action), _) => {
                if let Some(next) = sitting::act(action, &self.run, cx) {
                    *self = Self::new(next);
                }
            }
            (Action::Attempt(action), Some(attempt)) => {
                if let Some(event) = attempt.act(action, cx)? {
                    cx.apply_to_puzzle(&mut self.run, event);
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
        self.run.count_time(cx.now);
        if let Some(puzzle) = self.making.take(cx) {
            self.run.rate_puzzle(puzzle.rating());
            // Several ideas go into one puzzle, so the one that the player asked for comes first.
            let topic = self.run.told_topic().unwrap_or(Topic::Mastermind(puzzle.idea()));
            self.attempt = Some(Attempt::new(puzzle.exercise().clone(), None, Some(topic)));
        }
        if let Some(event) = self.attempt.as_mut().and_then(|attempt| attempt.tick(cx)) {
            cx.apply_to_puzzle(&mut self.run, event);
        }
    }

    fn on_return(&mut self) {
        self.run.stop_clock();
    }

    fn shareable(&self, _: &Model) -> Option<Shareable> {
        Some(Shareable::default())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let theme = canvas.theme;
        let Some(attempt) = &self.attempt else {
            let middle = layout::centered(scene.area, scene.area.width, 1);
            let words = self.making.status("Making a puzzle…");
            return canvas.put_centered(middle, words, theme.faint());
        };
        let mut stage = attempt.stage(&theme);
        if attempt.is_open() {
            self.write_question(attempt.goal(), &mut stage, &theme);
        } else {
            self.write_result(attempt.topic(), &mut stage, &theme);
        }
        stage.draw(scene, canvas, spots);
    }
}
