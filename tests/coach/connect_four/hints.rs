use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;

use pegfall::coach::connect_four::{
    Evaluation, Forecast, Idea, Reason, evaluate_moves, guide, hint,
};
use pegfall::rules::connect_four::Size;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::SearchError;

use super::plain::{Minimax, after, empty_cells, has_won_within, threatens, wins_within};
use super::{game, played_out, raised, solver};

#[test]
fn evaluations_and_hints_agree_with_minimax() {
    let (solver, stop, mut reasons_seen) = (&mut solver(), &Stop::new(), HashSet::new());
    for (size, seed) in ["5x4", "6x4", "7x6"].into_iter().flat_map(|s| (0..25).map(move |n| (s, n)))
    {
        let (game, minimax) = (played_out(size.parse().unwrap(), seed), &mut Minimax::default());
        let positions = (0..game.moves().len()).map(|played| game.truncated(played).position());
        for position in positions.filter(|position| empty_cells(position) <= 10) {
            let mut reported = BTreeMap::new();
            let report = |made, evaluation| _ = reported.insert(made, evaluation);
            let columns = evaluate_moves(solver, &position, stop, report).unwrap();
            assert_eq!(columns, reported);
            let scores: Vec<i32> = columns.values().map(|e| e.score().unwrap().value()).collect();
            let expected =
                position.legal_columns().map(|column| minimax.of_move(&position, column));
            assert_eq!(scores, expected.collect::<Vec<_>>(), "{size} {game}");

            let hint = hint(solver, &position, stop).unwrap();
            let (best, next) = (minimax.score(&position), after(&position, &[hint.advised]));
            assert_eq!(minimax.of_move(&position, hint.advised), best);
            let is_alone = scores.iter().filter(|s| s.signum() == best.signum()).count() == 1;
            let wins_in = |moves| {
                has_won_within(&next, moves) && (moves == 1 || !has_won_within(&next, moves - 1))
            };
            let is_true = match hint.reason {
                Reason::Wins(moves) => wins_in(moves),
                Reason::OnlyWin(moves) => wins_in(moves) && is_alone,
                Reason::HoldsDraw => best == 0 && (!is_alone || scores.len() == 1),
                Reason::OnlyDraw => best == 0 && is_alone,
                Reason::LongestDefense(moves) => {
                    best == -(empty_cells(&position) as i32 + 2 - 2 * moves as i32) / 2
                }
                Reason::Blocks => {
                    threatens(&position, next.to_move()) && !threatens(&next, next.to_move())
                }
                _ => false,
            };
            assert!(is_true, "{hint}\n{position}");
            reasons_seen.insert(discriminant(&hint.reason));
        }
    }
    assert_eq!(reasons_seen.len(), 6);
}

#[test]
fn hints_read_as_sentences() {
    let words = |size, moves| {
        hint(&mut solver(), &game(size, moves).position(), &Stop::new()).unwrap().to_string()
    };
    assert_eq!(words("6x4", "3344"), "Column 2 wins in 2 turns.");
    assert_eq!(words("4x4", "12121"), "Column 1 is the only move that holds the draw.");
    assert_eq!(words("12x9", "ababa"), "Column 10 blocks four in a row.");
}

#[test]
fn a_large_board_has_proofs_where_the_end_is_near_and_estimates_elsewhere() {
    // Red's two discs become an open three unless yellow plays beside them.
    let position = game("12x9", "667").position();
    let mut reports = Vec::new();
    let report = |column, evaluation| reports.push((column, evaluation));
    let columns = evaluate_moves(&mut solver(), &position, &Stop::new(), report).unwrap();
    for (number, (made, evaluation)) in (1..).zip(columns) {
        if [5, 8].contains(&number) {
            assert!(matches!(evaluation, Evaluation::Estimated(_)));
            assert!(evaluation.to_string().starts_with('~'));
        } else {
            assert_eq!(evaluation.forecast(), Some(Forecast::Loss(2)));
            assert_eq!(evaluation.to_string(), "L2");
            let times_reported = reports.iter().filter(|(other, _)| *other == made);
            assert_eq!(times_reported.count(), 1, "a proof is final");
        }
    }
}

#[test]
fn a_stopped_search_or_a_finished_game_has_no_hint() {
    for size in ["7x6", "12x9"] {
        assert_eq!(
            hint(&mut solver(), &game(size, "4453").position(), &raised()),
            Err(SearchError::Stopped)
        );
        assert_eq!(
            hint(&mut solver(), &game(size, "1212121").position(), &Stop::new()),
            Err(SearchError::GameOver)
        );
    }
}

#[test]
fn a_hint_in_steps_gives_the_move_away_only_at_the_last() {
    let solver = &mut solver();
    let mut ideas = HashSet::new();
    let mut places_of_the_move = HashSet::new();
    for game in (0..12).map(|seed| played_out(Size::new(6, 5).unwrap(), seed)) {
        for position in (10..game.moves().len()).map(|count| game.truncated(count).position()) {
            let guide = guide(solver, &position, &Stop::new()).unwrap();
            assert_eq!(Ok(guide.hint), hint(solver, &position, &Stop::new()));
            assert_eq!(guide.continuation.moves[0], guide.hint.advised);
            assert!(!guide.nudge.contains(|it: char| it.is_ascii_digit()), "{}", guide.nudge);
            assert!(guide.line.is_none_or(|line| line.lacking(&position).len() > 1));
            assert_eq!(guide.idea == Some(Idea::WinInOne), wins_within(&position, 1));
            let open = position.legal_columns().count();
            assert!(guide.columns.iter().all(|&column| position.play(column).is_ok()));
            assert!(guide.columns.len() < open || open == 1, "{}", guide.pointer);
            let place =
                guide.columns.iter().position(|&column| guide.hint.advised == column.into());
            places_of_the_move.insert(place.unwrap());
            ideas.extend(guide.idea);
        }
    }
    assert_eq!(places_of_the_move.len(), 3);
    assert!(ideas.len() >= 8, "{ideas:?}");
    assert_eq!(guide(solver, &game("7x6", "44").position(), &raised()), Err(SearchError::Stopped));
}

#[test]
fn a_hint_says_whose_idea_it_is() {
    let nudge =
        |moves| guide(&mut solver(), &game("7x6", moves).position(), &Stop::new()).unwrap().nudge;
    assert_eq!(nudge("4455"), "Red can win with an open three.");
    assert_eq!(nudge("445"), "Red is after an open three.");
    assert_eq!(nudge("41424"), "Red threatens four.");
    assert_eq!(nudge("-"), "No tactic is near. Ask what each disc would build, block and open.");
}
