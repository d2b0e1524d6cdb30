//! A Connect Four puzzle: find the one move that wins, draws or survives.

mod demonstration;
mod draw;
mod ending;
mod keys;
mod solving;

use std::time::Duration;

use ratatui::text::Line;

use super::{AnalysisStart, board, playout};
use crate::coach::connect_four::{CollectedPuzzle, GoalPuzzle, Idea, Puzzle, Solution};
use crate::model::{Model, PuzzleEvent, PuzzleKind, PuzzleRun};
use crate::rules::connect_four::Move;
use crate::screens::jobs::Pending;
use crate::screens::puzzles::sitting;
use crate::screens::{Context, Question, Route, Scene, Title, View, puzzles};
use crate::ui::{Canvas, KeyTable, Message, Spots, Theme};
use solving::{Phase, Solving};

const BEFORE_ANALYZING: Question = Question {
    text: "The analysis board shows the answer, so it counts as a hint. Open it?",
    yes: "analyze",
};

pub struct PuzzleScreen {
    run: PuzzleRun,
    state: State,
    /// The rating of a puzzle that was made just now. The player does not wait for it.
    rating: Option<Pending<i32>>,
    /// Whether the analysis board has been opened, and so counted as a hint.
    was_analyzed: bool,
}

enum State {
    Making(Box<Pending<(GoalPuzzle, Solution)>>),
    Solving(Box<Solving>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Hint,
    Reveal,
    /// Moves through a refutation or the solution.
    Playout(playout::Action),
    /// Between the solution and what it prevents.
    Switch,
    Explain(Idea),
    Analyze,
    TryAgain,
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

impl From<playout::Action> for Action {
    fn from(action: playout::Action) -> Self {
        Self::Playout(action)
    }
}

fn measure_rating(puzzle: GoalPuzzle) -> Pending<i32> {
    Pending::new(move |tools, stop| {
        Ok(puzzle.measure_rating(&mut tools.solver, stop).ok_or("the puzzle could not be rated")?)
    })
}

impl PuzzleScreen {
    pub fn new(run: PuzzleRun) -> Self {
        let level = run.result().level;
        let seed = run.result().seed;
        let making = Pending::new(move |tools, stop| {
            let solver = &mut tools.solver;
            let puzzle = match level.kind() {
                PuzzleKind::Collected(idea, _) => CollectedPuzzle::on(idea, seed).puzzle.clone(),
                _ => Puzzle::generate(solver, level.number().into(), seed, stop)?.into(),
            };
            let solution =
                puzzle.solution(solver, stop).ok_or("the solution could not be found")?;
            Ok((puzzle, solution))
        });
        Self { run, state: State::Making(Box::new(making)), rating: None, was_analyzed: false }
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
            Some(shown) => AnalysisStart::of_game(shown.playout.whole().clone())
                .showing(shown.playout.game().moves().len()),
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

    fn progress(&self, theme: &Theme) -> Line<'static> {
        sitting::rating(&self.run, theme)
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(puzzles::DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = self.solving().map(|it| keys::table(it, &self.run)).unwrap_or_default();
        keys.back("puzzles");
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let has_streak_at_stake = self.run.has_streak_at_stake();
        match action {
            Action::Hint | Action::Analyze if has_streak_at_stake => {
                Some(sitting::BEFORE_A_HINT_IN_A_STREAK)
            }
            Action::Reveal if has_streak_at_stake => Some(sitting::BEFORE_GIVING_UP_A_STREAK),
            Action::Analyze if self.would_analysis_be_a_hint() => Some(BEFORE_ANALYZING),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let State::Solving(solving) = &mut self.state else { return Ok(()) };
        match action {
            Action::Board(board::Action::Aim(column)) => solving.board.aim(column),
            Action::Board(board::Action::Make(Move::Drop(column))) => {
                solving.drop_in(column, cx)?
            }
            Action::Board(board::Action::Make(_)) => {}
            Action::Hint => {
                if let Some(event) = solving.ask_for_hint() {
                    cx.apply_to_puzzle(&mut self.run, event);
                }
            }
            Action::Reveal => solving.reveal(cx),
            Action::Playout(action) => solving.steer_playout(action, cx),
            Action::Switch => {
                if let Phase::Over(ending) = &mut solving.phase {
                    ending.switch(cx);
                }
            }
            Action::Explain(idea) => {
                cx.say(Message::plain(format!(
                    "{} {}",
                    idea.meaning(Default::default()),
                    idea.rule()
                )));
            }
            Action::Analyze => self.analyze(cx),
            Action::TryAgain => solving.try_again(cx),
            Action::Over(action) => {
                if let Some(next) = sitting::act(action, &self.run, cx) {
                    *self = Self::new(next);
                }
            }
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run.count_time(cx.now);
        match &mut self.state {
            State::Making(puzzle) => {
                if let Some((puzzle, solution)) = puzzle.take(cx) {
                    if self.run.result().rating.is_none() {
                        self.rating = Some(measure_rating(puzzle.clone()));
                    }
                    self.state = State::Solving(Box::new(Solving::new(puzzle, solution)));
                }
            }
            State::Solving(solving) => {
                if let Some(event) = solving.tick(cx) {
                    cx.apply_to_puzzle(&mut self.run, event);
                }
            }
        }
        if let Some(rating) = self.rating.as_mut().and_then(|rating| rating.take(cx)) {
            self.run.rate_puzzle(rating);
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
