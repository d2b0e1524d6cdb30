//! A picture of a position, as every Connect Four screen draws it.

mod fall;
mod geometry;
mod labels;
mod lettered;
mod round;

use std::time::Duration;

pub use fall::Falls;
pub use geometry::{Geometry, Trim};

use crate::coach::connect_four::Evaluation;
use crate::rules::connect_four::{Cell, Column, Outcome, Player, Position};
use crate::ui::{Canvas, Role};
use geometry::Style;

/// Something shown in an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The cell would complete four for this player.
    Threat(Player),
    /// The cell would complete four for either player.
    SharedThreat,
    /// A disc of a suggested line, with its place in that line.
    Ghost(Player, usize),
}

/// All but the position is optional.
pub struct Diagram<'a> {
    pub position: Position,
    /// The lit column.
    pub cursor: Option<Column>,
    /// Whose disc hovers over the cursor.
    pub in_hand: Option<Player>,
    /// A column that is recommended, which gets an arrow.
    pub advised: Option<Column>,
    pub last: Option<Cell>,
    pub falls: Option<&'a Falls>,
    pub marks: Vec<(Cell, Mark)>,
    /// Each column's score, with `None` for one that has not arrived.
    pub scores: Option<&'a [Option<Evaluation>]>,
}

/// How much a disc stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Emphasis {
    Plain,
    Last,
    Winning,
    /// Others have won, and this disc steps back.
    Bystander,
}

/// A disc as it is drawn now: at rest, falling or hovering.
struct Disc {
    column: Column,
    /// Its top edge, in pixels.
    top: u16,
    player: Player,
    emphasis: Emphasis,
}

impl Diagram<'_> {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            cursor: None,
            in_hand: None,
            advised: None,
            last: None,
            falls: None,
            marks: Vec::new(),
            scores: None,
        }
    }

    /// Marks the empty cells that would complete four, in place of any other marks.
    pub fn mark_threats(&mut self) {
        self.marks.clear();
        for player in Player::BOTH {
            let theirs = self.position.threats(player.opponent());
            for cell in self.position.threats(player) {
                let is_shared = theirs.contains(&cell);
                let mark = if is_shared { Mark::SharedThreat } else { Mark::Threat(player) };
                self.marks.push((cell, mark));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, geometry: &Geometry) {
        let discs = self.discs(geometry, canvas.now);
        match geometry.style {
            Style::Round => round::draw(canvas, geometry, self, &discs),
            Style::Lettered => lettered::draw(canvas, geometry, self, &discs),
        }
        labels::draw(canvas, geometry, self);
    }

    fn is_falling(&self, now: Duration) -> bool {
        self.falls.is_some_and(|falls| now < falls.end())
    }

    /// How far the disc of `cell` has come, from 0 to 1, if it is still in the air.
    fn way_down(&self, cell: Cell, now: Duration) -> Option<f32> {
        self.falls?.way_down(cell, now)
    }

    /// The disc above the board, which waits for the last one to land.
    fn hovering(&self, now: Duration) -> Option<(Column, Player)> {
        self.cursor.zip(self.in_hand).filter(|_| !self.is_falling(now))
    }

    fn discs(&self, geometry: &Geometry, now: Duration) -> Vec<Disc> {
        let winning: Vec<Cell> = match self.position.outcome() {
            Outcome::Won { lines, .. } if !self.is_falling(now) => {
                lines.iter().flat_map(|line| line.cells()).copied().collect()
            }
            _ => Vec::new(),
        };
        let on_board = self.cells().filter_map(|cell| {
            let way_down = self.way_down(cell, now);
            let top =
                way_down.map_or(geometry.cell_top(cell), |way| geometry.falling_top(cell, way));
            let emphasis = match way_down {
                None if winning.contains(&cell) => Emphasis::Winning,
                None if !winning.is_empty() => Emphasis::Bystander,
                None if self.last == Some(cell) => Emphasis::Last,
                _ => Emphasis::Plain,
            };
            Some(Disc { column: cell.column, top, player: self.position.at(cell)?, emphasis })
        });
        let top = geometry.hover_top();
        let above = |(column, player)| Disc { column, top, player, emphasis: Emphasis::Plain };
        on_board.chain(self.hovering(now).map(above)).collect()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.position.size();
        size.columns()
            .flat_map(move |column| (0..size.height()).map(move |row| Cell { column, row }))
    }

    fn is_full(&self, column: Column) -> bool {
        self.position.height_of(column) == self.position.size().height()
    }

    fn column_role(&self, column: Column) -> Role {
        if self.cursor == Some(column) {
            Role::BoardLit
        } else if self.is_full(column) && !self.position.is_over() {
            Role::BoardDimmed
        } else {
            Role::Board
        }
    }
}

impl Mark {
    fn label(self) -> String {
        match self {
            Self::Threat(Player::Red) => "R".into(),
            Self::Threat(Player::Yellow) => "Y".into(),
            Self::SharedThreat => "RY".into(),
            Self::Ghost(_, number) => number.to_string(),
        }
    }

    fn role(self) -> Role {
        match self {
            Self::Threat(player) | Self::Ghost(player, _) => Role::Disc(player),
            Self::SharedThreat => Role::Mark,
        }
    }
}

/// The numbered discs of `line`, played from `position`.
pub fn ghosts(mut position: Position, line: &[Column]) -> impl Iterator<Item = (Cell, Mark)> {
    (1..).zip(line).map_while(move |(number, &column)| {
        let ghost = (position.landing(column).ok()?, Mark::Ghost(position.to_move(), number));
        position = position.play(column).ok()?;
        Some(ghost)
    })
}
