//! The reason for a fault that no tactic shows, as in the opening: the one thing that can be seen on
//! the board in which the better move differs. Every reply that it names is a proven best one.

use super::scored_move::ScoredMove;
use crate::coach::connect_four::evaluation::Forecast;
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::rule::Rule;
use crate::coach::connect_four::tactics::{WinningLine, new_threats, to_block};
use crate::coach::connect_four::words::{gain, is_on_odd_row, side};
use crate::rules::connect_four::{Cell, Column, Position};
use crate::rules::words::listed;
use crate::solvers::connect_four::{Prover, Score};

/// A cell has to lie on this many more open lines than another for that to be a reason.
const CLEARLY_MORE_LINES: usize = 2;

/// The played move and the better one, with what is said of each.
struct Comparison<'c, 's> {
    prover: &'c mut Prover<'s>,
    played: &'c ScoredMove,
    better: &'c ScoredMove,
    after_played: Continuation,
    after_better: Continuation,
}

/// What the played move did, and the words of the rule that it broke.
type Finding = (&'static str, &'static str);

/// `futures` are the two moves' lines of perfect play, with nothing said yet.
pub(super) fn explain(
    prover: &mut Prover,
    played: &ScoredMove,
    better: &ScoredMove,
    futures: [Continuation; 2],
) -> Explanation {
    let [after_played, mut after_better] = futures;
    after_better.words =
        format!("Column {} {}.", better.column(), gain(played.evaluation, better.evaluation));
    let mut comparison = Comparison { prover, played, better, after_played, after_better };
    // The more a reason rests on the proven line of play, the earlier it stands.
    let reasons = [
        Comparison::wasted_threat,
        Comparison::growing_line,
        Comparison::opened_threat,
        Comparison::missed_threat,
        Comparison::contested_cell,
        Comparison::row_given_away,
        Comparison::blocked_pair,
        Comparison::fewer_lines,
        Comparison::line_left_alone,
        Comparison::lone_disc,
        Comparison::wrong_row,
    ];
    let finding = reasons.iter().find_map(|reason| reason(&mut comparison));
    if finding.is_none() {
        comparison.count_the_good_moves();
    }
    let is_theory = played.is_in_the_opening() && better.evaluation.score().is_some();
    let (deed, rule) = finding.unzip();
    Explanation {
        idea: is_theory.then_some(Idea::Opening),
        deed: deed.unwrap_or("made a hidden error").to_owned(),
        played: comparison.after_played,
        better: Some(comparison.after_better),
        rule,
    }
}

/// Each reason writes its words only if it holds.
impl Comparison<'_, '_> {
    fn wasted_threat(&mut self) -> Option<Finding> {
        let rule = self.broken(&[Rule::WasteNoThreat])?;
        let (player, opponent) = (self.played.player(), self.played.player().opponent());
        let threat = to_block(&self.played.after)?;
        let line = *WinningLine::completed_by(&self.played.after, player, threat).first()?;
        let block = self.after_played.letter(threat, opponent);
        self.after_played.lines = vec![line];
        self.after_played.words =
            format!("{} simply blocks at {block}, and the line is wasted.", side(opponent));
        Some(("wasted a threat", rule))
    }

    /// The opponent's best reply leaves a line one disc short, and the better move is in that line.
    fn growing_line(&mut self) -> Option<Finding> {
        let after = self.played.after;
        let opponent = after.to_move();
        for line in WinningLine::open_through(&after, opponent, self.better.cell) {
            let [one, other] = line.lacking(&after)[..] else { continue };
            for (reply, gap) in [(one, other), (other, one)] {
                let is_lasting =
                    gap.row > after.height_of(gap.column) && gap.column != reply.column;
                if is_lasting && self.answer_with(reply) {
                    self.tell_of_threat(line, reply, gap);
                    self.say_of_better(&format!("blocks {}'s line first", side(opponent)));
                    return Some(("let a line grow", Rule::BreakTheLine(&[line]).words()));
                }
            }
        }
        None
    }

    /// The opponent's best reply is on top of the move, and makes a threat.
    fn opened_threat(&mut self) -> Option<Finding> {
        let rule = self.broken(&[Rule::OpenNoThreat])?;
        let (after, opened) = (self.played.after, self.played.opened_cell());
        let next = after.play(opened.column).ok()?;
        let is_lasting = |gap: &Cell| gap.row > next.height_of(gap.column);
        let gap = new_threats(&after, &next).into_iter().find(is_lasting)?;
        let line = *WinningLine::completed_by(&next, after.to_move(), gap).first()?;
        self.answer_with(opened).then(|| self.tell_of_threat(line, opened, gap))?;
        Some(("let them build on top", rule))
    }

