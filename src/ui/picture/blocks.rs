//! Shapes in block characters. What is large is painted, and what is small is written on that.

use itertools::Itertools;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::letters;
use super::mosaic::{Mosaic, Stencil};
use super::shape::{Disc, Emphasis, Line, Place, Shape, Stop, line_through};
use crate::model::ColorScheme;
use crate::rules::connect_four::Player;
use crate::rules::mastermind::Pin;
use crate::ui::{Canvas, ColorDepth, Role, Theme, blend, text};

// Each is under a half, so that where colors cannot be mixed it changes nothing.
const BYSTANDER_FADE: f32 = 0.42;
const GHOST_TINT: f32 = 0.22;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shapes: &[Shape]) {
    let theme = canvas.theme;
    let mut mosaic = Mosaic::new(area);
    for shape in shapes {
        if theme.has_color() {
            paint_ground(&mut mosaic, &theme, shape);
        } else {
            letters::draw_ground(canvas, shape);
        }
        paint_piece(&mut mosaic, &theme, shape);
        if let Shape::Disc(disc) = *shape
            && let Some(role) = painted_dot(&theme, disc)
        {
            let dot =
                Place { rx: 0.5, ry: if role == Role::Hole { 0.75 } else { 0.5 }, ..disc.place };
            mosaic.paint(mosaic.rectangle(dot), theme.color(role));
        }
    }
    mosaic.draw(canvas);
    let mut writer = Writer { canvas, area, mosaic: &mosaic, shapes };
    shapes.iter().for_each(|shape| writer.shape(shape));
}

/// Paints what needs color to be told from the pieces.
fn paint_ground(mosaic: &mut Mosaic, theme: &Theme, shape: &Shape) {
    let (stencil, color) = match *shape {
        Shape::Back(rack) => (mosaic.rectangle(rack.outline), theme.color(Role::Hole)),
        Shape::Ghost(hole, role) => {
            (mosaic.ellipse(hole), blend(theme.color(Role::Hole), theme.color(role), GHOST_TINT))
        }
        Shape::Frame(rack) => {
            (mosaic.pierced(mosaic.rectangle(rack.outline), rack.holes()), theme.color(Role::Board))
        }
        Shape::Light { rack, column, row } => {
            // It fills whole cells, each of which has only two colors.
            let cells = Place::of_cells(rack.around(column, row).cells());
            let top = cells.top().max(rack.outline.top());
            let lit =
                mosaic.rectangle(Place::between(cells.left(), top, cells.right(), cells.bottom()));
            let role = if row.is_some() { Role::Mark } else { Role::BoardLit };
            (
                mosaic.pierced(lit, (0..rack.rows).map(|row| rack.hole(column, row))),
                theme.color(role),
            )
        }
        Shape::Line(ref line) if !is_written(line) => {
            (links(mosaic, line), theme.color(link_role(line)))
        }
        Shape::Slab(place, role) => (mosaic.rectangle(place), theme.color(role)),
        Shape::Socket(place) if has_round_socket(theme, place) => {
            (mosaic.ellipse(place), theme.color(Role::Socket))
        }
        _ => return,
    };
    mosaic.paint(stencil, color);
}

fn paint_piece(mosaic: &mut Mosaic, theme: &Theme, shape: &Shape) {
    let (place, color, is_ring) = match *shape {
        Shape::Disc(disc) if !is_tiny(disc.place) => {
            let fade = if disc.emphasis == Emphasis::Bystander { BYSTANDER_FADE } else { 0.0 };
            let color = blend(theme.color(Role::Disc(disc.player)), theme.color(Role::Hole), fade);
            (disc.place, color, is_ring(theme, disc.player) && !is_small(disc.place))
        }
        Shape::Peg(peg) => (peg.place, theme.color(peg.role), false),
        Shape::Pin(place, Pin::Perfect) if !is_tiny(place) => {
            (place, theme.color(Role::PegLetter), false)
        }
        Shape::Pin(place, Pin::Other) if !is_tiny(place) => (place, theme.color(Role::Mark), false),
        _ => return,
    };
    // Without eighths, a piece of its full height would touch the next.
    let is_between_halves = place.top().fract() != 0.0;
    let squeeze = if is_between_halves && !theme.has_fine_blocks() { 0.3 } else { 0.0 };
    let place = Place { ry: place.ry - squeeze, ..place };
    let core = if theme.has_color() {
        place.scaled(0.46)
    } else {
        Place { rx: place.rx * 0.62, ry: place.ry * 0.44, ..place }
    };
    mosaic.paint(mosaic.pierced(mosaic.ellipse(place), is_ring.then_some(core)), color);
}

