use itertools::{Itertools, iproduct};
use pegfall::rules::mastermind::{Clue, FeedbackKind, Rules, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{
    SolveError, Strategy, first_contradicted, smallest_conflict, suspects, wrong_answers,
};

use super::plain::{self, candidates, clues, distinct, random_clues, size};

fn conflict(size: Size, clues: &[Clue]) -> Option<Vec<usize>> {
    smallest_conflict(size.into(), clues, &Stop::new()).unwrap()
}

#[test]
fn conflicting_clues_are_named_and_either_can_be_corrected() {
    let size = size(4, 4);
    let given = clues(size, "rrrr=0,0 rrbb=3,0");
    assert_eq!(conflict(size, &given), Some(vec![0, 1]));
    let suggestion = candidates(size, &given).suggest(Strategy::Best, &Stop::new());
    assert_eq!(suggestion, Err(SolveError::NoCodeFits));
    assert_eq!(conflict(size, &clues(size, "rrrr=1,0 rrbb=3,0")), None);
    assert_eq!(conflict(size, &clues(size, "rrrr=0,0 rrbb=2,0")), None);
}

#[test]
fn an_answer_that_this_guess_cannot_get_conflicts_by_itself() {
    assert_eq!(conflict(size(4, 4), &clues(size(4, 4), "rbgy=1,1 rrrr=0,1")), Some(vec![1]));
}

#[test]
fn no_smaller_set_of_clues_conflicts() {
    let rng = &mut seeded_rng(4);
    let mut lengths = Vec::new();
    for size in [size(3, 6), size(4, 4), distinct(4, 6)].repeat(20) {
        let mut clues = random_clues(size, 7, rng);
        clues.insert(3, random_clues(size, 1, rng)[0]);
        let conflicts = |places: &Vec<usize>| {
            size.codes().all(|code| places.iter().any(|&place| !clues[place].allows(code)))
        };
        let smallest = (0..clues.len()).powerset().find(conflicts);
        let found = conflict(size, &clues);
        assert_eq!(found.as_ref().map(Vec::len), smallest.map(|set| set.len()), "{clues:?}");
        assert!(found.iter().all(conflicts));
        lengths.extend(found.map(|set| set.len()));
    }
    assert!(lengths.contains(&2) && lengths.contains(&3), "{lengths:?}");
}

#[test]
fn one_wrong_answer_on_the_largest_size_is_in_the_conflict() {
    let (size, rng) = (size(8, 10), &mut seeded_rng(5));
    let mut clues = random_clues(size, 16, rng);
    let secret = candidates(size, &clues).lowest().unwrap();
    let true_answer = clues[4].feedback;
    clues[4].feedback = size.feedback(true_answer.perfect() + 1, true_answer.other()).unwrap();
    assert!(conflict(size, &clues).unwrap().contains(&4));
    assert_eq!(wrong_answers(&clues, secret), [4]);
    assert!(suspects(size.into(), &clues, &Stop::new()).unwrap().rows.contains(&4));
}

#[test]
fn the_first_clue_that_a_guess_contradicts_is_found() {
    let size = size(4, 6);
    let clues = clues(size, "rrbb=1,0 ggyo=1,2");
    let first = |guess| first_contradicted(&clues, Rules::from(size).parse_code(guess).unwrap());
    assert_eq!((first("pppp"), first("rppp")), (Some(0), Some(1)));
    assert!(plain::fitting(size, &clues).iter().all(|&c| first_contradicted(&clues, c).is_none()));
}

#[test]
fn a_slip_is_among_the_suspects_though_a_later_answer_brings_it_to_light() {
    let rules = Rules::from(size(4, 4));
    let found = |text| suspects(rules, &clues(rules.size(), text), &Stop::new()).unwrap();
    assert_eq!(found("rrrr=0,0 rrbb=3,0 rrrg=2,0").rows, [0]);
    assert_eq!(found("rrrr=1,0 rrbb=3,0").wrong_answers, 0);
}

#[test]
fn the_suspects_are_the_answers_that_the_codes_with_the_fewest_wrong_ones_break() {
    let rng = &mut seeded_rng(6);
    let mut counts = Vec::new();
    let sizes = [size(3, 6), size(4, 4), distinct(4, 6)];
    for (size, kind, slips) in iproduct!(sizes.repeat(6), FeedbackKind::ALL, 1..=3) {
        let rules = Rules::from(size).with_feedback(kind);
        let secret = size.random_code(rng);
        let mut clues = Vec::new();
        for row in 0..6 {
            let answering =
                if row % 2 == 1 && row / 2 < slips { size.random_code(rng) } else { secret };
            let guess = size.random_code(rng);
            clues.push(Clue { guess, feedback: rules.answer(answering, guess) });
        }
        let broken_by = |code| clues.iter().positions(|clue| !clue.allows(code)).collect_vec();
        let fewest = size.codes().map(broken_by).min_set_by_key(Vec::len);
        let expected = fewest.iter().flatten().copied().sorted().dedup().collect_vec();
        let found = suspects(rules, &clues, &Stop::new()).unwrap();
        assert_eq!((found.rows, found.wrong_answers), (expected, fewest[0].len()), "{clues:?}");
        counts.push(found.wrong_answers);
    }
    assert!((0..=3).all(|count| counts.contains(&count)), "{counts:?}");
}
