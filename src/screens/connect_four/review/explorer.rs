//! Trying other moves from a position of a review, for both sides, with every column's score.

use crate::coach::connect_four::{Evaluation, Forecast, best_line};
use crate::rules::connect_four::{Column, Game, Outcome};
use crate::rules::words::counted;
use crate::screens::Context;
use crate::screens::connect_four::board::Board;
use crate::screens::connect_four::play::advice::Advice;
use crate::screens::connect_four::scratch::Scratch;
use crate::ui::text;
use crate::worker::Task;

pub struct Explorer {
    pub scratch: Scratch,
    advice: Advice,
    line: LineSearch,
}

enum LineSearch {
    Idle,
    Wanted,
    UnderWay(Task<Vec<Column>>),
    /// The board is too large for perfect play to be proven from here.
    Failed,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(isize),
    Aim(Column),
    DropIn(Column),
    TakeBack,
    BestLine,
    Threats,
}

impl Explorer {
    pub fn new(game: Game) -> Self {
        let mut advice = Advice::default();
        advice.toggle_scores();
        Self { scratch: Scratch::new(game), advice, line: LineSearch::Idle }
    }

    pub fn with_best_line(game: Game) -> Self {
        Self { line: LineSearch::Wanted, ..Self::new(game) }
    }

    /// Does what was asked, or says why not.
    pub fn act(&mut self, action: Action, cx: &Context) -> Result<(), String> {
        match action {
            Action::Move(step) => self.scratch.move_cursor(step),
            Action::Aim(column) => self.scratch.cursor = column,
            Action::DropIn(column) => {
                self.scratch.drop_in(column, cx).map_err(|cause| cause.to_string())?;
                self.scratch.cursor = self.scratch.next_in_line().unwrap_or(column);
                self.forget();
            }
            Action::TakeBack => {
                let count = self.scratch.game.moves().len().checked_sub(1);
                self.scratch.rewind(count.ok_or("there is no move to take back")?);
                self.forget();
            }
            Action::BestLine => {
                // Scores that are still being searched wait their turn behind the line.
                self.advice.pause();
                self.line = LineSearch::Wanted;
            }
            Action::Threats => self.advice.shows_threats ^= true,
        }
        Ok(())
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let position = self.scratch.game.position();
        if let LineSearch::Wanted = self.line {
            self.line = LineSearch::UnderWay(cx.start(move |workshop, outlet| {
                outlet.send(best_line(&mut workshop.connect_four, &position, &outlet.stop));
            }));
        }
        if let LineSearch::UnderWay(task) = &self.line
            && let Some(line) = task.poll()
        {
            self.line = if line.is_empty() { LineSearch::Failed } else { LineSearch::Idle };
            self.scratch.cursor = line.first().copied().unwrap_or(self.scratch.cursor);
            self.scratch.show_line(line);
        }
        self.advice.tick(position, cx);
    }

    pub fn pause(&mut self) {
        self.advice.pause();
        if let LineSearch::UnderWay(_) = self.line {
            self.line = LineSearch::Wanted;
        }
    }

    pub fn board(&self) -> Board<'_> {
        let mut board = self.scratch.board_with_cursor();
        board.scores = Some(&self.advice.scores);
        if self.advice.shows_threats {
            board.marks.clear();
            board.mark_threats();
        }
        board
    }

    /// How the game stands with best play, as far as the scores have told.
    pub fn outlook(&self) -> String {
        let position = self.scratch.game.position();
        let [mover, other] =
            [position.to_move(), position.to_move().opponent()].map(text::capitalized);
        let score_of = |column: Column| self.advice.scores.get(column.index()).copied().flatten();
        let scores: Option<Vec<Evaluation>> = position.legal_columns().map(score_of).collect();
        let best = scores.into_iter().flatten().max_by_key(|evaluation| evaluation.rank());
        let wins_in = |who, moves| format!("{who} wins in {}.", counted(moves, "move", "moves"));
        match (position.outcome(), best.map(|best| (best, best.forecast()))) {
            (Outcome::Won { .. }, _) => format!("{other} has won."),
            (Outcome::Draw, _) => "The game is drawn.".to_owned(),
            (_, None) => format!("{mover} to move."),
            (_, Some((_, Some(Forecast::Win(moves))))) => wins_in(mover, moves),
            (_, Some((_, Some(Forecast::Loss(moves))))) => wins_in(other, moves),
            (_, Some((_, Some(Forecast::Draw)))) => format!("{mover} can hold the draw."),
            (_, Some((estimate, None))) => format!("The estimate for {mover} is {estimate}."),
        }
    }

    /// What to make of the board.
    pub fn guidance(&self) -> &'static str {
        match self.line {
            _ if self.scratch.game.position().is_over() => "Take moves back to try others.",
            LineSearch::Wanted | LineSearch::UnderWay(_) => "Looking for the best line…",
            LineSearch::Failed => "No line can be proven from here. Go by the estimates.",
            _ if self.advice.shows_threats => "R and Y mark cells that make four.",
            _ if self.scratch.next_in_line().is_some() => {
                "The numbers show best play. Enter follows it."
            }
            LineSearch::Idle => "Play for both sides. Each column shows its score.",
        }
    }

    fn forget(&mut self) {
        self.advice.forget();
        self.line = LineSearch::Idle;
    }
}
