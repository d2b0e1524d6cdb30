//! The text beside or under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::standing::why_unrated;
use super::{Action, PlayScreen};
use crate::coach::connect_four::Evaluation;
use crate::model::{Ending, Model, Purpose, Record};
use crate::rules::connect_four::{Column, Player};
use crate::rules::words::counted;
use crate::screens::Scene;
use crate::screens::connect_four::{play_of, words};
use crate::ui::{Canvas, Flow, Message, Role, Sheet, Theme, disc, text};

const MESSAGE_ROWS: u16 = 3;
/// The heading of the moves, one row of them, and the blank row beneath.
const FEWEST_LIST_ROWS: u16 = 3;
/// The width of a move of red's and the reply, each with its number.
const PAIR_WIDTH: u16 = 20;

/// Draws the panel, and returns the place that it leaves for `word_rows` rows of words.
pub fn draw(canvas: &mut Canvas, area: Rect, record: &Record, word_rows: u16) -> Rect {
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
    if record.is_under_way() && record.rated_level().is_ok() {
        canvas.line(row, Span::styled("    Rated game", theme.faint()));
    }
    if tally.draws > 0 {
        let draws = counted(tally.draws as usize, "draw", "draws");
        canvas.line(row, Line::styled(draws, theme.faint()).right_aligned());
    }

    flow.line(canvas, status(record, &theme, area.width));
    let words_place = flow.take(word_rows.max(MESSAGE_ROWS));
    flow.gap();
    if flow.free.height >= FEWEST_LIST_ROWS {
        flow.heading(canvas, "Moves");
        let list = Rect { height: flow.free.height - 1, ..flow.free };
        draw_moves(canvas, list, play.game.moves());
    }
    words_place
}

/// The same for the lines under the board.
pub fn draw_status(canvas: &mut Canvas, area: Rect, record: &Record, word_rows: u16) -> Rect {
    let theme = canvas.theme;
    let mut flow = Flow::new(area);
    // A long message needs every line more than the status does.
    if word_rows < area.height {
        let [red_wins, yellow_wins] = play_of(record).tally.with(record.ending()).wins;
        let [red, yellow] = Player::BOTH.map(|player| disc::span(&theme, player));
        let tally = Line::from(vec![red, format!(" {red_wins}–{yellow_wins} ").into(), yellow]);
        let room = area.width.saturating_sub(tally.width() as u16 + 2);
        let row = flow.take(1);
        canvas.line(row, status(record, &theme, room));
        canvas.line(row, tally.right_aligned());
    }
    if word_rows == 0 && record.play.turns() > 0 {
        let moves = text::tail(&record.play.notation(), area.width - 6);
        flow.line(canvas, Span::styled(format!("Moves {moves}"), theme.faint()));
    }
    flow.free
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

/// What there is to say: the screen's message, or else a warning, the hint or else a comment.
pub fn words(
    screen: &PlayScreen,
    record: &Record,
    scene: &Scene,
    width: u16,
    theme: &Theme,
) -> Sheet<Action> {
    let mut sheet = Sheet::new(width);
    if let Some(message) = scene.message {
        sheet.message(message, theme);
    } else if let Some(warning) = &screen.warning {
        sheet.message(&warning.message(), theme);
    } else if let Some(hint) = &screen.advice.hint {
        hint.write(theme, &mut sheet);
    } else if let Some(standing) = screen.standing() {
        sheet.message(&Message::plain(standing.words(width)), theme);
    } else if would_forfeit(record, scene.model) {
        let words = "A move here loses the rated game that you left.";
        sheet.message(&Message::toned(Role::Caution, words), theme);
    } else if let Some(comment) = comment(screen, record) {
        sheet.message(&comment, theme);
    }
    sheet
}

/// A new game takes the place of the old one with its first move.
fn would_forfeit(record: &Record, model: &Model) -> bool {
    record.purpose == Purpose::Real
        && record.play.turns() == 0
        && model.games.rated_game().is_some()
}

/// The one thing that is most worth saying of the position.
fn comment(screen: &PlayScreen, record: &Record) -> Option<Message> {
    let PlayScreen { advice, board, .. } = screen;
    let play = play_of(record);
    let position = play.game.position();
    let words = if record.is_finished() {
        why_unrated(record.rated_level().err()?)?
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
