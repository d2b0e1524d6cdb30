//! The opening books against the search.

use pegfall::rules::connect_four::{Position, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::connect_four::training::book::{Book, Interval};
use pegfall::solvers::connect_four::{Goal, Limits, OpeningBook, Solver};

use super::minimax::{children, late_position};
use super::{plain_options, position, score, solver};

fn with_book() -> Solver {
    solver(plain_options().with_book(OpeningBook::Used))
}

/// Each board with a book, the moves that it has whole, and the published score of the empty board.
const BOOKS: [(&str, usize, i32); 8] = [
    ("7x6", 8, 1),
    ("6x7", 8, 1),
    ("8x5", 5, 1),
    ("6x6", 5, -1),
    ("7x5", 5, 0),
    ("8x4", 4, -1),
    ("5x7", 4, 0),
    ("7x7", 6, 0),
];

fn opening(size: &str, moves: usize, seed: u64) -> Position {
    let size: Size = size.parse().unwrap();
    late_position(size, size.cells() - moves, &mut seeded_rng(seed))
}

#[test]
fn the_first_moves_have_their_published_scores() {
    let mut solver = with_book();
    let first_moves = children(&position("7x6", "-"))
        .map(|child| -score(&mut solver, &child))
        .collect::<Vec<_>>();
    assert_eq!(first_moves, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn openings_need_no_search_and_obey_minimax() {
    let mut solver = with_book();
    for (size, moves, empty_score) in BOOKS {
        assert_eq!(score(&mut solver, &position(size, "-")), empty_score, "{size}");
        for seed in 0..2000 {
            let position = opening(size, seed as usize % moves, seed);
            let best = children(&position).map(|child| -score(&mut solver, &child)).max();
            assert_eq!(Some(score(&mut solver, &position)), best, "\n{position}");
            assert_eq!(solver.nodes(), 0, "\n{position}");
        }
    }
}

#[test]
fn entries_hold_when_they_are_solved_again() {
    let (mut book, mut search) = (with_book(), solver(plain_options().with_memory_mib(16)));
    let look_up = Limits::default().with_nodes(0);
    let deepest = BOOKS.map(|(size, moves, _)| (size, moves));
    for (size, moves) in deepest.into_iter().chain([("7x6", 9), ("7x6", 10)]) {
        let known = (0..100_000).map(|seed| opening(size, moves, seed)).filter_map(|position| {
            let score = book.solve(&position, Goal::Score, &look_up).exact()?;
            // Wins this late take a real search, and are still quick enough for a test.
            (2..8).contains(&score.value().abs()).then_some((position, score.value()))
        });
        let entries: Vec<_> = known.take(2).collect();
        assert_eq!(entries.len(), 2, "{size}");
        for (position, expected) in entries {
            assert_eq!(score(&mut search, &position), expected, "\n{position}");
        }
    }
}

#[test]
fn a_book_returns_what_was_put_in_and_nothing_else() {
    let interval = |key: u64| Interval { lower: -((key % 19) as i32), upper: (key % 17) as i32 };
    let keys = (0..20_000_u64).map(|index| index * 400_001);
    let bytes = Book::encode(keys.clone().map(|key| (key, interval(key))));
    let book = Book::from_bytes(&bytes).unwrap();
    for key in keys {
        assert_eq!((book.look_up(key), book.look_up(key + 1)), (interval(key), Interval::ANY));
        assert_eq!(book.look_up(key + (1 << 33)), Interval::ANY);
    }
    assert!(Book::from_bytes(&bytes[..bytes.len() - 1]).is_none());
}
