//! Facts about a position that take no search: wins in one, and the ways to force one.

use crate::rules::connect_four::{Cell, Column, Move, Player, Position};

/// The legal moves, the most natural first: a block, then from the center outwards.
pub(super) fn natural_moves(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.legal_moves().collect();
    let block = to_block(position).map(|cell| Move::Drop(cell.column));
    moves.sort_by_key(|&made| {
        let off_center = made.column().map(|column| position.size().off_center(column));
        (Some(made) != block, matches!(made, Move::Pop(_)), off_center)
    });
    moves
}

/// The drops in that order, each with the position that it leads to.
pub(super) fn moves(position: &Position) -> Vec<(Column, Position)> {
    let with_result = |made| match made {
        Move::Drop(column) => Some((column, position.play(column).ok()?)),
        _ => None,
    };
    natural_moves(position).into_iter().filter_map(with_result).collect()
}

/// The cells in which `player` could complete a line if it were their turn.
pub(super) fn playable_threats(position: &Position, player: Player) -> Vec<Cell> {
    let mut threats = position.threats(player);
    threats.retain(|cell| cell.row == position.height_of(cell.column));
    threats
}

/// A cell in which the player to move wins at once.
pub(super) fn win_in_one(position: &Position) -> Option<Cell> {
    playable_threats(position, position.to_move()).first().copied()
}

/// A cell that the player to move has to fill, or the opponent wins there.
pub(super) fn to_block(position: &Position) -> Option<Cell> {
    playable_threats(position, position.to_move().opponent()).first().copied()
}

/// The columns after which the opponent cannot win at once.
pub(super) fn safe_columns(position: &Position) -> Vec<Column> {
    let safe = moves(position).into_iter().filter(|(_, next)| win_in_one(next).is_none());
    safe.map(|(column, _)| column).collect()
}

/// Two threats of which the player to move can stop only one: side by side, or one on the other.
pub(super) fn double_threat_against(position: &Position) -> Option<[Cell; 2]> {
    let attacker = position.to_move().opponent();
    let threats = match playable_threats(position, attacker)[..] {
        [] => return None,
        [first, second, ..] => [first, second],
        [lower] => [lower, above(lower)],
    };
    let is_real = position.threats(attacker).contains(&threats[1]);
    (is_real && win_in_one(position).is_none()).then_some(threats)
}

/// A move by which the player to move makes a double threat, and its two cells.
pub(super) fn double_threat_for(position: &Position) -> Option<(Column, [Cell; 2])> {
    let makes_one = |(column, next)| Some((column, double_threat_against(&next)?));
    moves(position).into_iter().find_map(makes_one)
}

/// Whether a drop is wrong at a glance: it misses a win in one or a double threat, or allows one
/// that another move prevents. That takes no score, so it is known on any board.
pub(super) fn is_plain_fault(before: &Position, made: Move) -> bool {
    let Some(after) = before.play(made).ok().filter(|after| after.winner().is_none()) else {
        return false;
    };
    if win_in_one(before).is_some() {
        return true;
    }
    if safe_columns(before).is_empty() {
        return false;
    }
    let loses_soon =
        |next: &Position| win_in_one(next).is_some() || double_threat_for(next).is_some();
    if loses_soon(&after) {
        return win_in_one(&after).is_some()
            || moves(before).iter().any(|(_, next)| !loses_soon(next));
    }
    let wins_as_fast = !after.is_over() && safe_columns(&after).is_empty();
    double_threat_for(before).is_some() && !wins_as_fast
}

/// The cell on top of `cell`, which may be off the board.
pub(super) fn above(cell: Cell) -> Cell {
    Cell { row: cell.row + 1, ..cell }
}
