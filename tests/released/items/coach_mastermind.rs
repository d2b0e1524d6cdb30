//! `pegfall::coach::mastermind`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use pegfall::coach::Grade;
use pegfall::coach::mastermind::{
    Deduction, Difficulty, GuessReview, Luck, Puzzle, PuzzleError, accuracy, deductions,
    explain_basis, explain_gain, explain_miss, review_game, review_guess,
};
use pegfall::rules::mastermind::{Clue, Code, Color, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{Basis, Candidates, PartSizes, SolveError, Suggestion};

implements! { Deduction: Copy + Debug + Eq + Hash + Display }
open_enum! {
    Deduction {
        SlotIs { slot: usize, color: Color },
        Absent { color: Color },
        Exactly { color: Color, pegs: usize },
        AtLeast { color: Color, pegs: usize },
        SlotIsEither { slot: usize, colors: [Color; 2] },
        SlotIsNot { slot: usize, color: Color },
        AtMost { color: Color, pegs: usize },
    }
}

implements! { Difficulty: Copy + Debug + Ord + Hash }
const _: RangeInclusive<u8> = Difficulty::LEVELS;
const_functions! { Difficulty::level(Difficulty) -> u8; }
functions! {
    Difficulty::new(u8) -> Option<Difficulty>;
    Difficulty::size(Difficulty) -> Size;
}

fn calls_difficulty_all() -> impl Iterator<Item = Difficulty> + Clone + Send + Sync {
    Difficulty::all()
}

implements! { Puzzle: Clone + Debug + Eq }
functions! {
    Puzzle::hints(&Puzzle, &Stop) -> Result<Vec<String>, SolveError>;
    Puzzle::new(Size, Difficulty, u64, &Stop) -> Result<Puzzle, PuzzleError>;
    Puzzle::size(&Puzzle) -> Size;
    Puzzle::clues(&Puzzle) -> &[Clue];
    Puzzle::solution(&Puzzle) -> Code;
    Puzzle::deduction_length(&Puzzle) -> u32;
    Puzzle::why_not(&Puzzle, Code) -> Option<String>;
}

implements! { PuzzleError: Clone + Eq + Error + From<SolveError> }
open_enum! { PuzzleError { TooFewCodes, Solve(SolveError) } }

implements! { GuessReview: Clone + Debug + PartialEq }
open_struct! {
    GuessReview {
        clue: Clue,
        before: u32,
        after: u32,
        remaining: Option<Vec<Code>>,
        parts: PartSizes,
        best: Suggestion,
        loss: f64,
        loss_is_exact: bool,
        grade: Grade,
        contradicts: Option<usize>,
        luck: Luck,
        sentences: Vec<String>,
    }
}

implements! { Luck: Copy + Debug + PartialEq }
functions! {
    Luck::share(Luck) -> f64;
    Luck::name(Luck) -> &'static str;
}

functions! {
    deductions(&Candidates) -> Vec<Deduction>;
    explain_basis(Basis) -> &'static str;
    explain_gain(&Suggestion) -> String;
    explain_miss(&[Clue], Code, &str) -> Option<String>;
    review_guess(Size, &[Clue], Clue, &Stop) -> Result<GuessReview, SolveError>;
}

fn calls_accuracy<'a>(reviews: impl IntoIterator<Item = &'a GuessReview>) -> Option<f64> {
    accuracy(reviews)
}

fn calls_review_game(
    size: Size,
    clues: &[Clue],
    stop: &Stop,
) -> impl Iterator<Item = Result<GuessReview, SolveError>> + Send + Sync {
    review_game(size, clues, stop)
}
