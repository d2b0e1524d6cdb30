//! Boards that are only looked at.

use ratatui::layout::Rect;

use super::diagram::{Diagram, Geometry, Trim};
use crate::rules::connect_four::{Game, Size};
use crate::ui::{Canvas, layout};

/// A game that stands for Connect Four.
pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    let game = Game::parse(Size::STANDARD, "4453363255426451").expect("the moves are legal");
    draw_game_picture(canvas, area, &game);
}

/// Draws `game` as large as fits, or not at all.
pub fn draw_game_picture(canvas: &mut Canvas, area: Rect, game: &Game) {
    let geometry = Geometry::fit(game.size(), area.as_size(), Trim::Bare, &canvas.theme);
    let needed = geometry.outer();
    if needed.width <= area.width && needed.height <= area.height {
        let place = layout::centered(area, needed.width, needed.height);
        Diagram::new(game.position()).draw(canvas, &geometry.at(place.as_position()));
    }
}
