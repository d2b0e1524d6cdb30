//! The way through a puzzle that has been made.

use std::time::Duration;

use crate::coach::connect_four::{Attempt, Puzzle, best_line};
use crate::model::PuzzleEvent;
use crate::rules::connect_four::{Column, Game, MoveError};
use crate::screens::Context;
use crate::screens::connect_four::board::Board;
use crate::screens::jobs::Pending;
use crate::ui::{Message, Role};

/// How long after the player's disc has landed the reply is dropped.
const REPLY_MILLIS: u64 = 250;

pub struct Solving {
    pub puzzle: Puzzle,
    pub board: Board,
    pub phase: Phase,
    /// What was said of the player's latest move.
    pub verdict: Option<Message>,
    /// The puzzle's position, then the moves that kept the pace and their replies.
    accepted: Game,
}

pub enum Phase {
    Choosing {
        hint: Option<Column>,
    },
    FindingHint(Pending<Vec<Column>>),
    Judging {
        tried: Game,
        attempt: Pending<Attempt>,
    },
    Replying {
        column: Column,
        due: Duration,
    },
    /// The move was slower or wrong. Its refutation can be played out on `tried`.
    Missed {
        tried: Game,
    },
    FindingSolution(Pending<Vec<Column>>),
    Revealed {
        played_out: Game,
    },
    Solved,
}

impl Solving {
    pub fn new(puzzle: Puzzle) -> Self {
        let accepted = puzzle.game().clone();
        let phase = Phase::Choosing { hint: None };
        Self { puzzle, board: Board::new(&accepted), phase, verdict: None, accepted }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        match &self.phase {
            Phase::Judging { tried, .. } | Phase::Missed { tried } => tried,
            Phase::Revealed { played_out } => played_out,
            _ => &self.accepted,
        }
    }

    /// The player's moves that kept the pace.
    pub fn moves_made(&self) -> usize {
        (self.accepted.moves().len() - self.puzzle.game().moves().len()).div_ceil(2)
    }

    pub fn can_drop(&self) -> bool {
        matches!(self.phase, Phase::Choosing { .. } | Phase::FindingHint(_))
    }

    pub fn hint(&self) -> Option<Column> {
        if let Phase::Choosing { hint } = self.phase { hint } else { None }
    }

    pub fn drop_in(&mut self, column: Column, cx: &Context) -> Result<(), MoveError> {
        if !self.can_drop() {
            return Ok(());
        }
        let mut tried = self.accepted.clone();
        self.board.play(&mut tried, column, cx)?;
        self.board.aim(column);
        let puzzle = self.puzzle.clone();
        let position = self.accepted.position();
        let attempt = Pending::new(move |tools, stop| {
            let attempt = puzzle.judge(&mut tools.solver, &position, column, stop);
            Ok(attempt.ok_or("the move could not be judged")?)
        });
        self.enter(Phase::Judging { tried, attempt }, cx);
        Ok(())
    }

    pub fn ask_for_hint(&mut self) {
        if let Phase::Choosing { hint: None } = self.phase {
            self.verdict = None;
            self.phase = Phase::FindingHint(self.solution());
        }
    }

    pub fn reveal(&mut self, cx: &Context) {
        if self.can_drop() || matches!(self.phase, Phase::Missed { .. }) {
            self.enter(Phase::FindingSolution(self.solution()), cx);
        }
    }

    pub fn try_again(&mut self, cx: &Context) {
        self.enter(Phase::Choosing { hint: None }, cx);
    }

    pub fn follow_line(&mut self, cx: &Context) {
        if let Phase::Missed { tried: game } | Phase::Revealed { played_out: game } =
            &mut self.phase
            && let Some(column) = self.board.next_in_line()
        {
            self.board.play(game, column, cx).expect("the coach's lines are legal");
        }
    }

    /// Moves on once what the phase waits for has come, and says if that counts for the result.
    pub fn tick(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        match &mut self.phase {
            Phase::FindingHint(line) => {
                self.phase = Phase::Choosing { hint: line.take(cx)?.first().copied() };
                Some(PuzzleEvent::Hint)
            }
            Phase::FindingSolution(line) => {
                self.board.line = line.take(cx)?;
                self.phase = Phase::Revealed { played_out: self.accepted.clone() };
                Some(PuzzleEvent::GiveUp)
            }
            Phase::Judging { attempt, .. } if attempt.has_failed() => {
                self.try_again(cx);
                None
            }
            Phase::Judging { tried, attempt } => {
                let attempt = attempt.take(cx)?;
                let tried = tried.clone();
                self.take_judgment(attempt, tried, cx)
            }
            &mut Phase::Replying { column, due } if due <= cx.now => {
                self.board.play(&mut self.accepted, column, cx).expect("the defense is legal");
                self.phase = Phase::Choosing { hint: None };
                None
            }
            _ => None,
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let reply = if let Phase::Replying { due, .. } = self.phase { Some(due) } else { None };
        self.board.next_frame(now).or(reply)
    }

    /// Enters a phase that the player asked for.
    fn enter(&mut self, phase: Phase, cx: &Context) {
        self.phase = phase;
        self.verdict = None;
        self.board.follow(&self.game().clone(), cx);
    }

    fn solution(&self) -> Pending<Vec<Column>> {
        let position = self.accepted.position();
        Pending::new(move |tools, stop| {
            let line = best_line(&mut tools.solver, &position, stop);
            if line.is_empty() { Err("the solution could not be found".into()) } else { Ok(line) }
        })
    }

    fn take_judgment(
        &mut self,
        attempt: Attempt,
        tried: Game,
        cx: &Context,
    ) -> Option<PuzzleEvent> {
        let words = attempt.to_string();
        match attempt {
            Attempt::Solved => {
                self.accepted = tried;
                self.phase = Phase::Solved;
                Some(PuzzleEvent::Solve)
            }
            Attempt::OnPace { reply, .. } => {
                let due = self.board.at_rest_from().max(cx.now) + cx.motion(REPLY_MILLIS).length;
                self.accepted = tried;
                self.verdict = Some(Message::toned(Role::Good, words));
                self.phase = Phase::Replying { column: reply, due };
                None
            }
            Attempt::Slower { .. } => {
                self.verdict = Some(Message::toned(Role::Caution, words));
                self.phase = Phase::Missed { tried };
                Some(PuzzleEvent::Miss)
            }
            Attempt::Wrong { refutation, .. } => {
                self.board.line = refutation;
                self.verdict = Some(Message::toned(Role::Bad, words));
                self.phase = Phase::Missed { tried };
                Some(PuzzleEvent::Miss)
            }
        }
    }
}
