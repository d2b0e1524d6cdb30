//! What needs Wine or a display, which `.ci/other-systems` supplies.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::tempdir;

use crate::pty::{PEGFALL, Pty, command};

#[test]
#[ignore = "needs Wine"]
fn under_wine_a_console_without_sequences_is_offered_plain_text() {
    let home = tempdir().unwrap();
    let mut old = command(PEGFALL, "connect4", home.path());
    old.env("LEGACY_CONSOLE", "1");
    let mut pty = Pty::spawn(old, 200, 24);
    assert_eq!(pty.wait_for_exit().exit_code(), 1);
    assert!(pty.shows("--plain"), "{}", pty.screen().contents());
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_the_help_offers_no_suspending() {
    let home = tempdir().unwrap();
    let mut pty = Pty::spawn(command(PEGFALL, "", home.path()), 120, 60);
    pty.expect("? help");
    pty.send("?");
    pty.expect("Ctrl-L");
    assert!(!pty.shows("Ctrl-Z"));
}

/// An X server, which ends with the test.
struct Display(Child);

impl Drop for Display {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn on_a_display_copied_moves_reach_the_clipboard_and_the_terminal() {
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-noreset", "-extension", "GLX"]).stdout(Stdio::piped());
    let mut display = Display(server.spawn().unwrap());
    let number = BufReader::new(display.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let name = format!(":{number}");

    let home = tempdir().unwrap();
    let mut board = command(PEGFALL, "connect4 analyze 4453", home.path());
    board.env("DISPLAY", &name);
    let mut pty = Pty::start(board);
    pty.send("y");
    let mut paste = Command::new("xclip");
    paste.args(["-out", "-selection", "clipboard", "-display", &name]);
    pty.wait_until("the clipboard", |_| paste.output().unwrap().stdout == b"4453");
    // That is `4453` in base 64.
    pty.wait_until("OSC 52", |pty| String::from_utf8_lossy(&pty.output).contains("52;c;NDQ1Mw=="));
}
