use itertools::Itertools;
use pegfall::rules::mastermind::{Clue, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{SolveError, Strength};

use super::plain::{candidates, clue, clues, distinct, size};

fn play(size: Size, strength: Strength, secret_seed: u64, seed: u64) -> Vec<Clue> {
    let secret = size.random_code(&mut seeded_rng(secret_seed));
    let mut clues: Vec<Clue> = Vec::new();
    while !clues.last().is_some_and(Clue::is_win) {
        let guess = candidates(size, &clues).breaker_guess(strength, seed, &Stop::new()).unwrap();
        clues.push(clue(secret, size.code(guess.colors()).unwrap()));
        assert!(clues.iter().all_unique() && clues.len() < 40, "{clues:?}");
    }
    clues
}

#[test]
fn each_strength_needs_fewer_guesses_than_the_one_below() {
    let total = |strength| (0..150).map(|n| play(size(4, 4), strength, n, n + 1000).len()).sum();
    let totals: Vec<usize> = Strength::ALL.iter().map(|&strength| total(strength)).collect();
    assert!(totals[0] > totals[1] + 20 && totals[1] > totals[2], "{totals:?}");
}

#[test]
fn every_strength_breaks_the_smallest_and_the_largest_codes() {
    for size in [size(2, 2), distinct(2, 2), size(8, 2), distinct(8, 8), size(8, 10)] {
        for &strength in Strength::ALL {
            assert!(play(size, strength, 7, 8).len() < 25);
        }
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    for strength in [Strength::Casual, Strength::Careful] {
        assert_eq!(play(size(4, 6), strength, 1, 2), play(size(4, 6), strength, 1, 2));
        assert_ne!(play(size(4, 6), strength, 1, 2), play(size(4, 6), strength, 1, 3));
    }
}

#[test]
fn even_the_weakest_notices_that_the_answers_conflict() {
    let conflicting = candidates(size(4, 4), &clues(size(4, 4), "rrrr=0,0 gggg=1,0 rrbb=3,0"));
    let guess = conflicting.breaker_guess(Strength::Casual, 1, &Stop::new());
    assert_eq!(guess, Err(SolveError::NoCodeFits));
}
