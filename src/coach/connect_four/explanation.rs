//! What the coach says about a move, and what it draws on the board.

use std::fmt;

use super::idea::Idea;
use super::plan::Plan;
use super::rule::Rule;
use super::tactics::WinningLine;
use crate::rules::connect_four::{Cell, Move, Player};

/// What is written on a cell, so that words can point at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The name by which the words call the cell.
    Letter(char),
    /// The place of a disc in a sequence, from 1.
    Number(usize),
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// A cell that the words point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// What is written on it.
    pub sign: Sign,
    /// Where it is.
    pub cell: Cell,
    /// Who plays there, or wants to.
    pub player: Player,
}

/// One future of a position: a move, and what comes of it.
///
/// The words, lines, labels and plan belong on the board as it stands after that move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// One or two sentences, which make one point.
    pub words: String,
    /// The move, and then best play. A win by a named line is played to its end. Other lines may
    /// stop short, and [`best_line`](super::best_line) has the rest.
    pub moves: Vec<Move>,
    /// The line that the words speak of, or the two of a double threat.
    pub lines: Vec<WinningLine>,
    /// The lines that end most of the games which those do not.
    pub other_lines: Vec<WinningLine>,
    /// The cells that the words point at.
    pub labels: Vec<Label>,
    /// A plan that proves the result, if there is one.
    pub plan: Option<Plan>,
}

impl Continuation {
    /// Labels `cell` with the next letter, and returns that.
    pub(super) fn letter(&mut self, cell: Cell, player: Player) -> Sign {
        self.letter_after(&[], cell, player)
    }

    /// Labels `cell` for words that follow those with the `earlier` labels. One cell keeps one letter.
    pub(super) fn letter_after(&mut self, earlier: &[Label], cell: Cell, player: Player) -> Sign {
        let mut letters = earlier.to_vec();
        letters.extend(&self.labels);
        letters.retain(|label| matches!(label.sign, Sign::Letter(_)));
        let is_free = |&sign: &Sign| letters.iter().all(|label| label.sign != sign);
        let sign = match letters.iter().find(|label| label.cell == cell) {
            Some(label) => label.sign,
            None => ('A'..).map(Sign::Letter).find(is_free).expect("a page has only a few"),
        };
        self.labels.push(Label { sign, cell, player });
        sign
    }

    /// Numbers `discs` in their order.
    pub(super) fn number(&mut self, discs: impl IntoIterator<Item = (Cell, Player)>) {
        let label = |(number, (cell, player))| Label { sign: Sign::Number(number), cell, player };
        self.labels.extend((1..).zip(discs).map(label));
    }

    /// The labels that are numbers, in their order.
    pub fn sequence(&self) -> impl Iterator<Item = &Label> {
        self.labels.iter().filter(|label| matches!(label.sign, Sign::Number(_)))
    }
}

/// Why a move was bad, or what was good about it. It displays as all its words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What the position turned on, if that has a name.
    pub idea: Option<Idea>,
    /// What the move did, to follow the name of its player: `allowed a double threat`.
    pub deed: String,
    /// What comes of the move. Its words never name a better move.
    pub played: Continuation,
    /// What a better move does instead. Praise has none.
    pub better: Option<Continuation>,
    /// What to do next time. The better move follows it, and the played one breaks it.
    pub rule: Option<&'static str>,
}

impl Explanation {
    pub(super) fn of_fault(
        idea: Option<Idea>,
        deed: impl Into<String>,
        [played, better]: [Continuation; 2],
        rule: Option<Rule>,
    ) -> Self {
        Self { idea, deed: deed.into(), played, better: Some(better), rule: rule.map(Rule::words) }
    }

    pub(super) fn of_praise(
        idea: Option<Idea>,
        deed: impl Into<String>,
        played: Continuation,
        rule: Option<Rule>,
    ) -> Self {
        Self { idea, deed: deed.into(), played, better: None, rule: rule.map(Rule::words) }
    }

    /// Whether it has a tactic, which a player can follow to its end on the board.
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

    /// The plan that proves the result of the main continuation, or else of the better move.
    pub fn plan(&self) -> Option<&Plan> {
        self.main().plan.as_ref().or_else(|| self.better.as_ref()?.plan.as_ref())
    }

    /// Every cell that its words point at.
    pub fn labels(&self) -> Vec<Label> {
        let mut labels = self.played.labels.clone();
        for label in self.better.iter().flat_map(|better| &better.labels) {
            if labels.iter().all(|known| known.cell != label.cell) {
                labels.push(*label);
            }
        }
        labels
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.better {
            Some(better) => f.pad(format!("{} {}", self.played.words, better.words).trim()),
            None => f.pad(&self.played.words),
        }
    }
}
