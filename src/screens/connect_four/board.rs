//! The board that a player handles: its keys, its cursor and the falling discs. The game itself
//! belongs to someone else.

use std::time::Duration;

use super::diagram::{Diagram, Falls, Geometry};
use crate::rules::connect_four::{Cell, Column, Game, Grid, Move, MoveError, Position, Size};
use crate::screens::Context;
use crate::ui::{Key, KeyTable, Legend, Rank, Shortcut, Spots};

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Column),
    Make(Move),
}

pub struct Board {
    /// Never on a column without a move, while any has one.
    cursor: Column,
    /// The game's, when it was last followed.
    position: Position,
    /// The number of its moves.
    played: usize,
    falls: Falls,
}

impl Board {
    pub fn new(game: &Game) -> Self {
        let middle = Column::new((game.size().width() - 1) / 2);
        let mut board = Self {
            cursor: middle,
            position: game.position(),
            played: game.moves().len(),
            falls: Falls::default(),
        };
        board.aim(middle);
        board
    }

    pub fn cursor(&self) -> Column {
        self.cursor
    }

    /// Moves the cursor to `column`, or if that has no move to the nearest open one, inward first.
    pub fn aim(&mut self, column: Column) {
        let last = self.position.size().width() - 1;
        let distances = |open: &Column| {
            (open.index().abs_diff(column.index()), (2 * open.index()).abs_diff(last))
        };
        self.cursor = self.open_columns().min_by_key(distances).unwrap_or(column);
    }

    /// Moves the cursor to where `made` was made.
    pub fn aim_at(&mut self, made: Move) {
        self.aim(made.column().unwrap_or(self.cursor));
    }

    fn open_columns(&self) -> impl Iterator<Item = Column> + use<> {
        self.position.legal_moves().filter_map(Move::column)
    }

    /// Lets the discs fall and slide, for the moves that `game` has gained.
    pub fn follow(&mut self, game: &Game, cx: &Context) {
        if game.moves().len() < self.played {
            self.falls = Falls::default();
        }
        for count in self.played + 1..=game.moves().len() {
            self.falls.add_last_move(&game.truncated(count), cx);
        }
        self.position = game.position();
        self.played = game.moves().len();
        self.aim(self.cursor);
    }

    /// Shows any other game. Discs move only if one move is the whole difference.
    pub fn jump_to(&mut self, game: &Game, cx: &Context) {
        let discs = Grid::from(game.position());
        let is_next = |&last: &Move| self.position.play(last).map(Grid::from) == Ok(discs);
        self.played = game.moves().len();
        if game.moves().last().is_some_and(is_next) {
            self.played -= 1;
        } else if game.position() != self.position {
            self.falls = Falls::default();
        }
        self.follow(game, cx);
    }

    /// Makes a move in a game that is the screen's own, and nothing stores.
    pub fn play(&mut self, game: &mut Game, made: Move, cx: &Context) -> Result<(), MoveError> {
        game.play(made)?;
        self.follow(game, cx);
        Ok(())
    }

    /// Goes back to `game` and makes a move there. Returns the game with that move.
    pub fn try_out(&mut self, game: &Game, chosen: Move, cx: &Context) -> Result<Game, MoveError> {
        let mut tried = game.clone();
        tried.play(chosen)?;
        self.jump_to(game, cx);
        self.aim_at(chosen);
        self.follow(&tried, cx);
        Ok(tried)
    }

    /// When the last disc has come to rest, or comes to it.
    pub fn at_rest_from(&self) -> Duration {
        self.falls.end()
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.falls.next_frame(now)
    }

