use std::collections::HashSet;

use pegfall::coach::Grade;
use pegfall::coach::connect_four::{Forecast, Idea, accuracy, best_line, review};
use pegfall::rules::connect_four::{Game, Move, Player, Position, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, SearchError};

use super::plain::{Minimax, after, children, empty_cells, final_score, wins_within};
use super::{game, played_out, raised, reviewed, solver};

fn grade_by_definition(minimax: &mut Minimax, before: &Position, made: Move) -> Grade {
    let (score, top) = (minimax.of_move(before, made), minimax.score(before));
    let next = before.play(made).unwrap();
    let missed_win = wins_within(before, 1) && next.winner().is_none();
    let allowed_win =
        wins_within(&next, 1) && children(before).any(|(_, other)| !wins_within(&other, 1));
    let was_plain_to_see = wins_within(before, 2) || wins_within(&next, 2);
    if score == top {
        Grade::Best
    } else if top >= 0 && score < 0 || top - score >= 4 && was_plain_to_see {
        Grade::Blunder
    } else if top > 0 && score == 0 {
        Grade::Mistake
    } else if top - score >= 4 || missed_win || allowed_win {
        Grade::Inaccuracy
    } else {
        Grade::Good
    }
}

fn assert_perfect(minimax: &mut Minimax, start: &Position, line: &[Move]) {
    for (played, &made) in line.iter().enumerate() {
        let position = after(start, &line[..played]);
        assert_eq!(minimax.of_move(&position, made), minimax.score(&position), "\n{start}");
    }
}

#[test]
fn grades_scores_and_lines_agree_with_minimax() {
    let mut grades_seen = HashSet::new();
    for (size, games) in [("4x4", 20), ("5x4", 25), ("4x5", 10), ("6x4", 25)] {
        let (minimax, solver) = (&mut Minimax::default(), &mut solver());
        for game in (0..games).map(|seed| played_out(size.parse().unwrap(), seed)) {
            for review in reviewed(solver, &game) {
                let before = game.truncated(review.number - 1).position();
                if empty_cells(&before) > 12 {
                    continue;
                }
                let expected = (
                    grade_by_definition(minimax, &before, review.made),
                    minimax.of_move(&before, review.made),
                    minimax.score(&before),
                );
                let [played, best] = [review.played, review.best].map(|e| e.score().unwrap());
                assert_eq!((review.grade, played.value(), best.value()), expected, "{size} {game}");
                assert_eq!(review.better().is_none(), review.grade == Grade::Best);
                assert_perfect(minimax, &before, &review.better_line);
                assert_perfect(minimax, &after(&before, &[review.made]), &review.refutation);
                if review.grade.is_fault() {
                    assert!(after(&before, &review.better_line).is_over());
                }
                grades_seen.insert(review.grade);
            }
        }
    }
    assert_eq!(grades_seen.len(), 5, "{grades_seen:?}");
}

#[test]
fn the_standard_opening_is_graded_by_its_published_scores() {
    // The empty board's columns score -2, -1, 0, 1, 0, -1 and -2.
    let solver = &mut solver();
    let first_moves = [
        ("4", Grade::Best, "It wins in 21 turns."),
        ("3", Grade::Mistake, "It turned a win into a draw. Column 4 wins in 21 turns."),
        ("2", Grade::Blunder, "It turned a win into a loss. Column 4 wins in 21 turns."),
        ("7", Grade::Blunder, "It turned a win into a loss. Column 4 wins in 21 turns."),
    ];
    for (moves, grade, words) in first_moves {
        let review = reviewed(solver, &game("7x6", moves)).remove(0);
        assert_eq!(review.grade, grade);
        assert_eq!(
            [review.effect()].into_iter().chain(review.advice()).collect::<Vec<_>>().join(" "),
            words
        );
    }
}

#[test]
fn a_forecast_counts_the_winners_moves_in_the_best_line() {
    let solver = &mut solver();
    for seed in 0..12 {
        let game = played_out(Size::new(6, 4).unwrap(), seed);
        for review in reviewed(solver, &game).iter().skip(4) {
            let before = game.truncated(review.number - 1).position();
            let line = best_line(solver, &before, &Stop::new());
            let end = after(&before, &line);
            let expected = match end.winner() {
                None => Forecast::Draw,
                Some(winner) if winner == review.player => Forecast::Win(line.len().div_ceil(2)),
                Some(_) => Forecast::Loss(line.len() / 2),
            };
            assert_eq!(review.best.forecast(), Some(expected), "{game}");
            assert_eq!(review.best.score().unwrap().value().abs(), final_score(&end));
        }
    }
}

