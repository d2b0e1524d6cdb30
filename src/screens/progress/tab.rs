use ratatui::layout::Rect;

use crate::ui::page;
use crate::ui::{Canvas, Spots};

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
        let tabs = Self::ALL.map(|tab| (tab.label(bar.width), on_click(tab)));
        page::draw_tabs(canvas, bar, &tabs, self as usize, spots);
    }
}
