//! The way through one exercise.

use std::time::Duration;

use crate::coach::connect_four::Continuation;
use crate::coach::connect_four::exercise::{Goal, Judgment, judge};
use crate::model::{ConnectFourTask, Length, PuzzleEvent};
use crate::rules::connect_four::{Column, Game, Move, MoveError};
use crate::screens::Context;
use crate::screens::connect_four::board::{self, Board};
use crate::screens::connect_four::diagram::Diagram;
use crate::screens::connect_four::hint::SteppedHint;
use crate::screens::connect_four::opponent::Opponent;
use crate::screens::connect_four::played_line::PlayedLine;
use crate::screens::jobs::Pending;
use crate::solvers::connect_four::Level;

pub struct Attempt {
    pub task: ConnectFourTask,
    pub board: Board,
    pub phase: Phase,
    pub hint: Option<SteppedHint>,
    /// What came of the first right move, and in a drill of lines, of the latest.
    pub so_far: Option<Continuation>,
    /// In a drill of lines, how many are done.
    pub lines_done: usize,
    /// The task's game, then the right moves and their replies.
    game: Game,
}

pub enum Phase {
    Choosing,
    Judging {
        tried: Game,
        judgment: Box<Pending<Judgment>>,
    },
    Replying(Opponent),
    Refuted(Box<PlayedLine>),
    /// One line of a drill is done, and more are to come.
    BetweenLines,
    /// An exercise of one move has what follows it.
    Solved(Option<Box<PlayedLine>>),
}

impl Attempt {
    pub fn new(task: &ConnectFourTask, cx: &mut Context) -> Self {
        let mut attempt = Self {
            task: task.clone(),
            board: Board::new(&task.game),
            phase: Phase::Choosing,
            hint: None,
            so_far: None,
            lines_done: 0,
            game: task.game.clone(),
        };
        attempt.go_on(cx);
        attempt
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many right moves the player has made in this line.
    pub fn moves_made(&self) -> usize {
        let places = self.task.game.moves().len()..self.game.moves().len();
        places.filter(|place| place % 2 == self.task.player.index()).count()
    }

    pub fn line(&self) -> Option<&PlayedLine> {
        match &self.phase {
            Phase::Refuted(line) | Phase::Solved(Some(line)) => Some(line),
            _ => None,
        }
    }

    pub fn line_mut(&mut self) -> Option<&mut PlayedLine> {
        match &mut self.phase {
            Phase::Refuted(line) | Phase::Solved(Some(line)) => Some(line),
            _ => None,
        }
    }

    pub fn can_drop(&self) -> bool {
        matches!(self.phase, Phase::Choosing | Phase::Refuted(_))
    }

    pub fn use_board(&mut self, action: board::Action, cx: &Context) -> Result<(), MoveError> {
        match action {
            board::Action::Aim(column) => self.board.aim(column),
            board::Action::Make(Move::Drop(column)) if self.can_drop() => {
                self.try_column(column, cx)?
            }
            board::Action::Make(_) => {}
        }
        Ok(())
    }

    pub fn try_again(&mut self, cx: &Context) {
        self.phase = Phase::Choosing;
        self.board.jump_to(&self.game, cx);
    }

    /// A lesson's `rule` is the first hint for the first move.
    pub fn ask_for_hint(&mut self, rule: Option<&'static str>, cx: &Context) {
        let rule = rule.filter(|_| self.moves_made() == 0);
        self.try_again(cx);
        match &mut self.hint {
            Some(hint) => hint.advance(),
            None => self.hint = Some(SteppedHint::beginning_with(rule, &self.game)),
        }
    }

    pub fn begin_next_line(&mut self, cx: &mut Context) {
        *self = Self { lines_done: self.lines_done, ..Self::new(&self.task, cx) };
    }

    /// Says when the exercise has just been solved or missed.
    pub fn tick(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        if let Some(hint) = &mut self.hint {
            hint.tick(cx);
        }
        if let Some(line) = self.line_mut() {
            line.tick(cx);
        }
        match &mut self.phase {
            Phase::Judging { judgment, .. } if judgment.has_failed() => self.try_again(cx),
            Phase::Judging { tried, judgment } => {
                // The verdict waits for the disc to land.
                let has_landed = self.board.at_rest_from() <= cx.now;
                let judgment = judgment.poll(cx).filter(|_| has_landed)?.clone();
                let tried = tried.clone();
                return self.take_judgment(judgment, tried, cx);
            }
            Phase::Replying(opponent) => {
                let reply = opponent.poll(self.board.at_rest_from(), cx)?;
                self.board.play(&mut self.game, reply, cx).expect("the computer's moves are legal");
                return self.go_on(cx);
            }
            _ => {}
        }
        None
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        match (&self.phase, self.line()) {
            (_, Some(line)) => line.playout.next_change(now),
            (Phase::Replying(opponent), _) => self.board.next_frame(now).or(opponent.due),
            _ => self.board.next_frame(now),
        }
    }

    pub fn diagram(&self) -> Diagram<'_> {
        if let Some(line) = self.line() {
            return line.diagram();
        }
        let mut diagram = match &self.phase {
            Phase::Choosing => self.board.diagram_with_cursor(&self.game),
            Phase::Judging { tried, .. } => self.board.diagram(tried),
            _ => self.board.diagram(&self.game),
        };
        match (&self.hint, &self.so_far) {
            (Some(hint), _) if matches!(self.phase, Phase::Choosing) => hint.show_on(&mut diagram),
            (_, Some(so_far)) if self.shows_first_lines() => {
                let position = diagram.position;
                let open_lines = so_far.lines.iter().filter(|line| line.is_open_in(&position));
                diagram.lines.extend(open_lines.filter(|_| !position.is_over()));
            }
            _ => {}
        }
        diagram
    }

