//! A list of labelled fields, as on the setup and settings screens.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::focus::Focus;
use super::input::Key;
use super::key_table::Spots;
use super::key_table::{KeyTable, Rank};
use super::layout::Flow;
use super::panel::Message;
use super::text_field::{Edit, TextField};
use super::theme::Role;
use super::{layout, panel, text};

const LABEL_WIDTH: u16 = 15;
const NOTE_ROWS: u16 = 3;
/// The fields scroll, rather than leave the note fewer rows than this.
const FEWEST_NOTE_ROWS: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the focus by some fields.
    Step(isize),
    Focus(usize),
    /// Changes the focused choice.
    Change(isize),
    /// Focuses a choice and changes it.
    Pick(usize, isize),
    Edit(Edit),
    /// Makes a player of the focused name.
    NewPlayer,
    Submit,
}

pub enum Value<'a> {
    Choice(String),
    /// A text, and what stands in for it while it is empty.
    Text(&'a TextField, &'a str),
}

pub struct Field<'a> {
    pub label: &'static str,
    pub value: Value<'a>,
    /// What the field means, shown while it has the focus.
    pub note: String,
}

impl<'a> Field<'a> {
    pub fn choice(label: &'static str, value: impl ToString, note: impl Into<String>) -> Self {
        Self { label, value: Value::Choice(value.to_string()), note: note.into() }
    }

    pub fn text(
        label: &'static str,
        field: &'a TextField,
        when_empty: &'a str,
        note: &str,
    ) -> Self {
        Self { label, value: Value::Text(field, when_empty), note: note.into() }
    }
}

/// A form as it stands now.
pub struct Form<'a> {
    pub fields: Vec<Field<'a>>,
    pub focus: usize,
    /// What `Enter` does, if the form has a button.
    pub button: Option<&'static str>,
    /// Shown in place of the focused field's note.
    pub message: Option<&'a Message>,
}

impl Form<'_> {
    /// `way_back` says where `Esc` leads.
    pub fn keys(&self, way_back: &str) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if let Some(button) = self.button {
            keys.key(Key::Enter, &button.to_lowercase(), Action::Submit).rank(Rank::Prominent);
        }
        keys.up_down("field", Action::Step).explain("Choose a field");
        keys.also([(Key::Tab, Action::Step(1)), (Key::BackTab, Action::Step(-1))]);
        if let Value::Text(..) = self.fields[self.focus].value {
            keys.text_field(|c| Action::Edit(Edit::Type(c)));
            keys.key(Key::Backspace, "erase", Action::Edit(Edit::Erase));
            keys.also(Edit::keys(Action::Edit));
        } else {
            keys.left_right("change", Action::Change)
                .explain("Change its value")
                .rank(Rank::Essential);
            keys.also([(Key::Enter, Action::Change(1))]);
        }
        keys.back(way_back);
        keys
    }

    /// The rows that the form would like, with a blank one between its fields.
    pub fn height(&self) -> u16 {
        2 * self.fields.len() as u16 + 2 * u16::from(self.button.is_some()) + NOTE_ROWS
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let is_roomy = area.height >= self.height();
        let rows_to_note = 1 + 2 * u16::from(self.button.is_some());
        let compact_height = self.fields.len() as u16 + rows_to_note + NOTE_ROWS;
        let top = if is_roomy { 0 } else { area.height.saturating_sub(compact_height) / 2 };
        let area = Rect { y: area.y + top, height: area.height - top, ..area };
        let mut flow = Flow::new(area);
        let room = area.height.saturating_sub(rows_to_note + FEWEST_NOTE_ROWS);
        let visible = self.fields.len().min(room.into());
        let first = layout::scroll_to(self.focus, self.fields.len(), visible);
        for index in first..first + visible {
            self.draw_field(canvas, flow.take(1), index, &self.fields[index], spots);
            if is_roomy || index + 1 == first + visible {
                flow.take(1);
            }
        }
        canvas.tell_of_more(Rect { height: visible as u16, ..area }, first, self.fields.len());
        flow.free = Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..flow.free };
        if let Some(button) = self.button {
            let label = format!("  {button}  ");
            let place = Rect { width: text::width(&label), ..flow.take(2) };
            canvas.line(place, Span::styled(label, canvas.theme.badge(Role::Accent)));
            spots.click(Rect { height: 1, ..place }, Action::Submit);
        }
        panel::draw_note(canvas, flow.free, self.message, &self.fields[self.focus].note);
    }

    fn draw_field(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        index: usize,
        field: &Field,
        spots: &mut Spots<Action>,
    ) {
        let theme = canvas.theme;
        let has_focus = index == self.focus;
        let accent =
            if has_focus { Focus::Row.on(theme.strong(Role::Accent)) } else { theme.faint() };
        let weight = if has_focus { Style::new().bold() } else { Style::new() };
        let pointer = Span::styled(if has_focus { "▸ " } else { "  " }, accent);
        canvas.line(row, vec![pointer, Span::styled(field.label, weight)]);
        spots.click(row, Action::Focus(index));

        let place =
            Rect { x: row.x + LABEL_WIDTH, width: row.width.saturating_sub(LABEL_WIDTH), ..row };
        let room = place.width.saturating_sub(4);
        let mut line = match &field.value {
            Value::Choice(value) => {
                spots.click(place, Action::Pick(index, 1));
                spots.click(Rect { width: 2, ..place }, Action::Pick(index, -1));
                Line::from(Span::styled(text::cut(value, room), weight))
            }
            Value::Text(text, _) if has_focus => text.line(&theme, room),
            Value::Text(text, stand_in) if text.is_empty() => {
                Span::styled(*stand_in, theme.faint()).into()
            }
            Value::Text(text, _) => text::cut(text.text(), room).into(),
        };
        let (open, close) =
            if let Value::Choice(_) = field.value { ("‹ ", " ›") } else { ("[ ", " ]") };
        line.spans.insert(0, Span::styled(open, accent));
        line.spans.push(Span::styled(close, accent));
        canvas.line(place, line);
    }
}

/// Shares `area` between a form and, where there is room, a picture beside it.
pub fn arrange(area: Rect, form_height: u16) -> (Rect, Option<Rect>) {
    const FORM_WIDTH: u16 = 42;
    let area = Rect { y: area.y + 1, height: area.height - 1, ..area };
    if area.width < 76 {
        return (layout::centered(area, FORM_WIDTH.min(area.width - 2), form_height), None);
    }
    let both = layout::centered(area, (area.width - 4).min(120), form_height.max(34));
    let picture = Rect { x: both.x + FORM_WIDTH + 2, width: both.width - FORM_WIDTH - 2, ..both };
    (layout::centered(Rect { width: FORM_WIDTH, ..both }, FORM_WIDTH, form_height), Some(picture))
}

/// The item `step` places from `current` in `items`, going round at the ends.
pub fn cycled<T: Copy + PartialEq>(
    items: impl IntoIterator<Item = T>,
    current: T,
    step: isize,
) -> T {
    let items: Vec<T> = items.into_iter().collect();
    let place = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(place as isize + step).rem_euclid(items.len() as isize) as usize]
}
