//! A Mastermind puzzle: find the one code that fits the clues.

mod draw;
mod keys;

use ratatui::layout::Rect;

use super::crossing::{self, Crossing};
use super::entry::{self, Entry};
use crate::coach::mastermind::{Difficulty, Puzzle};
use crate::rules::mastermind::{Code, Size};
use crate::screens::puzzles::{self, Trial};
use crate::screens::{Context, Title, View};
use crate::storage::Notes;
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;
use crate::ui::theme::Role;
use crate::worker::Task;

pub struct PuzzleScreen {
    trial: Trial,
    difficulty: Difficulty,
    puzzle: Option<Puzzle>,
    /// Every hint, in the order that they are given.
    hints: Vec<String>,
    making: Option<Task<(Puzzle, Vec<String>)>>,
    phase: Phase,
    entry: Entry,
    notes: Notes,
    hints_given: usize,
    /// The latest wrong answer.
    missed: Option<Code>,
    remark: Option<Remark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Solving,
    Crossing(Crossing),
    AskingToGiveUp,
    Solved,
    Revealed,
}

#[derive(Clone, Copy)]
pub enum Action {
    Entry(entry::Action),
    Crossing(crossing::Action),
    Submit,
    Hint,
    StartCrossing,
    GiveUp,
    Reveal,
    Cancel,
    Next,
    Copy,
}

impl From<entry::Action> for Action {
    fn from(action: entry::Action) -> Self {
        Self::Entry(action)
    }
}

impl From<crossing::Action> for Action {
    fn from(action: crossing::Action) -> Self {
        Self::Crossing(action)
    }
}

impl PuzzleScreen {
    pub fn new(trial: Trial) -> Self {
        // A stored result could name any number.
        let level =
            trial.result().difficulty.clamp(*Difficulty::LEVELS.start(), *Difficulty::LEVELS.end());
        let difficulty = Difficulty::new(level).expect("the level is in range");
        Self {
            trial,
            difficulty,
            puzzle: None,
            hints: Vec::new(),
            making: None,
            phase: Phase::Solving,
            entry: Entry::new(difficulty.size()),
            notes: Notes::default(),
            hints_given: 0,
            missed: None,
            remark: None,
        }
    }

    fn size(&self) -> Size {
        self.difficulty.size()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Revealed)
    }

    fn puzzle(&self) -> Result<&Puzzle, Remark> {
        self.puzzle.as_ref().ok_or_else(|| Remark::refusal("Wait: the puzzle is being made"))
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), Remark> {
        let answer = self.entry.code()?;
        let Some(why) = self.puzzle()?.why_not(answer) else {
            self.phase = Phase::Solved;
            self.trial.note_solved(cx);
            return Ok(());
        };
        // The answer stays to be corrected, so a second Enter must not cost a second try.
        if self.missed.replace(answer) != Some(answer) {
            self.trial.note_miss(cx);
        }
        self.entry = Entry::holding(self.size(), answer);
        Err(Remark::toned(Role::Bad, format!("Not that one. {why}")))
    }

    fn hint(&mut self, cx: &mut Context) -> Result<(), Remark> {
        self.puzzle()?;
        if self.hints_given == self.hints.len() {
            return Err(Remark::refusal("There are no more hints: Ctrl-G shows the solution"));
        }
        self.hints_given += 1;
        self.trial.note_hint(cx);
        Ok(())
    }

    fn try_to(&mut self, action: Action, cx: &mut Context) -> Result<(), Remark> {
        match action {
            Action::Entry(action) => self.entry.act(action)?,
            Action::Submit => self.submit(cx)?,
            Action::Hint => self.hint(cx)?,
            Action::StartCrossing => self.phase = Phase::Crossing(Crossing::default()),
            Action::Crossing(action) => {
                if let Phase::Crossing(crossing) =
                    std::mem::replace(&mut self.phase, Phase::Solving)
                {
                    let next = crossing.act(action, self.size(), &mut self.notes)?;
                    self.phase = next.map_or(Phase::Solving, Phase::Crossing);
                }
            }
            Action::GiveUp => self.phase = self.puzzle().map(|_| Phase::AskingToGiveUp)?,
            Action::Reveal => {
                self.phase = Phase::Revealed;
                self.trial.note_given_up(cx);
            }
            Action::Cancel => self.phase = Phase::Solving,
            Action::Next => *self = Self::new(self.trial.next(cx)),
            Action::Copy => self.remark = Some(cx.copy("your result", self.trial.share_text())),
        }
        Ok(())
    }
}

impl View for PuzzleScreen {
    type Action = Action;

    fn title(&self) -> Title {
        let detail = format!("{} · level {}", self.trial.title(), self.difficulty.level());
        Title { name: "Mastermind", detail }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(puzzles::DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.remark = None;
        if let Err(refusal) = self.try_to(action, cx) {
            self.remark = Some(refusal);
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        if self.phase == Phase::Solving {
            self.remark = self.entry.paste(text).err();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.trial.tick(cx);
        if self.puzzle.is_some() {
            return;
        }
        let (difficulty, seed) = (self.difficulty, self.trial.result().seed);
        let making = self.making.get_or_insert_with(|| {
            cx.start(move |_, outlet| {
                if let Ok(puzzle) = Puzzle::new(difficulty.size(), difficulty, seed, &outlet.stop)
                    && let Ok(hints) = puzzle.hints(&outlet.stop)
                {
                    outlet.send((puzzle, hints));
                }
            })
        });
        if let Some((puzzle, hints)) = making.poll() {
            (self.puzzle, self.hints) = (Some(puzzle), hints);
        }
    }

    fn pause(&mut self) {
        self.making = None;
        self.trial.pause();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        draw::draw(self, canvas, area, spots);
    }
}
