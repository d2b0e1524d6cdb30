//! What reaches the terminal, and what must not.

use std::collections::BTreeSet;
use std::time::Duration;

use tempfile::tempdir;

use crate::pty::{PEGFALL, Pty, command};

/// Fails unless each of several screens has a whole second in which `activity` does not change.
fn expect_a_quiet_second(activity: fn(&Pty) -> u64) {
    std::thread::scope(|scope| {
        for args in ["", "connect4 --moves 4453", "connect4 --moves 1212121", "mastermind"] {
            scope.spawn(move || {
                let home = tempdir().unwrap();
                let mut pty = Pty::pegfall(args, home.path());
                assert!(activity(&pty) > 0, "the activity of starting was not seen");
                // An opening animation may still be running. A busy loop never has a quiet second.
                pty.wait_until("a quiet second", |pty| {
                    let before = activity(pty);
                    pty.read_for(Duration::from_secs(1));
                    activity(pty) == before
                });
            });
        }
    });
}

#[test]
fn when_nothing_happens_nothing_is_written() {
    expect_a_quiet_second(|pty| pty.output.len() as u64);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux counts the wake-ups of a thread")]
fn when_nothing_happens_it_never_wakes() {
    expect_a_quiet_second(|pty| {
        // A thread that ends while the counts are read spoils that one reading.
        (0..10).find_map(|_| pty.wake_ups()).expect("/proc has the wake-ups of each thread")
    });
}

/// The kinds of color on the screen of a game under `variables` and `flags`.
fn colors(variables: &[(&str, &str)], flags: &str) -> Vec<&'static str> {
    let home = tempdir().unwrap();
    let mut game = command(PEGFALL, &format!("connect4 --moves 4453 {flags}"), home.path());
    variables.iter().for_each(|(name, value)| game.env(name, value));
    let pty = Pty::start(game);
    let cells = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
    let cells = cells.filter_map(|(row, col)| pty.screen().cell(row, col));
    let kind = |color| match color {
        vt100::Color::Default => None,
        vt100::Color::Idx(0..16) => Some("16"),
        vt100::Color::Idx(_) => Some("256"),
        vt100::Color::Rgb(..) => Some("rgb"),
    };
    let kinds = cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).filter_map(kind);
    kinds.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn colors_step_down_to_what_the_terminal_has_and_the_flag_wins() {
    let truecolor = ("COLORTERM", "truecolor");
    assert_eq!(colors(&[truecolor], ""), ["rgb"]);
    assert_eq!(colors(&[], ""), ["256"]);
    assert_eq!(colors(&[("TERM", "xterm")], ""), ["16"]);
    assert_eq!(colors(&[truecolor, ("NO_COLOR", "please")], ""), [""; 0]);
    assert_eq!(colors(&[truecolor], "--color never"), [""; 0]);
    assert_eq!(colors(&[("NO_COLOR", "1")], "--color truecolor"), ["rgb"]);
}

#[test]
fn a_terminal_without_a_size_is_taken_for_80_by_24() {
    let home = tempdir().unwrap();
    let args = "connect4 --no-animation";
    let mut pty = Pty::pegfall(args, home.path());
    pty.wait_for_end_of_frame();
    let usual = pty.screen().contents();
    for (cols, rows) in [(0, 0), (80, 0), (0, 24)] {
        let mut pty = Pty::spawn(command(PEGFALL, args, home.path()), cols, rows);
        pty.wait_until("the usual screen", |pty| pty.screen().contents() == usual);
    }
}

#[test]
fn ascii_draws_with_ascii_alone() {
    for args in ["", "connect4 --moves 4453 --red Zoë", "mastermind"] {
        let home = tempdir().unwrap();
        assert!(Pty::pegfall(&format!("{args} --ascii"), home.path()).output.is_ascii(), "{args}");
    }
}

#[test]
fn a_long_wide_name_is_cut_and_pushes_nothing_off_its_row() {
    let home = tempdir().unwrap();
    let args = format!("connect4 --red {} --yellow Zoe\u{308}", "漢".repeat(64));
    let mut pty = Pty::pegfall(&args, home.path());
    pty.expect("漢… to move");
    assert!((0..24).all(|row| !pty.screen().row_wrapped(row)));
    pty.send("4");
    pty.expect("Zoe\u{308} to move");
}

#[test]
fn a_name_that_is_too_long_or_holds_control_codes_is_refused() {
    let long = "a".repeat(65);
    for (name, cause) in [(long.as_str(), "64"), ("a\x1b]0;owned\x07", "control")] {
        let home = tempdir().unwrap();
        let mut game = command(PEGFALL, "connect4 --red", home.path());
        game.arg(name);
        let mut pty = Pty::spawn(game, 200, 24);
        assert_eq!(pty.wait_for_exit().exit_code(), 2);
        let output = String::from_utf8_lossy(&pty.output);
        assert!(output.contains(cause) && !output.contains(['\x07']), "{output:?}");
        assert!(!output.contains("\x1b]"), "{output:?}");
    }
}

#[test]
fn a_dumb_terminal_gets_one_line() {
    let home = tempdir().unwrap();
    let mut dumb = command(PEGFALL, "", home.path());
    dumb.env("TERM", "dumb");
    let mut pty = Pty::spawn(dumb, 80, 24);
    assert_eq!(pty.wait_for_exit().exit_code(), 1);
    let output = String::from_utf8_lossy(&pty.output);
    assert!(output.lines().count() == 1 && output.contains("--help"), "{output:?}");
    assert!(!output.contains('\x1b'), "{output:?}");
}

#[test]
fn a_terminal_at_one_end_alone_is_not_enough() {
    for script in [r#""$0" </dev/null"#, r#""$0" >/dev/null"#] {
        let home = tempdir().unwrap();
        let mut shell = command("/bin/sh", "-c", home.path());
        shell.args([script, PEGFALL]);
        let mut pty = Pty::spawn(shell, 200, 24);
        assert_eq!(pty.wait_for_exit().exit_code(), 1);
        assert!(pty.shows("needs a terminal") && pty.is_cooked(), "{script}");
    }
}
