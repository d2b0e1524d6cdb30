//! Paths with a color or a gradient: all that a rasterizer or a vector format has to know.

use tiny_skia::{Path, PathBuilder, Point, Rect};

use super::shape::{self, Place};

/// Lengths are in pixels. A later primitive lies over an earlier one.
#[derive(Clone, Debug, PartialEq)]
pub struct Primitive {
    pub path: Path,
    pub brush: Brush,
    /// Without one, the path is filled by the even-odd rule.
    pub stroke: Option<Stroke>,
}

/// Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    /// The length of a dash, and that of the gap after it.
    pub dashes: Option<[f32; 2]>,
}

/// Past its ends, a gradient keeps the color that it has there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Solid(Rgba),
    /// From the first color at the height `top` to the second at `bottom`.
    Vertical {
        top: f32,
        bottom: f32,
        colors: [Rgba; 2],
    },
    /// From the first color at `center` to the second at `radius` from there.
    Radial {
        center: Point,
        radius: f32,
        colors: [Rgba; 2],
    },
}

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const BLACK: Self = Self([0, 0, 0, 255]);
    pub const WHITE: Self = Self([255; 4]);

    /// This color, a `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|part| {
            let (from, to) = (f32::from(self.0[part]), f32::from(other.0[part]));
            (from + (to - from) * share).round() as u8
        }))
    }

    pub(super) fn lighter(self, share: f32) -> Self {
        self.toward(Self::WHITE, share)
    }

    /// Shade is a little warm, since yellow mixed with black looks green.
    pub(super) fn darker(self, share: f32) -> Self {
        let [red, green, blue, _] = self.0;
        let is_warm = red > blue && red >= green;
        self.toward(if is_warm { Self([red / 3, 0, 0, 255]) } else { Self::BLACK }, share)
    }

    pub(super) fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0).round() as u8])
    }
}

impl From<Rgba> for Brush {
    fn from(color: Rgba) -> Self {
        Self::Solid(color)
    }
}

/// The pixels in a dot. Where the two differ, things stand further apart one way, but stay round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub x: f32,
    pub y: f32,
}

impl Scale {
    pub fn even(pixels: f32) -> Self {
        Self { x: pixels, y: pixels }
    }

    pub(super) fn length(self, dots: f32) -> f32 {
        dots * self.x.min(self.y)
    }

    pub(super) fn point(self, point: shape::Point) -> Point {
        Point::from_xy(point.x * self.x, point.y * self.y)
    }

    /// Its middle is on a whole pixel, so that like things look alike wherever they stand.
    pub(super) fn circle(self, place: Place) -> Circle {
        Circle {
            x: (place.x * self.x).round(),
            y: (place.y * self.y).round(),
            radius: (place.rx * self.x).min(place.ry * self.y),
        }
    }

    /// Its sides are on whole pixels, and so are sharp.
    pub(super) fn rect(self, place: Place) -> Option<Rect> {
        let [left, right] = [place.left(), place.right()].map(|x| (x * self.x).round());
        let [top, bottom] = [place.top(), place.bottom()].map(|y| (y * self.y).round());
        Rect::from_ltrb(left, top, right, bottom)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Circle {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl Circle {
    pub fn scaled(self, factor: f32) -> Self {
        Self { radius: self.radius * factor, ..self }
    }

    /// Both are shares of the radius.
    pub fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right * self.radius, y: self.y + down * self.radius, ..self }
    }

    pub fn center(self) -> Point {
        Point::from_xy(self.x, self.y)
    }

    /// The point of its edge at so many degrees, clockwise from the right.
    pub fn at(self, degrees: f32) -> Point {
        let (down, right) = degrees.to_radians().sin_cos();
        self.moved(right, down).center()
    }

    /// A gradient from its top to its bottom.
    pub fn shaded(self, colors: [Rgba; 2]) -> Brush {
        Brush::Vertical { top: self.y - self.radius, bottom: self.y + self.radius, colors }
    }

    pub fn path(self) -> PathBuilder {
        with_holes(PathBuilder::new(), [self])
    }
}

pub(super) fn with_holes(
    mut path: PathBuilder,
    holes: impl IntoIterator<Item = Circle>,
) -> PathBuilder {
    holes.into_iter().for_each(|hole| path.push_circle(hole.x, hole.y, hole.radius));
    path
}

pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    points.into_iter().for_each(|point| go_to(&mut path, point));
    path
}

pub(super) fn polygon(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = polyline(points);
    path.close();
    path
}

/// Goes on to `point`, or starts there.
pub(super) fn go_to(path: &mut PathBuilder, point: Point) {
    if path.is_empty() { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
}

/// Goes on along an ellipse, between two angles in degrees, clockwise from the right.
pub(super) fn arc(path: &mut PathBuilder, center: Point, radii: [f32; 2], degrees: [f32; 2]) {
    const MOST_DEGREES_IN_A_CURVE: f32 = 30.0;
    let at = |degrees: f32, reach: f32| {
        let (down, right) = degrees.to_radians().sin_cos();
        Point::from_xy(center.x + right * radii[0] * reach, center.y + down * radii[1] * reach)
    };
    let [from, to] = degrees;
    let curves = ((to - from).abs() / MOST_DEGREES_IN_A_CURVE).ceil();
    let step = (to - from) / curves;
    go_to(path, at(from, 1.0));
    for curve in 0..curves as u8 {
        let start = from + f32::from(curve) * step;
        let control = at(start + step / 2.0, (step / 2.0).to_radians().cos().recip());
        let end = at(start + step, 1.0);
        path.quad_to(control.x, control.y, end.x, end.y);
    }
}

pub(super) fn rounded(rect: Rect, radius: f32) -> PathBuilder {
    let radius = radius.min(rect.width() / 2.0).min(rect.height() / 2.0);
    let (left, right) = (rect.left() + radius, rect.right() - radius);
    let (top, bottom) = (rect.top() + radius, rect.bottom() - radius);
    let mut path = PathBuilder::new();
    for (x, y, from) in
        [(right, bottom, 0.0), (left, bottom, 90.0), (left, top, 180.0), (right, top, 270.0)]
    {
        arc(&mut path, Point::from_xy(x, y), [radius; 2], [from, from + 90.0]);
    }
    path.close();
    path
}

/// Collects primitives. A path that has no size is left out.
#[derive(Default)]
pub(super) struct Sheet(pub Vec<Primitive>);

impl Sheet {
    pub fn fill(&mut self, path: PathBuilder, brush: impl Into<Brush>) {
        self.add(path, brush.into(), None);
    }

    pub fn stroke(&mut self, path: PathBuilder, width: f32, brush: impl Into<Brush>) {
        self.add(path, brush.into(), Some(Stroke { width, dashes: None }));
    }

    pub fn add(&mut self, path: PathBuilder, brush: Brush, stroke: Option<Stroke>) {
        self.0.extend(path.finish().map(|path| Primitive { path, brush, stroke }));
    }
}
