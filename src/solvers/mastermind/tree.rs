//! A strategy played out against every secret.

use rayon::prelude::*;

use super::answers::feedback;
use super::candidates::Candidates;
use super::error::{SolveError, check_stop};
use super::greedy;
use super::kernel::CodeSet;
use super::measure::Measure;
use super::packed::Packed;
use super::plan::GuessesLeft;
use super::prover::Prover;
use super::strategy::Strategy;
use super::symmetry::Symmetry;
use super::workspace::{Effort, Workspace};
use crate::rules::mastermind::{Clue, Code, Feedback, Rules};
use crate::solvers::Stop;

/// From this size on, a set's parts are shared among threads.
const PARALLEL_SET: usize = 32;

/// A strategy played out against every secret.
///
/// ```
/// use pegfall::rules::mastermind::Preset;
/// use pegfall::solvers::Stop;
/// use pegfall::solvers::mastermind::{Strategy, Tree};
///
/// let tree = Tree::with_rules(Preset::Classic.rules(), Strategy::Minimax, &Stop::new(), &|| {})?;
/// assert_eq!(tree.histogram(), [1, 6, 62, 533, 694]);
/// assert_eq!(tree.total(), 5801);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    guess: Code,
    can_win: bool,
    next: Vec<(Feedback, Tree)>,
}

impl Strategy {
    /// The most codes that a size may have for its [`Tree`] to take no more than minutes.
    pub const fn code_limit(self) -> u32 {
        match self {
            Self::Simple => 2_100_000,
            Self::Best => 120_000,
            _ => 400_000,
        }
    }
}

impl Tree {
    /// Plays out `strategy` on the threads of the current rayon pool, and calls `on_secret` as each
    /// secret is reached. The tree is the same for any number of threads, and each guess in it is
    /// the one that [`Candidates::suggest`] gives. The feedback must be counts.
    ///
    /// `Optimal` fails unless it finds every secret in time. The other strategies play on past the
    /// limit, and [`Tree::histogram`] shows for how many secrets.
    pub fn with_rules(
        rules: Rules,
        strategy: Strategy,
        stop: &Stop,
        on_secret: &(dyn Fn() + Sync),
    ) -> Result<Self, SolveError> {
        let size = rules.size();
        let codes = size.code_count();
        let limit = strategy.code_limit();
        if rules.is_per_peg() {
            return Err(SolveError::PerPegTree);
        } else if strategy == Strategy::Optimal && !Prover::can_finish(size) {
            return Err(SolveError::OptimalOutOfReach(size));
        } else if codes > limit {
            return Err(SolveError::TooManyCodes { strategy, codes, limit });
        }
        let workspace = Workspace::new(size, Effort::Unlimited, stop);
        let chooser = match (strategy, strategy.measure()) {
            (_, Some(measure)) => Chooser::Rule(measure),
            (Strategy::Simple, _) => Chooser::Lowest,
            (Strategy::Optimal, _) => {
                Chooser::Proof(Box::new(Prover::new(size, Effort::Unlimited, stop)))
            }
            _ => Chooser::Best,
        };
        let codes = Candidates::with_rules(rules, &[], stop)?.packed();
        let builder = Builder { rules, workspace: &workspace, chooser, on_secret };
        builder.grow(&codes, &[], &Symmetry::new(size, &[]))
    }

    /// The guess to make here.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Each losing answer that the guess can get, in order, and what to do after it.
    pub fn next(&self) -> &[(Feedback, Tree)] {
        &self.next
    }

    /// How many secrets take one guess, two guesses, and so on up to the worst case.
    pub fn histogram(&self) -> Vec<u32> {
        let mut secrets = Vec::new();
        let mut level = vec![self];
        while !level.is_empty() {
            secrets.push(level.iter().filter(|tree| tree.can_win).count() as u32);
            level = level.iter().flat_map(|tree| &tree.next).map(|(_, tree)| tree).collect();
        }
        secrets
    }

    /// The guesses made over all secrets.
    pub fn total(&self) -> u64 {
        self.histogram().into_iter().zip(1..).map(|(secrets, n)| u64::from(secrets) * n).sum()
    }
}

enum Chooser<'a> {
    Lowest,
    Rule(Measure),
    Proof(Box<Prover<'a>>),
    Best,
}

struct Builder<'a> {
    rules: Rules,
    workspace: &'a Workspace<'a>,
    chooser: Chooser<'a>,
    on_secret: &'a (dyn Fn() + Sync),
}

impl Builder<'_> {
    fn choose(
        &self,
        set: &CodeSet,
        clues: &[Clue],
        symmetry: &Symmetry,
    ) -> Result<Packed, SolveError> {
        let stop = self.workspace.stop;
        let codes = set.codes();
        match &self.chooser {
            // Not at the start, where `Optimal` has yet to check them against the limit.
            _ if codes.len() == 2 && !clues.is_empty() => Ok(codes[0]),
            Chooser::Lowest => Ok(codes[0]),
            Chooser::Rule(measure) => greedy::choose(self.workspace, set, symmetry, *measure),
            Chooser::Proof(prover) => {
                let left = GuessesLeft::new(self.rules, clues.len());
                match prover.choose_sure(codes, symmetry, left)? {
                    Some(choice) => Ok(choice.guess),
                    None => Err(SolveError::TooFewGuesses(self.rules.guess_limit().unwrap_or(0))),
                }
            }
            Chooser::Best => {
                let candidates = Candidates::with_rules(self.rules, clues, stop)?;
                Ok(candidates.choose(Strategy::Best, stop)?.guess)
            }
        }
    }

    fn grow(
        &self,
        codes: &[Packed],
        clues: &[Clue],
        symmetry: &Symmetry,
    ) -> Result<Tree, SolveError> {
        let Workspace { size, stop, .. } = *self.workspace;
        check_stop(stop)?;
        if let [secret] = codes {
            (self.on_secret)();
            return Ok(Tree { guess: secret.unpack(size), can_win: true, next: Vec::new() });
        }
        let set = CodeSet::new(size, codes.to_vec());
        let chosen = self.choose(&set, clues, symmetry)?;
        let guess = chosen.unpack(size);
        let partition = set.split(chosen);
        // It would otherwise be held while all the parts are played out.
        drop(set);
        let can_win = partition.sizes.can_win();
        if can_win {
            (self.on_secret)();
        }
        let symmetry = symmetry.after(chosen);
        let parts: Vec<_> = partition.parts().collect();
        let branch = |&(answer, codes): &(usize, &[Packed])| {
            let feedback = feedback(size, answer);
            let clues = [clues, &[Clue { guess, feedback }]].concat();
            Ok((feedback, self.grow(codes, &clues, &symmetry)?))
        };
        let next: Result<_, SolveError> = if codes.len() >= PARALLEL_SET {
            parts.par_iter().rev().with_max_len(1).map(branch).collect()
        } else {
            parts.iter().rev().map(branch).collect()
        };
        Ok(Tree { guess, can_win, next: next? })
    }
}
