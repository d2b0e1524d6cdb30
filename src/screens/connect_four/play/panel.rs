//! The text beside or under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::PlayScreen;
use crate::coach::connect_four::Evaluation;
use crate::model::{Ending, Record};
use crate::rules::connect_four::{Column, Player};
use crate::rules::words::counted;
use crate::screens::connect_four::notes::{self, Note};
use crate::screens::connect_four::{play_of, words};
use crate::ui::{Canvas, Flow, Message, Role, Theme, disc, text};

const MESSAGE_ROWS: u16 = 3;
/// The heading of the moves, one row of them, and the blank row beneath.
const FEWEST_LIST_ROWS: u16 = 3;
/// The width of a move of red's and the reply, each with its number.
const PAIR_WIDTH: u16 = 20;

pub fn draw(canvas: &mut Canvas, area: Rect, record: &Record, notes: Vec<Note>) {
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
    let mut place = Flow::new(flow.take(notes::rows_for(&flow, &notes).max(MESSAGE_ROWS)));
    notes::draw(canvas, &mut place, notes);
    flow.gap();
    if flow.free.height < FEWEST_LIST_ROWS {
        return;
    }

    flow.heading(canvas, "Moves");
    let list = Rect { height: flow.free.height.saturating_sub(1), ..flow.free };
    draw_moves(canvas, list, play.game.moves());
}

pub fn draw_status(canvas: &mut Canvas, area: Rect, record: &Record, notes: Vec<Note>) {
    let theme = canvas.theme;
    let mut flow = Flow::new(area);
    // A long message needs every line more than the status does.
    if notes::rows_for(&flow, &notes) < area.height {
        let [red_wins, yellow_wins] = play_of(record).tally.with(record.ending()).wins;
        let [red, yellow] = Player::BOTH.map(|player| disc::span(&theme, player));
        let tally = Line::from(vec![red, format!(" {red_wins}–{yellow_wins} ").into(), yellow]);
        let room = area.width.saturating_sub(tally.width() as u16 + 2);
        let row = flow.take(1);
        canvas.line(row, status(record, &theme, room));
        canvas.line(row, tally.right_aligned());
    }
    if !notes.is_empty() {
        notes::draw(canvas, &mut flow, notes);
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

/// What there is to say: the screen's message, or else the hint, or else a comment.
pub fn notes(
    screen: &PlayScreen,
    record: &Record,
    message: Option<&Message>,
    theme: &Theme,
) -> Vec<Note> {
    if let Some(hint) = screen.advice.hint.as_ref().filter(|_| message.is_none()) {
        return hint.notes(theme);
    }
    let message = message.cloned().or_else(|| comment(screen, record));
    message.iter().map(|message| Note::of_message(message, theme)).collect()
}

/// The one thing that is most worth saying of the position.
fn comment(screen: &PlayScreen, record: &Record) -> Option<Message> {
    let PlayScreen { advice, board, .. } = screen;
    let play = play_of(record);
    let position = play.game.position();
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

/// The numbered moves, two to a row, in as many columns as fit. The oldest make way.
fn draw_moves(canvas: &mut Canvas, area: Rect, moves: &[Column]) {
    let theme = canvas.theme;
    if moves.is_empty() {
        return canvas.line(area, Span::styled("None yet.", theme.faint()));
    }
    let rows = usize::from(area.height);
    let columns = usize::from(area.width / PAIR_WIDTH);
    let hidden = moves.len().div_ceil(2).saturating_sub(rows * columns);
    for (place, (index, pair)) in moves.chunks(2).enumerate().skip(hidden).enumerate() {
        let mut line = Line::default();
        for (player, column) in Player::BOTH.into_iter().zip(pair) {
            let number = 2 * index + player.index() + 1;
            line.push_span(Span::styled(format!("{number:>3} "), theme.faint()));
            line.extend([disc::span(&theme, player), format!(" {column:<3}").into()]);
        }
        let x = area.x + (place / rows) as u16 * (area.width / columns as u16);
        canvas.line(Rect::new(x, area.y + (place % rows) as u16, PAIR_WIDTH, 1), line);
    }
}
