//! How each shape looks where there are real pixels. The light comes from above.

use std::f32::consts::TAU;

use itertools::Itertools;
use tiny_skia::{PathBuilder, Point};

use super::font::{self, Lettering};
use super::primitive::{
    Brush, Circle, Primitive, Rgba, Scale, Sheet, Stroke, arc, polygon, polyline, rounded,
    with_holes,
};
use super::shape::{Disc, Emphasis, Label, Line, Peg, Place, Rack, Shape, Stop, Tone};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::Pin;
use crate::ui::{Role, Theme};

/// The sloping edge of a hole ends at this multiple of its radius.
const BEVEL: f32 = 1.09;
/// The least height of text, in dots. It is about that of the terminal's own capitals.
const LEAST_TEXT: f32 = 1.25;

/// `shapes` as primitives, in the colors of `theme` at their full depth.
pub fn primitives<'a>(
    shapes: impl IntoIterator<Item = &'a Shape>,
    theme: &Theme,
    scale: Scale,
) -> Vec<Primitive> {
    let mut artist = Artist { sheet: Sheet::default(), theme, scale };
    shapes.into_iter().for_each(|shape| artist.shape(shape));
    artist.sheet.0
}

struct Artist<'a> {
    sheet: Sheet,
    theme: &'a Theme,
    scale: Scale,
}

impl Artist<'_> {
    fn shape(&mut self, shape: &Shape) {
        let scale = self.scale;
        match *shape {
            Shape::Back(rack) => self.back(&rack),
            Shape::Disc(disc) => self.disc(disc),
            Shape::Ghost(place, role) => self.ghost(scale.circle(place), self.color(role)),
            Shape::Frame(rack) => self.frame(&rack),
            Shape::Light { rack, column, row } => self.light(&rack, column, row),
            Shape::Line(ref line) => self.line(line),
            Shape::Label(ref label) => self.label(label),
            Shape::Title(place, ref letters) => self.title(place, letters),
            Shape::Slab(place, role) => self.slab(place, role),
            Shape::Rule(place, role) => {
                let thin = Place { ry: (0.06_f32).max(0.5 / scale.y), ..place };
                self.sheet.fill(self.rounded(thin, 0.0), self.color(role).faded(0.6));
            }
            Shape::Peg(peg) => self.peg(peg),
            Shape::Socket(place) => self.socket(scale.circle(place).scaled(0.42)),
            Shape::Pin(place, pin) => self.pin(scale.circle(place), pin),
            Shape::Cursor(place) => {
                let ring = scale.circle(place);
                let width = (ring.radius * 0.09).max(1.5);
                let ring = Circle { radius: ring.radius - width / 2.0, ..ring };
                self.sheet.stroke(ring.path(), width, self.color(Role::TrayText));
            }
            Shape::Curve { ref points, role, width } => {
                let path = polyline(points.iter().map(|&point| scale.point(point)));
                self.sheet.stroke(path, scale.length(width).max(1.0), self.color(role));
            }
            Shape::Area { ref outline, role, opacity } => {
                let path = polygon(outline.iter().map(|&point| scale.point(point)));
                self.sheet.fill(path, self.color(role).faded(opacity));
            }
            Shape::Dot(place, role) => {
                self.sheet.fill(scale.circle(place).path(), self.color(role))
            }
        }
    }

    fn color(&self, role: Role) -> Rgba {
        let [red, green, blue] = self.theme.rgb(role);
        Rgba([red, green, blue, 255])
    }

    /// The box of `place`, with corners of this `radius` in dots.
    fn rounded(&self, place: Place, radius: f32) -> PathBuilder {
        let rect = self.scale.rect(place);
        rect.map(|rect| rounded(rect, self.scale.length(radius))).unwrap_or_default()
    }

    /// A line of this `width` in dots, just inside the rounded box of `place`.
    fn edge(&mut self, place: Place, corner: f32, width: f32, tones: [Rgba; 2]) {
        let width = self.scale.length(width).max(1.0);
        let middle = self.scale.rect(place).and_then(|rect| rect.inset(width / 2.0, width / 2.0));
        let path = middle.map(|rect| rounded(rect, self.scale.length(corner) - width / 2.0));
        self.sheet.stroke(path.unwrap_or_default(), width, self.shaded(place, tones));
    }

    /// A gradient from the top of `place` to its bottom.
    fn shaded(&self, place: Place, colors: [Rgba; 2]) -> Brush {
        let [top, bottom] = [place.top(), place.bottom()].map(|y| y * self.scale.y);
        Brush::Vertical { top, bottom, colors }
    }

    /// Writes `text` as large as suits a piece of the size of `circle`.
    fn write(&mut self, circle: Circle, text: &str, is_bold: bool, color: Rgba) {
        let height = (circle.radius * 0.9).max(self.scale.length(LEAST_TEXT));
        let most_width = (circle.radius * 1.25).max(self.scale.length(1.7));
        let lettering = Lettering { center: circle.center(), height, most_width, is_bold };
        font::write(&mut self.sheet, text.chars().map(|it| (it, color)), lettering);
    }

    fn label(&mut self, label: &Label) {
        let circle = self.scale.circle(label.place);
        let mut color = self.color(label.role);
        if label.tone == Tone::Badge {
            let radius = (circle.radius * 0.64).max(self.scale.length(0.9));
            self.sheet.fill(Circle { radius, ..circle }.path(), color);
            color = self.color(Role::PegLetter);
        }
        let size = if label.tone == Tone::Badge { 0.8 } else { 1.0 };
        self.write(circle.scaled(size), &label.text, label.tone != Tone::Plain, color);
    }

    /// It stands high in its place, to leave room for descenders.
    fn title(&mut self, place: Place, letters: &[(char, Role)]) {
        let height = self.scale.length(1.4 * place.ry);
        let center = self.scale.point(Place { y: place.y - 0.2 * place.ry, ..place }.middle());
        let most_width = 2.0 * place.rx * self.scale.x;
        let letters =
            letters.iter().map(|&(letter, role)| (letter, self.color(role))).collect_vec();
        font::write(
            &mut self.sheet,
            letters,
            Lettering { center, height, most_width, is_bold: true },
        );
    }

    /// A streak of light along the upper left of `circle`.
    fn gleam(&mut self, circle: Circle, width: f32, opacity: f32) {
        let mut path = PathBuilder::new();
        arc(&mut path, circle.center(), [circle.radius; 2], [205.0, 255.0]);
        self.sheet.stroke(path, circle.radius * width, Rgba::WHITE.faded(opacity));
    }
}

