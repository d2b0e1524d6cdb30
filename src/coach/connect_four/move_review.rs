//! The review of one move, and its words.

use super::cause::Cause;
use super::evaluation::{Evaluation, Forecast};
use super::explanation::Explanation;
use super::grading::credit;
use crate::coach::Grade;
use crate::rules::connect_four::{Column, Player};
use crate::solvers::connect_four::Chance;

/// The least that a key moment costs, in points of winning chances.
const LEAST_KEY_COST: u8 = 15;
/// The points of winning chances by which a good try has to beat a good move of the game.
const CLEARLY_BETTER: u8 = 10;

/// What the coach makes of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveReview {
    /// Which move of the game this is, from 1.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// Where.
    pub column: Column,
    /// [`Grade::Unknown`] unless both evaluations are proven.
    pub grade: Grade,
    /// What the move was worth to its player.
    pub played: Evaluation,
    /// What the best move was worth.
    pub best: Evaluation,
    /// A better move, if one is known. After a fault it goes on with perfect play: to the end of
    /// the game, except from the opening or on a large board. [`best_line`](super::best_line) has more.
    pub better_line: Vec<Column>,
    /// After a mistake or a blunder, perfect play from the opponent's reply, just as far.
    pub refutation: Vec<Column>,
    /// What the move missed or allowed, in brief. The explanation says more.
    pub cause: Option<Cause>,
    /// The player's winning chances before the move: an estimate from computer play.
    pub chance_before: Chance,
    /// The same after it.
    pub chance: Chance,
    /// Why the move was bad, or the idea for which it is praised. A plain move has none.
    pub explanation: Option<Explanation>,
    /// Whether another move is proven to be better, which can be known of an ungraded move too.
    pub(super) is_proven_worse: bool,
}

impl MoveReview {
    /// The points of winning chances that the move lost.
    pub fn cost(&self) -> u8 {
        self.chance_before.percent().saturating_sub(self.chance.percent())
    }

    /// Whether the move may be a key moment.
    pub(super) fn is_costly(&self) -> bool {
        self.is_proven_worse && self.cost() >= LEAST_KEY_COST
    }

    /// Whether this is a good answer to a player who tries `original` again: nothing is known to
    /// beat it, or it keeps the result and is clearly better.
    pub(crate) fn improves_on(&self, original: &Self) -> bool {
        let result = |review: &Self| review.played.score().map(|score| score.verdict());
        let gain = self.chance.percent().saturating_sub(original.chance.percent());
        match self.grade {
            Grade::Best => true,
            Grade::Good => original.grade.is_fault() || gain >= CLEARLY_BETTER,
            Grade::Inaccuracy => result(original).is_some() && result(self) > result(original),
            Grade::Unknown if self.column == original.column => !original.has_a_better_move(),
            Grade::Unknown => !self.has_a_better_move(),
            Grade::Mistake | Grade::Blunder => false,
        }
    }

    fn has_a_better_move(&self) -> bool {
        match &self.explanation {
            Some(explanation) => explanation.better.is_some(),
            None => self.better_move().is_some(),
        }
    }

    /// The move to have played instead.
    pub fn better_move(&self) -> Option<Column> {
        self.better_line.first().copied()
    }

    /// Whether the move is worth going back to: a fault, or an ungraded move with a better one.
    pub fn needs_attention(&self) -> bool {
        self.grade.is_fault() || (self.grade == Grade::Unknown && self.better_move().is_some())
    }

    /// The move's share in its player's [`accuracy`](super::accuracy), from 0 to 100.
    pub fn credit(&self) -> Option<f64> {
        Some(credit(self.played.forecast()?, self.best.forecast()?))
    }

    /// Who is winning after the move, for a graph: from 1 if red has won to -1 if yellow has.
    ///
    /// A proven win is at least a quarter, and more the nearer it is.
    pub fn red_advantage(&self) -> f64 {
        let nearness = |moves_left: usize| 0.25 + 0.75 * 0.8_f64.powi(moves_left as i32);
        let advantage = match self.played {
            Evaluation::Proven { forecast: Forecast::Win(moves), .. } => nearness(moves - 1),
            Evaluation::Proven { forecast: Forecast::Loss(moves), .. } => -nearness(moves),
            Evaluation::Proven { forecast: Forecast::Draw, .. } => return 0.0,
            Evaluation::Estimated(estimate) => 0.75 * f64::from(estimate.lead()) / 100.0,
        };
        if self.player == Player::Red { advantage } else { -advantage }
    }

    /// The grade as a sentence: `Column 6 was a blunder.`
    pub fn headline(&self) -> String {
        let judgement = match self.grade {
            Grade::Best => "was a best move",
            Grade::Good => "was a good move",
            Grade::Inaccuracy => "was an inaccuracy",
            Grade::Mistake => "was a mistake",
            Grade::Blunder => "was a blunder",
            Grade::Unknown => "is not graded",
        };
        format!("Column {} {judgement}.", self.column)
    }

    /// What the move did to the result: `It turned a win into a loss.`
    pub fn effect(&self) -> String {
        use Forecast::{Draw, Loss, Win};
        match (self.played.forecast(), self.best.forecast()) {
            (None, _) => format!("Its score is not proven: the estimate is {}.", self.played),
            (Some(Win(1)), _) => "It won the game.".to_owned(),
            (Some(Draw), Some(Draw)) => "It holds the draw.".to_owned(),
            (Some(Loss(1)), Some(Loss(1))) => "Every move loses at once.".to_owned(),
            (Some(played @ Loss(_)), Some(best)) if played == best => {
                format!("It {played}, and no move holds out longer.")
            }
            (Some(Draw), Some(Win(_))) => "It turned a win into a draw.".to_owned(),
            (Some(Loss(_)), Some(Win(_))) => "It turned a win into a loss.".to_owned(),
            (Some(Loss(_)), Some(Draw)) => "It turned a draw into a loss.".to_owned(),
            (Some(played @ Win(_)), Some(best)) if played != best => format!("It still {played}."),
            (Some(played), _) => format!("It {played}."),
        }
    }

    /// What the better move would have done: `Column 5 wins in 8 moves.`
    pub fn advice(&self) -> Option<String> {
        let column = self.better_move()?;
        Some(match self.best.forecast() {
            Some(win @ Forecast::Win(_)) => format!("Column {column} {win}."),
            Some(Forecast::Draw) => format!("Column {column} holds the draw."),
            Some(Forecast::Loss(moves)) => format!("Column {column} holds out for {moves} moves."),
            None => format!("Column {column} looks better ({}).", self.best),
        })
    }

    /// The effect, the cause and the advice, one after the other.
    pub fn words(&self) -> String {
        let mut sentences = vec![self.effect()];
        sentences.extend(self.cause.map(|cause| cause.to_string()));
        sentences.extend(self.advice());
        sentences.join(" ")
    }
}
