//! `show`, `score`, and the flags of the playing commands.

use assert_cmd::Command;
use serde_json::{Value, json};

/// The exit status, standard output and standard error. `|` separates the arguments.
pub fn run(arguments: &str) -> (i32, String, String) {
    let arguments = arguments.split('|').filter(|argument| !argument.is_empty());
    let output = Command::new(env!("CARGO_BIN_EXE_pegfall")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn show_prints_the_board_and_how_the_game_stands() {
    let board = ". . . . .\n. . . . .\n. . . Y .\n. . Y R R\nred to move\n";
    for moves in ["4453", "4,4,5,3", " 4 4 5 3 "] {
        assert_eq!(
            run(&format!("connect4|show|{moves}|--size|5x4")),
            (0, board.into(), String::new())
        );
    }
    for (moves, status) in [
        ("-", "red to move"),
        ("4", "yellow to move"),
        ("1212121", "red wins"),
        ("211131416572345677654327654322345677654321", "yellow wins"),
        ("1212212134344343|--size|4X4", "draw"),
    ] {
        assert_eq!(run(&format!("connect4|show|{moves}")).1.lines().last(), Some(status));
    }
}

#[test]
fn score_prints_perfect_and_other() {
    assert_eq!(run("mastermind|score|red blue green yellow|RED,green,blue,yellow").1, "2 2\n");
    assert_eq!(run("mastermind|score|--preset|Super|--colors|10|12340|sbgry").1, "2 3\n");
    let printed: Value = serde_json::from_str(&run("mastermind|score|rrbb|2221|--json").1).unwrap();
    assert_eq!(printed, json!({"secret": "rrbb", "guess": "bbbr", "perfect": 1, "other": 2}));
}

#[test]
fn bad_input_names_its_cause_and_what_would_do() {
    for (arguments, status, cause) in [
        ("connect4|show|4444444", 1, "column 4 is full"),
        ("connect4|show|4453 2", 1, "moves followed by a score"),
        ("connect4|show|4|--size|13x6", 2, "4 to 12 columns, not 13"),
        ("connect4|--size|big", 2, "WIDTHxHEIGHT"),
        ("connect4|--level|9", 2, "1 to 8"),
        ("connect4|--computer|red", 2, "--level"),
        ("connect4|--moves|48", 2, "the columns are 1 to 7"),
        ("connect4|--level|3|show|4", 2, "start a game"),
        (&format!("connect4|--red|{}", "n".repeat(65)), 2, "at most 64 characters"),
        ("mastermind|score|rrbb|rrbo", 1, "in the guess: orange is not in this game"),
        ("mastermind|score|rbgg|rbgy|--no-repeats", 1, "in the secret: green is repeated"),
        ("mastermind|--pegs|9", 2, "2 to 8 pegs"),
        ("mastermind|--pegs|5|--no-repeats", 2, "at least 5 colors"),
        ("mastermind|--guesses|0", 2, "1 to 99"),
        ("mastermind|--preset|huge", 2, "starter, classic, super and bulls"),
        ("mastermind|--secret|rrb", 2, "4 pegs, not 3"),
        ("--color|7", 2, "truecolor"),
    ] {
        let (code, printed, message) = run(arguments);
        assert_eq!((code, printed.as_str()), (status, ""), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_refused_argument_is_repeated_without_its_controls() {
    for flag in ["--size", "--level", "--red", "--moves", "--seed", "show"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
        // With color on, clap does not strip what looks like its own styling.
        let output = command
            .env("CLICOLOR_FORCE", "1")
            .args(["connect4", flag, "x\u{1b}[2J\u{7}"])
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success()
                && !message.contains("\u{1b}[2J")
                && !message.contains('\u{7}'),
            "{message:?}"
        );
    }
}

#[test]
fn playing_without_a_terminal_says_so_in_one_line() {
    for arguments in ["", "connect4|--level|2|--ascii", "--seed|1|mastermind|--no-animation"] {
        let (code, printed, message) = run(arguments);
        assert_eq!((code, printed.as_str(), message.lines().count()), (1, "", 1));
        assert!(message.contains("needs a terminal") && message.contains("--help"));
    }
}