/// Two rows high, where no cell is free of the outline.
fn is_small(place: Place) -> bool {
    place.ry < 2.0
}

/// It has to be darker than the tray, or it would be taken for a peg.
fn has_round_socket(theme: &Theme, place: Place) -> bool {
    let has_shades = matches!(theme.depth, ColorDepth::Ansi256 | ColorDepth::TrueColor);
    has_shades && theme.scheme != ColorScheme::HighContrast && !is_small(place)
}

/// Whether a character can stand in its very middle.
fn has_middle_row(place: Place) -> bool {
    (place.y % 2.0 - 1.0).abs() <= 0.5
}

/// The color of a dot that belongs between two rows: that of the last disc, or a small ring's hollow.
fn painted_dot(theme: &Theme, disc: Disc) -> Option<Role> {
    let has_middle_column = disc.place.x.fract() != 0.0;
    if !theme.has_color() || !theme.has_fine_blocks() || !has_middle_column || is_tiny(disc.place) {
        return None;
    }
    let is_ring = is_ring(theme, disc.player);
    match disc.emphasis {
        // White is lost on yellow, and black would be taken for a hole.
        Emphasis::Last if !has_middle_row(disc.place) => {
            Some(if disc.player == Player::Yellow && !is_ring { Role::Caution } else { Role::Mark })
        }
        _ => (is_ring && is_small(disc.place)).then_some(Role::Hole),
    }
}

/// One row high.
fn is_tiny(place: Place) -> bool {
    place.ry < 1.4
}

fn is_ring(theme: &Theme, player: Player) -> bool {
    player == Player::Yellow && theme.has_shapes()
}

/// The style of a character on a disc, or in the hollow of a ring.
fn on_disc(theme: &Theme, player: Player, is_hollow: bool) -> Style {
    match player {
        _ if !theme.has_color() && !is_hollow => Style::new().bold().reversed(),
        Player::Yellow if !is_hollow => theme.ink(Role::PegLetter),
        _ => theme.strong(Role::Mark),
    }
}

fn link_role(line: &Line) -> Role {
    if line.has_won { Role::Mark } else { Role::Disc(line.player) }
}

/// Whether the links run through the middle of a row, where no block has a stripe.
fn is_written(line: &Line) -> bool {
    let [first, second] = [0, 1].map(|stop| line.stops[stop].hole);
    first.y == second.y && first.y % 2.0 == 1.0
}

/// The character that runs the way that `line` does, from one side of its cell to the other.
fn stripe(theme: &Theme, line: &Line) -> &'static str {
    match line.glyph() {
        glyph if !theme.has_fine_blocks() => glyph,
        "═" => "━",
        "║" => "┃",
        "/" => "╱",
        _ => "╲",
    }
}

/// A line where it crosses the frame. Every disc keeps its shape and its color.
fn links(mosaic: &Mosaic, line: &Line) -> Stencil {
    let link = |(from, to): (Place, Place)| {
        let (run, rise) = (to.x - from.x, to.y - from.y);
        let half_width = (from.rx * 0.14).max(0.5);
        let (x, y) = (from.x.midpoint(to.x), from.y.midpoint(to.y));
        let [rx, ry] = [run, rise].map(|length| (length.abs() / 2.0).max(half_width));
        let between = Place { x, y, rx, ry };
        let stroke = if run == 0.0 || rise == 0.0 {
            mosaic.rectangle(between)
        } else {
            let across = |height: f32| x + (height - y) * run / rise;
            mosaic.convex(between, |y| {
                Some((across(y) - 2.0 * half_width, across(y) + 2.0 * half_width))
            })
        };
        mosaic.pierced(stroke, [from, to])
    };
    line.stops.iter().map(|stop| stop.hole).tuple_windows().flat_map(link).collect()
}

struct Writer<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    mosaic: &'a Mosaic,
    shapes: &'a [Shape],
}

