use super::context::{Context, Effort, MAX_LISTED_GUESSES, cost};
use super::error::{SolveError, check};
use super::kernel::CodeSet;
use super::measure::Measure;
use super::packed::Packed;
use super::search::Prover;
use super::symmetry::Symmetry;
use super::{Candidates, PartSizes, Strategy, best, greedy, sample};
use crate::rules::mastermind::Code;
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
}

/// What a suggestion rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// No guess finishes in fewer guesses on average.
    Proven,
    /// Every guess was rated against every possible code, but there is no proof.
    Searched,
    /// There were too many to rate, so only a sample of the codes or of the guesses was.
    Sampled,
}

impl Basis {
    /// The basis as one lower-case word.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Proven => "proven",
            Self::Searched => "searched",
            Self::Sampled => "sampled",
        }
    }
}

impl Candidates {
    /// The next guess by `strategy`. The same clues always give the same guess.
    ///
    /// ```
    /// use pegfall::rules::mastermind::Preset;
    /// use pegfall::solvers::Stop;
    /// use pegfall::solvers::mastermind::{Candidates, Strategy};
    ///
    /// let stop = Stop::new();
    /// let candidates = Candidates::new(Preset::Classic.rules().size(), &[], &stop)?;
    /// let knuth = candidates.suggest(Strategy::Minimax, &stop)?;
    /// assert_eq!(knuth.guess.to_string(), "rrbb");
    /// assert_eq!(knuth.parts.worst_case(), 256);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest(&self, strategy: Strategy, stop: &Stop) -> Result<Suggestion, SolveError> {
        check(stop)?;
        let lowest = self.lowest().ok_or(SolveError::NoCodeFits)?.into();
        let (guess, basis) = match (strategy, strategy.measure()) {
            _ if self.count() <= 2 => (lowest, Basis::Proven),
            (_, Some(measure)) => self.by_rule(measure, stop)?,
            (Strategy::Simple, _) => (lowest, Basis::Searched),
            (Strategy::Optimal, _) => (self.by_proof(stop)?, Basis::Proven),
            _ => best::choose(self, stop).map(|found| (found.guess, found.basis))?,
        };
        let guess = guess.unpack(self.size());
        Ok(Suggestion { guess, parts: self.part_sizes(guess)?, basis })
    }

    fn by_rule(&self, measure: Measure, stop: &Stop) -> Result<(Packed, Basis), SolveError> {
        let context = &Context::new(self.size(), Effort::Unlimited, stop);
        let symmetry = Symmetry::new(self.size(), self.clues());
        let guesses = symmetry.guesses(self.facts().present(), self.count() as usize);
        let listed = (guesses.count_at_most() <= MAX_LISTED_GUESSES).then(|| guesses.to_vec());
        let guess_count = listed.as_ref().map_or(guesses.count_at_most(), |all| all.len() as u64);
        let work = guess_count * (u64::from(self.count()) + cost::LISTING);
        if self.count() <= RULE_CODES && work <= RULE_BUDGET {
            let codes = CodeSet::new(self.size(), self.packed());
            Ok((greedy::choose(context, &codes, &symmetry, measure.sieve())?, Basis::Searched))
        } else if let Some(few) = listed.filter(|all| all.len() <= FEW_GUESSES) {
            let mut best = (u64::MAX, true, few[0]);
            for guess in few {
                check(stop)?;
                let sizes = self.part_sizes(guess.unpack(self.size()))?;
                best = best.min((measure.score(&sizes), !sizes.can_win(), guess));
            }
            Ok((best.2, Basis::Searched))
        } else {
            Ok((sample::choose(context, self, &guesses, measure)?, Basis::Sampled))
        }
    }

    fn by_proof(&self, stop: &Stop) -> Result<Packed, SolveError> {
        let effort = if Prover::can_finish(self.size()) {
            Effort::Unlimited
        } else if self.count() <= ENDGAME_CODES {
            Effort::UpTo(ENDGAME_BUDGET)
        } else {
            return Err(SolveError::OptimalOutOfReach(self.size()));
        };
        let symmetry = Symmetry::new(self.size(), self.clues());
        Prover::new(&Context::new(self.size(), effort, stop)).choose(&self.packed(), &symmetry)
    }
}
