//! The tabs.

use ratatui::layout::Rect;

use super::Action;
use crate::ui::{Canvas, Flow, Role, Spots, layout, text};

/// From this width a page has two columns.
pub const WIDE: u16 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Games,
    ConnectFour,
    Mastermind,
    Puzzles,
}

/// The places of the tabs and of the page under them.
pub fn arrange(area: Rect) -> (Rect, Rect) {
    let mut flow = Flow::new(layout::centered(area, (area.width - 2).min(132), 42));
    let is_roomy = flow.free.height > 18;
    flow.take(is_roomy.into());
    let tabs = flow.take(2);
    (tabs, flow.take(flow.free.height - u16::from(flow.free.height > 20)))
}

/// Two columns with a gutter, the left one `percent` of the width.
pub fn columns(area: Rect, percent: u16) -> (Rect, Rect) {
    let gutter = if area.width > 100 { 6 } else { 3 };
    let left = Rect { width: (area.width - gutter) * percent / 100, ..area };
    (left, Rect { x: left.right() + gutter, width: area.width - left.width - gutter, ..area })
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Games, Self::ConnectFour, Self::Mastermind, Self::Puzzles];

    /// Which games the page is about.
    pub fn subject(self) -> &'static str {
        match self {
            Self::Games => "every game",
            Self::ConnectFour => "against the computer",
            Self::Mastermind => "codes that you broke",
            Self::Puzzles => "puzzles and daily streaks",
        }
    }

    fn label(self, width: u16) -> &'static str {
        match self {
            Self::Games => "Games",
            Self::ConnectFour if width < 42 => "Connect 4",
            Self::ConnectFour => "Connect Four",
            Self::Mastermind => "Mastermind",
            Self::Puzzles => "Puzzles",
        }
    }

    pub fn draw_tabs(self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let theme = canvas.theme;
        canvas.put(area.x, area.y + 1, &"─".repeat(area.width.into()), theme.faint());
        let mut x = area.x;
        for page in Self::ALL {
            let label = page.label(area.width);
            let tab = Rect { x, width: text::width(label), ..area };
            if page == self {
                let style = theme.strong(Role::Accent).not_dim();
                let rule = if theme.ascii { "=" } else { "━" };
                canvas.put(x, area.y, label, style);
                canvas.put(x, area.y + 1, &rule.repeat(label.len()), style);
            } else {
                canvas.put(x, area.y, label, theme.faint());
            }
            spots.click(tab, Action::Show(page));
            x = tab.right() + if area.width < WIDE { 2 } else { 4 };
        }
    }
}
