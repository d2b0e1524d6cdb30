//! Shapes in text alone: for ASCII, and where a piece has only one row.

use itertools::Itertools;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::shape::{Disc, Emphasis, Label, Line, Peg, Place, Rack, Shape, Tone, line_through};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::Pin;
use crate::ui::{Canvas, ColorDepth, Role, Theme, blend, disc, text};

/// Under a half, so that where colors cannot be mixed it changes nothing.
const LINE_TINT: f32 = 0.22;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shapes: &[Shape]) {
    shapes.iter().for_each(|shape| draw_ground(canvas, shape));
    for shape in shapes {
        if let Shape::Line(line) = shape {
            draw_line(canvas, line);
        }
    }
    shapes.iter().for_each(|shape| draw_piece(canvas, area, shape, shapes));
}

/// Text has no holes, so here the frame is behind the discs.
pub(super) fn draw_ground(canvas: &mut Canvas, shape: &Shape) {
    let theme = canvas.theme;
    match *shape {
        Shape::Back(rack) => {
            canvas.fill(rack.outline.cells(), Role::Hole);
            let style = if theme.has_color() { theme.ink(Role::BoardLit) } else { theme.faint() };
            (0..rack.columns).for_each(|column| draw_walls(canvas, &rack, column, style));
            for hole in rack.holes() {
                canvas.put_centered(hole.text_row(), "·", theme.ink(Role::TrayFaint));
            }
        }
        Shape::Light { rack, column, row: None } if theme.has_color() => {
            let Rect { x, width, .. } = rack.hole(column, 0).cells();
            let lit = Style::new().bg(theme.color(Role::HoleLit));
            canvas.buffer.set_style(Rect { x, width, ..rack.outline.cells() }, lit);
        }
        Shape::Light { rack, column, row: None } => {
            draw_walls(canvas, &rack, column, Style::new().bold().not_dim());
        }
        Shape::Slab(place, role) => canvas.fill(place.cells(), role),
        _ => {}
    }
}

/// The columns of text on either side of `hole`, if the board has room for them.
fn walls(rack: &Rack, hole: Place) -> Option<[u16; 2]> {
    let reach = rack.pitch.x / 2.0;
    (reach > hole.rx).then(|| [hole.x - reach, hole.x + reach].map(|x| x as u16))
}

fn draw_walls(canvas: &mut Canvas, rack: &Rack, column: usize, style: Style) {
    for x in walls(rack, rack.hole(column, 0)).into_iter().flatten() {
        rack.outline.cells().rows().for_each(|row| canvas.put(x, row.y, "│", style));
    }
}

/// Tints the cells of `line`, and writes its glyph between them wherever there is room.
fn draw_line(canvas: &mut Canvas, line: &Line) {
    if line.has_won {
        return;
    }
    let theme = canvas.theme;
    let role = Role::Disc(line.player);
    let tint = Style::new().bg(blend(theme.color(Role::Hole), theme.color(role), LINE_TINT));
    let holes = line.stops.iter().map(|stop| stop.hole);
    holes.clone().for_each(|hole| canvas.buffer.set_style(hole.cells(), tint));
    let middles =
        holes.map(Place::text_row).map(|row| Position::new(row.x + (row.width - 1) / 2, row.y));
    for (from, to) in middles.tuple_windows() {
        let steps = if from.y == to.y { from.x.abs_diff(to.x) } else { from.y.abs_diff(to.y) };
        for step in 1..steps {
            let between = |start: u16, end: u16| {
                let sum = u32::from(start) * u32::from(steps - step);
                ((sum + u32::from(end) * u32::from(step)) / u32::from(steps)) as u16
            };
            let (x, y) = (between(from.x, to.x), between(from.y, to.y));
            canvas.put(x, y, line.glyph(), theme.strong(role));
        }
    }
}

/// Draws what stands on the ground. `shapes` are all of the picture, for the lines among them.
pub(super) fn draw_piece(canvas: &mut Canvas, area: Rect, shape: &Shape, shapes: &[Shape]) {
    let theme = canvas.theme;
    let joint = |place| line_through(shapes, place).filter(|line| !line.has_won).map(Line::glyph);
    match *shape {
        Shape::Disc(disc) if disc.place.cells().bottom() <= area.bottom() => {
            draw_disc(canvas, disc, joint(disc.place));
        }
        Shape::Label(ref label) => {
            let row = label.place.text_row();
            let is_on_disc =
                |it: &Shape| matches!(it, Shape::Disc(disc) if disc.place == label.place);
            let text = match joint(label.place).filter(|_| !shapes.iter().any(is_on_disc)) {
                Some(joint) => joined(&label.text, joint, row.width),
                None => label.text.clone(),
            };
            canvas.put_centered(row, &text, label_style(&theme, label));
        }
        Shape::Light { rack, column, row: Some(row) } => {
            let hole = rack.hole(column, row);
            let row = hole.text_row();
            match walls(&rack, hole).or((row.width > 2).then(|| [row.x, row.right() - 1])) {
                Some(sides) => draw_brackets(canvas, sides, row.y, theme.badge(Role::Mark)),
                None => canvas.buffer.set_style(row, Style::new().reversed()),
            }
        }
        Shape::Rule(place, role) => {
            let row = place.text_row();
            canvas.put(row.x, row.y, &"─".repeat(row.width.into()), theme.ink(role));
        }
        Shape::Peg(peg) => draw_peg(canvas, peg),
        Shape::Socket(place) => {
            canvas.put_centered(place.text_row(), "·", theme.ink(Role::TrayFaint));
        }
        Shape::Pin(place, pin) => {
            canvas.put_centered(place.text_row(), pin_sign(pin), theme.ink(Role::PegLetter));
        }
        Shape::Cursor(place) => {
            let row = place.text_row();
            draw_brackets(canvas, [row.x, row.right() - 1], row.y, theme.strong(Role::TrayText));
        }
        _ => {}
    }
}

