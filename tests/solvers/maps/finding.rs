//! The search, and what it says of its maps.

use std::collections::{BTreeSet, HashSet};

use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Limits, Map, MapError, Verdict};

use super::plain::{Grid, worst_result};
use super::{budget, found, game, played, solver};

#[test]
fn a_map_that_is_found_wins_and_needs_every_digit() {
    for (rules, empty_cells, count) in [
        ("7x6", 22, 12),
        ("6x5", 18, 4),
        ("5x7", 16, 3),
        ("10x4", 16, 3),
        ("9x7", 26, 2),
        ("8x6 Connect 5", 16, 2),
        ("5x4 Connect 3", 18, 2),
    ] {
        for (game, map) in found(rules, empty_cells, count) {
            let (grid, rows) = (Grid::of(&game), map.to_string());
            assert_eq!(worst_result(&grid, &rows), 1, "{rules} {game} {rows}");
            for (place, _) in rows.match_indices(|symbol: char| symbol.is_ascii_digit()) {
                let fewer = format!("{}.{}", &rows[..place], &rows[place + 1..]);
                assert!(worst_result(&grid, &fewer) < 1, "{rules} {game} {fewer}");
            }
            let digits: BTreeSet<u8> = map.digits().map(|(_, digit)| digit).collect();
            assert!(digits.iter().copied().eq(1..=digits.len() as u8), "{rows}");
        }
    }
}

#[test]
fn just_the_won_positions_have_maps() {
    let (solver, mut kinds) = (&mut solver(), HashSet::new());
    for game in (0..200).filter_map(|seed| played("7x6", 10 + seed as usize % 10, seed)) {
        let verdict = solver.solve(&game, Goal::Verdict, &Limits::default()).verdict().unwrap();
        let expected = if verdict == Verdict::Win { None } else { Some(MapError::NotWon) };
        assert_eq!(Map::find(solver, &game.position(), 0, &budget()).err(), expected, "{game}");
        kinds.insert((verdict, game.position().to_move()));
    }
    assert_eq!(kinds.len(), 6);
}

#[test]
fn a_quick_win_has_a_map_on_a_board_that_cannot_be_solved() {
    for (rules, moves) in [("12x9", "6677"), ("11x7 Connect 5", "556677"), ("12x9 Connect 3", "-")]
    {
        let (game, solver) = (game(rules, moves), &mut solver());
        let map = Map::find(solver, &game.position(), 0, &budget()).unwrap();
        assert_eq!(worst_result(&Grid::of(&game), &map.to_string()), 1, "{rules}");
        assert!(solver.nodes() < 300_000, "{rules}: {}", solver.nodes());
    }
}

#[test]
fn the_search_repeats_itself_and_obeys_its_limits() {
    let find = |rules, moves, limits: &Limits| {
        Map::find(&mut solver(), &game(rules, moves).position(), 3, limits)
    };
    let first = find("7x6", "44445376375455", &budget());
    assert!(first.is_ok() && first == find("7x6", "44445376375455", &budget()));

    let stop = Stop::new();
    stop.raise();
    assert_eq!(find("7x6", "44445376375455", &Limits::until(&stop)), Err(MapError::Unknown));
    for rules in ["7x6", "12x9"] {
        assert_eq!(find(rules, "-", &Limits::default().with_nodes(20_000)), Err(MapError::Unknown));
    }
    assert_eq!(find("7x6", "1212121", &budget()), Err(MapError::GameOver));
    assert_eq!(find("7x6 PopOut", "4455", &budget()), Err(MapError::PopOut));
}

/// What happens when a map is followed, and the opponent allows no win in one before they must.
#[derive(Default)]
struct Games {
    seen: HashSet<Grid>,
    /// The columns of the replies that the digits do not answer on top.
    answered_elsewhere: BTreeSet<usize>,
    /// The discs, the column and the row of each win, from 1.
    wins: BTreeSet<[usize; 3]>,
}

impl Games {
    fn follow(&mut self, grid: &Grid, rows: &str, reply: Option<usize>) {
        let wins = grid.wins_of(grid.mover());
        let discs = grid.columns.iter().map(Vec::len).sum::<usize>() + 1;
        self.wins.extend(wins.iter().map(|&it| [discs, it + 1, grid.columns[it].len() + 1]));
        if !wins.is_empty() {
            return;
        }
        let (column, is_free) =
            (grid.by_rule(rows).unwrap(), grid.wins_of(1 - grid.mover()).is_empty());
        let unanswered = reply.filter(|&it| is_free && it != column && grid.has_room(it));
        self.answered_elsewhere.extend(unanswered.map(|column| column + 1));
        let next = grid.after(column);
        let mut replies = next.open();
        let is_safe = |&reply: &usize| next.after(reply).wins_of(grid.mover()).is_empty();
        if replies.iter().any(is_safe) {
            replies.retain(is_safe);
        }
        if self.seen.insert(next.clone()) {
            replies.into_iter().for_each(|it| self.follow(&next.after(it), rows, Some(it)));
        }
    }
}

fn numbers(words: &str) -> BTreeSet<usize> {
    words.split([' ', ',', '.']).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn the_gist_is_true_of_the_map() {
    let mut forms = HashSet::new();
    for (game, map) in found("7x6", 20, 40) {
        let (grid, rows, mut games) = (Grid::of(&game), map.to_string(), Games::default());
        games.follow(&grid, &rows, None);
        let proof = map.prove(&Limits::default()).unwrap();
        let (gist, most_discs) = (proof.gist(), games.wins.last().unwrap()[0]);
        assert_eq!(proof.most_moves(), (most_discs - game.moves().len()).div_ceil(2));

        let (method, result) = gist.split_once(". You win ").unwrap();
        let (start, answers) = method.split_once(", then ").unwrap();
        assert_eq!(start, format!("Play column {}", grid.by_rule(&rows).unwrap() + 1));
        let elsewhere = &games.answered_elsewhere;
        if answers.starts_with("answer on top in") {
            assert!(numbers(answers).is_disjoint(elsewhere), "{game} {gist}");
        } else if answers.starts_with("answer on top") {
            assert_eq!(&numbers(answers), elsewhere, "{game} {gist}");
        }

        let is_meant = |win: &&[usize; 3]| !result.ends_with("or sooner.") || win[0] == most_discs;
        let places =
            |part: usize| games.wins.iter().filter(is_meant).map(|win| win[part]).collect();
        let (columns, on_rows) = result.split_once("row").unwrap_or((result, ""));
        for (word, words, part) in [("column", columns, 1), (" ", on_rows, 2)] {
            if words.contains(word) {
                assert_eq!(numbers(words), places(part), "{game} {gist}");
            }
        }
        if result.starts_with("within") {
            assert_eq!(numbers(result), BTreeSet::from([proof.most_moves()]));
        }
        forms.extend([answers, result].map(|words| words.replace(|it: char| it.is_numeric(), "")));
    }
    assert!(forms.len() >= 10, "{forms:?}");
}
