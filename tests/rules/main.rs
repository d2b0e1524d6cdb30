//! The rules, held against plain models that share no code with them.

mod annotated;
mod archives;
mod connect_four;
mod dressed_boards;
mod dressed_clues;
mod grid;
mod import_pairs;
mod imports;
mod mastermind;
mod mastermind_variants;
mod notation;
mod parsers;
mod pasted;
mod variants;

use proptest::test_runner::{Config, RngSeed};

/// Fixes the seed, so that runs repeat. `PEGFALL_FUZZ` sets how many cases, in place of `cases`.
fn seeded(cases: u32) -> Config {
    Config {
        cases: std::env::var("PEGFALL_FUZZ").map_or(cases, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
