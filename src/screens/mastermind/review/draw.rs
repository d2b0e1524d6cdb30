//! The board, with each row's grade beside it.

use ratatui::layout::Rect;

use super::{Action, ReviewScreen, panel};
use crate::coach::mastermind::GuessReview;
use crate::screens::mastermind::board::{Board, Place, faces};
use crate::storage::Kind;
use crate::ui::canvas::Canvas;
use crate::ui::flow::Flow;
use crate::ui::grade;
use crate::ui::layout::{self, Words};
use crate::ui::peg::Face;
use crate::ui::spots::Spots;
use crate::ui::theme::Role;

/// The cells for a grade's name or, where those are not to be had, for its mark.
const NAME_WIDTH: u16 = 10;
const MARK_WIDTH: u16 = 2;
/// The rows that the words need when they stand under the board.
const STATUS_ROWS: u16 = 9;

pub fn draw(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let (theme, mut board) = (canvas.theme, board(screen));
    let mut room = layout::board_room(area);
    let has_panel = room.height == area.height;
    if !has_panel {
        room.height = area.height - STATUS_ROWS;
    }
    let mut geometry = board.fit(room, &theme);
    for narrower in [MARK_WIDTH + 1, MARK_WIDTH] {
        if geometry.outer().width > room.width {
            board.tag_width = narrower;
            geometry = board.fit(room, &theme);
        }
    }

    let (mut place, mut words) = layout::arrange(area, geometry.outer());
    if let Words::Status(status) = &mut words {
        let raise = STATUS_ROWS.saturating_sub(status.height).min(place.y - area.y);
        place.y -= raise;
        let top = (status.y - raise).min(area.bottom() - STATUS_ROWS);
        *status = Rect { y: top, height: area.bottom() - top, ..*status };
    }
    let geometry = geometry.at(place.as_position());
    board.draw(canvas, &geometry);
    for (row, band) in board.visible_rows(&geometry).filter(|&(row, _)| row < board.rows.len()) {
        if let Some(&GuessReview { grade, .. }) = screen.review(row) {
            let (label, width) = match board.tag_width > NAME_WIDTH {
                true => (grade.name(), NAME_WIDTH),
                false => (grade::mark(grade), MARK_WIDTH),
            };
            let (x, y) = (band.right() - 1 - width, band.y + band.height / 2);
            canvas.put(x, y, label, theme.strong(grade::role(grade)));
        }
        spots.click(band, Action::GoTo(row));
    }
    spots.wheel(area, Action::Step);

    match words {
        Words::Panel(place) => panel::draw_panel(screen, canvas, Flow::new(place)),
        Words::Status(place) => panel::draw_status(screen, canvas, Flow::new(place)),
    }
}

fn board(screen: &ReviewScreen) -> Board {
    let play = &screen.record.play;
    let covered =
        (play.kind() == Kind::Mastermind).then(|| vec![Face::Covered; screen.size.pegs()]);
    let mut board = Board::new(screen.size, screen.clues());
    board.secret = play.revealed_secret().map(faces).or(covered);
    board.tag_width = NAME_WIDTH + 1;
    board.limit = Some(screen.clues().len().max(1));
    board.active = screen.obstacle().is_none().then_some(Place::Guess(screen.row));
    if let Some(row) = screen.review(screen.row).and_then(|review| review.contradicts) {
        board.rows[row].flag = Some(("!", Role::Caution));
    }
    board
}
