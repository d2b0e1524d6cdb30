//! How large the pegs and their feedback are drawn, and where the rows are.

use ratatui::layout::{Position, Rect, Size as Room};

use crate::ui::picture::{Medium, Place};
use crate::ui::{Placeable, Theme};

/// A game without a limit could have more rows than any picture can.
const MOST_PORTRAIT_ROWS: usize = 100;
/// The pointer and a row's number.
const GUTTER: u16 = 5;
/// The fewest rows that a board of round pegs shows, and one of flat pegs.
const FEWEST_ROUND_ROWS: usize = 5;
const FEWEST_FLAT_ROWS: usize = 3;
/// The rows that a game without a limit is likely to need.
const LIKELY_ROWS: usize = 8;
/// From one feedback peg of real pixels to the next, in dots for each row that a peg is high.
const PIN_PITCH: f32 = 0.8;
/// From one feedback peg that is painted in blocks to the next. Smaller ones are signs.
const ROUND_PIN_PITCH: u16 = 4;

/// In cells.
#[derive(Clone, Copy, Debug)]
struct Scale {
    peg: Room,
    /// From one slot to the next.
    across: u16,
    /// From one row to the next.
    down: u16,
}

const fn scale(width: u16, height: u16, across: u16, down: u16) -> Scale {
    Scale { peg: Room::new(width, height), across, down }
}

// Each list is from the largest down.
const ROUND: [Scale; 4] =
    [scale(9, 5, 11, 5), scale(7, 4, 9, 4), scale(5, 3, 7, 3), scale(5, 3, 6, 3)];
const SMALL_IN_PIXELS: [Scale; 3] = [scale(3, 2, 5, 2), scale(3, 2, 4, 2), scale(1, 1, 3, 1)];
const SMALL_IN_EIGHTHS: [Scale; 1] = [scale(5, 2, 6, 2)];
const FLAT: [Scale; 8] = [
    scale(5, 1, 7, 2),
    scale(3, 1, 5, 2),
    scale(3, 1, 4, 2),
    scale(1, 1, 3, 2),
    scale(3, 1, 6, 1),
    scale(3, 1, 5, 1),
    scale(3, 1, 4, 1),
    scale(1, 1, 3, 1),
];

/// What a board has to show.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub pegs: u16,
    pub rows: usize,
    /// The most rows to draw.
    pub limit: Option<usize>,
    /// The rows to size the pegs for, so that a game and its review have the same.
    pub whole_game: Option<usize>,
    pub has_secret: bool,
    /// Each feedback peg stands right of the peg that it answers, and not at the end of the row.
    pub is_per_peg: bool,
    pub tag_width: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    needs: Needs,
    pub(super) medium: Medium,
    scale: Scale,
    /// From one feedback peg to the next, where they stand in one row.
    pin_pitch: u16,
    /// With half blocks alone, a peg is round only if it starts and ends on a half.
    is_on_halves: bool,
    /// How many rows of guesses are seen at once.
    pub visible: usize,
    origin: Position,
}

impl Geometry {
    /// The largest pegs of three rows or more that show a whole game, or else the largest of any
    /// size that show the game so far. If none do, the smallest scroll.
    pub fn fit(needs: Needs, room: Room, theme: &Theme) -> Self {
        let sized = |(medium, scale): (Medium, Scale), pin_pitch| {
            let is_on_halves =
                medium == Medium::Blocks && theme.has_color() && !theme.has_fine_blocks();
            let origin = Position::ORIGIN;
            let bare = Self { needs, medium, scale, pin_pitch, is_on_halves, visible: 0, origin };
            let capacity = room.height.saturating_sub(bare.outer().height) / scale.down;
            Self { visible: capacity.into(), ..bare }
        };
        let has_round_pins = theme.has_fine_blocks() && theme.has_color() && !needs.is_per_peg;
        let scales = scales(theme);
        let all = scales.iter().flat_map(|&(medium, scale)| {
            let pin_pitches: &[u16] = match medium {
                Medium::Letters if scale.across <= 4 => &[2, 1],
                Medium::Pixels if needs.is_per_peg => &[3, 2][usize::from(scale.peg.height < 3)..],
                Medium::Blocks if scale.peg.height > 3 && has_round_pins => &[ROUND_PIN_PITCH, 2],
                _ => &[2],
            };
            pin_pitches.iter().map(move |&pitch| sized((medium, scale), pitch))
        });
        let narrow_enough = all.filter(|board| board.outer().width <= room.width);

        let whole_game = needs.whole_game.unwrap_or(LIKELY_ROWS).max(needs.rows);
        let shows_game_so_far = |board: &Self| {
            let fewest = if board.peg_height() > 1 { FEWEST_ROUND_ROWS } else { FEWEST_FLAT_ROWS };
            board.visible >= fewest.min(whole_game).max(needs.rows)
        };
        let board = (narrow_enough.clone())
            .find(|board| board.peg_height() > 2 && board.visible >= whole_game)
            .or_else(|| narrow_enough.clone().find(shows_game_so_far))
            .or_else(|| narrow_enough.clone().find(|board| board.scale.down == 1))
            .unwrap_or_else(|| sized((Medium::Letters, FLAT[FLAT.len() - 1]), 1));
        let most = needs.limit.unwrap_or(usize::MAX).min(20).max(needs.rows);
        Self { visible: board.visible.min(most), ..board }
    }

