//! The rows, with each one's grade beside it, and the page that is open.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, Page, ReviewScreen, better, codes, story, verdict, whole};
use crate::coach::Grade;
use crate::model::Kind;
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Geometry, Marks, Place, Row, faces};
use crate::screens::mastermind::stage;
use crate::ui::{Canvas, Face, Need, Panel, Placeable, Spots, TextArea, Theme, grade, layout};

/// The cells for a grade's name or, where those are not to be had, for its mark.
const NAME_WIDTH: u16 = 10;
const MARK_WIDTH: u16 = 2;
/// The rows that the text needs when it stands under the diagram.
const STATUS_ROWS: u16 = 9;

pub fn draw(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let mut diagram = diagram(screen);
    let (geometry, text_area) = arrange(&mut diagram, scene.area, &theme);
    let place = text_area.place();
    let text = panel(screen, scene, place, &theme);
    if screen.page == Page::Whole && text.height() > place.height.into() {
        let page = whole::page(scene.area);
        spots.wheel(scene.area, Action::Scroll);
        return panel(screen, scene, page, &theme).draw_scrolled(canvas, page, screen.scroll);
    }

    diagram.draw(canvas, &geometry);
    let has_names = diagram.tag_width > NAME_WIDTH;
    for (row, band) in diagram.filled_rows(&geometry) {
        if let Some(tag) = tag(screen, row, has_names, &theme) {
            let x = band.right() - 1 - if has_names { NAME_WIDTH } else { MARK_WIDTH };
            canvas.put(x, band.y + band.height / 2, &tag.content, tag.style);
        }
        if screen.obstacle().is_none() {
            spots.click(band, Action::GoTo(Some(row)));
        }
    }
    if screen.obstacle().is_none() {
        spots.wheel(scene.area, Action::Step);
    }
    text.draw(canvas, place, spots);
}

/// The text of the open page, for this place.
fn panel(
    screen: &ReviewScreen,
    scene: &Scene,
    place: Rect,
    theme: &Theme,
) -> Panel<'static, Action> {
    let mut panel = Panel::new(place.width);
    if let Some(obstacle) = screen.obstacle() {
        panel.say(Need::Always, obstacle, Style::new());
        return panel;
    }
    if let Some(message) = scene.message {
        panel.message(message, theme);
    }
    let Some(row) = screen.row else {
        story::write(screen, place.height, theme, &mut panel);
        return panel;
    };
    match (screen.review(row), screen.page) {
        (None, _) => verdict::write_ungraded(screen, row, theme, &mut panel),
        (Some(review), Page::Verdict) => verdict::write(screen, row, review, theme, &mut panel),
        (Some(review), Page::Better) => {
            better::write(row, review, &screen.rules.names(), theme, &mut panel)
        }
        (Some(review), Page::Codes) => {
            codes::write(screen, review, place.height, theme, &mut panel)
        }
        (Some(_), Page::Whole) => whole::write(screen, theme, &mut panel),
    }
    panel
}

/// What stands beside a row.
fn tag(screen: &ReviewScreen, row: usize, in_words: bool, theme: &Theme) -> Option<Span<'static>> {
    let review = screen.review(row)?;
    let shows_better = screen.page == Page::Better;
    if shows_better && Some(row) > screen.row {
        return None;
    }
    if shows_better && Some(row) == screen.row {
        let label = if in_words { "better" } else { grade::mark(Grade::Best) };
        return Some(Span::styled(label, grade::style(theme, Grade::Best)));
    }
    let (name, role) = verdict::grade_of(review);
    let mark = if review.is_lucky() { "!?" } else { grade::mark(review.grade) };
    Some(Span::styled(if in_words { name } else { mark }, theme.strong(role)))
}

/// Places the diagram and the text. Grades get their names only if that shrinks no peg.
fn arrange(diagram: &mut Diagram, area: Rect, theme: &Theme) -> (Geometry, TextArea) {
    let room = layout::board_room(area, STATUS_ROWS);
    diagram.tag_width = MARK_WIDTH;
    let narrowest = diagram.fit(room, theme);
    for wider in [NAME_WIDTH + 1, MARK_WIDTH + 1] {
        diagram.tag_width = wider;
        let geometry = diagram.fit(room, theme);
        if geometry.outer().width <= room.width && geometry.peg_height() == narrowest.peg_height() {
            return stage::arrange(diagram, area, STATUS_ROWS, theme);
        }
    }
    diagram.tag_width = MARK_WIDTH;
    stage::arrange(diagram, area, STATUS_ROWS, theme)
}

fn diagram(screen: &ReviewScreen) -> Diagram {
    let record = &screen.record;
    let size = screen.rules.size();
    let covered =
        (record.play.kind() == Kind::Mastermind).then(|| vec![Face::Covered; size.pegs()]);
    let mut diagram = Diagram::new(screen.rules, screen.clues());
    diagram.secret = record.revealed_secret().map(faces).or(covered);
    diagram.limit = Some(screen.clues().len().max(1));
    diagram.active = screen.row.map(Place::Guess);
    diagram.flag_hinted(record.play.hinted_guesses());
    match (screen.chosen(), screen.page) {
        (Some((row, review)), Page::Better) => {
            // The later guesses belong to another future. Empty rows keep the board its size.
            diagram.rows[row..].fill_with(|| Row::open(vec![Face::Empty; size.pegs()]));
            diagram.rows[row] = Row::open(faces(review.best.guess));
        }
        (Some((_, review)), Page::Verdict | Page::Whole) if !review.is_lucky() => {
            diagram.marks = Marks::of(review)
        }
        _ => {}
    }
    diagram
}
