//! `connect4 convert`, and the notations in the other commands.

use serde_json::json;

use super::connect_four_coach::{connect4, objects, printed};

const LINK: &str = "https://connect4.gamesolver.org/?pos=4453";

#[test]
fn every_command_takes_every_notation_and_echoes_the_compact_one() {
    let lines = format!("4-4-5-3\n1. 4 4 2. 5 3\n1. D1 d2 2. E1! c1\r\n{LINK}\n");
    assert_eq!(connect4("solve", lines), (0, "4453 -2\n".repeat(4), String::new()));
    assert_eq!(printed("move --level 8 a1,b1,a2,b2,a3,b3"), "121212 1\n");
    assert_eq!(printed(&format!("show {LINK}")), printed("show 4453"));
    assert_eq!(printed("review --size 4x4 a1-b1"), printed("review --size 4x4 12"));
}

#[test]
fn convert_reads_its_argument_or_all_of_standard_input() {
    assert_eq!(printed("convert d1,d2,e1,c1"), "4453\n");
    assert_eq!(printed("convert 3342 --from-zero"), "4453\n");
    assert_eq!(printed("convert -"), "-\n");
    assert_eq!(printed("convert --size 4x4 ----\n----\n-O--\n-X--"), "22\n");
    for input in ["1. d1 d2\n2. e1 c1\n".to_owned(), printed("show 4453")] {
        assert_eq!(connect4("convert", input), (0, "4453\n".to_owned(), String::new()));
    }
}

#[test]
fn a_board_brings_its_own_size() {
    let board = printed("show --size 12x4 cc");
    let note = "note: these moves need --size 12x4\n".to_owned();
    assert_eq!(connect4("convert", board.clone()), (0, "cc\n".to_owned(), note));
    let object = json!({"moves": "cc", "size": "12x4", "red": null, "yellow": null});
    assert_eq!(objects(&connect4("convert --json", board).1), [object]);
}

#[test]
fn a_record_reads_back_with_its_names() {
    let record = printed("convert --record --size 5x4 1212121").replace("Moves", "Red: Zoë\nMoves");
    assert!(record.contains("Result: red wins"));
    assert_eq!(connect4("convert --record", record.clone()).1, record);
    let object = json!({"moves": "1212121", "size": "5x4", "red": "Zoë", "yellow": null});
    assert_eq!(objects(&connect4("convert --json", record).1), [object]);
}

#[test]
fn a_board_that_yellow_started_needs_its_colors_swapped() {
    let board = "....\n....\n....\n.YRY\nred to move";
    let (status, _, errors) = connect4("convert", board);
    assert!(status == 1 && errors.contains("--swap-colors"), "{errors}");
    assert_eq!(connect4("convert --swap-colors", board).1, "234\n");
    let board = "....\n....\n.R..\n.Y..\nyellow to move";
    assert_eq!(connect4("convert --swap-colors", board).1, "22\n");
}

#[test]
fn the_disc_that_began_can_be_named() {
    let board = "....\n....\n#...\n@@#.";
    assert_eq!(
        connect4("convert --first @", board).1,
        connect4("convert", "....\n....\nY...\nRRY.").1
    );
    assert_eq!(connect4("convert --first #", board).0, 0);
    assert_eq!(connect4("convert --first # --swap-colors", board).0, 2);
}

#[test]
fn a_nul_in_one_line_is_named_and_the_others_are_answered() {
    let (status, output, errors) = connect4("solve", "44\x0053\n4453\n");
    assert_eq!((status, output.as_str()), (1, "4453 -2\n"));
    assert!(errors.contains("line 1: it holds a NUL character"), "{errors}");
}

#[test]
fn bad_input_fails_with_its_cause_and_prints_nothing() {
    for (input, cause) in [
        (&b"....\n.R..\n....\n...."[..], "floating"),
        (b"3302", "unless you give --from-zero"),
        (b"", "there is nothing to read"),
        (b"\xff\xfe4\x004\x00", "probably UTF-16"),
        (b"4\x004\x005\x00", "probably UTF-16"),
        (b"44\x0053", "holds a NUL character"),
        (b"....\n....\n.RY.\n.YR.\nYellow to play", "swap the colors (--swap-colors)"),
        (b"....\n....\n.#@.\n.@#.", "with --first"),
        (b"44\xe9", "not UTF-8"),
        (&[b'4'; 20_000], "longer than 16,384 bytes"),
    ] {
        let (status, output, errors) = connect4("convert", input);
        assert_eq!((status, output.as_str()), (1, ""));
        assert!(errors.contains(cause), "{errors}");
    }
    assert!(connect4("convert --from-zero", "3333333").2.contains("4 is full, counting from 1"));
    assert_eq!(connect4("convert --from-zer", "").0, 2);
}
