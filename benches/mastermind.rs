//! The Mastermind engine: `cargo bench --bench mastermind [-- partition|strategies|hints|limits|breaker]`.

mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::iproduct;
use pegfall::rules::mastermind::{Clue, Code, Preset, Rules, Size, score};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::training::{CodeSet, Path};
use pegfall::solvers::mastermind::{Basis, Candidates, Strategy, Strength, Tree};

fn main() {
    common::run(&[
        ("partition", partition),
        ("strategies", strategies),
        ("hints", hints),
        ("limits", limits),
        ("breaker", breaker),
    ]);
}

fn size(pegs: usize, colors: usize) -> Size {
    Size::new(pegs, colors, true).unwrap()
}

fn name(size: Size) -> String {
    format!("{}x{}{}", size.pegs(), size.colors(), if size.repeats() { "" } else { " distinct" })
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let (result, time) = common::timed(work);
    (result, time.as_secs_f64())
}

/// Counting the parts, and also grouping the codes, beside doing each with the rules' `score`.
fn partition() {
    println!("size   work     ns per code: rules   vector  portable   rules / vector");
    for size in [size(5, 8), size(6, 6), size(8, 4)] {
        let codes: Vec<Code> = size.codes().collect();
        let rng = &mut seeded_rng(1);
        let guesses: Vec<Code> = (0..50).map(|_| size.random_code(rng)).collect();
        let per_code = |work: &mut dyn FnMut(Code)| {
            let mut fastest =
                |guess| (0..9).map(|_| timed(|| work(guess)).1).fold(f64::MAX, f64::min);
            let seconds: f64 = guesses.iter().map(|&guess| fastest(guess)).sum();
            seconds * 1e9 / (guesses.len() * codes.len()) as f64
        };
        let place = |code, guess| {
            let answer = score(code, guess);
            9 * answer.perfect() + answer.other()
        };
        let plain_count = per_code(&mut |guess| {
            let mut sizes = [0u32; 81];
            codes.iter().for_each(|&code| sizes[place(code, guess)] += 1);
            black_box(sizes);
        });
        let mut parts = vec![Vec::new(); 81];
        let plain_group = per_code(&mut |guess| {
            parts.iter_mut().for_each(Vec::clear);
            codes.iter().for_each(|&code| parts[place(code, guess)].push(code));
            black_box(&parts);
        });
        let sets = [Path::Fastest, Path::Portable]
            .map(|path| CodeSet::from_codes(size, size.codes(), path));
        let count =
            sets.each_ref().map(|set| per_code(&mut |guess| _ = black_box(set.part_sizes(guess))));
        let group =
            sets.each_ref().map(|set| per_code(&mut |guess| _ = black_box(set.partition(guess))));
        for (work, plain, [vector, portable]) in
            [("count", plain_count, count), ("group", plain_group, group)]
        {
            let size = name(size);
            let ratio = plain / vector;
            println!("{size:6} {work:20} {plain:6.2} {vector:8.2} {portable:9.2} {ratio:16.1}");
        }
    }
}

fn strategies() {
    use Strategy::*;
    println!("size           strategy    total  worst   1 thread  2 threads   ratio");
    let on_super = [Simple, Minimax, Parts, Expected, Entropy, Best].map(|s| (size(5, 8), s));
    let proofs = [size(4, 6), size(4, 7), Preset::Bulls.rules().size()].map(|size| (size, Optimal));
    for (size, strategy) in on_super.into_iter().chain(proofs) {
        let [(tree, one), (same_tree, two)] = [1, 2].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let play = || Tree::with_rules(size.into(), strategy, &Stop::new(), &|| {});
            let run = || timed(|| pool.install(|| play().unwrap()));
            let (tree, first) = run();
            let repeats = if first < 3.0 { 2 } else { 0 };
            (tree, (0..repeats).map(|_| run().1).fold(first, f64::min))
        });
        assert!(tree == same_tree, "two threads made another tree");
        let size = name(size);
        let total = tree.total();
        let worst = tree.histogram().len();
        let ratio = one / two;
        println!("{size:14} {strategy:9} {total:7} {worst:6} {one:8.3} s {two:8.3} s {ratio:7.2}");
    }
}

/// A game that the computer plays at one strength.
fn game(size: Size, strength: Strength, seed: u64) -> Vec<Clue> {
    let secret = size.random_code(&mut seeded_rng(!seed));
    let stop = Stop::new();
    let mut clues: Vec<Clue> = Vec::new();
    while !clues.last().is_some_and(Clue::is_win) {
        let candidates = Candidates::with_rules(size.into(), &clues, &stop).unwrap();
        let guess = candidates.breaker_guess(strength, seed, &stop).unwrap();
        clues.push(Clue { guess, feedback: score(secret, guess) });
    }
    clues
}

