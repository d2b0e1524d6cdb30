//! How the coach names players, threats, lines and results.

use super::evaluation::{Evaluation, Forecast};
use super::tactics::WinningLine;
use crate::rules::connect_four::{Cell, Player};
use crate::rules::words::counted;

pub(super) fn side(player: Player) -> &'static str {
    match player {
        Player::Red => "Red",
        Player::Yellow => "Yellow",
    }
}

/// Odd as people count, from 1 at the bottom.
pub(super) fn is_on_odd_row(cell: Cell) -> bool {
    cell.row.is_multiple_of(2)
}

/// `line along row 3`, `stack in column 2` or `diagonal from column 2, row 1`.
pub(super) fn line(winning: &WinningLine) -> String {
    let [first, last] = winning.ends();
    if first.row == last.row {
        format!("line along row {}", first.row + 1)
    } else if first.column == last.column {
        format!("stack in column {}", first.column)
    } else {
        format!("diagonal from {}", if first.row < last.row { first } else { last }.words())
    }
}

/// `wins in 8 turns`, `holds the draw`: what the better of two moves achieves.
pub(super) fn achievement(evaluation: Evaluation) -> String {
    match evaluation.forecast() {
        Some(win @ Forecast::Win(_)) => win.to_string(),
        Some(Forecast::Draw) => "holds the draw".to_owned(),
        Some(Forecast::Loss(turns)) => format!("holds out for {}", counted(turns, "turn", "turns")),
        None => "looks better".to_owned(),
    }
}

/// `keeps the win`: what the `better` move has over the `played` one, without a figure.
pub(super) fn gain(played: Evaluation, better: Evaluation) -> &'static str {
    match (played.forecast(), better.forecast()) {
        (Some(Forecast::Win(_)), Some(Forecast::Win(_))) => "wins sooner",
        (_, Some(Forecast::Win(_))) => "keeps the win",
        (_, Some(Forecast::Draw)) => "holds the draw",
        (_, Some(Forecast::Loss(_))) => "holds out longer",
        (_, None) => "looks better",
    }
}
