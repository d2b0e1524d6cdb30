//! Puts the board, the graph, the words and the move list together.

use ratatui::layout::{Position, Rect, Size as Room};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reviewed::Branch;
use super::{Action, Mode, ReviewScreen, graph, move_page, story};
use crate::rules::connect_four::{Player, Size};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Geometry, Trim};
use crate::screens::connect_four::playout;
use crate::ui::layout::{self, TextRoom};
use crate::ui::{Canvas, Need, Panel, Placeable, Role, Spots, TextArea, Theme, disc, grade, text};

const LIST_FROM_WIDTH: u16 = 132;
const LIST_WIDTH: u16 = 28;
const LIST_GAP: u16 = 4;
const SHORTEST_LIST: u16 = 7;
/// The rows in which a move's page is whole.
const PAGE_ROWS: u16 = 24;
/// Left of the board, so that the row numbers do not touch it.
const MARGIN: u16 = 1;
const LOWEST_GRAPH: u16 = 3;
/// With fewer rows than this under the board, the story does without the board.
const STORY_ROWS: u16 = 20;

const ABOUT_THE_FIGURES: &str = "The graph shows winning chances: what a side scores when two \
    ordinary players go on from there. The line under it says who wins with perfect play.";

const WITHOUT_CHANCES: &str = "Winning chances are known only for the standard game. The graph \
    shows how near a proven win is, or else an estimate. What is proven holds against perfect play.";

/// The board with the graph under it, which are placed as one.
struct Stack {
    board: Geometry,
    graph_rows: u16,
}

impl Placeable for Stack {
    fn outer(&self) -> Room {
        let board = self.board.outer();
        Room::new(MARGIN + board.width, board.height + self.graph_rows)
    }

    fn at(self, corner: Position) -> Self {
        Self { board: self.board.at(Position { x: corner.x + MARGIN, ..corner }), ..self }
    }
}

/// Where the parts go. One for which there is no room is empty.
struct Places {
    board: Geometry,
    graph: Rect,
    text: Rect,
    list: Rect,
    /// Whether the text is under the board, not beside it.
    is_stacked: bool,
}

impl Places {
    fn new(area: Rect, size: Size, theme: &Theme) -> Self {
        let list_room = if area.width < LIST_FROM_WIDTH { 0 } else { LIST_GAP + LIST_WIDTH };
        let shared = Rect { width: area.width - list_room, ..area };
        // A review has more to say than a game, so its board is smaller.
        let text_room =
            TextRoom { columns: (area.width / 2 - 2).min(44), rows: area.height * 9 / 20 };
        let is_stacked = layout::is_narrow(shared);
        let least_graph = match area.height {
            ..28 if is_stacked => 0,
            height => (height / 6).max(LOWEST_GRAPH),
        };
        let (stack, text_area) = layout::arrange_for(shared, text_room, |room| {
            let rest = Room::new(room.width - 2 * MARGIN, room.height.saturating_sub(least_graph));
            let board = Geometry::fit(size, rest, Trim::Numbers, theme);
            let most_graph = if is_stacked { least_graph } else { least_graph + 4 };
            Stack {
                board,
                graph_rows: room.height.saturating_sub(board.outer().height).min(most_graph),
            }
        });
        let board = stack.board;
        let graph = Rect { y: board.area().bottom(), height: stack.graph_rows, ..board.area() };
        let mut text = text_area.place();
        let mut list = Rect::default();
        if list_room > 0 {
            list = Rect { x: text.right() + LIST_GAP, width: LIST_WIDTH, ..text };
        } else if matches!(text_area, TextArea::Panel(_)) && text.height > PAGE_ROWS + SHORTEST_LIST
        {
            list = Rect { y: text.y + PAGE_ROWS + 1, height: text.height - PAGE_ROWS - 1, ..text };
            text.height = PAGE_ROWS;
        }
        Self { board, graph, text, list, is_stacked }
    }
}

