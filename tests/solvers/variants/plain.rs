//! Plain searches, with a table and no order of moves. They share no code with the solvers.

use pegfall::rules::connect_four::{Cell, Player, Position};
use rustc_hash::FxHashMap;

/// The discs of the mover and of the waiter, at `column × (height + 1) + row`.
pub type Board = (u64, u64);

pub struct PlainPopOut {
    width: usize,
    height: usize,
    /// The boards that draw the game if they come again.
    pub repeated: Vec<Board>,
    /// For each board: the mover does not win within so many moves, and wins within so many.
    known: FxHashMap<Board, (u8, u8)>,
}

impl PlainPopOut {
    pub fn new(position: &Position) -> Self {
        let (width, height) = (position.size().width(), position.size().height());
        Self { width, height, repeated: Vec::new(), known: FxHashMap::default() }
    }

    pub fn board(&self, position: &Position) -> Board {
        let discs = |player: Player| {
            let cells = position
                .size()
                .columns()
                .flat_map(|column| (0..self.height).map(move |row| Cell { column, row }));
            let own = cells.filter(|&cell| position.at(cell) == Some(player));
            own.map(|cell| 1 << (cell.column.index() * (self.height + 1) + cell.row)).sum()
        };
        (discs(position.to_move()), discs(position.to_move().opponent()))
    }

    fn has_four(&self, discs: u64) -> bool {
        [1, self.height, self.height + 1, self.height + 2].into_iter().any(|step| {
            let pairs = discs & discs >> step;
            pairs & pairs >> (2 * step) != 0
        })
    }

    fn successors(&self, (mover, waiter): Board) -> impl Iterator<Item = Board> + use<> {
        let height = self.height;
        (0..self.width).flat_map(move |index| {
            let bottom = 1 << (index * (height + 1));
            let column = (bottom << height) - bottom;
            let landing = ((mover | waiter) + bottom) & column;
            let slide = |discs: u64| discs & !column | (discs & column) >> 1 & column;
            let drop = (landing != 0).then_some((waiter, mover | landing));
            drop.into_iter().chain((mover & bottom != 0).then(|| (slide(waiter), slide(mover))))
        })
    }

    pub fn wins_within(&mut self, board: Board, moves: u8) -> bool {
        if self.successors(board).any(|(_, own)| self.has_four(own)) {
            return true;
        }
        if moves == 1 {
            return false;
        }
        let (not_within, within) = self.known.get(&board).copied().unwrap_or((1, u8::MAX));
        if moves <= not_within || moves >= within {
            return moves >= within;
        }
        let wins = self.successors(board).any(|next| {
            !self.has_four(next.0)
                && !self.repeated.contains(&next)
                && self.loses_within(next, moves - 1)
        });
        self.known.insert(board, if wins { (not_within, moves) } else { (moves, within) });
        wins
    }

    pub fn loses_within(&mut self, board: Board, moves: u8) -> bool {
        let is_full = (board.0 | board.1).count_ones() as usize == self.width * self.height;
        !is_full
            && self.successors(board).all(|next| {
                !self.has_four(next.1)
                    && (self.has_four(next.0)
                        || !self.repeated.contains(&next) && self.wins_within(next, moves))
            })
    }

    /// `W3` or `L2`, if the game is decided within so many moves.
    pub fn score(&mut self, position: &Position, most_moves: u8) -> Option<String> {
        let board = self.board(position);
        (1..=most_moves).find_map(|moves| match self.wins_within(board, moves) {
            true => Some(format!("W{moves}")),
            false => self.loses_within(board, moves).then(|| format!("L{moves}")),
        })
    }
}
