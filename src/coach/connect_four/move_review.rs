//! The review of one move: its grade, what it cost, and who could have seen it.

use super::evaluation::{Evaluation, Forecast};
use super::explanation::Explanation;
use crate::coach::Grade;
use crate::rules::connect_four::{Move, Player, Situation, Variant};
use crate::solvers::connect_four::{Chance, Score, Verdict, chance};

/// A move with the same outcome is an inaccuracy if it scores this much below the best, or more.
pub(super) const INACCURATE_BY: i32 = 4;

/// Such a move is a blunder if it misses or allows a win in this many moves.
pub(super) const PLAIN_TO_SEE: usize = 2;

/// An estimate has to be this much higher before its move is called better.
pub(crate) const CLEARLY_BETTER: i32 = 30;

/// A win in at most this many turns is seen more easily than it is read from a plan or a map, and
/// missing it is worth a word.
pub(crate) const SHORT_WIN: usize = 3;

/// A strong player can follow a tactic of this many turns, even where no rule of thumb leads to it.
const LONGEST_CALCULATION: usize = 6;

/// A move that loses fewer points of winning chances than this makes no difference in practice.
pub(super) const NOTICEABLE_COST: u8 = 5;

/// The credit for turning a win into a draw.
const MISTAKE_CREDIT: f64 = 25.0;

/// The least that a key moment costs, in points of winning chances.
const LEAST_KEY_COST: u8 = 15;
/// The points of winning chances by which a good try has to beat a good move of the game.
const LEAST_GAIN: u8 = 10;

/// What the coach makes of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveReview {
    /// Which move of the game this is, from 1. A bare position is taken to have had no pops.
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
    pub(super) variant: Variant,
}

impl MoveReview {
    /// The review of a legal move by its evaluation and the best one, with nothing explained yet.
    pub(super) fn new(
        situation: &Situation,
        made: Move,
        played: Evaluation,
        best: Evaluation,
    ) -> Self {
        let before = situation.position();
        let after = before.play(made).expect("the move is legal");
        let has_chances = before.rules().variant() == Variant::Standard;
        Self {
            number: situation.moves_played() + 1,
            player: before.to_move(),
            made,
            grade: grade(played, best),
            played,
            best,
            better_line: Vec::new(),
            refutation: Vec::new(),
            chance_before: has_chances.then(|| chance(&before)),
            chance: has_chances.then(|| chance(&after).opponent()),
            explanation: None,
            is_proven_worse: false,
            variant: before.rules().variant(),
        }
    }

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
    pub(crate) fn is_costly(&self) -> bool {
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
            Grade::Good => original.grade.is_fault() || gain >= LEAST_GAIN,
            Grade::Inaccuracy => result(original).is_some() && result(self) > result(original),
            Grade::Unknown if self.made == original.made => original.better().is_none(),
            Grade::Unknown => self.better().is_none(),
            Grade::Mistake | Grade::Blunder => false,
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

    /// Whether the move is worth going back to: a fault, a short win that was missed, or an ungraded
    /// move with a better one.
    pub fn needs_attention(&self) -> bool {
        self.grade.is_fault()
            || self.misses_a_short_win()
            || (self.grade == Grade::Unknown && self.better().is_some())
    }

    /// Whether a win within three turns was there, and the move is slower.
    pub(crate) fn misses_a_short_win(&self) -> bool {
        self.is_proven_worse && matches!(self.best.forecast(), Some(Forecast::Win(..=SHORT_WIN)))
    }

    /// Whether the move is proven to give up a win or a draw.
    pub(super) fn changes_the_result(&self) -> bool {
        let results = self.played.score().zip(self.best.score());
        results.is_some_and(|(played, best)| played.verdict() < best.verdict())
    }

    pub(super) fn gives_up_a_win(&self) -> bool {
        self.changes_the_result() && matches!(self.best.forecast(), Some(Forecast::Win(_)))
    }

    /// Who wins with perfect play after the move, if that is proven.
    pub(crate) fn winner(&self) -> Option<Player> {
        match self.played.forecast()? {
            Forecast::Win(_) => Some(self.player),
            Forecast::Loss(_) => Some(self.player.opponent()),
            Forecast::Draw => None,
        }
    }

    /// How many turns ahead a player had to look to see the fault. `None` if no tactic shows it.
    pub(crate) fn depth(&self) -> Option<usize> {
        let fault = self.explanation.as_ref().filter(|it| it.better.is_some())?;
        let line = fault.main().lines.first();
        // A pop has no idea of its own, but its line shows it.
        let is_tactic = fault.is_telling() || self.variant == Variant::PopOut && line.is_some();
        let was_own_win = line.is_some_and(|line| line.player == self.player);
        match if was_own_win { self.best } else { self.played }.forecast().filter(|_| is_tactic)? {
            Forecast::Win(turns) | Forecast::Loss(turns) => Some(turns),
            Forecast::Draw => None,
        }
    }

    /// Whether a beginner could have seen the fault, and it was at once or made a difference.
    pub(crate) fn is_plain_to_see(&self) -> bool {
        let is_noticeable = self.weight() >= NOTICEABLE_COST;
        self.depth().is_some_and(|turns| turns <= 1 || turns <= PLAIN_TO_SEE && is_noticeable)
    }

    /// The rule of thumb that goes with its explanation.
    pub(crate) fn rule(&self) -> Option<&'static str> {
        self.explanation.as_ref()?.rule
    }

