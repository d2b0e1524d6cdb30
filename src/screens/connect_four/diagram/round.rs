//! The board in half-block pixels. Discs are painted first, and the frame over them.

use std::time::Duration;

use ratatui::style::{Color, Style};

use super::{Diagram, Disc, Emphasis, Geometry, Mark, lettered, marks};
use crate::coach::connect_four::WinningLine;
use crate::rules::connect_four::{Cell, Player};
use crate::ui::{Canvas, Oval, Pixels, Placeable, Role, Theme, blend};

/// The width of the smallest disc, in pixels.
const SMALLEST_DISC: u16 = 3;

// Each is under a half, so that where colors cannot be mixed it changes nothing.
const BYSTANDER_FADE: f32 = 0.3;
/// How much lighter a line is than the discs that it runs through.
const STROKE_SHINE: f32 = 0.45;

struct Painter<'a> {
    pixels: Pixels,
    theme: Theme,
    geometry: &'a Geometry,
    outline: Oval,
    /// The hole in a ring.
    core: Oval,
    /// What the rim of a marked cell leaves free.
    within_rim: Oval,
    last_mark: Oval,
    winning_mark: Oval,
}

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram, discs: &[Disc]) {
    let theme = canvas.theme;
    let mut painter = Painter::new(theme, geometry);
    let marks = diagram.all_marks();
    if theme.has_color() {
        painter.back();
        marks.iter().for_each(|(&cell, &mark)| painter.mark_ground(cell, mark));
        discs.iter().for_each(|disc| painter.disc(disc));
        painter.front(diagram);
    } else {
        lettered::draw_grid(canvas, geometry, diagram);
        discs.iter().for_each(|disc| painter.disc(disc));
    }
    diagram.lines.iter().for_each(|line| painter.line(line, diagram, canvas.now));
    painter.pixels.draw(canvas, geometry.origin.x, geometry.origin.y);

    for (cell, mark) in marks {
        let style = Style::new().bg(mark.ground(&theme)).patch(mark.style(&theme));
        canvas.put_centered(geometry.text_row_of(cell), &mark.label(), style);
    }
    if !theme.has_color() {
        discs.iter().for_each(|disc| emphasize_with_text(canvas, geometry, disc));
    }
}

fn emphasize_with_text(canvas: &mut Canvas, geometry: &Geometry, disc: &Disc) {
    let glyph = match (disc.emphasis, disc.joint) {
        (Emphasis::Last, _) => "•",
        (Emphasis::Winning, _) if geometry.inner() % 2 == 1 => "***",
        (Emphasis::Winning, _) => "**",
        (_, Some(joint)) => joint,
        (_, None) => return,
    };
    let style = if disc.player == Player::Red { Style::new().reversed() } else { Style::new() };
    canvas.put_centered(geometry.text_row(disc.column, disc.top), glyph, style.bold());
}

/// The color of the frame at a pixel. A lit column or cell takes the frame on all its sides.
fn frame_role(geometry: &Geometry, diagram: &Diagram, x: u16, y: u16) -> Role {
    let spans = |start: u16, at: u16| (start - geometry.gap..start + geometry.across).contains(&at);
    let is_around =
        |cell: Cell| spans(geometry.left(cell.column), x) && spans(geometry.cell_top(cell), y);
    if diagram.cell_cursor.is_some_and(is_around) {
        Role::Mark
    } else if diagram.cursor.is_some_and(|cursor| spans(geometry.left(cursor), x)) {
        Role::BoardLit
    } else {
        Role::Board
    }
}

impl<'a> Painter<'a> {
    fn new(theme: Theme, geometry: &'a Geometry) -> Self {
        let diameter = geometry.inner();
        let radius = f32::from(diameter) / 2.0;
        // The smallest dot is one pixel on a disc of odd width, and four on one of even width.
        let least = if diameter % 2 == 1 { 0.6 } else { 1.1 };
        let circle =
            |share: f32| Oval::new(diameter, diameter, radius - (radius * share).max(least));
        let outline = match diameter {
            // Three pixels would make a cross, so the smallest disc is a plain square.
            SMALLEST_DISC => 1.2,
            // Four look rounder with less in their corners.
            4 => 0.94,
            _ => 1.0,
        };
        Self {
            pixels: Pixels::new(geometry.outer().width, geometry.bottom()),
            theme,
            geometry,
            outline: circle(outline),
            within_rim: Oval::new(diameter, diameter, 0.6),
            core: circle(0.62),
            last_mark: circle(0.2),
            winning_mark: circle(0.48),
        }
    }

    fn square(&self) -> impl Iterator<Item = (u16, u16)> + use<> {
        let diameter = self.geometry.inner();
        (0..diameter).flat_map(move |y| (0..diameter).map(move |x| (x, y)))
    }

    /// What is seen through an empty hole.
    fn back(&mut self) {
        let color = self.theme.color(Role::Hole);
        for y in self.geometry.top()..self.geometry.bottom() {
            (0..self.geometry.outer().width).for_each(|x| self.pixels.set(x, y, color));
        }
    }

