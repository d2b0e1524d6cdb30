//! The optimizer, AdamW.

/// What differs between the networks.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub weight_decay: f32,
    /// Added to the divisor of each step, so that a weight with tiny gradients moves little.
    pub epsilon: f32,
    /// A larger one makes the first steps smaller.
    pub first_variance: f32,
}

/// The running mean and variance of each weight's gradient.
pub struct Adam {
    means: Vec<f32>,
    variances: Vec<f32>,
    tuning: Tuning,
}

impl Adam {
    pub fn new(weights: usize, tuning: Tuning) -> Self {
        Self { means: vec![0.0; weights], variances: vec![tuning.first_variance; weights], tuning }
    }

    /// Moves `weights` against `gradient`.
    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        let Tuning { weight_decay, epsilon, .. } = self.tuning;
        let moments = self.means.iter_mut().zip(&mut self.variances);
        for ((weight, slope), (mean, variance)) in weights.iter_mut().zip(gradient).zip(moments) {
            // The tiny terms keep unused weights clear of slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-20 - *mean);
            *variance += 0.005 * (slope * slope + 1e-6 - *variance);
            *weight -= rate * (*mean / (variance.sqrt() + epsilon) + weight_decay * *weight);
        }
    }
}
