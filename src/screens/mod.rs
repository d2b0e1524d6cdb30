//! The screens. Each holds its own cursor, key table and drawing, and asks `app` for all else.

pub mod connect_four;
mod context;
pub mod form;
pub mod friend;
pub mod help;
pub mod history;
mod jobs;
pub mod keep;
pub mod learn;
pub mod mastermind;
pub mod match_play;
pub mod menu;
pub mod opponent;
pub mod picture;
pub mod players;
pub mod progress;
pub mod puzzles;
pub mod settings;
pub mod share;
pub mod today;
mod trainer;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

pub use context::{
    Begin, ClaimedMatch, Context, GuessToRetry, HelpTopic, MatchKind, Naming, Request, Route,
    SecretUse, Shareable, Tools,
};

use crate::model::{Id, Model, Record};
use crate::ui::{Canvas, KeyTable, Message, Spots, Theme};

/// What the first row says.
pub struct Title {
    pub name: &'static str,
    pub detail: String,
}

/// What the player is asked before an action that cannot be taken back.
#[derive(Clone, Copy)]
pub struct Question {
    pub text: &'static str,
    /// What the key bar calls the answer yes.
    pub yes: &'static str,
}

impl Question {
    const NEW_GAME: Self = Self { text: "Leave this game for a new one?", yes: "new game" };

    /// The question before a new game, if leaving `record` would leave something unfinished.
    fn before_leaving(record: &Record) -> Option<Self> {
        (!record.is_finished() && record.play.turns() > 0).then_some(Self::NEW_GAME)
    }
}

/// What a screen is drawn from, beside its own state.
pub struct Scene<'a> {
    pub model: &'a Model,
    /// All between the title and the key bar: at least 40 by 14.
    pub area: Rect,
    /// A refusal, a question or the like, which the screen must find room for.
    pub message: Option<&'a Message>,
}

/// What `app` needs of a screen.
pub trait View {
    /// What a key or a click can ask of this screen.
    type Action: Copy;

    fn title(&self, model: &Model) -> Title;

    /// How far the player has come, for the end of the title's row if there is room.
    fn progress(&self, _theme: &Theme) -> Line<'static> {
        Line::default()
    }

    /// The text that `?` shows. Without one the screen has no help.
    fn directions(&self, model: &Model) -> Option<&'static str>;

    fn keys(&self, model: &Model) -> KeyTable<Self::Action>;

    /// If there is a question, `action` comes to [`View::act`] only once the player has agreed.
    fn question(&self, _action: Self::Action, _model: &Model) -> Option<Question> {
        None
    }

    /// Does what was asked, or says why not.
    fn act(&mut self, action: Self::Action, cx: &mut Context) -> Result<(), Message>;

    /// Takes pasted text, if a field wants it.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> Result<(), Message> {
        Ok(())
    }

    /// Polls the jobs and follows the game. It runs after every input and before every frame, the
    /// first included, but not while a question is open.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When the screen will change by itself.
    fn next_change(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Runs when the screen is shown again after another.
    fn on_return(&mut self) {}

    /// Whether the mouse is left to the terminal, so that the player can select what is shown.
    fn has_text_to_select(&self, _model: &Model) -> bool {
        false
    }

    /// The game that is played here.
    fn game(&self) -> Option<&Id> {
        None
    }

    /// What there is to the board here, if it can be saved as a file.
    fn shareable(&self, model: &Model) -> Option<Shareable> {
        self.game().map(|id| Shareable::game(model.games[id].clone()))
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Self::Action>);
}
