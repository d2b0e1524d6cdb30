//! The way through one exercise.

use crate::coach::mastermind::{Exercise, Ruling};
use crate::model::{MastermindTask, Notes, PuzzleEvent};
use crate::rules::mastermind::{Clue, Code};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::screens::mastermind::board::{self, Board, Entered};
use crate::screens::mastermind::hints::{Hint, Hints};
use crate::screens::mastermind::words;
use crate::solvers::Stop;
use crate::solvers::mastermind::SolveError;
use crate::ui::Message;

pub struct Attempt {
    /// Its clues grow by each right guess that the secret answers.
    pub task: MastermindTask,
    pub board: Board,
    pub notes: Notes,
    pub hints: Hints,
    pub phase: Phase,
    /// Every hint for the guess that is asked for, in the order that they are given.
    steps: Pending<Vec<Hint>>,
}

pub enum Phase {
    Asking,
    Judging(Code, Pending<Ruling>),
    Refuted(Code, Ruling),
    /// The latest guess was right and has its answer, and the game goes on.
    Answered,
    Solved(Code, Ruling),
}

impl Attempt {
    pub fn new(task: MastermindTask) -> Self {
        let for_hints = task.clone();
        Self {
            board: Board::new(task.rules),
            notes: Notes::default(),
            hints: Hints::default(),
            phase: Phase::Asking,
            steps: Pending::new(move |_, stop| Ok(hints(&for_hints, stop)?)),
            task,
        }
    }

    pub fn use_board(&mut self, action: board::Action) -> Result<(), Message> {
        match self.board.act(action)? {
            Some(Entered::Code(guess)) => self.try_guess(guess),
            Some(Entered::Cross(color, slot)) => {
                self.notes.toggle(self.task.rules.size(), color, slot);
            }
            None => {}
        }
        Ok(())
    }

    pub fn give_hint(&mut self) -> Result<(), Message> {
        let waiting = || Message::plain(self.steps.status("Thinking…"));
        match self.steps.get().ok_or_else(waiting)?.get(self.hints.count()) {
            Some(hint) => self.hints.give(hint.clone()),
            None => self.hints.recall()?,
        }
        Ok(())
    }

    /// Says when the exercise has just been solved or missed.
    pub fn tick(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        self.steps.poll(cx);
        let Phase::Judging(guess, judging) = &mut self.phase else { return None };
        let guess = *guess;
        let judgment = judging.take(cx)?;
        self.hints.put_away();
        match self.task.secret {
            _ if !judgment.is_right => {
                self.phase = Phase::Refuted(guess, judgment);
                Some(PuzzleEvent::Miss)
            }
            Some(secret) if secret != guess => {
                let mut task = MastermindTask { hint: None, ..self.task.clone() };
                task.clues.push(Clue { guess, feedback: task.rules.answer(secret, guess) });
                *self = Self { phase: Phase::Answered, notes: self.notes, ..Self::new(task) };
                self.tick(cx)
            }
            _ => {
                self.phase = Phase::Solved(guess, judgment);
                Some(PuzzleEvent::Solve)
            }
        }
    }

    fn try_guess(&mut self, guess: Code) {
        let MastermindTask { rules, clues, goal, .. } = self.task.clone();
        let exercise = Exercise { rules, clues, goal };
        self.board = Board::holding(rules, guess);
        self.hints.put_away();
        let judging = Pending::new(move |_, stop| Ok(exercise.judge(guess, stop)?));
        self.phase = Phase::Judging(guess, judging);
    }
}

/// The author's hint, then what the clues show, and at last an answer.
fn hints(task: &MastermindTask, stop: &Stop) -> Result<Vec<Hint>, SolveError> {
    let mut hints = Vec::from_iter(task.hint.clone().map(Hint::plain));
    let exercise = Exercise { rules: task.rules, clues: task.clues.clone(), goal: task.goal };
    hints.extend(exercise.hints(stop)?.into_iter().map(Hint::from));
    let answer = words::in_names(exercise.solution(stop)?, task.rules);
    hints.push(Hint::plain(format!("Try {answer}.")));
    Ok(hints)
}
