//! What a player does first. `.ci/other-systems` holds the builds for Windows and ARM to these too.

use tempfile::tempdir;

use crate::pty::{Pty, stored};

fn quit(mut pty: Pty) {
    pty.send("q");
    assert!(pty.wait_for_exit().success());
    assert!(!pty.screen().alternate_screen() && !pty.screen().bracketed_paste());
}

fn continued(game: &str, home: &std::path::Path) -> Pty {
    let mut pty = Pty::pegfall("", home);
    pty.expect(&format!("Continue {game}"));
    pty.send("\r");
    pty
}

#[test]
fn connect_four_is_played_by_arrows_and_digits_left_and_continued() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4", home.path());
    pty.send("\r\x1b[D\r\x1b[C\r3");
    quit(pty);
    assert_eq!(stored(home.path()), ["4343"]);

    let mut pty = continued("Connect Four", home.path());
    pty.send("434");
    pty.expect("Red wins");
    quit(pty);
    assert_eq!(stored(home.path()), ["4343434"]);
}

#[test]
fn mastermind_is_played_by_digits_and_words_left_and_continued() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("mastermind --secret rbgy", home.path());
    pty.send("1123\x7f2\r");
    pty.expect_stored(home.path(), "rrbb=1,1");
    quit(pty);

    let mut pty = continued("Mastermind", home.path());
    pty.send("red blue green yellow\r");
    pty.expect("Solved in 2 guesses");
}

#[test]
fn the_computer_answers_and_escape_leads_to_the_menu() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4 --level 8 --size 5x4", home.path());
    pty.send("3");
    pty.wait_until("an answer", |_| stored(home.path()).iter().any(|moves| moves.len() == 2));
    pty.send("\x1b");
    pty.expect("Continue Connect Four");
}

#[test]
fn a_pasted_board_of_emoji_arrives_whole() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4 analyze", home.path());
    pty.send("\x1b[200~⚪⚪⚪⚪\r⚪⚪⚪⚪\r⚪🟡⚪⚪\r⚪🔴🔴⚪\x1b[201~");
    pty.expect("move 3 of 3 · 4×4");
}
