//! A move that allowed the opponent's win, set against the better move that does not.

use super::Contrast;
use super::decider::Decider;
use super::playouts::Finish;
use super::scored_move::ScoredMove;
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::words::{line, side, threat};
use crate::rules::connect_four::{Cell, Move};

/// What the better move does about the opponent's win. The plainest come first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Remedy {
    /// It takes a cell of the deciding lines.
    Blocks,
    /// It makes this threat, below the deciding one.
    Undercuts(Cell),
    /// It takes the cell that the opponent's win starts with.
    GetsThereFirst,
    /// It does not open the cell that the opponent's win starts with.
    KeepsShut,
    /// It does not play under this threat of the player's own.
    KeepsThreat(Cell),
    /// It makes this threat, which cannot be blocked yet.
    Threatens(Cell),
    /// In the best line after it, the player gets this cell of the deciding lines.
    BlocksLater(Cell),
    /// The player wins before the opponent's lines matter.
    WinsFirst,
    /// It leaves no win as short as this one.
    Prevents,
}

/// `None` if the two moves differ in nothing that has to do with `decider`.
pub(super) fn explain(
    decider: &Decider,
    played: &ScoredMove,
    better: &ScoredMove,
    mut after_better: Continuation,
) -> Option<Contrast> {
    let remedy = Remedy::find(decider, played, better, &after_better.moves)?;
    let player = played.player();
    let winner = side(decider.winner);
    let opened = played.opened_cell();
    // A threat that is there after either move is not what went wrong.
    let was_there_anyway = decider.stands_in(&played.before) && decider.stands_in(&better.after);

    let mut words = match remedy {
        Remedy::KeepsThreat(cell) => format!(
            "It plays under {}'s own threat in row {}, which {winner} can now block. ",
            side(player),
            cell.row + 1
        ),
        _ if opens_the_way(decider, played) => {
            format!("It opens {} for {winner}. ", opened.words())
        }
        _ => String::new(),
    };
    let idea = match (remedy, decider.finish) {
        (Remedy::Undercuts(_), _) => Idea::Undercut,
        (Remedy::KeepsThreat(_), _) => Idea::UnderThreat,
        (_, Finish::Under(_)) if was_there_anyway => Idea::WaitingMove,
        _ if was_there_anyway && decider.forcing_moves.is_none() => return None,
        _ => decider.idea(),
    };
    let then = if words.is_empty() { "Now" } else { "Then" };
    words += &match (decider.finish, &decider.forcing_moves) {
        (Finish::Under(cell), _) if was_there_anyway => format!(
            "{then} {} is the first to run out of safe moves, and has to play under {}.",
            side(player),
            cell.words()
        ),
        (_, Some(moves)) if moves.len() == 1 && !opens_the_way(decider, played) => {
            format!("{then} {winner}'s column {} {}.", moves[0].column, decider.deed())
        }
        _ => format!("{then} {winner} {}.", decider.deed()),
    };
    let mut after_played = decider.continuation(words);
    if opens_the_way(decider, played) && !decider.finish.cells().contains(&opened) {
        after_played.cells.push((opened, decider.winner));
    }

    after_better.words = remedy.words(decider, better);
    if let Remedy::Undercuts(cell)
    | Remedy::KeepsThreat(cell)
    | Remedy::Threatens(cell)
    | Remedy::BlocksLater(cell) = remedy
    {
        after_better.cells.push((cell, player));
    }
    let is_plain = !was_there_anyway
        && !matches!(remedy, Remedy::Threatens(_) | Remedy::BlocksLater(_) | Remedy::WinsFirst);
    let mut explanation = Explanation::of_fault(Some(idea), after_played, after_better);
    explanation.rule = Some(decider.rule(idea));
    Some(if is_plain { Contrast::Plain(explanation) } else { Contrast::Subtle(explanation) })
}

/// Whether the opponent's win starts on top of the move, with a disc of the deciding lines.
fn opens_the_way(decider: &Decider, played: &ScoredMove) -> bool {
    let opened = played.opened_cell();
    let starts_a_sequence = decider.forcing_moves.is_some();
    decider.reply() == Some(opened) && (starts_a_sequence || decider.line_through(opened).is_some())
}

impl Remedy {
    fn find(
        decider: &Decider,
        played: &ScoredMove,
        better: &ScoredMove,
        better_line: &[Move],
    ) -> Option<Self> {
        if decider.line_through(better.cell).is_some() {
            return Some(Self::Blocks);
        }
        let mut new_threats = better.new_threats();
        new_threats.retain(|cell| cell.row > better.after.height_of(cell.column));
        if let Finish::Under(upper) = decider.finish
            && let Some(&lower) =
                new_threats.iter().find(|it| it.column == upper.column && it.row < upper.row)
        {
            return Some(Self::Undercuts(lower));
        }
        if decider.reply() == Some(better.cell) {
            return Some(Self::GetsThereFirst);
        }
        if opens_the_way(decider, played) {
            return Some(Self::KeepsShut);
        }
        if decider.forcing_moves.is_some() {
            return Some(Self::Prevents);
        }
        if better.winner() == Some(decider.winner) {
            return decider.is_avoided_by(better, better_line).then_some(Self::Prevents);
        }
        if decider.is_by_waiting() {
            let opened = played.opened_cell();
            if played.before.threats(played.player()).contains(&opened) {
                return Some(Self::KeepsThreat(opened));
            }
            if let Some(&cell) = new_threats.first() {
                return Some(Self::Threatens(cell));
            }
        }

        let mut position = better.before;
        for made in better_line {
            let column = made.column()?;
            let cell = position.landing(column).ok()?;
            if position.to_move() == better.player() && decider.line_through(cell).is_some() {
                return Some(Self::BlocksLater(cell));
            }
            position = position.play(column).ok()?;
        }
        (better.winner() == Some(better.player())).then_some(Self::WinsFirst)
    }

    fn words(self, decider: &Decider, better: &ScoredMove) -> String {
        let player = side(better.player());
        let winner = side(decider.winner);
        let line_through = |cell| decider.line_through(cell).map(line).unwrap_or_default();
        let deed = match self {
            Self::Blocks => format!("breaks {winner}'s {}", line_through(better.cell)),
            Self::Undercuts(cell) => {
                format!("makes a threat below that one, in row {}", cell.row + 1)
            }
            Self::GetsThereFirst => format!("takes the cell that {winner}'s win starts from"),
            Self::KeepsShut => "leaves that cell out of reach".to_owned(),
            Self::KeepsThreat(_) => {
                format!("keeps the threat, so {winner} cannot wait in that column")
            }
            Self::Threatens(cell) => format!("sets an {} against that", threat(cell)),
            Self::BlocksLater(cell) => format!(
                "leads to {player} getting {}, which breaks {winner}'s {}",
                cell.words(),
                line_through(cell)
            ),
            Self::WinsFirst => format!("keeps {winner} from completing that"),
            Self::Prevents => "does not allow that".to_owned(),
        };
        format!("Column {} {deed}, and {}.", better.column(), better.achievement())
    }
}
