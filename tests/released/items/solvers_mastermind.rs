//! `pegfall::solvers::mastermind`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pegfall::rules::mastermind::{Clue, Code, CodeError, Color, Feedback, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{
    Average, Basis, Candidates, Facts, PartSizes, SolveError, Strategy, Strength, Suggestion, Tree,
    UnknownStrategy, best_average, first_contradicted, smallest_conflict, wrong_answers,
};

implements! { PartSizes: Clone + Debug + Eq }
functions! {
    PartSizes::get(&PartSizes, Feedback) -> u32;
    PartSizes::total(&PartSizes) -> u32;
    PartSizes::can_win(&PartSizes) -> bool;
    PartSizes::worst_case(&PartSizes) -> u32;
    PartSizes::expected_left(&PartSizes) -> f64;
}

fn calls_part_sizes_iter(
    part_sizes: &PartSizes,
) -> impl Iterator<Item = (Feedback, u32)> + Send + Sync {
    PartSizes::iter(part_sizes)
}

implements! { Average: Copy + Debug + PartialEq }
open_struct! { Average { guesses: f64, is_optimal: bool } }

implements! { Strength: Copy + Debug + Eq + Hash }
open_enum! { Strength { Casual, Careful, Expert } }
const _: &[Strength] = Strength::ALL;
const_functions! { Strength::name(Strength) -> &'static str; }

implements! { Candidates: Clone + Debug }
functions! {
    Candidates::breaker_guess(&Candidates, Strength, u64, &Stop) -> Result<Code, SolveError>;
    Candidates::new(Size, &[Clue], &Stop) -> Result<Candidates, SolveError>;
    Candidates::size(&Candidates) -> Size;
    Candidates::count(&Candidates) -> u32;
    Candidates::list(&Candidates, u32) -> Option<Vec<Code>>;
    Candidates::lowest(&Candidates) -> Option<Code>;
    Candidates::facts(&Candidates) -> Facts;
    Candidates::part_sizes(&Candidates, Code) -> Result<PartSizes, SolveError>;
    Candidates::suggest(&Candidates, Strategy, &Stop) -> Result<Suggestion, SolveError>;
}

implements! { Facts: Clone + Debug + Eq }
functions! {
    Facts::allows(&Facts, usize, Color) -> bool;
    Facts::pegs_of(&Facts, Color) -> RangeInclusive<usize>;
}

implements! { SolveError: Clone + Eq + Error + From<CodeError> }
open_enum! {
    SolveError {
        Stopped,
        NoCodeFits,
        IllegalGuess(CodeError),
        OptimalOutOfReach(Size),
        TooManyCodes { strategy: Strategy, codes: u32, limit: u32 },
    }
}

implements! { Strategy: Copy + Debug + Default + Eq + Hash + Display + FromStr<Err = UnknownStrategy> }
open_enum! { Strategy { Simple, Minimax, Parts, Expected, Entropy, Optimal, Best } }
const _: &[Strategy] = Strategy::ALL;
const_functions! {
    Strategy::name(Strategy) -> &'static str;
    Strategy::code_limit(Strategy) -> u32;
}

implements! { UnknownStrategy: Clone + Eq + Error }

implements! { Basis: Copy + Debug + Eq + Hash }
open_enum! { Basis { Proven, Searched, Sampled } }
const_functions! { Basis::name(Basis) -> &'static str; }

implements! { Suggestion: Clone + Debug + Eq }
open_struct! { Suggestion { guess: Code, parts: PartSizes, basis: Basis } }

implements! { Tree: Clone + Debug + Eq }
functions! {
    Tree::new(Size, Strategy, &Stop) -> Result<Tree, SolveError>;
    Tree::with_progress(Size, Strategy, &Stop, &(dyn Fn() + Sync)) -> Result<Tree, SolveError>;
    Tree::guess(&Tree) -> Code;
    Tree::next(&Tree) -> &[(Feedback, Tree)];
    Tree::histogram(&Tree) -> Vec<u32>;
    Tree::total(&Tree) -> u64;
}

functions! {
    best_average(Size, &Stop) -> Result<Option<Average>, SolveError>;
    first_contradicted(&[Clue], Code) -> Option<usize>;
    smallest_conflict(Size, &[Clue], &Stop) -> Result<Option<Vec<usize>>, SolveError>;
    wrong_answers(&[Clue], Code) -> Vec<usize>;
}
