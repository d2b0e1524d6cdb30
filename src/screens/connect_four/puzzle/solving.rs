//! The way through a puzzle that has been made.

use std::time::Duration;

use super::demonstration::Demonstration;
use super::ending::Ending;
use crate::coach::connect_four::{Continuation, GoalPuzzle, Judgment, Solution, best_line};
use crate::model::PuzzleEvent;
use crate::rules::connect_four::{Column, Game, Move, MoveError};
use crate::screens::Context;
use crate::screens::connect_four::board::Board;
use crate::screens::connect_four::hint::SteppedHint;
use crate::screens::connect_four::playout;
use crate::screens::jobs::Pending;
use crate::ui::{Message, Role};

/// How long after the player's disc has landed the reply is dropped.
const REPLY_MILLIS: u64 = 250;

pub struct Solving {
    pub puzzle: GoalPuzzle,
    pub solution: Solution,
    pub board: Board,
    pub phase: Phase,
    /// The hint for the move that is to be found. It outlasts a wrong try.
    pub hint: Option<SteppedHint>,
    /// What was said of the player's latest move.
    pub verdict: Option<Message>,
    /// The puzzle's position, then the right moves and their replies.
    accepted: Game,
}

pub enum Phase {
    Choosing,
    Judging {
        tried: Game,
        /// A wrong move comes with its refutation.
        judgment: Box<Pending<(Judgment, Option<Continuation>)>>,
    },
    Replying {
        column: Column,
        due: Duration,
    },
    /// The move wins, but later than was asked for.
    Slower {
        tried: Game,
    },
    Refuted(Box<Demonstration>),
    FindingSolution(Pending<Vec<Move>>),
    Over(Box<Ending>),
}

impl Solving {
    pub fn new(puzzle: GoalPuzzle, solution: Solution) -> Self {
        let accepted = puzzle.game.clone();
        let board = Board::new(&accepted);
        Self {
            puzzle,
            solution,
            board,
            phase: Phase::Choosing,
            hint: None,
            verdict: None,
            accepted,
        }
    }

    /// The game as far as the player has taken it.
    pub fn game(&self) -> &Game {
        match &self.phase {
            Phase::Judging { tried, .. } | Phase::Slower { tried } => tried,
            _ => &self.accepted,
        }
    }

    /// The moves that are being played out.
    pub fn demonstration(&self) -> Option<&Demonstration> {
        match &self.phase {
            Phase::Refuted(refutation) => Some(refutation),
            Phase::Over(ending) => Some(ending.shown()),
            _ => None,
        }
    }

    /// The player's right moves.
    pub fn moves_made(&self) -> usize {
        self.accepted_moves().len().div_ceil(2)
    }

    pub fn can_drop(&self) -> bool {
        matches!(self.phase, Phase::Choosing)
    }

    pub fn has_missed(&self) -> bool {
        matches!(self.phase, Phase::Slower { .. } | Phase::Refuted(_))
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Phase::Over(ending) = &self.phase { Some(ending) } else { None }
    }

    pub fn drop_in(&mut self, column: Column, cx: &Context) -> Result<(), MoveError> {
        if !self.can_drop() {
            return Ok(());
        }
        let mut tried = self.accepted.clone();
        self.board.play(&mut tried, column.into(), cx)?;
        self.board.aim(column);
        let puzzle = self.puzzle.clone();
        let position = self.accepted.position();
        let judgment = Pending::new(move |tools, stop| {
            let solver = &mut tools.solver;
            let judgment = puzzle.judge(solver, &position, column, stop);
            let judgment = judgment.ok_or("the move could not be judged")?;
            let refutation = match judgment {
                Judgment::Wrong(_) => GoalPuzzle::refutation(solver, &position, column, stop),
                _ => None,
            };
            Ok((judgment, refutation))
        });
        self.enter(Phase::Judging { tried, judgment: Box::new(judgment) }, cx);
        Ok(())
    }

    /// Gives the next step of the hint. Only its first step counts for the result.
    pub fn ask_for_hint(&mut self) -> Option<PuzzleEvent> {
        if !self.can_drop() {
            return None;
        }
        self.verdict = None;
        if let Some(hint) = &mut self.hint {
            hint.advance();
            return None;
        }
        self.hint = Some(SteppedHint::new(&self.accepted));
        Some(PuzzleEvent::Hint)
    }

    pub fn reveal(&mut self, cx: &Context) {
        if !self.can_drop() && !self.has_missed() {
            return;
        }
        // The solution's own moves end on the lines that it names, unless the player has left them.
        let known = self.solution.right.moves.strip_prefix(self.accepted_moves());
        let known = known.map(<[Move]>::to_vec);
        let position = self.accepted.position();
        let rest = Pending::new(move |tools, stop| {
            let line =
                known.clone().unwrap_or_else(|| best_line(&mut tools.solver, &position, stop));
            if line.is_empty() { Err("the solution could not be found".into()) } else { Ok(line) }
        });
        self.enter(Phase::FindingSolution(rest), cx);
    }

