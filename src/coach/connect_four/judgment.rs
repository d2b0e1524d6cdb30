//! Judges a move by a goal: that of a puzzle, a lesson, a drill or a second try.

use std::fmt;

use super::evaluation::Forecast;
use super::explanation::{Continuation, Explanation};
use super::move_review::MoveReview;
use super::review::review_move;
use crate::coach::Grade;
use crate::rules::connect_four::{Move, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{SearchError, Solver};

/// What a move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Win in at most this many turns, itself included.
    WinWithin(usize),
    /// Keep a forced win, however long it takes.
    Win,
    /// Not lose within this many of the opponent's turns.
    Survive(usize),
    /// Not lose at all.
    Hold,
    /// Keep the best result there is, and in a lost position hold out longest.
    Best,
    /// Be clearly better than this move, which was played in a game.
    Improve(Move),
    /// Be this very move, which is one to remember.
    Play(Move),
}

impl Goal {
    /// The goal once the player has `made` so many right moves.
    pub fn after(self, made: usize) -> Self {
        match self {
            Self::WinWithin(moves) => Self::WinWithin(moves.saturating_sub(made)),
            _ => self,
        }
    }

    /// Whether a move that ends in `result` reaches the goal, whatever the other moves do.
    pub(super) fn is_reached_by(self, result: Forecast) -> bool {
        match (self, result) {
            (Self::WinWithin(most), Forecast::Win(moves)) => moves <= most,
            (Self::Survive(least), Forecast::Loss(moves)) => moves > least,
            (Self::Survive(_) | Self::Hold, Forecast::Draw) => true,
            (_, result) => matches!(result, Forecast::Win(_)),
        }
    }
}

/// What is said and shown of a try. It displays as all its words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgment {
    /// Whether the move reaches the goal.
    pub is_right: bool,
    /// The move's result or grade in a sentence or two: `That only draws.`
    pub verdict: String,
    /// What comes of the move. Its words may be empty, and never give a better move away.
    pub continuation: Continuation,
    /// All that the coach found, which does give a better move away.
    pub review: MoveReview,
}

impl Judgment {
    /// Whether the move is wrong although it keeps the result, and is no blunder.
    pub fn is_near_miss(&self) -> bool {
        let still_wins = matches!(self.review.played.forecast(), Some(Forecast::Win(_)));
        let grade = self.review.grade;
        !self.is_right && grade != Grade::Blunder && (still_wins || grade == Grade::Good)
    }
}

impl fmt::Display for Judgment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(format!("{} {}", self.verdict, self.continuation.words).trim_end())
    }
}

/// Judges the move `tried` by `goal`.
///
/// ```
/// use pegfall::coach::connect_four::{Goal, judge};
/// use pegfall::rules::connect_four::{Column, Game, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let game = Game::parse(Size::STANDARD, "4455")?;
/// let solver = &mut Solver::default();
/// let judgment = judge(solver, &game, Column::new(2), Goal::WinWithin(2), &Stop::new())?;
/// assert!(judgment.is_right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(
    solver: &mut Solver,
    situation: impl Into<Situation>,
    tried: impl Into<Move>,
    goal: Goal,
    stop: &Stop,
) -> Result<Judgment, SearchError> {
    let situation = situation.into();
    let review = review_move(solver, &situation, tried, stop)?;
    let (is_right, verdict) = if let Goal::Improve(played) = goal {
        let is_right = review.improves_on(&review_move(solver, &situation, played, stop)?);
        (is_right, verdict_by_grade(&review, is_right))
    } else if let Goal::Play(remembered) = goal {
        let is_right = review.made == remembered;
        (is_right, verdict_by_memory(&review, is_right))
    } else {
        let is_best = |result| goal == Goal::Best && Some(result) == review.best.forecast();
        let is_right =
            review.played.forecast().is_some_and(|it| goal.is_reached_by(it) || is_best(it));
        (is_right, verdict_by_result(&review, is_right))
    };
    let continuation = match &review.explanation {
        Some(explanation) if suits(explanation, is_right) => explanation.played.clone(),
        _ => Continuation {
            // A grade alone does not say how the game would end.
            words: if let Goal::Improve(_) = goal { review.effect() } else { String::new() },
            moves: review.moves_with_refutation(),
            ..Continuation::default()
        },
    };
    Ok(Judgment { is_right, verdict, continuation, review })
}

/// Whether the explanation says something, and neither praises a wrong move nor blames a right one.
fn suits(explanation: &Explanation, is_right: bool) -> bool {
    !explanation.played.words.is_empty() && explanation.better.is_none() == is_right
}

fn verdict_by_result(review: &MoveReview, is_right: bool) -> String {
    match (review.played.forecast(), is_right) {
        (None, _) => review.effect(),
        (Some(Forecast::Win(1)), _) => "That wins.".to_owned(),
        (Some(win @ Forecast::Win(_)), false) => format!("That {win}. There is a faster win."),
        (Some(Forecast::Draw), false) => "That only draws.".to_owned(),
        (Some(Forecast::Draw), true) => "That holds the draw.".to_owned(),
        (Some(Forecast::Loss(moves)), true) => format!("That holds out for {moves} turns."),
        (Some(result), _) => format!("That {result}."),
    }
}

fn verdict_by_memory(review: &MoveReview, is_right: bool) -> String {
    match review.played.forecast() {
        _ if is_right => format!("{} is the move.", review.made.opening_words()),
        Some(Forecast::Win(_)) => "That wins, but it is not the move to remember.".to_owned(),
        Some(Forecast::Draw) => "That draws, and is not the move to remember.".to_owned(),
        Some(Forecast::Loss(_)) | None => "That is not the move to remember.".to_owned(),
    }
}

fn verdict_by_grade(review: &MoveReview, is_right: bool) -> String {
    let remark = match (review.grade, is_right) {
        (Grade::Best, _) => "is a best move",
        (Grade::Unknown, true) => "looks as good as any",
        (_, true) => "keeps the result",
        (Grade::Good, false) => "is not the best",
        (Grade::Unknown, false) => "looks weaker",
        (Grade::Inaccuracy, false) => "is an inaccuracy",
        (Grade::Mistake, false) => "is a mistake",
        (Grade::Blunder, false) => "is a blunder",
    };
    let verdict = format!("{} {remark}.", review.made.opening_words());
    match review.better().filter(|_| is_right) {
        Some(better) => format!("{verdict} {} is better still.", better.opening_words()),
        None => verdict,
    }
}
