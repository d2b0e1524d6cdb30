//! What the network minimizes: the nodes that its order can be expected to cost.
//!
//! Moves are drawn one by one, each with a chance in proportion to `exp(rank)`, until one cuts.
//! The best order under this loss is by the chance of a cut divided by the cost.

use pegfall::solvers::connect_four::workshop::Attempt;

/// Added to every cost, so that a difference of a node or two counts for little.
const BASE_NODES: f32 = 2.0;
/// An example's weight is its cheapest cut to this power.
const WEIGHT_POWER: f32 = 0.25;
/// The share of a plain cross-entropy towards the cheapest cut. It keeps a slope where the expected
/// cost is flat, as when the network is sure of a wrong move.
const GUIDANCE: f32 = 0.1;

/// The loss of `ranks`, and its derivative by each of them.
pub fn with_slopes(attempts: &[Attempt], ranks: &[f32]) -> (f32, Vec<f32>) {
    let cost = |index: usize| attempts[index].nodes as f32 + BASE_NODES;
    let top = ranks.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = ranks.iter().map(|rank| (rank - top).max(-30.0).exp()).collect();
    let (cuts, fails): (Vec<usize>, Vec<usize>) =
        (0..attempts.len()).partition(|&index| attempts[index].cuts);
    let cut_odds: f32 = cuts.iter().map(|&index| odds[index]).sum();

    // Exactly one cut is paid for, and each failing move that is drawn before all of them.
    let cut_cost: f32 = cuts.iter().map(|&index| odds[index] / cut_odds * cost(index)).sum();
    let (mut expected, mut waste_slope) = (cut_cost, 0.0);
    let mut slopes = vec![0.0; attempts.len()];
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
        *cuts.iter().min_by_key(|&&index| attempts[index].nodes).expect("an example has a cut");
    let weight = cost(cheapest).powf(WEIGHT_POWER);
    let all_odds: f32 = odds.iter().sum();
    for (index, slope) in slopes.iter_mut().enumerate() {
        let guidance = odds[index] / all_odds - f32::from(index == cheapest);
        *slope = weight * (*slope / expected + GUIDANCE * guidance);
    }
    (weight * (expected / cost(cheapest)).ln(), slopes)
}