    fn missed_threat(&mut self) -> Option<Finding> {
        let player = self.better.player();
        let rule = self.broken(&[Rule::MakeALastingThreat])?;
        let after = &self.better.after;
        let is_lasting = |gap: &Cell| gap.row > after.height_of(gap.column);
        let gap = self.better.new_threats().into_iter().find(is_lasting)?;
        self.after_better.lines = vec![*WinningLine::completed_by(after, player, gap).first()?];
        let gap = self.after_better.letter(gap, player);
        self.say_of_better(&format!(
            "leaves {} needing only {gap}, which cannot be blocked yet",
            side(player)
        ));
        Some(("missed a strong move", rule))
    }

    /// The opponent's best reply is the very cell that the better move takes.
    fn contested_cell(&mut self) -> Option<Finding> {
        let (before, cell) = (&self.played.before, self.better.cell);
        let (player, opponent) = (self.played.player(), self.played.player().opponent());
        let line = fullest(WinningLine::begun_through(&self.played.after, opponent, cell), before)?;
        self.answer_with(cell).then_some(())?;
        let letter = self.after_played.letter(cell, opponent);
        self.after_played.lines = vec![line];
        self.after_played.words =
            format!("{} takes {letter}, and builds the marked line.", side(opponent));
        self.after_better.letter(cell, player);
        self.say_of_better(&format!("takes {letter} first"));
        Some(("left them a good cell", Rule::TakeTheirCell(cell).words()))
    }

    /// The opponent's best reply is on top of the move, on a row that the player needs.
    fn row_given_away(&mut self) -> Option<Finding> {
        let (player, opened) = (self.played.player(), self.played.opened_cell());
        let rule = self.broken(&[Rule::TakeOwnRows(player)])?;
        let line = fullest(
            WinningLine::begun_through(&self.played.before, player, opened),
            &self.played.after,
        )?;
        self.answer_with(opened).then_some(())?;
        let letter = self.after_played.letter(opened, player.opponent());
        self.after_played.lines = vec![line];
        self.after_played.words = format!(
            "{} plays on top, at {letter}: a cell in row {} that {}'s marked line needs.",
            side(player.opponent()),
            opened.row + 1,
            side(player)
        );
        Some(("gave a good row away", rule))
    }

    /// The move builds a line along the bottom row, and the opponent's best reply blocks it.
    fn blocked_pair(&mut self) -> Option<Finding> {
        let rule = self.broken(&[Rule::LeaveTheBottomRow])?;
        let (player, opponent) = (self.played.player(), self.played.player().opponent());
        let mut lines = WinningLine::begun_through(&self.played.before, player, self.played.cell);
        lines.retain(|line| line.cells().iter().all(|cell| cell.row == 0));
        for line in lines {
            for reply in line.lacking(&self.played.after) {
                if self.answer_with(reply) {
                    let letter = self.after_played.letter(reply, opponent);
                    self.after_played.lines = vec![line];
                    self.after_played.words =
                        format!("{} simply blocks this bottom line at {letter}.", side(opponent));
                    self.say_of_better(&format!(
                        "builds higher up, in row {}",
                        self.better.cell.row + 1
                    ));
                    return Some(("built too low", rule));
                }
            }
        }
        None
    }

    fn fewer_lines(&mut self) -> Option<Finding> {
        let (before, player) = (&self.played.before, self.played.player());
        let [few, many] = [self.played.cell, self.better.cell]
            .map(|cell| WinningLine::open_through(before, player, cell).len());
        let is_the_best_cell = self.broken(&[Rule::JoinMostLines]);
        let finding = match (self.broken(&[Rule::AvoidTheEdge]), self.broken(&[Rule::StayCentral]))
        {
            _ if many < few + CLEARLY_MORE_LINES => return None,
            (Some(rule), _) => ("played on the edge", rule),
            (_, Some(rule)) => is_the_best_cell.map(|_| ("played off center", rule))?,
            _ => ("took a weak cell", is_the_best_cell?),
        };
        let goal = before.rules().variant().line_word();
        self.after_played.words = match few {
            0 => format!("This disc can never be part of {goal} in a row."),
            1 => format!("This disc has only one way to make {goal}."),
            _ => format!("This disc has only {few} ways to make {goal}."),
        };
        self.say_of_better(&format!("has {many} ways"));
        Some(finding)
    }

    /// The better move blocks a line that lacks two discs, and the played one blocks none.
    fn line_left_alone(&mut self) -> Option<Finding> {
        let (before, opponent) = (&self.played.before, self.played.player().opponent());
        let half_built = |cell| {
            let lines = WinningLine::begun_through(before, opponent, cell);
            lines.into_iter().find(|line| line.lacking(before).len() == 2)
        };
        let line =
            half_built(self.better.cell).filter(|_| half_built(self.played.cell).is_none())?;
        self.after_played.lines = vec![line];
        self.after_played.words = format!("{}'s marked line stays open.", side(opponent));
        let letter = self.after_better.letter(self.better.cell, self.better.player());
        self.say_of_better(&format!("blocks {}'s line at {letter}", side(opponent)));
        Some(("left a line open", Rule::BreakTheLine(&[line]).words()))
    }

