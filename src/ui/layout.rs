//! How a screen's room is shared between a board and the words beside it.

use ratatui::layout::{Position, Rect, Size};

/// The smallest terminal on which every screen works.
pub const SMALLEST: Size = Size::new(40, 16);

const PANEL_FROM_WIDTH: u16 = 72;
const NARROWEST_PANEL: u16 = 27;
const WIDEST_PANEL: u16 = 46;
/// A panel gets this wide before the gap to the board grows.
const ROOMY_PANEL: u16 = 31;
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

/// The most room that a board may take of `area`, if text under it would need `text_rows`.
pub fn board_room(area: Rect, text_rows: u16) -> Size {
    if area.width >= PANEL_FROM_WIDTH {
        // With these margins, five round pegs fit in 80 columns.
        Size::new(area.width - NARROWEST_PANEL - 3, area.height)
    } else {
        Size::new(area.width, area.height.saturating_sub(text_rows))
    }
}

/// Places a board and its text in the middle of `area`. `fit` gives the largest board for a room.
///
/// On a narrow screen the text goes under the board, which shrinks to leave it `text_rows` rows.
pub fn arrange<B: Placeable>(area: Rect, text_rows: u16, fit: impl Fn(Size) -> B) -> (B, TextArea) {
    if area.width >= PANEL_FROM_WIDTH {
        side_by_side(area, fit(board_room(area, text_rows)))
    } else {
        one_above_the_other(area, text_rows, fit)
    }
}

fn side_by_side<B: Placeable>(area: Rect, board: B) -> (B, TextArea) {
    let size = board.outer();
    let spare_width = area.width.saturating_sub(size.width);
    let gap = (spare_width.saturating_sub(ROOMY_PANEL) / 2).clamp(2, 6);
    let panel_width = spare_width.saturating_sub(2 * gap).clamp(NARROWEST_PANEL, WIDEST_PANEL);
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