    /// The board of a picture that stands alone, with all its rows.
    pub(super) fn of_portrait(needs: Needs) -> Self {
        Self {
            needs,
            medium: Medium::Pixels,
            scale: ROUND[1],
            pin_pitch: 3,
            is_on_halves: false,
            visible: needs.limit.unwrap_or(1).max(needs.rows).min(MOST_PORTRAIT_ROWS),
            origin: Position::new(2, 1),
        }
    }

    pub fn area(&self) -> Rect {
        Rect::from((self.origin, self.outer()))
    }

    /// All but the tags, which stand beside it.
    pub(super) fn tray(&self) -> Rect {
        let area = self.area();
        Rect { width: area.width - self.needs.tag_width, ..area }
    }

    /// The band of the secret.
    pub fn secret_band(&self) -> Rect {
        Rect { y: self.origin.y + self.margin(), height: self.peg_height(), ..self.area() }
    }

    /// The band of the row that is `place` from the top.
    pub fn band(&self, place: usize) -> Rect {
        let y = self.origin.y + self.head() + place as u16 * self.scale.down;
        Rect { y, height: self.peg_height(), ..self.area() }
    }

    /// The line between the secret and the guesses, if there is room for one.
    pub(super) fn rule(&self) -> Option<Place> {
        let (y, tray) = (self.secret_band().bottom(), self.tray());
        let height = (self.band(0).y - y).min(1);
        let place = Place::of_cells(Rect::new(tray.x + 1, y, tray.width - 2, height));
        (height > 0 || self.medium == Medium::Pixels).then_some(place)
    }

    pub fn slot(&self, band: Rect, slot: usize) -> Rect {
        Rect {
            x: band.x + GUTTER + slot as u16 * self.across(),
            width: self.scale.peg.width,
            ..band
        }
    }

    pub fn peg_height(&self) -> u16 {
        self.scale.peg.height
    }

    pub(super) fn peg(&self, band: Rect, slot: usize) -> Place {
        let slot = Place::of_cells(self.slot(band, slot));
        match (self.medium, self.peg_height()) {
            (Medium::Letters, _) => slot,
            (Medium::Pixels, 1) => Place { rx: 0.92, ry: 0.92, ..slot },
            (Medium::Pixels, _) => Place { rx: 0.79 * slot.ry, ry: 0.79 * slot.ry, ..slot },
            // It sinks toward its letter, which is in the lower row.
            (Medium::Blocks, 2) => Place { y: slot.y + 0.2, rx: 2.2, ry: 1.8, ..slot },
            (Medium::Blocks, _) if self.is_on_halves => {
                Place { y: slot.y + 0.5 - slot.ry % 2.0, ry: slot.rx, ..slot }
            }
            (Medium::Blocks, _) => Place { ry: slot.rx, ..slot },
        }
    }

    pub(super) fn cursor(&self, band: Rect, slot: usize) -> Place {
        let slot = Place::of_cells(self.slot(band, slot));
        match self.medium {
            Medium::Pixels if slot.ry > 1.0 => {
                Place { rx: 0.96 * slot.ry, ry: 0.96 * slot.ry, ..slot }
            }
            Medium::Pixels => Place { rx: 1.15, ry: 1.15, ..slot },
            _ => Place { rx: slot.rx + 1.0, ..slot },
        }
    }

    /// The place of a few characters, `right` cells from the left of `band` and level with its pegs.
    pub(super) fn note(&self, band: Rect, right: u16, width: u16) -> Place {
        let cells = Rect { x: band.x + right, width, ..band };
        let place = Place::of_cells(cells);
        match self.medium {
            Medium::Pixels => {
                Place { x: place.x + 0.3, rx: place.ry * 0.5, ry: place.ry * 0.5, ..place }
            }
            _ => Place::of_cells(place.text_row()),
        }
    }

    /// Whether the feedback pegs stand in two rows, as on a real board.
    fn has_pin_block(&self) -> bool {
        self.medium == Medium::Pixels && self.peg_height() > 1 && !self.needs.is_per_peg
    }

