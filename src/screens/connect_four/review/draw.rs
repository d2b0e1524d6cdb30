use ratatui::layout::Rect;

use super::explorer::Action as Explore;
use super::{Action, ReviewScreen, panel};
use crate::coach::connect_four::MoveReview;
use crate::rules::connect_four::{Cell, Game};
use crate::screens::connect_four::board::{Board, Mark, Trim};
use crate::screens::connect_four::scratch::ghosts;
use crate::screens::connect_four::stage;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Words;
use crate::ui::spots::Spots;

/// How much of the better line is drawn beside the move that was played.
const GLIMPSE: usize = 5;

pub fn draw(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let size = screen.play.game.size();
    let trim = if screen.explorer.is_some() { Trim::Scores } else { Trim::Numbers };
    let (geometry, words) = stage::arrange(area, size, trim, &canvas.theme);
    match &screen.explorer {
        Some(explorer) => explorer.board().draw(canvas, &geometry),
        None => board(screen).draw(canvas, &geometry),
    }
    for column in size.columns() {
        let place = geometry.column_area(column);
        if screen.explorer.is_some() {
            spots.click(place, Action::Explore(Explore::DropIn(column)));
            spots.hover(place, Action::Explore(Explore::Aim(column)));
        } else {
            spots.click(place, Action::Try(column));
            spots.wheel(place, Action::Step);
        }
    }
    match words {
        Words::Panel(place) => panel::draw(screen, canvas, place, spots),
        Words::Status(place) => panel::draw_status(screen, canvas, place, spots),
    }
}

fn board(screen: &ReviewScreen) -> Board<'_> {
    let game = screen.play.game.truncated(screen.shown);
    let mut board = Board::new(game.position());
    board.last = game.last_cell();
    board.falls = Some(&screen.falls);
    if let Some(found) = screen.findings.of(screen.shown) {
        board.advised = found.better_move();
        if found.needs_attention() {
            board.marks = marks(&game, found);
        }
    }
    board
}

/// The threats that the explanation speaks of, and the start of the better line, up to where it
/// would need one of their cells or the column of the disc that was played.
fn marks(game: &Game, found: &MoveReview) -> Vec<(Cell, Mark)> {
    let mut threats = Vec::new();
    if let Some(cause) = &found.cause {
        let owner = if cause.concerns_opponent() { found.player.opponent() } else { found.player };
        let empty = cause.cells().iter().filter(|&&cell| game.position().at(cell).is_none());
        threats.extend(empty.map(|&cell| (cell, Mark::Threat(owner))));
    }
    let before = game.truncated(found.number - 1).position();
    let mut line = ghosts(before, &found.better_line).take(GLIMPSE);
    let better_move = line.next();
    threats.retain(|&(cell, _)| better_move.is_none_or(|(better, _)| better != cell));
    let is_free = |cell: Cell| threats.iter().all(|&(threat, _)| threat != cell);
    let rest = line.take_while(|&(cell, _)| cell.column != found.column && is_free(cell));
    better_move.into_iter().chain(rest).chain(threats.iter().copied()).collect()
}
