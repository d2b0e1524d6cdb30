//! However the program ends, the terminal is as it was found.

use std::time::Duration;

use pegfall::app::{Launch, Options};
use tempfile::tempdir;
use vt100::MouseProtocolMode;

use crate::pty::{PEGFALL, Pty, command, parser, stored};

/// Cooked mode, the main screen, a cursor, no mouse reports and no paste mode.
pub fn modes(pty: &Pty) -> [bool; 5] {
    let screen = pty.screen();
    [
        pty.is_cooked(),
        !screen.alternate_screen(),
        !screen.hide_cursor(),
        screen.mouse_protocol_mode() == MouseProtocolMode::None,
        !screen.bracketed_paste(),
    ]
}

pub const RESTORED: [bool; 5] = [true; 5];
pub const TAKEN: [bool; 5] = [false; 5];

/// Plays a move, ends the program by `end`, and checks what is left behind.
fn ended_by(end: impl FnOnce(&mut Pty)) -> portable_pty::ExitStatus {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("connect4", home.path());
    pty.send("4");
    pty.expect("Yellow to move");
    pty.wait_until("every mode is set", |pty| modes(pty) == TAKEN);
    end(&mut pty);
    let status = pty.wait_for_exit();
    assert_eq!(modes(&pty), RESTORED);
    assert_eq!((pty.screen().contents().trim(), pty.screen().cursor_position()), ("", (0, 0)));
    assert_eq!(stored(home.path()), ["4"]);
    status
}

#[test]
fn keys_that_end_it_restore_the_terminal_and_keep_the_game() {
    for key in ["q", "\x03"] {
        assert!(ended_by(|pty| pty.send(key)).success());
    }
}

#[test]
fn signals_that_end_it_do_the_same_and_show_in_the_status() {
    for (signal, name) in
        [(libc::SIGTERM, "Terminated"), (libc::SIGINT, "Interrupt"), (libc::SIGHUP, "Hangup")]
    {
        let status = ended_by(|pty| pty.signal(signal));
        assert!(status.signal().is_some_and(|it| it.starts_with(name)), "{status}");
    }
}

#[test]
fn sigquit_does_so_too() {
    let status = ended_by(|pty| pty.signal(libc::SIGQUIT));
    assert!(status.signal().is_some_and(|it| it.starts_with("Quit")), "{status}");
}

