use ratatui::layout::Rect;

use crate::ui::page::{self, WIDE};
use crate::ui::{Canvas, Role, Spots, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    ConnectFour,
    Mastermind,
    Puzzles,
    Errors,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::ConnectFour, Self::Mastermind, Self::Puzzles, Self::Errors];

    /// What its page is about.
    pub fn subject(self) -> &'static str {
        match self {
            Self::ConnectFour => "against the computer",
            Self::Mastermind => "codes that you broke",
            Self::Puzzles => "puzzles and daily streaks",
            Self::Errors => "your errors by idea",
        }
    }

    fn label(self, width: u16) -> &'static str {
        match self {
            Self::ConnectFour if width < 42 => "Connect 4",
            Self::ConnectFour => "Connect Four",
            Self::Mastermind => "Mastermind",
            Self::Puzzles => "Puzzles",
            Self::Errors => "Errors",
        }
    }

    /// Draws every tab, with this one chosen.
    pub fn draw_bar<A: Copy>(
        self,
        canvas: &mut Canvas,
        bar: Rect,
        spots: &mut Spots<A>,
        on_click: fn(Self) -> A,
    ) {
        let mut x = bar.x;
        for tab in Self::ALL {
            let label = tab.label(bar.width);
            let place = Rect { x, width: text::width(label), ..bar };
            if tab == self {
                canvas.put(x, bar.y, label, canvas.theme.strong(Role::Accent).not_dim());
                page::draw_rule(canvas, bar, place);
            } else {
                canvas.put(x, bar.y, label, canvas.theme.faint());
            }
            spots.click(place, on_click(tab));
            x = place.right() + if bar.width < WIDE { 2 } else { 4 };
        }
    }
}
