//! Branch and bound under per-peg feedback. Its work is counted in answers.

use super::rating::{Question, Rater, Rating, Secret, least_cost};
use crate::solvers::mastermind::error::Halt;
use crate::solvers::mastermind::limit::GuessesLeft;
use crate::solvers::mastermind::packed::Packed;
use crate::solvers::mastermind::plan::{Cost, Plan};
use crate::solvers::mastermind::symmetry::Symmetry;
use crate::solvers::mastermind::workspace::Workspace;

/// The work of listing and rating a guess, beside its answers.
const WORK_PER_GUESS: u64 = 6;

/// The codes that are left at some turn.
pub(super) struct Turn<'a> {
    pub(super) secrets: &'a [Secret],
    pub(super) symmetry: &'a Symmetry,
    pub(super) left: GuessesLeft,
}

pub(super) struct Search<'a> {
    workspace: &'a Workspace<'a>,
    /// How many guesses are tried at each turn.
    width: usize,
    rater: Rater,
}

impl<'a> Search<'a> {
    pub(super) fn new(workspace: &'a Workspace<'a>, width: usize) -> Self {
        Self { workspace, width, rater: Rater::new(workspace.size.pegs()) }
    }

    /// The best guess and its plan, if that costs less than `cutoff`.
    pub(super) fn best(
        &mut self,
        turn: &Turn,
        mut cutoff: Cost,
    ) -> Result<Option<(Packed, Plan)>, Halt> {
        let codes = turn.secrets.len();
        if codes <= 2 || turn.left == GuessesLeft::ONE {
            let plan = Plan::one_by_one(codes, turn.left);
            return Ok((plan.cost < cutoff).then_some((turn.secrets[0].code, plan)));
        }
        let mut best = None;
        for rating in self.promising_guesses(turn, cutoff)? {
            if rating.bound < cutoff
                && let Some(plan) = self.try_guess(turn, rating.guess, cutoff)?
            {
                cutoff = plan.cost;
                best = Some((rating.guess, plan));
            }
        }
        Ok(best)
    }

    /// The best plan that starts with `guess`, if it costs less than `cutoff`.
    pub(super) fn try_guess(
        &mut self,
        turn: &Turn,
        guess: Packed,
        cutoff: Cost,
    ) -> Result<Option<Plan>, Halt> {
        self.spend(WORK_PER_GUESS, turn)?;
        let question = Question::new(guess, self.workspace.size.pegs());
        let mut secrets = turn.secrets.to_vec();
        secrets.retain(|secret| secret.code != guess);
        secrets.sort_by_cached_key(|secret| question.answer(secret));
        let parts = || secrets.chunk_by(|a, b| question.answer(a) == question.answer(b));

        let symmetry = &turn.symmetry.after(guess).of_colors_alone();
        let left = turn.left.after_guess();
        let mut plan = Plan::first_guess(turn.secrets.len() as u32);
        let mut later_parts: Cost = parts().map(|part| least_cost(part.len(), left)).sum();
        for part in parts() {
            later_parts -= least_cost(part.len(), left);
            let room = cutoff.saturating_sub(plan.cost + later_parts);
            match self.best(&Turn { secrets: part, symmetry, left }, room)? {
                Some((_, of_part)) => plan.add_part(of_part),
                None => return Ok(None),
            }
        }
        Ok(Some(plan))
    }

    fn promising_guesses(&mut self, turn: &Turn, cutoff: Cost) -> Result<Vec<Rating>, Halt> {
        let codes: Vec<Packed> = turn.secrets.iter().map(|secret| secret.code).collect();
        let guesses = turn.symmetry.guesses_for(&codes);
        // A probe costs at least this. A plan that does no worse leaves no part to be searched.
        let perfect_probe = 2 * codes.len() as Cost;
        if codes.len() < 3usize.pow(self.workspace.size.pegs() as u32) {
            self.spend(codes.len() as u64, turn)?;
            let ratings = codes.iter().map(|&code| self.rater.rate(code, turn.secrets, turn.left));
            let best = ratings.min_by_key(|rating| rating.bound).expect("there are codes");
            if best.bound <= perfect_probe || cutoff <= perfect_probe {
                return Ok(vec![best]);
            }
        }

        self.workspace.afford(guesses.count_at_most() * WORK_PER_GUESS)?;
        self.workspace.charge(guesses.count_at_most());
        let mut ratings = Vec::new();
        for guess in guesses.to_vec() {
            self.spend(1, turn)?;
            let rating = self.rater.rate(guess, turn.secrets, turn.left);
            if rating.bound <= perfect_probe {
                return Ok(vec![rating]);
            }
            ratings.extend((rating.bound < cutoff).then_some(rating));
        }
        ratings.sort_unstable();
        ratings.truncate(self.width);
        Ok(ratings)
    }

    fn spend(&self, guesses: u64, turn: &Turn) -> Result<(), Halt> {
        let work = guesses * (turn.secrets.len() as u64 + WORK_PER_GUESS);
        self.workspace.afford(work)?;
        self.workspace.charge(work);
        Ok(())
    }
}
