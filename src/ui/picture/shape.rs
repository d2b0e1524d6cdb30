//! The shapes that boards and graphs are made of.
//!
//! Lengths are in dots, from the top left. A cell of the terminal is one dot wide and two high, so
//! a dot is about square. How many pixels it has is up to whoever draws it.

use ratatui::layout::Rect;

use crate::rules::connect_four::Player;
use crate::rules::mastermind::Pin;
use crate::ui::Role;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A box, or the ellipse in it: the middle, and the distances from there to the sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub x: f32,
    pub y: f32,
    pub rx: f32,
    pub ry: f32,
}

impl Place {
    pub fn between(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        let (rx, ry) = ((right - left) / 2.0, (bottom - top) / 2.0);
        Self { x: left + rx, y: top + ry, rx, ry }
    }

    pub fn of_cells(cells: Rect) -> Self {
        let [top, bottom] = [cells.top(), cells.bottom()].map(|row| 2.0 * f32::from(row));
        Self::between(cells.left().into(), top, cells.right().into(), bottom)
    }

    /// The least box that holds all of `points`.
    fn around(points: impl Iterator<Item = Point>) -> Self {
        let nothing = [f32::MAX, f32::MAX, 0.0, 0.0];
        let [left, top, right, bottom] = points.fold(nothing, |[left, top, right, bottom], it| {
            [left.min(it.x), top.min(it.y), right.max(it.x), bottom.max(it.y)]
        });
        Self::between(left.min(right), top.min(bottom), right, bottom)
    }

    pub fn middle(self) -> Point {
        Point { x: self.x, y: self.y }
    }

    pub fn left(self) -> f32 {
        self.x - self.rx
    }

    pub fn right(self) -> f32 {
        self.x + self.rx
    }

    pub fn top(self) -> f32 {
        self.y - self.ry
    }

    pub fn bottom(self) -> f32 {
        self.y + self.ry
    }

    pub fn grown(self, dots: f32) -> Self {
        Self { rx: self.rx + dots, ry: self.ry + dots, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { rx: self.rx * factor, ry: self.ry * factor, ..self }
    }

    /// The cells that it touches.
    pub fn cells(self) -> Rect {
        // A side that lies on the edge of a cell may be past it by a rounding error.
        let inner = self.grown(-0.001);
        let (x, y) = (inner.left() as u16, (inner.top() / 2.0) as u16);
        let (right, bottom) = (inner.right().ceil() as u16, (inner.bottom() / 2.0).ceil() as u16);
        Rect::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    /// The row of cells through its middle.
    pub fn text_row(self) -> Rect {
        Rect { y: (self.y / 2.0) as u16, height: 1, ..self.cells() }
    }
}

/// The upright frame of Connect Four, and where its holes are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rack {
    pub outline: Place,
    /// The top left hole.
    pub first_hole: Place,
    /// From one hole to the next, to the right and down.
    pub pitch: Point,
    pub columns: usize,
    pub rows: usize,
}

impl Rack {
    /// `row` counts from the top.
    pub fn hole(&self, column: usize, row: usize) -> Place {
        Place {
            x: self.first_hole.x + column as f32 * self.pitch.x,
            y: self.first_hole.y + row as f32 * self.pitch.y,
            ..self.first_hole
        }
    }

    pub(super) fn holes(&self) -> impl Iterator<Item = Place> {
        (0..self.columns)
            .flat_map(move |column| (0..self.rows).map(move |row| self.hole(column, row)))
    }

    /// The part of the frame around one hole, or without a `row` around those of a column.
    pub(super) fn around(&self, column: usize, row: Option<usize>) -> Place {
        let hole = Place { rx: self.pitch.x / 2.0, ..self.hole(column, row.unwrap_or(0)) };
        match row {
            Some(_) => Place { ry: self.pitch.y / 2.0, ..hole },
            None => Place { y: self.outline.y, ry: self.outline.ry, ..hole },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    pub place: Place,
    pub player: Player,
    pub emphasis: Emphasis,
}

/// How much a disc stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// It hovers over the board.
    InHand,
    Last,
    Winning,
    /// Others have won, and this disc steps back.
    Bystander,
}

/// A stroke that joins cells of Connect Four.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub stops: Vec<Stop>,
    pub player: Player,
    /// Whether it has won the game, and is no mere threat.
    pub has_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub hole: Place,
    /// The share of the hole's radius that the stroke leaves free, for what is shown there.
    pub clearance: f32,
}

impl Stop {
    /// The clearance of a hole that has no disc.
    pub const EMPTY: f32 = 0.86;
}

impl Line {
    /// The character that runs the way that it does.
    pub(super) fn glyph(&self) -> &'static str {
        let (first, second) = (self.stops[0].hole, self.stops[1].hole);
        if first.y == second.y {
            "═"
        } else if first.x == second.x {
            "║"
        } else if (first.x < second.x) == (first.y > second.y) {
            "/"
        } else {
            "\\"
        }
    }
}

