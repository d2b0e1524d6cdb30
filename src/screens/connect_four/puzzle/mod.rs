//! A Connect Four puzzle: win in so many moves against the longest defense.

mod draw;
mod keys;

use std::time::Duration;

use ratatui::layout::Rect;

use super::scratch::Scratch;
use crate::coach::connect_four::{Attempt, Puzzle, best_line};
use crate::rules::connect_four::{Column, Game, Size};
use crate::screens::puzzles::{self, Trial};
use crate::screens::{Context, Title, View};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;
use crate::ui::theme::Role;
use crate::worker::Task;

/// How long after the player's disc has landed the reply is dropped.
const REPLY_MILLIS: u64 = 250;

pub struct PuzzleScreen {
    trial: Trial,
    puzzle: Option<Puzzle>,
    scratch: Scratch,
    phase: Phase,
    /// The search that the phase waits for.
    task: Option<Task<Answer>>,
    /// The number of discs on the board at the player's latest turn.
    turn: usize,
    hint: Option<Column>,
    remark: Option<Remark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Making,
    Choosing,
    FindingHint,
    FindingSolution,
    Judging(Column),
    Replying {
        column: Column,
        due: Duration,
    },
    /// The move was slower or wrong, and can be taken back.
    Missed,
    Solved,
    Revealed,
}

enum Answer {
    Puzzle(Puzzle),
    Attempt(Attempt),
    Line(Vec<Column>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(isize),
    Aim(Column),
    DropIn(Column),
    Hint,
    Reveal,
    /// Plays the next move of a refutation or of the solution.
    Follow,
    TryAgain,
    Next,
    Copy,
}

impl PuzzleScreen {
    pub fn new(trial: Trial) -> Self {
        let (scratch, phase) = (Scratch::new(Game::new(Size::STANDARD)), Phase::Making);
        Self { trial, puzzle: None, scratch, phase, task: None, turn: 0, hint: None, remark: None }
    }

    /// The length asked for. A stored result could name any number.
    fn win_in(&self) -> usize {
        let (shortest, longest) = Puzzle::WIN_IN.into_inner();
        usize::from(self.trial.result().difficulty).clamp(shortest, longest)
    }

    /// The player's moves that were on pace.
    fn moves_made(&self) -> usize {
        let start = self.puzzle.as_ref().map_or(0, |puzzle| puzzle.game().moves().len());
        (self.turn - start).div_ceil(2)
    }

    fn can_drop(&self) -> bool {
        matches!(self.phase, Phase::Choosing | Phase::FindingHint)
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.task) = (phase, None);
    }

    fn drop_in(&mut self, column: Column, cx: &Context) {
        match self.scratch.drop_in(column, cx) {
            Ok(()) => {
                (self.scratch.cursor, self.hint) = (column, None);
                self.enter(Phase::Judging(column));
            }
            Err(cause) => self.remark = Some(Remark::refusal(cause)),
        }
    }

    /// Starts the search that the phase needs, if it needs one.
    fn search(&self, cx: &mut Context) -> Option<Task<Answer>> {
        use Phase::{FindingHint, FindingSolution, Judging, Making};
        let (phase, win_in, seed) = (self.phase, self.win_in(), self.trial.result().seed);
        if !matches!(phase, Making | FindingHint | FindingSolution | Judging(_)) {
            return None;
        }
        let (puzzle, position) =
            (self.puzzle.clone(), self.scratch.game.truncated(self.turn).position());
        Some(cx.start(move |workshop, outlet| {
            let (solver, stop) = (&mut workshop.connect_four, &outlet.stop);
            let answer = match (puzzle, phase) {
                (None, _) => Puzzle::generate(solver, win_in, seed, stop).ok().map(Answer::Puzzle),
                (Some(puzzle), Judging(column)) => {
                    puzzle.judge(solver, &position, column, stop).map(Answer::Attempt)
                }
                _ => Some(Answer::Line(best_line(solver, &position, stop))),
            };
            answer.into_iter().for_each(|answer| outlet.send(answer));
        }))
    }

