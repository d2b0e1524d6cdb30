//! The screens. Each holds its own state, key table and drawing, and asks `app` for all else.

pub mod connect_four;
mod context;
pub mod form;
pub mod help;
pub mod history;
pub mod mastermind;
pub mod menu;
pub mod puzzles;
pub mod settings;

use std::time::Duration;

use ratatui::layout::Rect;

pub use context::{Context, Request, Route};

use crate::storage::Record;
use crate::ui::canvas::Canvas;
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;

/// What the first row says.
pub struct Title {
    pub name: &'static str,
    pub detail: String,
}

/// What `app` needs of a screen.
pub trait View {
    /// What a key or a click can ask of this screen.
    type Action: Copy;

    fn title(&self) -> Title;

    /// The text that `?` shows. Without one the screen has no help.
    fn directions(&self) -> Option<&'static str>;

    fn keys(&self) -> KeyTable<Self::Action>;

    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// Draws all between the title and the key bar. `area` is at least 40 by 14.
    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Self::Action>);

    /// Takes pasted text, if a field wants it.
    fn paste(&mut self, _text: &str, _cx: &mut Context) {}

    /// Collects answers and starts the jobs that are missing. It runs after every event and
    /// before every frame, the first included.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When the screen will change by itself.
    fn next_change(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Drops running tasks, as another screen takes over. [`View::tick`] starts them again.
    fn pause(&mut self) {}

    /// The game that is played here, which the menu then offers to continue.
    fn game(&self) -> Option<&Record> {
        None
    }
}
