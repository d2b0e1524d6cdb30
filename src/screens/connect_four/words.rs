//! How Connect Four's screens put things.

use crate::rules::connect_four::{Outcome, Player, Size};
use crate::rules::words::counted;
use crate::storage::ConnectFourPlay;
use crate::ui::text;

pub fn size(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// A player's name, with the level if it is the computer.
pub fn full_name(play: &ConnectFourPlay, player: Player) -> String {
    let name = play.name(player);
    play.seat(player)
        .level()
        .map_or_else(|| name.to_owned(), |level| format!("{name}, level {level}"))
}

pub fn opponents(play: &ConnectFourPlay) -> String {
    match (play.against_computer(), play.seat(Player::Red).level()) {
        (Some((_, level)), _) => format!("against level {level}"),
        (None, Some(_)) => "the computer plays itself".to_owned(),
        (None, None) => "two players".to_owned(),
    }
}

/// Whose move it is or who has won, in at most `width` cells, and the player that it speaks of.
pub fn status(play: &ConnectFourPlay, width: u16) -> (String, Option<Player>) {
    let position = play.game.position();
    let (player, to_you, of_another) = match position.outcome() {
        Outcome::Draw => return ("Draw".to_owned(), None),
        Outcome::Won { by, .. } => (by, "You win", " wins"),
        Outcome::InProgress => (position.to_move(), "Your move", " to move"),
    };
    let name = play.name(player);
    let name_room = width.saturating_sub(text::width(of_another));
    let words =
        if name == "You" { to_you.to_owned() } else { text::cut(name, name_room) + of_another };
    (words, Some(player))
}

/// One line on a game under way.
pub fn summary(play: &ConnectFourPlay) -> String {
    let moves = counted(play.game.moves().len(), "move", "moves");
    format!("{} · {} · {moves} · {}", size(play.game.size()), opponents(play), status(play, 28).0)
}