impl Writer<'_, '_> {
    fn shape(&mut self, shape: &Shape) {
        let theme = self.canvas.theme;
        match *shape {
            Shape::Disc(disc) if is_tiny(disc.place) => {
                letters::draw_piece(self.canvas, self.area, shape, self.shapes);
            }
            Shape::Disc(disc) => self.disc(disc),
            Shape::Line(ref line) => self.links(line),
            Shape::Label(ref label) => {
                self.write(label.place, &label.text, letters::label_style(&theme, label));
            }
            Shape::Peg(peg) => {
                let letter = peg.letter;
                let text =
                    if peg.is_marked { format!("▸{letter}◂") } else { letter.to_string() };
                self.write(peg.place, &text, letters::letter_style(&theme, peg.role));
            }
            Shape::Socket(place) if !has_round_socket(&theme, place) => {
                self.write(place, "·", theme.ink(Role::TrayFaint));
            }
            Shape::Light { row: Some(_), .. } if !theme.has_color() => {
                letters::draw_piece(self.canvas, self.area, shape, self.shapes);
            }
            Shape::Pin(place, Pin::Perfect | Pin::Other) if !is_tiny(place) => {}
            Shape::Rule(..) | Shape::Pin(..) | Shape::Cursor(_) => {
                letters::draw_piece(self.canvas, self.area, shape, self.shapes);
            }
            _ => {}
        }
    }

    /// What a disc has on it is a character, which is too small to be taken for a hole.
    fn disc(&mut self, disc: Disc) {
        let theme = self.canvas.theme;
        let is_hollow = is_ring(&theme, disc.player) && !is_small(disc.place);
        let glyph = match (disc.emphasis, line_through(self.shapes, disc.place)) {
            (Emphasis::Winning, _) if theme.has_fine_blocks() => "★",
            (Emphasis::Winning, _) => "*",
            _ if painted_dot(&theme, disc).is_some() => return,
            (Emphasis::Last, _) => "•",
            (_, Some(line)) if has_middle_row(disc.place) || !theme.has_color() => {
                stripe(&theme, line)
            }
            _ if is_hollow && !theme.has_color() => " ",
            _ => return,
        };
        self.write(disc.place, glyph, on_disc(&theme, disc.player, is_hollow));
    }

    /// Writes what cannot be painted of a line.
    fn links(&mut self, line: &Line) {
        let theme = self.canvas.theme;
        let glyph = stripe(&theme, line);
        for (from, to) in line.stops.iter().tuple_windows() {
            let (start, end) = (from.hole, to.hole);
            if is_written(line) {
                // It runs over the discs too, up to whatever stands in their middles.
                let left = start.x + (start.rx * from.clearance).max(0.5);
                let right = end.x - (end.rx * to.clearance).max(0.5);
                for x in left.round() as u16..right.round() as u16 {
                    let cell = Rect { x, width: 1, ..start.text_row() };
                    let middle = Place::of_cells(cell).middle();
                    let is_in = |stop: &Stop| {
                        (middle.x - stop.hole.x).abs() < stop.hole.rx
                            && stop.clearance < Stop::EMPTY
                    };
                    let style = match is_in(from) || is_in(to) {
                        true => on_disc(&theme, line.player, is_ring(&theme, line.player)),
                        false => theme.strong(Role::Mark),
                    };
                    self.write(Place::of_cells(cell), glyph, style);
                }
            } else if !theme.has_color() && start.x != end.x {
                let (x, y) = (start.x.midpoint(end.x), start.y.midpoint(end.y));
                self.write(Place { x, y, rx: 0.5, ry: 1.0 }, glyph, Style::new().bold());
            }
        }
    }

    /// Writes `words` in the middle of `place`, on the color that is there.
    fn write(&mut self, place: Place, words: &str, style: Style) {
        let width = text::width(words);
        let x = (place.x - f32::from(width) / 2.0 + 0.25) as u16;
        let row = Rect { x, width, ..place.text_row() }.intersection(self.area);
        let ground = self.mosaic.ground(Position::new(x + width / 2, row.y));
        for position in row.positions() {
            let cell = &mut self.canvas.buffer[position];
            cell.reset();
            cell.bg = ground.unwrap_or_default();
        }
        self.canvas.put_centered(row, words, style);
    }
}
