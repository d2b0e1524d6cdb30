//! Boards that are only looked at.

use ratatui::layout::Rect;

use super::board::Board;
use crate::rules::mastermind::{Clue, Code, Color, Preset, Rules, Size, score};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::peg::{self, Face};
use crate::ui::theme::Role;

/// A game that stands for Mastermind.
pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    let rules = Preset::Classic.rules();
    draw_game_picture(canvas, area, rules, &sample_clues(rules.size()));
}

/// Three guesses that show off the colors of `size`.
pub(super) fn sample_clues(size: Size) -> Vec<Clue> {
    let from = |start: usize| {
        let colors = size.palette().iter().cycle().skip(start).take(size.pegs());
        size.code(&colors.copied().collect::<Vec<Color>>())
            .expect("colors repeat only if they must")
    };
    let clue = |start: usize| Clue { guess: from(start), feedback: score(from(1), from(start)) };
    vec![clue(0), clue(size.pegs().min(size.colors() - 1)), clue(1)]
}

/// Draws the latest of `clues` as large as fits.
pub fn draw_game_picture(canvas: &mut Canvas, area: Rect, rules: Rules, clues: &[Clue]) {
    draw_picture_with_secret(canvas, area, rules.size(), clues, None);
}

/// The same, with the `secret` uncovered if there is one to show.
pub fn draw_picture_with_secret(
    canvas: &mut Canvas,
    area: Rect,
    size: Size,
    clues: &[Clue],
    secret: Option<Code>,
) {
    let mut board = Board::new(size, clues);
    let face = |slot| secret.map_or(Face::Covered, |code| Face::Peg(code.colors()[slot]));
    board.secret = Some((0..size.pegs()).map(face).collect());
    board.limit = Some(clues.len().max(3));
    let geometry = board.fit(area.as_size(), &canvas.theme);
    let needed = geometry.outer();
    if needed.width <= area.width {
        board.draw(
            canvas,
            &geometry.at(layout::centered(area, needed.width, needed.height).as_position()),
        );
    }
}

/// Every color, in one row.
pub fn draw_palette_picture(canvas: &mut Canvas, area: Rect) {
    let (width, height) = if area.width >= 62 && !canvas.theme.ascii { (5, 3) } else { (1, 1) };
    let pitch = if width == 1 { 3 } else { 6 };
    let tray = layout::centered(area, pitch * 10 + 1 + u16::from(width == 1), 3);
    canvas.fill(tray, Role::Tray);
    for (place, color) in (0..).zip(Color::ALL) {
        let x = tray.x + 1 + u16::from(width == 1) + place * pitch;
        peg::draw(canvas, Rect::new(x, tray.y + (3 - height) / 2, width, height), Face::Peg(color));
    }
}
