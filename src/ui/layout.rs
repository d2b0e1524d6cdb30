//! How a screen's room is shared between a board and the words beside it.

use ratatui::layout::{Position, Rect, Size};

/// The smallest terminal on which every screen works.
pub const SMALLEST: Size = Size::new(40, 16);

const PANEL_FROM_WIDTH: u16 = 72;
const NARROWEST_PANEL: u16 = 27;
const WIDEST_PANEL: u16 = 46;
/// The fewest rows of text under a board.
pub const STATUS_ROWS: u16 = 2;

/// Where the text goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextArea {
    /// A panel beside the board.
    Panel(Rect),
    /// Two or more status lines under it.
    Status(Rect),
}

impl TextArea {
    pub fn place(self) -> Rect {
        let (Self::Panel(place) | Self::Status(place)) = self;
        place
    }
}

/// A board's picture, once its size is chosen.
pub trait Placeable {
    /// The room that it takes.
    fn outer(&self) -> Size;

    /// The picture with its top left corner at `corner`.
    fn at(self, corner: Position) -> Self;
}

/// The least room that the text would like: columns beside the board, or rows under it.
#[derive(Clone, Copy)]
pub struct TextRoom {
    pub columns: u16,
    pub rows: u16,
}

/// Whether the text has to go under the board.
pub fn is_narrow(area: Rect) -> bool {
    area.width < PANEL_FROM_WIDTH
}

/// The most room that a board may take of `area`, if text under it would need `text_rows`.
pub fn board_room(area: Rect, text_rows: u16) -> Size {
    room_beside(area, TextRoom { columns: NARROWEST_PANEL, rows: text_rows })
}

fn room_beside(area: Rect, text: TextRoom) -> Size {
    if is_narrow(area) {
        Size::new(area.width, area.height.saturating_sub(text.rows))
    } else {
        // With these margins, five round pegs fit in 80 columns.
        Size::new(area.width - text.columns - 3, area.height)
    }
}

/// Places a board and its text in the middle of `area`. `fit` gives the largest board for a room.
///
/// On a narrow screen the text goes under the board, which shrinks to leave it `text_rows` rows.
pub fn arrange<B: Placeable>(area: Rect, text_rows: u16, fit: impl Fn(Size) -> B) -> (B, TextArea) {
    arrange_for(area, TextRoom { columns: NARROWEST_PANEL, rows: text_rows }, fit)
}

/// Does what [`arrange`] does, for text that needs a wider panel.
pub fn arrange_for<B: Placeable>(
    area: Rect,
    text: TextRoom,
    fit: impl Fn(Size) -> B,
) -> (B, TextArea) {
    if is_narrow(area) {
        one_above_the_other(area, text.rows, fit)
    } else {
        side_by_side(area, text.columns, fit(room_beside(area, text)))
    }
}

fn side_by_side<B: Placeable>(area: Rect, text_columns: u16, board: B) -> (B, TextArea) {
    let size = board.outer();
    let spare_width = area.width.saturating_sub(size.width);
    // The panel gets four more columns than it asks for before the gap to the board grows.
    let gap = (spare_width.saturating_sub(text_columns + 4) / 2).clamp(2, 6);
    let panel_width = spare_width.saturating_sub(2 * gap).min(WIDEST_PANEL).max(text_columns);
    let x = area.x + spare_width.saturating_sub(gap + panel_width).div_ceil(2);
    let y = area.y + area.height.saturating_sub(size.height) / 2;
    let panel_height = size.height.max(22).min(area.height);
    let panel_top = area.y + (area.height - panel_height) / 2 + 1;
    let panel = Rect::new(x + size.width + gap, panel_top, panel_width, panel_height - 1);
    (board.at(Position::new(x, y)), TextArea::Panel(panel.intersection(area)))
}

fn one_above_the_other<B: Placeable>(
    area: Rect,
    text_rows: u16,
    fit: impl Fn(Size) -> B,
) -> (B, TextArea) {
    let leaving = |rows: u16| fit(board_room(area, rows));
    // A tall board may not be able to leave all the rows, and then leaves as many as it can.
    let can_leave = |&rows: &u16| leaving(rows).outer().height + rows <= area.height;
    let board = leaving((1..=text_rows).rev().find(can_leave).unwrap_or(text_rows));
    let size = board.outer();
    let spare_height = area.height.saturating_sub(size.height);
    let usual_rows = text_rows.max(2 * STATUS_ROWS);
    let x = area.x + area.width.saturating_sub(size.width) / 2;
    let y = area.y + spare_height.saturating_sub(usual_rows + 1) / 2;
    let top = y + size.height + u16::from(spare_height > usual_rows + 1);
    let status = Rect::new(area.x + 1, top, area.width - 2, area.bottom().saturating_sub(top));
    (board.at(Position::new(x, y)), TextArea::Status(status))
}

/// Cuts a page into parts, from the top down.
#[derive(Clone, Copy)]
pub struct Flow {
    pub free: Rect,
}

impl Flow {
    pub fn new(area: Rect) -> Self {
        Self { free: area }
    }

    /// The next `rows` rows, or as many as are left.
    pub fn take(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.free.height), ..self.free };
        self.free.y += taken.height;
        self.free.height -= taken.height;
        taken
    }
}

/// A rectangle of at most this size in the middle of `area`.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first of `count` items to show so that `focus` is among the `visible` ones.
pub fn scroll_to(focus: usize, count: usize, visible: usize) -> usize {
    focus.saturating_sub(visible / 2).min(count.saturating_sub(visible))
}
