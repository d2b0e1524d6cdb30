//! Time in animations. It is always an argument, so that tests never sleep.

use std::time::Duration;

use rand::RngExt;
use ratatui::layout::{Position, Rect};

use super::canvas::Canvas;
use super::theme::Role;
use crate::rules::connect_four::Player;
use crate::rules::{SeededRng, seeded_rng};

/// A little over sixty frames a second.
const FRAME_MICROS: u128 = 16_000;

/// A stretch of time, counted from launch, over which something moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    pub start: Duration,
    pub length: Duration,
}

impl Motion {
    pub fn end(self) -> Duration {
        self.start + self.length
    }

    pub fn is_over(self, now: Duration) -> bool {
        now >= self.end()
    }

    /// From 0 at the start to 1 at the end.
    pub fn progress(self, now: Duration) -> f32 {
        if self.is_over(now) {
            1.0
        } else {
            now.saturating_sub(self.start).div_duration_f32(self.length)
        }
    }

    /// When the next frame is due, unless the motion is over.
    pub fn next_frame(self, now: Duration) -> Option<Duration> {
        let next = (now.as_micros() / FRAME_MICROS + 1) * FRAME_MICROS;
        (!self.is_over(now)).then(|| Duration::from_micros(next as u64))
    }
}

const CELLS_PER_PIECE: u32 = 11;
const MOST_PIECES: u32 = 500;
/// Where a win also sends most of a board of real pixels.
const MOST_PIECES_BESIDE_PIXELS: u32 = 100;
/// The bursts follow one another within this share of the time.
const BURSTING_SHARE: f32 = 0.3;
const BURSTS: u32 = 4;
/// Colors for text, which read on a light background too.
const COLORS: [Role; 5] = [
    Role::Accent,
    Role::Good,
    Role::Caution,
    Role::PlayerText(Player::Red),
    Role::PlayerText(Player::Yellow),
];
/// A piece shrinks as it ages. None looks like a disc or a peg.
const SHAPES: [[&str; 3]; 3] = [["★", "+", "·"], ["◆", "+", "·"], ["*", "'", "·"]];

/// The default is one that is over.
#[derive(Clone, Copy, Default)]
pub struct Celebration(Motion);

impl Celebration {
    /// How long it takes at the normal speed.
    pub const MILLIS: u64 = 1700;

    pub fn new(motion: Motion) -> Self {
        if motion.length.is_zero() { Self::default() } else { Self(motion) }
    }

    pub fn next_frame(self, now: Duration) -> Option<Duration> {
        self.0.next_frame(now)
    }

    /// Throws confetti from each of `sources` in turn, behind all that is written in `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, sources: &[Rect]) {
        if canvas.now < self.0.start || self.0.is_over(canvas.now) || sources.is_empty() {
            return;
        }
        // Every frame draws the same numbers, and so the same pieces a little further on.
        let rng = &mut seeded_rng(0);
        let mut in_the_air = Vec::new();
        let most = if canvas.theme.has_pixels() { MOST_PIECES_BESIDE_PIXELS } else { MOST_PIECES };
        for number in 0..(area.area() / CELLS_PER_PIECE).min(most) {
            let burst = number % BURSTS;
            let source = sources[burst as usize * sources.len() / BURSTS as usize];
            let piece = Piece::new(source, BURSTING_SHARE * burst as f32 / BURSTS as f32, rng);
            let age = (self.0.progress(canvas.now) - piece.birth) / piece.life;
            if (0.0..1.0).contains(&age)
                && let Some(place) = piece.place(age, area)
                && is_clear(canvas, place)
            {
                in_the_air.push((place, piece.shapes[(age * age * 3.0) as usize], piece.color));
            }
        }
        for (place, shape, color) in in_the_air {
            canvas.put(place.x, place.y, shape, canvas.theme.strong(color).not_dim());
        }
    }
}

struct Piece {
    /// The cell that it starts from.
    start: (f32, f32),
    /// How far it is thrown to the right and up, as shares of the width and the height.
    throw: (f32, f32),
    /// Both are shares of the whole time.
    birth: f32,
    life: f32,
    shapes: [&'static str; 3],
    color: Role,
}

impl Piece {
    fn new(source: Rect, birth: f32, rng: &mut SeededRng) -> Self {
        let mut within =
            |start: u16, length: u16| f32::from(start) + f32::from(length) * rng.random::<f32>();
        let start = (within(source.x, source.width), within(source.y, source.height));
        let (up, right) = rng.random_range(-0.3..std::f32::consts::PI + 0.3).sin_cos();
        let force = rng.random_range(0.05_f32..1.0).sqrt();
        Self {
            start,
            throw: (0.6 * force * right, 1.1 * force * up),
            birth,
            life: rng.random_range(0.6..1.0) * (1.0 - birth),
            shapes: SHAPES[rng.random_range(0..SHAPES.len())],
            color: COLORS[rng.random_range(0..COLORS.len())],
        }
    }

    /// The air soon stops the throw, and then the piece sinks. `age` runs from 0 to 1.
    fn place(&self, age: f32, area: Rect) -> Option<Position> {
        let thrown = 1.0 - (-5.0 * age).exp();
        let sunk = 0.5 * age * age;
        let x = self.start.0 + f32::from(area.width) * self.throw.0 * thrown;
        let y = self.start.1 + f32::from(area.height) * (sunk - self.throw.1 * thrown);
        let place = Position::new(x as u16, y as u16);
        (x >= 0.0 && y >= 0.0 && area.contains(place)).then_some(place)
    }
}

/// Whether a piece here would neither hide a word nor touch one.
fn is_clear(canvas: &Canvas, place: Position) -> bool {
    let symbol = |x: u16| canvas.buffer.cell((x, place.y)).map_or(" ", |cell| cell.symbol());
    let is_wordless = |x| symbol(x).starts_with(|it| matches!(it, ' ' | '▀'..='▟'));
    symbol(place.x) == " "
        && is_wordless(place.x.saturating_sub(1))
        && is_wordless(place.x + 1)
        // The second half of a wide character is blank too.
        && super::text::width(symbol(place.x.saturating_sub(2))) < 2
}
