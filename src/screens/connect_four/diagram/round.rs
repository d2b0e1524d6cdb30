//! The board in half-block pixels. Discs are painted first, and the frame over them.

use ratatui::style::{Color, Style};

use super::{Diagram, Disc, Emphasis, Geometry, Mark, lettered};
use crate::rules::connect_four::{Cell, Column, Player};
use crate::ui::{Canvas, Oval, Pixels, Role, Theme, blend};

// Each is under a half, so that where colors cannot be mixed it changes nothing.
const BYSTANDER_FADE: f32 = 0.3;
const GHOST_OPACITY: f32 = 0.45;
const THREAT_OPACITY: f32 = 0.2;

struct Painter<'a> {
    pixels: Pixels,
    theme: Theme,
    geometry: &'a Geometry,
    outline: Oval,
    /// The hole in a ring.
    core: Oval,
    last_mark: Oval,
    winning_mark: Oval,
}

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram, discs: &[Disc]) {
    let theme = canvas.theme;
    let mut painter = Painter::new(theme, geometry);
    if theme.has_color() {
        painter.back();
        diagram.marks.iter().for_each(|&(cell, mark)| painter.mark_ground(cell, mark));
        discs.iter().for_each(|disc| painter.disc(disc));
        painter.front(diagram);
    } else {
        lettered::draw_grid(canvas, geometry, diagram);
        discs.iter().for_each(|disc| painter.disc(disc));
    }
    painter.pixels.draw(canvas, geometry.origin.x, geometry.origin.y);

    for &(cell, mark) in &diagram.marks {
        let ink = if let Mark::Ghost(..) = mark { Role::Mark } else { mark.role() };
        let style = theme.strong(ink).bg(tint(&theme, mark));
        canvas.put_centered(geometry.text_row_of(cell), &mark.label(), style);
    }
    if !theme.has_color() {
        discs.iter().for_each(|disc| emphasize_with_text(canvas, geometry, disc));
    }
}

fn emphasize_with_text(canvas: &mut Canvas, geometry: &Geometry, disc: &Disc) {
    let glyph = match disc.emphasis {
        Emphasis::Last => "•",
        Emphasis::Winning if geometry.inner() % 2 == 1 => "***",
        Emphasis::Winning => "**",
        Emphasis::Plain | Emphasis::Bystander => return,
    };
    let style = if disc.player == Player::Red { Style::new().reversed() } else { Style::new() };
    canvas.put_centered(geometry.text_row(disc.column, disc.top), glyph, style.bold());
}

/// The color of a marked cell.
fn tint(theme: &Theme, mark: Mark) -> Color {
    let opacity = if let Mark::Ghost(..) = mark { GHOST_OPACITY } else { THREAT_OPACITY };
    blend(theme.color(Role::Hole), theme.color(mark.role()), opacity)
}

impl<'a> Painter<'a> {
    fn new(theme: Theme, geometry: &'a Geometry) -> Self {
        let diameter = geometry.inner();
        let radius = f32::from(diameter) / 2.0;
        // The smallest dot is one pixel on a disc of odd width, and four on one of even width.
        let least = if diameter % 2 == 1 { 0.6 } else { 1.1 };
        let circle =
            |share: f32| Oval::new(diameter, diameter, radius - (radius * share).max(least));
        Self {
            pixels: Pixels::new(geometry.outer().width, geometry.bottom()),
            theme,
            geometry,
            // Three pixels would make a cross, so the smallest disc bulges into its corners.
            outline: circle(if diameter == 3 { 1.1 } else { 1.0 }),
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
        let mark_color = self.theme.color(mark_role);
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
        let ground = tint(&self.theme, mark);
        let rim = self.theme.color(mark.role());
        // Where colors cannot be mixed, a rim tells whose disc it is.
        let has_rim = matches!(mark, Mark::Ghost(..)) && ground == self.theme.color(Role::Hole);
        for (x, y) in self.square() {
            let color = if has_rim && !self.core.holds(x, y) { rim } else { ground };
            self.pixels.set(left + x, top + y, color);
        }
    }

    /// The frame, with a hole for each cell. The lit column takes the frame on both its sides.
    fn front(&mut self, diagram: &Diagram) {
        let geometry = self.geometry;
        let last_column = diagram.position.size().width() - 1;
        let role_at = |x: u16| {
            diagram.column_role(Column::new(usize::from(x / geometry.across).min(last_column)))
        };
        let in_hole = |offset: u16| (offset % geometry.across).checked_sub(geometry.gap);
        let top = geometry.top();
        let hole = self.theme.color(Role::Hole);
        for x in 0..geometry.outer().width {
            let sides = [role_at(x), role_at(x.saturating_sub(geometry.gap))];
            let special =
                [Role::BoardLit, Role::BoardDimmed].into_iter().find(|role| sides.contains(role));
            let frame = self.theme.color(special.unwrap_or(Role::Board));
            let hole = if let Color::Rgb(..) = hole { hole } else { frame };
            for y in top..geometry.bottom() {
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
