//! The chosen game: its last position beside the list, or a few words under it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::list::{FOOTNOTE_MARK, result_style};
use super::past::Past;
use crate::model::{Play, Record};
use crate::rules::connect_four::Player;
use crate::screens::picture;
use crate::ui::{Canvas, Flow, Message, Role, Theme, disc, text};

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    record: &Record,
    past: &Past,
    message: Option<&Message>,
) {
    let theme = canvas.theme;
    let play = &record.play;
    let mut flow = Flow::new(area);
    let footnote = record.footnote().map(|words| format!("{FOOTNOTE_MARK} {words}"));
    let footnote = footnote.map(|words| Message::toned(Role::Caution, words));
    let facts = text::capitalized(format!("{} · {}", play.setup(), play.turns_in_words()));
    let time = past.time_of(record).strftime("%a %-d %b %Y, %H:%M").to_string();

    if area.height <= 3 {
        flow.heading(canvas, &time);
        if let Some(message) = message {
            return flow.message(canvas, message);
        }
        flow.line(canvas, text::cut(&facts, area.width));
        return flow.message(
            canvas,
            &footnote.unwrap_or_else(|| Message::plain(play.notation_on_screen())),
        );
    }

    let result = text::cut(&record.result(), area.width);
    flow.line(canvas, Span::styled(result, result_style(&theme, record).not_dim().bold()));
    flow.line(canvas, Span::styled(time, theme.faint()));
    flow.say(canvas, &facts, theme.faint());
    flow.gap();

    // The words keep their rows whatever is said, so that the picture does not jump.
    let place = flow.take(flow.free.height.saturating_sub(5).min(area.width / 2 + 6));
    picture::draw(canvas, place, record);
    flow.gap();
    for line in sides(&theme, record, area.width) {
        flow.line(canvas, line);
    }
    if let Some(message) = message.or(footnote.as_ref()) {
        flow.message(canvas, message);
    }
}

/// Each side with its accuracy, if the game was reviewed.
fn sides(theme: &Theme, record: &Record, width: u16) -> Vec<Line<'static>> {
    let line = |mark: Vec<Span<'static>>, name: &str, side: usize| {
        let accuracy = record.accuracy(side).map_or(String::new(), |it| format!(" {it}% accuracy"));
        let room = width - Line::from(mark.clone()).width() as u16 - text::width(&accuracy);
        let name = text::cut(name, room);
        let padding = " ".repeat(usize::from(room - text::width(&name)));
        Line::from([mark, vec![Span::raw(name + &padding), Span::raw(accuracy)]].concat())
    };
    match &record.play {
        Play::ConnectFour(play) => Vec::from(Player::BOTH.map(|player| {
            let mark = vec![disc::span(theme, player), Span::raw(" ")];
            line(mark, &play.name_or_level(player), player.index())
        })),
        play => vec![line(Vec::new(), &play.headline(), 0)],
    }
}
