//! The layout that Mastermind's screens share: the rows, some text, and the palette.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{self, Board};
use super::diagram::{Diagram, Place};
use super::geometry::Geometry;
use super::notes::Sheet;
use crate::coach::mastermind as coach;
use crate::model::Notes;
use crate::rules::mastermind::{PegNames, Pin, Rules};
use crate::screens::Scene;
use crate::ui::{
    Canvas, Face, Message, Need, Panel, Role, Spots, TextArea, Theme, layout, peg, text,
};

/// The text beside a board keeps this many rows, so that the palette under it seldom moves.
const TEXT_ROWS: usize = 7;
/// The rows of text under a board. A long message gets more, up to the most.
pub const STATUS_ROWS: u16 = 4;
const MOST_STATUS_ROWS: u16 = 10;

/// Where the room is short, the asides go first, then the lead.
pub struct Stage<'a> {
    pub diagram: Diagram,
    /// The board, while a code can be made in the lit row.
    pub board: Option<&'a Board>,
    pub notes: Notes,
    /// What the hints have shown. With it, the notes are laid out slot by slot.
    pub reasoned: Option<coach::Notes>,
    /// The scores of a match. They stand only beside the board, so the title has to tell them too.
    pub scores: Vec<Score>,
    /// How the game stands.
    pub lead: Vec<Span<'static>>,
    /// A refusal, a question or a hint. An empty line parts its paragraphs.
    pub message: Option<Message>,
    pub asides: Vec<Span<'static>>,
    /// The hints that are not in front, from the latest back.
    pub earlier_hints: Vec<String>,
}

pub struct Score {
    pub name: String,
    pub points: usize,
    pub has_turn: bool,
}

impl<'a> Stage<'a> {
    /// A diagram with nothing said about it yet.
    pub fn new(diagram: Diagram) -> Self {
        Self {
            diagram,
            board: None,
            notes: Notes::default(),
            reasoned: None,
            scores: Vec::new(),
            lead: Vec::new(),
            message: None,
            asides: Vec::new(),
            earlier_hints: Vec::new(),
        }
    }

    /// An empty board, on which the secret is entered if there is a `board` to do it with.
    pub fn for_a_secret(rules: Rules, board: Option<&'a Board>) -> Self {
        let mut diagram = Diagram::new(rules, &[]);
        diagram.secret = Some(board.map_or(vec![Face::Empty; rules.size().pegs()], Board::faces));
        diagram.limit = rules.guess_limit();
        diagram.active = board.map(|_| Place::Secret);
        Self { board, ..Self::new(diagram) }
    }

    /// Draws it all, and says where the diagram went. The scene's message goes before its own.
    pub fn draw<A>(&mut self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<A>) -> Geometry
    where
        A: Copy + From<board::Action> + 'static,
    {
        let theme = canvas.theme;
        self.message = scene.message.cloned().or(self.message.take());
        let (geometry, text_area) =
            arrange(&self.diagram, scene.area, self.status_rows(scene.area, &theme), &theme);
        if let Some(board) = self.board {
            self.diagram.cursor = board.cursor();
            self.message = board.prompt().or(self.message.take());
            board.add_spots(self.diagram.active_slots(&geometry), spots);
        }
        self.diagram.draw(canvas, &geometry);

        let place = text_area.place();
        let mut panel = self.panel(text_area, true, &theme);
        if panel.height() > place.height.into() {
            panel = self.panel(text_area, false, &theme);
        }
        panel.draw(canvas, place, spots);
        geometry
    }

    /// The rows to keep under the board: the message's, and one for the palette or the typed code.
    fn status_rows(&self, area: Rect, theme: &Theme) -> u16 {
        let mut panel = Panel::<()>::new(area.width.saturating_sub(2));
        self.write_message(&mut panel, theme);
        if let Some(sheet) = self.sheet() {
            sheet.add_line(&mut panel, theme);
        }
        (panel.height() as u16 + 1).clamp(STATUS_ROWS, MOST_STATUS_ROWS)
    }

    /// The notes slot by slot, while a code is being made with the help of hints.
    fn sheet(&self) -> Option<Sheet> {
        let reasoned = self.board.and(self.reasoned)?;
        Some(Sheet { reasoned, own: self.notes, names: self.diagram.rules.names() })
    }

