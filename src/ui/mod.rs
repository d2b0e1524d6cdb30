//! What several screens share: the theme, key tables and widgets.

mod canvas;
pub mod disc;
pub mod flow;
pub mod form;
pub mod glyphs;
pub mod grade;
mod input;
mod key;
pub mod key_bar;
mod key_table;
pub mod layout;
mod message;
mod moments;
mod motion;
mod palette;
pub mod peg;
mod pixels;
mod spots;
pub mod text;
mod text_field;
mod theme;

pub use canvas::Canvas;
pub use flow::Flow;
pub use form::{Field, cycled};
pub use input::Input;
pub use key::Key;
pub use key_table::{Command, KeyTable, Legend, Rank};
pub use layout::TextArea;
pub use message::Message;
pub use moments::Stops;
pub use motion::Motion;
pub use peg::Face;
pub use pixels::{Oval, Pixels};
pub use spots::{Gesture, Spots};
pub use text_field::{Edit, TextField, TooLong};
pub use theme::{ColorDepth, Role, Theme, blend};
