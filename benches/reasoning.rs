//! Mastermind's reasoning and reviews: `cargo bench --bench reasoning [puzzles|hints|reviews]`.

use std::time::Instant;

use itertools::{Itertools, iproduct};
use pegfall::coach::mastermind::{Puzzle, Reasoning, Step, review_game};
use pegfall::rules::mastermind::{Clue, FeedbackKind, Preset, Rules, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{Candidates, Strategy};
use rand::RngExt;

/// No test has these seeds, and no argument or wording was chosen with them.
const FIRST_SEED: u64 = 1_000_000;

fn main() {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 3] = [("puzzles", puzzles), ("hints", hints), ("reviews", reviews)];
    for (name, run) in parts.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\nReasoning: {name}");
        run();
    }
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

/// A game of a weak player, whose guesses fit none, one, two or three of the latest clues.
fn weak_game(rules: Rules, seed: u64) -> Vec<Clue> {
    let rng = &mut seeded_rng(FIRST_SEED + seed);
    let secret = rules.size().random_code(rng);
    let mut clues: Vec<Clue> = Vec::new();
    while clues.len() < rules.guess_limit().unwrap_or(10) && !clues.last().is_some_and(Clue::is_win)
    {
        let minded = &clues[clues.len().saturating_sub(rng.random_range(0..=3))..];
        let guesses = (0..100_000).map(|_| rules.size().random_code(rng));
        let guess = guesses.find_or_last(|&guess| minded.iter().all(|clue| clue.allows(guess)));
        let guess = guess.expect("guesses were drawn");
        clues.push(Clue { guess, feedback: rules.answer(secret, guess) });
    }
    clues
}

/// The milliseconds of the quickest of three runs, which leaves out the waits of a busy machine.
fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        1e3 * start.elapsed().as_secs_f64()
    };
    (0..3).map(run).fold(f64::MAX, f64::min)
}

/// Every step and the best guess, in every position of weak games.
fn hints() {
    println!("size   feedback    steps   slowest: step     guess");
    let presets = Preset::ALL.iter().map(|preset| (preset.rules(), 30));
    let largest = (Size::new(8, 10, true).unwrap().into(), 3);
    for ((rules, games), feedback) in iproduct!(presets.chain([largest]), FeedbackKind::ALL) {
        let (rules, stop) = (rules.with_feedback(feedback), &Stop::new());
        let (mut steps, mut slowest_step, mut slowest_guess) = (0, 0.0, 0.0);
        for clues in (0..games).map(|seed| weak_game(rules, seed)) {
            for clues in (0..clues.len()).map(|turn| &clues[..turn]) {
                // On the screen, each hint counts the codes anew.
                let start = || Reasoning::new(rules, clues, stop).unwrap();
                let (setup, mut reasoning) = (milliseconds(start), start());
                loop {
                    slowest_step =
                        f64::max(slowest_step, setup + milliseconds(|| reasoning.clone().next()));
                    let Some(_) = reasoning.next() else { break };
                    steps += 1;
                }
                let codes = || Candidates::with_rules(rules, clues, stop).unwrap();
                let guess = milliseconds(|| codes().suggest(Strategy::Best, stop));
                slowest_guess = f64::max(slowest_guess, guess);
            }
        }
        let size = format!("{}x{}", rules.size().pegs(), rules.size().colors());
        let feedback = feedback.name();
        println!("{size:6} {feedback:8} {steps:8} {slowest_step:12.1} ms {slowest_guess:6.0} ms");
    }
}

/// The length of a fault's first page, in weak games.
fn reviews() {
    println!("preset    faults   with a reason   words: median and most");
    for preset in Preset::ALL {
        let (rules, stop) = (preset.rules(), Stop::new());
        let games = (0..40).map(|seed| weak_game(rules, seed)).collect_vec();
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
