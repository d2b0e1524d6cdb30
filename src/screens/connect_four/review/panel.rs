//! The accuracies, the graph and the words, beside or under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen, graph, overview};
use crate::coach::connect_four::MoveReview;
use crate::rules::connect_four::Player;
use crate::screens::Scene;
use crate::screens::connect_four::{play_of, words};
use crate::ui::{Canvas, Flow, Role, Spots, Theme, disc, grade, text};

/// The panel's rows other than the graph's, with the longest words.
const OTHER_ROWS: u16 = 16;
const TEXT_ROWS: u16 = 9;

pub fn draw(
    screen: &ReviewScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    area: Rect,
    spots: &mut Spots<Action>,
) {
    let theme = canvas.theme;
    let mut flow = Flow::new(area);
    let space = u16::from(area.height > OTHER_ROWS);
    flow.take(space);
    for player in Player::BOTH {
        let name = text::cut(&words::full_name(play_of(&screen.record), player), area.width - 8);
        let row = flow.take(1);
        canvas.line(row, vec![disc::span(&theme, player), format!(" {name}").into()]);
        canvas.line(row, Line::from(accuracy(screen, &theme, player)).right_aligned());
    }
    flow.take(space);
    flow.heading(canvas, "Who was winning");
    let graph_rows = area.height.saturating_sub(OTHER_ROWS).clamp(1, 13) | 1;
    let bars = flow.take(graph_rows);
    graph::draw_guide(canvas, bars, &screen.findings, screen.shown);
    graph::draw_bars(canvas, bars, &screen.findings, spots);
    graph::draw_marks(canvas, flow.take(1), &screen.findings, screen.shown);
    flow.take(space);
    draw_text(screen, scene, canvas, flow);
    flow.take(TEXT_ROWS);
    if !shows_overview(screen, scene) {
        overview::draw_table(&screen.findings, canvas, &mut flow);
    }
}

pub fn draw_status(
    screen: &ReviewScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    area: Rect,
    spots: &mut Spots<Action>,
) {
    const SIDE_WIDTH: u16 = 7;
    let theme = canvas.theme;
    let mut flow = Flow::new(area);
    if area.height > 3 && screen.explorer.is_none() || shows_overview(screen, scene) {
        let row = flow.take(1);
        let [red, yellow] = Player::BOTH.map(|player| {
            let accuracy = accuracy(screen, &theme, player);
            Line::from(vec![disc::span(&theme, player), " ".into(), accuracy])
        });
        canvas.line(row, red);
        canvas.line(row, yellow.right_aligned());
        let bars = Rect { x: row.x + SIDE_WIDTH, width: row.width - 2 * SIDE_WIDTH, ..row };
        graph::draw_bars(canvas, bars, &screen.findings, spots);
        if area.height > 5 {
            let row = Rect { y: flow.take(1).y, ..bars };
            graph::draw_marks(canvas, row, &screen.findings, screen.shown);
        }
    }
    draw_text(screen, scene, canvas, flow);
}

fn accuracy(screen: &ReviewScreen, theme: &Theme, player: Player) -> Span<'static> {
    match screen.findings.side(player).accuracy {
        _ if !screen.findings.is_complete() => Span::styled("…", theme.faint()),
        Some(percent) => Span::styled(format!("{percent}%"), Style::new().bold()),
        None => Span::styled("–", theme.faint()),
    }
}

/// At either end of the game the words are about all of it, unless the last move was a bad one.
fn shows_overview(screen: &ReviewScreen, scene: &Scene) -> bool {
    let is_at_an_end = screen.shown == 0 || screen.shown == screen.findings.total();
    let is_bad_move = screen.findings.of(screen.shown).is_some_and(MoveReview::needs_attention);
    is_at_an_end && !is_bad_move && screen.explorer.is_none() && scene.message.is_none()
}

fn draw_text(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, mut flow: Flow) {
    if let Some(message) = scene.message {
        flow.message(canvas, message);
    } else if let Some(explorer) = &screen.explorer {
        flow.say(canvas, &explorer.outlook(), Style::new().bold());
        flow.say(canvas, explorer.guidance(), canvas.theme.faint());
    } else if shows_overview(screen, scene) {
        overview::draw(&screen.findings, canvas, flow);
    } else if let Some(found) = screen.findings.of(screen.shown) {
        draw_verdict(found, canvas, flow);
    } else {
        flow.say(
            canvas,
            screen.findings.reviewing.status("Reviewing this move…"),
            canvas.theme.faint(),
        );
    }
}

/// The sentences on one move. Where rows are short, the least telling are left out.
fn draw_verdict(found: &MoveReview, canvas: &mut Canvas, mut flow: Flow) {
    let theme = canvas.theme;
    let mut sentences = [
        Some((found.headline(), grade::style(&theme, found.grade))),
        Some((found.effect(), Style::new())),
        found.cause.map(|cause| (cause.to_string(), Style::new())),
        found.advice().map(|advice| (advice, theme.ink(Role::Good))),
    ];
    const EFFECT: usize = 1;
    const ADVICE: usize = 3;
    for dispensable in [EFFECT, ADVICE] {
        let rows: u16 = sentences.iter().flatten().map(|(words, _)| flow.rows_for(words)).sum();
        if rows > flow.free.height {
            sentences[dispensable] = None;
        }
    }
    for (words, style) in sentences.iter().flatten() {
        flow.say(canvas, words, *style);
    }
}
