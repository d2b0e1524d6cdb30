//! What both games share: the choice of a game, bad lines, and sudden ends.

use std::io::{BufRead, BufReader, Write};

use pegfall::rules::seeded_rng;
use rand::seq::IndexedRandom;

use super::{Folder, Heard};

#[test]
fn without_a_game_it_offers_both_and_the_unfinished_ones() {
    let folder = Folder::new();
    folder
        .play(
            "",
            "chess|help|Connect Four level one|4|mastermind classic|rrbb|help|rules|quit|rrgg",
        )
        .has(&[
            "Which game: chess\n\"chess\" is not a game.",
            "against level 1",
            "Guess 1 of 10: rrbb",
            "hint: gives",
            "A perfect match is",
        ]);
    let heard = folder.play("", "3|2|help|rules|new two players|continue 9");
    heard.has(&[
        "Game 1: Mastermind. You guess. 4 pegs",
        "Guess 2 of 10",
        "Game 2: Connect Four",
        "No unfinished game",
        "Your move",
        "Red to move",
    ]);
}

#[test]
fn lines_may_end_in_any_way_and_a_bad_one_loses_nothing() {
    let folder = Folder::new();
    let long = vec![b'4'; 3_000_000];
    let input = [
        &b"\xef\xbb\xbf1\r\n\r\n2\r3\n\xff\xfe4\n\x1b[A4\n4\0\n"[..],
        &long,
        "\n\u{202e}4\n\t5".as_bytes(),
    ];
    let heard = Heard(folder.output("connect4 --plain", &input.concat()));
    heard.has(&[
        ": \nType a column",
        "not UTF-8",
        "control code",
        "control code",
        "too long",
        "control code",
    ]);
    assert!(heard.0.is_ascii() && !heard.0.contains(|it: char| it.is_control() && it != '\n'));
    assert_eq!(
        (heard.0.matches(": \nType a column").count(), folder.moves()),
        (1, vec!["1235".to_owned()])
    );
}

#[test]
fn a_move_that_was_announced_outlasts_a_kill_and_a_closed_pipe_ends_quietly() {
    for is_killed in [true, false] {
        let folder = Folder::new();
        let mut child = folder.command("connect4 --plain").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"4\n").unwrap();
        let mut heard = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(heard.any(|line| line.unwrap().contains("plays column 4")));
        drop(heard);
        if is_killed {
            child.kill().unwrap();
        } else {
            // The input stays open, so only the closed output can end it. One line may not do: a
            // program that another test is starting holds the pipe's other end for a moment.
            let has_ended = (0..3000).any(|_| {
                std::thread::sleep(std::time::Duration::from_millis(10));
                input.write_all(b"board\n").is_err()
            });
            assert!(has_ended, "it goes on although nobody reads");
        }
        let output = child.wait_with_output().unwrap();
        assert!(is_killed || output.status.success() && output.stderr.is_empty());
        assert_eq!(folder.moves(), ["4"]);
    }
}

#[test]
fn a_command_that_needs_the_screens_says_so() {
    let output = Folder::new().command("connect4 analyze --plain").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("needs the screens"));
}

#[rustfmt::skip]
const LINES: &[&str] = &[
    "1", "2", "3", "4", "4", "4", "d", "column five", "12", "0", "pop 4", "draw", "rrbg", "1123", "red red", "1 2", "0 0", "4 0",
    "board", "board 3", "board 99", "rows", "row 0", "diagonals", "moves", "grid", "notes", "hint", "threats", "scores", "undo", "redo",
    "best", "resign", "new", "new level 2 yellow", "new level 9", "new two players", "new classic", "new evil", "review", "next",
    "review 3", "review 99999999999999999999", "more", "games", "continue", "continue 2", "connect four", "mastermind",
    "computer guesses", "correct 1 1 2", "help", "rules", "", " ", "é漢", "\u{1b}[2J\u{9b}\u{202e}",
];

/// `PEGFALL_FUZZ` sets the number of lines.
#[test]
fn random_lines_never_panic_spoil_a_file_or_let_controls_out() {
    let lines = std::env::var("PEGFALL_FUZZ").map_or(400, |count| count.parse().unwrap());
    let rng = &mut seeded_rng(4);
    let starts =
        ["connect4 --size 5x4", "mastermind", "connect4 --popout --size 4x4 --level 2", ""];
    for start in starts.iter().cycle().take(lines / 100) {
        let folder = Folder::new();
        let input: Vec<&str> = (0..100).map(|_| *LINES.choose(rng).unwrap()).collect();
        let heard = folder.output(&format!("{start} --plain"), input.join("\n").as_bytes());
        assert!(
            !heard.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
            "{heard}"
        );
        assert!(!folder.output("history", b"").is_empty(), "{input:?}");
    }
}
