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
use crate::ui::{Canvas, Face, Flow, Role, Spots, TextArea, Theme, grade};

/// The cells for a grade's name or, where those are not to be had, for its mark.
const NAME_WIDTH: u16 = 10;
const MARK_WIDTH: u16 = 2;
/// The rows that the text needs when it stands under the diagram.
const STATUS_ROWS: u16 = 9;

pub fn draw(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let mut diagram = diagram(screen);
    let (geometry, text_area) = arrange(&mut diagram, scene.area, &canvas.theme);
    let (TextArea::Panel(place) | TextArea::Status(place)) = text_area;
    if screen.page == Page::Whole && !whole::fits(screen, place, &canvas.theme) {
        spots.wheel(scene.area, Action::Scroll);
        return whole::draw_alone(screen, scene, canvas);
    }
    diagram.draw(canvas, &geometry);
    let has_names = diagram.tag_width > NAME_WIDTH;
    for (row, band) in diagram.filled_rows(&geometry) {
        if let Some(tag) = tag(screen, row, has_names, &canvas.theme) {
            let x = band.right() - 1 - if has_names { NAME_WIDTH } else { MARK_WIDTH };
            canvas.put(x, band.y + band.height / 2, &tag.content, tag.style);
        }
        spots.click(band, Action::GoTo(Some(row)));
    }

    let mut flow = Flow::new(place);
    if let Some(obstacle) = screen.obstacle() {
        return flow.say(canvas, obstacle, Style::new());
    }
    spots.wheel(scene.area, Action::Step);
    if let Some(message) = scene.message {
        flow.message(canvas, message);
    }
    let is_panel = matches!(text_area, TextArea::Panel(_));
    let Some(row) = screen.row else {
        return story::draw(screen, canvas, flow, is_panel, spots);
    };
    match (screen.review(row), screen.page) {
        (None, _) => verdict::draw_ungraded(screen, row, canvas, flow),
        (Some(review), Page::Better) => better::draw(row, review, canvas, flow, is_panel),
        (Some(review), Page::Codes) => codes::draw(screen, review, canvas, flow, is_panel),
        (Some(_), Page::Whole) => whole::draw_beside(screen, canvas, flow),
        (Some(review), Page::Verdict) => verdict::draw(screen, row, review, canvas, flow, is_panel),
    }
}

/// What stands beside a row.
fn tag(screen: &ReviewScreen, row: usize, in_words: bool, theme: &Theme) -> Option<Span<'static>> {
    let review = screen.review(row)?;
    let shows_better = screen.page == Page::Better;
    if shows_better && Some(row) > screen.row {
        return None;
    }
    let (name, mark, style) = if shows_better && Some(row) == screen.row {
        ("better", grade::mark(Grade::Best), grade::style(theme, Grade::Best))
    } else if review.is_lucky() {
        ("lucky", "!?", theme.strong(Role::Accent))
    } else {
        (review.grade.name(), grade::mark(review.grade), grade::style(theme, review.grade))
    };
    Some(Span::styled(if in_words { name } else { mark }, style))
}

/// Places the diagram and the text. Grades get their names only if that shrinks no peg.
fn arrange(diagram: &mut Diagram, area: Rect, theme: &Theme) -> (Geometry, TextArea) {
    let room = stage::board_room(area, STATUS_ROWS);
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
    let mut diagram = Diagram::new(size, screen.clues());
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
