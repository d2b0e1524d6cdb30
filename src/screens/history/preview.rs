//! The chosen game: its last position beside the list, or a few words under it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::list::{AID_MARK, result_style};
use super::past::Past;
use crate::rules::connect_four::Player;
use crate::rules::mastermind::Rules;
use crate::rules::words::counted;
use crate::screens::{connect_four, mastermind};
use crate::storage::{Play, Record};
use crate::ui::canvas::Canvas;
use crate::ui::flow::{Flow, Remark};
use crate::ui::theme::{Role, Theme};
use crate::ui::{disc, text};

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    record: &Record,
    past: &Past,
    remark: Option<&Remark>,
) {
    let (theme, play) = (canvas.theme, &record.play);
    let mut flow = Flow::new(area);
    let aids = record.aids.any().then(|| format!("{AID_MARK} {}", record.aids.in_words()));
    let aids = aids.map(|words| Remark::toned(Role::Caution, words));
    let turns = match play {
        Play::ConnectFour(_) => counted(play.turns(), "move", "moves"),
        _ => counted(play.turns(), "guess", "guesses"),
    };
    let facts = text::capitalized(format!("{} · {turns}", play.setup()));
    let time = past.time_of(record).strftime("%a %-d %b %Y, %H:%M").to_string();

    if area.height <= 3 {
        flow.heading(canvas, &time);
        if let Some(remark) = remark {
            return flow.remark(canvas, remark);
        }
        flow.line(canvas, text::cut(&facts, area.width));
        return flow.remark(canvas, &aids.unwrap_or_else(|| Remark::plain(play.notation())));
    }

    let result = text::cut(&play.result(), area.width);
    flow.line(canvas, Span::styled(result, result_style(&theme, play).not_dim().bold()));
    flow.line(canvas, Span::styled(time, theme.faint()));
    flow.say(canvas, &facts, theme.faint());
    flow.gap();

    // The words keep their rows whatever is said, so that the picture does not jump.
    let picture = flow.take(flow.free.height.saturating_sub(5).min(area.width / 2 + 6));
    let mut draw_code = |rules: Rules| {
        let secret = play.revealed_secret();
        mastermind::draw_picture_with_secret(canvas, picture, rules.size(), play.clues(), secret);
    };
    match play {
        Play::ConnectFour(play) => connect_four::draw_game_picture(canvas, picture, &play.game),
        Play::Mastermind(it) => draw_code(it.game.rules()),
        Play::Breaker(it) => draw_code(it.rules),
    }
    flow.gap();
    for line in sides(&theme, record, area.width) {
        flow.line(canvas, line);
    }
    if let Some(remark) = remark.or(aids.as_ref()) {
        flow.remark(canvas, remark);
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
            let level = play.seat(player).level().map(|level| format!("Level {level}"));
            let mark = vec![disc::span(theme, player), Span::raw(" ")];
            line(mark, level.as_deref().unwrap_or(play.name(player)), player.index())
        })),
        play => vec![line(Vec::new(), &play.players(), 0)],
    }
}