    fn take(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Puzzle(puzzle) => {
                self.scratch = Scratch::new(puzzle.game().clone());
                (self.turn, self.puzzle) = (puzzle.game().moves().len(), Some(puzzle));
                self.enter(Phase::Choosing);
            }
            Answer::Attempt(attempt) => self.take_attempt(attempt, cx),
            Answer::Line(line) if self.phase == Phase::FindingHint => {
                self.hint = line.first().copied();
                self.trial.note_hint(cx);
                self.enter(Phase::Choosing);
            }
            Answer::Line(line) => {
                self.scratch.rewind(self.turn);
                self.scratch.show_line(line);
                self.hint = None;
                self.trial.note_given_up(cx);
                self.enter(Phase::Revealed);
            }
        }
    }

    fn take_attempt(&mut self, attempt: Attempt, cx: &mut Context) {
        let words = attempt.to_string();
        let (phase, role) = match attempt {
            Attempt::Solved => (Phase::Solved, Role::Good),
            Attempt::OnPace { reply, .. } => {
                let due = self.scratch.falls.end().max(cx.now) + cx.motion(REPLY_MILLIS).length;
                (Phase::Replying { column: reply, due }, Role::Good)
            }
            Attempt::Slower { .. } => (Phase::Missed, Role::Caution),
            Attempt::Wrong { refutation, .. } => {
                self.scratch.show_line(refutation);
                (Phase::Missed, Role::Bad)
            }
        };
        match phase {
            Phase::Missed => self.trial.note_miss(cx),
            Phase::Solved => {
                self.turn += 1;
                self.trial.note_solved(cx);
            }
            _ => self.turn += 1,
        }
        self.remark = (phase != Phase::Solved).then(|| Remark::toned(role, words));
        self.enter(phase);
    }
}

impl View for PuzzleScreen {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: "Connect Four", detail: self.trial.title() }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(puzzles::DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if !matches!(action, Action::Aim(_) | Action::Move(_) | Action::Follow) {
            self.remark = None;
        }
        match action {
            Action::Move(step) => self.scratch.move_cursor(step),
            Action::Aim(column) => self.scratch.cursor = column,
            Action::DropIn(column) if self.can_drop() => self.drop_in(column, cx),
            Action::Hint if self.phase == Phase::Choosing && self.hint.is_none() => {
                self.enter(Phase::FindingHint);
            }
            Action::Reveal if self.can_drop() || self.phase == Phase::Missed => {
                self.enter(Phase::FindingSolution);
            }
            Action::DropIn(_) | Action::Hint | Action::Reveal => {}
            Action::Follow => {
                if let Some(column) = self.scratch.next_in_line() {
                    self.scratch.drop_in(column, cx).expect("the coach's lines are legal");
                }
            }
            Action::TryAgain => {
                self.scratch.rewind(self.turn);
                self.enter(Phase::Choosing);
            }
            Action::Next => *self = Self::new(self.trial.next(cx)),
            Action::Copy => self.remark = Some(cx.copy("your result", self.trial.share_text())),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.trial.tick(cx);
        if let Some(answer) = self.task.as_ref().and_then(Task::poll) {
            self.take(answer, cx);
        }
        if let Phase::Replying { column, due } = self.phase
            && due <= cx.now
        {
            self.scratch.drop_in(column, cx).expect("the defense is legal");
            self.turn += 1;
            self.enter(Phase::Choosing);
        }
        if self.task.is_none() {
            self.task = self.search(cx);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        let reply = if let Phase::Replying { due, .. } = self.phase { Some(due) } else { None };
        self.scratch.falls.next_frame(now).or(reply)
    }

    fn pause(&mut self) {
        self.task = None;
        self.trial.pause();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        draw::draw(self, canvas, area, spots);
    }
}
