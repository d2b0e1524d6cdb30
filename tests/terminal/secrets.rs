//! A secret that is typed at a prompt or piped in, and so stays out of the list of processes.

use crate::pty::{PEGFALL, Pty, command};

#[test]
fn a_typed_secret_is_not_shown_and_can_be_corrected() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::spawn(command(PEGFALL, "mastermind --secret", home.path()), 80, 24);
    pty.expect("Secret (hidden):");
    pty.send("bb\x15rgbé\x7fy\r");
    pty.expect("? help");
    assert!(!String::from_utf8_lossy(&pty.output).contains("rgb"));
    pty.send("rgby\r");
    pty.expect("Solved");
}

#[test]
fn an_interrupted_prompt_gives_the_terminal_back() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::spawn(command(PEGFALL, "mastermind challenge", home.path()), 80, 24);
    pty.expect("Secret (hidden):");
    pty.send("rg\x03");
    pty.expect("no secret was given");
    assert!(pty.is_cooked());
    assert_eq!(pty.wait_for_exit().exit_code(), 1);
}

#[test]
fn after_a_piped_secret_the_keys_come_from_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    let mut shell = command("/bin/sh", "-c", home.path());
    shell.args([r#"echo rgby | "$0" mastermind --secret -"#, PEGFALL]);
    let mut pty = Pty::start(shell);
    pty.send("rgby\r");
    pty.expect("Solved");
}
