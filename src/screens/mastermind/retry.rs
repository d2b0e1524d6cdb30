//! One guess of a reviewed game, to be made again. Nothing here is stored.

use ratatui::style::Style;
use ratatui::text::Span;

use super::attempt::{self, Attempt};
use super::{board, words};
use crate::coach::Grade;
use crate::coach::mastermind::{Exercise, Goal};
use crate::model::{Model, Topic};
use crate::rules::words::counted;
use crate::screens::{Context, GuessToRetry, Question, Request, Scene, Shareable, Title, View};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Role, Spots};

pub struct RetryScreen {
    turn: GuessToRetry,
    attempt: Attempt,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from(attempt::Action, board::Action)]
    Attempt(attempt::Action),
    Close,
}

impl RetryScreen {
    pub fn new(turn: GuessToRetry) -> Self {
        let exercise =
            Exercise { rules: turn.rules, clues: turn.earlier.clone(), goal: Goal::Good };
        let topic = turn.review.idea().map(Topic::Mastermind);
        let rule = topic.map(|topic| topic.rule().to_owned());
        Self { attempt: Attempt::new(exercise, rule, topic), turn }
    }

    fn ask(&self) -> String {
        let kind = match &self.turn.review {
            review if review.is_lucky() => "surer",
            review if review.grade.is_fault() => "better",
            _ => "good",
        };
        format!("Find a {kind} guess {}.", self.turn.number())
    }

    fn asides(&self) -> Vec<String> {
        let review = &self.turn.review;
        if !self.attempt.is_open() {
            let played = words::in_names(review.clue.guess, self.turn.rules);
            return vec![format!("In the game it was {played}.")];
        }
        let mut asides = vec![words::still_possible(review.before)];
        if let Some(left) = review.best.guesses_left {
            asides.push(format!("{} left.", counted(left as usize, "guess is", "guesses are")));
        }
        asides
    }
}

impl View for RetryScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Mastermind", detail: format!("retry · guess {}", self.turn.number()) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(include_str!("../../../assets/directions/mastermind-retry.txt"))
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if !self.attempt.is_open() {
            keys.key(Key::Enter, "back to the review", Action::Close).rank(Rank::Prominent);
        }
        keys.append(self.attempt.keys());
        if !self.attempt.is_modal() {
            keys.back("review");
        }
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        if let Action::Attempt(action) = action { self.attempt.question(action) } else { None }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Attempt(action) => _ = self.attempt.act(action, cx)?,
            Action::Close => cx.request(Request::Back),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        self.attempt.paste(text)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.tick(cx);
    }

    fn shareable(&self, _: &Model) -> Option<Shareable> {
        Some(Shareable::default())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let theme = canvas.theme;
        let mut stage = self.attempt.stage(&theme);
        stage.diagram.limit = self.turn.rules.guess_limit();
        if self.attempt.is_open() {
            stage.lead.push(Span::styled(self.ask(), Style::new().bold()));
        } else if let Some(found) =
            self.attempt.success().and_then(|it| it.judgment.review.as_ref())
        {
            let praise = if found.grade == Grade::Best { "Well found" } else { "A good guess" };
            stage.lead = vec![theme.label(Role::Good, praise)];
        }
        let asides = self.asides().into_iter().map(|words| Span::styled(words, theme.faint()));
        stage.asides.splice(..0, asides);
        stage.draw(scene, canvas, spots);
    }
}
