//! Makes a winning map easy to read: few digits on few cells, in regular columns.

use rand::RngExt;

use super::changes::Changes;
use super::digits::{BLANK, Digits};
use super::graph::{Graph, Halt};
use super::search::Search;
use super::trial::Trial;
use crate::solvers::connect_four::exact::Word;

/// The clutter of each cell that has a digit, of each different digit, of each different digit in a
/// column, and of each doubling of the positions that the map leads to.
const CELL: f32 = 2.0;
const DIGIT: f32 = 5.0;
const DIGIT_IN_COLUMN: f32 = 2.0;
const DOUBLING: f32 = 2.0;

/// The annealing starts at this temperature, and cools to zero.
const TEMPERATURE: f32 = 1.5;
/// The most changes that one annealing tries for each empty cell.
const STEPS_PER_CELL: usize = 150;

/// Tidies a map. Whenever it is interrupted, the best so far still wins.
pub struct Tidier<'s, 'g, 'r, W> {
    graph: &'s mut Graph<'g, W>,
    changes: &'s mut Changes<'r>,
    pub best: Digits,
    clutter: f32,
}

impl<'s, 'g, 'r, W: Word> Tidier<'s, 'g, 'r, W> {
    pub fn new(graph: &'s mut Graph<'g, W>, changes: &'s mut Changes<'r>, best: Digits) -> Self {
        Self { graph, changes, best, clutter: f32::INFINITY }
    }

    /// Anneals the map, and then searches for one with a digit less for as long as that succeeds.
    /// It takes about `nodes` in all.
    pub fn run(&mut self, nodes: u64) -> Result<(), Halt> {
        let until = self.graph.nodes() + nodes;
        let mut digits = self.best;
        loop {
            digits = self.anneal(digits, until.saturating_sub(self.graph.nodes()) / 3)?;
            if digits.highest() <= 1 {
                break;
            }
            self.changes.highest = digits.highest() - 1;
            let merged = |digit| {
                let mut merged = digits;
                merged.merge(digit);
                merged
            };
            let hints: Vec<Digits> = (0..digits.highest()).map(merged).collect();
            match Search::new(self.graph, self.changes).run(&hints, until)? {
                Some(simpler) => digits = simpler,
                None => break,
            }
        }
        // The least clutter may have been seen while digits were still being taken away.
        let trial = Trial::of(self.graph, self.best, 0.0)?.expect("the map wins");
        self.best = self.blanked(trial)?.digits;
        Ok(())
    }

    /// Walks among winning maps from `digits` towards less clutter, and returns the last.
    fn anneal(&mut self, digits: Digits, nodes: u64) -> Result<Digits, Halt> {
        let start = self.graph.nodes();
        let trial = Trial::of(self.graph, digits, 0.0)?.expect("the map wins");
        let mut trial = self.blanked(trial)?;
        let steps = STEPS_PER_CELL * self.changes.cells.len();
        for step in 0..steps {
            let spent = (self.graph.nodes() - start) as f32 / (nodes + 1) as f32;
            let progress = spent.max(step as f32 / steps as f32);
            if progress >= 1.0 {
                break;
            }
            let luck = 1.0 - self.changes.rng.random::<f32>();
            let most = self.clutter_of(&trial) - TEMPERATURE * (1.0 - progress) * luck.ln();
            let digits = self.changed(trial.digits);
            if digits != trial.digits
                && self.clutter(&digits, trial.visits.len()) <= most
                && trial.guess(self.graph, &digits, 0.0)?.is_some()
                && let Some(next) = Trial::of(self.graph, digits, 0.0)?
                && self.clutter_of(&next) <= most
            {
                trial = next;
            }
        }
        Ok(self.blanked(trial)?.digits)
    }

    fn changed(&mut self, mut digits: Digits) -> Digits {
        let cell = self.changes.any_cell();
        match self.changes.rng.random_range(0..10) {
            0..=2 => digits.0[cell] = BLANK,
            3 if digits.0[cell] != BLANK => digits.merge(digits.0[cell] - 1),
            4 => self.changes.repeat_upwards(&mut digits, cell),
            _ => {
                let other = self.changes.any_cell();
                digits = self.changes.around(digits, &[cell, other]);
            }
        }
        digits.renumber();
        digits
    }

    /// Takes digits away until every one is needed.
    fn blanked(&mut self, mut trial: Trial) -> Result<Trial, Halt> {
        let cells = self.changes.cells.clone();
        let mut untried = cells.len();
        for &cell in cells.iter().rev().cycle() {
            if untried == 0 {
                break;
            }
            untried -= 1;
            let mut digits = trial.digits;
            digits.0[cell] = BLANK;
            digits.renumber();
            if trial.digits.0[cell] != BLANK
                && let Some(next) = Trial::of(self.graph, digits, 0.0)?
            {
                (trial, untried) = (next, cells.len());
                self.note(&trial);
            }
        }
        self.note(&trial);
        Ok(trial)
    }

    fn note(&mut self, trial: &Trial) {
        if self.clutter_of(trial) < self.clutter {
            (self.best, self.clutter) = (trial.digits, self.clutter_of(trial));
        }
    }

    fn clutter_of(&self, trial: &Trial) -> f32 {
        self.clutter(&trial.digits, trial.visits.len())
    }

    fn clutter(&self, digits: &Digits, positions: usize) -> f32 {
        let mut clutter =
            DIGIT * f32::from(digits.highest()) + DOUBLING * (positions as f32 + 1.0).log2();
        for column in digits.0.chunks(self.graph.grid.height as usize + 1) {
            let marked = column.iter().filter(|&&digit| digit != BLANK);
            let different = marked.clone().fold(0_u16, |set, digit| set | 1 << digit).count_ones();
            clutter += CELL * marked.count() as f32 + DIGIT_IN_COLUMN * different as f32;
        }
        clutter
    }
}
