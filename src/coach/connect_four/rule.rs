//! Rules of thumb for the next game. Each can tell whether a move follows it, so the coach never
//! gives one that the better move breaks.

use super::tactics::{
    WinningLine, above, double_threat_against, forces_a_win, has_forced_a_win, new_threats,
    to_block,
};
use super::words::is_on_odd_row;
use crate::rules::connect_four::{Cell, Move, Player, Position};

#[derive(Clone, Copy)]
pub(super) enum Rule<'l> {
    TakeTheWin,
    Block,
    MindThePop,
    KeepTheirThreatShut,
    KeepOwnThreatShut,
    OpenNoThreat,
    AllowNoForcedWin,
    /// These lines of the opponent's would make an open three.
    CloseTheTwo(&'l [WinningLine]),
    /// These lines of the opponent's would make two threats.
    BreakOneOfTwo(&'l [WinningLine]),
    BreakTheLine(&'l [WinningLine]),
    /// The opponent's best move is in this cell.
    TakeTheirCell(Cell),
    MakeTwoThreats,
    ForceTheWin,
    Undercut,
    ThreatenOnOwnRows(Player),
    MakeALastingThreat,
    WasteNoThreat,
    KeepOwnLineShut(&'l [WinningLine]),
    AddToTheLine(&'l [WinningLine]),
    TakeOwnRows(Player),
    LeaveTheBottomRow,
    AvoidTheEdge,
    StayCentral,
    JoinMostLines,
    JoinOwnDiscs,
}

impl Rule<'_> {
    /// The first of `rules` that the `better` move follows and the `played` one breaks.
    pub fn between(rules: &[Self], before: &Position, played: Move, better: Move) -> Option<Self> {
        let separates = |rule: &Self| rule.allows(before, better) && !rule.allows(before, played);
        rules.iter().copied().find(separates)
    }

    /// The first of `rules` that a good move follows.
    pub fn behind(rules: &[Self], before: &Position, good: Move) -> Option<Self> {
        rules.iter().copied().find(|rule| rule.allows(before, good))
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::TakeTheWin => "First look for a move that wins at once.",
            Self::Block => "Before each move, check whether they could win next, and stop that.",
            Self::MindThePop => "Before you pop, check where each disc of the column will land.",
            Self::KeepTheirThreatShut => "Never play right under a cell where they would win.",
            Self::KeepOwnThreatShut => {
                "Do not play under a cell where you would win: they will just fill it."
            }
            Self::OpenNoThreat => {
                "Before you drop a disc, check that they cannot make a threat on top of it."
            }
            Self::AllowNoForcedWin => {
                "Before you move, check that they cannot win by forcing you to block."
            }
            Self::CloseTheTwo(_) => {
                "When they have two in a line with room on both sides, block it at once."
            }
            Self::BreakOneOfTwo(_) => {
                "When they are building two lines at once, block one of them early."
            }
            Self::BreakTheLine(_) => "Block their line early, while it still has two gaps or more.",
            Self::TakeTheirCell(_) => "Ask where they want to play next, and take that cell first.",
            Self::MakeTwoThreats => "Look for a move that threatens to win in two places.",
            Self::ForceTheWin => "Try each move that forces a block, and follow it to its end.",
            Self::Undercut => "Make your threat below theirs: in one column, the lower one counts.",
            Self::ThreatenOnOwnRows(Player::Red) => {
                "As Red, build a line whose last gap is in an odd row, such as 3 or 5. Then wait."
            }
            Self::ThreatenOnOwnRows(Player::Yellow) => {
                "As Yellow, build a line whose last gap is in an even row, such as 2 or 4. Then wait."
            }
            Self::MakeALastingThreat => "Build a line whose last gap is too high to block yet.",
            Self::WasteNoThreat => "Do not force a block unless you gain something by it.",
            Self::KeepOwnLineShut(_) => "Do not play under a cell that your own line needs.",
            Self::AddToTheLine(_) => "Add to your line before they can block it.",
            Self::TakeOwnRows(Player::Red) => {
                "As Red, prefer cells on the odd rows: that is where your late wins come."
            }
            Self::TakeOwnRows(Player::Yellow) => {
                "As Yellow, prefer cells on the even rows: that is where your late wins come."
            }
            Self::LeaveTheBottomRow => {
                "Build above the bottom row, where a line is not so easy to block."
            }
            Self::AvoidTheEdge => "Keep off the outer columns, where the fewest lines run.",
            Self::StayCentral => "Stay near the center, where the most lines cross.",
            Self::JoinMostLines => "Play the cell that the most open lines run through.",
            Self::JoinOwnDiscs => {
                "Play where your disc shares the most open lines with your others."
            }
        }
    }

    fn allows(self, before: &Position, made: Move) -> bool {
        let Ok(after) = before.play(made) else { return false };
        let player = before.to_move();
        let opponent = player.opponent();
        let is_safe = after.winner() != Some(opponent) && after.wins_at_once(opponent).is_empty();
        match (self, made) {
            (Self::TakeTheWin, _) => after.winner() == Some(player),
            (Self::Block, _) => is_safe && !before.wins_at_once(opponent).is_empty(),
            (Self::MindThePop, _) => is_safe,
            (_, Move::Drop(column)) => {
                let cell = Cell { column, row: before.height_of(column) };
                self.allows_drop(before, cell, &after)
            }
            _ => false,
        }
    }

    fn allows_drop(self, before: &Position, cell: Cell, after: &Position) -> bool {
        let player = before.to_move();
        let opponent = player.opponent();
        let opened = above(cell);
        let is_in = |lines: &[WinningLine], cell| lines.iter().any(|it| it.cells().contains(&cell));
        let mut lasting_threats = new_threats(before, after);
        lasting_threats.retain(|threat| threat.row > after.height_of(threat.column));
        let playable = || before.legal_columns().filter_map(|column| before.landing(column).ok());
        let is_best_by =
            |worth: &dyn Fn(Cell) -> usize| playable().all(|it| worth(it) <= worth(cell));
        match self {
            Self::TakeTheWin | Self::Block | Self::MindThePop => unreachable!("they need no cell"),
            Self::KeepTheirThreatShut => !before.threats(opponent).contains(&opened),
            Self::KeepOwnThreatShut => !before.threats(player).contains(&opened),
            Self::OpenNoThreat => {
                !after.play(cell.column).is_ok_and(|next| !new_threats(after, &next).is_empty())
            }
            Self::AllowNoForcedWin => !forces_a_win(after),
            Self::CloseTheTwo(lines)
            | Self::BreakOneOfTwo(lines)
            | Self::BreakTheLine(lines)
            | Self::AddToTheLine(lines) => is_in(lines, cell),
            Self::TakeTheirCell(wanted) => cell == wanted,
            Self::MakeTwoThreats => double_threat_against(after).is_some(),
            Self::ForceTheWin => has_forced_a_win(after),
            Self::Undercut => lasting_threats.iter().any(|lower| {
                let is_above = |it: &Cell| it.column == lower.column && it.row > lower.row;
                before.threats(opponent).iter().any(is_above)
            }),
            Self::ThreatenOnOwnRows(_) => {
                lasting_threats.iter().any(|&threat| is_on_own_row(before, threat))
            }
            Self::MakeALastingThreat => !lasting_threats.is_empty(),
            Self::WasteNoThreat => to_block(after).is_none(),
            Self::KeepOwnLineShut(lines) => !is_in(lines, opened),
            Self::TakeOwnRows(_) => is_on_own_row(before, cell),
            Self::LeaveTheBottomRow => cell.row > 0,
            Self::AvoidTheEdge => (2..before.size().width()).contains(&cell.column.number()),
            Self::StayCentral => {
                let off_center = |it: Cell| before.size().off_center(it.column);
                playable().all(|other| off_center(other) >= off_center(cell))
            }
            Self::JoinMostLines => {
                is_best_by(&|it| WinningLine::open_through(before, player, it).len())
            }
            Self::JoinOwnDiscs => {
                is_best_by(&|it| WinningLine::begun_through(before, player, it).len())
            }
        }
    }
}

/// Whether the player to move gets the row of `cell` as the board fills: Red an odd one, and Yellow
/// an even one. That holds only where the columns have an even number of cells.
fn is_on_own_row(position: &Position, cell: Cell) -> bool {
    position.size().height().is_multiple_of(2)
        && is_on_odd_row(cell) == (position.to_move() == Player::Red)
}
