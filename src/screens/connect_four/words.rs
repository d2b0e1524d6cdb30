//! How Connect Four's screens put things.

use super::play_of;
use crate::commentary::connect_four::setup;
use crate::model::Record;
use crate::rules::connect_four::{Rules, Variant};
use crate::ui::text;

/// `Connect Four`, or the variant's name.
pub fn name(record: &Record) -> &'static str {
    play_of(record).game.rules().variant().name()
}

/// `7×6`, or `7×6 PopOut`.
pub fn board(rules: Rules) -> String {
    let size = rules.size().on_screen();
    match rules.variant() {
        Variant::Standard => size,
        variant => format!("{size} {variant}"),
    }
}

/// Whose move it is or who has won, in at most `width` cells.
pub fn status(record: &Record, width: u16) -> String {
    let (name, rest) = record.status();
    text::cut(name, width.saturating_sub(text::width(&rest))) + &rest
}

/// One line on a game under way.
pub fn summary(record: &Record) -> String {
    let moves = record.play.turns_in_words();
    format!("{} · {moves} · {}", setup(record, play_of(record)), status(record, 28))
}
