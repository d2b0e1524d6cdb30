//! `pegfall::rules::connect_four`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pegfall::rules::connect_four::{
    Cell, Column, Game, Line, MoveError, NotationError, Outcome, Player, Position, Size, SizeError,
};

implements! { Cell: Copy + Debug + Ord + Hash }
closed_struct! { Cell { column: Column, row: usize } }

implements! { Column: Copy + Debug + Ord + Hash + Display }
const_functions! {
    Column::new(usize) -> Column;
    Column::index(Column) -> usize;
    Column::number(Column) -> usize;
}
functions! {
    Column::from_symbol(char) -> Option<Column>;
    Column::symbol(Column) -> char;
}

implements! { Game: Clone + Debug + Eq + Display }
functions! {
    Game::new(Size) -> Game;
    Game::parse(Size, &str) -> Result<Game, NotationError>;
    Game::size(&Game) -> Size;
    Game::position(&Game) -> Position;
    Game::moves(&Game) -> &[Column];
    Game::last_cell(&Game) -> Option<Cell>;
    Game::play(&mut Game, Column) -> Result<Cell, MoveError>;
    Game::undo(&mut Game) -> Option<Column>;
    Game::truncated(&Game, usize) -> Game;
}

implements! { NotationError: Clone + Eq + Error }
open_enum! {
    NotationError {
        Empty,
        LineBreak,
        MovesAndScore(String),
        NotAColumn { number: usize, item: String, width: usize },
        Illegal { number: usize, cause: MoveError },
    }
}

implements! { Line: Clone + Debug + Eq }
functions! { Line::cells(&Line) -> &[Cell]; }

implements! { Outcome: Clone + Debug + Eq }
closed_enum! { Outcome { InProgress, Won { by: Player, lines: Vec<Line> }, Draw } }

implements! { Player: Copy + Debug + Eq + Hash + Display }
closed_enum! { Player { Red, Yellow } }
const _: [Player; 2] = Player::BOTH;
const_functions! {
    Player::opponent(Player) -> Player;
    Player::index(Player) -> usize;
}

implements! { MoveError: Copy + Eq + Error }
open_enum! {
    MoveError {
        NoSuchColumn { column: Column, width: usize },
        ColumnFull(Column),
        GameOver,
    }
}

implements! { Position: Copy + Debug + Eq + Hash + Display }
const_functions! {
    Position::new(Size) -> Position;
    Position::size(&Position) -> Size;
    Position::moves_played(&Position) -> usize;
    Position::to_move(&Position) -> Player;
}
functions! {
    Position::at(&Position, Cell) -> Option<Player>;
    Position::height_of(&Position, Column) -> usize;
    Position::landing(&Position, Column) -> Result<Cell, MoveError>;
    Position::play(&Position, Column) -> Result<Position, MoveError>;
    Position::winner(&Position) -> Option<Player>;
    Position::is_over(&Position) -> bool;
    Position::outcome(&Position) -> Outcome;
    Position::threats(&Position, Player) -> Vec<Cell>;
}

fn calls_position_legal_columns(
    position: &Position,
) -> impl Iterator<Item = Column> + Clone + Send + Sync + use<> {
    Position::legal_columns(position)
}

implements! { Size: Copy + Debug + Eq + Hash + Default + Display + FromStr<Err = SizeError> }
const _: Size = Size::STANDARD;
const _: RangeInclusive<usize> = Size::WIDTHS;
const _: RangeInclusive<usize> = Size::HEIGHTS;
const_functions! {
    Size::width(Size) -> usize;
    Size::height(Size) -> usize;
    Size::cells(Size) -> usize;
}
functions! { Size::new(usize, usize) -> Result<Size, SizeError>; }

fn calls_size_all() -> impl Iterator<Item = Size> + Send + Sync {
    Size::all()
}

fn calls_size_columns(size: Size) -> impl DoubleEndedIterator<Item = Column> + Clone + Send + Sync {
    Size::columns(size)
}

implements! { SizeError: Clone + Eq + Error }
open_enum! { SizeError { Malformed(String), Width(usize), Height(usize) } }