    /// The lines of the first move stay until the second, unless they would give a short win away.
    fn shows_first_lines(&self) -> bool {
        let has_more_to_find = matches!(self.task.goal, Goal::WinWithin(3..));
        self.task.length == Length::ToTheEnd && self.moves_made() == 1 && !has_more_to_find
    }

    fn try_column(&mut self, column: Column, cx: &Context) -> Result<(), MoveError> {
        let tried = self.board.try_out(&self.game, column.into(), cx)?;
        let position = self.game.position();
        let goal = self.task.goal.after(self.moves_made());
        let judgment = Pending::new(move |tools, stop| {
            let judgment = judge(&mut tools.solver, &position, column, goal, stop);
            Ok(judgment.ok_or("the move could not be judged")?)
        });
        self.phase = Phase::Judging { tried, judgment: Box::new(judgment) };
        Ok(())
    }

    fn take_judgment(
        &mut self,
        judgment: Judgment,
        tried: Game,
        cx: &mut Context,
    ) -> Option<PuzzleEvent> {
        let Judgment { is_right, mut continuation } = judgment;
        // A plan marks half of the board, and would bury the lines that the words speak of.
        continuation.plan = None;
        if !is_right {
            let mut line = PlayedLine::new(&self.game, continuation, cx);
            line.playout.land();
            line.pause_unless_short(cx);
            self.phase = Phase::Refuted(Box::new(line));
            return Some(PuzzleEvent::Miss);
        }
        self.hint = None;
        if !self.task.lines.is_empty() {
            continuation.lines.clone_from(&self.task.lines);
            continuation.cells.clear();
        }
        if self.so_far.is_none() || matches!(self.task.length, Length::Lines { .. }) {
            self.so_far = Some(continuation.clone());
        }
        let before = std::mem::replace(&mut self.game, tried);
        if self.task.length != Length::OneMove {
            return self.go_on(cx);
        }
        let mut line = PlayedLine::new(&before, continuation, cx);
        line.playout.land();
        line.pause(cx);
        self.phase = Phase::Solved(Some(Box::new(line)));
        Some(PuzzleEvent::Solve)
    }

    /// Enters the phase that the game now calls for, and says if that ends the exercise.
    fn go_on(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        let position = self.game.position();
        let (lines, moves, level) = match self.task.length {
            Length::Lines { count, moves } => (count, moves, Level::ORDINARY),
            Length::OneMove | Length::ToTheEnd => (1, usize::MAX, Level::HARDEST),
        };
        if position.is_over() || self.moves_made() == moves {
            self.lines_done += 1;
            let is_solved = self.lines_done >= lines;
            self.phase = if is_solved { Phase::Solved(None) } else { Phase::BetweenLines };
            return is_solved.then_some(PuzzleEvent::Solve);
        }
        self.phase = if position.to_move() == self.task.player {
            Phase::Choosing
        } else {
            Phase::Replying(Opponent::new(level, (&self.game).into(), cx.seed()))
        };
        None
    }
}