/// A few characters in the middle of a place, as large as suits it.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub place: Place,
    pub text: String,
    pub role: Role,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    /// Dark, on a patch of its color.
    Badge,
}

/// A peg of Mastermind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peg {
    pub place: Place,
    pub role: Role,
    pub letter: char,
    /// Whether words point at it.
    pub is_marked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// What is seen through the empty holes.
    Back(Rack),
    Disc(Disc),
    /// An empty hole that words speak of.
    Ghost(Place, Role),
    Frame(Rack),
    /// The frame, lit around one hole or without a `row` around a column. Rows count from the top.
    Light {
        rack: Rack,
        column: usize,
        row: Option<usize>,
    },
    Line(Line),
    Label(Label),
    /// The program's name, each letter in its color. It is drawn only in pixels.
    Title(Place, Vec<(char, Role)>),
    /// A flat ground: Mastermind's tray, its lit row, or the plate under an answer.
    Slab(Place, Role),
    /// A thin line across its place.
    Rule(Place, Role),
    Peg(Peg),
    /// A slot that has no peg.
    Socket(Place),
    /// A feedback peg.
    Pin(Place, Pin),
    /// What stands around the slot that takes the next peg.
    Cursor(Place),
    /// The line of a graph. Like the two below, it is drawn only in pixels.
    Curve {
        points: Vec<Point>,
        role: Role,
        width: f32,
    },
    /// The inside of an outline, with an opacity from 0 to 1.
    Area {
        outline: Vec<Point>,
        role: Role,
        opacity: f32,
    },
    Dot(Place, Role),
}

impl Shape {
    pub fn label(place: Place, text: impl ToString, role: Role, tone: Tone) -> Self {
        Self::Label(Label { place, text: text.to_string(), role, tone })
    }

    /// A box that holds all of it, with its shadow.
    pub fn bounds(&self) -> Place {
        /// What is round may be moved by half a pixel, and has a soft edge.
        const PLAY: f32 = 0.15;
        let place = match self {
            Self::Back(rack) | Self::Frame(rack) => return rack.outline,
            Self::Slab(place, _) | Self::Title(place, _) => return *place,
            Self::Light { rack, column, row } => rack.around(*column, *row),
            Self::Disc(disc) => disc.place.scaled(1.02),
            Self::Line(line) => {
                let middles = line.stops.iter().map(|stop| stop.hole.middle());
                Place::around(middles).grown(line.stops[0].hole.rx)
            }
            // Text has a least size.
            Self::Label(Label { place, .. }) => {
                Place { rx: place.rx.max(0.9), ry: place.ry.max(0.9), ..*place }
            }
            Self::Peg(Peg { place, .. }) => place.scaled(1.25).grown(0.4),
            Self::Pin(place, _) => place.scaled(1.2),
            Self::Ghost(place, _)
            | Self::Rule(place, _)
            | Self::Socket(place)
            | Self::Cursor(place)
            | Self::Dot(place, _) => *place,
            Self::Curve { points, width, .. } => {
                Place::around(points.iter().copied()).grown(*width)
            }
            Self::Area { outline, .. } => Place::around(outline.iter().copied()),
        };
        place.grown(PLAY)
    }
}

/// Of the lines among `shapes` that run through `hole`, the one on top.
pub(super) fn line_through(shapes: &[Shape], hole: Place) -> Option<&Line> {
    shapes.iter().rev().find_map(|shape| match shape {
        Shape::Line(line) if line.stops.iter().any(|stop| stop.hole == hole) => Some(line),
        _ => None,
    })
}
