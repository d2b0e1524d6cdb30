use std::time::Duration;

use ratatui::layout::Rect;

use super::advice::HintState;
use super::{Action, PlayScreen, panel};
use crate::screens::connect_four::board::{Board, Geometry, Trim};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{self, Words};
use crate::ui::spots::Spots;

pub fn draw(screen: &PlayScreen, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let size = screen.play.game.size();
    let trim = if screen.advice.shows_scores { Trim::Scores } else { Trim::Numbers };
    let geometry = Geometry::fit(size, layout::board_room(area), trim, &canvas.theme);
    let (place, words) = layout::arrange(area, geometry.outer());
    let geometry = geometry.at(place.as_position());
    board(screen, canvas.now).draw(canvas, &geometry);
    for column in size.columns().filter(|_| !screen.is_asking) {
        spots.click(geometry.column_area(column), Action::DropIn(column));
        spots.hover(geometry.column_area(column), Action::Aim(column));
    }
    match words {
        Words::Panel(place) => panel::draw(screen, canvas, place),
        Words::Status(place) => panel::draw_status(screen, canvas, place),
    }
}

fn board(screen: &PlayScreen, now: Duration) -> Board<'_> {
    let (position, advice) = (screen.play.game.position(), &screen.advice);
    let mut board = Board::new(position);
    board.last = screen.play.game.last_cell();
    board.falls = Some(&screen.falls);
    if !position.is_over() {
        let own_cursor = screen.has_person().then_some(screen.cursor);
        let aim = if screen.is_computers_turn() { screen.opponent.aim() } else { own_cursor };
        let has_landed = screen.falls.end() <= now;
        board.cursor = aim.filter(|_| has_landed).or(own_cursor);
        board.in_hand = aim.map(|_| position.to_move());
    }
    if let HintState::Found(hint) = advice.hint {
        board.advised = Some(hint.column);
    }
    board.scores = advice.shows_scores.then_some(&advice.scores[..]);
    if advice.shows_threats {
        board.mark_threats();
    }
    board
}
