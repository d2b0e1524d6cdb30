//! One of the two networks in floating point, and how it learns.

use pegfall::rules::SeededRng;
use pegfall::solvers::connect_four::training::move_order::{
    ActiveInputs, Example, INPUTS, MoveCost,
};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::training::byte_weights::Optimizer;
use crate::training::vectors::{Vector, ZERO, add_scaled, dot};

const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.004;

/// A row for each input, then the row of output weights: the layout of the asset.
pub struct Model {
    pub rows: Vec<Vector>,
}

impl Model {
    pub fn random(rng: &mut SeededRng) -> Self {
        let mut row = |spread: f32| std::array::from_fn(|_| rng.random_range(-spread..spread));
        let mut rows: Vec<Vector> = (0..INPUTS).map(|_| row(0.05)).collect();
        rows.push(row(0.3));
        Self { rows }
    }

    /// Returns the mean loss of the last epoch.
    pub fn train(&mut self, examples: &mut [&Example], epochs: usize, rng: &mut SeededRng) -> f32 {
        let mut gradient = vec![ZERO; self.rows.len()];
        let mut optimizer =
            Optimizer::new(&self.rows, epochs * examples.len().div_ceil(BATCH), LEARNING_RATE);
        let mut total = 0.0;
        for _ in 0..epochs {
            examples.shuffle(rng);
            total = 0.0;
            for batch in examples.chunks(BATCH) {
                for &example in batch {
                    let inputs =
                        if rng.random() { example.inputs() } else { example.mirrored().inputs() };
                    total += self.add_gradient(example, &inputs, &mut gradient);
                }
                optimizer.step(&mut self.rows, &mut gradient);
            }
        }
        total / examples.len() as f32
    }

    /// Adds the gradient of one example's loss, and returns the loss.
    fn add_gradient(
        &self,
        example: &Example,
        inputs: &ActiveInputs,
        gradient: &mut [Vector],
    ) -> f32 {
        let output = &self.rows[INPUTS];
        let shared = self.sum(ZERO, &inputs.position);
        let active = |inputs: &Vec<u16>| self.sum(shared, inputs).map(|unit| unit.max(0.0));
        let hidden: Vec<Vector> = inputs.moves.iter().map(active).collect();
        let ranks: Vec<f32> = hidden.iter().map(|units| dot(units, output)).collect();
        let (loss, slopes) = loss_and_slopes(&example.moves, &ranks);

        let mut shared_slope = ZERO;
        for ((units, inputs), slope) in hidden.iter().zip(&inputs.moves).zip(slopes) {
            let unit_slope =
                |unit: usize| if units[unit] > 0.0 { slope * output[unit] } else { 0.0 };
            let unit_slopes = std::array::from_fn(unit_slope);
            add_scaled(&mut gradient[INPUTS], slope, units);
            add_scaled(&mut shared_slope, 1.0, &unit_slopes);
            inputs.iter().for_each(|&input| {
                add_scaled(&mut gradient[usize::from(input)], 1.0, &unit_slopes)
            });
        }
        inputs
            .position
            .iter()
            .for_each(|&input| add_scaled(&mut gradient[usize::from(input)], 1.0, &shared_slope));
        loss
    }

    fn sum(&self, mut sum: Vector, inputs: &[u16]) -> Vector {
        inputs.iter().for_each(|&input| add_scaled(&mut sum, 1.0, &self.rows[usize::from(input)]));
        sum
    }
}

/// Added to every cost, so that a difference of a node or two counts for little.
const BASE_NODES: f32 = 2.0;
/// An example's weight is its cheapest cut to this power.
const WEIGHT_POWER: f32 = 0.25;
/// The share of a plain cross-entropy towards the cheapest cut. It keeps a slope where the expected
/// cost is flat, as when the network is sure of a wrong move.
const GUIDANCE: f32 = 0.1;

/// The loss of `ranks`, and its derivative by each of them.
///
/// The loss is the nodes that the order can be expected to cost. Moves are drawn one by one, each with
/// a chance in proportion to `exp(rank)`, until one cuts. The best order under this loss is by the
/// chance of a cutoff divided by the cost.
fn loss_and_slopes(moves: &[MoveCost], ranks: &[f32]) -> (f32, Vec<f32>) {
    let cost = |index: usize| moves[index].nodes as f32 + BASE_NODES;
    let top = ranks.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = ranks.iter().map(|rank| (rank - top).max(-30.0).exp()).collect();
    let (cuts, fails): (Vec<usize>, Vec<usize>) =
        (0..moves.len()).partition(|&index| moves[index].cuts);
    let cut_odds: f32 = cuts.iter().map(|&index| odds[index]).sum();

    // Exactly one cut is paid for, and each failing move that is drawn before all of them.
    let cut_cost: f32 = cuts.iter().map(|&index| odds[index] / cut_odds * cost(index)).sum();
    let (mut expected, mut waste_slope) = (cut_cost, 0.0);
    let mut slopes = vec![0.0; moves.len()];
    for &index in &fails {
        let first = odds[index] / (odds[index] + cut_odds);
        expected += first * cost(index);
        slopes[index] = first * (1.0 - first) * cost(index);
        waste_slope += slopes[index];
    }
    for &index in &cuts {
        slopes[index] = odds[index] / cut_odds * (cost(index) - cut_cost - waste_slope);
    }

    let cheapest =
        *cuts.iter().min_by_key(|&&index| moves[index].nodes).expect("an example has a cut");
    let weight = cost(cheapest).powf(WEIGHT_POWER);
    let all_odds: f32 = odds.iter().sum();
    for (index, slope) in slopes.iter_mut().enumerate() {
        let guidance = odds[index] / all_odds - f32::from(index == cheapest);
        *slope = weight * (*slope / expected + GUIDANCE * guidance);
    }
    (weight * (expected / cost(cheapest)).ln(), slopes)
}
