//! Puzzles: clues that exactly one code fits, and the guess that is sure to win in time.

mod hints;
mod rating;
mod reasoning;
mod sure_guess;

use std::ops::RangeInclusive;

use super::hint::explain_miss;
use crate::rules::mastermind::{Clue, Code, Size, score};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, SolveError};
use rating::rating_for;
use reasoning::deduction_length;
pub use sure_guess::SureGuessPuzzle;

const FEWEST_CLUES: usize = 3;
/// A size is taken to have no puzzles when this many drafts give none.
const MAX_DRAFTS: usize = 2000;

/// The pegs and colors of the levels beyond the last [`Difficulty`].
const HARDER_SIZES: [(usize, usize); 3] = [(5, 7), (5, 8), (6, 7)];

/// How long a puzzle's deduction is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

impl Difficulty {
    /// The numbers that a difficulty may have.
    pub const LEVELS: RangeInclusive<u8> = 1..=5;

    /// The difficulty with this number, if it is in [`Difficulty::LEVELS`].
    pub fn new(level: u8) -> Option<Self> {
        Self::LEVELS.contains(&level).then_some(Self(level))
    }

    /// Every difficulty, the easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::LEVELS.map(Self)
    }

    /// The number from 1 to 5.
    pub const fn level(self) -> u8 {
        self.0
    }

    /// A size that suits this difficulty, for when the player has not chosen one.
    pub fn size(self) -> Size {
        let (pegs, colors) = [(4, 4), (4, 5), (4, 6), (4, 6), (5, 6)][usize::from(self.0) - 1];
        Size::new(pegs, colors, true).expect("these sizes are legal")
    }
}

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Two clues always settle so few codes.
    #[error("this size has too few codes to need three clues: use more pegs or colors")]
    TooFewCodes,
    /// The search was stopped.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// Three or more clues that exactly one code fits. Each is needed, and none is the code itself.
///
/// ```
/// use pegfall::coach::mastermind::{Difficulty, Puzzle};
/// use pegfall::solvers::Stop;
///
/// let difficulty = Difficulty::new(3).unwrap();
/// let puzzle = Puzzle::new(difficulty.size(), difficulty, 7, &Stop::new())?;
/// assert_eq!(puzzle.why_not(puzzle.solution()), None);
/// assert!(puzzle.why_not(puzzle.clues()[0].guess).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: Size,
    clues: Vec<Clue>,
    solution: Code,
    deduction_length: u32,
}

impl Puzzle {
    /// The levels of [`Puzzle::of_level`]: each [`Difficulty`], and then harder ones.
    #[doc(hidden)]
    pub const LEVELS: RangeInclusive<u8> = 1..=*Difficulty::LEVELS.end() + HARDER_SIZES.len() as u8;

    /// The puzzle of a level, on a size that suits it. A level outside [`Puzzle::LEVELS`] is taken
    /// as the nearest.
    #[doc(hidden)]
    pub fn of_level(level: u8, seed: u64, stop: &Stop) -> Result<Self, PuzzleError> {
        let level = level.clamp(*Self::LEVELS.start(), *Self::LEVELS.end());
        if let Some(difficulty) = Difficulty::new(level) {
            return Self::new(difficulty.size(), difficulty, seed, stop);
        }
        let hardest = Difficulty(*Difficulty::LEVELS.end());
        let (pegs, colors) = HARDER_SIZES[usize::from(level - hardest.0) - 1];
        Self::new(
            Size::new(pegs, colors, true).expect("these sizes are legal"),
            hardest,
            seed,
            stop,
        )
    }

    /// The puzzle for this seed, the same on every platform.
    ///
    /// A seed gives a batch of puzzles, which are ranked by the length of their deduction. The
    /// difficulty picks among them, from the shortest for 1 to nearly the longest for 5.
    pub fn new(
        size: Size,
        difficulty: Difficulty,
        seed: u64,
        stop: &Stop,
    ) -> Result<Self, PuzzleError> {
        let rng = &mut seeded_rng(seed);
        let drafts = (0..MAX_DRAFTS).filter_map(|_| Self::draft(size, rng, stop).transpose());
        let mut batch: Vec<Self> = drafts.take(batch_len(size)).collect::<Result<_, _>>()?;
        batch.sort_by_key(|puzzle| puzzle.deduction_length);
        let last = batch.len().checked_sub(1).ok_or(PuzzleError::TooFewCodes)?;
        let percent = [0, 22, 48, 73, 92][usize::from(difficulty.0) - 1];
        Ok(batch.swap_remove((last * percent + 50) / 100))
    }

    /// Adds random clues until one code is left, and then drops those that are not needed.
    fn draft(size: Size, rng: &mut SeededRng, stop: &Stop) -> Result<Option<Self>, SolveError> {
        let solution = size.random_code(rng);
        let count =
            |clues: &[Clue]| Ok::<_, SolveError>(Candidates::new(size, clues, stop)?.count());
        let mut clues = Vec::new();
        // Counting is slowest with few clues, when it is also sure to find many codes.
        while clues.len() < size.pegs() || count(&clues)? > 1 {
            let guess = size.random_code(rng);
            if guess != solution {
                clues.push(Clue { guess, feedback: score(solution, guess) });
            }
        }
        for place in (0..clues.len()).rev() {
            let dropped = clues.remove(place);
            if count(&clues)? > 1 {
                clues.insert(place, dropped);
            }
        }
        Ok((clues.len() >= FEWEST_CLUES).then(|| Self {
            size,
            solution,
            deduction_length: deduction_length(size, &clues),
            clues,
        }))
    }

    /// The size of its codes.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The clues.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The one code that fits them.
    pub fn solution(&self) -> Code {
        self.solution
    }

    /// How many steps it takes to reason from the clues to the solution, counted up to 400.
    pub fn deduction_length(&self) -> u32 {
        self.deduction_length
    }

    /// Its rating, which follows from the length of its deduction.
    #[doc(hidden)]
    pub fn rating(&self) -> i32 {
        rating_for(self.deduction_length.into())
    }

    /// A sentence that names the first clue which `answer` breaks, or `None` for the solution.
    pub fn why_not(&self, answer: Code) -> Option<String> {
        explain_miss(&self.clues, answer, "clue")
    }
}

/// Fewer for the larger sizes, where each takes longer to make.
fn batch_len(size: Size) -> usize {
    match size.code_count() {
        ..=40_000 => 40,
        40_001..=1_000_000 => 12,
        1_000_001..=20_000_000 => 5,
        _ => 3,
    }
}
