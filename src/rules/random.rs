use rand::SeedableRng;

/// The generator behind every seed. Unlike `StdRng` it is the same in every release of rand, so a
/// seed that people share gives the same game everywhere.
pub type SeededRng = rand::rngs::Xoshiro256PlusPlus;

/// The generator for `seed`.
pub fn seeded_rng(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}
