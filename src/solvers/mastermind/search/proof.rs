//! The `optimal` strategy.

use rayon::prelude::*;

use super::{Halt, Known, NO_LIMIT, Search, Width, within_budget};
use crate::rules::mastermind::Size;
use crate::solvers::mastermind::context::{Context, Effort};
use crate::solvers::mastermind::error::SolveError;
use crate::solvers::mastermind::packed::Packed;
use crate::solvers::mastermind::symmetry::Symmetry;

/// For 2 to 8 pegs, the most colors whose proof takes no more than a few minutes.
const MOST_COLORS: [usize; 7] = [10, 10, 8, 5, 4, 3, 2];
const MOST_COLORS_WITHOUT_REPEATS: [usize; 7] = [10, 10, 10, 7, 6, 0, 0];

/// Finds optimal guesses, and remembers what it proves from one set to the next.
pub(in crate::solvers::mastermind) struct Prover<'a>(Search<'a>);

impl<'a> Prover<'a> {
    /// Whether the whole game of this size can be proven.
    pub(in crate::solvers::mastermind) fn can_finish(size: Size) -> bool {
        let most = if size.repeats() { MOST_COLORS } else { MOST_COLORS_WITHOUT_REPEATS };
        size.colors() <= most[size.pegs() - Size::PEGS.start()]
    }

    pub(in crate::solvers::mastermind) fn new(context: &'a Context) -> Self {
        Self(Search::new(context, Width::All))
    }

    /// The guess with the least total. Ties go to one of `codes` and then to the lowest, so the
    /// answer does not depend on what the threads happened to find first.
    pub(in crate::solvers::mastermind) fn choose(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
    ) -> Result<Packed, SolveError> {
        within_budget(self.first_optimal(codes, symmetry))?
            .ok_or(SolveError::OptimalOutOfReach(self.0.context.size))
    }

    fn first_optimal(&self, codes: &[Packed], symmetry: &Symmetry) -> Result<Packed, Halt> {
        let search = &self.0;
        let mut node = search.root(codes, symmetry);
        let known = search.memo.get(codes).map_or_else(|| search.look_ahead(&node), Ok)?;
        let total = match known {
            Known::Exactly(total) => Some(total),
            _ => search.solve(search.root(codes, symmetry), Some(known), NO_LIMIT)?,
        };
        let limit = total.expect("every set can be solved") + 1;
        let mut moves = search.moves(&mut node, Width::All, limit)?;
        moves.sort_by_key(|candidate| (!candidate.can_win, candidate.guess));
        let guesses: Vec<Packed> = moves.iter().map(|candidate| candidate.guess).collect();
        let reaches = |&guess: &Packed| {
            search.try_guess(&node, guess, limit).map(|total| total.map(|_| guess)).transpose()
        };
        match search.context.effort {
            Effort::Unlimited => guesses.par_iter().find_map_first(reaches),
            Effort::UpTo(_) => guesses.iter().find_map(reaches),
        }
        .expect("some guess reaches the least total")
    }
}
