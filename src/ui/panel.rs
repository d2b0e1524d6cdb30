//! Text and widgets in a column, which may have more to say than it has rows for.
//!
//! One rule shares out the rows. In the order of their [`Need`], passages get the fewest rows
//! that they can do with, or are left out. What remains goes to those that can use more.

use std::error::Error;
use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::focus::Focus;
use super::key_table::Spots;
use super::text;
use super::theme::{Role, Theme};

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
    /// Shown only in the rows that all else leaves.
    Extra,
}

/// Draws a widget into the rows that it was given.
type Painter<'a, A> = Box<dyn Fn(&mut Canvas, Rect, &mut Spots<A>) + 'a>;

enum Content<'a, A> {
    Lines(Vec<Line<'static>>),
    Widget(Painter<'a, A>),
}

/// A paragraph or a widget of a [`Panel`].
pub struct Passage<'a, A> {
    need: Need,
    content: Content<'a, A>,
    /// The fewest rows that the content can do with, and the most that it can use.
    rows: RangeInclusive<usize>,
    heading: Option<String>,
    action: Option<A>,
}

impl<A> Passage<'_, A> {
    /// Puts a title with a rule above it, which is shown only with it.
    pub fn headed(&mut self, title: &str) -> &mut Self {
        self.heading = Some(title.to_owned());
        self
    }

    /// Lets it be cut down to `rows` rows before it is left out.
    pub fn may_shrink_to(&mut self, rows: usize) -> &mut Self {
        let most = *self.rows.end();
        self.rows = rows.min(most)..=most;
        self
    }

    pub fn on_click(&mut self, action: A) -> &mut Self {
        self.action = Some(action);
        self
    }

    fn heading_rows(&self) -> usize {
        self.heading.is_some().into()
    }

    fn least_rows(&self) -> usize {
        self.heading_rows() + self.rows.start()
    }

    fn most_rows(&self) -> usize {
        self.heading_rows() + self.rows.end()
    }
}

/// A column of passages. `A` is the action of the screen that it is on.
pub struct Panel<'a, A> {
    pub width: u16,
    passages: Vec<Passage<'a, A>>,
}

impl<'a, A: Copy> Panel<'a, A> {
    pub fn new(width: u16) -> Self {
        Self { width, passages: Vec::new() }
    }

    /// Something that draws itself, in as many of `rows` rows as there is room for.
    pub fn widget(
        &mut self,
        need: Need,
        rows: RangeInclusive<usize>,
        draw: impl Fn(&mut Canvas, Rect, &mut Spots<A>) + 'a,
    ) -> &mut Passage<'a, A> {
        self.push(need, rows, Content::Widget(Box::new(draw)))
    }

    pub fn lines(&mut self, need: Need, lines: Vec<Line<'static>>) -> &mut Passage<'a, A> {
        self.push(need, lines.len()..=lines.len(), Content::Lines(lines))
    }

    pub fn line(&mut self, need: Need, line: impl Into<Line<'static>>) -> &mut Passage<'a, A> {
        self.lines(need, vec![line.into()])
    }

    /// Wrapped text.
    pub fn say(&mut self, need: Need, words: &str, style: Style) -> &mut Passage<'a, A> {
        let lines = text::wrap_prose(words, self.width);
        self.lines(need, lines.into_iter().map(|line| Line::styled(line, style)).collect())
    }

    /// A message in its tone. It is always shown.
    pub fn message(&mut self, message: &Message, theme: &Theme) {
        let style = message.role.map_or_else(Style::new, |role| theme.ink(role));
        let style = if message.is_question { Focus::Alert.on(style) } else { style };
        self.say(Need::Always, &message.text, style);
    }

    /// Wrapped text that starts with a faint label.
    pub fn labeled(&mut self, need: Need, label: &'static str, words: &str, theme: &Theme) {
        let styled = |line: String| match line.strip_prefix(label) {
            Some(rest) => vec![Span::styled(label, theme.faint()), rest.to_owned().into()].into(),
            None => Line::from(line),
        };
        let lines = text::wrap_prose(&format!("{label} {words}"), self.width);
        self.lines(need, lines.into_iter().map(styled).collect());
    }

    /// Wrapped text, with a gap before it unless it is the first. No words add nothing.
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

    /// A gap that takes all the spare rows, so that what follows stands at the foot.
    pub fn fill(&mut self) {
        self.widget(Need::Extra, 0..=u16::MAX.into(), |_, _, _| {});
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
        self.passages.iter().map(Passage::most_rows).sum()
    }

    /// Draws as much as fits, and returns the part of `area` that is left under it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<A>) -> Rect {
        let mut free = area;
        let wanted: Vec<_> =
            self.passages.iter().map(|it| (it.need, it.least_rows()..=it.most_rows())).collect();
        for (passage, rows) in self.passages.iter().zip(share_out(&wanted, area.height.into())) {
            if rows > 0 {
                let place = Rect { height: rows as u16, ..free };
                draw_passage(passage, canvas, place, spots);
                free = Rect { y: place.bottom(), height: free.height - place.height, ..free };
            }
        }
        Focus::Words.claim(canvas.buffer, Rect { height: area.height - free.height, ..area });
        free
    }

    /// The most that [`Panel::draw_scrolled`] can scroll in `area`.
    pub fn most_scroll(&self, area: Rect) -> usize {
        self.height().saturating_sub(area.height.into())
    }

    /// Draws the text from the row `scroll` on, with an arrow toward what is out of sight.
    pub fn draw_scrolled(&self, canvas: &mut Canvas, area: Rect, scroll: usize) {
        let scroll = scroll.min(self.most_scroll(area));
        let mut lines = Vec::new();
        for passage in &self.passages {
            let title = passage.heading.as_ref();
            lines.extend(title.map(|title| heading(title, self.width, &canvas.theme)));
            if let Content::Lines(own) = &passage.content {
                lines.extend(own.iter().cloned());
            }
        }
        let count = lines.len();
        for (line, row) in lines.into_iter().skip(scroll).zip(area.rows()) {
            canvas.line(row, line);
        }
        Focus::Words.claim(canvas.buffer, area);
        canvas.tell_of_more(area, scroll, count);
    }

    fn push(
        &mut self,
        need: Need,
        rows: RangeInclusive<usize>,
        content: Content<'a, A>,
    ) -> &mut Passage<'a, A> {
        let place = self.passages.len();
        self.passages.push(Passage { need, content, rows, heading: None, action: None });
        &mut self.passages[place]
    }
}

