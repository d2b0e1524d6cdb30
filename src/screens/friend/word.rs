//! An invitation or a challenge on the screen, where it can be selected.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screens::{Context, Request};
use crate::ui::{Message, Need, Panel, Role, Theme, layout};

/// The usual invitation fits in one row of a terminal with 80 columns.
pub fn sheet_width(area: Rect) -> u16 {
    (area.width - 2).min(100)
}

/// Where a panel stands: in the middle, with its top at rest while a few rows come and go.
pub fn sheet_place(area: Rect, rows: usize) -> Rect {
    layout::centered(area, sheet_width(area), (rows as u16).max(18))
}

/// Adds the word with nothing beside it, so that selecting its rows takes nothing else.
pub fn write<A: Copy>(panel: &mut Panel<A>, word: &str, theme: &Theme) {
    let row = |letters: &[u8]| {
        Line::styled(String::from_utf8_lossy(letters).into_owned(), theme.strong(Role::Accent))
    };
    panel.lines(Need::Always, word.as_bytes().chunks(panel.width.into()).map(row).collect());
}

/// A terminal may ignore the request without a word.
pub fn copy(word: String, cx: &mut Context) {
    cx.request(Request::Copy(word));
    cx.say(Message::plain(
        "Asked the terminal to copy it. If it did not, select it with the mouse.",
    ));
}
