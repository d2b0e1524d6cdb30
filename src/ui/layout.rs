//! How a screen's room is shared between a board and the words beside it.

use ratatui::layout::{Rect, Size};

/// The smallest terminal on which every screen works.
pub const SMALLEST: Size = Size::new(40, 16);

const PANEL_FROM_WIDTH: u16 = 72;
const NARROWEST_PANEL: u16 = 27;
const WIDEST_PANEL: u16 = 46;
/// A panel gets this wide before the gap to the board grows.
const ROOMY_PANEL: u16 = 31;
const STATUS_ROWS: u16 = 2;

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

/// The most room that a board may take of `area`.
pub fn board_room(area: Rect) -> Size {
    if area.width >= PANEL_FROM_WIDTH {
        Size::new(area.width - NARROWEST_PANEL - 4, area.height)
    } else {
        Size::new(area.width, area.height.saturating_sub(STATUS_ROWS))
    }
}

/// Places a board, no larger than [`board_room`], and its words in the middle of `area`.
pub fn arrange(area: Rect, board: Size) -> (Rect, TextArea) {
    let spare_width = area.width.saturating_sub(board.width);
    let spare_height = area.height.saturating_sub(board.height);
    if area.width < PANEL_FROM_WIDTH {
        let y = area.y + spare_height.saturating_sub(2 * STATUS_ROWS + 1) / 2;
        let board = Rect::new(area.x + spare_width / 2, y, board.width, board.height);
        let top = board.bottom() + u16::from(spare_height > 2 * STATUS_ROWS + 1);
        let status = Rect::new(area.x + 1, top, area.width - 2, area.bottom().saturating_sub(top));
        return (board, TextArea::Status(status));
    }
    let gap = (spare_width.saturating_sub(ROOMY_PANEL) / 2).clamp(2, 6);
    let panel_width = spare_width.saturating_sub(2 * gap).clamp(NARROWEST_PANEL, WIDEST_PANEL);
    let x = area.x + spare_width.saturating_sub(gap + panel_width).div_ceil(2);
    let board = Rect::new(x, area.y + spare_height / 2, board.width, board.height);
    let panel_height = board.height.max(22).min(area.height);
    let panel_top = area.y + (area.height - panel_height) / 2 + 1;
    let panel = Rect::new(board.right() + gap, panel_top, panel_width, panel_height - 1);
    (board, TextArea::Panel(panel.intersection(area)))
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
