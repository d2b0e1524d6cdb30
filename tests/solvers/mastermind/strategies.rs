use pegfall::rules::mastermind::{Clue, Code, Preset, Rules, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::Strategy::{self, *};
use pegfall::solvers::mastermind::{SolveError, Tree};

use super::plain::{self, Exhaustive, candidates, distinct, replay, size};

const RULES: [Strategy; 5] = [Simple, Minimax, Parts, Expected, Entropy];

fn tree(size: Size, strategy: Strategy) -> Tree {
    Tree::with_rules(Rules::from(size), strategy, &Stop::new(), &|| {}).unwrap()
}

/// Calls `check` with each position's clues, its codes and the tree's guess.
fn each_node(
    tree: &Tree,
    clues: &[Clue],
    codes: &[Code],
    check: &mut impl FnMut(&[Clue], &[Code], Code),
) {
    let guess = tree.guess();
    check(clues, codes, guess);
    let mut parts = plain::parts(codes, guess);
    parts.retain(|_, part| part[..] != [guess]);
    assert!(parts.keys().eq(tree.next().iter().map(|(answer, _)| answer)));
    for ((feedback, codes), (_, tree)) in parts.into_iter().zip(tree.next()) {
        each_node(tree, &[clues, &[Clue { guess, feedback }]].concat(), &codes, check);
    }
}

#[test]
fn the_one_step_strategies_reach_the_published_totals() {
    let published = [
        (size(4, 4), [(1150, 7), (919, 4), (910, 5), (916, 4), (912, 4)]),
        (size(4, 6), [(7471, 9), (5801, 5), (5668, 6), (5696, 6), (5722, 6)]),
        (size(4, 7), [(15548, 10), (11613, 6), (11388, 6), (11409, 6), (11378, 6)]),
    ];
    for (size, totals) in published {
        assert_eq!(RULES.map(|strategy| replay(size, &tree(size, strategy))), totals, "{size:?}");
    }
}

#[test]
fn minimax_reaches_the_published_total_on_super() {
    assert_eq!(replay(size(5, 8), &tree(size(5, 8), Minimax)), (183966, 7));
}

#[test]
fn optimal_and_best_reach_the_published_optimum() {
    for (size, total) in [(size(4, 4), 905), (size(4, 6), 5625)] {
        assert_eq!(replay(size, &tree(size, Optimal)).0, total);
        assert_eq!(replay(size, &tree(size, Best)).0, total);
    }
    let bulls = Preset::Bulls.rules().size();
    assert_eq!(replay(bulls, &tree(bulls, Best)).0, 26274);
}

#[test]
#[ignore = "slow: `.ci/run slow` runs it"]
fn the_largest_published_totals() {
    let total = |size, strategy| replay(size, &tree(size, strategy)).0;
    assert_eq!(RULES.map(|rule| total(size(5, 8), rule)), [250116, 183966, 181834, 180287, 179863]);
    assert_eq!(total(size(4, 7), Optimal), 11228);
    assert_eq!(total(distinct(4, 10), Optimal), 26274);
    assert!(total(size(5, 8), Best) < 179747);
}

#[test]
fn skipping_symmetric_guesses_never_changes_a_choice() {
    let with_repeats = [size(2, 10), size(3, 6), size(4, 4), size(5, 3), size(7, 2), size(8, 2)];
    for size in with_repeats.into_iter().chain([distinct(3, 7), distinct(4, 5), distinct(5, 5)]) {
        let codes: Vec<Code> = size.codes().collect();
        for strategy in RULES {
            each_node(&tree(size, strategy), &[], &codes, &mut |clues, codes, guess| {
                let plainly = codes.len() > 2 && strategy != Simple;
                let expected =
                    if plainly { plain::guess_by_rule(size, codes, strategy) } else { codes[0] };
                assert_eq!(guess, expected, "{strategy} after {clues:?}");
            });
        }
    }
}

#[test]
fn optimal_agrees_with_trying_everything() {
    for size in [size(2, 6), size(3, 4), size(4, 3), size(5, 2), distinct(3, 5), distinct(4, 4)] {
        let (codes, mut exhaustive): (Vec<Code>, _) =
            (size.codes().collect(), Exhaustive::new(size));
        each_node(&tree(size, Optimal), &[], &codes, &mut |clues, codes, guess| {
            assert_eq!(guess, exhaustive.best(codes).1, "after {clues:?}");
        });
        assert_eq!(tree(size, Best).total(), exhaustive.best(&codes).0 as u64, "{size:?}");
    }
}

#[test]
fn a_tree_makes_the_guesses_that_are_suggested_one_by_one() {
    let size = size(4, 5);
    let codes: Vec<Code> = size.codes().collect();
    for &strategy in Strategy::ALL {
        each_node(&tree(size, strategy), &[], &codes, &mut |clues, _, guess| {
            let suggested = candidates(size, clues).suggest(strategy, &Stop::new()).unwrap();
            assert_eq!(suggested.guess, guess, "{strategy} after {clues:?}");
        });
    }
}

#[test]
fn threads_do_not_change_the_tree() {
    let on_threads = |threads, strategy| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| tree(size(4, 5), strategy))
    };
    for &strategy in Strategy::ALL {
        assert_eq!(on_threads(1, strategy), on_threads(4, strategy), "{strategy}");
    }
}

#[test]
fn work_that_cannot_finish_is_refused() {
    let refusal = |size, strategy| {
        Tree::with_rules(Rules::from(size), strategy, &Stop::new(), &|| {}).unwrap_err().to_string()
    };
    assert!(refusal(size(5, 8), Optimal).contains("use `best`"));
    for strategy in RULES.into_iter().chain([Best]) {
        assert!(refusal(size(8, 10), strategy).contains(&strategy.code_limit().to_string()));
    }
}

#[test]
fn a_raised_flag_stops_a_search_under_way() {
    for &strategy in Strategy::ALL {
        let stop = Stop::new();
        let result = Tree::with_rules(size(4, 5).into(), strategy, &stop, &|| stop.raise());
        assert_eq!(result, Err(SolveError::Stopped));
        assert_eq!(candidates(size(4, 5), &[]).suggest(strategy, &stop), Err(SolveError::Stopped));
    }
}
