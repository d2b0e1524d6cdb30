//! A puzzle that is over, with its idea on the board.

use std::time::Duration;

use super::demonstration::Demonstration;
use crate::coach::connect_four::Solution;
use crate::model::Animation;
use crate::rules::connect_four::Game;
use crate::screens::Context;
use crate::screens::connect_four::playout;

/// How long the solution is left on the board, before the board turns to the idea.
const PAUSE_MILLIS: u64 = 1600;

pub struct Ending {
    pub is_solved: bool,
    right: Demonstration,
    /// What the solution prevents.
    wrong: Option<Demonstration>,
    pub shows_wrong: bool,
    /// When the board turns to the idea by itself.
    turn: Option<Duration>,
}

impl Ending {
    /// `right` is the solution as far as it is on the board, which is at rest from `landed`.
    pub fn new(
        is_solved: bool,
        right: Demonstration,
        (start, solution): (&Game, &Solution),
        landed: Duration,
        cx: &Context,
    ) -> Self {
        let wrong =
            solution.wrong.as_ref().map(|it| Demonstration::new(start, it, &it.moves, 1, cx));
        let mut ending = Self { is_solved, right, wrong, shows_wrong: false, turn: None };
        let has_made_four = ending.right.playout.game().position().winner().is_some();
        if ending.is_idea_in_the_wrong_move() || has_made_four && cx.animation != Animation::Off {
            ending.turn = Some(landed + cx.motion(PAUSE_MILLIS).length);
        } else if !is_solved && !ending.has_wrong_move() {
            ending.right.playout.act(playout::Action::PlayOrPause, cx);
        }
        ending
    }

    pub fn shown(&self) -> &Demonstration {
        self.wrong.as_ref().filter(|_| self.shows_wrong).unwrap_or(&self.right)
    }

    pub fn has_wrong_move(&self) -> bool {
        self.wrong.is_some()
    }

    /// Goes from the solution to what it prevents, or back.
    pub fn switch(&mut self, cx: &Context) {
        self.shows_wrong = !self.shows_wrong && self.has_wrong_move();
        self.steer(playout::Action::Show(1), cx);
    }

    pub fn steer(&mut self, action: playout::Action, cx: &Context) {
        self.turn = None;
        self.shown_mut().playout.act(action, cx);
    }

    pub fn tick(&mut self, cx: &Context) {
        if self.turn.is_some_and(|turn| turn <= cx.now) {
            self.shows_wrong = self.is_idea_in_the_wrong_move();
            self.steer(playout::Action::Show(1), cx);
        }
        self.shown_mut().playout.tick(cx);
    }

    pub fn turn(&self) -> Option<Duration> {
        self.turn
    }

    fn is_idea_in_the_wrong_move(&self) -> bool {
        let has_lines = |it: &Demonstration| !it.continuation.lines.is_empty();
        !has_lines(&self.right) && self.wrong.as_ref().is_some_and(has_lines)
    }

    fn shown_mut(&mut self) -> &mut Demonstration {
        self.wrong.as_mut().filter(|_| self.shows_wrong).unwrap_or(&mut self.right)
    }
}
