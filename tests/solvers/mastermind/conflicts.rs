use itertools::Itertools;
use pegfall::rules::mastermind::{Clue, Rules, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{
    SolveError, Strategy, first_contradicted, smallest_conflict, wrong_answers,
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
}

#[test]
fn the_first_clue_that_a_guess_contradicts_is_found() {
    let size = size(4, 6);
    let clues = clues(size, "rrbb=1,0 ggyo=1,2");
    let first = |guess| first_contradicted(&clues, Rules::from(size).parse_code(guess).unwrap());
    assert_eq!((first("pppp"), first("rppp")), (Some(0), Some(1)));
    assert!(plain::fitting(size, &clues).iter().all(|&c| first_contradicted(&clues, c).is_none()));
}
