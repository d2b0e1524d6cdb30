//! A Mastermind puzzle: find the one code that fits the clues.

mod draw;

use super::board::{self, Board, Entered};
use super::hints::{Hint, Hints};
use crate::coach::mastermind::{Difficulty, Puzzle};
use crate::model::{Model, Notes, PuzzleEvent, PuzzleRun};
use crate::rules::mastermind::Code;
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Scene, Title, View, puzzles};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Role, Spots};

pub struct PuzzleScreen {
    run: PuzzleRun,
    phase: Phase,
}

enum Phase {
    Making(Pending<Box<Solving>>),
    Solving(Box<Solving>),
    Over { puzzle: Puzzle, is_solved: bool },
}

struct Solving {
    puzzle: Puzzle,
    /// Every hint, in the order that they are given.
    steps: Vec<Hint>,
    hints: Hints,
    board: Board,
    notes: Notes,
    /// The latest wrong answer.
    missed: Option<Code>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Hint,
    RecallHint,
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
        let making = Pending::new(move |_, stop| {
            let puzzle = Puzzle::new(size, difficulty, seed, stop)?;
            let cited = puzzle.cited_hints(stop)?;
            let steps = cited.iter().map(|it| Hint::citing(it, puzzle.clues(), "clue", "clues"));
            Ok(Box::new(Solving {
                steps: steps.collect(),
                puzzle,
                hints: Hints::default(),
                board: Board::new(size),
                notes: Notes::default(),
                missed: None,
            }))
        });
        Self { run, phase: Phase::Making(making) }
    }
}

impl Solving {
    /// Does what was asked, and returns the event that ends the puzzle, if it came to that.
    fn act(
        &mut self,
        action: Action,
        run: &mut PuzzleRun,
        cx: &mut Context,
    ) -> Result<Option<PuzzleEvent>, Message> {
        match action {
            Action::Board(action) => match self.board.act(action)? {
                Some(Entered::Code(answer)) => {
                    self.check(answer, run, cx)?;
                    return Ok(Some(PuzzleEvent::Solve));
                }
                Some(Entered::Cross(color, slot)) => {
                    self.notes.toggle(self.puzzle.size(), color, slot)
                }
                None => {}
            },
            Action::Hint if self.hints.count() == self.steps.len() => {
                return Err(Message::refusal("There are no more hints: Ctrl-G shows the solution"));
            }
            Action::Hint => {
                self.hints.give(self.steps[self.hints.count()].clone());
                cx.apply_to_puzzle(run, PuzzleEvent::Hint);
            }
            Action::RecallHint => self.hints.recall()?,
            Action::GiveUp => return Ok(Some(PuzzleEvent::GiveUp)),
            Action::Next | Action::Copy => {}
        }
        Ok(None)
    }

    fn check(
        &mut self,
        answer: Code,
        run: &mut PuzzleRun,
        cx: &mut Context,
    ) -> Result<(), Message> {
        let Some(why) = self.puzzle.why_not(answer) else { return Ok(()) };
        // The answer stays to be corrected, so a second Enter must not cost a second try.
        if self.missed.replace(answer) != Some(answer) {
            cx.apply_to_puzzle(run, PuzzleEvent::Miss);
        }
        self.board = Board::holding(self.puzzle.size(), answer);
        self.hints.put_away();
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
        match &self.phase {
            Phase::Making(_) => {}
            Phase::Solving(solving) => {
                keys = solving.board.keys("check answer");
                if solving.board.is_modal() {
                    return keys;
                }
                keys.key(Key::Char('t'), "hint", Action::Hint).explain("One more deduction");
                solving.hints.bind_recall(&mut keys, Action::RecallHint);
                Board::bind_notes(&mut keys);
                keys.key(Key::Ctrl('g'), "give up", Action::GiveUp)
                    .explain("Give up, and see the solution");
            }
            Phase::Over { .. } => {
                keys.key(Key::Char('n'), "next puzzle", Action::Next).rank(Rank::Prominent);
                keys.key(Key::Char('y'), "copy result", Action::Copy)
                    .explain("Copy your result, without spoilers");
            }
        }
        keys.back("puzzles");
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let question = Question { text: "Give up, and see the solution?", yes: "give up" };
        matches!(action, Action::GiveUp).then_some(question)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.phase) {
            (Action::Next, _) => *self = Self::new(self.run.next(cx.seed(), cx.clock.timestamp())),
            (Action::Copy, _) => cx.copy(self.run.share_text()),
            (_, Phase::Solving(solving)) => {
                if let Some(ending) = solving.act(action, &mut self.run, cx)? {
                    cx.apply_to_puzzle(&mut self.run, ending);
                    let is_solved = ending == PuzzleEvent::Solve;
                    self.phase = Phase::Over { puzzle: solving.puzzle.clone(), is_solved };
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        if let Phase::Solving(solving) = &mut self.phase {
            solving.board.paste(text)
        } else {
            Ok(())
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run.count_time(cx.now);
        if let Phase::Making(making) = &mut self.phase
            && let Some(solving) = making.take(cx)
        {
            self.phase = Phase::Solving(solving);
        }
    }

    fn on_return(&mut self) {
        self.run.stop_clock();
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
