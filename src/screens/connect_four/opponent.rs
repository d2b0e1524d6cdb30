//! The computer, from the start of its turn until its disc drops.

use std::time::Duration;

use crate::coach::connect_four::best_line;
use crate::rules::connect_four::{Move, Situation};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::solvers::connect_four::Level;

/// How long the computer's disc hovers over its column, so that the eye can follow the move.
const AIM_MILLIS: u64 = 280;
/// Even without animation, two moves should not appear as one.
const SHORTEST_AIM: Duration = Duration::from_millis(120);

pub struct Opponent {
    pub situation: Situation,
    /// When the disc drops, once the column is chosen.
    pub due: Option<Duration>,
    choice: Pending<Move>,
}

impl Opponent {
    pub fn new(level: Level, situation: Situation, seed: u64) -> Self {
        let asked = situation.clone();
        let choice = Pending::new(move |tools, stop| {
            Ok(level.choose(&mut tools.solver, &asked, seed, stop)?)
        });
        Self { situation, due: None, choice }
    }

    /// The one that holds out longest, and always in the same way, so that a solution can name its moves.
    pub fn with_best_defense(situation: Situation) -> Self {
        let asked = situation.clone();
        let choice = Pending::new(move |tools, stop| {
            match best_line(&mut tools.solver, &asked, stop).first() {
                Some(&defense) => Ok(defense),
                // A line has a budget, and the strongest level needs none on this board.
                None => Ok(Level::HARDEST.choose(&mut tools.solver, &asked, 0, stop)?),
            }
        });
        Self { situation, due: None, choice }
    }

    /// Its move, once that is due.
    pub fn poll(&mut self, board_at_rest: Duration, cx: &mut Context) -> Option<Move> {
        let chosen = *self.choice.poll(cx)?;
        let aim = cx.motion(AIM_MILLIS).length.max(SHORTEST_AIM);
        let due = *self.due.get_or_insert(board_at_rest.max(cx.now) + aim);
        (due <= cx.now).then_some(chosen)
    }

    /// The move that it is about to make.
    pub fn aim(&self) -> Option<Move> {
        self.choice.get().copied()
    }
}
