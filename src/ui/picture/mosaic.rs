//! Flat colors, fitted to block characters.
//!
//! Each cell is sampled at 4 by 8 points. It can show two colors, so it gets the two that it has
//! most of, and the character that parts them best.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use rustc_hash::FxHashMap;

use super::shape::Place;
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

/// The cells that a shape touches, by their index, each with the samples that it covers.
pub(super) type Stencil = Vec<(usize, Mask)>;

pub(super) struct Mosaic {
    area: Rect,
    /// For each color, the samples of each cell that have it. No sample has two.
    planes: Vec<(Color, Vec<Mask>)>,
}

impl Mosaic {
    pub fn new(area: Rect) -> Self {
        Self { area, planes: Vec::new() }
    }

    fn index(&self, cell: Position) -> usize {
        let (right, down) = (cell.x - self.area.x, cell.y - self.area.y);
        usize::from(down) * usize::from(self.area.width) + usize::from(right)
    }

    /// The shape within `bounds` that reaches, at each height, from the left to the right of `span`.
    pub fn convex(&self, bounds: Place, span: impl Fn(f32) -> Option<(f32, f32)>) -> Stencil {
        let mut stencil = Vec::new();
        for row in bounds.cells().intersection(self.area).rows() {
            // In samples from the left of the screen: the first that is in, and the first past it.
            let spans: [[i32; 2]; 8] = std::array::from_fn(|line| {
                let (left, right) =
                    span(2.0 * f32::from(row.y) + (line as f32 + 0.5) / 4.0).unwrap_or_default();
                [left, right].map(|x| (4.0 * x + 0.5) as i32)
            });
            stencil.extend(row.positions().map(|cell| {
                let before = |sample: i32| (1 << (sample - 4 * i32::from(cell.x)).clamp(0, 4)) - 1;
                let lines = spans.iter().rev().map(|&[first, end]| before(end) & !before(first));
                (self.index(cell), lines.fold(0, |mask, line: Mask| mask << 4 | line))
            }));
        }
        stencil
    }

    pub fn rectangle(&self, place: Place) -> Stencil {
        self.convex(place, |y| {
            ((y - place.y).abs() <= place.ry).then(|| (place.left(), place.right()))
        })
    }

    pub fn ellipse(&self, place: Place) -> Stencil {
        self.convex(place, |y| {
            let square = 1.0 - ((y - place.y) / place.ry).powi(2);
            (square > 0.0)
                .then(|| place.rx * square.sqrt())
                .map(|reach| (place.x - reach, place.x + reach))
        })
    }

    /// `stencil`, less the ellipses of `holes`.
    pub fn pierced(&self, mut stencil: Stencil, holes: impl IntoIterator<Item = Place>) -> Stencil {
        for (cell, open) in holes.into_iter().flat_map(|hole| self.ellipse(hole)) {
            if let Ok(found) = stencil.binary_search_by_key(&cell, |&(cell, _)| cell) {
                stencil[found].1 &= !open;
            }
        }
        stencil
    }

    pub fn paint(&mut self, stencil: Stencil, color: Color) {
        if self.planes.iter().all(|&(other, _)| other != color) {
            self.planes.push((color, vec![0; self.area.area() as usize]));
        }
        for (other, plane) in &mut self.planes {
            for &(cell, mask) in &stencil {
                plane[cell] =
                    if *other == color { plane[cell] | mask } else { plane[cell] & !mask };
            }
        }
    }

    /// The two inks that `cell` has most of, the commoner first.
    fn main_inks(&self, cell: Position) -> [(Ink, Mask); 2] {
        let index = self.index(cell);
        let layers = self.planes.iter().map(|(color, plane)| (*color, plane[index]));
        let clear = !layers.clone().fold(0, |all, (_, mask)| all | mask);
        let mut main = [(None, clear), (None, 0)];
        for (color, mask) in layers.filter(|&(_, mask)| mask != 0) {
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
        // A board has the same few cells over and over.
        let mut fitted = FxHashMap::default();
        for position in self.area.positions() {
            let inks = self.main_inks(position);
            if inks[0] == (None, Mask::MAX) {
                continue;
            }
            let (glyph, ink, ground) =
                *fitted.entry(inks).or_insert_with(|| fit(inks, &glyphs, &theme));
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

/// The characters that this terminal is sure to show.
fn glyphs(theme: &Theme) -> Vec<(char, Mask)> {
    let fine = QUADRANTS.into_iter().chain(EIGHTHS).filter(|_| theme.has_fine_blocks());
    HALVES.into_iter().chain(fine).collect()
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
