//! The one description of a board: its shapes, from the back to the front.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Diagram, Geometry};
use crate::coach::connect_four::WinningLine;
use crate::rules::connect_four::{Cell, Column, Move, Outcome, Player};
use crate::ui::Role;
use crate::ui::picture::{Disc, Emphasis, Line, Medium, Picture, Place, Shape, Stop, Tone};

impl Diagram<'_> {
    /// The board as it is at `now`, with the numbers of its columns and rows, for a file.
    pub fn picture(&self, now: Duration) -> Picture {
        let size = self.position.size();
        let has_lane = self.falls.is_some() || self.in_hand.is_some() || self.advised.is_some();
        let geometry = Geometry::of_portrait(size, has_lane);
        let frame = geometry.rack().outline;
        let margin = frame.left();
        let number = |x, y, text: String| {
            Shape::label(Place { x, y, rx: 2.8, ry: 2.8 }, text, Role::Neutral, Tone::Plain)
        };
        let mut shapes = Vec::new();
        for column in size.columns() {
            let x = geometry.hole(Cell { column, row: 0 }).x;
            shapes.push(number(x, frame.bottom() + margin / 2.0, column.to_string()));
        }
        for row in 0..size.height() {
            let y = geometry.hole(Cell { column: Column::new(0), row }).y;
            shapes.push(number(margin / 2.0, y, (row + 1).to_string()));
        }
        shapes.extend(self.shapes(&geometry, now));
        Picture { width: frame.right() + margin, height: frame.bottom() + margin, shapes }
    }

    pub(super) fn shapes(&self, geometry: &Geometry, now: Duration) -> Vec<Shape> {
        let rack = geometry.rack();
        let marks = self.all_marks();
        let mut shapes = vec![Shape::Back(rack)];
        for (&cell, mark) in marks.iter().filter(|(_, mark)| mark.has_ghost()) {
            shapes.push(Shape::Ghost(geometry.hole(cell), mark.role()));
        }
        shapes.extend(self.discs(geometry, now).into_iter().map(Shape::Disc));
        shapes.push(Shape::Frame(rack));
        shapes.extend(self.cursor.map(|it| Shape::Light { rack, column: it.index(), row: None }));
        shapes.extend(self.strokes(geometry, now).into_iter().map(Shape::Line));
        for (&cell, mark) in &marks {
            // In real pixels a badge would be taken for a disc, and the ghost stands out enough.
            let tone = if geometry.medium == Medium::Pixels { Tone::Strong } else { mark.tone() };
            shapes.push(Shape::label(geometry.hole(cell), mark.label(), mark.role(), tone));
        }
        self.add_labels_on_discs(&mut shapes, geometry, now);
        self.add_arrows(&mut shapes, geometry, now);
        self.add_editing(&mut shapes, geometry);
        shapes
    }

    fn is_falling(&self, now: Duration) -> bool {
        self.falls.is_some_and(|falls| now < falls.end())
    }

    fn is_moving(&self, cell: Cell, now: Duration) -> bool {
        self.falls.is_some_and(|falls| {
            falls.way_down(cell, now).is_some() || falls.way_slid(cell.column, now).is_some()
        })
    }

    /// The disc above the board, which waits for the last one to land.
    fn hovering(&self, now: Duration) -> Option<(Column, Player)> {
        self.cursor.zip(self.in_hand).filter(|_| !self.is_falling(now))
    }

    /// The cells of each line that has won, once the last disc has landed.
    fn won_lines(&self, now: Duration) -> Vec<Vec<Cell>> {
        match self.position.outcome() {
            Outcome::Won { lines, .. } if !self.is_falling(now) => {
                lines.iter().map(|line| line.cells().to_vec()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn discs(&self, geometry: &Geometry, now: Duration) -> Vec<Disc> {
        let winning = self.won_lines(now).concat();
        let down = geometry.rack().pitch.y;
        // Letters move by whole dots, so that a disc is never between two rows.
        let at = |hole: Place, y: f32| Place {
            y: if geometry.is_round() { y } else { y.round() },
            ..hole
        };
        let mut discs = Vec::new();
        for cell in self.cells() {
            let Some(player) = self.grid.at(cell) else { continue };
            let hole = geometry.hole(cell);
            let dropped = self.falls.and_then(|falls| falls.way_down(cell, now));
            let slid = self.falls.and_then(|falls| falls.way_slid(cell.column, now));
            let start = geometry.hover(cell.column).top() + hole.ry;
            let (place, emphasis) = match (dropped, slid) {
                (Some(way), _) => (at(hole, start + (hole.y - start) * way), Emphasis::Plain),
                (_, Some(way)) => (at(hole, hole.y - down * (1.0 - way)), Emphasis::Plain),
                _ if winning.contains(&cell) => (hole, Emphasis::Winning),
                _ if !winning.is_empty() => (hole, Emphasis::Bystander),
                _ if self.last == Some(cell) => (hole, Emphasis::Last),
                _ => (hole, Emphasis::Plain),
            };
            discs.push(Disc { place, player, emphasis });
        }
        for (column, player, fallen) in self.falls.iter().flat_map(|falls| falls.leaving(now)) {
            let hole = geometry.hole(Cell { column, row: 0 });
            discs.push(Disc {
                place: at(hole, hole.y + down * fallen),
                player,
                emphasis: Emphasis::Plain,
            });
        }
        if let Some((column, player)) = self.hovering(now) {
            discs.push(Disc { place: geometry.hover(column), player, emphasis: Emphasis::InHand });
        }
        discs
    }

    /// The lines that words speak of, and those that have won.
    fn strokes(&self, geometry: &Geometry, now: Duration) -> Vec<Line> {
        let won = self.won_lines(now);
        let stroke = |cells: &[Cell], player, has_won| {
            let stop = |&cell: &Cell| {
                let clearance = if self.grid.at(cell).is_none() || self.is_moving(cell, now) {
                    Stop::EMPTY
                } else if has_won || self.labels.iter().any(|label| label.cell == cell) {
                    0.72
                } else if self.last == Some(cell) {
                    0.5
                } else {
                    0.0
                };
                Stop { hole: geometry.hole(cell), clearance }
            };
            Line { stops: cells.iter().map(stop).collect(), player, has_won }
        };
        let is_won =
            |cells: &[Cell]| won.iter().any(|line| cells.iter().all(|it| line.contains(it)));
        let named = self.lines.iter().filter(|line| !is_won(line.cells()));
        let named = joined(named).into_iter();
        let mut lines: Vec<_> =
            named.map(|(player, cells)| stroke(&cells, player, false)).collect();
        lines.extend(
            won.iter().filter_map(|cells| Some(stroke(cells, self.grid.at(cells[0])?, true))),
        );
        lines
    }

    /// A label stays when its cell is filled, so that the words can still point at it.
    fn add_labels_on_discs(&self, shapes: &mut Vec<Shape>, geometry: &Geometry, now: Duration) {
        for label in self.labels.iter().filter(|label| !self.is_moving(label.cell, now)) {
            if let Some(owner) = self.grid.at(label.cell) {
                let hole = geometry.hole(label.cell);
                shapes.push(Shape::label(hole, label.sign, Role::Disc(owner), Tone::Badge));
            }
        }
    }

    /// Points at the advised drop, and marks the discs that can be popped.
    fn add_arrows(&self, shapes: &mut Vec<Shape>, geometry: &Geometry, now: Duration) {
        if let Some(Move::Drop(column)) = self.advised {
            let (role, tone) = match self.hovering(now) {
                Some((hovered, player)) if hovered == column => (Role::Disc(player), Tone::Badge),
                _ => (Role::Good, Tone::Strong),
            };
            let place = geometry.hover(column);
            shapes.extend((place.ry > 0.0).then(|| Shape::label(place, "▼", role, tone)));
        }
        for column in self.position.size().columns() {
            let cell = Cell { column, row: 0 };
            let is_advised = self.advised == Some(Move::Pop(column));
            if !(is_advised || self.poppable.contains(&column)) || self.is_moving(cell, now) {
                continue;
            }
            let role = if is_advised { Role::Good } else { Role::Disc(self.position.to_move()) };
            let hole = geometry.hole(cell);
            let row = hole.text_row();
            // A disc of text is only its letter, so the mark goes over that, or else beside it.
            let place = match (geometry.medium, geometry.down) {
                (Medium::Letters, ..=2) => {
                    Place::of_cells(Rect { x: row.x + row.width.div_ceil(2), width: 1, ..row })
                }
                (Medium::Letters, _) => Place::of_cells(Rect { y: row.y - 1, ..row }),
                _ => hole,
            };
            let tone = if is_advised || geometry.is_round() { Tone::Badge } else { Tone::Strong };
            shapes.push(Shape::label(place, "▼", role, tone));
        }
    }

    /// The position editor's cursor, and the cells at fault.
    fn add_editing(&self, shapes: &mut Vec<Shape>, geometry: &Geometry) {
        let rack = geometry.rack();
        if let Some(Cell { column, row }) = self.cell_cursor {
            shapes.push(Shape::Light {
                rack,
                column: column.index(),
                row: Some(rack.rows - 1 - row),
            });
        }
        for hole in self.faults.iter().map(|&cell| geometry.hole(cell)) {
            let row = hole.text_row();
            // On a board of text, the middle says whose disc it is.
            let beside = Place::of_cells(Rect { x: row.right() - 1, width: 1, ..row });
            let place = if geometry.is_round() { hole } else { beside };
            shapes.push(Shape::label(place, "!", Role::Mark, Tone::Badge));
        }
    }
}

/// The cells of each of `lines`, where those that overlap along one row count as one.
fn joined<'a>(lines: impl Iterator<Item = &'a WinningLine>) -> Vec<(Player, Vec<Cell>)> {
    let mut joined: Vec<(Player, Vec<Cell>)> = Vec::new();
    for line in lines {
        let overlaps = |(player, cells): &mut (Player, Vec<Cell>)| {
            *player == line.player
                && cells.iter().filter(|it| line.cells().contains(it)).count() > 1
        };
        let mut cells = line.cells().to_vec();
        cells.extend(joined.extract_if(.., overlaps).flat_map(|(_, cells)| cells));
        cells.sort_by_key(|cell| (cell.column, cell.row));
        cells.dedup();
        joined.push((line.player, cells));
    }
    joined
}
