//! The rows, with each one's grade beside it.

use ratatui::layout::Rect;

use super::{Action, ReviewScreen, panel};
use crate::coach::mastermind::GuessReview;
use crate::model::Kind;
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Geometry, Place, faces};
use crate::ui::{Canvas, Face, Flow, Role, Spots, TextArea, Theme, grade, layout};

/// The cells for a grade's name or, where those are not to be had, for its mark.
const NAME_WIDTH: u16 = 10;
const MARK_WIDTH: u16 = 2;
/// The rows that the text needs when it stands under the diagram.
const STATUS_ROWS: u16 = 9;

pub fn draw(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let mut diagram = diagram(screen);
    let (geometry, text_area) = arrange(&mut diagram, scene.area, &theme);
    diagram.draw(canvas, &geometry);
    let has_names = diagram.tag_width > NAME_WIDTH;
    for (row, band) in diagram.filled_rows(&geometry) {
        if let Some(&GuessReview { grade, .. }) = screen.review(row) {
            let label = if has_names { grade.name() } else { grade::mark(grade) };
            let x = band.right() - 1 - if has_names { NAME_WIDTH } else { MARK_WIDTH };
            canvas.put(x, band.y + band.height / 2, label, grade::style(&theme, grade));
        }
        spots.click(band, Action::GoTo(row));
    }
    spots.wheel(scene.area, Action::Step);

    match text_area {
        TextArea::Panel(place) => panel::draw_panel(screen, scene, canvas, Flow::new(place)),
        TextArea::Status(place) => panel::draw_status(screen, scene, canvas, Flow::new(place)),
    }
}

/// Places the diagram and the text, and narrows the diagram's tags if it must.
fn arrange(diagram: &mut Diagram, area: Rect, theme: &Theme) -> (Geometry, TextArea) {
    let mut room = layout::board_room(area);
    let has_panel = room.height == area.height;
    if !has_panel {
        room.height = area.height - STATUS_ROWS;
    }
    let mut geometry = diagram.fit(room, theme);
    for narrower in [MARK_WIDTH + 1, MARK_WIDTH] {
        if geometry.outer().width > room.width {
            diagram.tag_width = narrower;
            geometry = diagram.fit(room, theme);
        }
    }
    let (mut place, mut text_area) = layout::arrange(area, geometry.outer());
    if let TextArea::Status(status) = &mut text_area {
        let raise = STATUS_ROWS.saturating_sub(status.height).min(place.y - area.y);
        place.y -= raise;
        let top = (status.y - raise).min(area.bottom() - STATUS_ROWS);
        *status = Rect { y: top, height: area.bottom() - top, ..*status };
    }
    (geometry.at(place.as_position()), text_area)
}

fn diagram(screen: &ReviewScreen) -> Diagram {
    let record = &screen.record;
    let covered =
        (record.play.kind() == Kind::Mastermind).then(|| vec![Face::Covered; screen.size.pegs()]);
    let mut diagram = Diagram::new(screen.size, screen.clues());
    diagram.secret = record.revealed_secret().map(faces).or(covered);
    diagram.tag_width = NAME_WIDTH + 1;
    diagram.limit = Some(screen.clues().len().max(1));
    diagram.active = screen.obstacle().is_none().then_some(Place::Guess(screen.row));
    if let Some(row) = screen.review(screen.row).and_then(|review| review.contradicts) {
        diagram.rows[row].flag = Some(("!", Role::Caution));
    }
    diagram
}
