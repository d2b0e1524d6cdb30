//! The way through a puzzle that has been made.

use std::time::Duration;

use super::lesson::Lesson;
use crate::coach::connect_four::{Attempt, Puzzle, best_line};
use crate::model::{Animation, PuzzleEvent};
use crate::rules::connect_four::{Column, Game, MoveError};
use crate::screens::Context;
use crate::screens::connect_four::board::Board;
use crate::screens::connect_four::hint::SteppedHint;
use crate::screens::connect_four::playout::{self, Playout};
use crate::screens::jobs::Pending;
use crate::ui::{Message, Role};

/// How long after the player's disc has landed the reply is dropped.
const REPLY_MILLIS: u64 = 250;
/// How long the winning four is left to enjoy, before the board goes back to show the idea.
const TRIUMPH_MILLIS: u64 = 1600;

pub struct Solving {
    pub puzzle: Puzzle,
    /// Why the first move wins.
    pub solution: Lesson,
    pub board: Board,
    pub phase: Phase,
    /// The hint for the move that is to be found. It outlasts a wrong try.
    pub hint: Option<SteppedHint>,
    /// What was said of the player's latest move.
    pub verdict: Option<Message>,
    /// The puzzle's position, then the moves that kept the pace and their replies.
    accepted: Game,
}

pub enum Phase {
    Choosing,
    Judging {
        tried: Game,
        /// A wrong move comes with its refutation.
        judgment: Pending<(Attempt, Option<Lesson>)>,
    },
    Replying {
        column: Column,
        due: Duration,
    },
    /// The move wins, but later.
    Slower {
        tried: Game,
    },
    Refuted {
        refutation: Box<Lesson>,
        playout: Playout,
    },
    FindingSolution(Pending<Vec<Column>>),
    Revealed(Playout),
    Solved {
        /// The moves as the player found them.
        playout: Playout,
        /// When the board goes back to the first of them.
        look_back: Option<Duration>,
    },
}

