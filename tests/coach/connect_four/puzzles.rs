use std::collections::HashSet;

use pegfall::coach::connect_four::{Forecast, Puzzle, PuzzleError, WinningLine, best_line, judge};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Limits, OpeningBook, Score, Solver, SolverOptions};

use super::plain::{after, children, has_won_within, wins_within};
use super::{raised, solver};

fn puzzle(solver: &mut Solver, win_in: usize, seed: u64) -> Puzzle {
    Puzzle::generate(solver, win_in, seed, &Stop::new()).unwrap()
}

#[test]
fn exactly_one_move_wins_that_fast_by_a_plain_search() {
    let solver = &mut solver();
    for (win_in, seeds) in [(2, 10), (3, 10), (4, 3)] {
        for puzzle in (0..seeds).map(|seed| puzzle(solver, win_in, seed)) {
            let position = puzzle.game.position();
            let wins = children(&position).filter(|(_, next)| has_won_within(next, win_in));
            assert!(wins.map(|(column, _)| column).eq([puzzle.column]), "{}", puzzle.game);
            assert!(!wins_within(&position, win_in - 1), "{}", puzzle.game);
        }
    }
}

#[test]
fn every_length_is_solved_in_as_many_moves_against_the_longest_defense() {
    let (solver, stop) = (&mut solver(), &Stop::new());
    for win_in in Puzzle::WIN_IN {
        let puzzle = puzzle(solver, win_in, 1);
        let mut position = puzzle.game.position();
        for moves_left in (0..win_in).rev() {
            let score = Score::win_in(moves_left + 1, &position).unwrap();
            let on_pace = Goal::AtLeast(score);
            let bounds = solver.solve_moves(&position, on_pace, &Limits::default(), |_, _| {});
            let wins: Vec<_> = position
                .legal_columns()
                .filter(|column| bounds[&(*column).into()].lower() >= score)
                .collect();
            assert!(moves_left + 1 < win_in || wins == [puzzle.column]);
            // Any move that keeps the pace is accepted, not just the first.
            let column = *wins.last().unwrap();
            let goal = puzzle.goal_of_first_move().after(win_in - 1 - moves_left);
            assert!(judge(solver, &position, column, goal, stop).unwrap().is_right);
            position = after(&position, &[column]);
            let defense = best_line(solver, &position, stop);
            assert_eq!(defense.len(), 2 * moves_left, "{}", puzzle.game);
            position = after(&position, &defense[..moves_left.min(1)]);
        }
    }
}

#[test]
fn other_moves_are_slower_or_refuted() {
    let (solver, stop, mut kinds_seen) = (&mut solver(), &Stop::new(), HashSet::new());
    for puzzle in [3, 4, 5].map(|seed| puzzle(solver, 3, seed)) {
        let position = puzzle.game.position();
        for (column, next) in children(&position).filter(|(c, _)| *c != puzzle.column) {
            let judgment =
                judge(solver, &position, column, puzzle.goal_of_first_move(), stop).unwrap();
            assert!(!judgment.is_right, "column {column} of {}", puzzle.game);
            kinds_seen.insert(judgment.is_near_miss());
            let refutation = best_line(solver, &next, stop);
            let end = after(&next, &refutation);
            let (expected, verdict) = match (end.winner(), refutation.len()) {
                (None, _) => (Forecast::Draw, "That only draws."),
                (Some(winner), moves) if winner == position.to_move() => {
                    (Forecast::Win(moves / 2 + 1), "There is a faster win.")
                }
                (_, moves) => (Forecast::Loss(moves.div_ceil(2)), "That loses"),
            };
            assert!(end.is_over() && judgment.verdict.contains(verdict), "{judgment}");
            assert_eq!(judgment.review.played.forecast(), Some(expected));
        }
    }
    assert_eq!(kinds_seen.len(), 2);
}

/// People share seeds, and a day's puzzle is a seed. If this fails, every puzzle has changed.
#[test]
fn a_seed_gives_one_puzzle_whatever_the_solver() {
    let options = SolverOptions::default().with_memory_mib(1).with_threads(2);
    let small_and_bookless = Solver::new(options.with_book(OpeningBook::Ignored)).unwrap();
    for mut solver in [solver(), small_and_bookless] {
        let made =
            [(2, 0), (5, 20_261_225), (8, u64::MAX), (5, 20_261_225)].map(|(win_in, seed)| {
                let puzzle = puzzle(&mut solver, win_in, seed);
                format!("{} {}", puzzle.game, puzzle.column)
            });
        assert_eq!(
            made,
            [
                "4244424225423333531321155567 7",
                "55434544765333343554262661 6",
                "1445632523223556447464756 5",
                "55434544765333343554262661 6"
            ]
        );
    }
}

#[test]
fn seeds_give_different_puzzles() {
    let solver = &mut solver();
    let positions: HashSet<_> =
        (0..30).map(|seed| puzzle(solver, 3, seed).game.position()).collect();
    assert_eq!(positions.len(), 30);
}

#[test]
fn a_wrong_length_or_a_stop_gives_no_puzzle() {
    for win_in in [0, 1, 9, usize::MAX] {
        let made = Puzzle::generate(&mut solver(), win_in, 0, &Stop::new());
        assert_eq!(made, Err(PuzzleError::WinIn(win_in)));
    }
    assert_eq!(Puzzle::generate(&mut solver(), 4, 0, &raised()), Err(PuzzleError::Stopped));
}

#[test]
fn every_solution_has_an_idea_and_its_moves_end_on_a_named_line() {
    let (solver, stop) = (&mut solver(), &Stop::new());
    let mut depend_on_the_defense = 0;
    for (win_in, seed) in (2..=6).flat_map(|win_in| (0..10).map(move |seed| (win_in, seed))) {
        let puzzle = puzzle(solver, win_in, seed);
        let solution = puzzle.solution(solver, stop).unwrap();
        let shown = &solution.right;
        assert!(solution.idea.is_some());
        assert_eq!((shown.moves[0], shown.moves.len()), (puzzle.column.into(), 2 * win_in - 1));
        let end = after(&puzzle.game.position(), &shown.moves);
        let is_complete =
            |line: &WinningLine| line.cells().iter().all(|&it| end.at(it) == end.winner());
        assert!(shown.lines.iter().any(is_complete), "{}", puzzle.game);
        depend_on_the_defense += usize::from(shown.words.contains("depends on the defense"));
    }
    assert!((1..10).contains(&depend_on_the_defense), "{depend_on_the_defense}");
}
