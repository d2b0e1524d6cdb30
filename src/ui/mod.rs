//! What several screens share: the theme, key tables and widgets.

mod canvas;
pub mod disc;
pub mod entry_list;
mod focus;
pub mod form;
pub mod grade;
pub mod html;
mod input;
mod key_table;
mod keymap;
pub mod layout;
mod moments;
mod motion;
pub mod page;
#[allow(missing_docs)]
mod palette;
pub mod panel;
pub mod peg;
#[allow(missing_docs)]
pub mod picture;
pub mod text;
mod text_field;
#[allow(missing_docs)]
mod theme;

pub use canvas::{Canvas, Pixels};
pub use focus::Focus;
pub use form::{Field, cycled};
pub use input::{Gesture, Input, Key};
pub use key_table::{Command, KeyTable, Legend, Rank, Spots, draw_key_bar};
pub use keymap::Shortcut;
pub use layout::{Flow, Placeable, TextArea};
pub use moments::{Stops, turn_beside};
pub use motion::Celebration;
pub use motion::Motion;
pub use panel::Message;
pub use panel::{Need, Panel};
pub use peg::Face;
pub use text_field::{Edit, TextField, TooLong};
pub use theme::{Abilities, ColorDepth, Role, Theme, blend, reduce_to_ascii, reduce_to_narrow};
