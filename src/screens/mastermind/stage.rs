//! The layout that Mastermind's screens share: the board, some words, and the palette.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{Board, Geometry};
use super::entry::{self, Entry};
use super::palette::{self, LEGEND_ROWS, Palette};
use crate::ui::canvas::Canvas;
use crate::ui::flow::{Flow, Remark};
use crate::ui::layout::{self, Words};
use crate::ui::spots::Spots;
use crate::ui::theme::Theme;

/// The words keep this many rows of a panel, so that the palette under them seldom moves.
const WORD_ROWS: u16 = 7;

pub struct Saying {
    text: String,
    style: Style,
}

impl Saying {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style }
    }
}

/// Where the room is short, the asides go first, then the lead.
pub struct Stage<'a, A> {
    pub board: Board,
    /// The code being made in the lit row.
    pub entry: Option<&'a Entry>,
    /// How the game stands.
    pub lead: Vec<Saying>,
    /// A refusal, a question or a hint.
    pub urgent: Option<Remark>,
    pub asides: Vec<Saying>,
    pub palette: Option<Palette<A>>,
}

impl<A: Copy + From<entry::Action>> Stage<'_, A> {
    /// Draws it all, and says where the board went.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<A>) -> Geometry {
        let (geometry, words) = self.arrange(area, &canvas.theme);
        self.board.draw(canvas, &geometry);
        if let Some(entry) = self.entry {
            entry.add_spots(self.board.active_slots(&geometry), spots);
        }
        match words {
            Words::Panel(place) => self.draw_panel(canvas, Flow::new(place), spots),
            Words::Status(place) => self.draw_status(canvas, Flow::new(place), spots),
        }
        geometry
    }

    pub fn arrange(&self, area: Rect, theme: &Theme) -> (Geometry, Words) {
        let mut room = layout::board_room(area);
        let has_panel = room.height == area.height;
        if has_panel {
            // The key to the feedback pegs is wider than the narrowest panel.
            room.width -= 3;
        } else {
            // Besides the two status lines: the palette, and one for a count or a long remark.
            room.height -= 2;
        }
        let geometry = self.board.fit(room, theme);
        let (place, words) = layout::arrange(area, geometry.outer());
        (geometry.at(place.as_position()), words)
    }

    fn draw_panel(&self, canvas: &mut Canvas, mut flow: Flow, spots: &mut Spots<A>) {
        let top = flow.free.y;
        for saying in &self.lead {
            flow.say(canvas, &saying.text, saying.style);
        }
        flow.gap();
        if let Some(line) =
            self.entry.and_then(|entry| entry.typed_line(&canvas.theme, flow.free.width))
        {
            flow.line(canvas, line);
        }
        if let Some(remark) = &self.urgent {
            flow.remark(canvas, remark);
        }
        for saying in &self.asides {
            flow.say(canvas, &saying.text, saying.style);
        }
        flow.take((top + WORD_ROWS).saturating_sub(flow.free.y).max(1));
        if let Some(palette) = &self.palette {
            palette.draw_panel(canvas, &mut flow, LEGEND_ROWS, spots);
        }
        palette::draw_legend(canvas, &mut flow);
    }

    fn draw_status(&self, canvas: &mut Canvas, mut flow: Flow, spots: &mut Spots<A>) {
        let typed = self.entry.and_then(|entry| entry.typed_line(&canvas.theme, flow.free.width));
        let urgent_rows = u16::from(typed.is_some())
            + self.urgent.as_ref().map_or(0, |remark| flow.rows_for(&remark.text));
        if let Some(palette) = self.palette.as_ref().filter(|_| urgent_rows < flow.free.height) {
            palette.draw_strip(canvas, flow.take(1), spots);
        }
        let say_if_it_leaves =
            |flow: &mut Flow, canvas: &mut Canvas, sayings: &[Saying], rows: u16| {
                for saying in sayings {
                    if flow.rows_for(&saying.text) + rows <= flow.free.height {
                        flow.say(canvas, &saying.text, saying.style);
                    }
                }
            };
        say_if_it_leaves(&mut flow, canvas, &self.lead, urgent_rows);
        if let Some(line) = typed {
            flow.line(canvas, line);
        }
        if let Some(remark) = &self.urgent {
            flow.remark(canvas, remark);
        }
        say_if_it_leaves(&mut flow, canvas, &self.asides, 0);
        if self.board.rows.iter().any(|row| row.feedback.is_some()) {
            let legend = Saying::new("Feedback order tells you nothing.", canvas.theme.faint());
            say_if_it_leaves(&mut flow, canvas, &[legend], 0);
        }
    }
}
