//! How large the board is drawn, and where its parts are.

use std::ops::RangeInclusive;

use ratatui::layout::{Position, Rect, Size as Room};

use crate::rules::connect_four::{Cell, Column, Rules, Size};
use crate::ui::picture::{Medium, Place, Point, Rack};
use crate::ui::{Placeable, Theme};

/// The distances between discs of real pixels, in dots.
const PIXEL_PITCHES: RangeInclusive<u16> = 2..=18;
/// The rows that a cell of blocks takes. Whole rows leave each character only the frame and one
/// disc to show, which is all that it can.
const BLOCK_ROWS: RangeInclusive<u16> = 3..=9;
/// The columns and rows of the cells that only fine blocks can make round.
const SMALL_BLOCK_CELLS: [(u16, u16); 2] = [(5, 2), (4, 2)];
/// The columns and rows of a cell that is drawn with letters, from the largest down.
const LETTERED_CELLS: [(u16, u16); 5] = [(6, 3), (6, 2), (4, 2), (4, 1), (3, 1)];
/// A column this wide has room for its score beside its number.
const INLINE_SCORES_FROM: u16 = 6;
/// From this width on, that reads as well as a score under the number.
const SPACED_SCORES_FROM: u16 = 10;
/// The pitch of a board in a file.
const PORTRAIT_PITCH: u16 = 12;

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

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub(super) medium: Medium,
    pub(super) trim: Trim,
    size: Size,
    pub(super) origin: Position,
    /// From one column to the next, in dots.
    pub(super) across: u16,
    /// From one row of discs to the next, in dots.
    pub(super) down: u16,
    /// The rows above the frame.
    lane: u16,
    pub(super) has_inline_scores: bool,
    /// With half blocks alone, a disc is round only if it starts and ends on a half.
    is_on_halves: bool,
}

impl Geometry {
    /// The largest board that fits in `room`, or else the smallest there is.
    pub fn fit(size: Size, room: Room, trim: Trim, theme: &Theme) -> Self {
        let is_on_halves = !theme.has_fine_blocks() && theme.has_color();
        let sized = |medium, (across, down): (u16, u16)| Self {
            medium,
            trim,
            size,
            origin: Position::ORIGIN,
            across,
            down,
            lane: if trim == Trim::Bare { 0 } else { down / 2 },
            has_inline_scores: across >= INLINE_SCORES_FROM + 2 * u16::from(size.width() > 9),
            is_on_halves: is_on_halves && medium == Medium::Blocks,
        };
        let in_dots = |(columns, rows): (u16, u16)| (columns, 2 * rows);
        let mut boards = Vec::new();
        if theme.has_pixels() {
            boards.extend(PIXEL_PITCHES.rev().map(|pitch| sized(Medium::Pixels, (pitch, pitch))));
        } else if theme.has_blocks() {
            // The ring of a yellow disc needs color at this size, and a cell in its middle.
            let is_clear = |&(columns, _): &(u16, u16)| {
                theme.has_color() && (columns > 4 || !theme.has_shapes())
            };
            let small =
                SMALL_BLOCK_CELLS.into_iter().filter(|it| theme.has_fine_blocks() && is_clear(it));
            let cells = BLOCK_ROWS.rev().map(|rows| (2 * rows, rows)).chain(small);
            boards.extend(cells.map(|cell| sized(Medium::Blocks, in_dots(cell))));
        }
        let lettered = LETTERED_CELLS.map(|cell| sized(Medium::Letters, in_dots(cell)));
        let fits =
            |board: &Self| board.outer().width <= room.width && board.outer().height <= room.height;
        match boards.into_iter().flat_map(Self::tightenings).chain(lettered).find(fits) {
            Some(board) => board,
            // The smallest board has no room for a score, so the pops give their row up first.
            None if trim == Trim::Pops => Self::fit(size, room, Trim::Scores, theme),
            None => sized(Medium::Letters, (2, 2)),
        }
    }

    /// The board of a picture that stands alone, with room on the left for the numbers of the rows.
    pub(super) fn of_portrait(size: Size, has_lane: bool) -> Self {
        Self {
            medium: Medium::Pixels,
            trim: Trim::Numbers,
            size,
            origin: Position::new(PORTRAIT_PITCH / 2, 2),
            across: PORTRAIT_PITCH,
            down: PORTRAIT_PITCH,
            lane: if has_lane { PORTRAIT_PITCH / 2 } else { 0 },
            has_inline_scores: true,
            is_on_halves: false,
        }
    }

    /// Ways to lay out a board with discs of this size, from the roomiest down. A lower lane, with a
    /// smaller disc in it, costs less than smaller discs on the whole board.
    fn tightenings(self) -> impl Iterator<Item = Self> {
        let lanes = match self.trim {
            Trim::Bare if self.is_on_halves => 1..=1,
            Trim::Bare => 0..=0,
            // The analysis board seldom has a disc in hand.
            Trim::Chances => 1..=self.lane,
            _ => (self.lane - 1).max(1)..=self.lane,
        };
        let stacked = Self {
            has_inline_scores: self.has_inline_scores && self.across >= SPACED_SCORES_FROM,
            ..self
        };
        let with_lanes =
            move |board: Self| lanes.clone().rev().map(move |lane| Self { lane, ..board });
        let wants_stacked = self.trim == Trim::Chances;
        wants_stacked.then_some(stacked).into_iter().chain([self]).flat_map(with_lanes)
    }

    /// Whether the discs are large enough to show the game off.
    pub fn is_handsome(&self) -> bool {
        self.is_round() && self.across > if self.medium == Medium::Pixels { 3 } else { 4 }
    }

