//! The ways in which a line of perfect play wins.

use super::tactics::to_block;
use crate::rules::connect_four::{Cell, Column, Position};

/// A threat decides the ending only if it stands within this many moves of the line that shows it.
const SOON: usize = 5;

/// How a line of play ends in a win for the player who starts it.
#[derive(Clone, Copy)]
pub(super) struct Win {
    /// Where the winning disc lands.
    pub cell: Cell,
    pub way: Way,
}

/// How the winner forces it.
#[derive(Clone, Copy)]
pub(super) enum Way {
    /// Every move threatens four, so the loser does nothing but block.
    ThreatSeries,
    /// The winner makes a threat early, and waits until the loser has to play under it.
    Waiting,
    /// By no pattern that has a name.
    Other,
}

impl Win {
    /// `None` unless `line` ends with a win, after at least one move of the loser.
    pub fn at_end_of(start: &Position, line: &[Column]) -> Option<Self> {
        let mut positions = vec![*start];
        for &column in line {
            positions.push(positions.last()?.play(column).ok()?);
        }
        let [.., losers_last_turn, winners_last_turn, end] = &positions[..] else { return None };
        let winner = start.to_move();
        if end.winner() != Some(winner) {
            return None;
        }
        let cell = winners_last_turn.landing(*line.last()?).ok()?;

        let mut losers_turns = positions[..line.len()].iter().skip(1).step_by(2);
        let stands_soon =
            positions.iter().take(SOON + 1).any(|early| early.threats(winner).contains(&cell));
        let way = if losers_turns.all(|turn| to_block(turn).is_some()) {
            Way::ThreatSeries
        } else if stands_soon && to_block(losers_last_turn).is_none() {
            Way::Waiting
        } else {
            Way::Other
        };
        Some(Self { cell, way })
    }
}
