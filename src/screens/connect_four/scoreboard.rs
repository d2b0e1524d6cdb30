//! The players, the tally, the status and the moves, beside or under the board of a game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::diagram::Geometry;
use super::{play_of, words};
use crate::commentary::connect_four::{full_name, stake};
use crate::model::{Ending, Record};
use crate::rules::connect_four::{Game, Move, Outcome, Player};
use crate::rules::words::counted;
use crate::ui::{Canvas, Flow, Focus, Panel, Role, Spots, TextArea, Theme, disc, panel, text};

const MESSAGE_ROWS: u16 = 3;
/// The heading of the moves, one row of them, and the blank row beneath.
const FEWEST_LIST_ROWS: u16 = 3;
/// The width of a move of red's and the reply, each with its number.
const PAIR_WIDTH: u16 = 20;

/// Draws the scoreboard, with `words` in it.
pub fn draw<A: Copy>(
    canvas: &mut Canvas,
    text_area: TextArea,
    record: &Record,
    words: &Panel<A>,
    spots: &mut Spots<A>,
) {
    let word_rows = words.height() as u16;
    let words_place = match text_area {
        TextArea::Panel(place) => draw_panel(canvas, place, record, word_rows),
        TextArea::Status(place) => draw_status(canvas, place, record, word_rows),
    };
    words.draw(canvas, words_place, spots);
}

/// Where the celebration of a win bursts from.
pub fn winning_cells(game: &Game, geometry: &Geometry) -> Vec<Rect> {
    let Outcome::Won { lines, .. } = game.position().outcome() else { return Vec::new() };
    lines.iter().flat_map(|line| line.cells()).map(|&cell| geometry.cell_area(cell)).collect()
}

/// Draws the panel, and returns the place that it leaves for `word_rows` rows of words.
fn draw_panel(canvas: &mut Canvas, area: Rect, record: &Record, word_rows: u16) -> Rect {
    let theme = canvas.theme;
    let play = play_of(record);
    let tally = play.tally.with(record.ending());
    let mut flow = Flow::new(area);
    flow.take(1);
    for player in Player::BOTH {
        let is_to_move = !record.is_finished() && play.game.position().to_move() == player;
        let weight = if is_to_move { Style::new().bold() } else { Style::new() };
        let pointer =
            Span::styled(if is_to_move { "▸ " } else { "  " }, theme.strong(Role::Accent));
        let name = text::cut(&full_name(play, player), area.width - 9);
        let name = Span::styled(format!(" {name}"), weight);
        let wins = Span::styled(tally.wins[player.index()].to_string(), weight);
        let row = flow.take(1);
        canvas.line(row, vec![pointer, disc::span(&theme, player), name]);
        canvas.line(row, Line::from(wins).right_aligned());
    }
    let row = flow.take(1);
    if let Some(stake) = stake(record) {
        canvas.line(row, Span::styled(format!("    {stake}"), theme.faint()));
    }
    if tally.draws > 0 {
        let draws = counted(tally.draws as usize, "draw", "draws");
        canvas.line(row, Line::styled(draws, theme.faint()).right_aligned());
    }

    canvas.line(flow.take(1), status(record, &theme, area.width));
    let words_place = flow.take(word_rows.max(MESSAGE_ROWS));
    flow.take(1);
    if flow.free.height >= FEWEST_LIST_ROWS {
        canvas.line(flow.take(1), panel::heading("Moves", area.width, &theme));
        let list = Rect { height: flow.free.height - 1, ..flow.free };
        draw_moves(canvas, list, play.game.moves());
    }
    words_place
}

/// Draws the lines under the board, and returns the place that they leave for the words.
fn draw_status(canvas: &mut Canvas, area: Rect, record: &Record, word_rows: u16) -> Rect {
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
        canvas.line(flow.take(1), Span::styled(format!("Moves {moves}"), theme.faint()));
    }
    flow.free
}

fn status(record: &Record, theme: &Theme, width: u16) -> Span<'static> {
    if !record.is_finished() {
        let mover = play_of(record).game.position().to_move();
        return Span::styled(
            words::status(record, width),
            Focus::Words.on(theme.strong(Role::PlayerText(mover))),
        );
    }
    let role = record.ending().and_then(Ending::winner).map_or(Role::Cover, Role::Disc);
    let result = words::status(record, width.saturating_sub(2));
    let badge = theme.label(role, result);
    Span { style: Focus::Words.on(badge.style), ..badge }
}

/// The numbered moves, two to a row, in as many columns as fit. The oldest make way.
fn draw_moves(canvas: &mut Canvas, area: Rect, moves: &[Move]) {
    let theme = canvas.theme;
    if moves.is_empty() {
        return canvas.line(area, Span::styled("None yet.", theme.faint()));
    }
    let rows = usize::from(area.height);
    let columns = usize::from(area.width / PAIR_WIDTH);
    let hidden = moves.len().div_ceil(2).saturating_sub(rows * columns);
    for (place, (index, pair)) in moves.chunks(2).enumerate().skip(hidden).enumerate() {
        let mut line = Line::default();
        for (player, made) in Player::BOTH.into_iter().zip(pair) {
            let number = 2 * index + player.index() + 1;
            line.push_span(Span::styled(format!("{number:>3} "), theme.faint()));
            line.extend([disc::span(&theme, player), format!(" {made:<3}").into()]);
        }
        let x = area.x + (place / rows) as u16 * (area.width / columns as u16);
        canvas.line(Rect::new(x, area.y + (place % rows) as u16, PAIR_WIDTH, 1), line);
    }
}
