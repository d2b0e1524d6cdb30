//! Keys, pastes and resizes, as the bytes and signals that a terminal sends.

use std::time::Duration;

use tempfile::tempdir;

use crate::pty::{Pty, stored};

/// The games that are stored after `keys` and Ctrl-C arrive in one burst.
fn after_burst(args: &str, keys: &str) -> Vec<String> {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall(args, home.path());
    pty.send(&format!("{keys}\x03"));
    assert!(pty.wait_for_exit().success());
    stored(home.path())
}

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn each_key_of_a_burst_counts_once_and_in_order_while_discs_fall() {
    assert_eq!(after_burst("connect4", "1234567"), ["1234567"]);
    // Over a kilobyte, which is more than one read, with escape sequences across the seams.
    let (there_and_back, left) = ("\x1b[C\x1b[D".repeat(250), "\x1b[D");
    assert_eq!(after_burst("connect4", &format!("{there_and_back}{left}\r{left} 7")), ["327"]);
    let guesses = after_burst("mastermind --secret rbgy", &"1122\r".repeat(25));
    assert_eq!(guesses, [["rrbb=1,1"; 25].join(" ")]);
}

#[test]
fn a_release_does_nothing_and_a_repeat_counts() {
    let [press, repeat, release] = [1, 2, 3].map(|kind| format!("\x1b[52;1:{kind}u"));
    let release_of_q = "\x1b[113;1:3u";
    assert_eq!(
        after_burst("connect4", &format!("{press}{repeat}{release}{release_of_q}5")),
        ["445"]
    );
}

#[test]
fn a_paste_is_text_where_text_is_taken_and_never_commands() {
    assert_eq!(after_burst("connect4", &format!("1{}2", pasted("44\ruq"))), ["12"]);
    let guess = pasted("RED Red blue GREEN\n");
    assert_eq!(after_burst("mastermind --secret rbgy", &format!("{guess}\r")), ["rrbg=1,2"]);
}

#[test]
fn a_board_of_several_lines_is_pasted_whole_with_or_without_brackets() {
    let board = "....\r....\r.O..\r.XX.\r";
    for keys in [pasted(board), format!("/{board}")] {
        let home = tempdir().unwrap();
        let mut pty = Pty::pegfall("connect4 analyze --size 5x4 33 --red Ann", home.path());
        pty.expect("Ann vs Yellow");
        pty.send(&keys);
        pty.expect("move 3 of 3 · 4×4");
    }
}

#[test]
fn analyze_without_moves_opens_the_board_as_it_was_left() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4 analyze --size 5x4 33", home.path());
    pty.send("2");
    pty.expect("move 3 of 3");
    pty.send("q");
    pty.wait_for_exit();
    Pty::pegfall("connect4 analyze", home.path()).expect("move 3 of 3 · 5×4");
}

#[test]
fn a_click_drops_a_disc_unless_the_setting_turns_the_mouse_off() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4", home.path());
    let is_numbers = |row: &String| row.split_whitespace().take(7).collect::<String>() == "1234567";
    let numbers = pty.screen().rows(0, 80).find(is_numbers).unwrap();
    let x = numbers.find('6').unwrap() + 1;
    pty.send(&format!("\x1b[<0;{x};12M\x1b[<0;{x};12m"));
    pty.expect_stored(home.path(), "6");

    std::fs::write(home.path().join("settings.toml"), "mouse = false").unwrap();
    let pty = Pty::pegfall("connect4", home.path());
    assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn while_the_computer_thinks_drops_are_ignored_and_all_else_answers() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4 --size 12x9 --level 8", home.path());
    pty.send("6111");
    pty.wait_until("an answer", |_| stored(home.path()).iter().any(|moves| moves.len() > 1));
    pty.expect("Your move");
    assert_eq!(stored(home.path())[0].len(), 2);

    // No machine scores every column of this board, so the search never ends by itself.
    pty.send("e");
    pty.resize(30, 10);
    pty.expect("Too small");
    pty.resize(80, 24);
    pty.expect("Your move");
    pty.send("q");
    assert!(pty.wait_for_exit().success());
}

#[test]
fn any_size_at_any_moment_loses_nothing() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4", home.path());
    pty.send("4453");
    pty.expect_stored(home.path(), "4453");
    for (cols, rows) in [(1, 1), (500, 200), (2, 200), (500, 1), (40, 16), (0, 0), (200, 60)] {
        pty.resize(cols, rows);
        pty.read_for(Duration::from_millis(20));
    }
    pty.send("x");
    pty.expect("Nobody threatens");
    pty.resize(39, 15);
    pty.expect("Too small");
    pty.send("1\x0c");
    let seen = pty.output.len();
    pty.wait_until("a redraw", |pty| pty.output[seen..].windows(4).any(|it| it == b"\x1b[2J"));

    pty.resize(80, 24);
    pty.expect("Red to move");
    pty.send("7");
    pty.expect_stored(home.path(), "44537");
    pty.resize(1, 1);
    pty.send("q");
    assert!(pty.wait_for_exit().success());
}

#[test]
fn russian_and_greek_letters_act_as_the_latin_keys_in_their_places() {
    // `ф` and `α` are where `a` is, `г` and `θ` where `u` is, and `к` where `r` is.
    let ctrl_r = "\x1b[1082;5u";
    assert_eq!(after_burst("connect4 --size 12x9", "1фИψ2г3θ"), ["1abc"]);
    assert_eq!(after_burst("connect4 --size 12x9", &format!("1α2гг{ctrl_r}")), ["1a"]);

    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("mastermind", home.path());
    pty.send("rйς");
    pty.expect("rйς_");
    pty.send("\x1bй");
    assert!(pty.wait_for_exit().success());
}
