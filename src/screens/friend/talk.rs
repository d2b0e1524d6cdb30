//! What two friends have said, and the line for saying more.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{DIRECTIONS, draw_picture};
use crate::model::{Act, Cue, Match, Model, Remark};
use crate::screens::match_play::{self, act_as, name, open_match};
use crate::screens::{Context, Scene, Title, View};
use crate::ui::{
    Canvas, Edit, Flow, Key, KeyTable, Message, Rank, Role, Spots, TextField, Theme, layout, panel,
    text,
};

const NOTE_ROWS: u16 = 2;

pub struct TalkScreen {
    line: TextField,
    /// What was pasted on the board, until the first tick.
    pasted: Option<String>,
    /// How many of the latest rows are out of sight.
    scroll: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Scroll(isize),
    Send,
}

impl TalkScreen {
    pub fn new(pasted: String) -> Self {
        Self { line: TextField::new("", Remark::MAX_CHARS), pasted: Some(pasted), scroll: 0 }
    }
}

/// The place of the board, if there is room for it, and that of the talk.
fn arrange(area: Rect) -> (Option<Rect>, Rect) {
    let page = layout::centered(area, (area.width - 2).min(112), 30);
    if layout::is_narrow(area) {
        return (None, page);
    }
    let board = Rect { width: page.width * 45 / 100, ..page };
    let talk = Rect { x: board.right() + 2, width: page.width - board.width - 2, ..page };
    (Some(board), layout::centered(talk, talk.width, talk.height - 2))
}

/// The rows of `place` that the earlier talk has.
fn room_in(place: Rect) -> u16 {
    place.height - 2 - NOTE_ROWS
}

fn rows(played: &Match, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let delivered = played.own_count() - played.undelivered().len();
    let earlier = played.earlier_talk.iter().map(|(by, remark)| (*by, remark, true));
    let in_log = played.series.iter().flat_map(|series| series.placed());
    let in_log =
        in_log.filter_map(|(place, it)| Some((it.by, it.act.remark()?, place < delivered)));
    let mut rows = Vec::new();
    for (by, remark, has_arrived) in earlier.chain(in_log) {
        let is_own = played.is_here(by);
        let speaker = name(played, by) + ":";
        let style = if is_own { theme.faint() } else { theme.strong(Role::Accent) };
        let mut lines = text::wrap(&format!("{speaker} {}", remark.as_str()), width).into_iter();
        rows.extend(lines.next().map(|first| match first.strip_prefix(&speaker) {
            Some(rest) => {
                Line::from(vec![Span::styled(speaker.clone(), style), rest.to_owned().into()])
            }
            None => Line::from(first),
        }));
        rows.extend(lines.map(Line::from));
        if is_own && !has_arrived {
            let mark = if played.is_by_letter() { "in your letter" } else { "not arrived" };
            rows.push(Line::styled(mark, theme.ink(Role::Caution)).right_aligned());
        }
    }
    rows
}

impl View for TalkScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        Title { name: "Talk", detail: format!("with {}", open_match(model).friend()) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.key(Key::Enter, "send", Action::Send).rank(Rank::Prominent);
        keys.up_down("earlier", Action::Scroll);
        keys.text_field(|c| Action::Edit(Edit::Type(c)));
        keys.also(Edit::keys(Action::Edit));
        keys.back("game");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Edit(edit) => self.line.edit(edit)?,
            Action::Scroll(step) => {
                let (_, place) = arrange(cx.area);
                let rows = rows(open_match(cx.model), place.width, &cx.theme).len();
                let most = rows.saturating_sub(room_in(place).into());
                self.scroll = self.scroll.saturating_add_signed(-step).min(most);
            }
            // It stays on this screen, so that neither more words nor another Enter reach the board.
            Action::Send => {
                let Some(remark) = Remark::new(self.line.text()) else { return Ok(()) };
                act_as(open_match(cx.model).own_side(), Act::Say(remark), cx)?;
                *self = Self::new(String::new());
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        match_play::paste_letter(text, cx).unwrap_or_else(|| Ok(self.line.paste(text)?))
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(Err(too_long)) = self.pasted.take().map(|text| self.line.paste(&text)) {
            cx.say(too_long.into());
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let (played, theme) = (open_match(scene.model), canvas.theme);
        let (board, place) = arrange(scene.area);
        if let Some(board) = board {
            draw_picture(canvas, board, played);
        }
        let mut flow = Flow::new(place);
        let room = flow.take(room_in(place));
        let rows = rows(played, room.width, &theme);
        let first = rows.len().saturating_sub(usize::from(room.height) + self.scroll);
        let shown = (rows.len() as u16).min(room.height);
        let list = Rect { y: room.bottom() - shown, height: shown, ..room };
        for (line, row) in rows[first..].iter().zip(list.rows()) {
            canvas.line(row, line.clone());
        }
        canvas.tell_of_more(room, first, rows.len());
        spots.wheel(room, Action::Scroll);
        canvas.line(flow.take(1), panel::heading("Say", place.width, &theme));
        canvas.line(flow.take(1), self.line.line(&theme, place.width));
        let note = match (played.is_by_letter(), played.cue()) {
            (true, _) => "It goes with your next letter.",
            (_, Some(Cue::Move)) => "It is your move. Esc leads back to it.",
            _ => "If your friend is away, it arrives when you next meet.",
        };
        panel::draw_note(canvas, flow.free, scene.message, note);
    }
}