    fn lone_disc(&mut self) -> Option<Finding> {
        let (before, player) = (&self.played.before, self.played.player());
        let rule = self.broken(&[Rule::JoinOwnDiscs])?;
        let [few, many] = [self.played.cell, self.better.cell]
            .map(|cell| WinningLine::begun_through(before, player, cell));
        let name = side(player);
        self.after_played.words = match few.len() {
            0 => format!("This disc adds to none of {name}'s open lines."),
            count if count + CLEARLY_MORE_LINES <= many.len() => {
                format!("This disc adds to only {count} of {name}'s open lines.")
            }
            _ => return None,
        };
        let letter = self.after_better.letter(self.better.cell, player);
        self.say_of_better(&match many.len() {
            1 => format!("adds {letter} to the marked line"),
            count => format!("takes {letter}, which adds to {count} lines"),
        });
        self.after_better.lines.extend(fullest(many, before));
        Some(("played a lone disc", rule))
    }

    fn wrong_row(&mut self) -> Option<Finding> {
        let (player, cell) = (self.played.player(), self.better.cell);
        // No threat waits in the bottom row, so nobody fights over that.
        let rule = self.broken(&[Rule::TakeOwnRows(player)]).filter(|_| cell.row > 0)?;
        let parity = if is_on_odd_row(cell) { "odd" } else { "even" };
        self.after_played.words = format!(
            "This disc is in row {}, but {}'s late wins come on {parity} rows.",
            self.played.cell.row + 1,
            side(player)
        );
        let letter = self.after_better.letter(cell, player);
        self.say_of_better(&format!("takes {letter}, in row {}", cell.row + 1));
        Some(("took the wrong row", rule))
    }

    /// With no reason to see, it tells which moves keep the result, and how many punish this one.
    fn count_the_good_moves(&mut self) -> Option<()> {
        let (least, goal) =
            match (self.played.evaluation.forecast()?, self.better.evaluation.forecast()?) {
                (Forecast::Draw | Forecast::Loss(_), Forecast::Win(_)) => {
                    (Score::new(1), "the win")
                }
                (Forecast::Loss(_), Forecast::Draw) => (Score::DRAW, "the draw"),
                _ => return None,
            };
        let good = self.columns_that_reach(&self.played.before, least)?;
        // The opponent's replies have to keep what the move gave them.
        let (given, result) = match self.played.winner() {
            Some(_) => (Score::new(1), "a win"),
            None => (Score::DRAW, "a draw"),
        };
        let opponent = side(self.played.player().opponent());
        self.after_played.words = match &self.columns_that_reach(&self.played.after, given)?[..] {
            [only] => format!("{opponent} can force {result}, starting in column {only}."),
            replies => format!("{opponent} has {} ways to force {result}.", replies.len()),
        };
        self.after_better.words = match &good[..] {
            [only] if self.played.is_in_the_opening() => {
                format!("Only column {only} keeps {goal}: one to remember.")
            }
            [only] => format!("Only column {only} keeps {goal}."),
            _ => format!("Columns {} keep {goal}.", listed(good, "and")),
        };
        Some(())
    }
}

/// What the reasons share.
impl Comparison<'_, '_> {
    /// The words of the first of `rules` that only the better move follows.
    fn broken(&self, rules: &[Rule]) -> Option<&'static str> {
        self.played.breaks(rules, self.better).map(Rule::words)
    }

    /// Goes on from the played move with `reply`, if that is a best one.
    fn answer_with(&mut self, reply: Cell) -> bool {
        let line = self.played.line_with_best_reply(self.prover, reply);
        line.map(|moves| self.after_played.moves = moves).is_some()
    }

    /// The columns that score `least` or more, from left to right.
    fn columns_that_reach(&mut self, position: &Position, least: Score) -> Option<Vec<Column>> {
        let mut columns = Vec::new();
        for column in position.legal_columns() {
            if self.prover.move_reaches(&position.play(column).ok()?, least)? {
                columns.push(column);
            }
        }
        Some(columns)
    }

    fn tell_of_threat(&mut self, line: WinningLine, reply: Cell, gap: Cell) {
        let reply = self.after_played.letter(reply, line.player);
        let gap = self.after_played.letter(gap, line.player);
        self.after_played.lines = vec![line];
        self.after_played.words =
            format!("{} plays {reply}, and then needs only {gap} to win.", side(line.player));
    }

    fn say_of_better(&mut self, deed: &str) {
        self.after_better.words = format!("Column {} {deed}.", self.better.column());
    }
}

/// The one of `lines` that lacks the fewest discs in `position`. A stack is blocked too easily to count.
fn fullest(lines: Vec<WinningLine>, position: &Position) -> Option<WinningLine> {
    let is_a_stack = |line: &WinningLine| line.cells()[0].column == line.cells()[1].column;
    lines
        .into_iter()
        .filter(|line| !is_a_stack(line))
        .min_by_key(|line| line.lacking(position).len())
}
