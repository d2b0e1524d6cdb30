//! However the program ends or stops, the terminal is as it was found.

use std::time::Duration;

use pegfall::app::{Launch, Options};
use tempfile::tempdir;
use vt100::MouseProtocolMode;

use crate::pty::{PEGFALL, Pty, command, parser, stored};

/// Cooked mode, the main screen, a cursor, no mouse reports and no paste mode.
fn modes(pty: &Pty) -> [bool; 5] {
    let screen = pty.screen();
    [
        pty.is_cooked(),
        !screen.alternate_screen(),
        !screen.hide_cursor(),
        screen.mouse_protocol_mode() == MouseProtocolMode::None,
        !screen.bracketed_paste(),
    ]
}

const RESTORED: [bool; 5] = [true; 5];
const TAKEN: [bool; 5] = [false; 5];

#[test]
fn keys_and_signals_that_end_it_restore_the_terminal_and_keep_the_game() {
    let endings: [fn(&mut Pty); 6] = [
        |pty| pty.send("q"),
        |pty| pty.send("\x03"),
        |pty| pty.signal(libc::SIGTERM),
        |pty| pty.signal(libc::SIGINT),
        |pty| pty.signal(libc::SIGQUIT),
        |pty| pty.signal(libc::SIGHUP),
    ];
    for (number, end) in endings.into_iter().enumerate() {
        let home = tempdir().unwrap();
        let mut pty = Pty::pegfall("connect4", home.path());
        pty.send("4");
        pty.expect("Yellow to move");
        pty.wait_until("every mode is set", |pty| modes(pty) == TAKEN);
        end(&mut pty);
        let status = pty.wait_for_exit();
        assert!(number > 1 || status.success(), "{status}");
        assert_eq!(modes(&pty), RESTORED, "ending {number}");
        assert_eq!((pty.screen().contents().trim(), pty.screen().cursor_position()), ("", (0, 0)));
        assert_eq!(stored(home.path()), ["4"]);
    }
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
        let error = pegfall::terminal::run(Options::default(), Launch::Menu).unwrap_err();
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
fn it_ends_when_the_terminal_disappears_with_or_without_a_signal() {
    for gets_sighup in [true, false] {
        for args in ["connect4", "connect4 --size 12x9 --level 8 --computer both"] {
            let home = tempdir().unwrap();
            let mut game = command(PEGFALL, args, home.path());
            game.set_controlling_tty(gets_sighup);
            let mut pty = Pty::start(game);
            pty.hang_up();
            let status = pty.wait_for_exit();
            assert!(status.signal().is_none() && status.exit_code() != 101, "{status}");
        }
    }
}

#[test]
fn ctrl_z_returns_to_the_shell_and_fg_redraws_the_game() {
    let suspensions: [fn(&mut Pty); 2] = [|pty| pty.send("\x1a"), Pty::stop_foreground_job];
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
