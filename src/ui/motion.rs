//! Time in animations. It is always an argument, so that tests never sleep.

use std::time::Duration;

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
