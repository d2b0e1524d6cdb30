//! The text of a map, its rule and its proof.

use std::collections::BTreeMap;

use pegfall::rules::connect_four::{Cell, Column, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Limits, Map, MapError, Step, Verdict};
use rand::RngExt;

use super::plain::{Grid, worst_result};
use super::{found, game, played};

const MOVES: &str = "5554544424425";
const ROWS: &str = "11.#.11/...##../11.##11/...##../1#.##11/.#.##..";

fn cell(column: usize, row: usize) -> Cell {
    Cell { column: Column::new(column - 1), row: row - 1 }
}

#[test]
fn a_map_is_read_as_it_is_written_or_the_fault_is_named() {
    let position = game("7x6", MOVES).position();
    let map = Map::parse(&position, ROWS).unwrap();
    assert_eq!(map.to_string(), ROWS);
    assert_eq!(
        [cell(1, 2), cell(1, 1), cell(30, 1)].map(|it| map.digit(it)),
        [Some(1), None, None]
    );
    let dressed = format!("\u{feff} {}\r\n\r\n", ROWS.replace('/', "\r\n").replace('#', " # "));
    assert_eq!(Map::parse(&position, &dressed), Ok(map));
    assert_eq!(map.mirrored().to_string(), "11.#.11/..##.../11##.11/..##.../11##.#1/..##.#.");
    assert_eq!(map.mirrored().start(), game("7x6", "3334344464463").position());

    for (text, error) in [
        (ROWS[8..].to_owned(), MapError::Shape(Size::STANDARD)),
        (format!("1{ROWS}"), MapError::Shape(Size::STANDARD)),
        (ROWS.replacen('#', "1", 1), MapError::Filled(cell(4, 6))),
        (ROWS.replacen('1', "0", 1), MapError::Empty(cell(1, 6))),
        (ROWS.replacen('.', "#", 1), MapError::Empty(cell(3, 6))),
    ] {
        assert_eq!(Map::parse(&position, &text), Err(error), "{text}");
    }
    assert_eq!(Map::parse(&game("7x6 PopOut", MOVES).position(), ROWS), Err(MapError::PopOut));
}

#[test]
fn the_rule_wins_then_blocks_then_takes_the_lowest_digit_that_stands_alone() {
    let map = Map::parse(&game("5x4", "-").position(), "...../...../...../11.32").unwrap();
    let step = |moves| map.step(&game("5x4", moves).position());
    assert_eq!(step("-"), Some(Step::Digit(cell(5, 1), 2)));
    assert_eq!(step("51"), Some(Step::Digit(cell(2, 1), 1)));
    assert_eq!(step("535343"), Some(Step::Block(cell(3, 4))));
    assert_eq!(step("535353"), Some(Step::Win(cell(5, 4))));
    assert_eq!(step("54"), None, "the only digits are a pair");
    assert_eq!(step("5"), None, "it is the opponent's turn");
}

/// Maps that win are changed in one cell, and others are random, so that all three results occur.
#[test]
fn the_proof_agrees_with_a_plain_grid() {
    let rng = &mut seeded_rng(0);
    let mut results = BTreeMap::new();
    for rules in ["7x6", "5x5", "9x4", "8x8", "7x6 Connect 5", "4x4 Connect 3"] {
        let late = (0..150).filter_map(|seed| played(rules, 3 + seed as usize % 9, seed));
        let mut cases: Vec<_> = late.map(|game| (game, None)).collect();
        if rules == "7x6" {
            let winning = found(rules, 16, 8).into_iter().map(|(game, map)| (game, Some(map)));
            cases.extend(winning.flat_map(|case| std::iter::repeat_n(case, 25)));
        }
        for (game, winning) in cases {
            let (position, size) = (game.position(), game.size());
            let mut symbol = |cell: Cell| match (position.at(cell), winning) {
                (Some(_), _) => '#',
                (None, Some(map)) if rng.random_bool(0.93) => {
                    map.digit(cell).map_or('.', |digit| char::from(b'0' + digit))
                }
                (None, _) => char::from(b".123456789"[rng.random_range(0..10)]),
            };
            let row = |row| size.columns().map(|column| symbol(Cell { column, row })).collect();
            let rows = (0..size.height()).rev().map(row).collect::<Vec<String>>().join("/");
            let (map, grid) = (Map::parse(&position, &rows).unwrap(), Grid::of(&game));
            let proven = match map.prove(&Limits::default()) {
                Ok(proof) => i32::from(proof.verdict() == Verdict::Win),
                Err(MapError::Fails) => -1,
                Err(other) => panic!("{other}"),
            };
            assert_eq!(proven, worst_result(&grid, &rows), "{rules} {game} {rows}");
            assert_eq!(map.step(&position).map(|it| it.column().index()), grid.by_rule(&rows));
            *results.entry(proven).or_insert(0) += 1;
        }
    }
    assert!(results.len() == 3 && results.values().all(|&count| count >= 30), "{results:?}");
}

#[test]
fn a_proof_obeys_its_limits() {
    let map = Map::parse(&game("7x6", MOVES).position(), ROWS).unwrap();
    assert_eq!(map.prove(&Limits::default().with_nodes(10)), Err(MapError::Unknown));
    let stop = Stop::new();
    stop.raise();
    assert_eq!(map.prove(&Limits::until(&stop)), Err(MapError::Unknown));
}