    /// Whether only a solver could have seen the fault: no short tactic shows it, and no rule of
    /// thumb that makes a difference.
    pub(crate) fn is_for_a_solver(&self) -> bool {
        let has_a_rule = self.rule().is_some();
        match self.depth() {
            Some(turns) => turns > LONGEST_CALCULATION && !has_a_rule,
            None => !has_a_rule || self.weight() < NOTICEABLE_COST,
        }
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

/// The grade of the move that was `played`, beside the `best` one.
fn grade(played: Evaluation, best: Evaluation) -> Grade {
    let Some(played_score) = played.score() else { return Grade::Unknown };
    let Some(best_score) = best.score() else { return Grade::Unknown };
    let shortfall = best_score.value() - played_score.value();
    let missed_or_allowed_win = best.forecast() == Some(Forecast::Win(1))
        || matches!(played.forecast(), Some(Forecast::Loss(..=1)));
    let was_plain_to_see = matches!(best.forecast(), Some(Forecast::Win(..=PLAIN_TO_SEE)))
        || matches!(played.forecast(), Some(Forecast::Loss(..=PLAIN_TO_SEE)));
    match (played_score.verdict(), best_score.verdict()) {
        _ if shortfall == 0 => Grade::Best,
        _ if shortfall >= INACCURATE_BY && was_plain_to_see => Grade::Blunder,
        (Verdict::Loss, Verdict::Win | Verdict::Draw) => Grade::Blunder,
        (Verdict::Draw, Verdict::Win) => Grade::Mistake,
        _ if shortfall >= INACCURATE_BY || missed_or_allowed_win => Grade::Inaccuracy,
        _ => Grade::Good,
    }
}

/// How much of what was there a move kept, from 0 to 100.
fn credit(played: Forecast, best: Forecast) -> f64 {
    let share = |part: usize, whole: usize| part as f64 / whole as f64;
    match (played, best) {
        (Forecast::Win(taken), Forecast::Win(needed)) => 50.0 + 50.0 * share(needed, taken),
        (Forecast::Loss(lasts), Forecast::Loss(could_last)) => 100.0 * share(lasts, could_last),
        (Forecast::Draw, Forecast::Draw) => 100.0,
        (Forecast::Draw, _) => MISTAKE_CREDIT,
        _ => 0.0,
    }
}

/// What is proven of the positions on either side of a move, each for its player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct KnownScores {
    pub before: Option<Score>,
    pub after: Option<Score>,
}
