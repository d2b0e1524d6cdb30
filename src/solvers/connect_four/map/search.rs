//! The local search for a map that never fails.
//!
//! Each step takes a failure of the present map, and changes the playable cells there or on the way
//! there. A change is kept by annealing. Failures that stay gain weight until they give way.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::changes::Changes;
use super::digits::{Digits, NO_CELL};
use super::graph::{Graph, Halt};
use super::trial::{Trial, Visit};
use crate::solvers::connect_four::exact::Word;

/// The forms of follow-up that are tried before each run.
const STARTS: usize = 30;
/// The changes among which a step chooses.
const CANDIDATES: usize = 4;
/// A map that costs twice as much is kept about once in a thousand times.
const TEMPERATURE: f32 = 0.1;
/// The chance of blaming the move before, at a failure and again at each earlier move.
const STEP_BACK: f64 = 0.25;
/// After so many steps that gain nothing, the weight of each failure grows by this factor.
const STUCK_STEPS: u32 = 3;
const WEIGHT_GROWTH: f32 = 1.5;
/// The fruitless steps that end the first run, and the factor by which they grow for the next.
const PATIENCE: f32 = 200.0;
const PATIENCE_GROWTH: f32 = 1.2;
/// The chance that a later run starts from the best map so far, and else that it starts from a hint.
const FROM_BEST: f64 = 0.3;
const FROM_HINT: f64 = 0.7;
const MOST_WEIGHT: f32 = 1e12;

/// A search, which keeps the best map that it has seen.
pub struct Search<'s, 'g, 'r, W> {
    graph: &'s mut Graph<'g, W>,
    changes: &'s mut Changes<'r>,
    pub best: Digits,
    /// The risk of the best map, which is zero if it wins.
    pub risk: f32,
}

impl<'s, 'g, 'r, W: Word> Search<'s, 'g, 'r, W> {
    pub fn new(graph: &'s mut Graph<'g, W>, changes: &'s mut Changes<'r>) -> Self {
        Self { graph, changes, best: Digits::NONE, risk: f32::INFINITY }
    }

    /// Searches until a map wins, or the graph has counted `until` nodes. The first run starts from
    /// the best of `hints` and some forms of follow-up.
    pub fn run(&mut self, hints: &[Digits], until: u64) -> Result<Option<Digits>, Halt> {
        let mut starts = [hints, &self.follow_ups()].concat();
        let mut patience = PATIENCE;
        while self.risk > 0.0 && self.graph.nodes() < until {
            let start = self.best_of(&starts, until);
            match start.and_then(|trial| self.improve(trial, patience as u32, until)) {
                Err(Halt::Full) => self.graph.clear(),
                other => other?,
            }
            patience *= PATIENCE_GROWTH;
            starts = self.next_starts(hints);
        }
        Ok((self.risk == 0.0).then_some(self.best))
    }

    fn follow_ups(&mut self) -> Vec<Digits> {
        (0..STARTS).map(|_| self.changes.follow_up()).collect()
    }

    fn next_starts(&mut self, hints: &[Digits]) -> Vec<Digits> {
        let rng = &mut *self.changes.rng;
        if rng.random_bool(FROM_BEST) {
            vec![self.best]
        } else if !hints.is_empty() && rng.random_bool(FROM_HINT) {
            // A hint may be right in all but its first moves, so few compete.
            hints.sample(rng, hints.len() / 20 + 2).copied().collect()
        } else {
            self.follow_ups()
        }
    }

    fn best_of(&mut self, starts: &[Digits], until: u64) -> Result<Trial, Halt> {
        self.graph.forget_weights();
        let mut best: Option<Trial> = None;
        for &digits in starts {
            let most = best.as_ref().map_or(f32::INFINITY, |best| best.cost.next_down());
            if let Some(trial) = Trial::of(self.graph, digits, most)? {
                self.note(&trial);
                best = Some(trial);
            }
            if self.risk == 0.0 || self.graph.nodes() >= until {
                break;
            }
        }
        Ok(best.expect("the first trial has no limit"))
    }

    /// Takes steps from `trial` until `patience` of them in a row have not lowered the risk.
    fn improve(&mut self, mut trial: Trial, patience: u32, until: u64) -> Result<(), Halt> {
        let (mut least_risk, mut fruitless, mut stuck) = (trial.risk, 0, 0);
        while !trial.wins() && fruitless < patience && self.graph.nodes() < until {
            (fruitless, stuck) = (fruitless + 1, stuck + 1);
            if stuck > STUCK_STEPS {
                self.raise_weights(&mut trial);
                stuck = 0;
            }
            let Some(next) = self.step(&trial)? else { continue };
            if next.cost < trial.cost {
                stuck = 0;
            }
            if next.risk < least_risk {
                (least_risk, fruitless) = (next.risk, 0);
                self.note(&next);
            }
            trial = next;
        }
        Ok(())
    }

    fn note(&mut self, trial: &Trial) {
        if trial.risk < self.risk {
            (self.best, self.risk) = (trial.digits, trial.risk);
        }
    }

    fn raise_weights(&mut self, trial: &mut Trial) {
        trial.cost = 0.0;
        for failure in &trial.failures {
            let weight = &mut self.graph.choices[failure.id as usize].weight;
            *weight = (*weight * WEIGHT_GROWTH).min(MOST_WEIGHT);
            trial.cost += failure.chance * *weight;
        }
    }

    /// Tries the most promising of a few changes. `None` if it is not kept.
    fn step(&mut self, trial: &Trial) -> Result<Option<Trial>, Halt> {
        let luck = 1.0 - self.changes.rng.random::<f32>();
        let most = trial.cost * luck.powf(-TEMPERATURE);
        let (mut chosen, mut best_guess) = (None, most);
        for _ in 0..CANDIDATES {
            let digits = self.candidate(trial);
            if let Some(guess) = trial.guess(self.graph, &digits, best_guess)? {
                (chosen, best_guess) = (Some(digits), guess);
            }
        }
        let Some(mut digits) = chosen else { return Ok(None) };
        digits.renumber();
        Trial::of(self.graph, digits, most)
    }

    /// The map of `trial`, changed so that it plays another move at a failure or before one.
    fn candidate(&mut self, trial: &Trial) -> Digits {
        let visit = self.culprit(trial);
        let choice = &self.graph.choices[visit.id as usize];
        let playable = choice.playable.into_iter().filter(|&cell| cell != NO_CELL);
        let cells: Vec<usize> = playable.map(usize::from).collect();
        let is_promising = |cell: usize| {
            let column = cell / (self.graph.grid.height as usize + 1);
            column != usize::from(visit.column) && !choice.is_known_to_fail(column)
        };
        if cells.iter().any(|&cell| is_promising(cell)) {
            for _ in 0..30 {
                let digits = self.changes.around(trial.digits, &cells);
                if digits.choose(cells.iter().copied()).is_some_and(is_promising) {
                    return digits;
                }
            }
        }
        let cell = self.changes.any_cell();
        self.changes.around(trial.digits, &[cell])
    }

    fn culprit(&mut self, trial: &Trial) -> Visit {
        let rng = &mut *self.changes.rng;
        let failure = trial.failures.choose_weighted(rng, |failure| failure.chance);
        let mut visit = *failure.expect("a map that does not win has a failure");
        while rng.random_bool(STEP_BACK) {
            visit = trial.visits[visit.parent as usize];
        }
        visit
    }
}
