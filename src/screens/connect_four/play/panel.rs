//! The words beside or under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::PlayScreen;
use super::advice::HintState;
use crate::coach::connect_four::Evaluation;
use crate::rules::connect_four::{Column, Player};
use crate::rules::words::counted;
use crate::screens::connect_four::words;
use crate::ui::canvas::Canvas;
use crate::ui::flow::{Flow, Remark};
use crate::ui::theme::{Role, Theme};
use crate::ui::{disc, text};

const REMARK_ROWS: u16 = 3;
/// The width of one numbered pair of moves.
const PAIR_WIDTH: u16 = 15;

pub fn draw(screen: &PlayScreen, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let mut flow = Flow::new(area);
    flow.gap();
    let (standing, position) = (screen.play.standing(), screen.play.game.position());
    for player in Player::BOTH {
        let is_to_move = !position.is_over() && position.to_move() == player;
        let weight = if is_to_move { Style::new().bold() } else { Style::new() };
        let pointer =
            Span::styled(if is_to_move { "▸ " } else { "  " }, theme.strong(Role::Accent));
        let name = text::cut(&words::full_name(&screen.play, player), area.width - 9);
        let row = flow.take(1);
        canvas.line(
            row,
            vec![pointer, disc::span(&theme, player), Span::styled(format!(" {name}"), weight)],
        );
        canvas.line(
            row,
            Line::from(Span::styled(standing.wins[player.index()].to_string(), weight))
                .right_aligned(),
        );
    }
    let draws = counted(standing.draws as usize, "draw", "draws");
    flow.line(
        canvas,
        Line::styled(if standing.draws > 0 { &draws } else { "" }, theme.faint()).right_aligned(),
    );

    flow.line(canvas, status(screen, &theme, area.width));
    let remark = remark(screen);
    let rows = remark.as_ref().map_or(0, |remark| flow.rows_for(&remark.text)).max(REMARK_ROWS);
    let mut place = Flow::new(flow.take(rows + 1));
    remark.inspect(|remark| place.remark(canvas, remark));

    flow.heading(canvas, "Moves");
    let list = Rect { height: flow.free.height.saturating_sub(1), ..flow.free };
    draw_moves(canvas, list, screen.play.game.moves());
}

pub fn draw_status(screen: &PlayScreen, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let mut flow = Flow::new(area);
    let remark = remark(screen);
    // A long remark needs both lines more than the status does.
    if remark.as_ref().is_none_or(|remark| flow.rows_for(&remark.text) < area.height) {
        let [red, yellow] = screen.play.standing().wins;
        let (left, right) = (disc::span(&theme, Player::Red), disc::span(&theme, Player::Yellow));
        let tally = Line::from(vec![left, format!(" {red}–{yellow} ").into(), right]);
        let row = flow.take(1);
        canvas
            .line(row, status(screen, &theme, area.width.saturating_sub(tally.width() as u16 + 2)));
        canvas.line(row, tally.right_aligned());
    }
    match remark {
        Some(remark) => flow.remark(canvas, &remark),
        None if screen.play.game.moves().is_empty() => {}
        None => {
            let moves = text::tail(&screen.play.game.to_string(), area.width - 6);
            flow.line(canvas, Span::styled(format!("Moves {moves}"), theme.faint()));
        }
    }
}

fn status(screen: &PlayScreen, theme: &Theme, width: u16) -> Span<'static> {
    let (words, player) = words::status(&screen.play, width);
    match player {
        Some(player) if screen.is_over() => {
            let words = words::status(&screen.play, width.saturating_sub(2)).0;
            Span::styled(format!(" {words} "), theme.badge(Role::Disc(player)))
        }
        Some(player) => Span::styled(words, theme.strong(Role::PlayerText(player))),
        None => Span::styled(format!(" {words} "), theme.badge(Role::Cover)),
    }
}

/// The one thing that is most worth saying now.
fn remark(screen: &PlayScreen) -> Option<Remark> {
    let advice = &screen.advice;
    if screen.is_asking {
        return Some(Remark::toned(Role::Caution, "Leave this game for a new one?"));
    }
    screen.remark.clone().or_else(|| match &advice.hint {
        HintState::Found(hint) => Some(Remark::toned(Role::Good, hint.to_string())),
        HintState::Wanted | HintState::Searching(_) => {
            Some(Remark::plain("Looking for the best move…"))
        }
        HintState::Unasked if screen.is_over() => None,
        HintState::Unasked if screen.is_halted => Some(Remark::plain("Paused.")),
        HintState::Unasked if advice.shows_scores && !screen.is_computers_turn() => {
            let evaluation = (*advice.scores.get(screen.cursor.index())?)?;
            Some(Remark::plain(forecast(screen.cursor, evaluation)))
        }
        HintState::Unasked if advice.shows_threats => {
            let position = screen.play.game.position();
            let is_quiet =
                Player::BOTH.into_iter().all(|player| position.threats(player).is_empty());
            Some(Remark::plain(if is_quiet {
                "Nobody threatens four yet."
            } else {
                "R and Y mark cells that make four."
            }))
        }
        HintState::Unasked => None,
    })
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
    let (rows, columns) = (usize::from(area.height), usize::from(area.width / PAIR_WIDTH));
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
