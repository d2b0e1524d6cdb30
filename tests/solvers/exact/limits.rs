//! Budgets, the stop flag and impossible options.

use pegfall::rules::connect_four::Column;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Limits, OptionsError, Score, Solver};

use super::{plain_options, position, score, solver};

#[test]
fn a_budget_is_kept_and_what_it_proves_is_true() {
    let position = position("7x6", "4444441177");
    let expected = score(&mut solver(plain_options()), &position);
    for nodes in [0, 1, 100, 3000] {
        let mut solver = solver(plain_options());
        let bounds = solver.solve(&position, Goal::Score, &Limits::default().with_nodes(nodes));
        assert_eq!((solver.nodes(), bounds.exact()), (nodes, None));
        assert!((bounds.lower().value()..=bounds.upper().value()).contains(&expected));
        assert_eq!(score(&mut solver, &position), expected, "an unfinished result was stored");
    }
}

#[test]
fn a_larger_table_saves_nodes_and_changes_no_score() {
    let [small, large] = [1, 32].map(|mib| {
        let mut solver = solver(plain_options().with_memory_mib(mib));
        assert_eq!(score(&mut solver, &position("7x5", "-")), 0, "the published score");
        solver.nodes()
    });
    assert!(3 * large < 2 * small, "{large} nodes, and {small} in a small table");
}

#[test]
fn a_costly_proof_outlasts_many_cheap_ones() {
    let mut solver = solver(plain_options().with_memory_mib(1));
    let (early, goal) = (position("7x6", "444444"), Goal::AtLeast(Score::new(1)));
    let bounds = solver.solve(&early, goal, &Limits::default());
    let cost = solver.nodes();

    // The table has room for half as many proofs.
    let limits = Limits::default().with_nodes(28_000);
    assert_eq!(solver.solve(&position("7x6", "22"), Goal::Score, &limits).exact(), None);
    assert_eq!(solver.solve(&early, goal, &Limits::default()).lower(), bounds.lower());
    let again = solver.nodes() - 28_000 - cost;
    assert!(2 * again < cost, "{again} nodes, after {cost} the first time");
}

#[test]
fn one_thread_repeats_itself_after_clearing() {
    let (mut solver, position) = (solver(plain_options()), position("7x6", "4444441177"));
    let mut run = || {
        solver.clear();
        solver.solve_moves(&position, Goal::Score, &Limits::default().with_nodes(30_000), |_, _| {})
    };
    assert_eq!(run(), run());
}

#[test]
fn a_raised_flag_ends_a_search_that_would_never_finish() {
    for threads in [1, 2] {
        let (mut solver, stop) = (solver(plain_options().with_threads(threads)), Stop::new());
        let limits = Limits::until(&stop);
        let bounds = std::thread::scope(|scope| {
            let search = scope.spawn(|| solver.solve(&position("12x9", "-"), Goal::Score, &limits));
            std::thread::sleep(std::time::Duration::from_millis(20));
            stop.raise();
            search.join().unwrap()
        });
        assert_eq!(bounds.verdict(), None);
        let nodes = solver.nodes();
        solver.solve(&position("12x9", "6"), Goal::Score, &limits);
        assert_eq!(solver.nodes(), nodes);
    }
}

#[test]
fn a_column_that_never_ends_does_not_hide_a_short_win_in_another() {
    let position = position("12x9", "6677");
    let limits = Limits::default().with_nodes(20_000);
    let mut heard = Vec::new();
    solver(plain_options()).solve_moves(&position, Goal::Score, &limits, |column, bounds| {
        heard.push((column, bounds.exact().unwrap().winner_moves(&position)));
    });
    assert!(
        heard.contains(&(Column::new(4).into(), Some(2)))
            && heard.contains(&(Column::new(7).into(), Some(2)))
    );
    assert!(heard.len() < 12);
}

#[test]
fn impossible_options_are_refused() {
    for threads in [0, 257, usize::MAX] {
        let refusal = Solver::new(plain_options().with_threads(threads)).unwrap_err();
        assert_eq!(refusal, OptionsError::Threads(threads));
    }
    for mib in [0, (1 << 18) + 1, usize::MAX] {
        let refusal = Solver::new(plain_options().with_memory_mib(mib)).unwrap_err();
        assert_eq!(refusal, OptionsError::Memory(mib));
    }
}

#[test]
fn the_deepest_searches_fit_a_small_stack() {
    let search = || {
        for size in ["7x6", "8x7", "12x9"] {
            let (mut solver, limits) =
                (solver(plain_options()), Limits::default().with_nodes(10_000));
            solver.solve(&position(size, "-"), Goal::Verdict, &limits);
            assert_eq!(solver.nodes(), 10_000);
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(search).unwrap().join().unwrap();
}