    fn disc(&mut self, disc: &Disc) {
        let hole = self.theme.color(Role::Hole);
        let has_color = self.theme.has_color();
        let fade = if disc.emphasis == Emphasis::Bystander { BYSTANDER_FADE } else { 0.0 };
        let color = blend(self.theme.color(Role::Disc(disc.player)), hole, fade);
        let is_ring = disc.player == Player::Yellow && self.theme.has_shapes();
        let mark = match disc.emphasis {
            Emphasis::Last if has_color => Some(&self.last_mark),
            Emphasis::Winning if has_color => Some(&self.winning_mark),
            _ => None,
        };
        // White is lost on yellow.
        let mark_role =
            if disc.player == Player::Yellow && !is_ring { Role::Board } else { Role::Mark };
        let mut mark_color = self.theme.color(mark_role);
        // On a small disc the dot is large, and would glare in pure white.
        let is_small = self.geometry.inner() == SMALLEST_DISC + 1;
        if is_small && disc.emphasis == Emphasis::Last && mark_role == Role::Mark {
            mark_color = blend(color, mark_color, 0.6);
        }
        let left = self.geometry.left(disc.column);
        for (x, y) in self.square() {
            let core = if is_ring { self.core.at(x, y) } else { 0.0 };
            let is_behind_frame = has_color && disc.top + y >= self.geometry.top();
            let shade = if is_behind_frame && self.outline.at(x, y) > 0.0 {
                blend(color, hole, core)
            } else if self.outline.holds(x, y) && core < 0.5 {
                blend(hole, color, self.outline.at(x, y))
            } else {
                continue;
            };
            let marked = mark.map_or(shade, |mark| blend(shade, mark_color, mark.at(x, y)));
            self.pixels.set(left + x, disc.top + y, marked);
        }
    }

    fn mark_ground(&mut self, cell: Cell, mark: Mark) {
        let left = self.geometry.left(cell.column);
        let top = self.geometry.cell_top(cell);
        let ground = mark.ground(&self.theme);
        let color = self.theme.color(mark.role());
        // Where yellow discs are rings, a rim would be taken for one.
        let has_rim = !matches!(mark, Mark::Digit(_) | Mark::PlayableDigit(..))
            && !self.theme.has_shapes()
            && self.geometry.inner() > SMALLEST_DISC + 1;
        for (x, y) in self.square() {
            let share = if has_rim { 1.0 - self.within_rim.at(x, y) } else { 0.0 };
            self.pixels.set(left + x, top + y, blend(ground, color, share));
        }
    }

    /// Joins the cells of `line`. The stroke shines on its owner's discs, and spares other cells.
    fn line(&mut self, line: &WinningLine, diagram: &Diagram, now: Duration) {
        let color = self.theme.color(Role::Disc(line.player));
        let shine = blend(color, self.theme.color(Role::Mark), STROKE_SHINE);
        for (x, y, coverage) in marks::stroke(self.geometry, line) {
            let hole = line.cells().iter().copied().find(|&cell| self.is_in_hole(cell, x, y));
            let is_free = |cell| {
                diagram.grid.at(cell) == Some(line.player)
                    && !diagram.is_moving(cell, now)
                    && diagram.last != Some(cell)
                    && !self.theme.has_shapes()
            };
            let paint = match hole {
                None => color,
                Some(cell) if is_free(cell) => shine,
                Some(_) => continue,
            };
            // Soft edges only blur a thin stroke, and without color a thick one hides the discs.
            let has_soft_edge = self.geometry.inner() > SMALLEST_DISC + 1;
            let least_coverage = if self.theme.has_color() { 0.5 } else { 0.75 };
            match self.pixels.get(x, y).filter(|_| has_soft_edge) {
                Some(under) => self.pixels.set(x, y, blend(under, paint, coverage)),
                None if coverage >= least_coverage => self.pixels.set(x, y, paint),
                None => {}
            }
        }
    }

    fn is_in_hole(&self, cell: Cell, x: u16, y: u16) -> bool {
        let right = x.checked_sub(self.geometry.left(cell.column));
        let down = y.checked_sub(self.geometry.cell_top(cell));
        right.zip(down).is_some_and(|(right, down)| self.outline.at(right, down) > 0.9)
    }

    /// The frame, with a hole for each cell.
    fn front(&mut self, diagram: &Diagram) {
        let geometry = self.geometry;
        let in_hole = |offset: u16| (offset % geometry.across).checked_sub(geometry.gap);
        let top = geometry.top();
        let hole = self.theme.color(Role::Hole);
        for x in 0..geometry.outer().width {
            for y in top..geometry.bottom() {
                let frame = self.theme.color(frame_role(geometry, diagram, x, y));
                let hole = if let Color::Rgb(..) = hole { hole } else { frame };
                let open =
                    in_hole(x).zip(in_hole(y - top)).map_or(0.0, |(x, y)| self.outline.at(x, y));
                if open < 1.0 {
                    let behind = self.pixels.get(x, y).unwrap_or(frame);
                    // Yellow mixed with blue is gray, so the edge of a disc fades into shadow instead.
                    let is_disc_edge = behind != hole && open > 0.4;
                    let edge = if is_disc_edge { hole } else { frame };
                    self.pixels.set(x, y, blend(edge, behind, open));
                }
            }
        }
    }
}
