//! What is legal and what happened. A value of one of these types that exists is valid.

pub mod connect_four;
pub mod mastermind;
pub mod name;
pub(crate) mod words;

use rand::SeedableRng;

/// The generator behind every seed. Unlike `StdRng` it is the same in every release of rand, so a
/// seed that people share gives the same game everywhere.
pub type SeededRng = rand::rngs::Xoshiro256PlusPlus;

/// The generator for `seed`.
pub fn seeded_rng(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}
