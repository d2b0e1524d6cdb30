//! What several screens share: the theme, key tables and widgets.

pub mod canvas;
pub mod disc;
pub mod flow;
pub mod form;
pub mod glyphs;
pub mod grade;
pub mod input;
pub mod key;
pub mod key_bar;
pub mod key_table;
pub mod layout;
pub mod message;
pub mod motion;
mod palette;
pub mod peg;
pub mod pixels;
pub mod spots;
pub mod text;
pub mod text_field;
pub mod theme;
