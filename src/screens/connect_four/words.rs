//! How Connect Four's screens put things.

use super::play_of;
use crate::model::{ConnectFourPlay, Record};
use crate::rules::connect_four::Player;
use crate::ui::text;

/// A player's name, with the level if it is the computer.
pub fn full_name(play: &ConnectFourPlay, player: Player) -> String {
    match play.seat(player).level() {
        Some(level) => format!("{}, level {level}", play.name(player)),
        None => play.name(player).to_owned(),
    }
}

/// `7×6 · against level 3`.
pub fn setup(record: &Record) -> String {
    let play = play_of(record);
    let tryout = if record.is_tryout_from_the_start() { " · tryout" } else { "" };
    let opponents = match play.against_computer() {
        Some((_, level)) => format!("against level {level}"),
        None if play.is_watched() => "the computer plays itself".to_owned(),
        None => "two players".to_owned(),
    };
    format!("{}×{} · {opponents}{tryout}", play.game.size().width(), play.game.size().height())
}

/// Whose move it is or who has won, in at most `width` cells.
pub fn status(record: &Record, width: u16) -> String {
    let (name, rest) = record.status();
    text::cut(name, width.saturating_sub(text::width(&rest))) + &rest
}

/// One line on a game under way.
pub fn summary(record: &Record) -> String {
    let moves = record.play.turns_in_words();
    format!("{} · {moves} · {}", setup(record), status(record, 28))
}