pub fn draw(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let places = Places::new(scene.area, screen.play().game.size(), &theme);
    let text = text_area(screen, scene.area, &places);
    let has_board = text == places.text;
    let under_board = if has_board { places.graph } else { Rect::default() };
    if has_board {
        draw_board(screen, canvas, &places.board, spots);
    }

    let mut panel = Panel::new(text.width);
    if let Some(message) = scene.message {
        panel.message(message, &theme);
    }
    match (&screen.mode, screen.shown) {
        (Mode::Retrying(retry), _) => move_page::write_retry(screen, retry, &theme, &mut panel),
        (Mode::Mapping(map), _) => map.write(map.start(), &theme, &mut panel),
        (&Mode::InFull { scroll }, _) => {
            let width = text.width;
            panel.widget(Need::Always, 1..=text.height.into(), move |canvas, place, _| {
                full_text(screen, width, &theme).draw_scrolled(canvas, place, scroll);
            });
        }
        (_, Some(number)) => {
            move_page::write(screen, number, &theme, &mut panel);
            if let Mode::Reading = screen.mode {
                move_page::write_ways_on(screen, &theme, &mut panel);
            }
        }
        (_, None) => write_story(screen, canvas, under_board, &mut panel, spots),
    }
    panel.draw(canvas, text, spots);
    // In a retry, the graph and the list would give the answer away.
    if !matches!(screen.mode, Mode::Retrying(_)) {
        let has_moved = matches!((&screen.mode, screen.shown), (Mode::Reading, None))
            && under_board.height < graph::LABELED_ROWS;
        if !has_moved {
            graph::draw(&screen.reviewed, screen.shown, canvas, under_board, spots);
        }
        draw_move_list(screen, canvas, places.list, spots);
    }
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
        Mode::Retrying(retry) => {
            retry.add_spots(geometry, spots);
            retry.diagram(canvas.now)
        }
        Mode::Mapping(map) => {
            screen.board.add_spots(geometry, spots);
            let mut diagram = screen.board.diagram(map.start());
            map.show_on(&mut diagram);
            diagram
        }
        Mode::Following(line) => {
            screen.board.add_spots(geometry, spots);
            spots.wheel(geometry.area(), |step| playout::Action::Step(step).into());
            line.diagram()
        }
        Mode::Reading | Mode::InFull { .. } => {
            screen.board.add_spots(geometry, spots);
            spots.wheel(geometry.area(), Action::Step);
            let mut diagram = screen.board.diagram(&screen.game_on_board());
            if let Some(found) = screen.shown_move() {
                found.show_on(&mut diagram, screen.branch);
                if let Mode::InFull { .. } = screen.mode {
                    found.show_details_on(&mut diagram, screen.branch);
                }
                if screen.branch == Branch::Played {
                    found.show_better_on(&mut diagram);
                }
            }
            diagram
        }
    };
    if screen.shows_threats {
        diagram.advised = None;
        diagram.mark_threats();
    }
    if let Some((caption, style)) = caption(screen, &canvas.theme) {
        canvas.put_centered(geometry.caption_row(text::width(&caption)), &caption, style);
    }
    diagram.draw(canvas, geometry);
}

/// The name of what the board shows.
fn caption(screen: &ReviewScreen, theme: &Theme) -> Option<(String, Style)> {
    match &screen.mode {
        Mode::Retrying(retry) => {
            let tried = *retry.line()?.moves().first()?;
            Some((move_page::after(retry.assignment().player, tried), Style::new().bold()))
        }
        Mode::Mapping(map) => {
            let words = format!("Before move {}", map.start().moves().len() + 1);
            Some((words, Style::new().bold()))
        }
        _ if screen.shows_threats => Some(("Every threat".to_owned(), theme.faint())),
        _ => move_page::caption(screen.shown_move()?, screen.branch, theme),
    }
}