#[test]
fn mouse_reports_on_their_way_do_not_land_at_the_prompt() {
    let home = tempdir().unwrap();
    let mut shell = command("/bin/sh", "-c", home.path());
    shell.args([r#""$0"; echo ended; read -r line; echo "[$line]""#, PEGFALL]);
    let mut pty = Pty::start(shell);
    pty.send(&format!("q{}", "\x1b[<35;9;9M".repeat(200)));
    pty.expect("ended");
    pty.send("ls\n");
    pty.expect("]");
    assert!(pty.shows("[ls]"), "{}", pty.screen().contents());
}

#[test]
fn the_linux_console_is_cleared_as_it_has_no_second_screen() {
    let home = tempdir().unwrap();
    let mut console = command(PEGFALL, "", home.path());
    console.env("TERM", "linux");
    let mut pty = Pty::start(console);
    pty.send("q");
    pty.wait_for_exit();
    let mut one_screen = parser(80, 24);
    one_screen.process(String::from_utf8_lossy(&pty.output).replace("?1049", "?0").as_bytes());
    assert_eq!(one_screen.screen().contents().trim(), "");
}

/// The program has no way to make it panic, so this test runs itself as the program.
#[test]
fn a_panic_on_another_thread_is_told_on_a_restored_terminal() {
    const NAME: &str = "leaving::a_panic_on_another_thread_is_told_on_a_restored_terminal";
    if let Some(trigger) = std::env::var_os("PANIC_WHEN_THIS_EXISTS") {
        std::thread::spawn(move || {
            while !std::fs::exists(&trigger).unwrap() {
                std::thread::sleep(Duration::from_millis(5));
            }
            panic!("the roof fell in");
        });
        let error = pegfall::terminal::run(Options::default(), None, Launch::Menu).unwrap_err();
        return println!("{error}");
    }
    let home = tempdir().unwrap();
    let args = format!("--exact --nocapture {NAME}");
    let mut itself = command(std::env::current_exe().unwrap(), &args, home.path());
    itself.env("PANIC_WHEN_THIS_EXISTS", home.path().join("now"));
    let mut pty = Pty::start(itself);
    std::fs::write(home.path().join("now"), "").unwrap();
    pty.wait_for_exit();
    assert_eq!(modes(&pty), RESTORED);
    assert!(pty.shows("the roof fell in"), "{}", pty.screen().contents());
}

#[test]
fn a_panic_on_the_main_thread_is_told_on_a_restored_terminal() {
    const NAME: &str = "leaving::a_panic_on_the_main_thread_is_told_on_a_restored_terminal";
    if std::env::var_os("BE_THE_PROGRAM").is_some() {
        let result = pegfall::terminal::run_app(|_, _, _| {
            assert!(crossterm::terminal::is_raw_mode_enabled().unwrap());
            panic!("the floor gave way")
        });
        return println!("{}", result.unwrap_err());
    }
    let home = tempdir().unwrap();
    let args = format!("--exact --nocapture {NAME}");
    let mut itself = command(std::env::current_exe().unwrap(), &args, home.path());
    itself.env("BE_THE_PROGRAM", "yes");
    let mut pty = Pty::spawn(itself, 200, 24);
    assert!(pty.wait_for_exit().success());
    assert_eq!(modes(&pty), RESTORED);
    assert!(pty.shows("pegfall has a fault") && pty.shows("the floor gave way"));
}

#[test]
fn an_error_on_a_terminal_that_is_still_there_is_told() {
    let home = tempdir().unwrap();
    let mut shell = command("/bin/sh", "-c", home.path());
    // Standard input is the terminal, but open for writing alone.
    shell.args([r#"exec "$0" connect4 --moves 44 0>/dev/tty"#, PEGFALL]);
    let mut pty = Pty::start(shell);
    pty.send("1");
    assert_eq!(pty.wait_for_exit().exit_code(), 1);
    assert_eq!(modes(&pty), RESTORED);
    assert!(pty.shows("the terminal failed: Bad file descriptor"), "{}", pty.screen().contents());
}

#[cfg(target_os = "linux")]
#[test]
fn a_thread_that_cannot_start_is_told_on_a_restored_terminal() {
    // Each thread's stack takes 1 GiB, so these limits stop the first thread and the second.
    for kib in ["500000", "1500000"] {
        let home = tempdir().unwrap();
        let mut shell = command("/bin/sh", "-c", home.path());
        shell.env("RUST_MIN_STACK", (1 << 30).to_string());
        shell.args([r#"ulimit -v "$1"; exec "$0""#, PEGFALL, kib]);
        let mut pty = Pty::spawn(shell, 200, 24);
        assert_eq!(pty.wait_for_exit().exit_code(), 1);
        assert_eq!(modes(&pty), RESTORED);
        assert!(pty.shows("error: cannot start a thread"), "{}", pty.screen().contents());
    }
}

#[test]
fn it_ends_when_the_terminal_disappears_with_or_without_a_signal() {
    for gets_sighup in [true, false] {
        for args in ["connect4", "connect4 --size 12x9 --level 8 --computer both"] {
            let home = tempdir().unwrap();
            let mut game = command(PEGFALL, args, home.path());
            game.set_controlling_tty(gets_sighup);
            let mut pty = Pty::start(game);
            pty.hang_up();
            let status = pty.wait_for_exit();
            match status.signal() {
                Some(name) => assert!(gets_sighup && name.starts_with("Hangup"), "{status}"),
                None => assert_ne!(status.exit_code(), 101),
            }
        }
    }
}
