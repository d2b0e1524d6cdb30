//! Boards that are only looked at.

use ratatui::layout::Rect;

use super::diagram::{Diagram, Geometry, Trim};
use super::training::playout_of;
use crate::model::ConnectFourPicture;
use crate::rules::connect_four::{Game, Size};
use crate::ui::{Canvas, Placeable, layout};

/// Games that stand for Connect Four, each with its number of columns and rows.
const EMBLEMS: [(usize, usize, &str); 2] = [(7, 6, "4453363255426451"), (6, 4, "334225214431")];

/// Draws the first emblem that has room for handsome discs.
pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    let games = EMBLEMS.map(|(width, height, moves)| {
        let size = Size::new(width, height).expect("the size is valid");
        Game::parse(size, moves).expect("the moves are legal")
    });
    let is_handsome = |game: &&Game| {
        Geometry::fit(game.size(), area.as_size(), Trim::Bare, &canvas.theme).is_handsome()
    };
    let game = games.iter().find(is_handsome).unwrap_or(&games[0]);
    draw_game_picture(canvas, area, game);
}

pub fn draw_game_picture(canvas: &mut Canvas, area: Rect, game: &Game) {
    draw_fitted(canvas, area, &Diagram::new(game.position()));
}

/// Draws the board of a lesson's page, after its moves and with its lines.
pub fn draw_lesson_picture(canvas: &mut Canvas, area: Rect, picture: &ConnectFourPicture) {
    let mut line = playout_of(picture);
    line.skip(usize::MAX);
    let mut diagram = line.diagram();
    picture.map.iter().for_each(|map| diagram.show_map(map));
    draw_fitted(canvas, area, &diagram);
}

/// Draws `diagram` as large as fits, or not at all.
fn draw_fitted(canvas: &mut Canvas, area: Rect, diagram: &Diagram) {
    let geometry =
        Geometry::fit(diagram.position.size(), area.as_size(), Trim::Bare, &canvas.theme);
    let needed = geometry.outer();
    if needed.width <= area.width && needed.height <= area.height {
        let place = layout::centered(area, needed.width, needed.height);
        diagram.draw(canvas, &geometry.at(place.as_position()));
    }
}

/// A few moves that show off a board of `size`.
pub fn draw_sample_picture(canvas: &mut Canvas, area: Rect, size: Size) {
    let middle = size.width().div_ceil(2);
    let opening = format!("{middle},{middle},{},{}", middle + 1, middle - 1);
    let game = Game::parse(size, &opening).expect("every board has these columns");
    draw_game_picture(canvas, area, &game);
}