#[test]
fn every_move_is_reported_once_and_the_graph_follows_the_scores() {
    let game = game("6x4", "3342561225");
    let mut reported = Vec::new();
    let moves = review(&mut solver(), &game, &Stop::new(), |each| reported.push(each.clone()));
    reported.reverse();
    assert_eq!(moves, Ok(reported.clone()));
    assert!(reported.iter().map(|review| review.made).eq(game.moves().iter().copied()));
    for review in reported {
        let for_red = if review.player == Player::Red { 1 } else { -1 };
        let sign = (100.0 * review.red_advantage()) as i32;
        assert_eq!(sign.signum(), for_red * review.played.score().unwrap().value().signum());
        assert!(review.effect().is_ascii());
    }
}

#[test]
fn a_win_with_the_last_cell_is_reviewed_as_a_win() {
    let game = game("7x6", "211131416572345677654327654322345677654321");
    let (stop, mut last_move) = (Stop::new(), None);
    let whole = review(&mut solver(), &game, &stop, |review| {
        last_move = Some(review.clone());
        stop.raise();
    });
    let last_move = last_move.unwrap();
    assert_eq!((last_move.number, last_move.red_advantage()), (42, -1.0));
    assert_eq!(last_move.effect(), "It won the game.");
    assert_eq!(whole, Err(SearchError::Stopped), "a stopped review has no result");
}

#[test]
fn nothing_is_reported_after_a_stop_or_for_no_moves() {
    let game = game("7x6", "4453");
    assert_eq!(
        review(&mut solver(), &game, &raised(), |_| panic!("it was stopped")),
        Err(SearchError::Stopped)
    );
    assert_eq!(reviewed(&mut solver(), &Game::new(Size::new(4, 4).unwrap())), []);
    assert_eq!(accuracy(&[], Player::Red), None);
}

#[test]
fn accuracy_tells_good_defense_from_bad_in_a_lost_game() {
    // Red is lost from the start on 6x4, so no move of red's can be a mistake or a blunder.
    let (size, solver) = (Size::new(6, 4).unwrap(), &mut solver());
    let mut stubborn = Game::new(size);
    for column in best_line(solver, &stubborn.position(), &Stop::new()) {
        stubborn.play(column).unwrap();
    }
    let mut careless = Game::new(size);
    while let Some(leftmost) = careless.position().legal_columns().next() {
        careless.play(leftmost).unwrap();
        careless.play(best_line(solver, &careless.position(), &Stop::new())[0]).unwrap();
    }
    let [stubborn, careless] = [stubborn, careless].map(|game| {
        assert_eq!(game.position().winner(), Some(Player::Yellow));
        let moves = reviewed(solver, &game);
        assert_eq!(accuracy(&moves, Player::Yellow), Some(100));
        accuracy(&moves, Player::Red).unwrap()
    });
    assert_eq!(stubborn, 100);
    assert!(careless < 85, "{careless}");
}

#[test]
fn a_large_board_is_graded_only_where_it_is_proven() {
    // Yellow lets red make an open three, red overlooks it once, and yellow does not block.
    let moves = reviewed(&mut solver(), &game("12x9", "6677818c5"));
    let grades: Vec<Grade> = moves.iter().map(|review| review.grade).collect();
    assert_eq!(grades[..4], [Grade::Unknown; 4]);
    assert_eq!((grades[4], grades[8]), (Grade::Best, Grade::Best));
    for review in &moves {
        let is_proven = review.played.score().is_some() && review.best.score().is_some();
        assert_eq!(review.grade != Grade::Unknown, is_proven);
    }
    assert_eq!(accuracy(&moves, Player::Yellow), None, "only half of the moves are graded");
    assert!(moves[0].effect().contains("estimate"));
    let idea = |index: usize| moves[index].explanation.as_ref().and_then(|it| it.idea);
    assert_eq!([idea(3), idea(6)], [Some(Idea::OpenThree), Some(Idea::WinInOne)]);
    assert!(moves[3].needs_attention() && moves[6].needs_attention());
}

#[test]
fn every_move_is_graded_on_the_boards_inside_the_solved_ones() {
    let is_inside = |size: &Size| {
        let fits = |(width, height)| size.width() <= width && size.height() <= height;
        [(7, 6), (6, 7), (8, 5)].into_iter().any(fits)
    };
    let (solver, level) = (&mut solver(), Level::new(6).unwrap());
    for size in Size::all().filter(is_inside) {
        let mut game = Game::new(size);
        while let Ok(column) = level.choose(solver, &game.position(), 1, &Stop::new()) {
            game.play(column).unwrap();
        }
        let moves = reviewed(solver, &game);
        assert!(moves.iter().all(|review| review.grade != Grade::Unknown), "{size} {game}");
    }
}
