//! How a proven win comes about, where a few moves show it.

use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::winning_line::WinningLine;
use crate::coach::connect_four::words::side;
use crate::rules::connect_four::{Move, Position};
use crate::rules::words::listed;

pub struct Win {
    pub idea: Option<Idea>,
    /// What the winner's move does, to follow its name: `makes a double threat …`.
    pub deed: String,
    /// The lines that it threatens to complete.
    pub lines: Vec<WinningLine>,
}

impl Win {
    /// `line` is perfect play from `start`, and begins with the winner's move. `None` unless it
    /// ends the game, and the loser has no move to spare.
    pub fn in_line(start: &Position, line: &[Move]) -> Option<Self> {
        let winner = start.to_move();
        let loser = side(winner.opponent());
        let mut positions = vec![*start];
        for &made in line {
            positions.push(positions.last()?.play(made).ok()?);
        }
        if line.len() < 3 || positions.pop()?.winner() != Some(winner) {
            return None;
        }
        let threats: Vec<Move> = positions[1].wins_at_once(winner).iter().map(|it| it.0).collect();
        let mut losers_turns = positions.iter().skip(1).step_by(2);
        let (idea, deed) = match threats[..] {
            _ if line.len() > 3 => {
                if losers_turns.any(|turn| turn.wins_at_once(winner).is_empty()) {
                    return None;
                }
                let moves = listed(line.iter().step_by(2), "and");
                let deed =
                    format!("starts a series of threats. Against the best defense, {moves} win");
                (Some(Idea::ForcingSequence), deed)
            }
            [] => (None, format!("leaves {loser} no safe move")),
            [Move::Drop(column)] => {
                let deed =
                    format!("makes stacked threats in column {column}: a block opens the second");
                (Some(Idea::StackedThreats), deed)
            }
            [pop] => {
                (None, format!("threatens to win by {}, and no drop blocks a pop", pop.words()))
            }
            _ => {
                let ways = listed(threats.iter().map(|it| format!("by {}", it.words())), "and");
                (Some(Idea::DoubleThreat), format!("makes a double threat, {ways}"))
            }
        };
        Some(Self { idea, deed, lines: WinningLine::at_once(&positions[1], winner) })
    }
}
