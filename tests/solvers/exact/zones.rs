//! A proof is kept for every position that matches its heights and zone. Minimax checks each such use.

use pegfall::rules::connect_four::{Column, Position, Rules, Size, Variant};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::connect_four::{Goal, Instructions, Limits, Score, Solver};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::minimax::{Minimax, is_safe};
use super::{plain_options, score, solver};

const RECOLORINGS: usize = 12;

/// The position after `moves`, unless somebody has a line on the way or can complete one next.
fn replayed(rules: Rules, moves: &[Column]) -> Option<Position> {
    let play = |position: Position, &column| position.play(column).ok().filter(|it| !it.is_over());
    moves.iter().try_fold(Position::new(rules), play).filter(is_safe)
}

/// The moves of a game that is still open with `empty_cells` left.
fn long_game(rules: Rules, empty_cells: usize, rng: &mut SeededRng) -> Vec<Column> {
    loop {
        let mut moves = Vec::new();
        let length = rules.size().cells() - empty_cells;
        let played = (0..length).try_fold(Position::new(rules), |position, _| {
            let next = rules.size().columns().filter_map(|it| Some((it, position.play(it).ok()?)));
            let (column, next) = next.filter(|(_, it)| !it.is_over() && is_safe(it)).choose(rng)?;
            moves.push(column);
            Some(next)
        });
        if played.is_some() {
            return moves;
        }
    }
}

/// Positions with the same heights. Each differs from the one before in the colors of a few discs.
fn recolorings(rules: Rules, empty_cells: usize, rng: &mut SeededRng) -> Vec<Position> {
    let mut moves = long_game(rules, empty_cells, rng);
    let mut positions = Vec::from_iter(replayed(rules, &moves));
    for _ in 0..200 * RECOLORINGS {
        let mut swapped = moves.clone();
        let first = rng.random_range(1..moves.len());
        swapped.swap(first - 1, first);
        if let Some(position) = replayed(rules, &swapped) {
            moves = swapped;
            if !positions.contains(&position) {
                positions.push(position);
            }
        }
        if positions.len() == RECOLORINGS {
            break;
        }
    }
    positions
}

/// Solves `positions` on one table, and returns how many took no search although they need one.
fn count_borrowed_proofs(positions: &[Position], shared: &mut Solver) -> usize {
    let mut minimax = Minimax::default();
    let mut borrowed = 0;
    for position in positions {
        let expected = minimax.score(position);
        let nodes_before = shared.nodes();
        assert_eq!(score(shared, position), expected, "\n{position}");
        if shared.nodes() == nodes_before {
            let at_a_glance = shared.solve(position, Goal::Score, &Limits::default().with_nodes(0));
            borrowed += usize::from(at_a_glance.exact().is_none());
        }
    }
    // The positions below them meet the proofs of their cousins, whatever is asked.
    let mut below: Vec<_> = minimax.scores.into_iter().collect();
    below.sort_by_cached_key(|(position, _)| position.to_string());
    for (position, expected) in below.into_iter().step_by(3) {
        for threshold in [expected + 1, expected].map(Score::new) {
            let bounds = shared.solve(&position, Goal::AtLeast(threshold), &Limits::default());
            let range = bounds.lower().value()..=bounds.upper().value();
            assert!(range.contains(&expected), "{range:?} lacks {expected} in\n{position}");
        }
    }
    borrowed
}

fn check(all_rules: &[Rules], empty_cells: usize, games: usize) {
    let mut rng = seeded_rng(4);
    for instructions in [Instructions::Fastest, Instructions::Portable] {
        let mut shared = solver(plain_options().with_memory_mib(1).with_instructions(instructions));
        let mut borrowed = 0;
        for &rules in all_rules {
            for game in 0..games {
                let positions = recolorings(rules, empty_cells + game % 2, &mut rng);
                borrowed += count_borrowed_proofs(&positions, &mut shared);
            }
        }
        assert!(4 * borrowed > all_rules.len() * games, "only {borrowed} proofs were borrowed");
    }
}

fn every_size() -> Vec<Rules> {
    Size::all().map(Rules::plain).collect()
}

#[test]
fn a_borrowed_proof_is_true_on_every_size() {
    check(&every_size(), 8, 2);
}

#[test]
fn a_borrowed_proof_is_true_of_other_lines() {
    let rules = |size: &str, variant| Rules::new(size.parse().unwrap(), variant).unwrap();
    let longer = [Variant::Connect5, Variant::Connect6]
        .map(|variant| ["6x4", "6x6", "7x5", "9x6", "10x7"].map(|size| rules(size, variant)));
    check(longer.as_flattened(), 9, 4);
    check(&[rules("4x4", Variant::Connect3)], 9, 20);
}

#[test]
#[ignore = "slow: `.ci/run slow` runs it"]
fn a_borrowed_proof_is_true_in_longer_endgames() {
    check(&every_size(), 11, 4);
}