/// Connect Four.
impl Artist<'_> {
    fn corner(rack: &Rack) -> f32 {
        rack.pitch.x * 0.24
    }

    fn back(&mut self, rack: &Rack) {
        let inside = rack.outline.grown(-rack.pitch.x * 0.03);
        self.sheet.fill(self.rounded(inside, Self::corner(rack)), self.color(Role::Hole));
    }

    /// A checker, with a raised rim around a sunken face. A bystander does not fade, since the
    /// stars are plain enough, and a win would have to send the whole board again.
    fn disc(&mut self, disc: Disc) {
        let color = self.color(Role::Disc(disc.player));
        let whole = self.scale.circle(disc.place).scaled(1.02);
        let is_ring = disc.player == Player::Yellow && self.theme.has_shapes();
        let (slope, face) = if is_ring { (0.54, 0.46) } else { (0.75, 0.66) };
        let (slope, face) = (whole.scaled(slope), whole.scaled(face));

        let rim = whole.shaded([color.lighter(0.2), color.darker(0.2)]);
        self.sheet.fill(with_holes(whole.path(), is_ring.then_some(face)), rim);
        let wall = slope.shaded([color.darker(0.3), color.lighter(0.32)]);
        self.sheet.fill(with_holes(slope.path(), is_ring.then_some(face)), wall);
        if !is_ring {
            self.sheet.fill(face.path(), color);
        }
        self.gleam(whole.scaled(0.87), 0.08, 0.6);

        // White is lost on yellow, and anything dark would be taken for a hole.
        let is_on_yellow = disc.player == Player::Yellow && !is_ring;
        let edge = color.darker(if is_on_yellow { 0.5 } else { 0.35 });
        let emblem = match disc.emphasis {
            Emphasis::Last => whole.scaled(0.23).path(),
            Emphasis::Winning => star(whole.scaled(0.54).moved(0.0, 0.04)),
            _ => return,
        };
        self.sheet.stroke(emblem.clone(), (whole.radius * 0.1).max(1.5), edge);
        self.sheet.fill(emblem, self.color(Role::Mark));
    }

    /// Where a disc might be: a tint, and a broken outline that no disc has.
    fn ghost(&mut self, hole: Circle, color: Rgba) {
        const DASHES: f32 = 12.0;
        self.sheet.fill(hole.path(), color.faded(0.15));
        let outline = hole.scaled(0.84);
        let step = TAU * outline.radius / DASHES;
        let stroke = Stroke {
            width: (hole.radius * 0.08).max(1.0),
            dashes: Some([step * 0.45, step * 0.55]),
        };
        self.sheet.add(outline.path(), color.into(), Some(stroke));
    }

    fn frame(&mut self, rack: &Rack) {
        let color = self.color(Role::Board);
        let holes = rack.holes().map(|hole| self.scale.circle(hole)).collect_vec();
        for &hole in &holes {
            // The frame's shadow on whatever is behind it. The rest of this ring is hidden.
            let shadow = with_holes(hole.scaled(1.12).path(), [hole.moved(0.0, 0.09)]);
            self.sheet.fill(shadow, Rgba::BLACK.faded(0.3));
        }
        let face = with_holes(self.rounded(rack.outline, Self::corner(rack)), holes.clone());
        self.sheet.fill(face, self.shaded(rack.outline, [color.lighter(0.08), color.darker(0.14)]));

        let tones = [color.lighter(0.4), color.darker(0.4)];
        self.edge(rack.outline, Self::corner(rack), rack.pitch.x * 0.035, tones);
        for hole in holes {
            let bevel = hole.scaled(BEVEL);
            let tones = bevel.shaded([color.darker(0.5), color.lighter(0.32)]);
            self.sheet.fill(with_holes(bevel.path(), [hole.scaled(0.99)]), tones);
        }
    }

    fn light(&mut self, rack: &Rack, column: usize, row: Option<usize>) {
        if let Some(row) = row {
            let ring = self.scale.circle(rack.hole(column, row)).scaled(BEVEL);
            return self.sheet.stroke(ring.path(), ring.radius * 0.16, self.color(Role::Mark));
        }
        let around = rack.around(column, None);
        let band = Place { ry: around.ry - rack.pitch.x * 0.04, ..around };
        let holes =
            (0..rack.rows).map(|row| self.scale.circle(rack.hole(column, row)).scaled(BEVEL));
        let path = with_holes(self.rounded(band, Self::corner(rack)), holes);
        self.sheet.fill(path, self.color(Role::BoardLit).lighter(0.16));
    }

    /// Thin and opaque, so that lines which cross or overlap stay apart.
    fn line(&mut self, line: &Line) {
        let mut path = PathBuilder::new();
        for (from, to) in line.stops.iter().tuple_windows() {
            let [start, end] =
                [(from, to), (to, from)].map(|(stop, other)| self.leave(stop, other));
            path.move_to(start.x, start.y);
            path.line_to(end.x, end.y);
        }
        let color = self.color(Role::Disc(line.player));
        let (share, core) =
            if line.has_won { (0.2, Rgba::WHITE) } else { (0.13, color.lighter(0.68)) };
        let width = (self.scale.circle(line.stops[0].hole).radius * share).max(1.5);
        self.sheet.stroke(path.clone(), width * 1.5 + 1.0, color.darker(0.55));
        self.sheet.stroke(path, width, core);
    }

    /// Where a line leaves `stop` for `next`.
    fn leave(&self, stop: &Stop, next: &Stop) -> Point {
        let (here, there) = (self.scale.circle(stop.hole), self.scale.circle(next.hole));
        here.scaled(stop.clearance).at((there.y - here.y).atan2(there.x - here.x).to_degrees())
    }
}

