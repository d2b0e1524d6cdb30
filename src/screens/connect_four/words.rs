//! How Connect Four's screens put things.

use super::play_of;
use crate::model::{ConnectFourPlay, Record};
use crate::rules::connect_four::{Game, Move, Player, Position, Rules, Situation, Variant};
use crate::ui::text;

/// A player's name, with the level if it is the computer.
pub fn full_name(play: &ConnectFourPlay, player: Player) -> String {
    match play.seat(player).level() {
        Some(level) => format!("{}, level {level}", play.name(player)),
        None => play.name(player).to_owned(),
    }
}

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

/// `7×6 · against level 3`.
pub fn setup(record: &Record) -> String {
    let play = play_of(record);
    let tryout = if record.is_tryout_from_the_start() { " · tryout" } else { "" };
    let opponents = match play.opposing_level() {
        Some(level) => format!("against level {level}"),
        None if play.is_watched() => "the computer plays itself".to_owned(),
        None => "two players".to_owned(),
    };
    let guest = if record.play.is_of_guests() { " · as a guest" } else { "" };
    format!("{} · {opponents}{guest}{tryout}", play.game.size().on_screen())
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

/// How a game of PopOut ended, where the board does not show it.
fn ending_in_pop_out(game: &Game) -> Option<String> {
    let position = game.position();
    let last_mover = text::capitalized(Player::BOTH[(game.moves().len() + 1) % 2]);
    Some(match (game.moves().last()?, position.winner()) {
        (Move::TakeDraw, _) => format!("{last_mover} took the draw."),
        (_, Some(winner)) if winner == position.to_move() => {
            format!("{last_mover}'s pop made four for {}.", text::capitalized(winner))
        }
        _ if game.is_drawn_by_repetition() => "This position stood for the third time.".to_owned(),
        (_, None) if game.moves().len() == Game::MOST_MOVES => {
            "A game is drawn after 1,000 moves.".to_owned()
        }
        _ => return None,
    })
}

/// What a player of PopOut has to know of the position, and may not see.
pub fn notice_in_pop_out(game: &Game) -> Option<String> {
    let position = game.position();
    if position.is_over() {
        ending_in_pop_out(game)
    } else if position.is_full() {
        Some("The board is full. Pop a disc, or take the draw with =.".to_owned())
    } else if Situation::from(game).repeated().contains(&position) {
        Some("This position has stood twice. A third time is a draw.".to_owned())
    } else {
        None
    }
}

/// Who could win by a pop, if it were their turn: `Red makes four by popping column 4.`
pub fn pop_threats(position: &Position) -> Option<String> {
    let of = |player: Player| {
        let wins = position.wins_at_once(player);
        let (pop, _) = wins.iter().find(|(win, _)| matches!(win, Move::Pop(_)))?;
        Some(format!("{} makes four by {}.", text::capitalized(player), pop.words()))
    };
    Player::BOTH.into_iter().filter_map(of).reduce(|red, yellow| format!("{red} {yellow}"))
}
