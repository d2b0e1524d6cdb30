//! Facts about a position that take no search: the lines that win, complete or not, wins in one, and
//! the ways to force one.

use itertools::iproduct;

use crate::rules::connect_four::{Cell, Column, Move, Player, Position, Rules, Size, Variant};

/// The way from one cell of a line to the next.
#[derive(Clone, Copy)]
struct Step {
    right: isize,
    up: isize,
}

const STEPS: [Step; 4] = [
    Step { right: 1, up: 0 },
    Step { right: 1, up: 1 },
    Step { right: 1, up: -1 },
    Step { right: 0, up: 1 },
];

impl Step {
    /// The cell that is `count` steps from `start`, if the board has it.
    fn repeated(self, start: Cell, count: isize, size: Size) -> Option<Cell> {
        let index = start.column.index().checked_add_signed(count * self.right)?;
        let row = start.row.checked_add_signed(count * self.up)?;
        (index < size.width() && row < size.height())
            .then_some(Cell { column: Column::new(index), row })
    }
}

/// Cells in a row that win, four in the standard game, and that a player has or is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WinningLine {
    /// Whose line it is.
    pub player: Player,
    /// The places past `length` repeat the first cell.
    cells: [Cell; Variant::LONGEST_LINE],
    length: usize,
}

impl WinningLine {
    /// The cells from left to right, or upwards in a vertical line.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.length]
    }

    /// The first cell and the last.
    pub(crate) fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.length - 1]]
    }

    /// The line that runs from `start` by `step`, if the board has room for it.
    fn starting_at(rules: Rules, player: Player, start: Cell, step: Step) -> Option<Self> {
        let mut line = Self { player, cells: [start; _], length: rules.line_length() };
        for (count, cell) in (0..).zip(&mut line.cells[..line.length]) {
            *cell = step.repeated(start, count, rules.size())?;
        }
        Some(line)
    }

    /// Every line of a board, as `player`'s, from the bottom up.
    pub(crate) fn all(rules: Rules, player: Player) -> impl Iterator<Item = Self> {
        let cells = iproduct!(0..rules.size().height(), rules.size().columns(), STEPS);
        cells.filter_map(move |(row, column, step)| {
            Self::starting_at(rules, player, Cell { column, row }, step)
        })
    }

    fn through(rules: Rules, player: Player, cell: Cell) -> impl Iterator<Item = Self> {
        iproduct!(STEPS, 1 - rules.line_length() as isize..=0).filter_map(move |(step, count)| {
            Self::starting_at(rules, player, step.repeated(cell, count, rules.size())?, step)
        })
    }

    /// The lines that a disc of `player`'s in `cell` completes, or has completed.
    pub(super) fn completed_by(position: &Position, player: Player, cell: Cell) -> Vec<Self> {
        let is_held = |&other: &Cell| other == cell || position.at(other) == Some(player);
        let lines = Self::through(position.rules(), player, cell);
        lines.filter(|line| line.cells().iter().all(is_held)).collect()
    }

    /// The lines through `cell` that `player` can still complete.
    pub(super) fn open_through(position: &Position, player: Player, cell: Cell) -> Vec<Self> {
        let lines = Self::through(position.rules(), player, cell);
        lines.filter(|line| line.is_open_in(position)).collect()
    }

    /// Those of the open lines through `cell` in which `player` has a disc.
    pub(super) fn begun_through(position: &Position, player: Player, cell: Cell) -> Vec<Self> {
        let mut lines = Self::open_through(position, player, cell);
        lines.retain(|line| line.lacking(position).len() < line.length);
        lines
    }

    /// The lines that `player` has completed.
    pub(crate) fn held_by(position: &Position, player: Player) -> Vec<Self> {
        let is_held = |&cell: &Cell| position.at(cell) == Some(player);
        let lines = Self::all(position.rules(), player);
        lines.filter(|line| line.cells().iter().all(is_held)).collect()
    }

    /// The lines that `player` could complete with one move, if it were their turn.
    pub(crate) fn at_once(position: &Position, player: Player) -> Vec<Self> {
        let wins = position.wins_at_once(player);
        wins.iter().flat_map(|(_, won)| Self::held_by(won, player)).collect()
    }

    /// Whether the other side has none of its cells.
    pub(crate) fn is_open_in(&self, position: &Position) -> bool {
        self.cells().iter().all(|&cell| position.at(cell) != Some(self.player.opponent()))
    }

    /// The cells that are still empty.
    pub fn lacking(&self, position: &Position) -> Vec<Cell> {
        self.cells().iter().copied().filter(|&cell| position.at(cell).is_none()).collect()
    }
}

/// Every line of either player that lacks one disc, which in PopOut a pop may slide into it. Red's
/// come first. None once the game is over.
pub fn threat_lines(position: &Position) -> Vec<WinningLine> {
    let mut lines = Vec::new();
    for player in Player::BOTH {
        for threat in position.threats(player) {
            lines.extend(WinningLine::completed_by(position, player, threat));
        }
        if position.rules().has_pops() {
            let at_once = WinningLine::at_once(position, player);
            lines.extend(at_once.into_iter().filter(|line| !line.is_open_in(position)));
        }
    }
    lines
}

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

/// The threats that the move from `before` to `after` makes.
pub(super) fn new_threats(before: &Position, after: &Position) -> Vec<Cell> {
    let old = before.threats(before.to_move());
    let mut threats = after.threats(before.to_move());
    threats.retain(|cell| !old.contains(cell));
    threats
}

/// Whether the player to move wins by moves that each threaten to win at once.
pub(super) fn forces_a_win(position: &Position) -> bool {
    moves(position).iter().any(|(_, next)| has_forced_a_win(next))
}

/// Whether the move just made wins, or is the first of such moves.
pub(super) fn has_forced_a_win(position: &Position) -> bool {
    let block = to_block(position).filter(|_| win_in_one(position).is_none());
    let blocked = block.and_then(|cell| position.play(cell.column).ok());
    position.winner().is_some() || blocked.is_some_and(|next| forces_a_win(&next))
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
