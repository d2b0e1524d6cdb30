//! What the benchmarks share: choosing their parts, timing, and the games that they run on.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::time::{Duration, Instant};

use itertools::Itertools;
use pegfall::rules::connect_four::{Game, Rules};
use pegfall::rules::mastermind::{self, Clue, Code};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};
use rand::RngExt;

/// Runs the parts that the command line names, or else all of them.
pub fn run(parts: &[(&str, fn())]) {
    let is_named = |name: &str| std::env::args().any(|word| word == name);
    let runs_all = !parts.iter().any(|(name, _)| is_named(name));
    for (name, part) in parts.iter().filter(|(name, _)| runs_all || is_named(name)) {
        println!("\n{name}");
        part();
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed())
}

/// A whole game between two of the levels 3 to 6, which err as people do.
pub fn casual_game(rules: impl Into<Rules>, seed: u64) -> Game {
    game_between([seed % 4, seed / 4 % 4].map(|above| 3 + above as u8), rules.into(), seed)
}

pub fn game_between(levels: [u8; 2], rules: Rules, seed: u64) -> Game {
    let (solver, mut game) = (&mut Solver::default(), Game::new(rules));
    let levels = levels.map(|number| Level::new(number).expect("a level"));
    while let Ok(made) = levels[game.moves().len() % 2].choose(solver, &game, seed, &Stop::new()) {
        game.play(made).expect("a legal move");
    }
    game
}

/// A secret, and the game of a weak player, whose guesses fit none to three of the latest clues.
pub fn weak_game(rules: mastermind::Rules, seed: u64) -> (Code, Vec<Clue>) {
    let rng = &mut seeded_rng(seed);
    let (secret, mut clues) = (rules.size().random_code(rng), Vec::<Clue>::new());
    while clues.len() < rules.guess_limit().unwrap_or(10) && !clues.last().is_some_and(Clue::is_win)
    {
        let minded = &clues[clues.len().saturating_sub(rng.random_range(0..=3))..];
        let guesses = (0..100_000).map(|_| rules.size().random_code(rng));
        let guess = guesses.find_or_last(|&guess| minded.iter().all(|clue| clue.allows(guess)));
        let guess = guess.expect("guesses were drawn");
        clues.push(Clue { guess, feedback: rules.answer(secret, guess) });
    }
    (secret, clues)
}
