//! The puzzles on an idea. `PEGFALL_EVERY_PUZZLE=1` checks them all, and not a sample.

use std::collections::HashSet;

use pegfall::coach::connect_four::{
    CollectedPuzzle, Forecast, Idea, Puzzle, PuzzleGoal, WinningLine, best_line, guide, judge,
};
use pegfall::rules::connect_four::{Column, Position};
use pegfall::solvers::Stop;

use super::plain::{after, children, has_won_within, wins_within};
use super::solver;

fn one_in(count: usize) -> impl Iterator<Item = &'static CollectedPuzzle> {
    let step = if std::env::var_os("PEGFALL_EVERY_PUZZLE").is_some() { 1 } else { count };
    CollectedPuzzle::all().iter().step_by(step)
}

fn columns_where(position: &Position, holds: impl Fn(&Position) -> bool) -> Vec<Column> {
    children(position).filter(|(_, next)| holds(next)).map(|(column, _)| column).collect()
}

#[test]
fn every_idea_has_puzzles_and_seeds_in_a_row_go_through_them() {
    let all = CollectedPuzzle::all();
    let positions: HashSet<_> = all.iter().map(|it| it.puzzle.game.position()).collect();
    assert_eq!(positions.len(), all.len());
    for idea in Idea::all() {
        let on_it: Vec<_> = all.iter().filter(|it| it.idea == idea).collect();
        assert!(on_it.len() >= 40, "{idea}");
        for (seed, &collected) in (0..).zip(&on_it) {
            assert_eq!((CollectedPuzzle::on(idea, seed), collected.seed), (collected, seed));
        }
        assert_eq!(CollectedPuzzle::on(idea, on_it.len() as u64), on_it[0]);
    }
}

#[test]
fn another_solver_finds_that_one_move_alone_reaches_the_goal() {
    let mut rival = connect_four_ai::Solver::new();
    for CollectedPuzzle { puzzle, .. } in one_in(40) {
        let position = puzzle.game.position();
        let same = connect_four_ai::Position::from_moves(&puzzle.game.to_string()).unwrap();
        let scores = rival.get_all_move_scores(&same);
        let score = |column: Column| i32::from(scores[column.index()].unwrap());
        assert_eq!(score(puzzle.column), puzzle.score.value(), "{}", puzzle.game);

        let least = i32::from(puzzle.goal == PuzzleGoal::Win);
        let reaching = position.legal_columns().filter(|&column| score(column) >= least);
        assert!(reaching.eq([puzzle.column]), "{}", puzzle.game);
        assert!(puzzle.goal != PuzzleGoal::Draw || score(puzzle.column) == 0);
    }
}

#[test]
fn a_plain_search_finds_the_short_wins_and_the_only_defenses() {
    for CollectedPuzzle { puzzle, .. } in one_in(12) {
        let position = puzzle.game.position();
        let found = match (puzzle.goal, puzzle.length()) {
            (PuzzleGoal::Survive, _) => {
                columns_where(&position, |next| !wins_within(next, PuzzleGoal::FEW_MOVES))
            }
            (_, length @ 2..=4) => columns_where(&position, |next| has_won_within(next, length)),
            _ => continue,
        };
        assert_eq!(found, [puzzle.column], "{}", puzzle.game);
    }
}

#[test]
fn the_hint_and_the_solution_name_its_idea_and_a_named_line_ends_the_game() {
    let (solver, stop) = (&mut solver(), &Stop::new());
    for CollectedPuzzle { puzzle, idea, .. } in one_in(25) {
        let position = puzzle.game.position();
        let hint = guide(solver, &position, stop).unwrap();
        assert_eq!(
            (hint.idea, hint.hint.advised),
            (Some(*idea), puzzle.column.into()),
            "{}",
            puzzle.game
        );
        let solution = puzzle.solution(solver, stop).unwrap();
        assert_eq!((solution.idea, solution.right.moves[0]), (Some(*idea), puzzle.column.into()));

        if *idea == Idea::Opening {
            continue;
        }
        let mut both = solution.wrong.iter().chain([&solution.right]);
        let shown = both.find(|it| !it.lines.is_empty()).unwrap();
        let end = after(&position, &shown.moves);
        let is_complete =
            |line: &WinningLine| line.cells().iter().all(|&it| end.at(it) == Some(line.player));
        assert!(shown.lines.iter().any(is_complete), "{}", puzzle.game);
    }
}

#[test]
fn a_stored_rating_is_what_the_levels_give_today() {
    let solver = &mut solver();
    for CollectedPuzzle { puzzle, rating, .. } in one_in(150) {
        assert_eq!(puzzle.measure_rating(solver, &Stop::new()), Ok(*rating), "{}", puzzle.game);
    }
}

#[test]
fn any_other_first_move_is_wrong_and_is_refuted() {
    let (solver, stop) = (&mut solver(), &Stop::new());
    for CollectedPuzzle { puzzle, idea, .. } in one_in(200) {
        let position = puzzle.game.position();
        for column in position.legal_columns().filter(|&column| column != puzzle.column) {
            let judgment =
                judge(solver, &position, column, puzzle.goal_of_first_move(), stop).unwrap();
            assert!(!judgment.is_right && !judgment.is_near_miss(), "{column}: {}", puzzle.game);
            let forecast = judgment.review.played.forecast().unwrap();
            let shown = after(&position, &judgment.continuation.moves);
            let end = after(&shown, &best_line(solver, &shown, stop));
            let winner = (forecast != Forecast::Draw).then_some(position.to_move().opponent());
            assert!(*idea == Idea::Opening || end.is_over() && end.winner() == winner);
        }
    }
}

#[test]
fn a_slower_win_fails_only_where_a_number_of_moves_was_asked_for() {
    let (solver, stop) = (&mut solver(), &Stop::new());
    let mut slower_wins = 0;
    for seed in 0..6 {
        let counted = Puzzle::generate(solver, 3, seed, stop).unwrap();
        let uncounted = Puzzle { goal: PuzzleGoal::Win, ..counted.clone() };
        let position = counted.game.position();
        for column in position.legal_columns() {
            let [fast, any] = [&counted, &uncounted]
                .map(|it| judge(solver, &position, column, it.goal_of_first_move(), stop).unwrap());
            assert_eq!(fast.is_right, column == counted.column);
            assert_eq!(
                any.is_right,
                matches!(any.review.played.forecast(), Some(Forecast::Win(_)))
            );
            slower_wins += usize::from(any.is_right && !fast.is_right);
        }
    }
    assert!(slower_wins > 0);
}
