//! A Connect Four puzzle: win in so many moves against the longest defense.

mod draw;
mod keys;
mod solving;

use std::time::Duration;

use super::board;
use crate::coach::connect_four::Puzzle;
use crate::model::{Model, PuzzleRun};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Scene, Title, View, puzzles};
use crate::ui::{Canvas, KeyTable, Message, Spots};
use solving::Solving;

pub struct PuzzleScreen {
    run: PuzzleRun,
    state: State,
}

enum State {
    Making(Pending<Puzzle>),
    Solving(Box<Solving>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Hint,
    Reveal,
    /// Plays the next move of a refutation or of the solution.
    Follow,
    TryAgain,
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
        let win_in = run.result().level.number().into();
        let seed = run.result().seed;
        let puzzle = Pending::new(move |tools, stop| {
            Ok(Puzzle::generate(&mut tools.solver, win_in, seed, stop)?)
        });
        Self { run, state: State::Making(puzzle) }
    }

    fn solving(&self) -> Option<&Solving> {
        if let State::Solving(solving) = &self.state { Some(solving) } else { None }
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

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let State::Solving(solving) = &mut self.state else { return Ok(()) };
        match action {
            Action::Board(board::Action::Aim(column)) => solving.board.aim(column),
            Action::Board(board::Action::Drop(column)) => solving.drop_in(column, cx)?,
            Action::Hint => solving.ask_for_hint(),
            Action::Reveal => solving.reveal(cx),
            Action::Follow => solving.follow_line(cx),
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
                if let Some(puzzle) = puzzle.take(cx) {
                    self.state = State::Solving(Box::new(Solving::new(puzzle)));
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
