//! Mastermind's reasoning and reviews: `cargo bench --bench reasoning [-- puzzles|reviews]`.

mod common;

use itertools::Itertools;
use pegfall::coach::mastermind::{Puzzle, Reasoning, Step, review_game};
use pegfall::rules::mastermind::Preset;
use pegfall::solvers::Stop;

/// No test has these seeds, and no argument or wording was chosen with them.
const FIRST_SEED: u64 = 1_000_000;

fn main() {
    common::run(&[("puzzles", puzzles), ("reviews", reviews)]);
}

fn median_and_most(counts: impl Iterator<Item = usize>) -> String {
    let counts = counts.sorted().collect_vec();
    format!("{:3}, {:3}", counts[counts.len() / 2], counts[counts.len() - 1])
}

fn word_count(words: &str) -> usize {
    words.split_whitespace().count()
}

/// How often the steps reach a puzzle's code, and how long they are.
fn puzzles() {
    println!("size  level  puzzles  reached   median and most: steps      words   supposing");
    let classic = (1..=5).map(|level| (Preset::Classic.rules().size(), level, 1000));
    let larger = (5..=8).map(|level| (Puzzle::find_code_size(level).unwrap(), level, 100));
    for (size, level, count) in classic.chain(larger) {
        let stop = &Stop::new();
        let mut reached = 0;
        let mut chains: Vec<Vec<Step>> = Vec::new();
        for seed in FIRST_SEED..FIRST_SEED + count {
            let puzzle = Puzzle::find_code_on(size, level, seed, stop).unwrap();
            let steps = Reasoning::new(size.into(), &puzzle.exercise().clues, stop).unwrap();
            let steps = steps.collect_vec();
            let code = steps.last().and_then(|step| step.notes.code());
            reached += usize::from(code == Some(puzzle.solution()));
            chains.push(steps);
        }
        let steps = || chains.iter().flatten();
        let supposing = steps().filter(|step| step.words.contains("uppose")).count();
        println!(
            "{}x{} {level:7} {count:8} {reached:8} {:>24} {:>10} {:10}%",
            size.pegs(),
            size.colors(),
            median_and_most(chains.iter().map(Vec::len)),
            median_and_most(steps().map(|step| word_count(&step.words))),
            100 * supposing / steps().count(),
        );
    }
}

/// The length of a fault's first page, in weak games.
fn reviews() {
    println!("preset    faults   with a reason   words: median and most");
    for preset in Preset::ALL {
        let (rules, stop) = (preset.rules(), Stop::new());
        let games = (0..40).map(|seed| common::weak_game(rules, FIRST_SEED + seed).1).collect_vec();
        let reviews = games.iter().flat_map(|clues| review_game(rules, clues, &stop));
        let faults = reviews.map(Result::unwrap).filter(|it| it.grade.is_fault()).collect_vec();
        println!(
            "{:8} {:7} {:15} {:>24}",
            preset.name(),
            faults.len(),
            faults.iter().filter(|review| review.idea().is_some()).count(),
            median_and_most(faults.iter().map(|review| word_count(&review.verdict()))),
        );
    }
}
