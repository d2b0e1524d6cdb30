//! The few characters that stand on a board, as strokes of a round pen, so that no font is needed.
//!
//! A glyph is ten units high. A `;` lifts the pen, `x,y` is a point, and six numbers are an arc: the
//! center, the two radii, and two angles in degrees, clockwise from the right.

use tiny_skia::{PathBuilder, Point, Transform};

use super::primitive::{Rgba, Sheet, arc, go_to};

const HEIGHT: f32 = 10.0;
/// Between two glyphs, besides the pen's width.
const SPACING: f32 = 1.3;

const STROKED: [(char, &str); 46] = [
    ('0', "3,3,3,3,180,360 3,7,3,3,0,180 0,3"),
    ('1', "0,2.2 3,0 3,10"),
    ('2', "3,2.9,2.9,2.9,195,400 0,10 6,10"),
    ('3', "2.9,2.4,2.6,2.4,205,450 2.3,4.8;2.9,7.4,3,2.6,270,515"),
    ('4', "4.9,10 4.9,0 0,7.2 6.6,7.2"),
    ('5', "5.4,0 1.1,0 2.9,6.8,3.1,3.2,226,510"),
    ('6', "3,6.9,3,3.1,0,360;4.6,6.8,4.6,6.8,272,180"),
    ('7', "0,0 6,0 2,10"),
    ('8', "3,2.3,2.5,2.3,0,360;3,7.3,3,2.7,0,360"),
    ('9', "3,3.1,3,3.1,0,360;1.4,3.2,4.6,6.8,0,92"),
    ('A', "0,10 3.8,0 7.6,10;1.2,7 6.4,7"),
    ('B', "0,4.7 0,0 3.2,2.35,2.4,2.35,270,450 0,4.7 3.5,7.35,2.7,2.65,270,450 0,10 0,4.7"),
    ('C', "4.5,5,4.5,5,315,45"),
    ('D', "0,0 2.6,5,4.6,5,270,450 0,10 0,0"),
    ('E', "5.6,0 0,0 0,10 5.6,10;0,4.9 4.8,4.9"),
    ('F', "5.6,0 0,0 0,10;0,4.9 4.8,4.9"),
    ('G', "4.4,5,4.2,5,315,5 4.9,5.4"),
    ('H', "0,0 0,10;6.8,0 6.8,10;0,4.9 6.8,4.9"),
    ('I', "0,0 3.6,0;1.8,0 1.8,10;0,10 3.6,10"),
    ('J', "4.6,0 2.3,7.6,2.3,2.4,0,165"),
    ('K', "0,0 0,10;6,0 0,6;2.2,3.9 6.4,10"),
    ('L', "0,0 0,10 5.4,10"),
    ('M', "0,10 0,0 4.3,7 8.6,0 8.6,10"),
    ('N', "0,10 0,0 7,10 7,0"),
    ('O', "4.4,5,4.4,5,0,360"),
    ('P', "0,10 0,0 3.2,2.9,2.9,2.9,270,450 0,5.8"),
    ('Q', "4.4,5,4.4,5,0,360;5.2,6.8 8.6,10.2"),
    ('R', "0,10 0,0 3.2,2.8,2.8,2.8,270,450 0,5.6;3.2,5.6 6.2,10"),
    ('S', "3.1,2.45,2.8,2.45,335,90 3.1,7.45,3,2.55,270,515"),
    ('T', "0,0 7,0;3.5,0 3.5,10"),
    ('U', "0,0 3.5,6.5,3.5,3.5,180,0 7,0"),
    ('V', "0,0 3.7,10 7.4,0"),
    ('W', "0,0 2.4,10 5.2,1.6 8,10 10.4,0"),
    ('X', "0,0 7,10;7,0 0,10"),
    ('Y', "0,0 3.6,5.6 7.2,0;3.6,5.6 3.6,10"),
    ('Z', "0.2,0 6.4,0 0,10 6.6,10"),
    ('a', "3.5,6.5,3.5,3.5,0,360;7,3 7,10"),
    ('e', "0.1,6.5 3.5,6.5,3.5,3.5,360,45"),
    ('f', "1.6,10 4.2,2.5,2.6,2.6,180,285;0,3.4 4.4,3.4"),
    ('g', "3.5,6.5,3.5,3.5,0,360;7,3 3.6,10.4,3.4,3,0,145"),
    ('l', "0,0 2.2,7.8,2.2,2.2,180,90"),
    ('p', "0,3 0,13.4;3.5,6.5,3.5,3.5,0,360"),
    ('h', "0,0 0,10;2.6,6.2,2.6,2.6,180,360 5.2,10"),
    ('?', "2.7,2.5,2.7,2.5,190,410 2.7,5.7 2.7,6.5;2.7,9.8 2.7,10"),
    ('!', "0,0 0,6.4;0,9.8 0,10"),
    ('✗', "0,1.5 7,8.5;7,1.5 0,8.5"),
];

