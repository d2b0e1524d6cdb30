//! The tree of variations, the way back from changes to it, and the player's own openings.

use std::collections::BTreeSet;

use jiff::Timestamp;
use pegfall::model::{
    Analysis, Change, ConnectFourPlay, Event, MoveTree, Names, OwnGames, Play, Purpose, Record,
    Results, Seat, TreeError,
};
use pegfall::rules::connect_four::{Column, Game, Move, MoveError, Player, Rules, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::connect_four::Level;
use rand::RngExt;

fn game(moves: &str) -> Game {
    Game::parse(Size::STANDARD, moves).unwrap()
}

fn column(number: usize) -> Column {
    Column::new(number - 1)
}

/// Each line is played from the empty board, and the board ends on the last.
fn tree_of(lines: &[&str]) -> MoveTree {
    let mut tree = MoveTree::new(game("-"));
    for line in lines {
        tree.go_to(0, 0);
        for &column in game(line).moves() {
            tree.play(column).unwrap();
        }
    }
    tree
}

fn lines(tree: &MoveTree) -> Vec<String> {
    tree.lines().iter().map(Game::to_string).collect()
}

fn board(tree: &MoveTree) -> String {
    tree.game().to_string()
}

#[test]
fn a_move_follows_the_tree_extends_a_line_or_begins_a_variation() {
    let tree = tree_of(&["4453", "42", "4451", "44536", "445", "421", "43"]);
    assert_eq!(lines(&tree), ["44536", "4451", "421", "43"]);
}

#[test]
fn stepping_back_and_forward_stays_on_the_variation() {
    let mut tree = tree_of(&["4453", "4211"]);
    tree.step(-9);
    assert_eq!(board(&tree), "-");
    tree.play(column(4)).unwrap();
    tree.step(9);
    assert_eq!(board(&tree), "4211");
    tree.return_to_main_line().unwrap();
    assert_eq!(board(&tree), "4");
    tree.step(9);
    assert_eq!(board(&tree), "4453");
    assert_eq!(tree.return_to_main_line(), Err(TreeError::OnMainLine));
}

#[test]
fn switching_prefers_a_sibling_and_otherwise_takes_the_next_line() {
    let mut tree = tree_of(&["445566", "445561", "42", "43"]);
    let mut boards_from = |moves, steps: &[isize]| -> Vec<String> {
        tree.go_to(0, moves);
        let mut boards = Vec::new();
        for &step in steps {
            tree.switch(step).unwrap();
            boards.push(board(&tree));
        }
        boards
    };
    assert_eq!(boards_from(2, &[1, 1, 1, -1, -1, -1]), ["42", "43", "43", "42", "44", "44"]);
    assert_eq!(boards_from(4, &[1, 1]), ["445561", "42"]);
    assert_eq!(tree_of(&["44"]).switch(1), Err(TreeError::NoVariations));
}

#[test]
fn a_promoted_line_comes_first_at_every_fork_on_its_way() {
    let mut tree = tree_of(&["445", "41", "421", "423", "422"]);
    tree.promote().unwrap();
    assert_eq!(lines(&tree), ["422", "421", "423", "445", "41"]);
    assert_eq!((board(&tree).as_str(), tree.current()), ("422", 0));
}

#[test]
fn deleting_takes_a_move_with_all_that_follows_it() {
    let mut tree = tree_of(&["4453", "4451", "421", "445"]);
    tree.delete().unwrap();
    assert_eq!(lines(&tree), ["44", "421"]);
    tree.delete().unwrap();
    assert_eq!(lines(&tree), ["421"]);
    tree.delete().unwrap();
    assert!(tree.is_empty());
    assert_eq!(tree.delete(), Err(TreeError::NothingToDelete));
}

#[test]
fn a_refused_move_changes_nothing_and_a_full_tree_still_extends_its_lines() {
    let mut tree = tree_of(&["444444"]);
    let before = tree.clone();
    assert_eq!(tree.play(column(4)), Err(MoveError::ColumnFull(column(4)).into()));
    assert_eq!(tree, before);

    let openings =
        (0..=MoveTree::MOST_VARIATIONS).map(|it| [it / 343, it / 49 % 7, it / 7 % 7, it % 7]);
    let openings: Vec<String> =
        openings.map(|it| it.map(|it| (it + 1).to_string()).concat()).collect();
    let mut tree = tree_of(&openings.iter().map(String::as_str).collect::<Vec<_>>());
    tree.play(column(1)).unwrap();
    tree.step(-1);
    let before = tree.clone();
    assert_eq!(tree.play(column(2)), Err(TreeError::Full));
    assert_eq!(tree, before);
}

#[test]
fn random_edits_leave_the_same_moves_as_in_a_plain_set() {
    let mut rng = seeded_rng(1);
    let mut tree = MoveTree::new(Game::new(Size::new(4, 4).unwrap()));
    let mut plain: BTreeSet<Vec<Move>> = BTreeSet::new();
    for _ in 0..3000 {
        let mut moves = tree.game().moves().to_vec();
        match rng.random_range(0..20) {
            0 if tree.delete().is_ok() => plain.retain(|it| !it.starts_with(&moves)),
            1 if tree.promote().is_ok() => assert!(tree.lines()[0].moves().starts_with(&moves)),
            2 => _ = tree.return_to_main_line(),
            3..6 => _ = tree.switch(if rng.random() { 1 } else { -1 }),
            6..10 => tree.step(rng.random_range(-5..3_i8).into()),
            _ => {
                moves.push(Column::new(rng.random_range(0..4)).into());
                if tree.play(moves[moves.len() - 1]).is_ok() {
                    assert_eq!(tree.game().moves(), moves);
                    plain.insert(moves);
                }
            }
        }
        // The move list draws each line's own moves, so those must be every move exactly once.
        let mut drawn = Vec::new();
        for (place, line) in tree.lines().iter().enumerate() {
            let own = tree.inherited(place)..line.moves().len();
            assert!(!own.is_empty() || plain.is_empty());
            drawn.extend(own.map(|index| line.moves()[..=index].to_vec()));
        }
        drawn.sort();
        assert!(drawn.iter().eq(&plain));
    }
}

#[test]
fn every_change_is_taken_back_and_redone_in_order() {
    let mut analysis = Analysis::default();
    let names = [Some("Ann".parse().unwrap()), None];
    assert!(!analysis.open(game("4453"), names.clone()));
    analysis.walk().step(-2);
    analysis.change(Change::Move, |tree| tree.play(column(1))).unwrap();
    assert!(!analysis.open(game("445"), Names::default()), "the tree has those moves");
    assert!(analysis.open(game("77"), Names::default()));
    assert!(analysis.change(Change::Promotion, MoveTree::promote).is_err());

    assert_eq!(analysis.undo(), Some(Change::Replacement));
    assert_eq!(lines(analysis.tree()), ["4453", "441"]);
    assert_eq!(*analysis.names(), names);
    assert_eq!(analysis.undo(), Some(Change::Move));
    assert_eq!(lines(analysis.tree()), ["4453"]);
    assert_eq!(analysis.undo(), None);
    while analysis.redo().is_some() {}
    assert_eq!(lines(analysis.tree()), ["77"]);
}

fn played(moves: &str, own_color: Player, purpose: Purpose) -> Record {
    let mut seats = [const { Seat::Computer(Level::HARDEST) }; 2];
    seats[own_color.index()] = Seat::Here(None);
    let play = Play::ConnectFour(ConnectFourPlay::new(game(moves), seats, 0));
    Record::new(play, purpose, Timestamp::UNIX_EPOCH, &mut rand::rng())
}

fn results(won: u32, drawn: u32, lost: u32) -> Results {
    Results { won, drawn, lost, won_with_aids: 0 }
}

#[test]
fn own_games_are_found_by_position_and_by_its_mirror_image() {
    let mut resigned = played("1232", Player::Red, Purpose::Real);
    resigned.apply(Event::Resign(Player::Red), Timestamp::UNIX_EPOCH).unwrap();
    let own_games = OwnGames::of(&[
        played("12321212", Player::Red, Purpose::Real),
        // These reach that position by another order, and its mirror image.
        played("32121212", Player::Yellow, Purpose::Real),
        played("76567676", Player::Red, Purpose::Real),
        played("12324252", Player::Red, Purpose::Real),
        resigned,
        played("4455667", Player::Red, Purpose::Real),
        played("2112", Player::Red, Purpose::Real),
        played("12321212", Player::Red, Purpose::Tryout),
    ]);
    let found = own_games.reaching(&game("1232"));
    assert_eq!((found.results, found.mirrored), (results(1, 0, 4), 1));
    assert_eq!(
        found.own_moves,
        [(column(1).into(), results(0, 0, 2)), (column(4).into(), results(0, 0, 1))].into()
    );
    assert_eq!(found.replies, [(column(1).into(), results(1, 0, 0))].into());

    let symmetric = own_games.reaching(&game("44"));
    assert_eq!((symmetric.results, symmetric.mirrored), (results(1, 0, 0), 0));
    assert_eq!(own_games.reaching(&game("21")).results.games(), 0, "that game is unfinished");
    assert_eq!(own_games.reaching(&Game::new(Size::new(8, 6).unwrap())).results.games(), 0);
}

#[test]
fn a_game_that_comes_back_to_a_position_counts_once() {
    let rules: Rules = "7x6 PopOut".parse().unwrap();
    let mut record = played("-", Player::Red, Purpose::Real);
    let Play::ConnectFour(play) = &mut record.play else { unreachable!() };
    play.game = Game::parse(rules, "12p1p212p1p2").unwrap();
    assert_eq!(OwnGames::of(&[record]).reaching(&Game::new(rules)).results, results(0, 1, 0));
}
