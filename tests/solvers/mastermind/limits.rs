//! Play under a limit on guesses.

use pegfall::coach::Grade;
use pegfall::coach::mastermind::review_guess;
use pegfall::rules::mastermind::{Clue, Preset, Rules, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::Strategy::{self, Best, Minimax, Optimal};
use pegfall::solvers::mastermind::training::write_book_for_limits;
use pegfall::solvers::mastermind::{
    Basis, Candidates, InTime, SolveError, Strength, Suggestion, Tree,
};

use super::plain::{self, ExhaustiveWithin, clue, clues, distinct, random_clues, size};

const BOOK: &str = include_str!("../../../assets/mastermind-book-limits.txt");

fn small_sizes() -> [Size; 7] {
    [size(2, 2), size(2, 7), size(3, 4), size(4, 3), size(5, 2), distinct(3, 5), distinct(4, 4)]
}

fn rules(size: Size, limit: usize) -> Rules {
    Rules::new(size, Some(limit)).unwrap()
}

fn with_left(size: Size, clues: &[Clue], left: usize) -> Candidates {
    Candidates::with_rules(rules(size, clues.len() + left), clues, &Stop::new()).unwrap()
}

fn suggest(candidates: &Candidates, strategy: Strategy) -> Suggestion {
    candidates.suggest(strategy, &Stop::new()).unwrap()
}

fn tree(size: Size, limit: usize, strategy: Strategy) -> Result<Tree, SolveError> {
    Tree::with_rules(rules(size, limit), strategy, &Stop::new(), &|| {})
}

fn assert_optimal(exhaustive: &mut ExhaustiveWithin, size: Size, clues: &[Clue], left: usize) {
    let codes = plain::fitting(size, clues);
    let least = exhaustive.least(&codes, left);
    let in_time = InTime::Exactly((codes.len() - least.misses) as u32);
    let candidates = with_left(size, clues, left);
    let [hint, optimal] = [Best, Optimal].map(|strategy| suggest(&candidates, strategy));
    let position = format!("{size:?} {clues:?} with {left} left");
    assert_eq!(exhaustive.cost(&codes, hint.guess, left), least, "{position}");
    assert_eq!(optimal.guess, exhaustive.best_guess(&codes, left), "{position}");
    for suggestion in [hint, optimal] {
        assert_eq!((suggestion.basis, suggestion.in_time), (Basis::Proven, in_time), "{position}");
    }
}

#[test]
fn hints_and_proofs_agree_with_trying_everything() {
    let rng = &mut seeded_rng(1);
    for size in small_sizes() {
        let mut exhaustive = ExhaustiveWithin::new(size);
        for count in [0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3] {
            let clues = random_clues(size, count, rng);
            for left in 1..=5 {
                assert_optimal(&mut exhaustive, size, &clues, left);
            }
        }
    }
}

#[test]
fn the_ends_of_classic_games_agree_with_trying_everything() {
    let rng = &mut seeded_rng(2);
    let size = size(4, 6);
    let mut exhaustive = ExhaustiveWithin::new(size);
    for _ in 0..6 {
        let clues = random_clues(size, 3, rng);
        for left in 1..=3 {
            assert_optimal(&mut exhaustive, size, &clues, left);
        }
    }
}

#[test]
fn a_tree_has_the_least_total_within_the_limit_or_there_is_none() {
    for size in small_sizes().into_iter().chain([distinct(2, 2)]) {
        let codes = plain::fitting(size, &[]);
        let mut exhaustive = ExhaustiveWithin::new(size);
        for limit in 1..=5 {
            let least = exhaustive.least(&codes, limit);
            let best = tree(size, limit, Best).unwrap();
            let late: u32 = best.histogram().iter().skip(limit).sum();
            assert_eq!(late as usize, least.misses, "{size:?} in {limit}");
            let optimal = tree(size, limit, Optimal);
            if least.misses > 0 {
                assert_eq!(optimal, Err(SolveError::TooFewGuesses(limit)));
                continue;
            }
            for tree in [best, optimal.unwrap()] {
                assert_eq!(tree.total() as usize, least.total, "{size:?} in {limit}");
                assert!(tree.histogram().len() <= limit);
            }
        }
    }
}

#[test]
fn classic_within_five_guesses_takes_the_published_total() {
    for strategy in [Optimal, Best] {
        let tree = tree(size(4, 6), 5, strategy).unwrap();
        assert_eq!(plain::replay(size(4, 6), &tree), (5626, 5));
    }
    assert_eq!(tree(size(4, 6), 4, Optimal), Err(SolveError::TooFewGuesses(4)));
}

#[test]
fn classic_within_three_and_four_guesses_finds_what_a_search_without_bounds_does() {
    for (left, found) in [(3, 132), (4, 768)] {
        for strategy in [Optimal, Best] {
            let opening = suggest(&with_left(size(4, 6), &[], left), strategy);
            assert_eq!(opening.in_time, InTime::Exactly(found));
        }
    }
}

#[test]
fn a_hint_prefers_a_sure_win_to_a_lower_total() {
    let size = size(4, 6);
    let clues = clues(size, "rrbg=0,1 byyo=1,0 gpyp=1,0");
    assert_eq!(suggest(&with_left(size, &clues, 3), Best).guess.to_string(), "gggo");
    let hint = suggest(&with_left(size, &clues, 2), Best);
    assert_eq!((hint.guess.to_string().as_str(), hint.in_time), ("rgog", InTime::Exactly(5)));
}

#[test]
fn a_limit_that_is_ample_or_used_up_changes_nothing() {
    let rng = &mut seeded_rng(3);
    for &preset in Preset::ALL {
        let size = preset.rules().size();
        for count in [0, 1, 2, 2, 3] {
            let clues = random_clues(size, count, rng);
            let without = suggest(&plain::candidates(size, &clues), Best);
            for limit in [12, count].into_iter().filter(|&limit| limit > 0) {
                let candidates = Candidates::with_rules(rules(size, limit), &clues, &Stop::new());
                let hint = suggest(&candidates.unwrap(), Best);
                assert_eq!((hint.guess, hint.basis), (without.guess, without.basis), "{clues:?}");
                assert_eq!(hint.in_time.codes(), hint.parts.total());
            }
        }
    }
    assert_eq!(
        tree(size(4, 6), 6, Optimal),
        Tree::with_rules(size(4, 6).into(), Optimal, &Stop::new(), &|| {})
    );
    assert_eq!(
        tree(size(4, 6), 3, Minimax),
        Tree::with_rules(size(4, 6).into(), Minimax, &Stop::new(), &|| {})
    );
}

#[test]
fn a_repeated_guess_uses_up_a_turn() {
    let size = size(4, 6);
    let hint = suggest(&with_left(size, &clues(size, "rbgy=3,0 rbgy=3,0"), 1), Best);
    assert_eq!((hint.guesses_left, hint.parts.can_win()), (Some(1), true));
}

#[test]
fn sets_too_large_to_search_get_a_true_chance() {
    let huge = size(8, 10);
    let clues = clues(huge, "rbgyopcw=1,5");
    let hint = |left| suggest(&with_left(huge, &clues, left), Best);
    assert_eq!((hint(1).basis, hint(1).in_time), (Basis::Proven, InTime::Exactly(1)));
    let two_left = hint(2);
    assert_eq!(two_left.in_time, InTime::Exactly(two_left.parts.iter().count() as u32));
    assert_eq!(two_left.basis, Basis::Sampled);
    assert!(matches!(hint(3).in_time, InTime::AtMost(1000..=1893)));

    let size = Preset::Super.rules().size();
    let hint = suggest(&with_left(size, &plain::clues(size, "rrrrb=0,0"), 4), Best);
    assert_eq!(hint.basis, Basis::Searched);
    assert!(matches!(hint.in_time, InTime::AtLeast(1000..7776)), "{hint:?}");
}

#[test]
fn every_strength_makes_its_last_guess_a_possible_code() {
    let rng = &mut seeded_rng(4);
    for seed in 0..40 {
        let clues = random_clues(size(4, 6), 3, rng);
        for &strength in Strength::ALL {
            let last = with_left(size(4, 6), &clues, 1).breaker_guess(strength, seed, &Stop::new());
            assert!(plain::fitting(size(4, 6), &clues).contains(&last.unwrap()), "{strength:?}");
        }
    }
}

#[test]
fn reviews_agree_with_trying_everything() {
    let rng = &mut seeded_rng(5);
    let mut lowered = 0;
    for size in small_sizes() {
        let mut exhaustive = ExhaustiveWithin::new(size);
        for (count, left) in (0..3).cycle().zip((1..=5).cycle()).take(60) {
            let secret = size.random_code(rng);
            let earlier: Vec<Clue> =
                (0..count).map(|_| clue(secret, size.random_code(rng))).collect();
            let played = clue(secret, size.random_code(rng));
            let rules = rules(size, count + left);
            let review = review_guess(rules, &earlier, played, &Stop::new()).unwrap();

            let codes = plain::fitting(size, &earlier);
            let least = exhaustive.least(&codes, left);
            let cost = exhaustive.cost(&codes, played.guess, left);
            let position = format!("{rules:?} {earlier:?} {review:?}");
            assert_eq!(review.in_time.codes() as usize, codes.len() - cost.misses, "{position}");
            assert_eq!(review.best_in_time.is_some(), cost.misses > least.misses, "{position}");
            if cost.misses == codes.len() || review.after == review.before && !played.is_win() {
                assert_eq!(review.grade, Grade::Blunder, "{position}");
            } else if cost.misses > least.misses {
                assert!(matches!(review.grade, Grade::Mistake | Grade::Blunder), "{position}");
                lowered += 1;
            } else {
                let extra = (cost.total - least.total) as f64 / codes.len() as f64;
                assert_eq!((review.loss, review.loss_is_exact), (extra, true), "{position}");
            }
        }
    }
    assert!(lowered > 20, "{lowered}");
}

#[test]
fn every_line_for_a_limit_is_found_from_its_clues() {
    for line in BOOK.lines() {
        let (key, entry) = line.split_once(": ").unwrap();
        let words: Vec<&str> = key.split(' ').collect();
        let [name, "in", left, given @ ..] = &words[..] else { panic!("{line}") };
        let size = Preset::ALL.iter().find(|preset| preset.name() == *name).unwrap().rules().size();
        let candidates = with_left(size, &clues(size, &given.join(" ")), left.parse().unwrap());
        let hint = suggest(&candidates, Best);
        let misses = candidates.count() - hint.in_time.codes();
        assert!(entry.starts_with(&format!("{} {} ", hint.guess, hint.basis.name())), "{line}");
        assert!(entry.ends_with(&format!(" {misses}")), "{line}");
    }
    assert!(BOOK.lines().count() > 50);
}

#[test]
#[ignore = "slow: `.ci/run slow` runs it"]
fn the_lines_for_limits_on_classic_are_what_the_search_makes() {
    let mut lines = Vec::new();
    write_book_for_limits(Preset::Classic, &mut |line| lines.push(line)).unwrap();
    assert!(BOOK.lines().filter(|line| line.starts_with("classic")).eq(&lines), "{lines:#?}");
}
