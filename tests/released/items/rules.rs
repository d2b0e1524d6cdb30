//! `pegfall::rules`.

use pegfall::rules::{SeededRng, seeded_rng};
use rand::rngs::Xoshiro256PlusPlus;

const _: fn(SeededRng) -> Xoshiro256PlusPlus = |same| same;

functions! { seeded_rng(u64) -> SeededRng; }
