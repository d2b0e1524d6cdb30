//! How large the pegs and their feedback are drawn, and where the rows are.

use ratatui::layout::{Position, Rect, Size as Room};
use ratatui::text::Span;

use crate::rules::mastermind::Pin;
use crate::ui::{Canvas, Pixels, Placeable, Role, Theme, blend};

/// The pointer and a row's number.
const GUTTER: u16 = 5;
/// The fewest rows that a board of round pegs shows, and one of flat pegs.
const FEWEST_ROUND_ROWS: usize = 5;
const FEWEST_FLAT_ROWS: usize = 3;
/// The rows that a game without a limit is likely to need.
const LIKELY_ROWS: usize = 8;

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

impl Scale {
    /// The feedback pegs that go with these pegs, from the largest down.
    fn looks(self) -> &'static [Look] {
        match self.peg.width {
            7.. => &[Look::Round],
            _ if self.peg.height > 1 => &[Look::Chip],
            _ if self.across > 4 => &[Look::Sign],
            _ => &[Look::Sign, Look::Tight],
        }
    }
}

/// From the largest down.
const SCALES: [Scale; 12] = [
    scale(9, 5, 12, 5),
    scale(7, 3, 10, 4),
    scale(5, 3, 7, 3),
    scale(5, 3, 6, 3),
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
    pub limit: Option<usize>,
    pub has_secret: bool,
    /// Each feedback peg stands right of the peg that it answers, and not at the end of the row.
    pub is_per_peg: bool,
    pub tag_width: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    needs: Needs,
    scale: Scale,
    pub look: Look,
    /// How many rows of guesses are seen at once.
    pub visible: usize,
    origin: Position,
}

impl Geometry {
    /// The largest round pegs that show a whole game, or else the largest pegs of any shape that
    /// show the game so far. If none do, the smallest scroll.
    pub fn fit(needs: Needs, room: Room, theme: &Theme) -> Self {
        let most = needs.limit.unwrap_or(usize::MAX).max(needs.rows);
        let sized = |scale: Scale, look: Look| {
            let bare = Self { needs, scale, look, visible: 0, origin: Position::ORIGIN };
            let capacity =
                usize::from(room.height.saturating_sub(bare.outer().height) / scale.down);
            Self { visible: capacity.min(most).min(needs.rows.max(20)), ..bare }
        };
        let scales = SCALES.into_iter().filter(|scale| scale.peg.height == 1 || !theme.ascii);
        let all =
            scales.flat_map(|scale| scale.looks().iter().map(move |&look| sized(scale, look)));
        let narrow_enough = all.filter(|board| board.outer().width <= room.width);

        let whole_game = needs.limit.unwrap_or(LIKELY_ROWS).max(needs.rows);
        let shows_game_so_far = |board: &Self| {
            let fewest =
                if board.scale.peg.height > 1 { FEWEST_ROUND_ROWS } else { FEWEST_FLAT_ROWS };
            board.visible >= fewest.min(most).max(needs.rows)
        };
        let mut round = narrow_enough.clone().filter(|board| board.scale.peg.height > 1);
        round
            .find(|board| board.visible >= whole_game)
            .or_else(|| narrow_enough.clone().find(shows_game_so_far))
            .or_else(|| narrow_enough.clone().find(|board| board.scale.down == 1))
            .unwrap_or_else(|| sized(SCALES[SCALES.len() - 1], Look::Tight))
    }

    pub fn area(&self) -> Rect {
        Rect::from((self.origin, self.outer()))
    }

    /// The band of the secret.
    pub fn secret_band(&self) -> Rect {
        Rect { y: self.origin.y + self.margin(), height: self.scale.peg.height, ..self.area() }
    }

    /// The band of the row that is `place` from the top.
    pub fn band(&self, place: usize) -> Rect {
        let y = self.origin.y + self.head() + place as u16 * self.scale.down;
        Rect { y, height: self.scale.peg.height, ..self.area() }
    }

