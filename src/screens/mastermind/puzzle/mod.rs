//! A Mastermind puzzle: find the one code that fits the clues, or a guess that is sure to win.

mod draw;
mod riddle;

use ratatui::text::Line;

use super::board::{self, Board, Entered};
use super::hints::{Hint, Hints};
use crate::model::{Model, Notes, PuzzleEvent, PuzzleRun, Topic};
use crate::rules::mastermind::Code;
use crate::screens::jobs::Pending;
use crate::screens::puzzles::sitting;
use crate::screens::{Context, Question, Scene, Title, View, puzzles};
use crate::ui::{Canvas, Key, KeyTable, Message, Role, Spots, Theme};
use riddle::Riddle;

pub struct PuzzleScreen {
    run: PuzzleRun,
    phase: Phase,
}

enum Phase {
    Making(Pending<Box<Solving>>),
    Solving(Box<Solving>),
    Over(Ending),
}

struct Ending {
    puzzle: Riddle,
    /// The player's, or else the solution.
    answer: Code,
    is_solved: bool,
}

struct Solving {
    puzzle: Riddle,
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
    Over(sitting::Action),
}

impl From<sitting::Action> for Action {
    fn from(action: sitting::Action) -> Self {
        Self::Over(action)
    }
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl PuzzleScreen {
    pub fn new(run: PuzzleRun) -> Self {
        let level = run.result().level;
        let seed = run.result().seed;
        let making = Pending::new(move |_, stop| {
            let puzzle = Riddle::new(level, seed, stop)?;
            Ok(Box::new(Solving {
                steps: puzzle.hints(stop)?,
                board: Board::new(puzzle.rules()),
                puzzle,
                hints: Hints::default(),
                notes: Notes::default(),
                missed: None,
            }))
        });
        Self { run, phase: Phase::Making(making) }
    }
}

impl Ending {
    /// Several ideas go into one puzzle, so the one that the player asked for comes first.
    fn topic(&self, run: &PuzzleRun) -> Topic {
        run.told_topic().unwrap_or(Topic::Mastermind(self.puzzle.idea()))
    }
}

impl Solving {
    /// Does what was asked, and returns the ending, if it came to that.
    fn act(
        &mut self,
        action: Action,
        run: &mut PuzzleRun,
        cx: &mut Context,
    ) -> Result<Option<Ending>, Message> {
        match action {
            Action::Board(action) => match self.board.act(action)? {
                Some(Entered::Code(answer)) => {
                    self.check(answer, run, cx)?;
                    cx.apply_to_puzzle(run, PuzzleEvent::Solve);
                    return Ok(Some(Ending {
                        puzzle: self.puzzle.clone(),
                        answer,
                        is_solved: true,
                    }));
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
            Action::GiveUp => {
                cx.apply_to_puzzle(run, PuzzleEvent::GiveUp);
                let answer = self.puzzle.solution();
                return Ok(Some(Ending { puzzle: self.puzzle.clone(), answer, is_solved: false }));
            }
            Action::Over(_) => {}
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
        self.board = Board::holding(self.puzzle.rules(), answer);
        self.hints.put_away();
        Err(Message::toned(Role::Bad, why))
    }
}

impl View for PuzzleScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = format!("{} · level {}", self.run.title(), self.run.result().level.number());
        Title { name: "Mastermind", detail }
    }

    fn progress(&self, theme: &Theme) -> Line<'static> {
        sitting::rating(&self.run, theme)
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
                keys.key(Key::Char('t'), "hint", Action::Hint).explain("One more step");
                solving.hints.bind_recall(&mut keys, Action::RecallHint);
                Board::bind_notes(&mut keys);
                keys.key(Key::Ctrl('g'), "give up", Action::GiveUp)
                    .explain("Give up, and see the solution");
            }
            Phase::Over(ending) => {
                sitting::bind_next(&mut keys, &self.run);
                sitting::bind_lesson(&mut keys, ending.topic(&self.run));
                sitting::bind_copy(&mut keys);
            }
        }
        keys.back("puzzles");
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let has_streak_at_stake = self.run.has_streak_at_stake();
        match action {
            Action::Hint if has_streak_at_stake => Some(sitting::BEFORE_A_HINT_IN_A_STREAK),
            Action::GiveUp if has_streak_at_stake => Some(sitting::BEFORE_GIVING_UP_A_STREAK),
            Action::GiveUp => {
                Some(Question { text: "Give up, and see the solution?", yes: "give up" })
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.phase) {
            (Action::Over(action), _) => {
                if let Some(next) = sitting::act(action, &self.run, cx) {
                    *self = Self::new(next);
                }
            }
            (_, Phase::Solving(solving)) => {
                if let Some(ending) = solving.act(action, &mut self.run, cx)? {
                    self.phase = Phase::Over(ending);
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
            self.run.rate_puzzle(solving.puzzle.rating());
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
