//! Per-peg feedback, against lists of codes and a search that tries everything.

use std::collections::HashMap;

use itertools::Itertools;
use pegfall::rules::mastermind::{Clue, Code, FeedbackKind, Preset, Rules, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{
    Basis, Candidates, InTime, SolveError, Strategy, Tree, best_average,
};

use super::plain::{distinct, fitting, size};

fn rules(size: Size, limit: Option<usize>) -> Rules {
    Rules::new(size, limit).unwrap().with_feedback(FeedbackKind::PerPeg)
}

fn clue(secret: Code, guess: Code) -> Clue {
    Clue { guess, feedback: FeedbackKind::PerPeg.answer(secret, guess) }
}

fn random_clues(size: Size, count: usize, rng: &mut SeededRng) -> Vec<Clue> {
    let secret = size.random_code(rng);
    (0..count).map(|_| clue(secret, size.random_code(rng))).collect()
}

fn candidates(rules: Rules, clues: &[Clue]) -> Candidates {
    Candidates::with_rules(rules, clues, &Stop::new()).unwrap()
}

#[test]
fn the_codes_and_the_parts_are_those_of_a_list() {
    let rng = &mut seeded_rng(1);
    for size in [size(2, 5), size(4, 6), size(5, 4), size(7, 3), size(8, 3), distinct(5, 7)] {
        for round in 0..24 {
            let clues = random_clues(size, round % 3, rng);
            let codes = fitting(size, &clues);
            let candidates = candidates(rules(size, None), &clues);
            assert_eq!(candidates.list(u32::MAX).unwrap(), codes, "{clues:?}");

            let guess = size.random_code(rng);
            let parts = candidates.part_sizes(guess).unwrap();
            let counted = parts.iter().map(|(answer, count)| (answer, count as usize));
            let listed = codes.iter().map(|&code| clue(code, guess).feedback).counts();
            assert_eq!(counted.collect::<HashMap<_, _>>(), listed, "{clues:?} {guess}");
            assert_eq!(parts.can_win(), codes.contains(&guess));
        }
    }
}

#[test]
fn the_largest_size_is_counted_exactly() {
    let rules = rules(size(8, 10), None);
    let count = |clue: &str| candidates(rules, &[rules.parse_clue(clue).unwrap()]).count();
    assert_eq!(count("rrrrrrrr=B-------"), 9u32.pow(7));
    // One red, in any of the last four slots, and no blue.
    assert_eq!(count("rrrrbbbb=W-------"), 4 * 8u32.pow(7));
    let guess = rules.parse_code("rbgyopcw").unwrap();
    let parts = candidates(rules, &[]).part_sizes(guess).unwrap();
    assert_eq!(parts.total(), 100_000_000);
    assert_eq!(parts.get(rules.parse_answer("--------").unwrap()), 2u32.pow(8));
}

/// The codes that are missed and the guesses that are made, after `guess` and then the best play.
fn cost(size: Size, codes: &[Code], guess: Code, left: usize) -> (usize, usize) {
    let losing = codes.iter().copied().filter(|&code| code != guess);
    let parts = losing.into_group_map_by(|&code| clue(code, guess).feedback);
    let of_parts = parts.values().map(|part| least(size, part, left - 1));
    of_parts.fold((0, codes.len()), |sum, part| (sum.0 + part.0, sum.1 + part.1))
}

fn least(size: Size, codes: &[Code], left: usize) -> (usize, usize) {
    let tells_apart = |&guess: &Code| codes.iter().map(|&code| clue(code, guess)).all_unique();
    match (codes.len(), left) {
        (count, 0) => (count, 0),
        (1, _) => (0, 1),
        (count, 1) => (count - 1, count),
        // Nothing beats a code that tells all the others apart.
        (count, _) if codes.iter().any(tells_apart) => (0, 2 * count - 1),
        (count, _) if size.codes().any(|probe| tells_apart(&probe)) => (0, 2 * count),
        _ => {
            let tells = |&guess: &Code| !codes.iter().map(|&it| clue(it, guess)).all_equal();
            size.codes().filter(tells).map(|guess| cost(size, codes, guess, left)).min().unwrap()
        }
    }
}

#[test]
fn a_proven_hint_is_optimal_with_any_limit() {
    let rng = &mut seeded_rng(2);
    let mut probes = 0;
    for size in [size(2, 5), size(3, 4), distinct(3, 4)] {
        for round in 0..24 {
            let clues = random_clues(size, 1, rng);
            let left = [2, 3, 4][round % 3];
            let codes = fitting(size, &clues);
            let hint = candidates(rules(size, Some(1 + left)), &clues)
                .suggest(Strategy::Best, &Stop::new())
                .unwrap();
            let (misses, total) = least(size, &codes, left);
            assert_eq!(hint.basis, Basis::Proven);
            assert_eq!(cost(size, &codes, hint.guess, left), (misses, total), "{clues:?} {left}");
            assert_eq!(hint.in_time, InTime::Exactly((codes.len() - misses) as u32));
            probes += usize::from(!hint.parts.can_win());
        }
    }
    assert!(probes > 0);
}

#[test]
fn following_the_hints_soon_finds_the_code_on_every_size() {
    let rng = &mut seeded_rng(3);
    for (size, most) in [(Preset::Classic.rules().size(), 4), (size(5, 8), 5), (size(8, 10), 6)] {
        let secret = size.random_code(rng);
        let mut clues: Vec<Clue> = Vec::new();
        while !clues.last().is_some_and(Clue::is_win) {
            let hint = candidates(rules(size, None), &clues).suggest(Strategy::Best, &Stop::new());
            clues.push(clue(secret, hint.unwrap().guess));
            assert!(clues.len() <= most, "{clues:?}");
        }
    }
}

#[test]
fn what_needs_counts_refuses_per_peg_feedback() {
    let (rules, stop) = (Rules::default().with_feedback(FeedbackKind::PerPeg), &Stop::new());
    let suggestion = candidates(rules, &[]).suggest(Strategy::Minimax, stop);
    assert_eq!(suggestion, Err(SolveError::NotPerPeg(Strategy::Minimax)));
    assert_eq!(Tree::with_rules(rules, Strategy::Best, stop, &|| {}), Err(SolveError::PerPegTree));
}

#[test]
fn the_best_average_minds_the_feedback_and_the_limit() {
    let size = Size::new(2, 2, true).unwrap();
    let average = |rules: Rules| best_average(rules, &Stop::new()).unwrap().unwrap().guesses;
    // With marks, every other code answers the first guess in its own way.
    assert_eq!(average(Rules::from(size).with_feedback(FeedbackKind::PerPeg)), 7.0 / 4.0);
    assert_eq!(average(Rules::from(size)), 8.0 / 4.0);
    assert_eq!(average(Rules::new(size, Some(1)).unwrap()), 1.0);
}
