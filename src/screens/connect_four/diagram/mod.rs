//! A picture of a position, as every Connect Four screen draws it.

mod fall;
mod geometry;
mod labels;
mod lettered;
mod marks;
mod round;

use std::collections::BTreeMap;
use std::time::Duration;

pub use fall::Falls;
pub use geometry::{Geometry, Trim};
pub use marks::Mark;

use crate::coach::connect_four::{
    Continuation, Evaluation, Guide, Label, Plan, WinningLine, threat_lines,
};
use crate::rules::connect_four::{Cell, Column, Grid, Move, Outcome, Player, Position};
use crate::solvers::connect_four::{Chance, Map};
use crate::ui::Canvas;
use geometry::Style;

/// All but the position is optional.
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
    /// The glyph of the line that it rests in.
    joint: Option<&'static str>,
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
        let discs = self.discs(geometry, canvas.now);
        match geometry.style {
            Style::Round => round::draw(canvas, geometry, self, &discs),
            Style::Lettered => lettered::draw(canvas, geometry, self, &discs),
        }
        labels::draw_on_discs(canvas, geometry, self);
        labels::draw(canvas, geometry, self);
        labels::draw_pops(canvas, geometry, self);
        labels::draw_editing(canvas, geometry, self);
    }

    fn is_falling(&self, now: Duration) -> bool {
        self.falls.is_some_and(|falls| now < falls.end())
    }

    fn is_moving(&self, cell: Cell, now: Duration) -> bool {
        self.falls.is_some_and(|falls| {
            falls.way_down(cell, now).is_some() || falls.way_slid(cell.column, now).is_some()
        })
    }

    /// The top edge of the disc of `cell`, wherever it is now.
    fn top_of(&self, cell: Cell, geometry: &Geometry, now: Duration) -> u16 {
        if let Some(way) = self.falls.and_then(|falls| falls.way_down(cell, now)) {
            return geometry.falling_top(cell, way);
        }
        let way = self.falls.and_then(|falls| falls.way_slid(cell.column, now));
        geometry.cell_top(cell).saturating_sub(geometry.pixels_in(1.0 - way.unwrap_or(1.0)))
    }

    /// The popped discs, until they have left the frame.
    fn leaving_discs(&self, geometry: &Geometry, now: Duration) -> Vec<Disc> {
        let leaving = self.falls.iter().flat_map(|falls| falls.leaving(now));
        let discs = leaving.map(|(column, player, fallen)| {
            let top = geometry.cell_top(Cell { column, row: 0 }) + geometry.pixels_in(fallen);
            Disc { column, top, player, emphasis: Emphasis::Plain, joint: None }
        });
        // Pixels are cut off at the edge of the frame, and text is not.
        let overhang = if geometry.is_round() { 0 } else { geometry.down - 1 };
        discs.filter(|disc| disc.top + overhang < geometry.bottom()).collect()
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
            let player = self.grid.at(cell)?;
            let is_moving = self.is_moving(cell, now);
            let emphasis = match cell {
                _ if is_moving => Emphasis::Plain,
                _ if winning.contains(&cell) => Emphasis::Winning,
                _ if !winning.is_empty() => Emphasis::Bystander,
                _ if self.last == Some(cell) => Emphasis::Last,
                _ => Emphasis::Plain,
            };
            let joint = self.line_through(cell).filter(|_| !is_moving).map(marks::glyph);
            let top = self.top_of(cell, geometry, now);
            Some(Disc { column: cell.column, top, player, emphasis, joint })
        });
        let top = geometry.hover_top();
        let above =
            |(column, player)| Disc { column, top, player, emphasis: Emphasis::Plain, joint: None };
        on_board
            .chain(self.leaving_discs(geometry, now))
            .chain(self.hovering(now).map(above))
            .collect()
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

    /// The line that runs through `cell`. Of several, the one that is drawn on top.
    fn line_through(&self, cell: Cell) -> Option<&WinningLine> {
        self.lines.iter().rfind(|line| line.cells().contains(&cell))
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
