//! Scores against minimax, published tables and the solver's own other paths.

use pegfall::rules::connect_four::{Position, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::connect_four::{Goal, Instructions, Limits, Score, Verdict};

use super::minimax::{Minimax, children, late_position};
use super::{plain_options, position, score, solver};

#[test]
fn every_goal_agrees_with_minimax_on_every_size() {
    let (mut rng, limits) = (seeded_rng(2), Limits::default());
    let mut solvers =
        [1, 2].map(|threads| solver(plain_options().with_threads(threads).with_memory_mib(1)));
    for size in Size::all() {
        let mut minimax = Minimax::default();
        for empty_cells in [1, 2, 7, 10, 11] {
            let position = late_position(size, empty_cells, &mut rng);
            let expected = Score::new(minimax.score(&position));
            let column_score =
                |column| position.play(column).ok().map(|next| -minimax.score(&next));
            let expected_columns: Vec<_> = size.columns().map(column_score).collect();
            for solver in &mut solvers {
                let verdict = solver.solve(&position, Goal::Verdict, &limits).verdict();
                assert_eq!(verdict, Some(expected.verdict()), "\n{position}");
                for threshold in [-99, expected.value(), expected.value() + 1, 99].map(Score::new) {
                    let bounds = solver.solve(&position, Goal::AtLeast(threshold), &limits);
                    assert_eq!(
                        bounds.is_at_least(threshold),
                        Some(expected >= threshold),
                        "\n{position}"
                    );
                }
                assert_eq!(score(solver, &position), expected.value(), "\n{position}");

                let mut heard = std::collections::BTreeMap::new();
                let columns =
                    solver.solve_moves(&position, Goal::Score, &limits, |column, bounds| {
                        assert_eq!(heard.insert(column, bounds), None);
                    });
                assert_eq!(heard, columns);
                let numbers = size.columns().map(|column| {
                    columns.get(&column.into()).map(|bounds| bounds.exact().unwrap().value())
                });
                assert_eq!(numbers.collect::<Vec<_>>(), expected_columns, "\n{position}");
            }
        }
    }
}

#[test]
fn small_empty_boards_have_their_published_scores() {
    let draws = ["4x4", "5x4", "4x5", "5x5", "6x5", "7x4", "4x6", "5x6"].map(|size| (size, 0));
    let mut solver = solver(plain_options().with_threads(2).with_memory_mib(16));
    for (size, expected) in draws.into_iter().chain([("6x4", -1), ("8x4", -1)]) {
        assert_eq!(score(&mut solver, &position(size, "-")), expected, "{size}");
    }
}

/// Positions that are too deep for minimax, and long enough for threads to meet.
fn middle_games() -> Vec<Position> {
    let mut rng = seeded_rng(3);
    let boards = [("7x6", 30), ("7x6", 28), ("8x7", 26), ("9x5", 27), ("9x7", 28), ("12x9", 28)];
    let boards = boards.into_iter().cycle().take(36);
    boards
        .map(|(size, empty_cells)| late_position(size.parse().unwrap(), empty_cells, &mut rng))
        .collect()
}

#[test]
fn threads_agree_with_one_thread_on_each_child() {
    let (mut one, mut three) = (solver(plain_options()), solver(plain_options().with_threads(3)));
    for position in middle_games() {
        let expected: Vec<i32> =
            children(&position).map(|child| -score(&mut one, &child)).collect();
        assert_eq!(score(&mut three, &position), *expected.iter().max().unwrap(), "\n{position}");
        let columns = three.solve_moves(&position, Goal::Score, &Limits::default(), |_, _| {});
        assert!(columns.values().map(|bounds| bounds.exact().unwrap().value()).eq(expected));
    }
    assert!(three.nodes() > 100_000, "these searches are too short to be shared");
}

#[test]
fn every_instruction_set_makes_the_same_search_node_for_node() {
    let mut fastest = solver(plain_options());
    let mut others = [Instructions::UpToAvx2, Instructions::Portable]
        .map(|instructions| solver(plain_options().with_instructions(instructions)));
    for position in middle_games() {
        let expected = score(&mut fastest, &position);
        for other in &mut others {
            assert_eq!(score(other, &position), expected);
            assert_eq!(other.nodes(), fastest.nodes(), "\n{position}");
        }
    }
}

/// Only a position of 18 empty cells or more is searched best first. Minimax can follow it there if
/// those lie in few columns.
#[test]
fn the_best_first_search_agrees_with_minimax() {
    let mut rng = seeded_rng(6);
    let mut solver = solver(plain_options());
    let mut nodes_in_deep_positions = 0;
    for size in ["4x9", "4x8", "4x7"].repeat(2) {
        let size: Size = size.parse().unwrap();
        let mut minimax = Minimax::default();
        minimax.score(&late_position(size, 19, &mut rng));
        for (position, &expected) in &minimax.scores {
            if size.cells() - position.moves_played() >= 18 {
                solver.clear();
                let nodes_before = solver.nodes();
                assert_eq!(score(&mut solver, position), expected, "\n{position}");
                nodes_in_deep_positions += solver.nodes() - nodes_before;
            }
        }
    }
    assert!(nodes_in_deep_positions > 1000, "only {nodes_in_deep_positions} nodes");
}

/// Any change to the search or to its weights shows here. Run the benchmark before updating it.
#[test]
fn the_search_visits_a_known_number_of_nodes() {
    let mut solver = solver(plain_options());
    middle_games().iter().for_each(|position| _ = score(&mut solver, position));
    assert_eq!(solver.nodes(), 73_606);
}

#[test]
fn a_finished_game_scores_its_result() {
    let mut solver = solver(plain_options());
    assert_eq!(score(&mut solver, &position("7x6", "1212121")), -18);
    let won_with_the_last_cell = "211131416572345677654327654322345677654321";
    assert_eq!(score(&mut solver, &position("7x6", won_with_the_last_cell)), -1);
    assert_eq!(score(&mut solver, &position("7x6", &won_with_the_last_cell[..41])), 1);
    let over =
        solver.solve_moves(&position("7x6", "1212121"), Goal::Score, &Limits::default(), |_, _| {});
    assert!(over.is_empty());
}

#[test]
fn a_score_counts_the_moves_of_the_winner() {
    let mut solver = solver(plain_options());
    for size in ["7x6", "7x5", "12x9"] {
        for (moves, verdict, winner_moves) in [
            ("121212", Verdict::Win, 1),
            ("4455", Verdict::Win, 2),
            ("44553", Verdict::Loss, 1),
            ("14455", Verdict::Win, 2),
        ] {
            let position = position(size, moves);
            let score = Score::new(score(&mut solver, &position));
            assert_eq!(
                (score.verdict(), score.winner_moves(&position)),
                (verdict, Some(winner_moves))
            );
            assert_eq!(
                Score::win_in(winner_moves, &position) == Some(score),
                verdict == Verdict::Win
            );
        }
    }
    let start = position("7x6", "-");
    assert_eq!(
        [0, 21, 22, usize::MAX].map(|moves| Score::win_in(moves, &start)),
        [None, Some(Score::new(1)), None, None]
    );
    assert_eq!(Score::DRAW.winner_moves(&start), None);
}
