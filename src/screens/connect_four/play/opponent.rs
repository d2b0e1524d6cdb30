//! The computer's side of a game.

use std::time::Duration;

use crate::rules::connect_four::Column;
use crate::screens::Context;
use crate::solvers::connect_four::Level;
use crate::storage::ConnectFourPlay;
use crate::worker::Task;

/// How long the computer's disc hovers over its column, so that the eye can follow the move.
const AIM_MILLIS: u64 = 280;
/// Even without animation, two moves should not appear as one.
const SHORTEST_AIM: Duration = Duration::from_millis(120);

#[derive(Default)]
pub enum Opponent {
    #[default]
    Idle,
    Thinking(Task<Column>),
    Aiming {
        column: Column,
        until: Duration,
    },
}

impl Opponent {
    /// Thinks if it is the computer's turn, and returns its move once that is due.
    pub fn tick(
        &mut self,
        play: &ConnectFourPlay,
        last_landing: Duration,
        cx: &mut Context,
    ) -> Option<Column> {
        if let Self::Thinking(task) = self
            && let Some(column) = task.poll()
        {
            *self = Self::Aiming {
                column,
                until: last_landing.max(cx.now) + cx.motion(AIM_MILLIS).length.max(SHORTEST_AIM),
            };
        }
        match *self {
            Self::Aiming { column, until } if until <= cx.now => return Some(column),
            Self::Idle => self.think(play, cx),
            _ => {}
        }
        None
    }

    fn think(&mut self, play: &ConnectFourPlay, cx: &mut Context) {
        let (position, seed) = (play.game.position(), play.seed);
        let level = play.seat(position.to_move()).level().and_then(|level| Level::new(level).ok());
        if let Some(level) = level.filter(|_| !position.is_over()) {
            *self = Self::Thinking(cx.start(move |workshop, outlet| {
                if let Some(column) =
                    level.choose(&mut workshop.connect_four, &position, seed, &outlet.stop)
                {
                    outlet.send(column);
                }
            }));
        }
    }

    pub fn stop(&mut self) {
        *self = Self::Idle;
    }

    /// The column that the computer is about to play.
    pub fn aim(&self) -> Option<Column> {
        if let Self::Aiming { column, .. } = *self { Some(column) } else { None }
    }

    pub fn next_change(&self) -> Option<Duration> {
        if let Self::Aiming { until, .. } = *self { Some(until) } else { None }
    }
}
