//! Trying other moves from a position of a review, for both sides, with every column's score.

use crate::coach::connect_four::{Evaluation, Forecast, best_line};
use crate::rules::connect_four::{Column, Game, MoveError};
use crate::rules::words::counted;
use crate::screens::Context;
use crate::screens::connect_four::advice::Advice;
use crate::screens::connect_four::board::{Action, Board};
use crate::screens::connect_four::diagram::Diagram;
use crate::screens::jobs::Pending;
use crate::ui::{Message, text};

pub struct Explorer {
    pub game: Game,
    pub board: Board,
    advice: Advice,
    /// The best line until it is on the board. An empty one stays: the board is too large for it.
    line: Option<Pending<Vec<Column>>>,
}

impl Explorer {
    pub fn new(game: Game) -> Self {
        let mut advice = Advice::new(game.position());
        advice.shows_scores = true;
        Self { board: Board::new(&game), game, advice, line: None }
    }

    pub fn act(&mut self, action: Action, cx: &Context) -> Result<(), MoveError> {
        match action {
            Action::Aim(column) => self.board.aim(column),
            Action::Drop(column) => {
                self.board.play(&mut self.game, column, cx)?;
                self.board.aim(self.board.next_in_line().unwrap_or(column));
                self.line = None;
            }
        }
        Ok(())
    }

    pub fn take_back(&mut self, cx: &Context) -> Result<(), Message> {
        self.game.undo().ok_or_else(|| Message::refusal("There is no move to take back"))?;
        self.board.follow(&self.game, cx);
        self.line = None;
        Ok(())
    }

    pub fn find_best_line(&mut self) {
        let position = self.game.position();
        self.line = Some(Pending::new(move |tools, stop| {
            Ok(best_line(&mut tools.solver, &position, stop))
        }));
    }

    pub fn toggle_threats(&mut self) {
        self.advice.shows_threats = !self.advice.shows_threats;
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.advice.tick(self.game.position(), cx);
        if let Some(line) = self.line.as_mut().and_then(|line| line.poll(cx))
            && let Some(&first) = line.first()
        {
            self.board.aim(first);
            self.board.line = line.clone();
            self.line = None;
        }
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let mut diagram = self.board.diagram_with_cursor(&self.game);
        self.advice.show_on(&mut diagram);
        diagram
    }

    /// How the game stands with best play, as far as the scores have told.
    pub fn outlook(&self) -> String {
        let position = self.game.position();
        let mover = text::capitalized(position.to_move());
        let other = text::capitalized(position.to_move().opponent());
        if position.winner().is_some() {
            return format!("{other} has won.");
        }
        if position.is_over() {
            return "The game is drawn.".to_owned();
        }
        let scores: Option<Vec<Evaluation>> =
            position.legal_columns().map(|column| self.advice.score(column)).collect();
        let Some(best) = scores.into_iter().flatten().max_by_key(|score| score.rank()) else {
            return format!("{mover} to move.");
        };
        let wins_in = |who, moves| format!("{who} wins in {}.", counted(moves, "move", "moves"));
        match best.forecast() {
            Some(Forecast::Win(moves)) => wins_in(mover, moves),
            Some(Forecast::Loss(moves)) => wins_in(other, moves),
            Some(Forecast::Draw) => format!("{mover} can hold the draw."),
            None => format!("The estimate for {mover} is {best}."),
        }
    }

    /// What to make of the board.
    pub fn guidance(&self) -> &str {
        match &self.line {
            _ if self.game.position().is_over() => "Take moves back to try others.",
            Some(line) if line.get().is_none() => line.status("Looking for the best line…"),
            Some(_) => "No line can be proven from here. Go by the estimates.",
            None if self.advice.shows_threats => "R and Y mark cells that make four.",
            None if self.board.line.is_empty() => {
                "Play for both sides. Each column shows its score."
            }
            None => "The numbers show best play. Enter follows it.",
        }
    }
}
