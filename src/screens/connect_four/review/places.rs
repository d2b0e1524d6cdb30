//! How a review shares its room. It has more to say than a game, so its board is smaller.

use ratatui::layout::{Rect, Size as Room};

use crate::rules::connect_four::Size;
use crate::screens::connect_four::diagram::{Geometry, Trim};
use crate::ui::{Placeable, Theme, layout};

const PANEL_FROM_WIDTH: u16 = 72;
const LIST_FROM_WIDTH: u16 = 132;
const LIST_WIDTH: u16 = 28;
const WIDEST_PANEL: u16 = 50;
/// Left of the board, for the row numbers.
const MARGIN: u16 = 2;
/// The rows in which a move's page is whole.
const PAGE_ROWS: u16 = 24;
const LOWEST_GRAPH: u16 = 3;
const HIGHEST_GRAPH: u16 = 10;
const SHORTEST_LIST: u16 = 7;

/// A part for which there is no room is empty.
pub struct Places {
    pub board: Geometry,
    /// Under the board.
    pub graph: Rect,
    pub text: Rect,
    pub list: Rect,
    /// Whether the text is under the board, not beside it.
    pub is_stacked: bool,
}

impl Places {
    pub fn new(area: Rect, size: Size, theme: &Theme) -> Self {
        if area.width < PANEL_FROM_WIDTH {
            Self::stacked(area, size, theme)
        } else {
            Self::side_by_side(area, size, theme)
        }
    }

    fn side_by_side(area: Rect, size: Size, theme: &Theme) -> Self {
        let gap = if area.width < 100 { 2 } else { 4 };
        let list_width = if area.width < LIST_FROM_WIDTH { 0 } else { gap + LIST_WIDTH };
        let shared = area.width - MARGIN - gap - list_width - 1;
        let least_panel = (area.width / 2 - 2).min(44);
        let least_graph = (area.height / 6).max(LOWEST_GRAPH);
        let room = Room::new(shared - least_panel, area.height - least_graph);
        let board = Geometry::fit(size, room, Trim::Numbers, theme);

        let outer = board.outer();
        let panel_width = (shared - outer.width).min(WIDEST_PANEL);
        let width = MARGIN + outer.width + gap + panel_width + list_width + 1;
        let whole = layout::centered(area, width, (outer.height + HIGHEST_GRAPH).max(PAGE_ROWS));
        let board = board.at((whole.x + MARGIN, whole.y).into());
        let graph_rows = whole.height.saturating_sub(outer.height).min(least_graph + 4);
        let graph = Rect { y: board.area().bottom(), height: graph_rows, ..board.area() };

        let top_margin = u16::from(whole.height > PAGE_ROWS);
        let mut text = Rect {
            x: board.area().right() + gap,
            y: whole.y + top_margin,
            width: panel_width,
            height: whole.height - top_margin,
        };
        let mut list = Rect::default();
        if list_width > 0 {
            list = Rect { x: text.right() + gap, width: LIST_WIDTH, ..text };
        } else if text.height > PAGE_ROWS + SHORTEST_LIST {
            list = Rect { y: text.y + PAGE_ROWS + 1, height: text.height - PAGE_ROWS - 1, ..text };
            text.height = PAGE_ROWS;
        }
        Self { board, graph, text, list, is_stacked: false }
    }

    fn stacked(area: Rect, size: Size, theme: &Theme) -> Self {
        let fit = |rows| Geometry::fit(size, Room::new(area.width - 2, rows), Trim::Numbers, theme);
        // With a row for each row of discs, a lane and the numbers, a board is at its lowest.
        let lowest = size.height() as u16 + 2;
        let board = fit((area.height * 2 / 5).max(lowest));
        let left = area.x + area.width.saturating_sub(board.outer().width).div_ceil(2);
        let board = board.at((left, area.y).into());

        let top = board.area().bottom();
        let below = Rect::new(area.x + 1, top, area.width - 2, area.bottom().saturating_sub(top));
        let graph_rows = if below.height < 16 { 0 } else { LOWEST_GRAPH + 1 };
        let graph = Rect { height: graph_rows.min(LOWEST_GRAPH), ..below };
        let text = Rect { y: top + graph_rows, height: below.height - graph_rows, ..below };
        Self { board, graph, text, list: Rect::default(), is_stacked: true }
    }
}