fn draw_brackets(canvas: &mut Canvas, [left, right]: [u16; 2], y: u16, style: Style) {
    canvas.put(left, y, "[", style);
    canvas.put(right, y, "]", style);
}

pub(super) fn label_style(theme: &Theme, label: &Label) -> Style {
    match label.tone {
        Tone::Plain => theme.ink(label.role),
        Tone::Strong => theme.strong(label.role),
        Tone::Badge => theme.badge(label.role),
    }
}

/// `face` with the glyph of its line on either side, as far as `width` has room.
fn joined(face: &str, joint: &str, width: u16) -> String {
    match width.saturating_sub(text::width(face)) {
        0 => face.to_owned(),
        1 => format!("{face}{joint}"),
        _ => format!("{joint}{face}{joint}"),
    }
}

fn draw_disc(canvas: &mut Canvas, disc: Disc, joint: Option<&str>) {
    let theme = canvas.theme;
    let Disc { place, player, emphasis } = disc;
    let role =
        if emphasis == Emphasis::InHand { Role::PlayerText(player) } else { Role::Disc(player) };
    let style = if emphasis == Emphasis::Winning { theme.badge(role) } else { theme.strong(role) };
    let glyph = disc::glyph(&theme, player);
    let is_large = place.ry >= 3.0;
    let face = match player {
        Player::Red if is_large => glyph.repeat(3),
        Player::Yellow if is_large => format!(" {glyph} "),
        _ => glyph.to_owned(),
    };
    let row = place.text_row();
    let has_sides = row.width > 2;
    let text = match (emphasis, joint) {
        (Emphasis::Winning, _) if has_sides => format!("*{face}*"),
        (Emphasis::Last, _) if has_sides => format!("[{face}]"),
        (_, Some(joint)) => joined(&face, joint, row.width),
        _ if place.ry > 1.0 => format!("({face})"),
        _ => face,
    };
    canvas.put_centered(row, &text, style);
    // The outline would cover the joints.
    if is_large && joint.is_none() {
        canvas.put_centered(Rect { y: row.y - 1, ..row }, ".-.", theme.ink(role));
        canvas.put_centered(Rect { y: row.y + 1, ..row }, "'-'", theme.ink(role));
    }
}

fn draw_peg(canvas: &mut Canvas, peg: Peg) {
    let theme = canvas.theme;
    let row = peg.place.text_row();
    if row.width == 1 && theme.has_color() && theme.has_blocks() {
        // Half a cell on each side makes a peg of a letter, and still leaves a gap to the next.
        canvas.put(row.x - 1, row.y, "▐ ▌", theme.ink(peg.role));
    }
    let span = flat_peg(&theme, peg.role, peg.letter, row.width);
    let style = span.style;
    canvas.line(row, span);
    if peg.is_marked {
        let x = row.x + row.width / 2;
        canvas.put(x - 1, row.y, "▸", style);
        canvas.put(x + 1, row.y, "◂", style);
    }
}

/// A peg that is one row high.
pub fn flat_peg(theme: &Theme, role: Role, letter: char, width: u16) -> Span<'static> {
    let width = usize::from(width);
    let is_console = theme.depth == ColorDepth::LinuxConsole;
    let has_parentheses = width >= 3 && (!theme.has_color() || (is_console && theme.ascii));
    if has_parentheses {
        let text = format!("({letter})");
        Span::styled(format!("{text:^width$}"), theme.ink(role))
    } else if is_console {
        Span::styled(format!("{letter:█^width$}"), letter_style(theme, role))
    } else {
        Span::styled(format!("{letter:^width$}"), letter_style(theme, role))
    }
}

/// The style of the letter on a peg of the color of `role`.
pub(super) fn letter_style(theme: &Theme, role: Role) -> Style {
    if theme.depth == ColorDepth::LinuxConsole {
        // Eight backgrounds are too few for ten pegs, so the color goes to the letter.
        theme.ink(role).bg(theme.color(Role::Tray)).not_bold()
    } else if theme.has_color() && role.is_dark() {
        theme.badge(role).fg(theme.color(Role::Mark))
    } else {
        theme.badge(role)
    }
}

/// On the plate, which is light, the first is a black peg and the second a white one.
pub fn pin_sign(pin: Pin) -> &'static str {
    match pin {
        Pin::Perfect => "●",
        Pin::Other => "○",
        Pin::Miss => "·",
    }
}
