//! The rule of maps on a plain grid, which shares nothing with the library but the text of a map.

use std::collections::HashSet;

use pegfall::rules::connect_four::{Game, Position};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Each column's discs from the bottom: 0 for Red and 1 for Yellow.
    pub columns: Vec<Vec<usize>>,
    height: usize,
    line: usize,
}

impl Grid {
    pub fn of(game: &Game) -> Self {
        let (size, line) = (game.size(), game.rules().line_length());
        let empty = Self { columns: vec![Vec::new(); size.width()], height: size.height(), line };
        game.moves().iter().fold(empty, |grid, made| grid.after(made.column().unwrap().index()))
    }

    pub fn mover(&self) -> usize {
        self.columns.iter().map(Vec::len).sum::<usize>() % 2
    }

    pub fn open(&self) -> Vec<usize> {
        (0..self.columns.len()).filter(|&column| self.has_room(column)).collect()
    }

    pub fn has_room(&self, column: usize) -> bool {
        self.columns[column].len() < self.height
    }

    pub fn after(&self, column: usize) -> Self {
        let mut next = self.clone();
        next.columns[column].push(self.mover());
        next
    }

    /// The columns in which a disc of `player`'s would complete a line.
    pub fn wins_of(&self, player: usize) -> Vec<usize> {
        let owner = |x: isize, y: isize| self.columns.get(x as usize)?.get(y as usize).copied();
        let completes = |&column: &usize| {
            let (x, y) = (column as isize, self.columns[column].len() as isize);
            let run = |right: isize, up: isize| {
                (1..).take_while(|n| owner(x + n * right, y + n * up) == Some(player)).count()
            };
            let ways = [(1, 0), (0, 1), (1, 1), (1, -1)];
            ways.into_iter().any(|(right, up)| run(right, up) + run(-right, -up) + 1 >= self.line)
        };
        self.open().into_iter().filter(completes).collect()
    }

    /// The column of the lowest digit that stands on exactly one playable cell.
    pub fn by_digit(&self, rows: &str) -> Option<usize> {
        let rows: Vec<&str> = rows.rsplit('/').collect();
        let symbol = |column: usize| rows[self.columns[column].len()].as_bytes()[column];
        (b'1'..=b'9').find_map(|digit| {
            let mut columns = self.open().into_iter().filter(|&column| symbol(column) == digit);
            columns.next().filter(|_| columns.next().is_none())
        })
    }

    pub fn by_rule(&self, rows: &str) -> Option<usize> {
        let forced = [self.wins_of(self.mover()), self.wins_of(1 - self.mover())].concat();
        forced.first().copied().or_else(|| self.by_digit(rows))
    }
}

/// The worst result of following `rows` as the player to move: 1 for a win, 0 for a draw, and -1
/// for a loss or a position without a move.
pub fn worst_result(grid: &Grid, rows: &str) -> i32 {
    follow(grid, rows, &mut HashSet::new())
}

fn follow(grid: &Grid, rows: &str, seen: &mut HashSet<Grid>) -> i32 {
    if !grid.wins_of(grid.mover()).is_empty() || !seen.insert(grid.clone()) {
        return 1;
    }
    if grid.open().is_empty() {
        return 0;
    }
    let Some(next) = grid.by_rule(rows).map(|column| grid.after(column)) else { return -1 };
    if !next.wins_of(next.mover()).is_empty() {
        return -1;
    }
    let mut worst = i32::from(!next.open().is_empty());
    for reply in next.open() {
        worst = worst.min(follow(&next.after(reply), rows, seen));
        if worst < 0 {
            break;
        }
    }
    worst
}

/// Whether the player to move can force a win with so many moves.
pub fn wins_within(position: &Position, moves: usize) -> bool {
    let children = |it: Position| it.legal_columns().map(move |column| it.play(column).unwrap());
    children(*position).any(|next| {
        next.winner().is_some()
            || moves > 1 && !next.is_over() && children(next).all(|it| wins_within(&it, moves - 1))
    })
}
