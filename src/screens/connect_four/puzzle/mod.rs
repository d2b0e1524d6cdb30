//! A Connect Four puzzle: win in so many moves against the longest defense.

mod draw;
mod keys;
mod lesson;
mod solving;

use std::time::Duration;

use super::{AnalysisStart, board, playout};
use crate::coach::connect_four::{Idea, Puzzle};
use crate::model::{Model, PuzzleEvent, PuzzleRun};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Route, Scene, Title, View, puzzles};
use crate::ui::{Canvas, KeyTable, Message, Spots};
use lesson::Lesson;
use solving::Solving;

const BEFORE_ANALYZING: Question = Question {
    text: "The analysis board shows the answer, so it counts as a hint. Open it?",
    yes: "analyze",
};

pub struct PuzzleScreen {
    run: PuzzleRun,
    state: State,
    /// Whether the analysis board has been opened, and so counted as a hint.
    was_analyzed: bool,
}

enum State {
    Making(Box<Pending<(Puzzle, Lesson)>>),
    Solving(Box<Solving>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Hint,
    Reveal,
    /// Moves through a refutation or the solution.
    Playout(playout::Action),
    Explain(Idea),
    Analyze,
    TryAgain,
    Next,
    Copy,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl From<playout::Action> for Action {
    fn from(action: playout::Action) -> Self {
        Self::Playout(action)
    }
}

impl PuzzleScreen {
    pub fn new(run: PuzzleRun) -> Self {
        let win_in = run.result().level.number().into();
        let seed = run.result().seed;
        let puzzle = Pending::new(move |tools, stop| {
            let puzzle = Puzzle::generate(&mut tools.solver, win_in, seed, stop)?;
            let solution = Lesson::of_solution(&mut tools.solver, &puzzle, stop);
            Ok((puzzle, solution.ok_or("the solution could not be found")?))
        });
        Self { run, state: State::Making(Box::new(puzzle)), was_analyzed: false }
    }

    fn solving(&self) -> Option<&Solving> {
        if let State::Solving(solving) = &self.state { Some(solving) } else { None }
    }

    fn would_analysis_be_a_hint(&self) -> bool {
        let is_open = self.solving().is_some_and(|solving| !solving.is_over());
        is_open && !self.was_analyzed && !self.run.result().solved
    }

    /// Opens what is on the board, with the moves that are being played out.
    fn analyze(&mut self, cx: &mut Context) {
        if self.would_analysis_be_a_hint() {
            cx.apply_to_puzzle(&mut self.run, PuzzleEvent::Hint);
            self.was_analyzed = true;
        }
        let Some(solving) = self.solving() else { return };
        let start = match solving.demonstration() {
            Some((playout, _)) => AnalysisStart::of_game(playout.whole().clone())
                .showing(playout.game().moves().len()),
            None => AnalysisStart::of_game(solving.game().clone()),
        };
        cx.open(Route::Analysis(Box::new(start)));
    }
}

impl View for PuzzleScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Connect Four", detail: self.run.title() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(puzzles::DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = self.solving().map(keys::table).unwrap_or_default();
        keys.back("puzzles");
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let is_a_hint = matches!(action, Action::Analyze) && self.would_analysis_be_a_hint();
        is_a_hint.then_some(BEFORE_ANALYZING)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let State::Solving(solving) = &mut self.state else { return Ok(()) };
        match action {
            Action::Board(board::Action::Aim(column)) => solving.board.aim(column),
            Action::Board(board::Action::Drop(column)) => solving.drop_in(column, cx)?,
            Action::Hint => {
                if let Some(event) = solving.ask_for_hint() {
                    cx.apply_to_puzzle(&mut self.run, event);
                }
            }
            Action::Reveal => solving.reveal(cx),
            Action::Playout(action) => solving.steer_playout(action, cx),
            Action::Explain(idea) => {
                cx.say(Message::plain(format!("{} {}", idea.meaning(), idea.rule())));
            }
            Action::Analyze => self.analyze(cx),
            Action::TryAgain => solving.try_again(cx),
            Action::Next => *self = Self::new(self.run.next(cx.seed(), cx.clock.timestamp())),
            Action::Copy => cx.copy(self.run.share_text()),
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run.count_time(cx.now);
        match &mut self.state {
            State::Making(puzzle) => {
                if let Some((puzzle, solution)) = puzzle.take(cx) {
                    self.state = State::Solving(Box::new(Solving::new(puzzle, solution)));
                }
            }
            State::Solving(solving) => {
                if let Some(event) = solving.tick(cx) {
                    cx.apply_to_puzzle(&mut self.run, event);
                }
            }
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.solving()?.next_change(now)
    }

    fn on_return(&mut self) {
        self.run.stop_clock();
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
