//! A picture of a position, as every Connect Four screen draws it.

mod fall;
mod geometry;
mod labels;
mod marks;
mod shapes;

use std::collections::BTreeMap;

pub use fall::Falls;
pub use geometry::{Geometry, Trim};
pub use marks::Mark;

use crate::coach::connect_four::{
    Continuation, Evaluation, Guide, Label, Plan, WinningLine, threat_lines,
};
use crate::rules::connect_four::{Cell, Column, Game, Grid, Move, Player, Position};
use crate::solvers::connect_four::{Chance, Map};
use crate::ui::{Canvas, picture};

/// All but the position is optional.
#[derive(Clone)]
pub struct Diagram<'a> {
    pub position: Position,
    /// The discs that are drawn: the position's, unless a board is being set up.
    grid: Grid,
    /// The cell that is being set up.
    pub cell_cursor: Option<Cell>,
    /// The discs that make a board impossible.
    pub faults: Vec<Cell>,
    /// The lit column.
    pub cursor: Option<Column>,
    /// Whose disc hovers over the cursor.
    pub in_hand: Option<Player>,
    /// A move that is recommended, which gets an arrow.
    pub advised: Option<Move>,
    pub last: Option<Cell>,
    /// The column that the latest move popped.
    pub popped: Option<Column>,
    /// The columns whose bottom disc is marked as one to pop.
    pub poppable: Vec<Column>,
    pub falls: Option<&'a Falls>,
    pub marks: Vec<(Cell, Mark)>,
    /// Each has its cells joined, and the empty ones marked.
    pub lines: Vec<WinningLine>,
    /// The cells that the coach's words point at.
    pub labels: Vec<Label>,
    /// Each move's score, as far as they have arrived.
    pub scores: Option<&'a BTreeMap<Move, Evaluation>>,
    /// The mover's winning chances after each column. They need [`Trim::Chances`].
    pub chances: Option<&'a [Option<Chance>]>,
}

impl Diagram<'_> {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            grid: position.into(),
            cell_cursor: None,
            faults: Vec::new(),
            cursor: None,
            in_hand: None,
            advised: None,
            last: None,
            popped: None,
            poppable: Vec::new(),
            falls: None,
            marks: Vec::new(),
            lines: Vec::new(),
            labels: Vec::new(),
            scores: None,
            chances: None,
        }
    }

    /// The board after `game`, with its last move marked.
    pub fn after(game: &Game) -> Self {
        let popped = game.moves().last().filter(|it| matches!(it, Move::Pop(_)));
        let popped = popped.and_then(|it| it.column());
        Self { last: game.last_cell(), popped, ..Self::new(game.position()) }
    }

    /// Any discs, also such as no game leads to.
    pub fn of_grid(grid: Grid) -> Self {
        Self { grid, ..Self::new(Position::new(grid.rules())) }
    }

    /// Joins every line that lacks one disc, in place of any other lines and marks.
    pub fn mark_threats(&mut self) {
        self.marks.clear();
        self.labels.clear();
        self.lines = threat_lines(&self.position);
    }

    /// Adds what the words of `continuation` speak of. The board should be after its first move.
    pub fn show(&mut self, continuation: &Continuation) {
        self.lines.extend(&continuation.lines);
        self.labels.extend(&continuation.labels);
    }

    /// Points at the guide's move, and adds what its words speak of.
    pub fn advise(&mut self, guide: &Guide) {
        self.advised = Some(guide.hint.advised);
        match (&guide.continuation.plan, guide.hint.advised) {
            (Some(plan), _) => self.show_plan(plan),
            // Lines belong on the board after the move, which a pop would change under them.
            (None, Move::Pop(_)) => {}
            (None, _) => self.show(&guide.continuation),
        }
    }

    /// Adds the map of `plan`, and the line that it is sure of.
    pub fn show_plan(&mut self, plan: &Plan) {
        self.lines.extend(plan.lines());
        self.show_map(&plan.map());
    }

    /// Writes the digits of `map` in their cells. Those that its player can choose from stand out.
    pub fn show_map(&mut self, map: &Map) {
        let is_to_choose = self.position.to_move() == map.player();
        for (cell, digit) in map.digits() {
            let is_playable = is_to_choose && self.position.landing(cell.column) == Ok(cell);
            let mark = if is_playable {
                Mark::PlayableDigit(map.player(), digit)
            } else {
                Mark::Digit(digit)
            };
            self.marks.push((cell, mark));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, geometry: &Geometry) {
        if let Some(portraits) = &mut canvas.portraits {
            // What the player is about to do is no part of the position.
            let still = Self { cursor: None, in_hand: None, falls: None, ..self.clone() };
            portraits.push(
                Self { poppable: Vec::new(), cell_cursor: None, ..still }.picture(canvas.now),
            );
        }
        let shapes = self.shapes(geometry, canvas.now);
        picture::draw(canvas, geometry.picture_area(), shapes, geometry.medium);
        labels::draw(canvas, geometry, self);
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.position.size();
        size.columns()
            .flat_map(move |column| (0..size.height()).map(move |row| Cell { column, row }))
    }

    /// Whether the column is full, and cannot be popped either.
    fn is_closed(&self, column: Column) -> bool {
        self.position.height_of(column) == self.position.size().height()
            && self.position.play(Move::Pop(column)).is_err()
    }

    /// The mark of each empty cell that has one. A label goes first, and what a line lacks last.
    fn all_marks(&self) -> BTreeMap<Cell, Mark> {
        let mut marks = BTreeMap::new();
        let lack = if self.labels.is_empty() { Mark::Wanted } else { Mark::Lacking };
        let lacking =
            self.lines.iter().flat_map(|line| line.cells().iter().map(|&cell| (cell, line.player)));
        let lacking = lacking.map(|(cell, player)| (cell, lack(player)));
        for (cell, mark) in self.marks.iter().copied().chain(lacking) {
            let both = match (marks.get(&cell).copied(), mark) {
                (Some(Mark::Wanted(one)), Mark::Wanted(other)) if one != other => {
                    Mark::WantedByBoth
                }
                (Some(first), _) => first,
                (None, _) => mark,
            };
            marks.insert(cell, both);
        }
        marks.extend(self.labels.iter().map(|it| (it.cell, Mark::Labeled(it.player, it.sign))));
        marks.retain(|&cell, _| self.grid.at(cell).is_none());
        marks
    }
}
