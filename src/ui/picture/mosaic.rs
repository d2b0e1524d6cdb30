//! Flat colors, fitted to block characters.
//!
//! Each cell is sampled at 4 by 8 points. It can show two colors, so it gets the two that it has
//! most of, and the character that parts them best.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use super::shape::{Place, Point};
use crate::ui::{Canvas, Theme};

/// A bit for each sample of a cell, in rows of four from the top left.
type Mask = u32;

const LEFT: Mask = 0x3333_3333;
const LOWER: Mask = lower(4);

const fn lower(eighths: u32) -> Mask {
    Mask::MAX << (4 * (8 - eighths))
}

/// Of two that fit as well, the earlier is taken. A background has no seams, whatever the font and
/// the spacing of lines, so those with less ink come first.
const HALVES: [(char, Mask); 6] =
    [(' ', 0), ('▄', LOWER), ('▀', !LOWER), ('▐', !LEFT), ('▌', LEFT), ('█', Mask::MAX)];
const QUADRANTS: [(char, Mask); 10] = [
    ('▖', LOWER & LEFT),
    ('▗', LOWER & !LEFT),
    ('▘', !LOWER & LEFT),
    ('▝', !LOWER & !LEFT),
    ('▚', LOWER ^ LEFT),
    ('▞', !(LOWER ^ LEFT)),
    ('▜', !(LOWER & LEFT)),
    ('▛', !(LOWER & !LEFT)),
    ('▟', LOWER | !LEFT),
    ('▙', LOWER | LEFT),
];
const EIGHTHS: [(char, Mask); 8] = [
    ('▁', lower(1)),
    ('▂', lower(2)),
    ('▃', lower(3)),
    ('▅', lower(5)),
    ('▆', lower(6)),
    ('▇', lower(7)),
    ('▎', 0x1111_1111),
    ('▊', 0x7777_7777),
];

/// A color, or `None` for the terminal's own background.
pub(super) type Ink = Option<Color>;

pub(super) struct Mosaic {
    area: Rect,
    /// The colors of each cell, with the samples that have them. No sample has two.
    cells: Vec<Vec<(Color, Mask)>>,
}

impl Mosaic {
    pub fn new(area: Rect) -> Self {
        Self { area, cells: vec![Vec::new(); area.area() as usize] }
    }

    fn index(&self, cell: Position) -> usize {
        let (right, down) = (cell.x - self.area.x, cell.y - self.area.y);
        usize::from(down) * usize::from(self.area.width) + usize::from(right)
    }

    /// Paints the points within `bounds` for which `holds` is true.
    pub fn paint(&mut self, bounds: Place, ink: Ink, holds: impl Fn(Point) -> bool) {
        for cell in bounds.cells().intersection(self.area).positions() {
            let sample = |bit: u8| Point {
                x: f32::from(cell.x) + (f32::from(bit % 4) + 0.5) / 4.0,
                y: 2.0 * f32::from(cell.y) + (f32::from(bit / 4) + 0.5) / 4.0,
            };
            let mask = (0..32).fold(0, |mask, bit| mask | Mask::from(holds(sample(bit))) << bit);
            let index = self.index(cell);
            let layers = &mut self.cells[index];
            layers.iter_mut().for_each(|(_, under)| *under &= !mask);
            match layers.iter_mut().find(|(color, _)| Some(*color) == ink) {
                Some((_, same)) => *same |= mask,
                None => layers.extend(ink.map(|color| (color, mask))),
            }
            layers.retain(|&(_, mask)| mask != 0);
        }
    }

    /// The two inks that `cell` has most of, the commoner first.
    fn main_inks(&self, cell: Position) -> [(Ink, Mask); 2] {
        let layers = &self.cells[self.index(cell)];
        let clear = !layers.iter().fold(0, |all, (_, mask)| all | mask);
        let mut main = [(None, clear), (None, 0)];
        for &(color, mask) in layers {
            if mask.count_ones() >= main[0].1.count_ones() {
                main = [(Some(color), mask), main[0]];
            } else if mask.count_ones() >= main[1].1.count_ones() {
                main[1] = (Some(color), mask);
            }
        }
        if main[1].1 == 0 { [main[0], (main[0].0, 0)] } else { main }
    }

    /// What text in `cell` stands on.
    pub fn ground(&self, cell: Position) -> Ink {
        self.area.contains(cell).then(|| self.main_inks(cell)[0].0).flatten()
    }

    /// Writes each cell that has any paint.
    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let glyphs = glyphs(&theme);
        for position in self.area.positions() {
            if self.cells[self.index(position)].is_empty() {
                continue;
            }
            let (glyph, ink, ground) = fit(self.main_inks(position), &glyphs, &theme);
            let cell = &mut canvas.buffer[position];
            cell.reset();
            cell.set_char(glyph);
            match (ink, ground) {
                _ if glyph == ' ' => cell.bg = ground.unwrap_or_default(),
                // Only by swapping the two can ink have the color of the terminal's background.
                (None, Some(ground)) => (cell.fg, cell.modifier) = (ground, Modifier::REVERSED),
                _ => (cell.fg, cell.bg) = (ink.unwrap_or_default(), ground.unwrap_or_default()),
            }
        }
    }
}

/// The characters that this terminal is sure to show, each in one cell.
fn glyphs(theme: &Theme) -> Vec<(char, Mask)> {
    let mut glyphs = HALVES.to_vec();
    if theme.has_fine_blocks() {
        glyphs.extend(QUADRANTS);
    }
    if theme.has_eighths() {
        glyphs.extend(EIGHTHS);
    }
    glyphs.retain(|(glyph, _)| !theme.abilities.wide_symbols || glyph.width_cjk() == Some(1));
    glyphs
}

/// The character, its ink and its ground that get the fewest samples wrong.
fn fit(inks: [(Ink, Mask); 2], glyphs: &[(char, Mask)], theme: &Theme) -> (char, Ink, Ink) {
    let [first, second] = inks;
    let mut best = (u32::MAX, (' ', None, None));
    for &(glyph, shape) in glyphs {
        for ((ink, inked), (ground, bare)) in [(second, first), (first, second)] {
            let shows_ground = shape != Mask::MAX;
            let is_swapped = ink.is_none() && shape != 0;
            let can_be_ground = |color| theme.has_color() && theme.has_background(color);
            let is_possible = match is_swapped {
                true => shows_ground,
                false => !shows_ground || ground.is_none_or(can_be_ground),
            };
            if !is_possible {
                continue;
            }
            let wrong = (inked & !shape | bare & shape).count_ones();
            let cost = 2 * wrong + u32::from(is_swapped);
            if cost < best.0 {
                best = (cost, (glyph, ink, ground.filter(|_| shows_ground)));
            }
            if cost == 0 {
                return best.1;
            }
        }
    }
    best.1
}
