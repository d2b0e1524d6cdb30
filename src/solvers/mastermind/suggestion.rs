//! The next guess by a strategy, with the grounds for it, or by the computer as a player.

use rand::RngExt;

use super::answers::PartSizes;
use super::candidates::Candidates;
use super::error::{SolveError, check_stop};
use super::kernel::CodeSet;
use super::measure::Measure;
use super::plan::{Basis, Choice, GuessesLeft, InTime};
use super::prover::Prover;
use super::strategy::{Strategy, Strength};
use super::workspace::{Effort, MAX_LISTED_GUESSES, Workspace, work};
use super::{best, greedy, per_peg};
use crate::rules::mastermind::{Clue, Code};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;

/// The most work, some seconds' worth, and the most codes, for following a strategy's rule exactly.
const RULE_BUDGET: u64 = 40_000_000_000;
const RULE_CODES: u32 = 1 << 20;
/// Beyond that many codes, this many guesses can still be rated exactly, without a list.
const FEW_GUESSES: usize = 100;
/// What `optimal` tries on a size whose whole game it cannot prove: a set this small, this long.
const ENDGAME_CODES: u32 = 200;
const ENDGAME_BUDGET: u64 = 4_000_000_000;

/// A guess to make next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The guess.
    pub guess: Code,
    /// What it gains: exactly how it divides the possible codes, and whether it is one of them.
    pub parts: PartSizes,
    /// How sure it is to be the best.
    pub basis: Basis,
    /// How many guesses may still be made, this one included, if there is a limit.
    pub guesses_left: Option<u32>,
    /// How many of the possible codes it finds within that limit.
    pub in_time: InTime,
}

