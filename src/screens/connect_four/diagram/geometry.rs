//! How large the board is drawn, and where its parts are.

use std::ops::RangeInclusive;

use ratatui::layout::{Position, Rect, Size as Room};

use crate::rules::connect_four::{Cell, Column, Rules, Size};
use crate::ui::{Placeable, Theme};

/// The distances between round discs, in pixels, that are tried from the largest down.
const PITCHES: RangeInclusive<u16> = 4..=18;
/// The width and height of a cell that is drawn with letters, from the largest down.
const LETTERED_CELLS: [(u16, u16); 5] = [(6, 3), (6, 2), (4, 2), (4, 1), (3, 1)];
/// A column this wide has room for its score beside its number.
const INLINE_SCORES_FROM: u16 = 6;

/// What is drawn around the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trim {
    Bare,
    /// A lane above for the hovering disc, and the numbers of the columns and rows.
    Numbers,
    /// The lane and the numbers, with scores.
    Scores,
    /// The lane, the numbers and the scores, with winning chances under those.
    Chances,
    /// The lane, the numbers and the scores of drops, with those of pops under them.
    Pops,
}

impl Trim {
    /// What a game needs that does or does not show its scores.
    pub fn of_a_game(rules: Rules, shows_scores: bool) -> Self {
        match (shows_scores, rules.has_pops()) {
            (false, _) => Self::Numbers,
            (true, false) => Self::Scores,
            (true, true) => Self::Pops,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Discs of half-block pixels.
    Round,
    /// Discs of text.
    Lettered,
}

/// Heights are in pixels, of which a row has two.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub(super) style: Style,
    pub(super) trim: Trim,
    size: Size,
    pub(super) origin: Position,
    /// From one column to the next.
    pub(super) across: u16,
    /// From one row of discs to the next.
    pub(super) down: u16,
    /// The frame between two columns.
    pub(super) gap: u16,
}

impl Geometry {
    /// The largest board that fits in `room`, or else the smallest there is.
    pub fn fit(size: Size, room: Room, trim: Trim, theme: &Theme) -> Self {
        let base = Self {
            style: Style::Lettered,
            trim,
            size,
            origin: Position::ORIGIN,
            across: 2,
            down: 2,
            gap: 0,
        };
        // Discs of three pixels are squares. That will do in play, but not for a ring or a picture.
        let allows_squares = trim != Trim::Bare && !theme.has_shapes();
        let pitches = PITCHES.rev().filter(|&pitch| !theme.ascii && (pitch > 4 || allows_squares));
        let round = pitches.map(|pitch| Self {
            style: Style::Round,
            across: pitch,
            down: pitch,
            gap: pitch.div_ceil(8),
            ..base
        });
        let lettered = LETTERED_CELLS.into_iter().map(|(across, rows)| Self {
            across,
            down: 2 * rows,
            gap: u16::from(across > 3),
            ..base
        });
        let fits =
            |board: &Self| board.outer().width <= room.width && board.outer().height <= room.height;
        match round.chain(lettered).find(fits) {
            Some(board) => board,
            // The smallest board has no room for a score, so the pops give their row up first.
            None if trim == Trim::Pops => Self::fit(size, room, Trim::Scores, theme),
            None => base,
        }
    }

    /// Whether the discs are drawn in pixels, not as text.
    pub fn is_round(&self) -> bool {
        self.style == Style::Round
    }

    pub fn area(&self) -> Rect {
        Rect::from((self.origin, self.outer()))
    }

    /// A row in the lane over the board, at least `width` wide, for words about it.
    pub fn caption_row(&self, width: u16) -> Rect {
        let board = self.area();
        let overhang = width.saturating_sub(board.width).div_ceil(2);
        let y = board.y + self.top() / 4;
        Rect::new(board.x.saturating_sub(overhang), y, board.width.max(width), 1)
    }

    /// A column from top to bottom, for the mouse.
    pub fn column_area(&self, column: Column) -> Rect {
        Rect { x: self.origin.x + self.left(column), width: self.across, ..self.area() }
    }

    /// A cell with the frame to its right and below it, for the mouse.
    pub fn cell_area(&self, cell: Cell) -> Rect {
        let top = self.cell_top(cell) / 2;
        let bottom = (self.cell_top(cell) + self.down) / 2;
        Rect { y: self.origin.y + top, height: bottom - top, ..self.column_area(cell.column) }
    }

    pub(super) fn has_inline_scores(&self) -> bool {
        self.across >= INLINE_SCORES_FROM + 2 * u16::from(self.size.width() > 9)
    }

    /// The width of a disc.
    pub(super) fn inner(&self) -> u16 {
        self.across - self.gap
    }

    pub(super) fn left(&self, column: Column) -> u16 {
        self.gap + column.index() as u16 * self.across
    }

    /// The top edge of the frame. The lane above it is padded so that the bottom edge ends a row.
    pub(super) fn top(&self) -> u16 {
        self.bottom() - self.frame_height()
    }

    pub(super) fn bottom(&self) -> u16 {
        (self.lane_height() + self.frame_height()).next_multiple_of(2)
    }

    /// The top edge of the hovering disc.
    pub(super) fn hover_top(&self) -> u16 {
        self.top() - self.lane_height()
    }

    pub(super) fn cell_top(&self, cell: Cell) -> u16 {
        self.top() + self.rim() + (self.size.height() - 1 - cell.row) as u16 * self.down
    }

    /// The top edge of a disc that has come `way` of its fall into `cell`.
    pub(super) fn falling_top(&self, cell: Cell, way: f32) -> u16 {
        self.hover_top() + (f32::from(self.cell_top(cell) - self.hover_top()) * way).round() as u16
    }

    /// The pixels in a fall of so many cells.
    pub(super) fn pixels_in(&self, cells: f32) -> u16 {
        (f32::from(self.down) * cells).round() as u16
    }

    /// The row of text through the middle of a disc whose top edge is at `top`.
    pub(super) fn text_row(&self, column: Column, top: u16) -> Rect {
        let y = (top + (self.down - self.rim()) / 2) / 2;
        Rect::new(self.origin.x + self.left(column), self.origin.y + y, self.inner(), 1)
    }

    pub(super) fn text_row_of(&self, cell: Cell) -> Rect {
        self.text_row(cell.column, self.cell_top(cell))
    }

    fn rim(&self) -> u16 {
        if self.style == Style::Lettered { 0 } else { self.gap }
    }

    fn lane_height(&self) -> u16 {
        if self.trim == Trim::Bare { 0 } else { self.down - self.rim() }
    }

    fn frame_height(&self) -> u16 {
        self.down * self.size.height() as u16 + self.rim()
    }
}

impl Placeable for Geometry {
    fn at(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    fn outer(&self) -> Room {
        let score_rows = u16::from(!self.has_inline_scores());
        let label_rows = match self.trim {
            Trim::Bare => 0,
            Trim::Numbers => 1,
            Trim::Scores => 1 + score_rows,
            Trim::Chances | Trim::Pops => 2 + score_rows,
        };
        Room::new(self.across * self.size.width() as u16 + self.gap, self.bottom() / 2 + label_rows)
    }
}
