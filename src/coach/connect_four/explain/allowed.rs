//! A move that allowed the opponent's win, set against the better move that does not.

use super::Contrast;
use super::decider::Decider;
use super::playouts::Finish;
use super::scored_move::ScoredMove;
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::rule::Rule;
use crate::coach::connect_four::tactics::WinningLine;
use crate::coach::connect_four::words::{gain, side};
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
    // A threat that is there after either move is not what went wrong.
    let was_there_anyway = decider.stands_in(&played.before) && decider.stands_in(&better.after);
    let (idea, deed) = match (remedy, decider.finish) {
        (Remedy::Undercuts(_), _) => (Idea::Undercut, "missed a lower threat".to_owned()),
        (Remedy::KeepsThreat(_), _) => (Idea::UnderThreat, "spoiled a threat".to_owned()),
        (_, Finish::Under(_)) if was_there_anyway => {
            (Idea::WaitingMove, "used up a safe move".to_owned())
        }
        _ if was_there_anyway && decider.forcing_moves.is_none() => return None,
        (_, Finish::Under(_)) => (decider.idea(), "let a dangerous line grow".to_owned()),
        _ => (decider.idea(), format!("allowed {}", decider.name())),
    };

    let mut after_played = decider.allowed();
    if let Remedy::KeepsThreat(cell) = remedy {
        let threat = after_played.letter(cell, played.player());
        let winner = side(decider.winner);
        after_played.words = format!("It lets {winner} block at {threat}. {}", after_played.words);
    }
    let outcome = remedy.words(decider, played, better, &after_played, &mut after_better);
    after_better.words = format!("Column {} {outcome}.", better.column());

    let rule = played.breaks(&remedy.rules(decider, better), better);
    let explanation = Explanation::of_fault(Some(idea), deed, [after_played, after_better], rule);
    let is_plain = !was_there_anyway
        && !matches!(remedy, Remedy::Threatens(_) | Remedy::BlocksLater(_) | Remedy::WinsFirst);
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

    /// What the better move does, to follow its name. It labels the cells that it speaks of.
    fn words(
        self,
        decider: &Decider,
        played: &ScoredMove,
        better: &ScoredMove,
        after_played: &Continuation,
        after_better: &mut Continuation,
    ) -> String {
        let winner = side(decider.winner);
        let earlier = &after_played.labels;
        let mut letter = |cell| after_better.letter_after(earlier, cell, better.player());
        let is_numbered = decider.is_numbered();
        match self {
            Self::Blocks => format!("blocks {winner}'s line"),
            Self::Undercuts(cell) => {
                format!("makes a lower threat at {}, which comes first", letter(cell))
            }
            Self::GetsThereFirst if decider.is_by_waiting() && decider.stands_in(&played.after) => {
                format!("takes {}, the safe move that {winner} needs", letter(better.cell))
            }
            Self::GetsThereFirst if is_numbered => format!("takes cell 1 before {winner} can"),
            Self::GetsThereFirst => {
                format!("takes {}, where {winner}'s win starts", letter(better.cell))
            }
            Self::KeepsShut if is_numbered => format!("keeps cell 1 out of {winner}'s reach"),
            Self::KeepsShut => {
                let opened =
                    after_better.letter_after(earlier, played.opened_cell(), decider.winner);
                format!("does not let {winner} play on top, at {opened}")
            }
            Self::KeepsThreat(cell) => format!("keeps the threat at {}", letter(cell)),
            Self::Threatens(cell) => {
                let threat = letter(cell);
                after_better
                    .lines
                    .extend(WinningLine::completed_by(&better.after, better.player(), cell).pop());
                format!("gives {} a winning cell too, at {threat}", side(better.player()))
            }
            // A cell of a numbered sequence has its label already.
            Self::BlocksLater(cell) if after_played.sequence().all(|it| it.cell != cell) => {
                format!("leads to {} getting {} later", side(better.player()), letter(cell))
            }
            Self::BlocksLater(_) | Self::WinsFirst | Self::Prevents => {
                gain(played.evaluation, better.evaluation).to_owned()
            }
        }
    }

    /// The rules that may tell the two moves apart, the most fitting first.
    fn rules<'d>(self, decider: &'d Decider, better: &ScoredMove) -> Vec<Rule<'d>> {
        let lines = &decider.main_lines[..];
        let fitting = match (self, decider.finish) {
            (Self::Blocks, Finish::OpenThree(_)) if decider.idea() == Idea::OpenThree => {
                let is_at_once = decider.forcing_moves.is_some();
                vec![if is_at_once { Rule::CloseTheTwo(lines) } else { Rule::BreakTheLine(lines) }]
            }
            (Self::Blocks, Finish::Double(_) | Finish::Stacked(_)) => {
                vec![Rule::BreakOneOfTwo(lines)]
            }
            (Self::Blocks, _) => vec![Rule::BreakTheLine(lines)],
            (Self::Undercuts(_), _) => vec![Rule::Undercut, Rule::MakeALastingThreat],
            (Self::GetsThereFirst, _) => vec![Rule::TakeTheirCell(better.cell)],
            (Self::KeepsShut, _) => vec![Rule::OpenNoThreat],
            (Self::KeepsThreat(_), _) => vec![Rule::KeepOwnThreatShut],
            (Self::Threatens(_), _) => {
                vec![Rule::ThreatenOnOwnRows(better.player()), Rule::MakeALastingThreat]
            }
            (Self::BlocksLater(_) | Self::WinsFirst | Self::Prevents, _) => Vec::new(),
        };
        [fitting, vec![Rule::AllowNoForcedWin]].concat()
    }
}