    pub fn try_again(&mut self, cx: &Context) {
        self.enter(Phase::Choosing, cx);
    }

    pub fn steer_playout(&mut self, action: playout::Action, cx: &Context) {
        match &mut self.phase {
            Phase::Refuted(refutation) => refutation.playout.act(action, cx),
            Phase::Over(ending) => ending.steer(action, cx),
            _ => {}
        }
    }

    /// Moves on once what the phase waits for has come, and says if that counts for the result.
    pub fn tick(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        if let Some(hint) = &mut self.hint {
            hint.tick(cx);
        }
        match &mut self.phase {
            Phase::FindingSolution(rest) if rest.has_failed() => {
                self.try_again(cx);
                None
            }
            Phase::FindingSolution(rest) => {
                let rest = rest.take(cx)?;
                self.end(false, &rest, cx);
                Some(PuzzleEvent::GiveUp)
            }
            Phase::Judging { judgment, .. } if judgment.has_failed() => {
                self.try_again(cx);
                None
            }
            Phase::Judging { tried, judgment } => {
                let (judgment, refutation) = judgment.take(cx)?;
                let tried = tried.clone();
                self.take_judgment(judgment, refutation, tried, cx)
            }
            &mut Phase::Replying { column, due } if due <= cx.now => {
                self.board
                    .play(&mut self.accepted, column.into(), cx)
                    .expect("the defense is legal");
                self.phase = Phase::Choosing;
                None
            }
            Phase::Refuted(refutation) => {
                refutation.playout.tick(cx);
                None
            }
            Phase::Over(ending) => {
                ending.tick(cx);
                None
            }
            _ => None,
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let due = match &self.phase {
            Phase::Replying { due, .. } => Some(*due),
            Phase::Over(ending) => ending.turn(),
            _ => None,
        };
        let playing = self.demonstration().and_then(|it| it.playout.next_change(now));
        [self.board.next_frame(now), due, playing].into_iter().flatten().min()
    }

    fn accepted_moves(&self) -> &[Move] {
        &self.accepted.moves()[self.puzzle.game.moves().len()..]
    }

    /// Enters a phase that the player asked for.
    fn enter(&mut self, phase: Phase, cx: &Context) {
        self.phase = phase;
        self.verdict = None;
        self.board.follow(&self.game().clone(), cx);
    }

    /// Ends the puzzle, with `rest` to follow the accepted moves.
    fn end(&mut self, is_solved: bool, rest: &[Move], cx: &Context) {
        let start = &self.puzzle.game;
        let accepted = self.accepted_moves();
        let moves = [accepted, rest].concat();
        // A defense is not played out, so giving up has to put its move on the board.
        let shown = accepted.len().max(self.solution.wrong.is_some().into());
        let right = Demonstration::new(start, &self.solution.right, &moves, shown, cx);
        let ending = Ending::new(is_solved, right, (start, &self.solution), self.landed(cx), cx);
        self.phase = Phase::Over(Box::new(ending));
    }

    fn landed(&self, cx: &Context) -> Duration {
        self.board.at_rest_from().max(cx.now)
    }

    fn take_judgment(
        &mut self,
        judgment: Judgment,
        refutation: Option<Continuation>,
        tried: Game,
        cx: &Context,
    ) -> Option<PuzzleEvent> {
        let words = judgment.to_string();
        match (judgment, refutation) {
            (Judgment::Solved, _) => {
                self.accepted = tried;
                let rest = self.solution.right.moves.strip_prefix(self.accepted_moves());
                self.end(true, &rest.map(<[Move]>::to_vec).unwrap_or_default(), cx);
                Some(PuzzleEvent::Solve)
            }
            (Judgment::Right { reply, .. }, _) => {
                let due = self.landed(cx) + cx.motion(REPLY_MILLIS).length;
                self.accepted = tried;
                self.hint = None;
                self.verdict = Some(Message::toned(Role::Good, words));
                self.phase = Phase::Replying { column: reply, due };
                None
            }
            (_, Some(refutation)) => {
                let mut shown =
                    Demonstration::new(&self.accepted, &refutation, &refutation.moves, 1, cx);
                shown.playout.go_on_after(1, cx);
                self.verdict = Some(Message::toned(Role::Bad, words));
                self.phase = Phase::Refuted(Box::new(shown));
                Some(PuzzleEvent::Miss)
            }
            (_, None) => {
                self.verdict = Some(Message::toned(Role::Caution, words));
                self.phase = Phase::Slower { tried };
                Some(PuzzleEvent::Miss)
            }
        }
    }
}
