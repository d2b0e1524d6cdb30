//! Puzzles: clues that exactly one code fits, and the guess that is sure to win in time.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::exercise::{Exercise, Goal, tells_apart};
use super::idea::Idea;
use super::reasoning::deduction_length;
use crate::rules::mastermind::{Clue, Code, Rules, Size, score};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, SolveError};

const FEWEST_CLUES: usize = 3;
/// A size is taken to have no puzzles when this many drafts give none.
const MAX_DRAFTS: usize = 2000;

/// Ratings are those of an ordinary solver, who gets each step right with this chance.
const CHANCE_OF_A_STEP: f64 = 0.975;
const ORDINARY_RATING: f64 = 1500.0;
const RATINGS: RangeInclusive<f64> = 600.0..=3000.0;

/// What the puzzles of one level of finding the code are like.
struct FindCodeLevel {
    pegs: usize,
    colors: usize,
    /// The place of the puzzle among those of a batch, from the shortest deduction to the longest.
    percentile: usize,
}

const FIND_CODE_LEVELS: [FindCodeLevel; 8] = [
    FindCodeLevel { pegs: 4, colors: 4, percentile: 0 },
    FindCodeLevel { pegs: 4, colors: 5, percentile: 22 },
    FindCodeLevel { pegs: 4, colors: 6, percentile: 48 },
    FindCodeLevel { pegs: 4, colors: 6, percentile: 73 },
    FindCodeLevel { pegs: 5, colors: 6, percentile: 92 },
    FindCodeLevel { pegs: 5, colors: 7, percentile: 92 },
    FindCodeLevel { pegs: 5, colors: 8, percentile: 92 },
    FindCodeLevel { pegs: 6, colors: 7, percentile: 92 },
];

/// What the puzzles of one level of sure guesses are like.
struct SureGuessLevel {
    pegs: usize,
    colors: usize,
    /// How many codes are left. More than eight would not fit on the smallest screen.
    codes: usize,
    idea: Idea,
    /// At most one guess in this many is sure, so that luck seldom finds one.
    rarity: usize,
}

const SURE_GUESS_LEVELS: [SureGuessLevel; 8] = [
    SureGuessLevel { pegs: 3, colors: 4, codes: 3, idea: Idea::Probe, rarity: 2 },
    SureGuessLevel { pegs: 4, colors: 4, codes: 4, idea: Idea::GuessLimit, rarity: 3 },
    SureGuessLevel { pegs: 4, colors: 5, codes: 4, idea: Idea::Probe, rarity: 6 },
    SureGuessLevel { pegs: 4, colors: 6, codes: 6, idea: Idea::GuessLimit, rarity: 8 },
    SureGuessLevel { pegs: 4, colors: 6, codes: 6, idea: Idea::Probe, rarity: 20 },
    SureGuessLevel { pegs: 4, colors: 6, codes: 7, idea: Idea::Probe, rarity: 30 },
    SureGuessLevel { pegs: 4, colors: 6, codes: 8, idea: Idea::Probe, rarity: 40 },
    SureGuessLevel { pegs: 5, colors: 6, codes: 8, idea: Idea::Probe, rarity: 200 },
];

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The level is not among [`Puzzle::LEVELS`].
    #[error("the levels are 1 to 8, not {0}")]
    NoSuchLevel(u8),
    /// Two clues always settle so few codes.
    #[error("this size has too few codes to need three clues: use more pegs or colors")]
    TooFewCodes,
    /// The search was stopped.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// An [`Exercise`] with a rating, made from a level and a seed. It is the same on every platform.
///
/// ```
/// use pegfall::{coach::mastermind::Puzzle, solvers::Stop};
///
/// let stop = Stop::new();
/// let puzzle = Puzzle::find_code(3, 7, &stop)?;
/// let exercise = puzzle.exercise();
/// assert!(exercise.judge(puzzle.solution(), &stop)?.is_right);
/// assert!(!exercise.judge(exercise.clues[0].guess, &stop)?.is_right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    exercise: Exercise,
    solution: Code,
    idea: Idea,
    steps: f64,
}

impl Puzzle {
    /// The levels of either kind of puzzle, the easiest first.
    pub const LEVELS: RangeInclusive<u8> = 1..=8;

    /// Three or more clues that exactly one code fits, on [the level's size](Self::find_code_size).
    /// Each is needed, and none is the code itself.
    pub fn find_code(level: u8, seed: u64, stop: &Stop) -> Result<Self, PuzzleError> {
        Self::find_code_on(Self::find_code_size(level)?, level, seed, stop)
    }

    /// The size on which [`Puzzle::find_code`] sets a level.
    pub fn find_code_size(level: u8) -> Result<Size, PuzzleError> {
        let level = of_number(&FIND_CODE_LEVELS, level)?;
        Ok(Size::new(level.pegs, level.colors, true).expect("the levels' sizes are legal"))
    }

