//! What is said of the solver's guess.

use pegfall::coach::mastermind::{explain_basis, explain_gain};
use pegfall::rules::mastermind::{Clue, Rules, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{Candidates, Strategy};

use super::size;

fn after(size: Size, clues: &str) -> Candidates {
    let clues: Vec<Clue> =
        clues.split_whitespace().map(|c| Rules::from(size).parse_clue(c).unwrap()).collect();
    Candidates::with_rules(size.into(), &clues, &Stop::new()).unwrap()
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
