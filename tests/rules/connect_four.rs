use std::collections::{BTreeSet, HashSet};

use pegfall::rules::connect_four::{
    Cell, Column, Game, MoveError, Outcome, Player, Position, Size,
};
use pegfall::rules::seeded_rng;
use rand::seq::IndexedRandom;

use crate::grid::{Cells, Grid};

fn standard(moves: &str) -> Game {
    Game::parse(Size::STANDARD, moves).unwrap()
}

fn plain(cells: &[Cell]) -> Cells {
    cells.iter().map(|cell| (cell.column.index(), cell.row)).collect()
}

#[test]
fn random_games_on_every_size_agree_with_a_plain_grid() {
    let mut rng = seeded_rng(1);
    let mut draws = 0;
    assert_eq!(Size::all().count(), 9 * 6);
    for size in Size::all().flat_map(|size| [size; 20]) {
        let (mut game, mut grid) = (Game::new(size), Grid::new(size.width(), size.height()));
        let mut earlier = Vec::new();
        for (player, letter) in [(Player::Red, 'R'), (Player::Yellow, 'Y')].into_iter().cycle() {
            let position = game.position();
            let open: Vec<Column> = size
                .columns()
                .filter(|column| grid.columns[column.index()].len() < size.height())
                .collect();
            assert_eq!(position.legal_columns().collect::<Vec<_>>(), open);
            let Some(&column) = open.choose(&mut rng) else {
                assert_eq!(position.outcome(), Outcome::Draw);
                draws += 1;
                break;
            };
            assert_eq!((position.outcome(), position.to_move()), (Outcome::InProgress, player));
            assert_eq!(plain(&position.threats(player)), grid.threats(letter), "{size} {game}");

            let row = grid.columns[column.index()].len();
            grid.columns[column.index()].push(letter);
            earlier.push(position);
            game.play(column).unwrap();
            assert_eq!(game.last_cell(), Some(Cell { column, row }));
            assert_eq!(game.position().to_string(), grid.text());

            let runs = grid.runs_through(letter, column.index(), row);
            if !runs.is_empty() {
                let Outcome::Won { by, lines } = game.position().outcome() else {
                    panic!("{size} {game}")
                };
                assert_eq!((by, lines.len()), (player, runs.len()));
                assert_eq!(
                    lines.iter().map(|line| plain(line.cells())).collect::<BTreeSet<_>>(),
                    runs
                );
                assert_eq!(game.position().legal_columns().count(), 0);
                break;
            }
        }
        assert_eq!(Game::parse(size, &game.to_string()).as_ref(), Ok(&game));
        while game.undo().is_some() {
            assert_eq!(Some(game.position()), earlier.pop());
        }
    }
    assert!(draws > 0);
}

/// The counts are OEIS A212693.
#[test]
fn distinct_positions_per_ply_match_the_published_counts() {
    let mut positions = HashSet::from([Position::new(Size::STANDARD)]);
    for expected in [7, 49, 238, 1120, 4263, 16422, 54859, 184275] {
        let children =
            |parent: Position| parent.legal_columns().flat_map(move |column| parent.play(column));
        positions = positions.into_iter().flat_map(children).collect();
        assert_eq!(positions.len(), expected);
    }
}

#[test]
fn a_win_with_the_last_free_cell_is_a_win() {
    let position = standard("211131416572345677654327654322345677654321").position();
    assert_eq!((position.moves_played(), position.winner()), (42, Some(Player::Yellow)));
    assert!(matches!(position.outcome(), Outcome::Won { by: Player::Yellow, .. }));
}

#[test]
fn five_in_a_row_is_one_line() {
    let Outcome::Won { lines, .. } = standard("112244553").position().outcome() else { panic!() };
    assert_eq!(lines.iter().map(|line| line.cells().len()).collect::<Vec<_>>(), [5]);
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let (fourth, eighth) = (Column::new(3), Column::new(7));
    for (moves, column, error) in [
        ("444444", fourth, MoveError::ColumnFull(fourth)),
        ("4", eighth, MoveError::NoSuchColumn { column: eighth, width: 7 }),
        ("1212121", fourth, MoveError::GameOver),
    ] {
        let mut game = standard(moves);
        assert_eq!(game.play(column), Err(error));
        assert_eq!(game, standard(moves));
    }
}

#[test]
fn moves_read_the_same_however_they_are_written() {
    let wide: Size = " 12X9 ".parse().unwrap();
    for text in
        ["4aC1", "4,10,12,1", "4 10 12 1", " 4, a, 12, 1,\r\n", "\u{feff}4ac1", "4\t10;12 1"]
    {
        assert_eq!(Game::parse(wide, text).unwrap().to_string(), "4ac1", "{text:?}");
    }
    assert_eq!(standard("7,2").to_string(), "72");
    assert_eq!(standard(" - ").moves(), []);
}

#[test]
fn bad_moves_name_their_cause() {
    for (text, cause) in [
        ("4453 2", "moves followed by a score"),
        ("7 2", "moves followed by a score"),
        ("4453 -1", "moves followed by a score"),
        ("4\r5\r6\r", "a line break among the moves"),
        ("", "- for the empty board"),
        ("448", "move 3: there is no column 8: the columns are 1 to 7"),
        ("40", "move 2: \"0\" is not a column"),
        ("4,44,5", "move 2: \"44\" is not a column"),
        ("4444444", "move 7: column 4 is full"),
        ("12121212", "move 8: the game is already over"),
        ("4\u{1b}[2J", "\"\\u{1b}\" is not a column"),
    ] {
        let message = Game::parse(Size::STANDARD, text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}
