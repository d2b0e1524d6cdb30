//! The layout that Mastermind's screens share: the rows, some text, and the palette.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{self, Board};
use super::diagram::{Diagram, Geometry, Place, sign};
use crate::model::Notes;
use crate::rules::mastermind::{PegNames, Pin, Rules};
use crate::ui::{Canvas, Face, Flow, Message, Role, Spots, TextArea, Theme, layout, text};

/// The text keeps this many rows of a panel, so that the palette under it seldom moves.
const TEXT_ROWS: u16 = 7;
const LEGEND_ROWS: u16 = 4;
/// The rows of text under a board that has no panel. A long message gets more, up to the most.
pub const STATUS_ROWS: u16 = 4;
const MOST_STATUS_ROWS: u16 = 10;

/// Where the room is short, the asides go first, then the lead.
pub struct Stage<'a> {
    pub diagram: Diagram,
    /// The board, while a code can be made in the lit row.
    pub board: Option<&'a Board>,
    pub notes: Notes,
    /// Those of a match. Without a panel, the title has to tell them.
    pub scores: Vec<Score>,
    /// How the game stands.
    pub lead: Vec<Span<'static>>,
    /// A refusal, a question or a hint.
    pub message: Option<Message>,
    pub asides: Vec<Span<'static>>,
    /// From the latest back.
    pub earlier_hints: Vec<String>,
}

pub struct Score {
    pub name: String,
    pub points: usize,
    pub has_turn: bool,
}

impl<'a> Stage<'a> {
    /// An empty board, on which the secret is entered if there is a `board` to do it with.
    pub fn for_a_secret(rules: Rules, board: Option<&'a Board>, message: Option<Message>) -> Self {
        let mut diagram = Diagram::new(rules, &[]);
        let empty = vec![Face::Empty; rules.size().pegs()];
        diagram.secret = Some(board.map_or(empty, |board| board.entry.faces()));
        diagram.limit = rules.guess_limit();
        diagram.active = board.map(|_| Place::Secret);
        Self {
            diagram,
            board,
            notes: Notes::default(),
            lead: Vec::new(),
            message,
            asides: Vec::new(),
            scores: Vec::new(),
            earlier_hints: Vec::new(),
        }
    }

    /// Draws it all, and says where the diagram went.
    pub fn draw<A>(&mut self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<A>) -> Geometry
    where
        A: Copy + From<board::Action>,
    {
        let message = self.message.as_ref().map_or("", |message| &message.text);
        // One row beside the message is for the palette, or for what is being typed.
        let wanted_rows = text::wrap(message, area.width.saturating_sub(2)).len() as u16 + 1;
        let status_rows = wanted_rows.clamp(STATUS_ROWS, MOST_STATUS_ROWS);
        let (geometry, text_area) = arrange(&self.diagram, area, status_rows, &canvas.theme);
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
        self.draw_scores(canvas, &mut flow);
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
            let rows_below = LEGEND_ROWS + self.rows_for_earlier_hints(&flow);
            board.palette(&self.notes).draw_panel(canvas, &mut flow, rows_below, spots);
        }
        self.draw_earlier_hints(canvas, &mut flow);
        if flow.free.height >= LEGEND_ROWS {
            draw_legend(canvas, flow, self.diagram.rules);
        }
    }

    fn draw_scores(&self, canvas: &mut Canvas, flow: &mut Flow) {
        for score in &self.scores {
            let weight = if score.has_turn { Style::new().bold() } else { Style::new() };
            let pointer = Span::styled(
                if score.has_turn { "▸ " } else { "  " },
                canvas.theme.strong(Role::Accent),
            );
            let name = text::cut(&score.name, flow.free.width - 7);
            let row = flow.take(1);
            canvas.line(row, vec![pointer, Span::styled(name, weight)]);
            canvas.line(row, Line::styled(score.points.to_string(), weight).right_aligned());
        }
        flow.take(u16::from(!self.scores.is_empty()));
    }

    fn rows_for_earlier_hints(&self, flow: &Flow) -> u16 {
        let in_reach = self.earlier_hints.iter().take(flow.free.height.into());
        let rows: u16 = in_reach.map(|hint| flow.rows_for(hint)).sum();
        if rows == 0 { 0 } else { rows + 2 }
    }

    /// As many as fit whole.
    fn draw_earlier_hints(&self, canvas: &mut Canvas, flow: &mut Flow) {
        if self.earlier_hints.first().is_none_or(|hint| flow.rows_for(hint) >= flow.free.height) {
            return;
        }
        flow.heading(canvas, "Earlier hints");
        for hint in &self.earlier_hints {
            if flow.rows_for(hint) > flow.free.height {
                break;
            }
            flow.say(canvas, hint, Style::new());
        }
        flow.gap();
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
        // A narrow key bar has no room for this key.
        let tells_of_hints = !is_typing && !self.earlier_hints.is_empty();
        say_those_that_fit(canvas, &mut flow, &self.lead, needed_rows + u16::from(tells_of_hints));
        self.draw_typing_and_message(canvas, &mut flow);
        if tells_of_hints {
            flow.say(canvas, "Press i for earlier hints.", canvas.theme.faint());
        }
        say_those_that_fit(canvas, &mut flow, &self.asides, 0);
        if self.diagram.rows.iter().any(|row| row.feedback.is_some()) {
            let legend = if self.diagram.rules.is_per_peg() {
                "● right   ○ misplaced   · absent"
            } else {
                "Feedback order means nothing."
            };
            let legend = Span::styled(legend, canvas.theme.faint());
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

pub fn arrange(
    diagram: &Diagram,
    area: Rect,
    status_rows: u16,
    theme: &Theme,
) -> (Geometry, TextArea) {
    layout::arrange(area, status_rows, |room| diagram.fit(room, theme))
}

fn say_those_that_fit(canvas: &mut Canvas, flow: &mut Flow, spans: &[Span], rows_to_leave: u16) {
    for span in spans {
        if flow.rows_for(&span.content) + rows_to_leave <= flow.free.height {
            flow.say(canvas, &span.content, span.style);
        }
    }
}

fn draw_legend(canvas: &mut Canvas, mut flow: Flow, rules: Rules) {
    let theme = canvas.theme;
    let [perfect, other] = match rules.names() {
        _ if rules.is_per_peg() => [" this peg is right", " it belongs elsewhere"],
        PegNames::Digits => [" bull: in its right place", " cow: in a wrong place"],
        _ => [" right color, right place", " right color, wrong place"],
    };
    let pin = |pin: Pin, style: Style| Span::styled(sign(pin), style);
    flow.heading(canvas, "Feedback");
    flow.line(canvas, vec![pin(Pin::Perfect, theme.strong(Role::Good)), perfect.into()]);
    flow.line(canvas, vec![pin(Pin::Other, Style::new().bold()), other.into()]);
    if rules.is_per_peg() {
        flow.line(canvas, vec![pin(Pin::Miss, Style::new()), " no more of its kind".into()]);
    } else {
        flow.line(canvas, Line::styled("Their order means nothing.", theme.faint()));
    }
}
