//! A short list of things to open, as on the menu.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::focus::Focus;
use super::key_table::Spots;
use super::layout::Flow;
use super::theme::{Role, Theme};
use super::{layout, text};

const LIST_WIDTH: u16 = 32;
const PICTURE_FROM_WIDTH: u16 = 72;

pub struct ListEntry {
    pub label: String,
    /// What stands at the end of its row.
    pub news: String,
    /// Entries of one group stand together.
    pub group: u8,
}

pub struct EntryList<A> {
    pub entries: Vec<ListEntry>,
    pub selected: usize,
    /// What the mouse does over an entry, and with a click on it.
    pub select: fn(usize) -> A,
    pub open: fn(usize) -> A,
}

impl<A: Copy> EntryList<A> {
    /// Draws the list, and returns the place beside it if there is room for a picture.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<A>) -> Option<Rect> {
        if area.width < PICTURE_FROM_WIDTH {
            self.draw_rows(canvas, area, spots);
            return None;
        }
        let both = layout::centered(area, area.width - 6, area.height);
        let list = Rect { width: (both.width * 45 / 100).max(LIST_WIDTH), ..both };
        self.draw_rows(canvas, list, spots);
        Some(Rect { x: list.right(), width: both.width - list.width, ..both })
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<A>) {
        let rows = self.rows(area.height.into());
        let list = layout::centered(area, LIST_WIDTH, rows.len() as u16);
        // A list that has to scroll has no blank rows.
        let first = layout::scroll_to(self.selected, rows.len(), list.height.into());
        for (row, place) in rows[first..].iter().zip(list.rows()) {
            let Some(index) = *row else { continue };
            let ListEntry { label, news, .. } = &self.entries[index];
            let room = LIST_WIDTH - 3 - text::width(news);
            let mut label = text::cut(label, room);
            label += &" ".repeat(usize::from(room - text::width(&label)));
            if index == self.selected {
                let style = Focus::Row.on(canvas.theme.badge(Role::Accent));
                canvas.line(place, Span::styled(format!(" ▸ {label}{news}"), style));
            } else {
                let news = Span::styled(news, canvas.theme.ink(Role::Caution));
                canvas.line(place, vec![format!("   {label}").into(), news]);
            }
            spots.click(place, (self.open)(index));
            spots.hover(place, (self.select)(index));
        }
        canvas.tell_of_more(list, first, rows.len());
    }

    /// The entry in each row of the list, or `None` for a blank row. As far as there is `room`, there
    /// is one between every two entries, or else between the groups.
    fn rows(&self, room: usize) -> Vec<Option<usize>> {
        let entries = &self.entries;
        let starts_group = |index: usize| entries[index - 1].group != entries[index].group;
        let group_gaps = (1..entries.len()).filter(|&index| starts_group(index)).count();
        let spaces_all = 2 * entries.len() - 1 <= room;
        let spaces_groups = entries.len() + group_gaps <= room;
        let mut rows = vec![Some(0)];
        for index in 1..entries.len() {
            if spaces_all || (spaces_groups && starts_group(index)) {
                rows.push(None);
            }
            rows.push(Some(index));
        }
        rows
    }
}

/// How far the entry of a checklist is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Open,
    Done,
    Skipped,
}

/// A row of a checklist, `width` cells wide, with its `detail` and its mark at the end.
pub fn row(
    label: &str,
    detail: &str,
    mark: Mark,
    is_selected: bool,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let detail = Span::styled(format!("{detail} "), theme.faint());
    let tick = Span::styled(if mark == Mark::Done { "✓ " } else { "" }, theme.strong(Role::Good));
    let room = width.saturating_sub((detail.width() + tick.width()) as u16 + 2);
    let mut label = text::cut(label, room.saturating_sub(1));
    label += &" ".repeat(usize::from(room - text::width(&label)));
    if is_selected {
        let row = format!("▸ {label}{}{}", detail.content, tick.content);
        return Span::styled(row, Focus::Row.on(theme.badge(Role::Accent))).into();
    }
    let style = if mark == Mark::Skipped { theme.faint() } else { Style::new() };
    vec![Span::styled(format!("  {label}"), style), detail, tick].into()
}

/// Draws what the selected entry is, under the list.
pub fn draw_note(canvas: &mut Canvas, area: Rect, note: &str, style: Style) {
    let lines = text::wrap(note, area.width - 2);
    let mut flow = Flow::new(area);
    flow.take(u16::from(lines.len() < area.height.into()));
    for line in lines {
        canvas.put_centered(flow.take(1), &line, style);
    }
}
