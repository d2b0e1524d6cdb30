use std::collections::HashSet;
use std::mem::discriminant;

use itertools::Itertools;
use pegfall::coach::mastermind::{Deduction, cite, deductions, explain_basis, explain_gain};
use pegfall::rules::mastermind::{Clue, Color, Rules, Size, score};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{Candidates, Strategy};

use super::{fitting, holds, size};

fn after(size: Size, clues: &str) -> Candidates {
    let clues: Vec<Clue> =
        clues.split_whitespace().map(|c| Rules::from(size).parse_clue(c).unwrap()).collect();
    Candidates::with_rules(size.into(), &clues, &Stop::new()).unwrap()
}

#[test]
fn every_deduction_follows_from_the_clues_and_not_from_the_rules_alone() {
    let (rng, mut kinds) = (&mut seeded_rng(1), HashSet::new());
    for size in [size(4, 6, true), size(6, 2, true), size(4, 7, false), size(5, 5, false)] {
        for count in (0..5).cycle().take(60) {
            let clues = random_clues(size, count, rng);
            let codes = fitting(size, &clues);
            for deduction in
                deductions(&Candidates::with_rules(size.into(), &clues, &Stop::new()).unwrap())
            {
                assert!(codes.iter().all(|&code| holds(deduction, code)), "{deduction} {clues:?}");
                assert!(!size.codes().all(|code| holds(deduction, code)), "{deduction}");
                kinds.insert(discriminant(&deduction));
            }
        }
    }
    assert_eq!(kinds.len(), 7);
}

fn random_clues(size: Size, count: usize, rng: &mut SeededRng) -> Vec<Clue> {
    let secret = size.random_code(rng);
    let guesses = (0..count).map(|_| size.random_code(rng));
    guesses.map(|guess| Clue { guess, feedback: score(secret, guess) }).collect()
}

#[test]
fn a_deduction_follows_from_the_clues_that_it_cites_and_from_no_fewer() {
    let rng = &mut seeded_rng(2);
    let mut lengths = HashSet::new();
    for size in [size(4, 4, true), size(4, 6, true), size(4, 7, false)] {
        for count in (1..7).cycle().take(18) {
            let clues = random_clues(size, count, rng);
            for deduction in
                deductions(&Candidates::with_rules(size.into(), &clues, &Stop::new()).unwrap())
            {
                let follows = |chosen: &[Clue]| {
                    fitting(size, chosen).into_iter().all(|code| holds(deduction, code))
                };
                let places =
                    cite(size.into(), &clues, deduction, &Stop::new()).unwrap().unwrap().clues;
                assert!(follows(&places.iter().map(|&place| clues[place]).collect_vec()));
                let mut smaller = clues.iter().copied().combinations(places.len() - 1);
                assert!(!smaller.any(|chosen| follows(&chosen)), "{deduction} {clues:?}");
                lengths.insert(places.len());
            }
        }
    }
    assert!(lengths.is_superset(&[1, 2, 3].into()), "{lengths:?}");
}

/// Here the budget ends the search for the fewest, and clues are dropped one by one.
#[test]
fn on_a_large_size_a_deduction_cites_no_clue_that_it_can_do_without() {
    let size = size(6, 8, true);
    let clues = random_clues(size, 9, &mut seeded_rng(3));
    let deduction =
        deductions(&Candidates::with_rules(size.into(), &clues, &Stop::new()).unwrap())[0];
    let places = cite(size.into(), &clues, deduction, &Stop::new()).unwrap().unwrap().clues;
    assert!((4..clues.len()).contains(&places.len()), "{places:?}");

    // Each code against the deduction must break a cited clue, and for each clue some code only it.
    let mut needed: HashSet<&usize> = HashSet::new();
    for code in size.codes().filter(|&code| !holds(deduction, code)) {
        let mut broken = places.iter().filter(|&&place| !clues[place].allows(code));
        let first = broken.next().unwrap_or_else(|| panic!("{code} fits {places:?}"));
        needed.extend(broken.next().is_none().then_some(first));
    }
    assert_eq!(needed.len(), places.len());
}

#[test]
fn a_citation_keeps_its_places_in_a_long_game_and_is_refused_for_what_does_not_follow() {
    let size = size(4, 6, true);
    let mut clues = vec![Rules::from(size).parse_clue("rrrr=1,0").unwrap(); 500];
    clues.push(Rules::from(size).parse_clue("bbbb=0,0").unwrap());
    let cited = |color| {
        let citation =
            cite(size.into(), &clues, Deduction::Absent { color }, &Stop::new()).unwrap();
        citation.map(|citation| citation.clues)
    };
    assert_eq!(cited(Color::Blue), Some(vec![500]));
    assert_eq!(cited(Color::Green), None);
}

#[test]
fn deductions_read_well_with_the_most_useful_first() {
    let words = |clues| -> Vec<String> {
        deductions(&after(size(4, 6, true), clues)).iter().map(ToString::to_string).collect()
    };
    assert_eq!(words("rrrr=2,0 bbbb=0,0"), ["There is no blue", "There are exactly two reds"]);
    assert_eq!(words("rrrr=0,0 rgrr=1,0"), ["Slot 2 is green", "There is no red"]);
    assert_eq!(words("rrrb=3,0")[0], "There are at least two reds");
    assert!(words("rbgy=0,2").contains(&"Slot 1 is not red".to_owned()));
    assert_eq!(words("rrrr=0,0 rrbb=3,0"), [""; 0]);
}

#[test]
fn a_guess_that_cannot_be_the_secret_is_called_a_probe_with_its_gain() {
    let candidates = after(size(4, 6, true), "rrrr=3,0 rrrb=3,0 bbbb=0,0");
    let hint = candidates.suggest(Strategy::Best, &Stop::new()).unwrap();
    assert!(!candidates.list(9).unwrap().contains(&hint.guess));
    assert_eq!(
        explain_gain(Rules::default(), &hint),
        "It is a probe that cannot be the secret, but of 4 codes it leaves 1.5 on average and 2 at worst."
    );
    assert_eq!(explain_basis(hint.basis), "Proven optimal.");
}

#[test]
fn a_hint_gives_the_expected_and_the_worst_case() {
    let hint = after(size(4, 6, true), "").suggest(Strategy::Minimax, &Stop::new()).unwrap();
    assert_eq!(
        explain_gain(Rules::default(), &hint),
        "It could be the secret, and of 1,296 codes it leaves 205 on average and 256 at worst."
    );
}

#[test]
fn a_hint_gives_the_chance_of_finishing_in_time_if_that_is_in_doubt() {
    let words = |size: Size, limit, clue: &str| {
        let clues: Vec<Clue> = Rules::from(size).parse_clue(clue).into_iter().collect();
        let rules = Rules::new(size, Some(limit)).unwrap();
        let candidates = Candidates::with_rules(rules, &clues, &Stop::new()).unwrap();
        explain_gain(rules, &candidates.suggest(Strategy::Best, &Stop::new()).unwrap())
    };
    let classic = size(4, 6, true);
    assert_eq!(
        words(classic, 2, "rbgy=3,0"),
        "It is one of the 20 codes that fit. The chance of finishing in time is 5%."
    );
    assert!(words(classic, 1, "").ends_with("in time is 0.07%."));
    assert!(words(classic, 2, "").ends_with("in time is 1%."));
    assert!(!words(classic, 5, "").contains("chance"));
    assert!(words(size(5, 8, true), 5, "").contains("in time is at least "));
    assert!(words(size(8, 10, true), 1, "").ends_with("in time is 0.000001%."));
    assert!(words(size(8, 10, true), 5, "").contains("in time is at most "));
}
