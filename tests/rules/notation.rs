//! Moves as people write them.

use pegfall::rules::connect_four::{Conventions, Counting, Game, Pasted, Size};

fn parsed(size: &str, text: &str) -> String {
    match Game::parse(size.parse::<Size>().unwrap(), text) {
        Ok(game) => game.to_string(),
        Err(cause) => cause.to_string(),
    }
}

#[test]
fn every_notation_gives_the_same_game() {
    for text in [
        "4-4-5-3",
        "4–4–5–3",
        "4 - 4 - 5 - 3",
        "4-4, 5-3",
        "44!53?",
        "4453 1-0",
        "1. 4 4 2. 5 3",
        "1.4 4 2.5 3",
        "1) 4, 4; 2) 5, 3",
        "1. 4-4 2. 5-3",
        "1. 4 2. 4 3. 5 4. 3",
        "1. 4 1... 4 2. 5 2. ... 3",
        "1. 4 4\r\n2. 5 3\r\n3.",
        "d d e c",
        "DDEC",
        "d,d,e,c",
        "1. d d 2. e! c",
        "d1 d2 e1 c1",
        "d1d2e1c1",
        "D1,d2,E1,c1",
        "d1-d2-e1-c1",
        "d1 d2\ne1 c1\n",
        "1. D1 d2 2. E1! c1",
        "1.d1 d2!? 2.e1?? 2…c1 !",
        "1 d1 d2 2 e1 c1",
        "1. d1 d2 2. e1 c1 0–1",
        "1. d1 d2 2. e1 c1 ½-½",
        "d1 d2 e1 c1 Red wins",
        "https://connect4.gamesolver.org/?pos=4453",
        "https://connect4.gamesolver.org/en/?lang=en&pos=4453&xpos=7#top",
        "connect4.gamesolver.org?POS=4453",
        "<https://connect4.gamesolver.org/#pos=4453>",
        "\u{feff} https://connect4.gamesolver.org/?pos=4453.\n",
    ] {
        assert_eq!(parsed("7x6", text), "4453", "{text:?}");
    }
}

#[test]
fn short_games_are_not_taken_for_moves_and_a_score() {
    for (text, moves) in [
        ("d1 d2", "44"),
        ("c1", "3"),
        ("d c", "43"),
        ("abc", "123"),
        ("1. 4", "4"),
        ("4-2", "42"),
        ("https://connect4.gamesolver.org/?pos=", "-"),
    ] {
        assert_eq!(parsed("7x6", text), moves, "{text:?}");
    }
    for text in ["4453 2", "4453 -2", "4453 0.5", "4 -2", "- 1", "d1 2", "4-4-5-3 -2", "1 2"] {
        assert!(parsed("7x6", text).contains("moves followed by a score"), "{text:?}");
    }
}

#[test]
fn on_a_wide_board_a_single_word_keeps_its_compact_reading() {
    for (text, moves) in [
        ("c1", "c1"),
        ("a1b2,", "a1b2"),
        ("a b c", "abc"),
        ("a b l", "12c"),
        ("c1 c2", "33"),
        ("1. c1", "3"),
        ("l1", "c"),
        ("j1 k1 L1 a1", "abc1"),
        ("10-11-12-1", "abc1"),
        ("1. 12 a 2. 1", "ca1"),
    ] {
        assert_eq!(parsed("12x9", text), moves, "{text:?}");
    }
    assert!(parsed("10x7", "c1").contains("there is no column 12"));
    assert_eq!(parsed("9x7", "a1b1"), "12");
}

#[test]
fn what_is_wrong_or_ambiguous_is_named() {
    for (text, cause) in [
        ("d1 d3", "move 2: \"d3\" names the wrong row: that disc lands in row 2"),
        ("d10", "move 1: \"d10\" names the wrong row"),
        ("d1 h1", "move 2: there is no column 8"),
        ("d d h", "move 3: there is no column 8"),
        ("d 4 e", "move 1: \"d\" is not a column"),
        ("d1 d2 5", "move 3: \"5\" is not a column letter and a row"),
        ("4 4 e1", "move 3: \"e1\" is not a column"),
        ("4 4 5 -2", "move 4: \"-2\" is not a column"),
        ("- 4 4", "move 1: \"-\" is not a column"),
        ("1. 4 4 3. 5 3", "the move number \"3.\" comes after 2 moves"),
        ("1. 4 2. 5 3", "the move number \"2.\" comes after 1 move:"),
        ("1. 4 2. 4 3. 5 5. 3", "the move number \"5.\" comes after 3 moves"),
        ("1... d1", "the move number \"1...\" comes after 0 moves"),
        ("4453\n4455", "a line break"),
        ("https://connect4.gamesolver.org/", "it needs one pos="),
        ("connect4.gamesolver.org/?pos=4&pos=5", "it needs one pos="),
        ("https://connect4.gamesolver.org/?pos=448", "move 3: there is no column 8"),
    ] {
        let message = parsed("7x6", text);
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn columns_can_count_from_zero() {
    let read = |size: &str, text: &str| {
        let size: Size = size.parse().unwrap();
        let conventions = Conventions { counting: Counting::FromZero, ..Conventions::default() };
        match Pasted::read_with(text, size, conventions) {
            Ok(Pasted::Game(transcript)) => transcript.game.to_string(),
            other => other.unwrap_err().to_string(),
        }
    };
    for text in ["3342", "3-3-4-2", "[3, 3, 4, 2]", "1. 3 3 2. 4 2", "d1 d2 e1 c1", "?pos=4453"] {
        assert_eq!(read("7x6", text), "4453", "{text:?}");
    }
    assert_eq!(read("7x6", "3-3 1-0 0-1"), "442112");
    assert_eq!(read("7x6", "0 0 0 0 0 0 1 1 1 1 1 1"), "111111222222");
    assert_eq!(read("12x9", "09ab"), "1abc");
    assert_eq!(read("12x9", "0,9,10,11"), "1abc");
    assert!(read("7x6", "37").contains("\"7\" is not a column: from zero, the columns are 0 to 6"));
}
