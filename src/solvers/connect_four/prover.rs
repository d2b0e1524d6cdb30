//! Several questions to the exact solver under one budget.

use super::solver::Approach;
use super::{Goal, Limits, Reach, Score, Solver};
use crate::rules::connect_four::Position;
use crate::solvers::Stop;

/// Every answer is proven. It is `None` if the budget ran out first, or the search was stopped.
pub(crate) struct Prover<'s> {
    solver: &'s mut Solver,
    limits: Limits,
}

impl<'s> Prover<'s> {
    /// A prover that takes as long as it needs.
    pub fn unlimited(solver: &'s mut Solver, stop: &Stop) -> Self {
        Self { solver, limits: Limits::until(stop) }
    }

    /// A prover whose questions all share `limits`.
    pub fn within(solver: &'s mut Solver, limits: &Limits) -> Self {
        Self { solver, limits: limits.clone() }
    }

    /// A prover with `nodes` to spend, unless everything is within `reach` and it needs no budget.
    pub fn new(solver: &'s mut Solver, reach: Reach, nodes: u64, stop: &Stop) -> Self {
        if reach.proves_everything() {
            return Self::unlimited(solver, stop);
        }
        Self { solver, limits: Limits::until(stop).with_nodes(reach.nodes_within(nodes)) }
    }

    /// The score of the player to move.
    pub fn score(&mut self, position: &Position) -> Option<Score> {
        self.spend(|solver, limits| solver.solve(position, Goal::Score, limits)).exact()
    }

    /// The score of the player to move, one of whose moves is known to score `reached`. Often none
    /// does better, and showing only that is quicker.
    pub fn score_from(&mut self, position: &Position, reached: Score) -> Option<Score> {
        if !self.is_at_least(position, Score::new(reached.value() + 1))? {
            return Some(reached);
        }
        self.spend(|solver, limits| {
            solver.solve_without_pops(position, Goal::Score, Approach::Direct, limits)
        })
        .exact()
    }

    /// The score, by trying the shortest games first. That is quick on any board if the end is near.
    pub fn score_of_short_game(&mut self, position: &Position) -> Option<Score> {
        if position.is_over() {
            return self.score(position);
        }
        for win in (1..=Score::win_in(1, position)?.value()).rev().map(Score::new) {
            if self.is_at_least(position, win)? {
                return Some(win);
            }
            // The opponent made the move that led here.
            if self.move_reaches(position, win)? {
                return Some(-win);
            }
        }
        Some(Score::DRAW)
    }

    /// Whether the player to move scores `score` or more.
    pub fn is_at_least(&mut self, position: &Position, score: Score) -> Option<bool> {
        let goal = Goal::AtLeast(score);
        self.spend(|solver, limits| {
            solver.solve_without_pops(position, goal, Approach::Direct, limits)
        })
        .is_at_least(score)
    }

    /// Whether the move that led to `after` scores `score` or more for the player who made it.
    pub fn move_reaches(&mut self, after: &Position, score: Score) -> Option<bool> {
        let better_for_opponent = Score::new(-score.value() + 1);
        Some(!self.is_at_least(after, better_for_opponent)?)
    }

    /// Runs a search within what is left of the budget, and takes off what it used.
    pub fn spend<T>(&mut self, search: impl FnOnce(&mut Solver, &Limits) -> T) -> T {
        let nodes_before = self.solver.nodes();
        let answer = search(self.solver, &self.limits);
        if let Some(nodes) = &mut self.limits.nodes {
            *nodes = nodes.saturating_sub(self.solver.nodes() - nodes_before);
        }
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::super::SolverOptions;
    use super::*;
    use crate::rules::connect_four::Rules;

    #[test]
    fn longer_lines_get_less_of_a_budget() {
        for (rules, nodes) in
            [("9x6", 16_000), ("11x7", 16_000), ("9x6 Connect 5", 8000), ("11x7 Connect 6", 2000)]
        {
            let rules: Rules = rules.parse().unwrap();
            let mut solver = Solver::new(SolverOptions::default().with_threads(1)).unwrap();
            let mut prover = Prover::new(&mut solver, Reach::of(rules), 16_000, &Stop::new());
            assert_eq!(prover.score(&Position::new(rules)), None);
            assert_eq!(solver.nodes(), nodes, "{rules}");
        }
    }
}
