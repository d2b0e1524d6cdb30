//! The best line from the position on the board: found in a job, and then played out.

use std::time::Duration;

use super::study::Findings;
use crate::coach::connect_four::{WinningLine, best_line};
use crate::model::{MoveTree, TreeError};
use crate::rules::connect_four::{Game, Move};
use crate::screens::Context;
use crate::screens::connect_four::playout::Playout;
use crate::screens::jobs::Pending;
use crate::ui::Message;

pub struct BestLine {
    /// `None` until the moves have been found.
    pub playout: Option<Playout>,
    search: Pending<Vec<Move>>,
    /// The lines that the idea speaks of.
    fours: Vec<WinningLine>,
}

impl BestLine {
    /// It starts with the moves that show the idea, so that the words and the discs agree.
    pub fn new(findings: &Findings) -> Self {
        let proven_guide =
            findings.guide.as_ref().filter(|it| it.hint.evaluation.score().is_some());
        let continuation = proven_guide.map(|it| it.continuation.clone()).unwrap_or_default();
        let start = findings.situation.clone();
        let search = Pending::new(move |tools, stop| {
            let mut moves = continuation.moves.clone();
            let end = moves.iter().try_fold(start.clone(), |before, &made| before.after(made))?;
            if !end.position().is_over() {
                moves.extend(best_line(&mut tools.solver, &end, stop));
            }
            Ok(moves)
        });
        Self { playout: None, search, fours: continuation.lines }
    }

    pub fn status(&self) -> &str {
        self.search.status("Looking for the best line…")
    }

    /// Fails if the search has found no line from `game`.
    pub fn tick(&mut self, game: &Game, cx: &mut Context) -> Result<(), Message> {
        if let Some(moves) = self.search.take(cx) {
            if moves.is_empty() {
                return Err(Message::plain(
                    "No line can be proven from here. Go by the estimates.",
                ));
            }
            self.playout.insert(Playout::new(game, &moves, cx)).lines = self.fours.clone();
        }
        if let Some(playout) = &mut self.playout {
            playout.tick(cx);
        }
        Ok(())
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.playout.as_ref()?.next_change(now)
    }
}

/// Adds all the moves of `playout` to `tree`, and goes to the one that it shows.
pub fn add_to(tree: &mut MoveTree, playout: &Playout) -> Result<(), TreeError> {
    for &made in playout.moves() {
        tree.play(made)?;
    }
    tree.go_to(tree.current(), playout.game().moves().len());
    Ok(())
}
