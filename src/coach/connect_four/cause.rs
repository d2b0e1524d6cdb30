//! Why a move was bad, in terms that a player can check on the board.

use std::fmt;

use super::ending::{Way, Win};
use super::evaluation::Forecast;
use super::tactics::{above, double_threat_for, moves, safe_columns, to_block, win_in_one};
use super::words::{place, threat};
use crate::rules::connect_four::{Cell, Column, Position};

/// What a bad move missed or allowed. It displays as a sentence.
///
/// A threat is an empty cell that would complete four. It is odd or even as its row is, counting
/// from 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The player could have completed four in this cell.
    MissedWin(Cell),
    /// The opponent was about to complete four in this cell, and blocking it was safe.
    DidNotBlock(Cell),
    /// The disc went directly under this threat of the opponent's, though a safe move existed.
    PlayedUnderThreat(Cell),
    /// The move let the opponent make a double threat, which another move would have prevented.
    AllowedDoubleThreat {
        /// The opponent's move.
        reply: Column,
        /// The two threats, of which only one can be stopped.
        threats: [Cell; 2],
    },
    /// The player could have made a double threat.
    MissedDoubleThreat {
        /// The move that makes it.
        column: Column,
        /// The two threats, of which only one can be stopped.
        threats: [Cell; 2],
    },
    /// The disc went directly under this threat of the player's own, on which the better line
    /// wins, so that the opponent can block it.
    GaveUpDecidingThreat(Cell),
    /// The disc went directly under this threat of the player's own, so that the opponent can
    /// block it. The better line does not end there.
    GaveUpThreat(Cell),
    /// In the refutation the player runs out of safe moves, and has to play under this threat.
    AllowedDecidingThreat(Cell),
    /// In the better line the opponent runs out of safe moves, and has to play under this threat.
    MissedDecidingThreat(Cell),
    /// The opponent wins by threatening four with every move, the first in this column.
    AllowedThreatSeries(Column),
    /// The player could have won by threatening four with every move, the first in this column.
    MissedThreatSeries(Column),
    /// The opponent wins, by no pattern that has a name.
    AllowedWin {
        /// The opponent's fastest way.
        reply: Column,
        /// The opponent's moves, the winning one included.
        moves: usize,
    },
    /// The opponent, who was lost, holds the draw with this reply.
    AllowedDraw(Column),
}

impl Cause {
    /// What is wrong with a move at a glance. It needs no score, so it is known on any board.
    pub(super) fn at_a_glance(before: &Position, played: Cell, after: &Position) -> Option<Self> {
        if after.winner().is_some() {
            return None;
        }
        if let Some(win) = win_in_one(before) {
            return Some(Self::MissedWin(win));
        }
        if safe_columns(before).is_empty() {
            return None;
        }
        if win_in_one(after).is_some() {
            return Some(match to_block(before) {
                Some(threat) => Self::DidNotBlock(threat),
                None => Self::PlayedUnderThreat(above(played)),
            });
        }
        if let Some((reply, threats)) = double_threat_for(after) {
            let prevents_it =
                |next: &Position| win_in_one(next).is_none() && double_threat_for(next).is_none();
            let avoidable = moves(before).iter().any(|(_, next)| prevents_it(next));
            return avoidable.then_some(Self::AllowedDoubleThreat { reply, threats });
        }
        let (column, threats) = double_threat_for(before)?;
        let won_as_fast = !after.is_over() && safe_columns(after).is_empty();
        (!won_as_fast).then_some(Self::MissedDoubleThreat { column, threats })
    }

