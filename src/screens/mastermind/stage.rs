//! The layout that Mastermind's screens share: the rows, some text, and the palette.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{self, Board};
use super::diagram::{Diagram, Geometry, OTHER, PERFECT};
use crate::model::Notes;
use crate::ui::{Canvas, Flow, Message, Role, Spots, TextArea, Theme, layout};

/// The text keeps this many rows of a panel, so that the palette under it seldom moves.
const TEXT_ROWS: u16 = 7;
const LEGEND_ROWS: u16 = 4;

/// Where the room is short, the asides go first, then the lead.
pub struct Stage<'a> {
    pub diagram: Diagram,
    /// The board, while a code can be made in the lit row.
    pub board: Option<&'a Board>,
    pub notes: Notes,
    /// How the game stands.
    pub lead: Vec<Span<'static>>,
    /// A refusal, a question or a hint.
    pub message: Option<Message>,
    pub asides: Vec<Span<'static>>,
}

impl Stage<'_> {
    /// Draws it all, and says where the diagram went.
    pub fn draw<A>(&mut self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<A>) -> Geometry
    where
        A: Copy + From<board::Action>,
    {
        let (geometry, text_area) = arrange(&self.diagram, area, &canvas.theme);
        if let Some(board) = self.board {
            self.diagram.cursor = board.cursor();
            self.message = board.prompt().or(self.message.take());
            board.add_spots(self.diagram.active_slots(&geometry), spots);
        }
        self.diagram.draw(canvas, &geometry);
        match text_area {
            TextArea::Panel(place) => self.draw_panel(canvas, Flow::new(place), spots),
            TextArea::Status(place) => self.draw_status(canvas, Flow::new(place), spots),
        }
        geometry
    }

    fn draw_panel<A>(&self, canvas: &mut Canvas, mut flow: Flow, spots: &mut Spots<A>)
    where
        A: Copy + From<board::Action>,
    {
        let top = flow.free.y;
        for span in &self.lead {
            flow.say(canvas, &span.content, span.style);
        }
        flow.gap();
        self.draw_typing_and_message(canvas, &mut flow);
        for span in &self.asides {
            flow.say(canvas, &span.content, span.style);
        }
        flow.take((top + TEXT_ROWS).saturating_sub(flow.free.y).max(1));
        if let Some(board) = self.board {
            board.palette(&self.notes).draw_panel(canvas, &mut flow, LEGEND_ROWS, spots);
        }
        if flow.free.height >= LEGEND_ROWS {
            draw_legend(canvas, flow);
        }
    }

    fn draw_status<A>(&self, canvas: &mut Canvas, mut flow: Flow, spots: &mut Spots<A>)
    where
        A: Copy + From<board::Action>,
    {
        let is_typing = self.board.is_some_and(|board| board.entry.is_typing());
        let message_rows = self.message.as_ref().map_or(0, |message| flow.rows_for(&message.text));
        let needed_rows = u16::from(is_typing) + message_rows;
        if let Some(board) = self.board.filter(|_| needed_rows < flow.free.height) {
            board.palette(&self.notes).draw_strip(canvas, flow.take(1), spots);
        }
        say_those_that_fit(canvas, &mut flow, &self.lead, needed_rows);
        self.draw_typing_and_message(canvas, &mut flow);
        say_those_that_fit(canvas, &mut flow, &self.asides, 0);
        if self.diagram.rows.iter().any(|row| row.feedback.is_some()) {
            let legend = Span::styled("Feedback order tells you nothing.", canvas.theme.faint());
            say_those_that_fit(canvas, &mut flow, &[legend], 0);
        }
    }

    fn draw_typing_and_message(&self, canvas: &mut Canvas, flow: &mut Flow) {
        if let Some(board) = self.board
            && let Some(line) = board.entry.typed_line(&canvas.theme, flow.free.width)
        {
            flow.line(canvas, line);
        }
        if let Some(message) = &self.message {
            flow.message(canvas, message);
        }
    }
}

pub fn arrange(diagram: &Diagram, area: Rect, theme: &Theme) -> (Geometry, TextArea) {
    let mut room = layout::board_room(area);
    let has_panel = room.height == area.height;
    if has_panel {
        // The key to the feedback pegs is wider than the narrowest panel.
        room.width -= 3;
    } else {
        // Besides the two status lines: the palette, and one for a count or a long message.
        room.height -= 2;
    }
    let geometry = diagram.fit(room, theme);
    let (place, text_area) = layout::arrange(area, geometry.outer());
    (geometry.at(place.as_position()), text_area)
}

fn say_those_that_fit(canvas: &mut Canvas, flow: &mut Flow, spans: &[Span], rows_to_leave: u16) {
    for span in spans {
        if flow.rows_for(&span.content) + rows_to_leave <= flow.free.height {
            flow.say(canvas, &span.content, span.style);
        }
    }
}

fn draw_legend(canvas: &mut Canvas, mut flow: Flow) {
    let perfect = Span::styled(PERFECT, canvas.theme.strong(Role::Good));
    let other = Span::styled(OTHER, Style::new().bold());
    flow.heading(canvas, "Feedback");
    flow.line(canvas, vec![perfect, " right color, right place".into()]);
    flow.line(canvas, vec![other, " right color, wrong place".into()]);
    flow.line(canvas, Line::styled("Their order tells you nothing.", canvas.theme.faint()));
}
