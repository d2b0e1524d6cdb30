//! Connect Four in lines.

use pegfall::model::{Play, Purpose};
use pegfall::rules::connect_four::{Game, Size};
use rand::seq::IteratorRandom;
use rand::{SeedableRng, rngs::StdRng};

use super::Folder;

#[test]
fn a_game_is_played_saved_continued_reviewed_and_drilled() {
    let folder = Folder::new();
    folder.play("connect4 --red Ann --yellow Bo", "1|2|1").has(&[
        "Connect Four, 7 by 6, two players.\nAnn plays red. Bo plays yellow.\n",
        "Ann to move: 1\nAnn plays column 1, row 1.\nBo to move: 2\n",
        "Bo to move: \nThe game is saved.\n",
    ]);
    folder.play("connect4", "review|2|1|3|1|5|review|review 6|more|board 1|review 8").has(&[
        "Continuing",
        "Ann plays column 1, row 2.",
        "The review opens once the game is over.",
        "Ann wins, with four up column 1, from row 1 to row 4.",
        "The game is over.",
        "Move 6: Yellow missed a block.",
        "Move 6: Bo, as Yellow, column 3. Blunder",
        "It does not block column 1, row 4, so Red can win there.",
        "Rule: Before each move",
        "After move 6.\nColumn 1: red, red, red.\n",
        "There is no move 8: the last was 7.",
    ]);
    assert_eq!(folder.moves(), ["1212131"]);
    assert!(folder.games()[0].review.is_some());
}

#[test]
fn the_board_is_read_in_each_way() {
    Folder::new().play("connect4 --moves 44533", "board|rows|row 6|diagonals|moves|grid|board 9").has(&[
        "Column 3: yellow, red.\nColumn 4: red, yellow.\nColumn 5: red.\nColumns 1, 2, 6 and 7 are empty.\n",
        "Row 1: red in columns 4 and 5; yellow in column 3.\nRow 2: red in column 3; yellow in column 4.\n",
        "Row 6 is empty.",
        "Up to the right from column 3, row 1: yellow, yellow.\n",
        "Up to the left from column 4, row 1: red, red.\nUp to the left from column 5, row 1: red, yellow.\n",
        "Red 4, yellow 4, red 5, yellow 3, red 3.",
        ". . Y R R . .\n1 2 3 4 5 6 7\n",
        "The columns are 1 to 7.",
    ]);
}

#[test]
fn a_move_is_read_as_people_type_it_and_a_bad_one_changes_nothing() {
    let folder = Folder::new();
    folder
        .play("connect4", "4|Column four.| D |play 4|d5|drop in col 4|4|8|44|5 6|0|hnit|bad|pop 4")
        .has(&[
            "Column 4 is full.",
            "There is no column 8",
            "\"0\" is not a column",
            "\"hnit\" is not a column or a command",
            "\"bad\" is not a column or a command",
            "That is a move of PopOut",
        ]);
    assert_eq!(folder.moves(), ["444444"]);
    let folder = Folder::new();
    folder.play("connect4 --size 12x5 --popout", "12|ten|pop 10|pop twelve|p10|draw").has(&[
        "Red has no disc at the bottom of column 10.",
        "Red pops column 12.",
        "only on a full board",
    ]);
    assert_eq!(folder.moves(), ["capcpa"]);
}

#[test]
fn a_hint_comes_in_steps_that_count_once_and_a_move_can_be_taken_back() {
    let folder = Folder::new();
    folder.play("connect4 --moves 4455", "hint|hint|hint|scores|3|threats|undo|redo|redo").has(&[
        "Red can win with an open three.",
        "Look at",
        "Column 3 wins in 2 turns.",
        "column 2, row 1 and column 6, row 1",
        "Column 6 wins in 2 turns.",
        "Red makes four at column 2, row 1, which can be played now.",
        "Taken back: Red's column 3.",
        "Red plays column 3, row 1.",
        "There is no move to redo.",
    ]);
    let game = &folder.games()[0];
    assert_eq!((game.aids.hints, game.aids.undos, game.purpose), (1, 1, Purpose::Tryout));
}

#[test]
fn flags_continue_only_the_game_that_they_describe() {
    let folder = Folder::new();
    folder.play("connect4 --size 5x4 --level 1", "1");
    folder.play("connect4 --size 5x4 --level 1", "").has(&["Continuing"]);
    folder.play("connect4", "").has(&["Continuing", "5 by 4"]);
    for other in
        ["--size 7x6", "--size 5x4", "--size 5x4 --level 2", "--size 5x4 --level 1 --seed 1"]
    {
        let heard = folder.play(&format!("connect4 {other}"), "board|continue");
        heard.has(&["replaces an unfinished game", "The board is empty.", "Continuing", "level 1"]);
    }
    folder.play("connect4 --moves 44", "1");
    folder.play("connect4 --moves 44", "moves").has(&["Red 4, yellow 4.\n"]);
    folder.play("connect4", "games").has(&["Continuing", "7 by 6", "Game 1: Connect Four, 5 by 4"]);
}

#[test]
fn a_rated_game_waits_and_its_aids_cost_the_win() {
    let folder = Folder::new();
    folder.play("connect4 --level 3", "4").has(&["Rated game.", "a loss is still rated"]);
    folder.play("connect4 --level 1", "4").has(&["A rated game against level 3 waits."]);
    assert!(folder.games().iter().map(|game| game.is_under_way()).eq([true, true]));
    folder.play("connect4 --level 3", "undo|4|resign|undo|new").has(&[
        "Continuing",
        "undo\nAfter an aid, a loss is still rated and a win is not.\nTaken back: Yellow's column",
        "You resign. Computer wins.\nYour provisional rating is ",
        ", down ",
        "The result stands.",
    ]);
    assert_eq!(folder.games().iter().filter_map(|game| game.rated_result()).count(), 1);
}

#[test]
fn a_lost_game_gives_drills_to_the_player_who_lost_it() {
    let folder = Folder::new();
    folder.play("connect4 --player Bo", "");
    let edges = "1|1|1|7|7|7|2|2|2|6|6|6";
    folder.play("connect4 --level 8 --seed 1 --player Ada", edges).has(&["Computer wins"]);
    let drills = |flags| folder.output(&format!("drills --json {flags}"), b"").lines().count();
    assert!(drills("--player Ada") > 0 && drills("") == 0);
    folder.play("connect4 --player Bo", "4").has(&["The player is Bo."]).lacks("Continuing");
    folder.play("connect4 --red Bo --level 1", "").has(&["The player is Bo."]);
}

#[test]
fn the_computer_plays_itself_to_the_end() {
    let folder = Folder::new();
    folder
        .play("connect4 --level 1 --computer both --line 3 --size 4x4", "")
        .has(&["Connect 3", "Game over"]);
    let Play::ConnectFour(play) = &folder.games()[0].play else { panic!() };
    assert!(play.game.position().is_over());
}

/// `Folder::play` holds every sentence to that.
#[test]
fn no_hint_and_no_review_points_at_a_picture() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..6 {
        let (mut game, mut lines) = (Game::new(Size::new(6, 5).unwrap()), String::new());
        while let Some(column) = game.position().legal_columns().choose(&mut rng) {
            lines += &format!("hint|hint|hint|{column}|");
            game.play(column).unwrap();
        }
        lines.extend((1..=game.moves().len()).map(|number| format!("review {number}|more|")));
        Folder::new().play("connect4 --size 6x5", &lines).has(&["That line runs", "Review, move"]);
    }
}