    /// The row between the secret and the guesses, if there is room for one.
    pub fn rule_row(&self) -> Option<u16> {
        let y = self.secret_band().bottom();
        (self.needs.has_secret && y < self.band(0).y).then_some(y)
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

    /// The place of a row's feedback peg.
    pub fn pin(&self, band: Rect, index: usize) -> Rect {
        Rect { x: band.x + self.pin_offset(index as u16), width: self.look.pitch(), ..band }
    }

    /// From one slot to the next.
    fn across(&self) -> u16 {
        self.scale.across + if self.needs.is_per_peg { self.look.pitch() } else { 0 }
    }

    fn pin_offset(&self, index: u16) -> u16 {
        if self.needs.is_per_peg {
            // It keeps nearer to its own peg than to the next. A chip has a margin of its own.
            let spare = self.scale.across - self.scale.peg.width;
            let gap = u16::from(spare > 1 && self.look != Look::Chip);
            return GUTTER + index * self.across() + self.scale.peg.width + gap;
        }
        let least_gap = if self.look == Look::Chip { 1 } else { 2 };
        let gap = (self.scale.across - self.scale.peg.width).max(least_gap);
        let pegs_end = GUTTER + (self.needs.pegs - 1) * self.scale.across + self.scale.peg.width;
        pegs_end + gap + index * self.look.pitch()
    }

    /// Rows that stand apart get the same gap above the first.
    fn margin(&self) -> u16 {
        self.scale.down - self.scale.peg.height
    }

    fn head(&self) -> u16 {
        let rule = u16::from(self.scale.down > 1 && self.margin() == 0);
        self.margin() + if self.needs.has_secret { self.scale.down + rule } else { 0 }
    }
}

impl Placeable for Geometry {
    fn at(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    fn outer(&self) -> Room {
        // A chip ends in half an empty cell, which is margin enough unless a tag follows it.
        let margin = u16::from(self.look != Look::Chip || self.needs.tag_width > 0);
        let feedback_end = self.pin_offset(self.needs.pegs - 1) + self.look.pitch();
        let width = feedback_end + self.needs.tag_width + margin;
        Room::new(width, self.head() + self.visible as u16 * self.scale.down)
    }
}

/// The side of a round feedback peg, in pixels.
const ROUND_SIDE: u16 = 4;

/// How the small pegs that answer a guess are drawn, in sizes to go with the large ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A disc or a ring, two rows high.
    Round,
    /// A sign on a colored square.
    Chip,
    Sign,
    /// Signs with no space between them.
    Tight,
}

pub fn sign(pin: Pin) -> &'static str {
    match pin {
        Pin::Perfect => "●",
        Pin::Other => "○",
        Pin::Miss => "·",
    }
}

fn role(pin: Pin) -> Role {
    match pin {
        Pin::Perfect => Role::Perfect,
        Pin::Other => Role::TrayText,
        Pin::Miss => Role::TrayFaint,
    }
}

impl Look {
    /// From one feedback peg to the next.
    fn pitch(self) -> u16 {
        match self {
            Self::Round => ROUND_SIDE + 1,
            Self::Chip => 3,
            Self::Sign => 2,
            Self::Tight => 1,
        }
    }

    /// Draws one in `place`, which is a pitch wide and as high as the row.
    pub fn draw(self, canvas: &mut Canvas, place: Rect, pin: Pin) {
        let theme = canvas.theme;
        let middle = Rect { y: place.y + place.height / 2, height: 1, ..place };
        match self {
            // Without color, a socket cannot be told from a peg.
            Self::Round if pin == Pin::Miss && !theme.has_color() => {
                canvas.line(middle, chip(&theme, pin));
            }
            Self::Round => draw_round(canvas, place, pin),
            Self::Chip => canvas.line(middle, chip(&theme, pin)),
            _ if pin == Pin::Miss => canvas.put(place.x, middle.y, sign(pin), theme.ink(role(pin))),
            _ => canvas.put(place.x, middle.y, sign(pin), theme.strong(role(pin))),
        }
    }
}

fn chip(theme: &Theme, pin: Pin) -> Vec<Span<'static>> {
    let ink = theme.ink(role(pin));
    if pin == Pin::Miss {
        vec![Span::styled(" · ", ink)]
    } else if theme.has_color() && theme.has_background(theme.color(role(pin))) {
        let middle = Span::styled(sign(pin), theme.badge(role(pin)));
        vec![Span::styled("▐", ink), middle, Span::styled("▌", ink)]
    } else {
        vec![Span::styled(format!("({})", sign(pin)), theme.strong(role(pin)))]
    }
}

fn draw_round(canvas: &mut Canvas, place: Rect, pin: Pin) {
    let theme = canvas.theme;
    let color = theme.color(if pin == Pin::Miss { Role::Socket } else { role(pin) });
    let ground = canvas.buffer.cell(place.as_position()).map(|cell| cell.bg).unwrap_or_default();
    // A row has two pixels, so the middle of the place is as many down as the place has rows.
    let top = place.height - ROUND_SIDE / 2;
    let is_outer = |along: u16| along == 0 || along == ROUND_SIDE - 1;
    let mut pixels = Pixels::new(ROUND_SIDE, 2 * place.height);
    for y in 0..ROUND_SIDE {
        for x in 0..ROUND_SIDE {
            let is_corner = is_outer(x) && is_outer(y);
            let is_rim = is_outer(x) || is_outer(y);
            let is_painted = match pin {
                Pin::Perfect => true,
                Pin::Other => is_rim,
                Pin::Miss => !is_rim,
            };
            let shade = if is_corner { blend(ground, color, 0.25) } else { color };
            if is_painted && !(is_corner && shade == ground) {
                pixels.set(x, top + y, shade);
            }
        }
    }
    pixels.draw(canvas, place.x, place.y);
}
