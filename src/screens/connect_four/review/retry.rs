//! Looking for a better move, with the answer hidden. Nothing of it is stored.

use std::time::Duration;

use super::finding::{Finding, Future, plain_continuation};
use crate::coach::connect_four::{Continuation, MoveReview, review_move};
use crate::rules::connect_four::{Game, Move, MoveError, Situation};
use crate::screens::Context;
use crate::screens::connect_four::board::{self, Board};
use crate::screens::connect_four::diagram::Diagram;
use crate::screens::connect_four::hint::SteppedHint;
use crate::screens::connect_four::played_line::PlayedLine;
use crate::screens::jobs::Pending;

pub struct Retry {
    /// The move of the game.
    pub original: Finding,
    /// The game before it.
    pub before: Game,
    pub board: Board,
    pub phase: Phase,
    /// The moves that were tried in vain.
    pub refuted: Vec<Move>,
    pub hint: Option<SteppedHint>,
}

pub enum Phase {
    Choosing,
    Judging { tried: Game, review: Box<Pending<MoveReview>> },
    Shown { outcome: Outcome, finding: Box<Finding>, line: Box<PlayedLine> },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Wrong,
    Right,
    Revealed,
}

#[derive(Clone, Copy)]
pub enum Action {
    Hint,
    Reveal,
    TryAgain,
}

impl Retry {
    pub fn new(original: Finding, before: Game) -> Self {
        Self {
            original,
            board: Board::new(&before),
            before,
            phase: Phase::Choosing,
            refuted: Vec::new(),
            hint: None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Shown { outcome, .. } = self.phase { Some(outcome) } else { None }
    }

    /// Whether the answer has been found or shown.
    pub fn is_over(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Right | Outcome::Revealed))
    }

    pub fn line(&self) -> Option<&PlayedLine> {
        if let Phase::Shown { line, .. } = &self.phase { Some(line) } else { None }
    }

    pub fn line_mut(&mut self) -> Option<&mut PlayedLine> {
        if let Phase::Shown { line, .. } = &mut self.phase { Some(line) } else { None }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        match &self.phase {
            Phase::Choosing => &self.before,
            Phase::Judging { tried, .. } => tried,
            Phase::Shown { line, .. } => line.playout.game(),
        }
    }

    pub fn act(&mut self, action: Action, cx: &Context) {
        self.phase = Phase::Choosing;
        self.board.jump_to(&self.before, cx);
        match action {
            Action::TryAgain => {}
            Action::Hint => self.ask_for_hint(),
            Action::Reveal => {
                let answer = self.original.continuation(Future::Better).clone();
                self.show(Outcome::Revealed, self.original.clone(), answer, cx);
            }
        }
    }

    pub fn use_board(&mut self, action: board::Action, cx: &Context) -> Result<(), MoveError> {
        match action {
            board::Action::Aim(column) => self.board.aim(column),
            board::Action::Make(chosen) => self.try_move(chosen, cx)?,
        }
        Ok(())
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Some(hint) = &mut self.hint {
            hint.tick(cx);
        }
        if let Phase::Judging { review, .. } = &mut self.phase {
            // The verdict waits for the disc to land.
            let has_landed = self.board.at_rest_from() <= cx.now;
            if let Some(review) = review.poll(cx).filter(|_| has_landed).cloned() {
                self.judge(review, cx);
            } else if review.has_failed() {
                self.act(Action::TryAgain, cx);
            }
        }
        if let Some(line) = self.line_mut() {
            line.tick(cx);
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        match self.line() {
            Some(line) => line.playout.next_change(now),
            None => self.board.next_frame(now),
        }
    }

    pub fn diagram(&self) -> Diagram<'_> {
        match &self.phase {
            Phase::Choosing => {
                let mut diagram = self.board.diagram_with_cursor(&self.before);
                if let Some(hint) = &self.hint {
                    hint.show_on(&mut diagram);
                }
                diagram
            }
            Phase::Judging { tried, .. } => self.board.diagram(tried),
            Phase::Shown { line, .. } => line.diagram(),
        }
    }

    fn ask_for_hint(&mut self) {
        match &mut self.hint {
            Some(hint) => hint.advance(),
            None => self.hint = Some(SteppedHint::new(&self.before)),
        }
    }

    fn try_move(&mut self, chosen: Move, cx: &Context) -> Result<(), MoveError> {
        let tried = self.board.try_out(&self.before, chosen, cx)?;
        let situation = Situation::from(&self.before);
        let review = Pending::new(move |tools, stop| {
            let review = review_move(&mut tools.solver, &situation, chosen, stop);
            Ok(review?)
        });
        self.phase = Phase::Judging { tried, review: Box::new(review) };
        Ok(())
    }

    fn judge(&mut self, review: MoveReview, cx: &Context) {
        let before = self.before.position();
        let mut finding = Finding::new(review, &before);
        let is_right = finding.review.improves_on(&self.original.review);
        let outcome = if is_right { Outcome::Right } else { Outcome::Wrong };
        if outcome == Outcome::Right && finding.better.is_some() {
            // The coach's words say what the move lacks, and here it has earned praise.
            finding.played = plain_continuation(&finding.review, &before);
            finding.idea = None;
        }
        if outcome == Outcome::Wrong && !self.refuted.contains(&finding.review.made) {
            self.refuted.push(finding.review.made);
        }
        let played = finding.played.clone();
        self.show(outcome, finding, played, cx);
    }

    fn show(&mut self, outcome: Outcome, finding: Finding, shown: Continuation, cx: &Context) {
        let mut line = PlayedLine::new(&self.before, shown, cx);
        if outcome != Outcome::Revealed {
            line.playout.land();
        }
        if outcome == Outcome::Wrong {
            line.pause_unless_short(cx);
        } else {
            line.pause(cx);
        }
        self.phase = Phase::Shown { outcome, finding: Box::new(finding), line: Box::new(line) };
    }
}