/// These are filled too.
const SOLID: [(char, &str); 6] = [
    ('▼', "0,2.4 8.6,2.4 4.3,9.4 0,2.4"),
    ('▲', "0,7.6 8.6,7.6 4.3,0.6 0,7.6"),
    ('▸', "0,2.2 4.4,5 0,7.8 0,2.2"),
    ('◂', "4.4,2.2 0,5 4.4,7.8 4.4,2.2"),
    ('◆', "2.6,2 5.2,5 2.6,8 0,5 2.6,2"),
    ('•', "1.6,5,1.6,1.6,0,360"),
];

fn find(glyphs: &[(char, &'static str)], character: char) -> Option<&'static str> {
    glyphs.iter().find(|(other, _)| *other == character).map(|&(_, strokes)| strokes)
}

/// Whether there is a glyph for `character`. One that has none is written as a question mark.
pub fn can_write(character: char) -> bool {
    find(&STROKED, character).or(find(&SOLID, character)).is_some()
}

fn trace(strokes: &str) -> Option<tiny_skia::Path> {
    let mut glyph = PathBuilder::new();
    for stroke in strokes.split(';') {
        let mut path = PathBuilder::new();
        for step in stroke.split(' ') {
            let numbers: Vec<f32> =
                step.split(',').map(|it| it.parse().ok()).collect::<Option<_>>()?;
            match numbers[..] {
                [x, y] => go_to(&mut path, Point::from_xy(x, y)),
                [x, y, rx, ry, from, to] => {
                    arc(&mut path, Point::from_xy(x, y), [rx, ry], [from, to])
                }
                _ => return None,
            }
        }
        glyph.push_path(&path.finish()?);
    }
    glyph.finish()
}

/// How some text is to be written. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub center: Point,
    pub height: f32,
    /// Wider text is written smaller.
    pub most_width: f32,
    pub is_bold: bool,
}

pub(super) fn write(
    sheet: &mut Sheet,
    text: impl IntoIterator<Item = (char, Rgba)>,
    lettering: Lettering,
) {
    let pen = if lettering.is_bold { 2.0 } else { 1.5 };
    let glyph = |(character, color)| {
        let solid = find(&SOLID, character);
        let strokes = solid.or(find(&STROKED, character)).or(find(&STROKED, '?'))?;
        Some((trace(strokes)?, solid.is_some(), color))
    };
    let glyphs: Vec<_> = text.into_iter().filter_map(glyph).collect();
    let advance = |path: &tiny_skia::Path| path.bounds().width() + pen + SPACING;
    let width = glyphs.iter().map(|(path, ..)| advance(path)).sum::<f32>() - SPACING;
    let unit = (lettering.height / (HEIGHT + pen)).min(lettering.most_width / width);

    let mut left = lettering.center.x + (pen - width) / 2.0 * unit;
    let top = lettering.center.y - HEIGHT / 2.0 * unit;
    for (path, is_solid, color) in glyphs {
        let to_place =
            Transform::from_row(unit, 0.0, 0.0, unit, left - path.bounds().left() * unit, top);
        left += advance(&path) * unit;
        let mut placed = PathBuilder::new();
        path.transform(to_place).iter().for_each(|path| placed.push_path(path));
        if is_solid {
            sheet.fill(placed.clone(), color);
        }
        sheet.stroke(placed, pen * unit, color);
    }
}

#[cfg(test)]
mod tests {
    use super::{HEIGHT, SOLID, STROKED, trace};

    #[test]
    fn every_glyph_can_be_traced_and_keeps_to_its_line() {
        for (character, strokes) in STROKED.into_iter().chain(SOLID) {
            let bounds = trace(strokes).unwrap_or_else(|| panic!("{character}")).bounds();
            let descent = if "gp".contains(character) { 3.7 } else { 0.3 };
            assert!(
                bounds.top() > -0.3 && bounds.bottom() < HEIGHT + descent,
                "{character}: {bounds:?}"
            );
        }
    }
}
