//! Ctrl-Z, and a shell's `fg`, `bg` and `kill`.

use std::path::Path;

use tempfile::tempdir;

use crate::leaving::{RESTORED, TAKEN, modes};
use crate::pty::{PEGFALL, Pty, command, stored};

#[test]
fn ctrl_z_returns_to_the_shell_and_fg_redraws_the_game() {
    let suspensions: [fn(&mut Pty); 2] =
        [|pty| pty.send("\x1a"), |pty| pty.signal_foreground_job(libc::SIGTSTP)];
    for suspend in suspensions {
        let home = tempdir().unwrap();
        let mut shell = command("/bin/sh", "-mc", home.path());
        shell.args([r#""$0" connect4; echo at the prompt; read -r line; fg"#, PEGFALL]);
        let mut pty = Pty::start(shell);
        pty.send("4");
        pty.expect("Yellow to move");
        suspend(&mut pty);
        pty.expect("at the prompt");
        assert_eq!(modes(&pty), RESTORED);
        assert_eq!(stored(home.path()), ["4"]);

        pty.send("\n");
        pty.expect("Yellow to move");
        pty.wait_until("every mode is set again", |pty| modes(pty) == TAKEN);
        pty.send("5q");
        assert!(pty.wait_for_exit().success());
        assert_eq!((modes(&pty), stored(home.path())), (RESTORED, vec!["45".to_owned()]));
    }
}

#[test]
fn with_no_shell_above_ctrl_z_goes_on_and_signals_are_still_caught() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4", home.path());
    let times_entered =
        |pty: &Pty| String::from_utf8_lossy(&pty.output).matches("\x1b[?1049h").count();
    pty.send("\x1a");
    pty.wait_until("the game again", |pty| times_entered(pty) == 2);
    pty.signal(libc::SIGTSTP);
    pty.wait_until("the game once more", |pty| times_entered(pty) == 3);
    pty.send("4");
    pty.expect("Yellow to move");
    pty.signal(libc::SIGTERM);
    pty.wait_for_exit();
    assert_eq!(modes(&pty), RESTORED);
}

/// Types a command at the prompt, and waits until the shell has run it.
fn run(pty: &mut Pty, line: &str) {
    pty.send(&format!("{line}; printf 'ran %s\\n' {}\n", pty.output.len()));
    let mark = format!("ran {}", pty.output.len());
    pty.expect(&mark);
}

fn bash(home: &Path) -> Pty {
    let mut shell = command("/bin/bash", "--norc --noprofile --noediting -i", home);
    shell.env("GAME", PEGFALL);
    Pty::spawn(shell, 80, 24)
}

/// A shell whose job 1 is a game with one move, which `stop` has stopped.
fn with_stopped_game(home: &Path, stop: fn(&mut Pty)) -> Pty {
    let mut pty = bash(home);
    pty.send("\"$GAME\" connect4 --no-animation\n");
    pty.expect("? help");
    pty.send("4");
    pty.expect("Yellow to move");
    stop(&mut pty);
    pty.expect("Stopped");
    pty
}

/// Asks the shell until it lists job 1 in this state.
fn expect_job(pty: &mut Pty, state: &str) {
    let start = pty.output.len();
    pty.wait_until(state, |pty| {
        // bash can miss the end of a job until it waits for another child.
        run(pty, "/bin/sleep 0; jobs");
        String::from_utf8_lossy(&pty.output[start..]).contains(state)
    });
}

fn kill_job(pty: &mut Pty) {
    pty.send("kill %1\n");
    expect_job(pty, "Terminated");
}

#[test]
fn kill_ends_a_stopped_game_also_after_bg() {
    for times_in_background in 0..3 {
        let home = tempdir().unwrap();
        let mut pty = with_stopped_game(home.path(), |pty| pty.send("\x1a"));
        for _ in 0..times_in_background {
            run(&mut pty, "bg");
            expect_job(&mut pty, "Stopped");
        }
        kill_job(&mut pty);
        assert_eq!(modes(&pty), RESTORED);
        assert_eq!(stored(home.path()), ["4"]);
    }
}

#[test]
fn after_sigstop_and_bg_it_hands_the_screen_back_and_fg_goes_on() {
    let home = tempdir().unwrap();
    let mut pty = with_stopped_game(home.path(), |pty| pty.signal_foreground_job(libc::SIGSTOP));
    pty.send("bg\n");
    pty.wait_until("the shell's screen", |pty| modes(pty) == RESTORED);
    expect_job(&mut pty, "Stopped");
    pty.send("fg\n");
    pty.wait_until("every mode is set again", |pty| modes(pty) == TAKEN);
    pty.send("5");
    pty.expect_stored(home.path(), "45");
}

#[test]
fn kill_ends_a_game_that_was_started_in_the_background() {
    let home = tempdir().unwrap();
    let mut pty = bash(home.path());
    pty.send("\"$GAME\" &\n");
    expect_job(&mut pty, "Stopped");
    kill_job(&mut pty);
    assert_eq!(modes(&pty), RESTORED);
}