fn star(circle: Circle) -> PathBuilder {
    polygon((0..10_u8).map(|corner| {
        let reach = if corner % 2 == 0 { 1.0 } else { 0.45 };
        circle.scaled(reach).at(270.0 + 36.0 * f32::from(corner))
    }))
}

/// Mastermind.
impl Artist<'_> {
    fn slab(&mut self, place: Place, role: Role) {
        let color = self.color(role);
        let (place, corner) = match role {
            // The lit row keeps clear of the tray's edge.
            Role::TrayLit => (Place { rx: place.rx - 0.3, ..place }, 0.9),
            Role::Plate => (place, 0.7),
            _ => (place, 1.2),
        };
        let tones = self.shaded(place, [color.lighter(0.04), color.darker(0.08)]);
        self.sheet.fill(self.rounded(place, corner), tones);
        self.edge(place, corner, 0.1, [color.lighter(0.2), color.lighter(0.06)]);
    }

    /// A hole in the tray, whose lower lip catches the light.
    fn socket(&mut self, hole: Circle) {
        let ground = self.color(Role::Tray);
        let lip = hole.scaled(1.22);
        self.sheet.fill(lip.path(), lip.shaded([ground.darker(0.25), ground.lighter(0.24)]));
        self.sheet.fill(hole.path(), self.color(Role::Socket).darker(0.4));
    }

    /// A glossy ball of plastic, with its shadow.
    fn dome(&mut self, dome: Circle, color: Rgba) {
        let shadow = dome.moved(0.03, 0.1).scaled(1.02);
        self.sheet.fill(shadow.path(), Rgba::BLACK.faded(0.35));
        let lit = dome.moved(-0.28, -0.36).center();
        let colors = [color.lighter(0.3), color.darker(0.3)];
        self.sheet
            .fill(dome.path(), Brush::Radial { center: lit, radius: dome.radius * 1.5, colors });
        self.gleam(dome.scaled(0.76), 0.16, 0.65);
    }

    fn peg(&mut self, peg: Peg) {
        let dome = self.scale.circle(peg.place);
        self.dome(dome, self.color(peg.role));
        let ink = if peg.role.is_dark() { Role::Mark } else { Role::PegLetter };
        self.write(dome.scaled(0.95), &peg.letter.to_string(), true, self.color(ink));
        if peg.is_marked {
            for (side, tip) in [(-1.0, 0.0), (1.0, 180.0)] {
                let size = (dome.radius * 0.36).max(self.scale.length(0.5));
                let around = Circle { radius: size, ..dome.moved(side * 0.98, 0.0) };
                let arrow = polygon([0.0, 120.0, 240.0].map(|turn| around.at(tip + turn)));
                self.sheet.stroke(arrow.clone(), size * 0.4, self.color(Role::PegLetter));
                self.sheet.fill(arrow, self.color(Role::Mark));
            }
        }
    }

    /// Black for a perfect match and white for a misplaced peg, as in the box.
    fn pin(&mut self, head: Circle, pin: Pin) {
        match pin {
            Pin::Perfect => self.dome(head, Rgba::BLACK.lighter(0.04)),
            Pin::Other => {
                self.dome(head, Rgba::WHITE);
                let face = head.moved(-0.05, -0.08).scaled(0.8);
                self.sheet.fill(face.path(), Rgba::WHITE.faded(0.7));
                self.sheet.stroke(
                    head.path(),
                    (head.radius * 0.1).max(1.0),
                    Rgba::BLACK.faded(0.6),
                );
            }
            Pin::Miss => {
                let dimple = head.scaled(0.3);
                self.sheet.fill(dimple.path(), Rgba::BLACK.faded(0.28));
            }
        }
    }
}