    /// What two lines of perfect play show: the `better` one from `before`, and the `refutation`
    /// from `after`, which is empty unless the move threw away a win or a draw.
    pub(super) fn in_the_lines(
        before: &Position,
        played: Cell,
        after: &Position,
        better: &[Column],
        refutation: &[Column],
    ) -> Option<Self> {
        let missed = Win::at_end_of(before, better);
        let allowed = Win::at_end_of(after, refutation);
        let is_under_own_threat = before.threats(before.to_move()).contains(&above(played));
        match (missed, allowed) {
            (Some(win), _) if is_under_own_threat && win.cell == above(played) => {
                Some(Self::GaveUpDecidingThreat(win.cell))
            }
            (_, Some(Win { way: Way::ThreatSeries, .. })) => {
                Some(Self::AllowedThreatSeries(refutation[0]))
            }
            (Some(Win { way: Way::ThreatSeries, .. }), _) => {
                Some(Self::MissedThreatSeries(better[0]))
            }
            _ if is_under_own_threat => Some(Self::GaveUpThreat(above(played))),
            _ if refutation.is_empty() => None,
            (Some(Win { way: Way::Waiting, cell }), _) => Some(Self::MissedDecidingThreat(cell)),
            (_, Some(Win { way: Way::Waiting, cell })) => Some(Self::AllowedDecidingThreat(cell)),
            _ => None,
        }
    }

    /// All that can be said of any mistake or blunder: the `reply` that leads to its `result`.
    pub(super) fn punished_by(reply: Column, result: Forecast) -> Option<Self> {
        match result {
            Forecast::Loss(moves) => Some(Self::AllowedWin { reply, moves }),
            Forecast::Draw => Some(Self::AllowedDraw(reply)),
            Forecast::Win(_) => None,
        }
    }

    /// Whether the threats that it speaks of are the opponent's, and not the player's own.
    pub fn concerns_opponent(&self) -> bool {
        matches!(
            self,
            Self::DidNotBlock(_)
                | Self::PlayedUnderThreat(_)
                | Self::AllowedDoubleThreat { .. }
                | Self::AllowedDecidingThreat(_)
                | Self::AllowedThreatSeries(_)
                | Self::AllowedWin { .. }
                | Self::AllowedDraw(_)
        )
    }

    /// The cells that the sentence speaks of, to be marked on the board.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::MissedWin(cell)
            | Self::DidNotBlock(cell)
            | Self::PlayedUnderThreat(cell)
            | Self::GaveUpDecidingThreat(cell)
            | Self::GaveUpThreat(cell)
            | Self::AllowedDecidingThreat(cell)
            | Self::MissedDecidingThreat(cell) => std::slice::from_ref(cell),
            Self::AllowedDoubleThreat { threats, .. }
            | Self::MissedDoubleThreat { threats, .. } => threats,
            Self::AllowedThreatSeries(_)
            | Self::MissedThreatSeries(_)
            | Self::AllowedWin { .. }
            | Self::AllowedDraw(_) => &[],
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match *self {
            Self::MissedWin(cell) => format!("It missed a win in column {}.", cell.column),
            Self::DidNotBlock(cell) => format!("It did not block column {}.", cell.column),
            Self::PlayedUnderThreat(cell) => {
                format!("It played under the opponent's threat in {}.", place(cell))
            }
            Self::AllowedDoubleThreat { reply, .. } => {
                format!("It allowed a double threat by column {reply}.")
            }
            Self::MissedDoubleThreat { column, .. } => {
                format!("It missed a double threat by column {column}.")
            }
            Self::GaveUpDecidingThreat(cell) => {
                format!("It gave up the {}, which decides the ending.", threat(cell))
            }
            Self::GaveUpThreat(cell) => format!("It let the opponent block the {}.", threat(cell)),
            Self::AllowedDecidingThreat(cell) => {
                format!("Now the opponent gets to decide the ending with an {}.", threat(cell))
            }
            Self::MissedDecidingThreat(cell) => {
                format!("With best play an {} would have decided the ending.", threat(cell))
            }
            Self::AllowedThreatSeries(column) => {
                format!("It allowed a winning series of threats that starts in column {column}.")
            }
            Self::MissedThreatSeries(column) => {
                format!("It missed a winning series of threats that starts in column {column}.")
            }
            Self::AllowedWin { reply, moves } => {
                format!("The opponent can answer in column {reply} and win in {moves} moves.")
            }
            Self::AllowedDraw(reply) => format!("The opponent can escape with column {reply}."),
        };
        f.pad(&sentence)
    }
}
