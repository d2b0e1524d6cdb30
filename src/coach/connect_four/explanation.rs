//! What the coach says about a move, and what it draws on the board.

use std::fmt;

use super::idea::Idea;
use super::plan::Plan;
use super::tactics::WinningLine;
use crate::rules::connect_four::{Cell, Move, Player};

/// One future of a position: a move, and what comes of it.
///
/// The words, lines, cells and plan belong on the board as it stands after that move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// One or two sentences.
    pub words: String,
    /// The move, and then best play. A win by a named line is played to its end. Other lines may
    /// stop short, and [`best_line`](super::best_line) has the rest.
    pub moves: Vec<Move>,
    /// The lines that the words speak of, likeliest first.
    pub lines: Vec<WinningLine>,
    /// The cells that the words speak of, each with the player who wants it.
    pub cells: Vec<(Cell, Player)>,
    /// A plan that proves the result, if there is one.
    pub plan: Option<Plan>,
}

/// Why a move was bad, or what was good about it. It displays as all its words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What the position turned on. `None` if that has no name, which the words then say.
    pub idea: Option<Idea>,
    /// What comes of the move. Its words never give a better move away.
    pub played: Continuation,
    /// What a better move does instead. Praise has none.
    pub better: Option<Continuation>,
    /// What a player can take from it to the next game, in a sentence or two.
    pub rule: Option<&'static str>,
}

impl Explanation {
    pub(super) fn of_fault(idea: Option<Idea>, played: Continuation, better: Continuation) -> Self {
        Self { idea, played, better: Some(better), rule: idea.map(Idea::rule) }
    }

    pub(super) fn of_praise(idea: Idea, played: Continuation) -> Self {
        Self { idea: Some(idea), played, better: None, rule: Some(idea.rule()) }
    }

    /// Whether it has an idea that a player can see on the board.
    pub(crate) fn is_telling(&self) -> bool {
        self.idea.is_some_and(|idea| idea != Idea::Opening)
    }

    /// The continuation that shows the idea: the move's own, unless only the better one has lines.
    pub fn main(&self) -> &Continuation {
        match &self.better {
            Some(better) if self.played.lines.is_empty() && !better.lines.is_empty() => better,
            _ => &self.played,
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.better {
            Some(better) => f.pad(&format!("{} {}", self.played.words, better.words)),
            None => f.pad(&self.played.words),
        }
    }
}