/// How many of `free` rows each passage gets, by its need and the rows that it can do with. It is
/// not a method, since a copy of its sort for each screen would make the program larger.
fn share_out(passages: &[(Need, RangeInclusive<usize>)], mut free: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..passages.len()).collect();
    order.sort_by_key(|&place| passages[place].0);
    let first_extra = order.partition_point(|&place| passages[place].0 < Need::Extra);
    let mut rows = vec![0; passages.len()];
    for group in [&order[..first_extra], &order[first_extra..]] {
        let mut shown = Vec::new();
        for &place in group {
            let (need, wanted) = &passages[place];
            if *wanted.start() <= free || *need == Need::Always {
                rows[place] = free.min(*wanted.start());
                free -= rows[place];
                shown.push((place, wanted.end()));
            }
        }
        for (place, most) in shown {
            let more = (most - rows[place]).min(free);
            rows[place] += more;
            free -= more;
        }
    }
    rows
}

fn draw_passage<A: Copy>(
    passage: &Passage<A>,
    canvas: &mut Canvas,
    mut place: Rect,
    spots: &mut Spots<A>,
) {
    if let Some(action) = passage.action {
        spots.click(place, action);
    }
    if let Some(title) = &passage.heading {
        canvas.line(place, heading(title, place.width, &canvas.theme));
        place = Rect { y: place.y + 1, height: place.height - 1, ..place };
    }
    match &passage.content {
        Content::Widget(draw) => draw(canvas, place, spots),
        Content::Lines(lines) => {
            for (line, row) in lines.iter().zip(place.rows()) {
                canvas.line(row, line.clone());
            }
            let shown = usize::from(place.height);
            if 0 < shown && shown < lines.len() {
                let end = (lines[shown - 1].width() as u16).min(place.width.saturating_sub(1));
                canvas.put(place.x + end, place.bottom() - 1, "…", Style::new());
            }
        }
    }
}

/// Draws a screen's `message` in `area`, or if there is none, a faint `note`.
pub fn draw_note(canvas: &mut Canvas, area: Rect, message: Option<&Message>, note: &str) {
    let mut panel = Panel::<()>::new(area.width);
    match message {
        Some(message) => panel.message(message, &canvas.theme),
        None => _ = panel.say(Need::Always, note, canvas.theme.faint()),
    }
    panel.draw(canvas, area, &mut Spots::default());
}

/// A section's title, with a rule to the right edge.
pub fn heading(title: &str, width: u16, theme: &Theme) -> Line<'static> {
    let rule = "─".repeat(usize::from(width.saturating_sub(text::width(title) + 1)));
    Span::styled(format!("{title} {rule}"), theme.faint()).into()
}

/// Something said to the player, in a tone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    /// The color, or else the terminal's own.
    pub role: Option<Role>,
    pub is_question: bool,
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), role: None, is_question: false }
    }

    pub fn toned(role: Role, text: impl Into<String>) -> Self {
        Self { text: text.into(), role: Some(role), is_question: false }
    }

    /// What has to be answered before anything else is done.
    pub fn question(text: impl Into<String>) -> Self {
        Self { is_question: true, ..Self::toned(Role::Caution, text) }
    }

    /// Why something was not done.
    pub fn refusal(cause: impl ToString) -> Self {
        Self::toned(Role::Bad, text::capitalized(cause))
    }
}

impl<E: Error> From<E> for Message {
    fn from(error: E) -> Self {
        Self::refusal(error)
    }
}