    /// A puzzle like those of [`Puzzle::find_code`], on any size.
    ///
    /// A seed gives a batch of puzzles, which are ranked by the length of their deduction. The level
    /// picks among them, from the shortest for 1 to nearly the longest for 5 and above.
    pub fn find_code_on(
        size: Size,
        level: u8,
        seed: u64,
        stop: &Stop,
    ) -> Result<Self, PuzzleError> {
        let percentile = of_number(&FIND_CODE_LEVELS, level)?.percentile;
        let rng = &mut seeded_rng(seed);
        let drafts = (0..MAX_DRAFTS).filter_map(|_| draft_find_code(size, rng, stop).transpose());
        let mut batch: Vec<Self> = drafts.take(batch_len(size)).collect::<Result<_, _>>()?;
        batch.sort_by(|a, b| a.steps.total_cmp(&b.steps));
        let last = batch.len().checked_sub(1).ok_or(PuzzleError::TooFewCodes)?;
        Ok(batch.swap_remove((last * percentile + 50) / 100))
    }

    /// A game that is down to a few codes and two guesses. A guess is sure to win in time exactly
    /// if each code would answer it differently, since the last guess then has one to choose from.
    pub fn sure_guess(level: u8, seed: u64, stop: &Stop) -> Result<Self, PuzzleError> {
        let rng = &mut seeded_rng(seed ^ u64::from(level) << 56);
        let level = of_number(&SURE_GUESS_LEVELS, level)?;
        let size = Size::new(level.pegs, level.colors, true).expect("the levels' sizes are legal");
        let every_code = size.codes().collect_vec();
        while !stop.is_raised() {
            if let Some(puzzle) = draft_sure_guess(level, size, &every_code, rng) {
                return Ok(puzzle);
            }
        }
        Err(SolveError::Stopped.into())
    }

    /// The [idea](Self::idea) of every puzzle of this level of [`Puzzle::sure_guess`].
    pub fn sure_guess_idea(level: u8) -> Result<Idea, PuzzleError> {
        Ok(of_number(&SURE_GUESS_LEVELS, level)?.idea)
    }

    /// What is asked. It judges the answers and gives the hints.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// A right answer. A sure guess may have others.
    pub fn solution(&self) -> Code {
        self.solution
    }

    /// What the puzzle turns on.
    pub fn idea(&self) -> Idea {
        self.idea
    }

    /// How many steps a person takes to reason it out. Finding the code is counted up to 400.
    pub fn steps(&self) -> u32 {
        self.steps.round() as u32
    }

    /// The rating that an ordinary solver beats as often as they get every step right. That solver
    /// stands in for the ladder of levels which Mastermind lacks.
    pub fn rating(&self) -> i32 {
        let chance = CHANCE_OF_A_STEP.powf(self.steps);
        let rating = ORDINARY_RATING + 400.0 * ((1.0 - chance) / chance).log10();
        (rating.clamp(*RATINGS.start(), *RATINGS.end()) / 10.0).round() as i32 * 10
    }
}

fn of_number<T>(levels: &[T], number: u8) -> Result<&T, PuzzleError> {
    levels.get(usize::from(number).wrapping_sub(1)).ok_or(PuzzleError::NoSuchLevel(number))
}

/// Batches are smaller on the larger sizes, where each puzzle takes longer to make.
fn batch_len(size: Size) -> usize {
    match size.code_count() {
        ..=40_000 => 40,
        40_001..=1_000_000 => 12,
        1_000_001..=20_000_000 => 5,
        _ => 3,
    }
}

/// Adds random clues until one code is left, and then drops those that are not needed.
fn draft_find_code(
    size: Size,
    rng: &mut SeededRng,
    stop: &Stop,
) -> Result<Option<Puzzle>, SolveError> {
    let rules = Rules::from(size);
    let solution = size.random_code(rng);
    let count = |clues: &[Clue]| Candidates::with_rules(rules, clues, stop).map(|it| it.count());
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
    Ok((clues.len() >= FEWEST_CLUES).then(|| Puzzle {
        solution,
        idea: Idea::Contradiction,
        steps: deduction_length(size, &clues).into(),
        exercise: Exercise { rules, clues, goal: Goal::FindCode },
    }))
}

/// Plays a game with guesses that fit, until few codes are left.
fn draft_sure_guess(
    level: &SureGuessLevel,
    size: Size,
    every_code: &[Code],
    rng: &mut SeededRng,
) -> Option<Puzzle> {
    let rules = Rules::from(size);
    let secret = size.random_code(rng);
    let mut codes = every_code.to_vec();
    let mut clues = Vec::new();
    while codes.len() > level.codes {
        let guess = *codes.choose(rng)?;
        let clue = Clue { guess, feedback: score(secret, guess) };
        codes.retain(|&code| clue.allows(code));
        clues.push(clue);
    }
    if codes.len() < level.codes {
        return None;
    }
    let is_sure = |guess: &Code| tells_apart(rules.feedback(), *guess, &codes);
    let sure_codes = codes.iter().copied().filter(is_sure).collect_vec();
    let needs_probe = sure_codes.is_empty();
    if needs_probe != (level.idea == Idea::Probe) || 2 * sure_codes.len() > codes.len() {
        return None;
    }
    let sure = every_code.iter().copied().filter(is_sure).collect_vec();
    let solution = *sure_codes.first().or(sure.first())?;
    // Each try is taken to halve the search for a sure guess. It takes two steps a code: finding
    // its answer, and comparing that with the others.
    let tries = (every_code.len() as f64 / sure.len() as f64).log2();
    (level.rarity * sure.len() <= every_code.len()).then_some(Puzzle {
        exercise: Exercise { rules, clues, goal: Goal::TellApart },
        solution,
        idea: level.idea,
        steps: 2.0 * codes.len() as f64 * tries,
    })
}
