//! Where the board and its text go.

use ratatui::layout::Rect;

use super::diagram::{Geometry, Trim};
use crate::rules::connect_four::Size;
use crate::ui::{TextArea, Theme, layout};

/// The rows that a screen with much to say would like under the board, where there is no panel.
const WORDY_ROWS: u16 = 6;

/// Places the largest board that leaves a panel or two status lines.
pub fn arrange(area: Rect, size: Size, trim: Trim, theme: &Theme) -> (Geometry, TextArea) {
    layout::arrange(area, layout::STATUS_ROWS, |room| Geometry::fit(size, room, trim, theme))
}

/// Places the board of a screen with much to say, which needs more rows where there is no panel.
pub fn arrange_wordy(area: Rect, size: Size, trim: Trim, theme: &Theme) -> (Geometry, TextArea) {
    layout::arrange(area, WORDY_ROWS, |room| Geometry::fit(size, room, trim, theme))
}
