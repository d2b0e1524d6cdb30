//! The Connect Four commands, when the system refuses memory or threads.

#![cfg(target_os = "linux")]

use std::process::Command;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const PEGFALL: &str = env!("CARGO_BIN_EXE_pegfall");

/// A stack larger than the address space, so that no thread can start.
const NO_THREADS: &str = "export RUST_MIN_STACK=1000000000000000000";

fn script(limit: &str, arguments: &str) -> [String; 3] {
    ["-c".to_owned(), format!("{limit} && exec \"$0\" connect4 {arguments}"), PEGFALL.to_owned()]
}

/// The exit status, the output and the errors of `pegfall connect4`, after the shell command `limit`.
fn run_under(limit: &str, arguments: &str) -> (Option<i32>, String, String) {
    let run = Command::new("sh").args(script(limit, arguments)).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (run.status.code(), text(run.stdout), text(run.stderr))
}

#[test]
fn without_threads_the_answers_are_the_same() {
    for arguments in [
        "solve --size 6x4 --threads 4 -",
        "move --level 8 --seed 1 444444117",
        "review 444444117",
        "puzzle --win-in 3 --seed 1",
    ] {
        let usual = run_under("true", arguments);
        assert_eq!(usual.0, Some(0));
        assert_eq!(run_under(NO_THREADS, arguments), usual);
    }
}

#[test]
fn without_threads_a_terminal_goes_without_its_progress_bar() {
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(script(NO_THREADS, "review 44"));
    assert!(terminal.slave.spawn_command(command).unwrap().wait().unwrap().success());
}

#[test]
fn without_threads_a_time_limit_is_refused() {
    let (status, output, errors) = run_under(NO_THREADS, "solve --size 12x9 --time 1 -");
    assert_eq!((status, output.as_str()), (Some(1), ""));
    assert!(errors.contains("--time: cannot start the thread"), "{errors}");
}

#[test]
fn threads_leave_room_for_their_own_work() {
    // Whatever the program's size, one of these limits has room for a last stack and little more.
    for kib in (60_000..62_200).step_by(100) {
        let answer =
            run_under(&format!("ulimit -v {kib}"), "solve --size 6x4 --threads 256 --memory 2 -");
        assert_eq!(answer, (Some(0), "- -1\n".to_owned(), String::new()), "{kib} KiB");
    }
}

#[test]
fn only_a_command_that_takes_memory_says_to_ask_for_less() {
    let limit = "ulimit -v 65536";
    let (status, _, errors) = run_under(limit, "review 44");
    assert_eq!(errors, "error: the system cannot provide 64 MiB for the table\n");
    assert_eq!(status, Some(1));
    let (_, _, errors) = run_under(limit, "solve 44");
    assert!(errors.contains("--memory") && errors.contains("ask for less"), "{errors}");
}
