//! Answers by the definitions: minimax over the rules, and lines of four counted cell by cell.

use std::collections::HashMap;

use pegfall::rules::connect_four::{Cell, Column, Move, Player, Position};

pub fn children(position: &Position) -> impl Iterator<Item = (Column, Position)> {
    position.legal_columns().map(|column| (column, position.play(column).unwrap()))
}

pub fn after(position: &Position, line: &[impl Into<Move> + Copy]) -> Position {
    line.iter().fold(*position, |position, &made| position.play(made).unwrap())
}

pub fn empty_cells(position: &Position) -> usize {
    position.size().cells() - position.moves_played()
}

/// The score of a finished game, for the player who moved last.
pub fn final_score(end: &Position) -> i32 {
    if end.winner().is_some() { (empty_cells(end) as i32 + 2) / 2 } else { 0 }
}

#[derive(Default)]
pub struct Minimax(HashMap<Position, i32>);

impl Minimax {
    /// The score of the player to move.
    pub fn score(&mut self, position: &Position) -> i32 {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let win = children(position).find(|(_, next)| next.winner().is_some());
        let score = match win {
            Some((_, end)) => final_score(&end),
            None if position.is_over() => -final_score(position),
            None => children(position).map(|(_, next)| -self.score(&next)).max().unwrap(),
        };
        self.0.insert(*position, score);
        score
    }

    /// What a move scores.
    pub fn of_move(&mut self, position: &Position, made: impl Into<Move>) -> i32 {
        -self.score(&position.play(made).unwrap())
    }
}

/// Whether the player to move can force a win with at most `moves` discs of their own.
pub fn wins_within(position: &Position, moves: usize) -> bool {
    moves > 1 && wins_within(position, 1)
        || moves > 0 && children(position).any(|(_, next)| has_won_within(&next, moves))
}

/// Whether the move just made is the first of at most `moves` that force a win.
pub fn has_won_within(position: &Position, moves: usize) -> bool {
    let is_no_defense = |(_, next): (Column, Position)| wins_within(&next, moves - 1);
    position.winner().is_some()
        || moves > 1 && !position.is_over() && children(position).all(is_no_defense)
}

/// Whether `cell` is empty, and a disc of `player` there would make four in a row.
pub fn is_threat(position: &Position, player: Player, cell: Cell) -> bool {
    let run = |across: isize, up: isize| {
        let neighbor = |steps: isize| {
            let column = Column::new(cell.column.index().checked_add_signed(steps * across)?);
            position.at(Cell { column, row: cell.row.checked_add_signed(steps * up)? })
        };
        (1..).take_while(|&steps| neighbor(steps) == Some(player)).count()
    };
    let makes_four = |(across, up)| run(across, up) + run(-across, -up) >= 3;
    let is_empty = cell.row < position.size().height() && position.at(cell).is_none();
    is_empty && [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(makes_four)
}

/// Whether `player` would win at once if it were their turn.
pub fn threatens(position: &Position, player: Player) -> bool {
    let landing = |column| position.landing(column).unwrap();
    position.legal_columns().any(|column| is_threat(position, player, landing(column)))
}

pub fn above(cell: Cell) -> Cell {
    Cell { row: cell.row + 1, ..cell }
}

pub fn threats(position: &Position, player: Player) -> Vec<Cell> {
    let size = position.size();
    let cells =
        size.columns().flat_map(|column| (0..size.height()).map(move |row| Cell { column, row }));
    cells.filter(|&cell| is_threat(position, player, cell)).collect()
}

/// The lines of four through `cell` in which the opponent of `player` has no disc.
pub fn open_lines(position: &Position, player: Player, cell: Cell) -> Vec<Vec<Cell>> {
    let size = position.size();
    let mut lines = Vec::new();
    for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let free = |steps: isize| {
            let column = cell.column.index().checked_add_signed(steps * across)?;
            let other =
                Cell { column: Column::new(column), row: cell.row.checked_add_signed(steps * up)? };
            let is_on_the_board = column < size.width() && other.row < size.height();
            (is_on_the_board && position.at(other) != Some(player.opponent())).then_some(other)
        };
        lines.extend(
            (-3..=0).filter_map(|first| (first..first + 4).map(free).collect::<Option<Vec<_>>>()),
        );
    }
    lines
}
