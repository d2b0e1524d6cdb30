//! The board that a player handles, in a game, a review or a puzzle: its keys, its cursor and
//! the falling discs. The game itself belongs to someone else.

use std::time::Duration;

use super::diagram::{Diagram, Falls, Geometry};
use crate::rules::connect_four::{Column, Game, MoveError, Position, Size};
use crate::screens::Context;
use crate::ui::{Key, KeyTable, Legend, Rank, Spots};

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Column),
    Drop(Column),
}

pub struct Board {
    /// Never on a full column, while any is open.
    cursor: Column,
    /// The game's, when it was last followed.
    position: Position,
    falls: Falls,
}

impl Board {
    pub fn new(game: &Game) -> Self {
        let middle = Column::new((game.size().width() - 1) / 2);
        let mut board = Self { cursor: middle, position: game.position(), falls: Falls::default() };
        board.aim(middle);
        board
    }

    pub fn cursor(&self) -> Column {
        self.cursor
    }

    /// Moves the cursor to `column`, or if that is full to the nearest open one, inward first.
    pub fn aim(&mut self, column: Column) {
        let last = self.position.size().width() - 1;
        let distances = |open: &Column| {
            (open.index().abs_diff(column.index()), (2 * open.index()).abs_diff(last))
        };
        self.cursor = self.position.legal_columns().min_by_key(distances).unwrap_or(column);
    }

    /// Lets the discs fall that `game` has gained.
    pub fn follow(&mut self, game: &Game, cx: &Context) {
        let discs = self.position.moves_played();
        if game.moves().len() < discs {
            self.falls = Falls::default();
        }
        for count in discs + 1..=game.moves().len() {
            let cell = game.truncated(count).last_cell().expect("there is a disc");
            self.falls.add(cell, game.size(), cx);
        }
        self.position = game.position();
        self.aim(self.cursor);
    }

    /// Shows any other game. A disc falls only if it is the one difference.
    pub fn jump_to(&mut self, game: &Game, cx: &Context) {
        let is_next = |&column: &Column| self.position.play(column) == Ok(game.position());
        if !game.moves().last().is_some_and(is_next) && game.position() != self.position {
            self.position = game.position();
            self.falls = Falls::default();
        }
        self.follow(game, cx);
    }

    /// Drops a disc in a game that is the screen's own, and nothing stores.
    pub fn play(&mut self, game: &mut Game, column: Column, cx: &Context) -> Result<(), MoveError> {
        game.play(column)?;
        self.follow(game, cx);
        Ok(())
    }

    /// Goes back to `game` and drops a disc there. Returns the game with that move.
    pub fn try_out(
        &mut self,
        game: &Game,
        column: Column,
        cx: &Context,
    ) -> Result<Game, MoveError> {
        let mut tried = game.clone();
        tried.play(column)?;
        self.jump_to(game, cx);
        self.aim(column);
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
        let open = || self.position.legal_columns();
        let left = open().filter(|&column| column < self.cursor).max().unwrap_or(self.cursor);
        let right = open().filter(|&column| column > self.cursor).min().unwrap_or(self.cursor);
        let aims = [(Key::Left, Action::Aim(left).into()), (Key::Right, Action::Aim(right).into())];
        keys.group("←→", "column", aims)
            .explain("Choose a column")
            .rank(Rank::Essential)
            .listed_if(can_drop);
        keys.key(Key::Enter, "drop", Action::Drop(self.cursor).into())
            .explain("Drop a disc. So does Down")
            .rank(Rank::Essential)
            .listed_if(can_drop);
        keys.also([(Key::Down, Action::Drop(self.cursor).into())]);
        self.bind_columns(keys, "drop there").explain("Drop in that column").rank(Rank::Unlisted);
    }

    /// Binds each column's number or letter. Those that the board lacks act too, to say why not.
    pub fn bind_columns<'t, A: Copy + From<Action>>(
        &self,
        keys: &'t mut KeyTable<A>,
        brief: &str,
    ) -> &'t mut Legend {
        let label = columns_label(self.position.size());
        let columns = (0..*Size::WIDTHS.end()).map(Column::new);
        let drops = columns.map(|column| (Key::Char(column.symbol()), Action::Drop(column).into()));
        keys.group(&label, brief, drops)
    }

    /// Lets the mouse aim and drop.
    pub fn add_spots<A: Copy + From<Action>>(&self, geometry: &Geometry, spots: &mut Spots<A>) {
        for column in self.position.size().columns() {
            spots.click(geometry.column_area(column), Action::Drop(column).into());
        }
        for column in self.position.legal_columns() {
            spots.hover(geometry.column_area(column), Action::Aim(column).into());
        }
    }

    /// `game` with its falling discs, but without the cursor.
    pub fn diagram(&self, game: &Game) -> Diagram<'_> {
        let mut diagram = Diagram::new(game.position());
        diagram.last = game.last_cell();
        diagram.falls = Some(&self.falls);
        diagram
    }

    /// The same, with a disc in hand over the cursor unless the game is over.
    pub fn diagram_with_cursor(&self, game: &Game) -> Diagram<'_> {
        let mut diagram = self.diagram(game);
        if !game.position().is_over() {
            diagram.cursor = Some(self.cursor);
            diagram.in_hand = Some(game.position().to_move());
        }
        diagram
    }
}

/// The keys of the columns, as the key bar names them: `1–7`.
pub fn columns_label(size: Size) -> String {
    match size.width() {
        width @ ..=9 => format!("1–{width}"),
        10 => "1–9 a".to_owned(),
        width => format!("1–9 a–{}", Column::new(width - 1).symbol()),
    }
}
