//! The passes through the games.

use indicatif::ProgressIterator;
use pegfall::rules::SeededRng;
use rand::seq::SliceRandom;

use crate::learner::Learner;
use crate::samples::SampledGame;

const PASSES: usize = 5;
/// The scores to learn are set afresh for each batch of this many games.
const GAMES_PER_ROUND: usize = 2000;

/// Trains the two networks, and returns them as a file has them.
pub fn train(games: &mut [SampledGame], rng: &mut SeededRng) -> Vec<u8> {
    let mut learners = [Learner::new(rng), Learner::new(rng)];
    let rounds = PASSES * games.len().div_ceil(GAMES_PER_ROUND);
    let mut rounds_left = rounds;
    for _ in (0..PASSES).progress() {
        games.shuffle(rng);
        for round in games.chunks_mut(GAMES_PER_ROUND) {
            for game in round.iter_mut() {
                game.rescore(learners.each_ref().map(Learner::network));
            }
            for (parity, learner) in learners.iter_mut().enumerate() {
                let samples = round.iter().flat_map(|game| &game.samples);
                let mut own: Vec<_> = samples.filter(|sample| sample.parity == parity).collect();
                own.shuffle(rng);
                learner.learn(&own, rounds_left as f32 / rounds as f32);
            }
            rounds_left -= 1;
        }
    }
    learners.map(|learner| learner.network().to_bytes()).concat()
}
