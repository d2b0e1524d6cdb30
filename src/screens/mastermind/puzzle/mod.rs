//! A Mastermind puzzle: find the one code that fits the clues.

mod draw;

use super::board::{self, Board, Outcome};
use crate::coach::mastermind::{Difficulty, Puzzle};
use crate::model::{Model, Notes, PuzzleEvent, PuzzleRun};
use crate::rules::mastermind::{Code, Size};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Scene, Title, View, puzzles};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Role, Spots};

pub struct PuzzleScreen {
    run: PuzzleRun,
    size: Size,
    made: Pending<Made>,
    phase: Phase,
    board: Board,
    notes: Notes,
    hints_given: usize,
    /// The latest wrong answer.
    missed: Option<Code>,
}

struct Made {
    puzzle: Puzzle,
    /// Every hint, in the order that they are given.
    hints: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Solving,
    Solved,
    Revealed,
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Hint,
    GiveUp,
    Next,
    Copy,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl PuzzleScreen {
    pub fn new(run: PuzzleRun) -> Self {
        let difficulty = Difficulty::new(run.result().level.number()).expect("it is this game's");
        let size = difficulty.size();
        let seed = run.result().seed;
        let made = Pending::new(move |_, stop| {
            let puzzle = Puzzle::new(size, difficulty, seed, stop)?;
            Ok(Made { hints: puzzle.hints(stop)?, puzzle })
        });
        Self {
            run,
            size,
            made,
            phase: Phase::Solving,
            board: Board::new(size),
            notes: Notes::default(),
            hints_given: 0,
            missed: None,
        }
    }

    fn made(&self) -> Result<&Made, Message> {
        let waiting = || Message::refusal(self.made.status("Wait: the puzzle is being made"));
        self.made.get().ok_or_else(waiting)
    }

    fn submit(&mut self, answer: Code, cx: &mut Context) -> Result<(), Message> {
        let Some(why) = self.made()?.puzzle.why_not(answer) else {
            self.phase = Phase::Solved;
            cx.apply_to_puzzle(&mut self.run, PuzzleEvent::Solve);
            return Ok(());
        };
        // The answer stays to be corrected, so a second Enter must not cost a second try.
        if self.missed.replace(answer) != Some(answer) {
            cx.apply_to_puzzle(&mut self.run, PuzzleEvent::Miss);
        }
        self.board = Board::holding(self.size, answer);
        Err(Message::toned(Role::Bad, format!("Not that one. {why}")))
    }
}

impl View for PuzzleScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = format!("{} · level {}", self.run.title(), self.run.result().level.number());
        Title { name: "Mastermind", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(puzzles::DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if self.phase == Phase::Solving {
            keys = self.board.keys("check answer");
            if self.board.is_modal() {
                return keys;
            }
            keys.key(Key::Char('t'), "hint", Action::Hint).explain("One more deduction");
            Board::bind_notes(&mut keys);
            keys.key(Key::Ctrl('g'), "give up", Action::GiveUp)
                .explain("Give up, and see the solution");
        } else {
            keys.key(Key::Char('n'), "next puzzle", Action::Next).rank(Rank::Prominent);
            keys.key(Key::Char('y'), "copy result", Action::Copy)
                .explain("Copy your result, without spoilers");
        }
        keys.back("puzzles");
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let question = Question { text: "Give up, and see the solution?", yes: "give up" };
        (matches!(action, Action::GiveUp) && self.made.get().is_some()).then_some(question)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Board(action) => match self.board.act(action)? {
                Some(Outcome::Submitted(answer)) => self.submit(answer, cx)?,
                Some(Outcome::Crossed(color, slot)) => self.notes.toggle(self.size, color, slot),
                None => {}
            },
            Action::Hint if self.hints_given == self.made()?.hints.len() => {
                return Err(Message::refusal("There are no more hints: Ctrl-G shows the solution"));
            }
            Action::Hint => {
                self.hints_given += 1;
                cx.apply_to_puzzle(&mut self.run, PuzzleEvent::Hint);
            }
            Action::GiveUp => {
                self.made()?;
                self.phase = Phase::Revealed;
                cx.apply_to_puzzle(&mut self.run, PuzzleEvent::GiveUp);
            }
            Action::Next => *self = Self::new(self.run.next(cx.seed(), cx.clock.timestamp())),
            Action::Copy => cx.copy(self.run.share_text()),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        if self.phase == Phase::Solving { self.board.paste(text) } else { Ok(()) }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run.count_time(cx.now);
        self.made.poll(cx);
    }

    fn on_return(&mut self) {
        self.run.stop_clock();
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
