use itertools::Itertools;
use pegfall::coach::mastermind::{Idea, Puzzle, PuzzleError, Reasoning};
use pegfall::rules::mastermind::{Clue, Code, Size, score};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::SolveError;

use super::{fitting, size};

fn puzzle(level: u8, seed: u64) -> Puzzle {
    Puzzle::find_code(level, seed, &Stop::new()).unwrap()
}

fn clues_of(puzzle: &Puzzle) -> &[Clue] {
    &puzzle.exercise().clues
}

fn size_of(puzzle: &Puzzle) -> Size {
    puzzle.exercise().rules.size()
}

#[test]
fn one_code_fits_and_every_clue_is_needed() {
    let others = [size(2, 3, true), size(8, 2, true), size(4, 10, false), size(4, 4, false)];
    for size in (1..=5).map(|level| Puzzle::find_code_size(level).unwrap()).chain(others) {
        for (seed, level) in (0..).zip(1..=5) {
            let puzzle = Puzzle::find_code_on(size, level, seed, &Stop::new()).unwrap();
            let clues = clues_of(&puzzle);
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
    for hard in (6..=8).map(|level| puzzle(level, 0)) {
        assert_eq!(fitting(size_of(&hard), clues_of(&hard)), [hard.solution()]);
    }
    let total = |level| (0..6).map(|seed| puzzle(level, seed).rating()).sum::<i32>();
    let totals = Puzzle::LEVELS.map(total).collect_vec();
    assert!(totals.is_sorted_by(|easier, harder| easier < harder), "{totals:?}");
}

#[test]
fn the_largest_size_has_puzzles_and_the_smallest_says_why_not() {
    let stop = Stop::new();
    let large = Puzzle::find_code_on(size(8, 10, true), 1, 1, &stop).unwrap();
    let codes = large.exercise().codes(&stop);
    assert_eq!(codes, Ok(vec![large.solution()]));
    assert_eq!(Puzzle::find_code_on(size(2, 2, true), 1, 1, &stop), Err(PuzzleError::TooFewCodes));
    stop.raise();
    assert_eq!(Puzzle::find_code(1, 1, &stop), Err(SolveError::Stopped.into()));
    assert_eq!(Puzzle::sure_guess(1, 1, &stop), Err(SolveError::Stopped.into()));
}

#[test]
fn harder_puzzles_need_longer_deductions() {
    let length = |level| -> u32 { (0..8).map(|seed| puzzle(level, seed).steps()).sum() };
    let lengths: Vec<u32> = (1..=5).map(length).collect();
    assert!(lengths.is_sorted_by(|easier, harder| 3 * easier < 2 * harder), "{lengths:?}");
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    let clues = |level| clues_of(&puzzle(level, 2026)).iter().join(" ");
    assert_eq!(
        (1..=5).map(clues).collect_vec(),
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
    let puzzle = puzzle(2, 3);
    for answer in size_of(&puzzle).codes() {
        let broken = clues_of(&puzzle).iter().position(|clue| !clue.allows(answer));
        let judgment = puzzle.exercise().judge(answer, &Stop::new()).unwrap();
        assert_eq!(judgment.is_right, answer == puzzle.solution());
        assert_eq!(judgment.rows, Vec::from_iter(broken));
        assert!(
            broken.is_none_or(|place| judgment.words.contains(&format!("clue {} ", place + 1)))
        );
    }
}

#[test]
fn hints_are_the_steps_of_reasoning_and_stop_short_of_the_solution() {
    let mut gifts = 0;
    let stop = Stop::new();
    let hardest = Puzzle::find_code_on(size(7, 8, true), 5, 1, &stop).unwrap();
    for puzzle in Puzzle::LEVELS.map(|level| puzzle(level, 1)).chain([hardest]) {
        let exercise = puzzle.exercise();
        let hints = exercise.hints(&stop).unwrap();
        let steps = Reasoning::new(exercise.rules, &exercise.clues, &stop).unwrap().of_a_puzzle();
        assert!(hints.iter().zip(steps).all(|(hint, step)| hint.words == step.words));
        for hint in &hints {
            let notes = hint.notes.unwrap();
            let solution = puzzle.solution();
            assert!(solution.colors().iter().enumerate().all(|(slot, &it)| notes.allows(slot, it)));
            assert_eq!(notes.code(), None, "{hints:?}");
            gifts += usize::from(hint.words.contains("long search"));
        }
    }
    assert!(gifts > 0, "no puzzle needed a slot to be given away");
}

/// The sums are those of release 0.2.0, from `mastermind puzzle --json` with seeds 0 to 19.
#[test]
fn a_seed_keeps_the_length_of_its_deduction() {
    let classic = |level, seed| Puzzle::find_code_on(size(4, 6, true), level, seed, &Stop::new());
    let total = |level| (0..20).map(|seed| classic(level, seed).unwrap().steps()).sum::<u32>();
    assert_eq!([1, 2, 3, 4, 5].map(total), [70, 194, 579, 976, 1384]);
}

/// Plays it out: whatever the secret, the first code that still fits must be that secret.
fn always_wins_in_two(guess: Code, codes: &[Code]) -> bool {
    codes.iter().all(|&secret| {
        let answer = score(secret, guess);
        codes.iter().find(|&&code| score(code, guess) == answer) == Some(&secret)
    })
}

#[test]
fn exactly_the_guesses_that_always_win_in_time_are_sure() {
    let stop = &Stop::new();
    for (level, seed) in Puzzle::LEVELS.cartesian_product(0..4) {
        let puzzle = Puzzle::sure_guess(level, seed, stop).unwrap();
        let (exercise, size) = (puzzle.exercise(), size_of(&puzzle));
        let codes = fitting(size, &exercise.clues);
        assert_eq!(exercise.codes(stop).as_ref(), Ok(&codes));
        let mut sure = Vec::new();
        for guess in size.codes() {
            let wins = always_wins_in_two(guess, &codes);
            assert_eq!(exercise.judge(guess, stop).unwrap().is_right, wins, "{guess} {puzzle:?}");
            sure.extend(wins.then_some(guess));
        }
        assert!(sure.contains(&puzzle.solution()));
        assert_eq!(exercise.solution(stop), Ok(puzzle.solution()));
        assert!(2 * sure.len() <= size.code_count() as usize);
        let needs_probe = !sure.iter().any(|guess| codes.contains(guess));
        let idea = if needs_probe { Idea::Probe } else { Idea::GuessLimit };
        assert_eq!((puzzle.idea(), Puzzle::sure_guess_idea(level)), (idea, Ok(idea)));
    }
}

#[test]
fn a_guess_that_is_not_sure_is_told_all_the_codes_that_share_its_worst_answer() {
    let puzzle = Puzzle::sure_guess(5, 1, &Stop::new()).unwrap();
    let codes = fitting(size_of(&puzzle), clues_of(&puzzle));
    for guess in size_of(&puzzle).codes().filter(|&guess| !always_wins_in_two(guess, &codes)) {
        let rows = puzzle.exercise().judge(guess, &Stop::new()).unwrap().rows;
        let parts = codes.iter().counts_by(|&code| score(code, guess));
        assert_eq!(Some(rows.len()), parts.into_values().max());
        assert!(rows.iter().map(|&row| score(codes[row], guess)).all_equal());
    }
}

#[test]
fn there_are_no_other_levels() {
    for (make, level) in [Puzzle::find_code, Puzzle::sure_guess].iter().cartesian_product([0, 9]) {
        assert_eq!(make(level, 0, &Stop::new()), Err(PuzzleError::NoSuchLevel(level)));
    }
}