impl Candidates {
    /// The next guess by `strategy`. The same clues always give the same guess.
    ///
    /// `Best` and `Optimal` mind the limit on guesses, and against the evil codemaker `Best` minds the
    /// worst case. Per-peg feedback has only the strategies `Best` and `Simple`.
    ///
    /// ```
    /// use pegfall::rules::mastermind::Preset;
    /// use pegfall::solvers::Stop;
    /// use pegfall::solvers::mastermind::{Candidates, Strategy};
    ///
    /// let stop = Stop::new();
    /// let candidates = Candidates::with_rules(Preset::Classic.rules(), &[], &stop)?;
    /// let knuth = candidates.suggest(Strategy::Minimax, &stop)?;
    /// assert_eq!(knuth.guess.to_string(), "rrbb");
    /// assert_eq!(knuth.parts.worst_case(), 256);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest(&self, strategy: Strategy, stop: &Stop) -> Result<Suggestion, SolveError> {
        let Choice { guess, plan, basis } = self.choose(strategy, stop)?;
        let guess = guess.unpack(self.size());
        let parts = self.part_sizes(guess)?;
        let left = self.guesses_left();
        let in_time = match plan {
            Some(plan) => InTime::from_misses(&parts, left, plan.misses(), basis == Basis::Proven),
            None => InTime::from_parts(&parts, left),
        };
        Ok(Suggestion { guess, parts, basis, guesses_left: left.count(), in_time })
    }

    pub(super) fn choose(&self, strategy: Strategy, stop: &Stop) -> Result<Choice, SolveError> {
        check_stop(stop)?;
        if self.is_per_peg() && !strategy.plays_per_peg() {
            return Err(SolveError::NotPerPeg(strategy));
        }
        let strategy = if strategy == Strategy::Best { self.best_strategy() } else { strategy };
        let lowest = self.lowest().ok_or(SolveError::NoCodeFits)?.into();
        if self.count() <= 2 {
            return Ok(Choice::new(lowest, Basis::Proven));
        }
        if let Some(measure) = strategy.measure() {
            return self.by_rule(measure, stop);
        }
        match strategy {
            Strategy::Simple => Ok(Choice::new(lowest, Basis::Unrated)),
            // Any possible code has the same chance with the last guess, and a probe has none.
            _ if self.guesses_left() == GuessesLeft::ONE => Ok(Choice::new(lowest, Basis::Proven)),
            _ if self.is_per_peg() => per_peg::choose(self, stop),
            Strategy::Optimal => self.by_proof(stop),
            _ => best::choose(self, stop),
        }
    }

    fn by_rule(&self, measure: Measure, stop: &Stop) -> Result<Choice, SolveError> {
        let workspace = &Workspace::new(self.size(), Effort::Unlimited, stop);
        let symmetry = self.symmetry();
        let guesses = self.distinct_guesses(&symmetry);
        let listed = (guesses.count_at_most() <= MAX_LISTED_GUESSES).then(|| guesses.to_vec());
        let guess_count = listed.as_ref().map_or(guesses.count_at_most(), |all| all.len() as u64);
        let rating_work = guess_count * (u64::from(self.count()) + work::LISTING);
        if self.count() <= RULE_CODES && rating_work <= RULE_BUDGET {
            let codes = CodeSet::new(self.size(), self.packed());
            Ok(Choice::new(greedy::choose(workspace, &codes, &symmetry, measure)?, Basis::Searched))
        } else if let Some(few) = listed.filter(|all| all.len() <= FEW_GUESSES) {
            let mut ratings = Vec::new();
            for guess in few {
                check_stop(stop)?;
                let sizes = self.part_sizes(guess.unpack(self.size()))?;
                ratings.push((measure.score(&sizes), !sizes.can_win(), guess));
            }
            let (.., guess) = ratings.into_iter().min().expect("every size has a guess");
            Ok(Choice::new(guess, Basis::Searched))
        } else {
            Ok(Choice::new(
                greedy::choose_by_sample(workspace, self, &guesses, measure)?,
                Basis::Sampled,
            ))
        }
    }

    fn by_proof(&self, stop: &Stop) -> Result<Choice, SolveError> {
        let size = self.size();
        let left = self.guesses_left();
        if left == GuessesLeft::TWO {
            let choice = self.by_rule(Measure::for_ranking(left), stop)?;
            if choice.basis == Basis::Searched {
                return Ok(Choice { basis: Basis::Proven, ..choice });
            }
        }
        let effort = if Prover::can_finish(size) {
            Effort::Unlimited
        } else if self.count() <= ENDGAME_CODES {
            Effort::UpTo(ENDGAME_BUDGET)
        } else {
            return Err(SolveError::OptimalOutOfReach(size));
        };
        Prover::new(size, effort, stop).choose(&self.packed(), &self.symmetry(), left)
    }

    /// The computer's next guess. The same clues and seed give the same guess, and one seed serves
    /// for a whole game. No strength repeats a guess that has lost.
    pub fn breaker_guess(
        &self,
        strength: Strength,
        seed: u64,
        stop: &Stop,
    ) -> Result<Code, SolveError> {
        let turn = self.clues().len() as u64;
        let rng = &mut seeded_rng(seed ^ turn.rotate_right(16));
        let fitting = self.random(rng).ok_or(SolveError::NoCodeFits)?;
        match strength {
            Strength::Casual if self.guesses_left() == GuessesLeft::ONE => Ok(fitting),
            Strength::Casual => Ok(self.casual_guess(rng, stop)?.unwrap_or(fitting)),
            Strength::Careful => Ok(fitting),
            Strength::Expert => Ok(self.suggest(Strategy::Best, stop)?.guess),
        }
    }

    fn casual_guess(&self, rng: &mut SeededRng, stop: &Stop) -> Result<Option<Code>, SolveError> {
        let size = self.size();
        let Some((&last, older)) = self.clues().split_last() else {
            let drawn = size.random_code(rng);
            let two_blocks = (0..size.pegs()).map(|slot| drawn.colors()[2 * slot / size.pegs()]);
            return Ok(size.code(&two_blocks.collect::<Vec<_>>()).ok());
        };
        let mut minded: Vec<Clue> =
            older.iter().copied().filter(|_| rng.random_ratio(3, 5)).collect();
        minded.push(last);
        let guess = Candidates::with_rules(self.rules(), &minded, stop)?.random(rng);
        Ok(guess.filter(|&guess| self.clues().iter().all(|clue| clue.guess != guess)))
    }
}
