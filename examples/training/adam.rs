//! The optimizer, AdamW.

use pegfall::solvers::connect_four::training::guide::SCALE_BITS;

use super::vectors::{Vector, ZERO};

const WEIGHT_DECAY: f32 = 0.03;
/// The integer that stands for 1.
const SCALE: f32 = (1 << SCALE_BITS) as f32;
/// A weight has to fit in a byte.
const LARGEST_WEIGHT: f32 = 127.0 / SCALE;

/// The running mean and variance of each weight's gradient.
pub struct Adam {
    mean: Vec<Vector>,
    variance: Vec<Vector>,
    highest_rate: f32,
    steps: usize,
    steps_taken: usize,
}

impl Adam {
    /// An optimizer for so many `steps`. Its rate soon rises to `highest_rate`, and falls to zero.
    pub fn new(rows: usize, steps: usize, highest_rate: f32) -> Self {
        let zeros = vec![ZERO; rows];
        Self { mean: zeros.clone(), variance: zeros, highest_rate, steps, steps_taken: 0 }
    }

    /// Moves `rows` against `gradient`, and clears that.
    pub fn step(&mut self, rows: &mut [Vector], gradient: &mut [Vector]) {
        let step = self.steps_taken as f32;
        let rate = self.highest_rate * (1.0 - step / self.steps as f32) * (step / 200.0).min(1.0);
        self.steps_taken += 1;
        let weights = rows.as_flattened_mut().iter_mut().zip(gradient.as_flattened_mut());
        let moments = self.mean.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        for ((weight, gradient), (mean, variance)) in weights.zip(moments) {
            // The tiny terms keep unused weights clear of slow subnormal numbers.
            *mean += 0.1 * (*gradient + 1e-20 - *mean);
            *variance += 0.005 * (*gradient * *gradient + 1e-6 - *variance);
            *weight -= rate * (*mean / (variance.sqrt() + 0.02) + WEIGHT_DECAY * *weight);
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *gradient = 0.0;
        }
    }
}

/// The weights as the search reads them, a byte each.
pub fn bytes(rows: &[Vector]) -> Vec<u8> {
    rows.as_flattened().iter().map(|weight| (weight * SCALE).round() as i8 as u8).collect()
}
