//! Puts the board, the graph, the words and the move list together.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::finding::{Finding, Future};
use super::places::Places;
use super::retry::Phase;
use super::state::{Action, Mode, ReviewScreen};
use super::{counts, graph, move_list, move_page, retry_page, story, words};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::Geometry;
use crate::screens::connect_four::playout;
use crate::ui::{Canvas, Flow, Need, Panel, Spots, Theme, text};

/// With fewer rows than this under the board, the story does without the board.
const STORY_ROWS: u16 = 20;

const ABOUT_THE_FIGURES: &str = "Chances are an estimate from computer play: what a side scores \
    when two ordinary players go on from there. What is proven holds against perfect play.";

const WITHOUT_CHANCES: &str = "Winning chances are known only for the standard game. The graph \
    shows how near a proven win is, or else an estimate. What is proven holds against perfect play.";

pub fn draw(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let places = Places::new(scene.area, screen.play().game.size(), &theme);
    let mut text = text_area(screen, scene.area, &places);
    let has_board = text == places.text;
    let under_board = if has_board { places.graph } else { Rect::default() };
    if has_board {
        draw_board(screen, canvas, &places.board, spots);
    }
    if let Some(message) = scene.message {
        let rows = Flow::new(text).rows_for(&message.text).min(text.height);
        text.height -= rows;
        Flow::new(Rect { y: text.bottom(), height: rows, ..text }).message(canvas, message);
    }

    let mut panel = Panel::new(text.width);
    match (&screen.mode, screen.shown) {
        (Mode::Retrying(retry), _) => {
            retry_page::write(retry, &theme, &mut panel);
            // The graph and the list would give the answer away.
            panel.draw(canvas, text, spots);
            return;
        }
        (&Mode::InFull { scroll }, _) => {
            full_text(screen, text.width, &theme).draw_scrolled(canvas, text, scroll);
            graph::draw(&screen.findings, screen.shown, canvas, under_board, spots);
        }
        (_, Some(number)) => {
            move_page::write(screen, number, text.height, &theme, &mut panel);
            if screen.line().is_none() {
                move_page::write_way_back(&theme, &mut panel);
            }
            panel.draw(canvas, text, spots);
            graph::draw(&screen.findings, screen.shown, canvas, under_board, spots);
        }
        (_, None) => draw_story(screen, canvas, text, under_board, spots),
    }
    move_list::draw(screen, canvas, places.list, spots);
}

/// How far the full text can be scrolled on a screen of `area`.
pub fn most_scroll(screen: &ReviewScreen, area: Rect, theme: &Theme) -> usize {
    let text = text_area(screen, area, &Places::new(area, screen.play().game.size(), theme));
    full_text(screen, text.width, theme).most_scroll(text)
}

/// On a narrow screen the story and the full text need the board's room too.
fn text_area(screen: &ReviewScreen, area: Rect, places: &Places) -> Rect {
    let is_wordy = screen.shown.is_none() || matches!(screen.mode, Mode::InFull { .. });
    if is_wordy && places.is_stacked && places.text.height < STORY_ROWS {
        Rect { y: area.y, height: area.height, ..places.text }
    } else {
        places.text
    }
}

fn draw_board(
    screen: &ReviewScreen,
    canvas: &mut Canvas,
    geometry: &Geometry,
    spots: &mut Spots<Action>,
) {
    let mut diagram = match &screen.mode {
        Mode::Following(line) => line.diagram(),
        Mode::Retrying(retry) => retry.diagram(),
        Mode::Reading | Mode::InFull { .. } => {
            let mut diagram = screen.board.diagram(&screen.game_on_board());
            if let Some(found) = screen.finding() {
                diagram.show(found.continuation(screen.future));
            }
            diagram
        }
    };
    if screen.shows_threats {
        diagram.mark_threats();
    }
    if let Some((caption, style)) = caption(screen, &canvas.theme) {
        canvas.put_centered(geometry.caption_row(text::width(&caption)), &caption, style);
    }
    diagram.draw(canvas, geometry);

    match &screen.mode {
        Mode::Retrying(retry) if retry.is_over() => {}
        Mode::Retrying(retry) => retry.board.add_spots(geometry, spots),
        Mode::Following(_) => {
            screen.board.add_spots(geometry, spots);
            spots.wheel(geometry.area(), |step| playout::Action::Step(step).into());
        }
        Mode::Reading | Mode::InFull { .. } => {
            screen.board.add_spots(geometry, spots);
            spots.wheel(geometry.area(), Action::Step);
        }
    }
}

/// The name of what the board shows.
fn caption(screen: &ReviewScreen, theme: &Theme) -> Option<(String, Style)> {
    let named = |found: &Finding, future| {
        Some((words::future_name(found, future), words::future_style(theme, future)))
    };
    match &screen.mode {
        Mode::Retrying(retry) => match &retry.phase {
            Phase::Shown { finding, line, .. } => {
                let is_own = line.playout.moves().first() == Some(&finding.review.made);
                named(finding, if is_own { Future::Played } else { Future::Better })
            }
            Phase::Choosing | Phase::Judging { .. } => None,
        },
        _ if screen.shows_threats => Some(("Every threat".to_owned(), theme.faint())),
        _ => named(screen.finding()?, screen.future),
    }
}

/// Where the graph has little room under the board, it changes places with the players.
fn draw_story(
    screen: &ReviewScreen,
    canvas: &mut Canvas,
    area: Rect,
    under_board: Rect,
    spots: &mut Spots<Action>,
) {
    let theme = canvas.theme;
    let is_graph_here = under_board.height < graph::LABELED_ROWS;
    let mut head = Panel::new(area.width);
    story::write_result(&screen.record, &theme, &mut head);
    if is_graph_here && under_board.width >= 30 && under_board.height >= 3 {
        let mut players = Panel::new(under_board.width);
        players.gap();
        story::write_players(screen, &theme, &mut players);
        players.draw(canvas, under_board, spots);
    } else {
        story::write_players(screen, &theme, &mut head);
    }
    let mut flow = Flow::new(area);
    let space = u16::from(area.height >= STORY_ROWS);
    head.draw(canvas, flow.take(head.height() as u16 + space), spots);

    let mut place = under_board;
    if is_graph_here {
        place = flow.take(if space > 0 { graph::LABELED_ROWS } else { graph::HEADED_ROWS });
        flow.take(space);
    }
    graph::draw(&screen.findings, None, canvas, place, spots);
    let mut moments = Panel::new(area.width);
    story::write_moments(screen, flow.free.height, &theme, &mut moments);
    moments.draw(canvas, flow.free, spots);
}

/// All that there is to say of the move shown, or of the game.
fn full_text(screen: &ReviewScreen, width: u16, theme: &Theme) -> Panel<'static, Action> {
    let mut panel = Panel::new(width);
    if let Some(number) = screen.shown {
        move_page::write(screen, number, u16::MAX, theme, &mut panel);
    } else {
        story::write_players(screen, theme, &mut panel);
        panel.gap();
        panel.lines(Need::Always, counts::table(&screen.findings, theme, &panel));
    }
    panel.gap();
    let about = if screen.findings.has_chances() { ABOUT_THE_FIGURES } else { WITHOUT_CHANCES };
    panel.say(Need::Always, about, theme.faint());
    panel
}
