//! Finding an order of moves, against every position that plain play reaches.

use std::collections::HashSet;

use pegfall::rules::connect_four::{Cell, Column, Game, Grid, Pasted, Player, Position, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{OrderError, find_order, find_order_within};
use rand::seq::IteratorRandom;

fn order(grid: &Grid) -> Result<Game, OrderError> {
    find_order(grid, &Stop::new()).unwrap()
}

/// The board with these rows, top first.
fn grid(rows: &str) -> Grid {
    match Pasted::read(&rows.replace(' ', "\n"), Size::STANDARD).unwrap() {
        Pasted::Board(grid) => grid,
        Pasted::Game(_) => panic!("{rows} is no board"),
    }
}

fn reachable(size: Size) -> HashSet<Grid> {
    let mut seen = HashSet::new();
    let mut open = vec![Position::new(size)];
    while let Some(position) = open.pop() {
        if seen.insert(Grid::from(position)) {
            open.extend(size.columns().flat_map(|column| position.play(column)));
        }
    }
    seen
}

/// Calls `visit` for each way to stack more discs on `grid`, from `cell` on.
fn each_stacking(mut grid: Grid, cell: Cell, visit: &mut impl FnMut(&Grid)) {
    if cell.column.index() == grid.size().width() {
        return visit(&grid);
    }
    each_stacking(grid, Cell { column: Column::new(cell.column.index() + 1), row: 0 }, visit);
    if cell.row < grid.size().height() {
        for player in Player::BOTH {
            grid.set(cell, Some(player));
            each_stacking(grid, Cell { row: cell.row + 1, ..cell }, visit);
        }
    }
}

#[test]
fn on_4x4_exactly_the_reachable_boards_get_an_order() {
    let size = Size::new(4, 4).unwrap();
    let reachable = reachable(size);
    // John Tromp's count of the positions on this board.
    assert_eq!(reachable.len(), 161_029);
    let mut found = 0;
    each_stacking(
        Grid::new(size),
        Cell { column: Column::new(0), row: 0 },
        &mut |grid| match order(grid) {
            Ok(game) => {
                assert_eq!(Grid::from(game.position()), *grid);
                found += 1;
            }
            Err(OrderError::YellowStarted) => {
                assert!(reachable.contains(&grid.with_colors_swapped()));
            }
            Err(OrderError::NoOrder) => assert!(!reachable.contains(&grid.with_colors_swapped())),
            Err(cause) => assert!(matches!(cause, OrderError::Grid(_))),
        },
    );
    assert_eq!(found, reachable.len());
}

#[test]
fn long_random_games_on_every_size_are_found_within_a_few_thousand_nodes() {
    let mut rng = seeded_rng(6);
    for size in Size::all().flat_map(|size| [size; 4]) {
        let mut game = Game::new(size);
        while !game.position().is_over() {
            let position = game.position();
            let goes_on = |&column: &Column| position.play(column).unwrap().winner().is_none();
            let quiet = position.legal_columns().filter(goes_on).choose(&mut rng);
            game.play(quiet.or(position.legal_columns().next()).unwrap()).unwrap();
        }
        let found = find_order_within(&game.position().into(), 4000, &Stop::new()).unwrap();
        assert_eq!(found.map(|found| found.position()), Ok(game.position()), "{size} {game}");
    }
}

#[test]
fn the_order_leaves_no_win_lying_if_it_need_not() {
    let misses_a_win = |game: &Game| {
        (0..game.moves().len() - 1).any(|count| {
            let position = game.truncated(count).position();
            position.legal_columns().any(|column| position.play(column).unwrap().winner().is_some())
        })
    };
    let careless = Game::parse(Size::STANDARD, "4455317612").unwrap();
    assert!(misses_a_win(&careless));
    let found = order(&careless.position().into()).unwrap();
    assert_eq!(found.position(), careless.position());
    assert!(!misses_a_win(&found), "{found}");
}

#[test]
fn an_impossible_board_is_named() {
    for (rows, cause) in [
        (".... .Y.. .... R...", "the disc in column 2, row 3 is floating"),
        (".... .... .... RR..", "red has 2 discs and yellow has 0, but red must have as many"),
        (".... .... .... YRY.", "swap the colors if yellow started"),
        (".... .... YYYY RRRR", "both red and yellow have a winning line"),
        (
            ".... Y... YYY. RRRR",
            "red has a winning line from column 1, row 1, yet yellow moved last",
        ),
        ("..... ..... YRYY. RRRRY", "red had a winning line before the last move"),
        (".... .... R... Y...", "with red moving first: swap the colors"),
        ("Y... Y... R... R...", "there is no order of moves"),
    ] {
        let message = order(&grid(rows)).unwrap_err().to_string();
        assert!(message.contains(cause), "{rows}: {message}");
    }
}

/// No harder board was found by changing boards, a few discs at a time, to need more nodes.
#[test]
fn the_hardest_known_7x6_board_is_ruled_out_within_50_000_nodes() {
    let grid = grid("RRRYYRR YYRRRYR RRYYRRR RYYRYYY YRRYYRY YYYRRYY");
    let answer = find_order_within(&grid, 50_000, &Stop::new()).unwrap();
    assert!(matches!(answer, Err(OrderError::NoOrder | OrderError::YellowStarted)), "{answer:?}");
}

#[test]
fn running_out_of_budget_and_being_stopped_prove_nothing() {
    let grid = Game::parse(Size::STANDARD, "44533632").unwrap().position().into();
    assert_eq!(find_order_within(&grid, 5, &Stop::new()), Some(Err(OrderError::OutOfBudget(5))));
    let stop = Stop::new();
    stop.raise();
    assert_eq!(find_order(&grid, &stop), None);
}
