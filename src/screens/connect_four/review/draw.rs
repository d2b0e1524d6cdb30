use super::{Action, ReviewScreen, panel};
use crate::coach::connect_four::MoveReview;
use crate::rules::connect_four::{Cell, Game};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Mark, Trim, ghosts};
use crate::screens::connect_four::{play_of, stage};
use crate::ui::{Canvas, Spots, TextArea};

/// How much of the better line is drawn beside the move that was played.
const GLIMPSE: usize = 5;

pub fn draw(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let size = play_of(&screen.record).game.size();
    let trim = if screen.explorer.is_some() { Trim::Scores } else { Trim::Numbers };
    let (geometry, text_area) = stage::arrange_wordy(scene.area, size, trim, &canvas.theme);
    screen.board.add_spots(&geometry, spots);
    if let Some(explorer) = &screen.explorer {
        explorer.diagram().draw(canvas, &geometry);
    } else {
        diagram(screen).draw(canvas, &geometry);
        spots.wheel(geometry.area(), Action::Step);
    }
    match text_area {
        TextArea::Panel(place) => panel::draw(screen, scene, canvas, place, spots),
        TextArea::Status(place) => panel::draw_status(screen, scene, canvas, place, spots),
    }
}

fn diagram(screen: &ReviewScreen) -> Diagram<'_> {
    let game = screen.game_after(screen.shown);
    let mut diagram = screen.board.diagram(&game);
    if let Some(found) = screen.findings.of(screen.shown) {
        diagram.advised = found.better_move();
        if found.needs_attention() {
            diagram.marks = marks(&game, found);
        }
    }
    diagram
}

/// The threats that the explanation speaks of, and the start of the better line, up to where it
/// would need one of their cells or the column of the disc that was played.
fn marks(game: &Game, found: &MoveReview) -> Vec<(Cell, Mark)> {
    let mut threats = Vec::new();
    if let Some(cause) = &found.cause {
        let owner = if cause.concerns_opponent() { found.player.opponent() } else { found.player };
        let empty = cause.cells().iter().filter(|&&cell| game.position().at(cell).is_none());
        threats.extend(empty.map(|&cell| (cell, Mark::Wanted(owner))));
    }
    let before = game.truncated(found.number - 1).position();
    let mut line = ghosts(before, &found.better_line).take(GLIMPSE);
    let better_move = line.next();
    threats.retain(|&(cell, _)| better_move.is_none_or(|(better, _)| better != cell));
    let is_free = |cell: Cell| threats.iter().all(|&(threat, _)| threat != cell);
    let rest = line.take_while(|&(cell, _)| cell.column != found.column && is_free(cell));
    better_move.into_iter().chain(rest).chain(threats.iter().copied()).collect()
}
