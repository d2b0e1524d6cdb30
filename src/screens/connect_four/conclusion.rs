//! What an attempt ends on: its solution, and what that prevents.

use std::time::Duration;

use ratatui::style::Style;

use super::playout::{self, Playout};
use crate::coach::connect_four::Solution;
use crate::model::Animation;
use crate::rules::connect_four::{Game, Move};
use crate::screens::Context;
use crate::ui::{Need, Panel, Theme};

/// How long a solution is left on the board, before the board turns to its idea.
const PAUSE_MILLIS: u64 = 1600;

/// An attempt that is over, with its idea on the board.
pub struct Conclusion {
    pub is_solved: bool,
    pub right: Playout,
    /// What the solution prevents.
    pub wrong: Option<Playout>,
    pub shows_wrong: bool,
    /// When the board turns to the idea by itself.
    pub turn: Option<Duration>,
}

impl Conclusion {
    pub fn of_line(is_solved: bool, line: Playout) -> Self {
        Self { is_solved, right: line, wrong: None, shows_wrong: false, turn: None }
    }

    /// `solution` from `start`, of which the player has `made` some moves or all.
    pub fn of_solution(
        is_solved: bool,
        solution: &Solution,
        start: &Game,
        made: &[Move],
        cx: &Context,
    ) -> Self {
        let mut continuation = solution.right.clone();
        if !continuation.moves.starts_with(made) {
            continuation.moves = made.to_vec();
        }
        let mut conclusion = Self::of_line(is_solved, Playout::to_the_end(start, continuation));
        conclusion.wrong = solution.wrong.clone().map(|wrong| Playout::to_the_end(start, wrong));
        conclusion.right.skip(made.len());

        let has_won = conclusion.right.game().position().winner().is_some();
        if conclusion.is_idea_in_the_wrong_move() || has_won && cx.animation != Animation::Off {
            conclusion.turn = Some(cx.motion(PAUSE_MILLIS).end());
        }
        if !is_solved {
            conclusion.right.act(playout::Action::Step(1), cx);
        }
        conclusion
    }

    pub fn shown(&self) -> &Playout {
        self.wrong.as_ref().filter(|_| self.shows_wrong).unwrap_or(&self.right)
    }

    fn shown_mut(&mut self) -> &mut Playout {
        self.wrong.as_mut().filter(|_| self.shows_wrong).unwrap_or(&mut self.right)
    }

    pub fn steer(&mut self, action: playout::Action, cx: &Context) {
        self.turn = None;
        self.shown_mut().act(action, cx);
    }

    /// Shows the board that the words speak of: the solution's, or that of the wrong move.
    pub fn turn_to_idea(&mut self, shows_wrong: bool, cx: &Context) {
        self.shows_wrong = shows_wrong;
        self.steer(playout::Action::Show(1), cx);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.turn.is_some_and(|turn| turn <= cx.now) {
            self.turn_to_idea(self.is_idea_in_the_wrong_move(), cx);
        }
        self.shown_mut().tick(cx);
    }

    fn is_idea_in_the_wrong_move(&self) -> bool {
        self.wrong.as_ref().is_some_and(|wrong| !wrong.continuation.lines.is_empty())
    }

    /// Writes what comes of the solution and of the wrong move. What is not on the board is faint.
    pub fn write<A: Copy>(&self, theme: &Theme, panel: &mut Panel<A>) {
        let wrong = self.wrong.iter().map(|line| (line, self.shows_wrong));
        for (line, is_shown) in [(&self.right, !self.shows_wrong)].into_iter().chain(wrong) {
            let words = &line.continuation.words;
            if is_shown {
                panel.paragraph(Need::Always, words, Style::new());
            } else {
                panel.paragraph(Need::High, words, theme.faint());
            }
        }
    }
}
