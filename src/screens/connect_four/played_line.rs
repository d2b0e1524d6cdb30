//! One future of a move, played out to the end of the game.

use crate::coach::connect_four::{Continuation, best_line};
use crate::rules::connect_four::{Game, Move, Situation};
use crate::screens::Context;
use crate::screens::connect_four::diagram::Diagram;
use crate::screens::connect_four::playout::{self, Playout};
use crate::screens::jobs::Pending;

/// A refutation of at most this many moves plays by itself. A longer one waits to be asked for.
const SHORT_REFUTATION: usize = 6;

pub struct PlayedLine {
    pub continuation: Continuation,
    pub playout: Playout,
    /// The moves that follow those of the continuation, until they have come.
    rest: Option<Pending<Vec<Move>>>,
}

impl PlayedLine {
    /// `before` is the game before the continuation's first move.
    pub fn new(before: &Game, continuation: Continuation, cx: &Context) -> Self {
        let mut playout = Playout::new(before, &continuation.moves, cx);
        playout.lines.clone_from(&continuation.lines);
        let end = Situation::from(playout.whole());
        let rest = (!end.position().is_over())
            .then(|| Pending::new(move |tools, stop| Ok(best_line(&mut tools.solver, &end, stop))));
        Self { continuation, playout, rest }
    }

    /// Stops at the first move, which the words speak of.
    pub fn pause(&mut self, cx: &Context) {
        self.playout.act(playout::Action::Show(1), cx);
    }

    pub fn pause_unless_short(&mut self, cx: &Context) {
        let ends_the_game = self.playout.whole().position().is_over();
        if !ends_the_game || self.playout.moves().len() > SHORT_REFUTATION {
            self.pause(cx);
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Some(moves) = self.rest.as_mut().and_then(|rest| rest.take(cx)) {
            self.playout.extend(&moves);
            self.rest = None;
        }
        self.playout.tick(cx);
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let mut diagram = self.playout.diagram();
        if self.playout.shown() == 1 {
            diagram.lines.clear();
            diagram.show(&self.continuation);
        }
        diagram
    }

    /// What has just happened, or why the line stops before the game does.
    pub fn progress(&self) -> String {
        if !self.playout.is_at_end() || self.playout.game().position().is_over() {
            return self.playout.caption();
        }
        match &self.rest {
            Some(rest) => rest.status("Looking for the rest of the line…").to_owned(),
            None if self.playout.game().rules().has_pops() => "The line stops here.".to_owned(),
            None => "No more is proven from here.".to_owned(),
        }
    }
}
