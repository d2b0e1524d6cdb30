//! Falling discs. A move is applied at once, and its fall is only a picture of it.

use std::time::Duration;

use crate::rules::connect_four::{Cell, Size};
use crate::screens::Context;
use crate::ui::Motion;

/// The time to the bottom row and to rest.
const FULL_FALL_MILLIS: f32 = 350.0;
/// The share of that time before the disc first lands.
const LANDING: f32 = 0.74;
/// The height of the bounce, as a share of the fall.
const BOUNCE: f32 = 0.06;

#[derive(Default)]
pub struct Falls(Vec<(Cell, Motion)>);

impl Falls {
    /// Drops a disc into `cell`. The discs of a burst of keys fall together, none overtaking another.
    pub fn add(&mut self, cell: Cell, size: Size, cx: &Context) {
        self.0.retain(|&(other, motion)| other != cell && !motion.is_over(cx.now));
        let depth = (size.height() - cell.row) as f32 / size.height() as f32;
        let mut motion = cx.motion((FULL_FALL_MILLIS * depth.sqrt()) as u64);
        if let Some((_, below)) = self.0.iter().rfind(|(other, _)| other.column == cell.column) {
            motion.start = motion.start.max(below.start + below.length * 2 / 5);
        }
        self.0.push((cell, motion));
    }

    /// When the last disc comes to rest.
    pub fn end(&self) -> Duration {
        self.0.iter().map(|(_, motion)| motion.end()).max().unwrap_or_default()
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.0.iter().find_map(|(_, motion)| motion.next_frame(now))
    }

    /// How far the disc of `cell` has come: a fall under gravity, then one small bounce.
    pub(super) fn way_down(&self, cell: Cell, now: Duration) -> Option<f32> {
        let (_, motion) =
            self.0.iter().find(|(other, motion)| *other == cell && !motion.is_over(now))?;
        let time = motion.progress(now);
        let bounce = (time - LANDING) / (1.0 - LANDING);
        Some(if time < LANDING {
            (time / LANDING).powi(2)
        } else {
            1.0 - BOUNCE * 4.0 * bounce * (1.0 - bounce)
        })
    }
}