fn other_sizes() -> Vec<Size> {
    let all = iproduct!(Size::PEGS, Size::COLORS, [true, false]);
    let all = all.filter_map(|(pegs, colors, repeats)| Size::new(pegs, colors, repeats).ok());
    all.filter(|&size| Preset::ALL.iter().all(|preset| preset.rules().size() != size)).collect()
}

/// The count and the guess, and the milliseconds that they take.
fn hint(rules: Rules, clues: &[Clue]) -> (f64, Basis, Size) {
    let (basis, seconds) = timed(|| {
        let candidates = Candidates::with_rules(rules, clues, &Stop::new()).unwrap();
        candidates.suggest(Strategy::Best, &Stop::new()).unwrap().basis
    });
    (seconds * 1e3, basis, rules.size())
}

/// Hints with few guesses left, in every position of games at the two human strengths.
fn limits() {
    println!("preset   guesses left   hints  proven    mean    worst");
    for &preset in Preset::ALL {
        let size = preset.rules().size();
        let games: Vec<_> =
            (0..20).map(|seed| game(size, Strength::ALL[seed as usize % 2], seed)).collect();
        for left in 1..=7 {
            let mut hints = Vec::new();
            for clues in &games {
                let rules = |turn| Rules::new(size, Some(turn + left)).unwrap();
                hints.extend((0..clues.len()).map(|turn| hint(rules(turn), &clues[..turn])));
            }
            let all = hints.len();
            let proven = hints.iter().filter(|&&(_, basis, _)| basis == Basis::Proven).count();
            let mean = hints.iter().map(|hint| hint.0).sum::<f64>() / all as f64;
            let worst = hints.iter().map(|hint| hint.0).fold(0.0, f64::max);
            println!(
                "{:8} {left:12} {all:7} {proven:7} {mean:4.0} ms {worst:5.0} ms",
                preset.name()
            );
        }
    }
}

/// Hints in every position of games at the two human strengths, under each preset's own limit.
fn hints() {
    println!("sizes     hints  proven  sampled    mean    worst   most memory   slowest");
    let presets = Preset::ALL.iter().map(|preset| (preset.name(), vec![preset.rules()], 40));
    let others = other_sizes().into_iter().map(Rules::from).collect();
    for (label, all_rules, games) in presets.chain([("others", others, 2)]) {
        let mut hints = Vec::new();
        let held = HELD.load(Relaxed);
        PEAK.store(held, Relaxed);
        for (rules, seed) in iproduct!(all_rules, 0..games) {
            let clues = game(rules.size(), Strength::ALL[seed as usize % 2], seed);
            hints.extend((0..clues.len()).map(|turn| hint(rules, &clues[..turn])));
        }
        let count = |wanted| hints.iter().filter(|&&(_, basis, _)| basis == wanted).count();
        let all = hints.len();
        let proven = count(Basis::Proven);
        let sampled = count(Basis::Sampled);
        let mean = hints.iter().map(|hint| hint.0).sum::<f64>() / all as f64;
        let &(worst, _, slowest) = hints.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let memory = (PEAK.load(Relaxed) - held) >> 20;
        let slowest = name(slowest);
        println!(
            "{label:8} {all:6} {proven:7} {sampled:8} {mean:4.0} ms {worst:5.0} ms {memory:9} MiB   {slowest}"
        );
    }
}

/// The guesses that the computer needs at each strength.
fn breaker() {
    println!("size            guesses: casual  careful  expert");
    for size in Preset::ALL.iter().map(|preset| preset.rules().size()).chain([size(8, 10)]) {
        let games = if size.pegs() < 8 { 200 } else { 10 };
        let mean = |strength| {
            (0..games).map(|seed| game(size, strength, seed).len()).sum::<usize>() as f64
                / games as f64
        };
        let [casual, careful, expert] =
            [Strength::Casual, Strength::Careful, Strength::Expert].map(mean);
        println!("{:24} {casual:6.2} {careful:8.2} {expert:7.2}", name(size));
    }
}

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

/// Keeps the most bytes held at once. Small blocks are left out, so that threads do not queue here.
struct Counting;

const COUNTED_FROM: usize = 4096;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() >= COUNTED_FROM {
            PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        }
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if layout.size() >= COUNTED_FROM {
            HELD.fetch_sub(layout.size(), Relaxed);
        }
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
