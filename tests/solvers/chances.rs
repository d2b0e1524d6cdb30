//! The winning chances of Connect Four. Their error on many games is a benchmark.

use pegfall::rules::connect_four::{Column, Game, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver, chance};
use rand::RngExt;
use rand::seq::IteratorRandom;

fn percent(size: &str, moves: &str) -> u8 {
    chance(&Game::parse(size.parse::<Size>().unwrap(), moves).unwrap().position()).percent()
}

/// The positions from `start` to the end of a game of level 4 against itself.
fn played_on(solver: &mut Solver, start: Position, rng: &mut SeededRng) -> Vec<Position> {
    let level = Level::new(4).unwrap();
    let seed = rng.random();
    let next = |at: &Position| at.play(level.choose(solver, at, seed, &Stop::new()).ok()?).ok();
    std::iter::successors(Some(start), next).collect()
}

/// What the player to move scores in 40 games, in percent.
fn by_playouts(solver: &mut Solver, position: Position, rng: &mut SeededRng) -> f64 {
    let score = |_| match played_on(solver, position, rng).last().unwrap().winner() {
        Some(winner) if winner == position.to_move() => 100.0,
        Some(_) => 0.0,
        None => 50.0,
    };
    (0..40).map(score).sum::<f64>() / 40.0
}

#[test]
fn they_are_close_to_what_level_4_scores() {
    let solver = &mut Solver::default();
    let rng = &mut seeded_rng(90);
    for (size, count) in [("7x6", 30), ("5x5", 20), ("9x6", 12)] {
        let mut distance = 0.0;
        let mut distance_of_50 = 0.0;
        for _ in 0..count {
            let game = played_on(solver, Position::new(size.parse::<Size>().unwrap()), rng);
            let position = game[rng.random_range(game.len() / 3..game.len() - 1)];
            let score = by_playouts(solver, position, rng);
            distance += (f64::from(chance(&position).percent()) - score).abs() / f64::from(count);
            distance_of_50 += (50.0 - score).abs() / f64::from(count);
        }
        // The playouts' own luck makes up about 5 points.
        assert!(distance < 9.0, "{size}: {distance} points off");
        assert!(distance < distance_of_50 / 2.0, "{size}: {distance} against {distance_of_50}");
    }
}

#[test]
fn on_every_size_a_mirror_image_gets_the_same_and_what_is_forced_is_certain() {
    let rng = &mut seeded_rng(91);
    let wins_at_once = |position: &Position| {
        position.legal_columns().any(|column| position.play(column).unwrap().winner().is_some())
    };
    let mut lost_positions = 0;
    for size in Size::all() {
        let mut position = Position::new(size);
        let mut mirrored = position;
        while let Some(column) = position.legal_columns().choose(rng) {
            let percent = chance(&position).percent();
            assert_eq!(chance(&mirrored).percent(), percent, "\n{position}");
            let loses = |column| wins_at_once(&position.play(column).unwrap());
            if wins_at_once(&position) {
                assert_eq!(percent, 100, "\n{position}");
            } else if position.legal_columns().all(loses) {
                assert_eq!(percent, 0, "\n{position}");
                lost_positions += 1;
            }
            position = position.play(column).unwrap();
            mirrored = mirrored.play(Column::new(size.width() - 1 - column.index())).unwrap();
        }
        assert_eq!(chance(&position).percent(), if position.winner().is_some() { 0 } else { 50 });
    }
    assert!(lost_positions > 10);
}

#[test]
fn a_short_forced_win_is_nearly_certain_and_allowing_it_costs_a_key_moment() {
    // Red has two in the bottom row, with room on both sides. Yellow blocks one side, or does not.
    assert!(percent("7x6", "4455") >= 90);
    assert!(percent("7x6", "4455") >= percent("7x6", "4453") + 15);
    assert!(percent("9x7", "5566") >= 90);
}

#[test]
fn a_full_board_without_four_is_even() {
    assert_eq!(percent("4x4", "1234123421432143"), 50);
}

/// New weights change these. Nothing else may, on any platform.
#[test]
fn the_figures_are_the_same_everywhere() {
    let standard = ["-", "1", "4455", "4142431", "44444666622222645335363327737111"]
        .map(|moves| percent("7x6", moves));
    assert_eq!(standard, [50, 54, 99, 13, 39]);
    let others = ["4x4", "6x5", "8x7", "12x9"].map(|size| percent(size, "3342"));
    assert_eq!(others, [42, 54, 53, 58]);
}
