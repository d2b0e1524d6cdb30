use itertools::Itertools;
use pegfall::coach::mastermind::{Difficulty, Puzzle, PuzzleError, deductions};
use pegfall::rules::mastermind::Size;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{Candidates, SolveError};

use super::{fitting, size};

fn puzzle(size: Size, difficulty: Difficulty, seed: u64) -> Puzzle {
    Puzzle::new(size, difficulty, seed, &Stop::new()).unwrap()
}

#[test]
fn one_code_fits_and_every_clue_is_needed() {
    let others = [size(2, 3, true), size(8, 2, true), size(4, 10, false), size(4, 4, false)];
    for size in Difficulty::all().map(Difficulty::size).chain(others) {
        for (seed, difficulty) in (0..).zip(Difficulty::all()) {
            let puzzle = puzzle(size, difficulty, seed);
            let clues = puzzle.clues();
            assert_eq!(fitting(size, clues), [puzzle.solution()]);
            assert!(clues.len() >= 3 && !clues.iter().any(|clue| clue.is_win()));
            for fewer in clues.iter().copied().combinations(clues.len() - 1) {
                assert!(fitting(size, &fewer).len() > 1, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn the_levels_above_5_are_proven_too_and_each_is_rated_above_the_last() {
    let of_level = |level, seed| Puzzle::of_level(level, seed, &Stop::new()).unwrap();
    for hard in (6..=8).map(|level| of_level(level, 0)) {
        assert_eq!(fitting(hard.size(), hard.clues()), [hard.solution()]);
    }
    let total = |level| (0..6).map(|seed| of_level(level, seed).rating()).sum::<i32>();
    let totals = Puzzle::LEVELS.map(total).collect_vec();
    assert!(totals.is_sorted_by(|easier, harder| easier < harder), "{totals:?}");
}

#[test]
fn the_largest_size_has_puzzles_and_the_smallest_says_why_not() {
    let (easy, stop) = (Difficulty::new(1).unwrap(), Stop::new());
    let large = puzzle(size(8, 10, true), easy, 1);
    let codes = Candidates::new(large.size(), large.clues(), &stop).unwrap().list(9);
    assert_eq!(codes, Some(vec![large.solution()]));
    assert_eq!(Puzzle::new(size(2, 2, true), easy, 1, &stop), Err(PuzzleError::TooFewCodes));
    stop.raise();
    assert_eq!(Puzzle::new(easy.size(), easy, 1, &stop), Err(SolveError::Stopped.into()));
}

#[test]
fn harder_puzzles_need_longer_deductions() {
    let length = |difficulty: Difficulty| -> u32 {
        (0..8).map(|seed| puzzle(difficulty.size(), difficulty, seed).deduction_length()).sum()
    };
    let lengths: Vec<u32> = Difficulty::all().map(length).collect();
    assert!(lengths.is_sorted_by(|easier, harder| 3 * easier < 2 * harder), "{lengths:?}");
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    let clues = |difficulty: Difficulty| {
        puzzle(difficulty.size(), difficulty, 2026).clues().iter().join(" ")
    };
    assert_eq!(
        Difficulty::all().map(clues).collect_vec(),
        [
            "gbyb=2,2 gygr=0,2 ybry=0,2",
            "rror=0,1 rbrg=0,0 ygog=1,1 goby=1,1",
            "brgo=0,2 rgor=0,2 bboo=0,1 rgog=0,2 pogp=0,2",
            "ggry=2,0 oyyg=1,0 bgoy=1,0 brop=0,1",
            "rbbop=0,3 yppyy=1,1 pyrbb=3,0 oypob=3,0"
        ]
    );
}

#[test]
fn a_wrong_answer_is_told_the_first_clue_that_it_breaks() {
    let difficulty = Difficulty::new(2).unwrap();
    let puzzle = puzzle(difficulty.size(), difficulty, 3);
    for answer in puzzle.size().codes() {
        let broken = puzzle.clues().iter().position(|clue| !clue.allows(answer));
        match (puzzle.why_not(answer), broken) {
            (Some(why), Some(place)) => assert!(why.contains(&format!("clue {} ", place + 1))),
            (why, _) => assert_eq!((why, answer), (None, puzzle.solution())),
        }
    }
}

#[test]
fn hints_follow_from_the_clues_that_they_name_and_stop_short_of_the_solution() {
    for (seed, difficulty) in (0..10).zip(Difficulty::all().cycle()) {
        let (puzzle, stop) = (puzzle(difficulty.size(), difficulty, seed), Stop::new());
        let hints = puzzle.hints(&stop).unwrap();
        for hint in &hints {
            let (claim, named) = hint.split_once(": see clue").unwrap();
            let numbers = named.chars().filter_map(|c| c.to_digit(10));
            let clues = numbers.map(|number| puzzle.clues()[number as usize - 1]).collect_vec();
            let found = deductions(&Candidates::new(puzzle.size(), &clues, &stop).unwrap());
            assert!(found.iter().any(|deduction| deduction.to_string() == claim), "{hint}");
        }
        assert!(hints.iter().all_unique(), "{hints:?}");
        let gives_a_slot = |hint: &&String| {
            let mut slots = puzzle.solution().colors().to_vec().into_iter().zip(1..);
            slots.any(|(color, slot)| hint.starts_with(&format!("Slot {slot} is {color}:")))
        };
        assert!(hints.iter().filter(gives_a_slot).count() < puzzle.size().pegs(), "{hints:?}");
    }
}
