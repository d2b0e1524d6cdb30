//! What is announced in a game of Connect Four, where a screen would show it on the board.

use crate::coach::connect_four::{WinningLine, whereabouts};
use crate::commentary::connect_four::Standing;
use crate::commentary::connect_four::setup;
use crate::model::{ConnectFourPlay, Ending, Record, Tally, conjugated};
use crate::rules::connect_four::{Move, Player, Variant};
use crate::rules::words::{capitalized, counted, listed};

const POP_OUT: &str = include_str!("../../../assets/directions/pop-out.txt");
const OTHER_LINES: &str = include_str!("../../../assets/directions/other-lines.txt");

/// `Connect Four, 7×6 · against level 3`.
pub fn title(record: &Record, play: &ConnectFourPlay) -> String {
    format!("{}, {}", play.game.rules().variant().name(), setup(record, play))
}

/// The coach knows the players by their colors: `Ann, as Red`.
pub fn name_and_color(play: &ConnectFourPlay, player: Player) -> String {
    let (name, color) = (play.name(player), capitalized(player));
    if name == color { color } else { format!("{name}, as {color}") }
}

/// Who has which color, unless the players go by their colors.
pub fn sides(play: &ConnectFourPlay) -> String {
    let side = |player| match play.name(player) {
        name if name == capitalized(player) => None,
        name => Some(format!("{name} {} {player}.", conjugated(name, "play"))),
    };
    Player::BOTH.into_iter().filter_map(side).collect::<Vec<_>>().join(" ")
}

/// The move with this number, from 1: `Ann plays column 4, row 2.`
pub fn move_made(play: &ConnectFourPlay, number: usize) -> String {
    let name = play.name(Player::BOTH[(number + 1) % 2]);
    let (verb, object) =
        match (play.game.moves()[number - 1], play.game.truncated(number).last_cell()) {
            (Move::Drop(_), Some(cell)) => ("play", cell.words()),
            (Move::Drop(column), None) => ("play", format!("column {column}")),
            (Move::Pop(column), _) => ("pop", format!("column {column}")),
            (Move::TakeDraw, _) => ("take", "the draw".to_owned()),
        };
    format!("{name} {} {object}.", conjugated(name, verb))
}

/// The moves after the first so many that are `kept`, from the last.
pub fn taken_back(play: &ConnectFourPlay, kept: usize) -> String {
    let undone = play.game.moves().iter().enumerate().skip(kept).rev();
    let undone = undone
        .map(|(index, made)| format!("{}'s {}", capitalized(Player::BOTH[index % 2]), made.noun()));
    format!("Taken back: {}.", listed(undone, "and"))
}

/// How a finished game ended, with the line that won it.
pub fn result(record: &Record, play: &ConnectFourPlay) -> String {
    let (name, rest) = record.status();
    let position = play.game.position();
    let line =
        position.winner().and_then(|it| WinningLine::held_by(&position, it).into_iter().next());
    match (record.ending(), line) {
        (Some(Ending::Resigned { by }), _) => {
            format!("{} {}. {name}{rest}.", play.name(by), conjugated(play.name(by), "resign"))
        }
        (_, Some(line)) => {
            format!(
                "{name}{rest}, with {} {}.",
                position.rules().variant().line_word(),
                whereabouts(&line)
            )
        }
        _ => format!("{name}{rest}."),
    }
}

/// The score of a series, from its second game on.
pub fn score(record: &Record, play: &ConnectFourPlay) -> Option<String> {
    let Tally { wins: [red, yellow], draws } = play.tally.with(record.ending());
    let [first, second] = Player::BOTH.map(|player| play.name(player));
    let draws = if draws > 0 {
        format!(", and {}", counted(draws as usize, "draw", "draws"))
    } else {
        String::new()
    };
    (play.tally != Tally::default())
        .then(|| format!("The score: {first} {red}, {second} {yellow}{draws}."))
}

/// A voice would pass over the screen's question mark and minus sign.
pub fn standing(Standing { rating, change, next_level }: &Standing) -> String {
    let provisional = if rating.is_provisional() { "provisional " } else { "" };
    let change = match change {
        0 => "as before".to_owned(),
        1.. => format!("up {change}"),
        _ => format!("down {}", -change),
    };
    format!(
        "Your {provisional}rating is {}, {change}. For the next game, type new level {next_level}.",
        rating.value()
    )
}

/// The rules in the directions, less their pictures and the sentences on signs.
pub fn rules(variant: Variant) -> Vec<String> {
    let text = if variant == Variant::PopOut { POP_OUT } else { OTHER_LINES };
    let text = text.replace("{length}", variant.line_word());
    let sections =
        text.split("# ").filter(|it| it.starts_with("How to play") || it.starts_with("Draws"));
    let paragraphs = sections.flat_map(|section| section.lines().skip(1));
    paragraphs
        .map(|it| it.split_inclusive(". ").filter(|sentence| sentence.is_ascii()).collect())
        .collect()
}