    /// All the text. `is_airy` puts blank rows between the palette's colors.
    fn panel<A>(&self, text_area: TextArea, is_airy: bool, theme: &Theme) -> Panel<'static, A>
    where
        A: Copy + From<board::Action> + 'static,
    {
        let mut panel = Panel::new(text_area.place().width);
        let palette = || self.board.map(|board| board.palette(&self.notes));
        let choose = |color| board::Action::Choose(color).into();
        let is_beside = matches!(text_area, TextArea::Panel(_));
        if is_beside {
            self.write_scores(&mut panel, theme);
        } else if let Some(palette) = palette() {
            palette.add_strip(&mut panel, choose);
        }
        write_spans(&mut panel, Need::Medium, &self.lead);
        if is_beside {
            panel.gap();
        }
        let typed = self.board.and_then(|board| board.typed_line(theme, panel.width));
        let is_typing = typed.is_some();
        panel.lines(Need::Always, Vec::from_iter(typed));
        self.write_message(&mut panel, theme);
        if let Some(sheet) = self.sheet().filter(|_| !is_beside) {
            sheet.add_line(&mut panel, theme);
        }
        if !is_beside && !is_typing && !self.earlier_hints.is_empty() {
            // A narrow key bar has no room for this key.
            panel.say(Need::High, "Press i for earlier hints.", theme.faint());
        }
        write_spans(&mut panel, Need::Low, &self.asides);

        if !is_beside {
            self.write_short_legend(&mut panel, theme);
            return panel;
        }
        for _ in 0..TEXT_ROWS.saturating_sub(panel.height()).max(1) {
            panel.gap();
        }
        if let Some(sheet) = self.sheet() {
            sheet.add_grid(&mut panel, theme);
            panel.gap();
        }
        if let Some(palette) = palette() {
            palette.add_list(&mut panel, is_airy, choose);
        }
        self.write_earlier_hints(&mut panel);
        panel.lines(Need::Extra, legend(self.diagram.rules, theme)).headed("Feedback");
        panel
    }

    fn write_scores<A: Copy>(&self, panel: &mut Panel<A>, theme: &Theme) {
        for score in &self.scores {
            let weight = if score.has_turn { Style::new().bold() } else { Style::new() };
            let pointer = if score.has_turn { "▸ " } else { "  " };
            let name = vec![
                Span::styled(pointer, theme.strong(Role::Accent)),
                Span::styled(text::cut(&score.name, panel.width - 7), weight),
            ];
            let points = Span::styled(score.points.to_string(), weight);
            panel.line(Need::Medium, panel.spread(name.into(), points));
        }
        if !self.scores.is_empty() {
            panel.gap();
        }
    }

    fn write_message<A: Copy>(&self, panel: &mut Panel<A>, theme: &Theme) {
        let Some(message) = &self.message else { return };
        for (place, paragraph) in message.text.split("\n\n").enumerate() {
            if place > 0 {
                panel.gap();
            }
            panel.message(&Message { text: paragraph.to_owned(), ..*message }, theme);
        }
    }

    fn write_earlier_hints<A: Copy>(&self, panel: &mut Panel<A>) {
        let Some((latest, earlier)) = self.earlier_hints.split_first() else { return };
        panel.say(Need::Extra, latest, Style::new()).headed("Earlier hints");
        for hint in earlier {
            panel.say(Need::Extra, hint, Style::new());
        }
        panel.line(Need::Extra, "");
    }

    fn write_short_legend<A: Copy>(&self, panel: &mut Panel<A>, theme: &Theme) {
        if self.diagram.rows.iter().any(|row| row.feedback.is_some()) {
            let words = if self.diagram.rules.is_per_peg() {
                "● right   ○ misplaced   · absent"
            } else {
                "Feedback order means nothing."
            };
            panel.say(Need::Extra, words, theme.faint());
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

fn write_spans<A: Copy>(panel: &mut Panel<A>, need: Need, spans: &[Span<'static>]) {
    for span in spans {
        // Wrapping would trim the spaces around a badge.
        if span.width() <= panel.width.into() && !span.content.contains('\n') {
            panel.line(need, span.clone());
        } else {
            panel.say(need, &span.content, span.style);
        }
    }
}

/// What the feedback pegs mean.
fn legend(rules: Rules, theme: &Theme) -> Vec<Line<'static>> {
    let [perfect, other] = match rules.names() {
        PegNames::Digits if rules.is_per_peg() => ["this digit is right", "it belongs elsewhere"],
        _ if rules.is_per_peg() => ["this peg is right", "it belongs elsewhere"],
        PegNames::Digits => ["bull: in its right place", "cow: in a wrong place"],
        _ => ["right color, right place", "right color, wrong place"],
    };
    let line = |pin, words: &'static str| {
        peg::pin_spans(theme, pin).into_iter().chain([words.into()]).collect()
    };
    let last = if rules.is_per_peg() {
        line(Pin::Miss, "no more of its kind")
    } else {
        Line::styled("Their order means nothing.", theme.faint())
    };
    vec![line(Pin::Perfect, perfect), line(Pin::Other, other), last]
}
