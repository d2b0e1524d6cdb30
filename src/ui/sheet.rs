//! Text that may have more to say than it has rows for. What is needed least is left out.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::flow::Flow;
use super::message::Message;
use super::spots::Spots;
use super::text;
use super::theme::Theme;

/// How much a passage is needed, the most first. Of equals, the upper one goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Shown even if it has to be cut.
    Always,
    High,
    Medium,
    Low,
    /// A blank row.
    Spacing,
    /// Shown only where all else is.
    Extra,
}

pub struct Passage<A> {
    need: Need,
    lines: Vec<Line<'static>>,
    /// What a click on it does.
    pub action: Option<A>,
}

/// `A` is the action of the screen that it is on.
pub struct Sheet<A> {
    pub width: u16,
    passages: Vec<Passage<A>>,
}

impl<A: Copy> Sheet<A> {
    pub fn new(width: u16) -> Self {
        Self { width, passages: Vec::new() }
    }

    pub fn lines(&mut self, need: Need, lines: Vec<Line<'static>>) -> &mut Passage<A> {
        let place = self.passages.len();
        self.passages.push(Passage { need, lines, action: None });
        &mut self.passages[place]
    }

    pub fn line(&mut self, need: Need, line: impl Into<Line<'static>>) -> &mut Passage<A> {
        self.lines(need, vec![line.into()])
    }

    /// A wrapped paragraph.
    pub fn say(&mut self, need: Need, words: &str, style: Style) -> &mut Passage<A> {
        let lines = wrap(words, self.width).into_iter().map(|line| Line::styled(line, style));
        self.lines(need, lines.collect())
    }

    /// A message in its tone. It is always shown.
    pub fn message(&mut self, message: &Message, theme: &Theme) {
        let style = message.role.map_or_else(Style::new, |role| theme.ink(role));
        self.say(Need::Always, &message.text, style);
    }

    /// A wrapped paragraph that starts with a faint label.
    pub fn labeled(&mut self, need: Need, label: &'static str, words: &str, theme: &Theme) {
        let styled = |line: String| match line.strip_prefix(label) {
            Some(rest) => vec![Span::styled(label, theme.faint()), rest.to_owned().into()].into(),
            None => Line::from(line),
        };
        let lines = wrap(&format!("{label} {words}"), self.width);
        self.lines(need, lines.into_iter().map(styled).collect());
    }

    /// A wrapped paragraph, with a gap before it unless it is the first. No words add nothing.
    pub fn paragraph(&mut self, need: Need, words: &str, style: Style) {
        if words.is_empty() {
            return;
        }
        if !self.passages.is_empty() {
            self.gap();
        }
        self.say(need, words, style);
    }

    pub fn gap(&mut self) {
        self.line(Need::Spacing, "");
    }

    /// A row with `left` at its start and, if there is room, `right` at its end.
    pub fn spread(
        &self,
        mut left: Line<'static>,
        right: impl Into<Line<'static>>,
    ) -> Line<'static> {
        let right = right.into();
        let space = usize::from(self.width).saturating_sub(left.width() + right.width());
        if space > 0 {
            left.push_span(" ".repeat(space));
            left.extend(right);
        }
        left
    }

    /// The rows that all of it takes.
    pub fn height(&self) -> usize {
        self.passages.iter().map(|passage| passage.lines.len()).sum()
    }

    /// Draws as much as fits.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<A>) {
        let rows = self.share_out(area.height.into());
        let mut flow = Flow::new(area);
        for (passage, rows) in self.passages.iter().zip(rows) {
            let place = flow.take(rows as u16);
            for (line, row) in passage.lines.iter().zip(place.rows()) {
                canvas.line(row, line.clone());
            }
            if 0 < rows && rows < passage.lines.len() {
                let end = (passage.lines[rows - 1].width() as u16).min(place.width - 1);
                canvas.put(place.x + end, place.bottom() - 1, "…", Style::new());
            }
            if let Some(action) = passage.action {
                spots.click(place, action);
            }
        }
    }

    /// The most that [`Sheet::draw_scrolled`] can scroll in `area`.
    pub fn most_scroll(&self, area: Rect) -> usize {
        self.height().saturating_sub(area.height.into())
    }

    /// Draws all of it, from the row `scroll` on. An arrow beside the text tells that there is more.
    pub fn draw_scrolled(&self, canvas: &mut Canvas, area: Rect, scroll: usize) {
        let scroll = scroll.min(self.most_scroll(area));
        let lines = self.passages.iter().flat_map(|passage| &passage.lines);
        for (line, row) in lines.skip(scroll).zip(area.rows()) {
            canvas.line(row, line.clone());
        }
        canvas.tell_of_more(area, scroll, self.height());
    }

    /// How many of `free` rows each passage gets.
    fn share_out(&self, mut free: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.passages.len()).collect();
        order.sort_by_key(|&place| self.passages[place].need);
        let mut rows = vec![0; self.passages.len()];
        for place in order {
            let Passage { need, lines, .. } = &self.passages[place];
            if lines.len() <= free || *need == Need::Always {
                rows[place] = lines.len().min(free);
                free -= rows[place];
            }
        }
        rows
    }
}

/// Breaks `words` into rows, but never between a noun such as "column" and its number.
fn wrap(words: &str, width: u16) -> Vec<String> {
    const NO_BREAK: &str = "\u{a0}";
    let mut tied = words.to_owned();
    for noun in ["column", "Column", " row", "Guess", "slot"] {
        tied = tied.replace(&format!("{noun} "), &format!("{noun}{NO_BREAK}"));
    }
    let rows = text::wrap(&tied, width).into_iter().filter(|row| !row.is_empty());
    rows.map(|row| row.replace(NO_BREAK, " ")).collect()
}
