//! The review of one move, and its words.

use super::evaluation::{Evaluation, Forecast};
use super::explanation::Explanation;
use super::grading::credit;
use crate::coach::Grade;
use crate::rules::connect_four::{Move, Player};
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
    /// The move.
    pub made: Move,
    /// [`Grade::Unknown`] unless both evaluations are proven, or in PopOut enough to show a blunder.
    pub grade: Grade,
    /// What the move was worth to its player.
    pub played: Evaluation,
    /// What the best move was worth.
    pub best: Evaluation,
    /// A better move, if one is known. After a fault it goes on with perfect play: to the end of
    /// the game, except from the opening or on a large board. [`best_line`](super::best_line) has more.
    pub better_line: Vec<Move>,
    /// After a mistake or a blunder, perfect play from the opponent's reply, just as far. In
    /// PopOut every move that has a better one has this too.
    pub refutation: Vec<Move>,
    /// The player's winning chances before the move: an estimate from computer play. A variant has
    /// none.
    pub chance_before: Option<Chance>,
    /// The player's winning chances after the move.
    pub chance: Option<Chance>,
    /// Why the move was bad, or the idea for which it is praised. A plain move has none.
    pub explanation: Option<Explanation>,
    /// Whether another move is proven to be better, which can be known of an ungraded move too.
    pub(super) is_proven_worse: bool,
}

impl MoveReview {
    /// The points of winning chances that the move lost.
    pub fn cost(&self) -> u8 {
        let chances = self.chance_before.zip(self.chance);
        chances.map_or(0, |(before, after)| before.percent().saturating_sub(after.percent()))
    }

    /// The cost, or where there are no chances, the points of advantage that the move lost.
    pub(crate) fn weight(&self) -> u8 {
        if self.chance.is_some() {
            return self.cost();
        }
        (50.0 * (advantage(self.best) - advantage(self.played))) as u8
    }

    /// Whether the move may be a key moment.
    pub(super) fn is_costly(&self) -> bool {
        self.is_proven_worse && self.weight() >= LEAST_KEY_COST
    }

    /// Whether this is a good answer to a player who tries `original` again: nothing is known to
    /// beat it, or it keeps the result and is clearly better.
    pub(crate) fn improves_on(&self, original: &Self) -> bool {
        let result = |review: &Self| review.played.score().map(|score| score.verdict());
        let percent = |review: &Self| review.chance.map_or(0, Chance::percent);
        let gain = percent(self).saturating_sub(percent(original));
        match self.grade {
            Grade::Best => true,
            Grade::Good => original.grade.is_fault() || gain >= CLEARLY_BETTER,
            Grade::Inaccuracy => result(original).is_some() && result(self) > result(original),
            Grade::Unknown if self.made == original.made => !original.has_a_better_move(),
            Grade::Unknown => !self.has_a_better_move(),
            Grade::Mistake | Grade::Blunder => false,
        }
    }

    fn has_a_better_move(&self) -> bool {
        match &self.explanation {
            Some(explanation) => explanation.better.is_some(),
            None => self.better().is_some(),
        }
    }

    /// The move to have made instead, if one is known.
    pub fn better(&self) -> Option<Move> {
        self.better_line.first().copied()
    }

    /// The move, and then its refutation.
    pub(crate) fn moves_with_refutation(&self) -> Vec<Move> {
        [self.made].into_iter().chain(self.refutation.iter().copied()).collect()
    }

    /// Whether the move is worth going back to: a fault, or an ungraded move with a better one.
    pub fn needs_attention(&self) -> bool {
        self.grade.is_fault() || (self.grade == Grade::Unknown && self.better().is_some())
    }

    /// The move's share in its player's [`accuracy`](super::accuracy), from 0 to 100.
    pub fn credit(&self) -> Option<f64> {
        Some(credit(self.played.forecast()?, self.best.forecast()?))
    }

    /// Who is winning after the move, for a graph: from 1 if red has won to -1 if yellow has.
    ///
    /// A proven win is at least a quarter, and more the nearer it is.
    pub fn red_advantage(&self) -> f64 {
        match self.played.forecast() {
            Some(Forecast::Draw) => 0.0,
            _ if self.player == Player::Red => advantage(self.played),
            _ => -advantage(self.played),
        }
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
        let better = self.better()?.opening_words();
        Some(match self.best.forecast() {
            Some(win @ Forecast::Win(_)) => format!("{better} {win}."),
            Some(Forecast::Draw) => format!("{better} holds the draw."),
            Some(Forecast::Loss(moves)) => format!("{better} holds out for {moves} moves."),
            None => format!("{better} looks better ({}).", self.best),
        })
    }
}

/// How well a move with this evaluation leaves its player, from -1 to 1.
fn advantage(evaluation: Evaluation) -> f64 {
    let nearness = |moves_left: usize| 0.25 + 0.75 * 0.8_f64.powi(moves_left as i32);
    match evaluation {
        Evaluation::Proven { forecast: Forecast::Win(moves), .. } => nearness(moves - 1),
        Evaluation::Proven { forecast: Forecast::Loss(moves), .. } => -nearness(moves),
        Evaluation::Proven { forecast: Forecast::Draw, .. } => 0.0,
        Evaluation::Estimated(estimate) => 0.75 * f64::from(estimate.lead()) / 100.0,
    }
}