/// Where the graph has little room under the board, it changes places with the players.
fn write_story<'a>(
    screen: &'a ReviewScreen,
    canvas: &mut Canvas,
    under_board: Rect,
    panel: &mut Panel<'a, Action>,
    spots: &mut Spots<Action>,
) {
    let theme = canvas.theme;
    let is_graph_here = under_board.height < graph::LABELED_ROWS;
    story::write_result(&screen.record, &theme, panel);
    if is_graph_here && under_board.width >= 30 && under_board.height >= 3 {
        let mut players = Panel::new(under_board.width);
        players.gap();
        story::write_players(screen, Need::Always, &theme, &mut players);
        players.draw(canvas, under_board, spots);
    } else {
        story::write_players(screen, Need::Low, &theme, panel);
    }
    story::write_story(screen, &theme, panel);
    if is_graph_here {
        panel.gap();
        let rows = usize::from(graph::HEADED_ROWS)..=usize::from(graph::LABELED_ROWS);
        panel.widget(Need::Spacing, rows, |canvas, place, spots| {
            graph::draw(&screen.reviewed, None, canvas, place, spots);
        });
    }
}

/// All that there is to say of the move shown, or of the game.
fn full_text(screen: &ReviewScreen, width: u16, theme: &Theme) -> Panel<'static, Action> {
    let mut panel = Panel::new(width);
    if let Some(number) = screen.shown {
        move_page::write(screen, number, theme, &mut panel);
        if let Some(found) = screen.shown_move() {
            move_page::write_details(found, theme, &mut panel);
        }
        return panel;
    }
    story::write_players(screen, Need::Always, theme, &mut panel);
    panel.gap();
    panel.lines(Need::Always, story::grade_table(&screen.reviewed, theme, &panel));
    story::write_story(screen, theme, &mut panel);
    let about = if screen.reviewed.has_chances() { ABOUT_THE_FIGURES } else { WITHOUT_CHANCES };
    panel.paragraph(Need::Always, about, theme.faint());
    panel
}

/// The moves of the game, each with its grade and idea.
fn draw_move_list(
    screen: &ReviewScreen,
    canvas: &mut Canvas,
    area: Rect,
    spots: &mut Spots<Action>,
) {
    let moves = screen.play().game.moves();
    let moments = screen.reviewed.moments();
    let mut panel = Panel::new(area.width);
    let list = panel.widget(Need::Always, 1..=moves.len().max(1), |canvas, place, spots| {
        let focus = screen.shown.map_or(0, |number| number - 1);
        let first = layout::scroll_to(focus, moves.len(), place.height.into());
        for (number, row) in (first + 1..=moves.len()).zip(place.rows()) {
            let is_a_moment = moments.contains(&number);
            canvas.line(row, move_line(screen, number, is_a_moment, &canvas.theme));
            spots.click(row, Action::Show(number));
        }
        spots.wheel(place, Action::Step);
    });
    list.headed("Moves");
    panel.draw(canvas, area, spots);
}

fn move_line(
    screen: &ReviewScreen,
    number: usize,
    is_a_moment: bool,
    theme: &Theme,
) -> Line<'static> {
    let label = match (screen.shown == Some(number), is_a_moment) {
        (true, _) => Span::styled(format!("▸{number:>3} "), theme.badge(Role::Accent)),
        (false, true) => Span::styled(format!(" {number:>3} "), Style::new().bold()),
        (false, false) => Span::styled(format!(" {number:>3} "), theme.faint()),
    };
    let made = screen.play().game.moves()[number - 1];
    let disc = disc::span(theme, Player::BOTH[(number - 1) % 2]);
    let mut line = Line::from(vec![label, disc, format!(" {made:<2} ").into()]);
    if let Some(found) = screen.reviewed.of(number) {
        let grade = found.review.grade;
        let mark = format!("{:<3}", grade::mark(grade));
        line.push_span(Span::styled(mark, grade::style(theme, grade).not_bold()));
        let style = if is_a_moment { Style::new() } else { theme.faint() };
        line.extend(found.title().map(|title| Span::styled(title, style)));
    }
    line
}
