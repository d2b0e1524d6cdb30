//! `--plain` at a terminal, and games that pass between it and the screens.

use crate::pty::{PEGFALL, Pty, command, stored};

fn in_lines(args: &str, home: &std::path::Path) -> Pty {
    let mut command = command(PEGFALL, &format!("{args} --plain"), home);
    command.env("TERM", "dumb");
    Pty::spawn(command, 200, 50)
}

#[test]
fn a_typed_secret_is_not_shown_and_ctrl_c_loses_no_guess() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = in_lines("mastermind --secret", home.path());
    pty.expect("Secret (hidden):");
    pty.send("rgby\r");
    pty.expect("Guess 1:");
    pty.send("rrbb\r");
    pty.expect("Guess 2:");
    pty.send("\x03");
    pty.wait_for_exit();
    let output = String::from_utf8_lossy(&pty.output);
    assert!(!output.contains("rgby") && !output.contains('\x1b'), "{output}");
    assert_eq!(output.matches("rrbb").count(), 1);
    assert_eq!(stored(home.path()), ["rrbb=2,0"]);
}

#[test]
fn a_game_passes_from_the_screens_to_lines_and_back() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4", home.path());
    pty.send("121q");
    pty.wait_for_exit();

    let mut pty = in_lines("connect4", home.path());
    pty.expect("Yellow to move:");
    pty.send("2\r1\r3\r\x04");
    pty.expect("The game is saved.");
    assert!(pty.wait_for_exit().success());

    let mut pty = Pty::pegfall("", home.path());
    pty.expect("Continue");
    pty.send("\r1");
    pty.expect("Red wins");
    pty.expect_stored(home.path(), "1212131");
}