    /// Whether the discs are round, and no letters.
    pub(super) fn is_round(&self) -> bool {
        self.medium != Medium::Letters
    }

    pub fn area(&self) -> Rect {
        Rect::from((self.origin, self.outer()))
    }

    /// A row in the lane over the board, at least `width` wide, for words about it.
    pub fn caption_row(&self, width: u16) -> Rect {
        let board = self.area();
        let overhang = width.saturating_sub(board.width).div_ceil(2);
        let y = board.y + self.lane / 2;
        Rect::new(board.x.saturating_sub(overhang), y, board.width.max(width), 1)
    }

    /// A column from top to bottom, for the mouse.
    pub fn column_area(&self, column: Column) -> Rect {
        Rect { x: self.text_column(column).x, width: self.across, ..self.area() }
    }

    /// A cell with its share of the frame, for the mouse.
    pub fn cell_area(&self, cell: Cell) -> Rect {
        let (middle, reach) = (self.hole(cell).y, self.rack().pitch.y / 2.0);
        let [top, bottom] = [middle - reach, middle + reach].map(|y| (y / 2.0).round() as u16);
        Rect { y: top, height: bottom - top, ..self.column_area(cell.column) }
    }

    /// The lane and the frame, without the rows of text under them.
    pub(super) fn picture_area(&self) -> Rect {
        Rect { height: self.lane + self.frame_rows(), ..self.area() }
    }

    /// The first row under the frame, as wide as the text of `column` may be.
    pub(super) fn text_column(&self, column: Column) -> Rect {
        let width = match self.medium {
            Medium::Letters => self.across - self.gap(),
            _ => (self.across - 1) | 1,
        };
        let middle = self.hole(Cell { column, row: 0 }).x;
        Rect::new((middle - f32::from(width) / 2.0) as u16, self.picture_area().bottom(), width, 1)
    }

    pub(super) fn hole(&self, cell: Cell) -> Place {
        self.rack().hole(cell.column.index(), self.size.height() - 1 - cell.row)
    }

    /// Where a disc hovers over `column`.
    pub(super) fn hover(&self, column: Column) -> Place {
        let hole = self.hole(Cell { column, row: 0 });
        let lane = f32::from(self.lane);
        let y = 2.0 * f32::from(self.origin.y) + lane - self.half_offset();
        let most = if self.medium == Medium::Letters { lane } else { lane * 0.88 };
        Place { y, ..hole.scaled((most / hole.ry).min(1.0)) }
    }

    pub(super) fn rack(&self) -> Rack {
        let (columns, rows) = (self.size.width(), self.size.height());
        let frame = Rect { y: self.origin.y + self.lane, height: self.frame_rows(), ..self.area() };
        let mut outline = Place::of_cells(frame);
        let across = f32::from(self.across);
        let mut pitch = Point { x: across, y: f32::from(self.down) };
        let (rx, ry) = match (self.medium, self.across) {
            (Medium::Letters, _) => (f32::from(self.across - self.gap()) / 2.0, pitch.y / 2.0),
            (Medium::Blocks, 4) => (1.6, 1.6),
            (Medium::Blocks, 5) => (2.0, 1.75),
            (Medium::Blocks, _) => [f32::from(self.across - self.gap()) / 2.0; 2].into(),
            (Medium::Pixels, _) => {
                // The rows move a little closer, to leave the frame a rim.
                pitch.y = pitch.y.min((2.0 * outline.ry - across * 0.2) / rows as f32);
                outline.rx = outline.rx.min(across * (columns as f32 / 2.0 + 0.1));
                [0.395 * pitch.y; 2].into()
            }
        };
        let first_hole = Place {
            x: outline.x - pitch.x * (columns - 1) as f32 / 2.0,
            y: outline.y - pitch.y * (rows - 1) as f32 / 2.0 - self.half_offset(),
            rx,
            ry,
        };
        if self.medium == Medium::Blocks && self.margins() == 2 {
            outline.rx -= 0.5;
        } else if self.is_on_halves {
            outline = Place { y: outline.y - 0.5, ry: outline.ry + 0.5, ..outline };
        }
        Rack { outline, first_hole, pitch, columns, rows }
    }

    fn half_offset(&self) -> f32 {
        if self.is_on_halves && self.gap() % 2 == 1 { 0.5 } else { 0.0 }
    }

    /// The frame between two columns of blocks or letters.
    fn gap(&self) -> u16 {
        match self.medium {
            Medium::Letters => u16::from(self.across > 3),
            _ => self.across.div_ceil(8),
        }
    }

    /// The columns that both sides add. They put the middle of a disc on the middle of a character.
    fn margins(&self) -> u16 {
        match (self.medium, self.across) {
            (Medium::Letters, _) => self.gap(),
            (Medium::Blocks, 4) => 2,
            // Beside a list there is seldom room for more.
            (Medium::Blocks, 5) if self.trim == Trim::Bare => 0,
            (_, across) => 1 + across % 2 + across / 10 * 2,
        }
    }

    fn frame_rows(&self) -> u16 {
        let rim = u16::from(self.down >= 10 && self.medium == Medium::Pixels);
        (self.down * self.size.height() as u16).div_ceil(2) + rim
    }
}

impl Placeable for Geometry {
    fn at(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    fn outer(&self) -> Room {
        let score_rows = u16::from(!self.has_inline_scores);
        let label_rows = match self.trim {
            Trim::Bare => 0,
            Trim::Numbers => 1,
            Trim::Scores => 1 + score_rows,
            Trim::Chances | Trim::Pops => 2 + score_rows,
        };
        let width = self.across * self.size.width() as u16 + self.margins();
        Room::new(width, self.lane + self.frame_rows() + label_rows)
    }
}
