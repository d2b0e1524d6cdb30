//! Falling and sliding discs. A move is applied at once, and these are only a picture of it.

use std::time::Duration;

use crate::rules::connect_four::{Cell, Column, Game, Move, Player, Size};
use crate::screens::Context;
use crate::ui::Motion;

/// The time to the bottom row and to rest.
const FULL_FALL_MILLIS: f32 = 350.0;
const SLIDE_MILLIS: u64 = 320;
/// The share of either time before the disc first lands.
const LANDING: f32 = 0.74;
/// The height of the bounce, as a share of the fall, and of the slide.
const BOUNCE: f32 = 0.06;
const SLIDE_BOUNCE: f32 = 0.16;

#[derive(Default)]
pub struct Falls {
    drops: Vec<(Cell, Motion)>,
    slides: Vec<Slide>,
}

/// A column that sinks by one cell, as its bottom disc leaves the board.
struct Slide {
    column: Column,
    popped: Player,
    motion: Motion,
}

impl Falls {
    pub fn add_last_move(&mut self, game: &Game, cx: &Context) {
        self.add(game, |millis| cx.motion(millis));
    }

    /// The last move of `game` at the normal speed, from the time zero on.
    pub fn of_last_move(game: &Game) -> Self {
        let mut falls = Self::default();
        falls.add(game, |millis| Motion {
            start: Duration::ZERO,
            length: Duration::from_millis(millis),
        });
        falls
    }

    /// `starting` gives a motion that starts now, and takes so many milliseconds at the normal speed.
    fn add(&mut self, game: &Game, starting: impl Fn(u64) -> Motion) {
        if let Some(cell) = game.last_cell() {
            self.add_drop(cell, game.size(), starting);
        } else if let Some(&Move::Pop(column)) = game.moves().last() {
            self.drops.retain(|(cell, _)| cell.column != column);
            self.slides.retain(|slide| slide.column != column);
            let popped = game.position().to_move().opponent();
            self.slides.push(Slide { column, popped, motion: starting(SLIDE_MILLIS) });
        }
    }

    /// The discs of a burst of keys fall together, none overtaking another.
    fn add_drop(&mut self, cell: Cell, size: Size, starting: impl Fn(u64) -> Motion) {
        let depth = (size.height() - cell.row) as f32 / size.height() as f32;
        let mut motion = starting((FULL_FALL_MILLIS * depth.sqrt()) as u64);
        self.drops.retain(|&(other, earlier)| other != cell && !earlier.is_over(motion.start));
        if let Some((_, below)) = self.drops.iter().rfind(|(other, _)| other.column == cell.column)
        {
            motion.start = motion.start.max(below.start + below.length * 2 / 5);
        }
        self.drops.push((cell, motion));
    }

    fn motions(&self) -> impl Iterator<Item = &Motion> {
        let drops = self.drops.iter().map(|(_, motion)| motion);
        drops.chain(self.slides.iter().map(|slide| &slide.motion))
    }

    /// When the last disc comes to rest.
    pub fn end(&self) -> Duration {
        self.motions().map(|motion| motion.end()).max().unwrap_or_default()
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.motions().find_map(|motion| motion.next_frame(now))
    }

    /// How far the disc that was dropped into `cell` has come, from 0 to 1.
    pub(super) fn way_down(&self, cell: Cell, now: Duration) -> Option<f32> {
        let (_, motion) =
            self.drops.iter().find(|(other, motion)| *other == cell && !motion.is_over(now))?;
        Some(under_gravity(motion.progress(now), BOUNCE))
    }

    /// How far the discs of `column` have slid, from 0 to 1.
    pub(super) fn way_slid(&self, column: Column, now: Duration) -> Option<f32> {
        let slide = self.slides.iter().find(|it| it.column == column && !it.motion.is_over(now))?;
        Some(under_gravity(slide.motion.progress(now), SLIDE_BOUNCE))
    }

    /// The popped discs that are still on their way out, each with the cells that it has fallen.
    pub(super) fn leaving(&self, now: Duration) -> impl Iterator<Item = (Column, Player, f32)> {
        let under_way = self.slides.iter().filter(move |slide| !slide.motion.is_over(now));
        under_way.map(move |it| (it.column, it.popped, (it.motion.progress(now) / LANDING).powi(2)))
    }
}

/// How far a disc has come at `time`, from 0 to 1: a fall, then one small bounce.
fn under_gravity(time: f32, bounce_height: f32) -> f32 {
    let bounce = (time - LANDING) / (1.0 - LANDING);
    if time < LANDING {
        (time / LANDING).powi(2)
    } else {
        1.0 - bounce_height * 4.0 * bounce * (1.0 - bounce)
    }
}
