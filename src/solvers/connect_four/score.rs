//! Proven scores.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use super::exact::Interval;
use crate::rules::connect_four::{Position, Size};

/// How a game ends for a player, under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The opponent wins.
    Loss = -1,
    /// Nobody wins.
    Draw = 0,
    /// The player wins.
    Win = 1,
}

/// The result of perfect play for the player to move. A higher score is a better one.
///
/// A draw is 0. A game won by the m-th disc scores `(width × height + 2 − m) / 2`, rounded down:
/// positive if the player to move wins, negative otherwise. In PopOut, where discs also leave the
/// board, a game that the winner ends with their n-th move from now scores `63 − n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    /// The score of a draw.
    pub const DRAW: Self = Self(0);
    /// In PopOut, the score of a game that is won already.
    const WON: i32 = Interval::ANY.upper;

    /// The score with this number. One that no board can reach becomes the nearest of ±63.
    pub fn new(value: i32) -> Self {
        Self(value.clamp(Interval::ANY.lower, Interval::ANY.upper))
    }

    /// The score of the player to move in `position` for a win with their `moves`-th disc from
    /// now. `None` if they do not have that many moves left.
    pub fn win_in(moves: usize, position: &Position) -> Option<Self> {
        if position.rules().has_pops() {
            return (1..Self::WON as usize).contains(&moves).then(|| Self::pop_out_win(moves));
        }
        let discs_before_it = moves.checked_sub(1)?.checked_mul(2)?;
        let disc = discs_before_it.checked_add(position.moves_played() + 1)?;
        (disc <= position.size().cells()).then(|| Self::won_by(disc, position.size()))
    }

    /// In PopOut, the score of a player who wins with so many more moves.
    pub(crate) const fn pop_out_win(moves: usize) -> Self {
        Self(Self::WON - moves as i32)
    }

    /// In PopOut, what a move scores that leads to a position with this score.
    pub(crate) const fn a_move_earlier(self) -> Self {
        // The move counts towards a win, and not towards the opponent's.
        Self(if self.0 < 0 { -self.0 - 1 } else { -self.0 })
    }

    /// The winner's score for a game won by the `disc`-th disc on the board.
    pub(super) fn won_by(disc: usize, size: Size) -> Self {
        Self((size.cells() + 2 - disc) as i32 / 2)
    }

    /// The number.
    pub const fn value(self) -> i32 {
        self.0
    }

    /// Win, draw or loss.
    pub fn verdict(self) -> Verdict {
        match self.0.cmp(&0) {
            Ordering::Less => Verdict::Loss,
            Ordering::Equal => Verdict::Draw,
            Ordering::Greater => Verdict::Win,
        }
    }

    /// How many more discs the winner drops, the winning one included, if this is the score of
    /// `position` or of one of its columns. `None` for a draw.
    pub fn winner_moves(self, position: &Position) -> Option<usize> {
        if position.rules().has_pops() {
            return (self != Self::DRAW).then(|| (Self::WON - self.0.abs()) as usize);
        }
        let next_disc = match self.verdict() {
            Verdict::Win => position.moves_played() + 1,
            Verdict::Loss => position.moves_played() + 2,
            Verdict::Draw => return None,
        };
        // Each further move of the winner's takes one off the score.
        let soonest_win = Self::won_by(next_disc, position.size());
        usize::try_from(soonest_win.0 - self.0.abs() + 1).ok()
    }
}

/// Gives the opponent's score.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a search has proven: the score lies between two others, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    lower: Score,
    upper: Score,
}

impl Bounds {
    pub(super) fn new(interval: Interval) -> Self {
        Self { lower: Score(interval.lower), upper: Score(interval.upper) }
    }

    pub(crate) const fn between(lower: Score, upper: Score) -> Self {
        Self { lower, upper }
    }

    /// The bounds of a position whose moves have these.
    pub(crate) fn of_best(moves: impl IntoIterator<Item = Self>) -> Self {
        let better = |one: Self, other: Self| {
            Self::between(one.lower.max(other.lower), one.upper.max(other.upper))
        };
        moves.into_iter().reduce(better).expect("an open game has moves")
    }

    /// In PopOut, the bounds of a move that leads to a position with these.
    pub(crate) const fn a_move_earlier(self) -> Self {
        Self { lower: self.upper.a_move_earlier(), upper: self.lower.a_move_earlier() }
    }

    /// The least that the score can be.
    pub const fn lower(self) -> Score {
        self.lower
    }

    /// The most that the score can be.
    pub const fn upper(self) -> Score {
        self.upper
    }

    /// The score, if it is proven.
    pub fn exact(self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Win, draw or loss, if that much is proven.
    pub fn verdict(self) -> Option<Verdict> {
        (self.lower.verdict() == self.upper.verdict()).then(|| self.lower.verdict())
    }

    /// Whether the score is `threshold` or more, if that is proven either way.
    pub fn is_at_least(self, threshold: Score) -> Option<bool> {
        if self.lower >= threshold {
            Some(true)
        } else if self.upper < threshold {
            Some(false)
        } else {
            None
        }
    }
}

impl From<Score> for Bounds {
    fn from(score: Score) -> Self {
        Self { lower: score, upper: score }
    }
}

/// Gives the bounds on the opponent's score.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
