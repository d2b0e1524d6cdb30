//! What levels 4 to 7 really play, found by asking them with many seeds.

use pegfall::rules::connect_four::{Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};
use rand::RngExt;

const LEVELS: [u8; 4] = [4, 5, 6, 7];
/// A level is asked so often in a position that all its games come to, and less in a rarer one.
const SAMPLES: f64 = 8000.0;
const FEWEST_SAMPLES: usize = 4;
const MOST_SAMPLES: usize = 500;
/// Each legal move counts as if it had been seen this often more, since any may come up.
const UNSEEN: f64 = 0.05;

/// For each level, its part of the games that come to a position.
#[derive(Clone, Copy, Default)]
pub struct Traffic([f64; LEVELS.len()]);

impl Traffic {
    pub const ALL: Self = Self([1.0 / LEVELS.len() as f64; _]);

    pub fn share(self) -> f64 {
        self.0.iter().sum()
    }

    pub fn add(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(part, more)| *part += more);
    }
}

pub struct Opponents {
    solver: Solver,
    rng: SeededRng,
}

impl Opponents {
    pub fn new(seed: u64) -> Self {
        Self { solver: Solver::default(), rng: seeded_rng(seed) }
    }

    /// Splits the `traffic` of `position` by the column that the opponent plays.
    pub fn replies(
        &mut self,
        position: &Position,
        traffic: Traffic,
    ) -> [Traffic; Size::STANDARD.width()] {
        let mut replies = [Traffic::default(); _];
        for (index, number) in LEVELS.into_iter().enumerate() {
            let level = Level::new(number).expect("that is a level");
            let samples = (SAMPLES * traffic.0[index] * LEVELS.len() as f64) as usize;
            let mut counts = [0.0; Size::STANDARD.width()];
            position.legal_columns().for_each(|column| counts[column.index()] = UNSEEN);
            for _ in 0..samples.clamp(FEWEST_SAMPLES, MOST_SAMPLES) {
                let chosen =
                    level.choose(&mut self.solver, position, self.rng.random(), &Stop::new());
                if let Some(column) = chosen.ok().and_then(|chosen| chosen.column()) {
                    counts[column.index()] += 1.0;
                }
            }
            let total = counts.iter().sum::<f64>().max(UNSEEN);
            for (reply, count) in replies.iter_mut().zip(counts) {
                reply.0[index] = traffic.0[index] * count / total;
            }
        }
        replies
    }
}
