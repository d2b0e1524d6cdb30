//! Where the board and its text go.

use ratatui::layout::{Rect, Size as Room};

use super::diagram::{Geometry, Trim};
use crate::rules::connect_four::Size;
use crate::ui::{TextArea, Theme, layout};

/// The rows that a screen with much to say would like under the board, where there is no panel.
const WORDY_ROWS: u16 = 6;

/// Places the largest board that leaves a panel or two status lines.
pub fn arrange(area: Rect, size: Size, trim: Trim, theme: &Theme) -> (Geometry, TextArea) {
    let geometry = Geometry::fit(size, layout::board_room(area), trim, theme);
    let (place, text_area) = layout::arrange(area, geometry.outer());
    (geometry.at(place.as_position()), text_area)
}

/// The same for a screen with much to say, which needs more rows where there is no panel.
pub fn arrange_wordy(area: Rect, size: Size, trim: Trim, theme: &Theme) -> (Geometry, TextArea) {
    let (largest, text_area) = arrange(area, size, trim, theme);
    if let TextArea::Panel(_) = text_area {
        return (largest, text_area);
    }
    let fit = |rows| Geometry::fit(size, Room::new(area.width, area.height - rows), trim, theme);
    let leaves = |&rows: &u16| fit(rows).outer().height + rows <= area.height;
    let geometry = (1..=WORDY_ROWS).rev().find(leaves).map_or(largest, fit);
    let board = geometry.outer();
    let both = layout::centered(area, area.width - 2, board.height + WORDY_ROWS + 1);
    let top = both.y + board.height + u16::from(both.height > board.height + WORDY_ROWS);
    let status = Rect { y: top, height: both.bottom().saturating_sub(top), ..both };
    let left = area.x + area.width.saturating_sub(board.width) / 2;
    (geometry.at((left, both.y).into()), TextArea::Status(status))
}