    /// Binds the keys that choose a column and drop a disc in it.
    pub fn bind<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>, can_drop: bool) {
        let open = || self.open_columns();
        let left = open().filter(|&column| column < self.cursor).max().unwrap_or(self.cursor);
        let right = open().filter(|&column| column > self.cursor).min().unwrap_or(self.cursor);
        let aims = [(Key::Left, Action::Aim(left).into()), (Key::Right, Action::Aim(right).into())];
        keys.group("←→", "column", aims)
            .explain("Choose a column")
            .rank(Rank::Essential)
            .listed_if(can_drop);
        let drop = Action::Make(Move::Drop(self.cursor)).into();
        keys.key(Key::Enter, "drop", drop)
            .explain("Drop a disc. So does Down")
            .rank(Rank::Essential)
            .listed_if(can_drop);
        keys.also([(Key::Down, drop)]);
        if self.position.rules().has_pops() {
            let pop = Action::Make(Move::Pop(self.cursor)).into();
            keys.key(Key::Up, "pop", pop)
                .explain("Pop your disc out of the bottom of the column. So does p")
                .rank(Rank::Essential)
                .listed_if(can_drop);
            keys.also([(Shortcut::Pop.key(), pop)]);
            self.bind_draw(keys, can_drop);
        }
        self.bind_columns(keys, "drop there").explain("Drop in that column").rank(Rank::Unlisted);
    }

    /// Binds the key that takes the draw in PopOut.
    pub fn bind_draw<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>, can_move: bool) {
        keys.shortcut(Shortcut::Draw, Action::Make(Move::TakeDraw).into())
            .called("take the draw")
            .explain("Take the draw, on a full board")
            .rank(Rank::Essential)
            .listed_if(can_move && self.position.play(Move::TakeDraw).is_ok());
    }

    /// Binds each column's number or letter to a drop. Those that the board lacks act too, to say why not.
    pub fn bind_columns<'t, A: Copy + From<Action>>(
        &self,
        keys: &'t mut KeyTable<A>,
        brief: &str,
    ) -> &'t mut Legend {
        self.bind_columns_to(Move::Drop, keys, brief)
    }

    /// Binds each column's number or letter to a move of this `kind`.
    pub fn bind_columns_to<'t, A: Copy + From<Action>>(
        &self,
        kind: fn(Column) -> Move,
        keys: &'t mut KeyTable<A>,
        brief: &str,
    ) -> &'t mut Legend {
        let label = columns_label(self.position.size());
        let columns = (0..*Size::WIDTHS.end()).map(Column::new);
        let moves = columns.map(|it| (Key::Char(it.symbol()), Action::Make(kind(it)).into()));
        keys.group(&label, brief, moves)
    }

    /// Lets the mouse aim and drop, and pop by a click on the disc.
    pub fn add_spots<A: Copy + From<Action>>(&self, geometry: &Geometry, spots: &mut Spots<A>) {
        for column in self.position.size().columns() {
            spots.click(geometry.column_area(column), Action::Make(Move::Drop(column)).into());
        }
        for column in poppable(&self.position) {
            let disc = geometry.cell_area(Cell { column, row: 0 });
            spots.click(disc, Action::Make(Move::Pop(column)).into());
        }
        for column in self.open_columns() {
            spots.hover(geometry.column_area(column), Action::Aim(column).into());
        }
    }

    /// `game` with its falling discs, but without the cursor.
    pub fn diagram(&self, game: &Game) -> Diagram<'_> {
        let mut diagram = Diagram::after(game);
        diagram.falls = Some(&self.falls);
        diagram
    }

    /// `game` with a disc in hand over the cursor unless the game is over.
    pub fn diagram_with_cursor(&self, game: &Game) -> Diagram<'_> {
        let mut diagram = self.diagram(game);
        if !game.position().is_over() {
            diagram.cursor = Some(self.cursor);
            diagram.in_hand = Some(game.position().to_move());
            diagram.poppable = poppable(&game.position());
        }
        diagram
    }
}

/// The columns that the player to move can pop.
pub fn poppable(position: &Position) -> Vec<Column> {
    position.size().columns().filter(|&column| position.play(Move::Pop(column)).is_ok()).collect()
}

/// The keys of the columns, as the key bar names them: `1–7`.
pub fn columns_label(size: Size) -> String {
    match size.width() {
        width @ ..=9 => format!("1–{width}"),
        10 => "1–9 a".to_owned(),
        width => format!("1–9 a–{}", Column::new(width - 1).symbol()),
    }
}
