//! The text beside or under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::PlayScreen;
use crate::coach::connect_four::Evaluation;
use crate::model::{Ending, Record};
use crate::rules::connect_four::{Column, Player};
use crate::rules::words::counted;
use crate::screens::connect_four::{play_of, words};
use crate::ui::{Canvas, Flow, Message, Role, Theme, disc, text};

const MESSAGE_ROWS: u16 = 3;
/// The width of one numbered pair of moves.
const PAIR_WIDTH: u16 = 15;

pub fn draw(canvas: &mut Canvas, area: Rect, record: &Record, message: Option<Message>) {
    let theme = canvas.theme;
    let play = play_of(record);
    let tally = play.tally.with(record.ending());
    let mut flow = Flow::new(area);
    flow.gap();
    for player in Player::BOTH {
        let is_to_move = !record.is_finished() && play.game.position().to_move() == player;
        let weight = if is_to_move { Style::new().bold() } else { Style::new() };
        let pointer =
            Span::styled(if is_to_move { "▸ " } else { "  " }, theme.strong(Role::Accent));
        let name = text::cut(&words::full_name(play, player), area.width - 9);
        let name = Span::styled(format!(" {name}"), weight);
        let wins = Span::styled(tally.wins[player.index()].to_string(), weight);
        let row = flow.take(1);
        canvas.line(row, vec![pointer, disc::span(&theme, player), name]);
        canvas.line(row, Line::from(wins).right_aligned());
    }
    let row = flow.take(1);
    if tally.draws > 0 {
        let draws = counted(tally.draws as usize, "draw", "draws");
        canvas.line(row, Line::styled(draws, theme.faint()).right_aligned());
    }

    flow.line(canvas, status(record, &theme, area.width));
    let rows = message.as_ref().map_or(0, |message| flow.rows_for(&message.text));
    let place = flow.take(rows.max(MESSAGE_ROWS) + 1);
    if let Some(message) = message {
        Flow::new(place).message(canvas, &message);
    }

    flow.heading(canvas, "Moves");
    let list = Rect { height: flow.free.height.saturating_sub(1), ..flow.free };
    draw_moves(canvas, list, play.game.moves());
}

pub fn draw_status(canvas: &mut Canvas, area: Rect, record: &Record, message: Option<Message>) {
    let theme = canvas.theme;
    let mut flow = Flow::new(area);
    // A long message needs both lines more than the status does.
    if message.as_ref().is_none_or(|message| flow.rows_for(&message.text) < area.height) {
        let [red_wins, yellow_wins] = play_of(record).tally.with(record.ending()).wins;
        let [red, yellow] = Player::BOTH.map(|player| disc::span(&theme, player));
        let tally = Line::from(vec![red, format!(" {red_wins}–{yellow_wins} ").into(), yellow]);
        let room = area.width.saturating_sub(tally.width() as u16 + 2);
        let row = flow.take(1);
        canvas.line(row, status(record, &theme, room));
        canvas.line(row, tally.right_aligned());
    }
    if let Some(message) = message {
        flow.message(canvas, &message);
    } else if record.play.turns() > 0 {
        let moves = text::tail(&record.play.notation(), area.width - 6);
        flow.line(canvas, Span::styled(format!("Moves {moves}"), theme.faint()));
    }
}

fn status(record: &Record, theme: &Theme, width: u16) -> Span<'static> {
    if !record.is_finished() {
        let mover = play_of(record).game.position().to_move();
        return Span::styled(words::status(record, width), theme.strong(Role::PlayerText(mover)));
    }
    let role = record.ending().and_then(Ending::winner).map_or(Role::Cover, Role::Disc);
    let result = words::status(record, width.saturating_sub(2));
    Span::styled(format!(" {result} "), theme.badge(role))
}

/// The one thing that is most worth saying of the position.
pub fn comment(screen: &PlayScreen, record: &Record) -> Option<Message> {
    let PlayScreen { advice, board, .. } = screen;
    let play = play_of(record);
    let position = play.game.position();
    if let Some(hint) = &advice.hint {
        return Some(match hint.get() {
            Some(hint) => Message::toned(Role::Good, hint.to_string()),
            None => Message::plain(hint.status("Looking for the best move…")),
        });
    }
    let words = if record.is_finished() {
        return None;
    } else if screen.is_paused {
        "Paused."
    } else if advice.shows_scores && play.seat_to_move().is_here() {
        &forecast(board.cursor(), advice.score(board.cursor())?)
    } else if !advice.shows_threats {
        return None;
    } else if Player::BOTH.into_iter().all(|player| position.threats(player).is_empty()) {
        "Nobody threatens four yet."
    } else {
        "R and Y mark cells that make four."
    };
    Some(Message::plain(words))
}

fn forecast(column: Column, evaluation: Evaluation) -> String {
    match evaluation.forecast() {
        Some(forecast) => format!("Column {column} {forecast}."),
        None => format!("Column {column}: {evaluation}, an estimate."),
    }
}

/// The moves in numbered pairs, in as many columns as fit. The oldest make way.
fn draw_moves(canvas: &mut Canvas, area: Rect, moves: &[Column]) {
    let theme = canvas.theme;
    if moves.is_empty() {
        return canvas.line(area, Span::styled("None yet.", theme.faint()));
    }
    let rows = usize::from(area.height);
    let columns = usize::from(area.width / PAIR_WIDTH);
    let hidden = moves.len().div_ceil(2).saturating_sub(rows * columns);
    for (place, (index, pair)) in moves.chunks(2).enumerate().skip(hidden).enumerate() {
        let mut line = Line::from(Span::styled(format!("{:>2} ", index + 1), theme.faint()));
        for (player, column) in Player::BOTH.into_iter().zip(pair) {
            line.extend([" ".into(), disc::span(&theme, player), format!(" {column:<2}").into()]);
        }
        let x = area.x + (place / rows) as u16 * (area.width / columns as u16);
        canvas.line(Rect::new(x, area.y + (place % rows) as u16, PAIR_WIDTH, 1), line);
    }
}