impl Solving {
    pub fn new(puzzle: Puzzle, solution: Lesson) -> Self {
        let accepted = puzzle.game().clone();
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

    /// The moves that are being played out, and what they teach.
    pub fn demonstration(&self) -> Option<(&Playout, &Lesson)> {
        match &self.phase {
            Phase::Refuted { playout, refutation } => Some((playout, refutation)),
            Phase::Revealed(playout) | Phase::Solved { playout, .. } => {
                Some((playout, &self.solution))
            }
            _ => None,
        }
    }

    /// The player's moves that kept the pace.
    pub fn moves_made(&self) -> usize {
        self.accepted_moves().len().div_ceil(2)
    }

    pub fn can_drop(&self) -> bool {
        matches!(self.phase, Phase::Choosing)
    }

    pub fn has_missed(&self) -> bool {
        matches!(self.phase, Phase::Slower { .. } | Phase::Refuted { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved { .. } | Phase::Revealed(_))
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
        let judgment = Pending::new(move |tools, stop| {
            let attempt = puzzle.judge(&mut tools.solver, &position, column, stop);
            let attempt = attempt.ok_or("the move could not be judged")?;
            let refutation = match attempt {
                Attempt::Wrong { .. } => Lesson::of(&mut tools.solver, &position, column, stop),
                _ => None,
            };
            Ok((attempt, refutation))
        });
        self.enter(Phase::Judging { tried, judgment }, cx);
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
        self.hint = Some(SteppedHint::new(self.accepted.position()));
        Some(PuzzleEvent::Hint)
    }

    pub fn reveal(&mut self, cx: &Context) {
        if !self.can_drop() && !self.has_missed() {
            return;
        }
        // The lesson's own moves end on the lines that it names, unless the player has left them.
        let known = self.solution.continuation.moves.strip_prefix(self.accepted_moves());
        let known = known.map(<[Column]>::to_vec);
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
        if let Phase::Solved { look_back, .. } = &mut self.phase {
            *look_back = None;
        }
        if let Some(playout) = self.playout_mut() {
            playout.act(action, cx);
        }
    }

    /// Moves on once what the phase waits for has come, and says if that counts for the result.
    pub fn tick(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        if let Some(hint) = &mut self.hint {
            hint.tick(cx);
        }
        if let Some(playout) = self.playout_mut() {
            playout.tick(cx);
        }
        match &mut self.phase {
            Phase::FindingSolution(rest) => {
                let rest = rest.take(cx)?;
                self.phase = Phase::Revealed(self.whole_solution(&rest, cx));
                Some(PuzzleEvent::GiveUp)
            }
            Phase::Judging { judgment, .. } if judgment.has_failed() => {
                self.try_again(cx);
                None
            }
            Phase::Judging { tried, judgment } => {
                let (attempt, refutation) = judgment.take(cx)?;
                let tried = tried.clone();
                self.take_judgment(attempt, refutation, tried, cx)
            }
            &mut Phase::Replying { column, due } if due <= cx.now => {
                self.board.play(&mut self.accepted, column, cx).expect("the defense is legal");
                self.phase = Phase::Choosing;
                None
            }
            Phase::Solved { look_back: Some(due), .. } if *due <= cx.now => {
                self.steer_playout(playout::Action::Show(1), cx);
                None
            }
            _ => None,
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let due = match self.phase {
            Phase::Replying { due, .. } => Some(due),
            Phase::Solved { look_back, .. } => look_back,
            _ => None,
        };
        let playing = self.demonstration().and_then(|(playout, _)| playout.next_change(now));
        [self.board.next_frame(now), due, playing].into_iter().flatten().min()
    }

    fn accepted_moves(&self) -> &[Column] {
        &self.accepted.moves()[self.puzzle.game().moves().len()..]
    }

    fn playout_mut(&mut self) -> Option<&mut Playout> {
        match &mut self.phase {
            Phase::Refuted { playout, .. }
            | Phase::Revealed(playout)
            | Phase::Solved { playout, .. } => Some(playout),
            _ => None,
        }
    }

    /// Enters a phase that the player asked for.
    fn enter(&mut self, phase: Phase, cx: &Context) {
        self.phase = phase;
        self.verdict = None;
        self.board.follow(&self.game().clone(), cx);
    }

    /// The accepted moves and then `rest`, which begins to be played.
    fn whole_solution(&self, rest: &[Column], cx: &Context) -> Playout {
        let accepted = self.accepted_moves();
        let mut playout = self.solution.playout(self.puzzle.game(), &[accepted, rest].concat(), cx);
        playout.act(playout::Action::Show(accepted.len()), cx);
        if !rest.is_empty() {
            playout.act(playout::Action::PlayOrPause, cx);
        }
        playout
    }

    fn take_judgment(
        &mut self,
        attempt: Attempt,
        refutation: Option<Lesson>,
        tried: Game,
        cx: &Context,
    ) -> Option<PuzzleEvent> {
        let words = attempt.to_string();
        let landed = self.board.at_rest_from().max(cx.now);
        match (attempt, refutation) {
            (Attempt::Solved, _) => {
                self.accepted = tried;
                let is_animated = cx.animation != Animation::Off;
                let look_back = is_animated.then(|| landed + cx.motion(TRIUMPH_MILLIS).length);
                self.phase = Phase::Solved { playout: self.whole_solution(&[], cx), look_back };
                Some(PuzzleEvent::Solve)
            }
            (Attempt::OnPace { reply, .. }, _) => {
                let due = landed + cx.motion(REPLY_MILLIS).length;
                self.accepted = tried;
                self.hint = None;
                self.verdict = Some(Message::toned(Role::Good, words));
                self.phase = Phase::Replying { column: reply, due };
                None
            }
            (_, Some(refutation)) => {
                let playout = refutation.playout(&tried, &refutation.continuation.moves[1..], cx);
                self.verdict = Some(Message::toned(Role::Bad, words));
                self.phase = Phase::Refuted { refutation: Box::new(refutation), playout };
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
