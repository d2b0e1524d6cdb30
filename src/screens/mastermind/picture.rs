//! Boards that are only looked at.

use ratatui::layout::Rect;

use super::diagram::Diagram;
use crate::rules::mastermind::{Clue, Code, Color, OwnPalette, PegNames, Preset, Rules};
use crate::ui::{Canvas, Face, Placeable, Role, layout, peg};

/// A game that stands for Mastermind.
pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    draw_sample_picture(canvas, area, Preset::Classic.rules());
}

/// Three guesses that show off the colors of `rules`.
pub fn draw_sample_picture(canvas: &mut Canvas, area: Rect, rules: Rules) {
    let size = rules.size();
    let from = |start: usize| {
        let colors = size.palette().iter().cycle().skip(start).take(size.pegs());
        size.code(&colors.copied().collect::<Vec<Color>>())
            .expect("colors repeat only if they must")
    };
    let clue =
        |start: usize| Clue { guess: from(start), feedback: rules.answer(from(1), from(start)) };
    let clues = [clue(0), clue(size.pegs().min(size.colors() - 1)), clue(1)];
    draw_game_picture(canvas, area, rules, &clues, None);
}

/// Draws the latest of `clues` as large as fits, under the `secret` if there is one to show.
pub fn draw_game_picture(
    canvas: &mut Canvas,
    area: Rect,
    rules: Rules,
    clues: &[Clue],
    secret: Option<Code>,
) {
    let mut diagram = Diagram::new(rules, clues).under(secret);
    diagram.limit = Some(clues.len().max(3));
    let geometry = diagram.fit(area.as_size(), &canvas.theme);
    let needed = geometry.outer();
    if needed.width <= area.width {
        let place = layout::centered(area, needed.width, needed.height);
        diagram.draw(canvas, &geometry.at(place.as_position()));
    }
}

/// Every color of the player's own palette or else of the usual one, in one row.
pub fn draw_palette_picture(canvas: &mut Canvas, area: Rect, own: Option<OwnPalette>) {
    let names = own.map_or(PegNames::Colors, PegNames::Own);
    let count = own.map_or(Color::ALL.len(), |palette| palette.count());
    let is_round = area.width >= 62 && !canvas.theme.ascii;
    let (width, height, pitch) = if is_round { (5, 3, 6) } else { (1, 1, 3) };
    let tray = layout::centered(area, pitch * count as u16 + 1 + u16::from(!is_round), 3);
    canvas.fill(tray, Role::Tray);
    for (place, &color) in (0..).zip(&Color::ALL[..count]) {
        let x = tray.x + 1 + u16::from(!is_round) + place * pitch;
        let slot = Rect::new(x, tray.y + (3 - height) / 2, width, height);
        peg::draw(canvas, slot, Face::Peg(color), &names);
    }
}
