//! The ways in which a game is won against a player who blocks whatever can be blocked.

use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::tactics::double_threat_against;
use crate::coach::connect_four::winning_line::WinningLine;
use crate::coach::connect_four::words::{is_on_odd_row, threat};
use crate::rules::connect_four::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finish {
    /// Both ends of three in a row.
    OpenThree([Cell; 2]),
    /// Any other two playable threats.
    Double([Cell; 2]),
    /// A playable threat, and another on top of it.
    Stacked([Cell; 2]),
    /// The loser has nothing left but to play under this threat.
    Under(Cell),
}

impl Finish {
    /// The two threats of which the player to move can stop only one, if there are such.
    pub fn fork_against(position: &Position) -> Option<Self> {
        Some(Self::fork(position, double_threat_against(position)?))
    }

    /// What two such threats against the player to move are called.
    pub fn fork(position: &Position, mut threats: [Cell; 2]) -> Self {
        threats.sort();
        let [first, second] = threats;
        if first.column == second.column {
            return Self::Stacked(threats);
        }
        let lines_of =
            |cell| WinningLine::completed_by(position, position.to_move().opponent(), cell);
        let discs = |line: &WinningLine| -> Vec<Cell> {
            line.cells().iter().copied().filter(|&it| position.at(it).is_some()).collect()
        };
        let shares_its_three =
            |line: &WinningLine| lines_of(second).iter().any(|other| discs(line) == discs(other));
        // With other lines the same shape is not three discs.
        if position.rules().line_length() == 4 && lines_of(first).iter().any(shares_its_three) {
            Self::OpenThree(threats)
        } else {
            Self::Double(threats)
        }
    }

    /// The threats.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::OpenThree(cells) | Self::Double(cells) | Self::Stacked(cells) => cells,
            Self::Under(cell) => std::slice::from_ref(cell),
        }
    }

    pub fn idea(self) -> Idea {
        match self {
            Self::OpenThree(_) => Idea::OpenThree,
            Self::Double(_) => Idea::DoubleThreat,
            Self::Stacked(_) => Idea::StackedThreats,
            Self::Under(cell) if is_on_odd_row(cell) => Idea::OddThreat,
            Self::Under(_) => Idea::EvenThreat,
        }
    }

    /// `a double threat in columns 2 and 6`.
    pub fn words(self) -> String {
        match self {
            Self::OpenThree([left, right]) => {
                format!("an open three between columns {} and {}", left.column, right.column)
            }
            Self::Double([left, right]) => {
                format!("a double threat in columns {} and {}", left.column, right.column)
            }
            Self::Stacked([lower, upper]) => format!(
                "stacked threats in column {}, rows {} and {}",
                lower.column,
                lower.row + 1,
                upper.row + 1
            ),
            Self::Under(cell) => format!("an {}", threat(cell)),
        }
    }
}