    pub(super) fn pin(&self, band: Rect, index: usize) -> Place {
        let height = f32::from(self.peg_height());
        if self.has_pin_block() {
            let (plate, pitch) = (self.plates(band)[0], PIN_PITCH * height);
            let columns = usize::from(self.needs.pegs.div_ceil(2));
            let x = plate.x + pitch * ((index % columns) as f32 - (columns - 1) as f32 / 2.0);
            let y = plate.y + pitch * ((index / columns) as f32 - 0.5);
            return Place { x, y, rx: pitch * 0.39, ry: pitch * 0.39 };
        }
        let place =
            Place::of_cells(Rect { x: band.x + self.pin_offset(index as u16), width: 1, ..band });
        if self.medium == Medium::Pixels {
            let radius = (height * 0.31).clamp(0.62, f32::from(self.pin_pitch) * 0.36);
            Place { rx: radius, ry: radius, ..place }
        } else if self.pin_pitch == ROUND_PIN_PITCH {
            let cells = Rect { y: band.y + 1, width: ROUND_PIN_PITCH, height: 2, ..place.cells() };
            Place::of_cells(cells).grown(-0.4)
        } else {
            Place::of_cells(place.text_row())
        }
    }

    /// What the feedback pegs of a row stand on: one plate for all, or one for each.
    pub(super) fn plates(&self, band: Rect) -> Vec<Place> {
        if self.has_pin_block() {
            let (rx, ry) = self.pin_block_reach();
            let x = f32::from(band.x + self.pin_offset(0)) - 0.7 + rx;
            return vec![Place { x, y: Place::of_cells(band).y, rx, ry }];
        }
        let pins = (0..self.needs.pegs.into()).map(|index| self.pin(band, index));
        let widened = |pin: Place, dots: f32| match self.medium {
            Medium::Pixels => Place {
                rx: pin.rx + 0.35,
                ry: (pin.ry + 0.35).min(0.92 * f32::from(band.height)),
                ..pin
            },
            _ if self.pin_pitch == ROUND_PIN_PITCH => Place { rx: pin.rx + 0.9, ry: 2.0, ..pin },
            _ => Place { rx: pin.rx + dots, ..pin },
        };
        if self.needs.is_per_peg {
            let margin = if self.medium == Medium::Blocks { 0.5 } else { 0.0 };
            return pins.map(|pin| widened(pin, margin)).collect();
        }
        let (first, last) = (self.pin(band, 0), self.pin(band, usize::from(self.needs.pegs) - 1));
        let all = Place::between(first.left(), first.top(), last.right(), last.bottom());
        vec![widened(all, f32::from(self.pin_pitch - 1))]
    }

    /// Half the width and half the height of the plate under two rows of feedback pegs.
    fn pin_block_reach(&self) -> (f32, f32) {
        let pitch = PIN_PITCH * f32::from(self.peg_height());
        (pitch * (f32::from(self.needs.pegs.div_ceil(2)) / 2.0 + 0.1), pitch * 1.1)
    }

    /// From one slot to the next.
    fn across(&self) -> u16 {
        self.scale.across + if self.needs.is_per_peg { self.pin_pitch } else { 0 }
    }

    fn pin_offset(&self, index: u16) -> u16 {
        let spare = self.scale.across - self.scale.peg.width;
        if self.needs.is_per_peg {
            // It keeps nearer to its own peg than to the next.
            let gap = u16::from(spare > 1 || self.medium != Medium::Letters);
            return GUTTER + index * self.across() + self.scale.peg.width + gap;
        }
        let pegs_end = GUTTER + self.needs.pegs * self.scale.across - spare;
        pegs_end + spare.max(2) + index * self.pin_pitch
    }

    /// Rows that stand apart get the same gap above the first.
    fn margin(&self) -> u16 {
        self.scale.down - self.peg_height()
    }

    fn head(&self) -> u16 {
        let rule = u16::from(self.peg_height() > 2);
        self.margin() + if self.needs.has_secret { self.scale.down + rule } else { 0 }
    }
}

/// The sizes that this terminal can draw, from the largest down.
fn scales(theme: &Theme) -> Vec<(Medium, Scale)> {
    let mut scales = Vec::new();
    let mut add = |medium, more: &[Scale]| scales.extend(more.iter().map(|&scale| (medium, scale)));
    if theme.has_pixels() {
        add(Medium::Pixels, &ROUND);
        add(Medium::Pixels, &SMALL_IN_PIXELS);
    } else if theme.has_blocks() {
        add(Medium::Blocks, &ROUND);
        if theme.has_fine_blocks() && theme.has_color() {
            add(Medium::Blocks, &SMALL_IN_EIGHTHS);
        }
    }
    add(Medium::Letters, &FLAT);
    scales
}

impl Placeable for Geometry {
    fn at(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    fn outer(&self) -> Room {
        let feedback_end = if self.has_pin_block() {
            self.pin_offset(0) + (2.0 * self.pin_block_reach().0 - 0.7).ceil() as u16
        } else {
            self.pin_offset(self.needs.pegs - 1) + self.pin_pitch
        };
        let width = feedback_end + 1 + self.needs.tag_width;
        Room::new(width, self.head() + self.visible as u16 * self.scale.down)
    }
}
