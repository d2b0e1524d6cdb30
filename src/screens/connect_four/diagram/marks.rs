//! What the coach draws on the board: marks in empty cells, and strokes that join a line.

use ratatui::layout::Position;
use ratatui::style::{Color, Style};

use super::Geometry;
use crate::coach::connect_four::{Sign, WinningLine};
use crate::rules::connect_four::{Cell, Player};
use crate::ui::{Canvas, Placeable, Role, Theme, blend};

/// Under a half, so that where colors cannot be mixed it changes nothing.
const TINT_OPACITY: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This player wants the cell: a line of theirs lacks it.
    Wanted(Player),
    WantedByBoth,
    /// A line of this player's lacks the cell, beside labels among which a letter would be one more.
    Lacking(Player),
    /// A map has this digit there.
    Digit(u8),
    /// The cell of such a digit is playable, and the map's player has to choose.
    PlayableDigit(Player, u8),
    /// The better move would have landed here.
    Better,
    /// A hint says that the move may be here.
    Candidate,
    /// The coach's words point at the cell, where this player plays or wants to.
    Labeled(Player, Sign),
}

impl Mark {
    pub(super) fn label(self) -> String {
        let label = match self {
            Self::Wanted(Player::Red) => "R",
            Self::Wanted(Player::Yellow) => "Y",
            Self::WantedByBoth => "RY",
            Self::Lacking(_) => "•",
            Self::Better => "▼",
            Self::Candidate => "?",
            Self::Digit(digit) | Self::PlayableDigit(_, digit) => return digit.to_string(),
            Self::Labeled(_, sign) => return sign.to_string(),
        };
        label.to_owned()
    }

    pub(super) fn role(self) -> Role {
        match self {
            Self::Wanted(player)
            | Self::Lacking(player)
            | Self::PlayableDigit(player, _)
            | Self::Labeled(player, _) => Role::Disc(player),
            Self::Better => Role::Good,
            Self::WantedByBoth | Self::Digit(_) | Self::Candidate => Role::Mark,
        }
    }

    /// The style of its text. A label is a badge, to be found at a glance.
    pub(super) fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Labeled(..) | Self::PlayableDigit(..) => theme.badge(self.role()),
            _ => theme.strong(self.role()),
        }
    }

    /// The color of the marked cell.
    pub(super) fn ground(self, theme: &Theme) -> Color {
        let opacity = if let Self::Digit(_) = self { 0.0 } else { TINT_OPACITY };
        blend(theme.color(Role::Hole), theme.color(self.role()), opacity)
    }
}

/// The width of a stroke, as a share of the distance between two discs.
const THICKNESS: f32 = 0.26;

/// The character that runs the way that `line` does.
pub(super) fn glyph(line: &WinningLine) -> &'static str {
    let [first, last] = line.ends();
    if first.row == last.row {
        "═"
    } else if first.column == last.column {
        "║"
    } else if (first.column < last.column) == (first.row < last.row) {
        "/"
    } else {
        "\\"
    }
}

/// The pixels of a stroke from the middle of the first cell of `line` to the middle of the last,
/// each with how much of it is covered, from 0 to 1.
pub(super) fn stroke(geometry: &Geometry, line: &WinningLine) -> Vec<(u16, u16, f32)> {
    let radius = f32::from(geometry.inner()) / 2.0;
    let middle_x = |cell: Cell| f32::from(geometry.left(cell.column)) + radius;
    let middle_y = |cell: Cell| f32::from(geometry.cell_top(cell)) + radius;
    let [first, last] = line.ends();
    let run = middle_x(last) - middle_x(first);
    let rise = middle_y(last) - middle_y(first);
    // Across a disc of even width, the thinnest stroke is two pixels.
    let least = if geometry.inner() % 2 == 1 { 0.5 } else { 0.8 };
    let half_width = (f32::from(geometry.across) * THICKNESS / 2.0).max(least);

    let mut pixels = Vec::new();
    for y in geometry.top()..geometry.bottom() {
        for x in 0..geometry.outer().width {
            let right = f32::from(x) + 0.5 - middle_x(first);
            let down = f32::from(y) + 0.5 - middle_y(first);
            let along = ((right * run + down * rise) / (run * run + rise * rise)).clamp(0.0, 1.0);
            let distance = (right - along * run).hypot(down - along * rise);
            let coverage = (0.5 + 2.0 * (half_width - distance)).min(1.0);
            if coverage > 0.0 {
                pixels.push((x, y, coverage));
            }
        }
    }
    pixels
}

/// Writes the glyph of `line` between its cells, wherever the board leaves a character for it.
pub(super) fn write_between(canvas: &mut Canvas, geometry: &Geometry, line: &WinningLine) {
    let style = canvas.theme.strong(Role::Disc(line.player));
    let middle = |cell: Cell| {
        let row = geometry.text_row_of(cell);
        Position::new(row.x + (row.width - 1) / 2, row.y)
    };
    for pair in line.cells().windows(2) {
        let from = middle(pair[0]);
        let to = middle(pair[1]);
        let steps = if from.y == to.y { from.x.abs_diff(to.x) } else { from.y.abs_diff(to.y) };
        for step in 1..steps {
            let between = |start: u16, end: u16| {
                let sum = u32::from(start) * u32::from(steps - step);
                ((sum + u32::from(end) * u32::from(step)) / u32::from(steps)) as u16
            };
            canvas.put(between(from.x, to.x), between(from.y, to.y), glyph(line), style);
        }
    }
}
