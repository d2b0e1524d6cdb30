//! `connect4 move`, `review` and `puzzle`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin;
use pegfall::rules::connect_four::{Game, Size};
use pegfall::solvers::connect_four::chance;
use serde_json::{Value, json};

/// The exit status, the output and the errors of `pegfall connect4`.
pub(super) fn connect4(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(cargo_bin!("pegfall"));
    let run =
        command.arg("connect4").args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (run.status.code().unwrap(), text(run.stdout), text(run.stderr))
}

pub(super) fn printed(arguments: &str) -> String {
    let (status, output, errors) = connect4(arguments, "");
    assert_eq!((status, errors.as_str()), (0, ""));
    output
}

pub(super) fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn move_answers_each_argument_in_compact_form() {
    assert_eq!(printed("move --level 8 121212 7,1,7,1,7"), "121212 1\n71717 7\n");
    assert_eq!(printed("move --size 12x9 --level 3 CBCBC"), "cbcbc c\n");
    let answer = objects(&printed("move --json --size 12x9 --level 3 cbcbc"));
    assert_eq!(answer, [json!({"moves": "cbcbc", "column": 12})]);
}

#[test]
fn move_varies_unless_it_is_given_a_seed() {
    let answers = |flags: &str| connect4(&format!("move --level 1{flags}"), "-\n".repeat(60)).1;
    assert!(answers("").lines().collect::<HashSet<_>>().len() > 2);
    assert_eq!(answers(" --seed 5"), answers(" --seed 5"));
}

#[test]
fn lines_as_people_save_them_read_like_clean_ones() {
    let answer = connect4("move --level 3", "\u{feff}121212 \r\n\r\n \t\n  7 1 7 1 7");
    assert_eq!(answer, (0, "121212 1\n71717 7\n".to_owned(), String::new()));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let at_limit = format!("{:1024}\r\n", "121212");
    let past_limit = format!("{:1025}\n{}\n", "121212", "4".repeat(100_000));
    let mut input = format!("48\n\n4444444\n1212121\n{past_limit}{at_limit}").into_bytes();
    input.extend(b"\xff\x1b[2J\n71717\n");

    let (status, output, errors) = connect4("move --level 3", input.clone());
    assert_eq!((status, output.as_str()), (1, "121212 1\n71717 7\n"));
    let causes = [
        (1, "no column 8"),
        (3, "column 4 is full"),
        (4, "red has won"),
        (5, "1,024 bytes"),
        (6, "1,024 bytes"),
        (8, "not UTF-8 text"),
    ];
    assert_eq!(errors.lines().count(), causes.len());
    for (error, (line, cause)) in errors.lines().zip(causes) {
        assert!(error.contains(&format!("line {line}: ")) && error.contains(cause), "{error}");
    }

    let (status, output, _) = connect4("move --level 3 --json", input);
    let is_error = objects(&output).into_iter().map(|object| object["error"].is_string());
    assert!(is_error.eq([true, true, true, true, true, false, true, false]));
    assert_eq!(status, 1);
}

#[test]
fn utf16_is_named_once_and_what_surrounds_it_is_answered() {
    let long = "4".repeat(600) + "\n44\n";
    for text in ["\u{feff}4453\r\n44\r\n", "4453\n44\n", "\n4453\n\n44", "4", &long] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            for command in ["solve", "move --level 3"] {
                let (status, output, errors) = connect4(command, utf16.clone());
                assert_eq!((status, output.as_str(), errors.lines().count()), (1, "", 1));
                assert!(errors.contains("not UTF-8 text"), "{errors}");
            }
            let mixed = [b"4455\n", &utf16[..], b"\n44553\n"].concat();
            let answers = objects(&connect4("solve --json", mixed).1);
            assert_eq!([&answers[0]["score"], &answers[2]["score"]], [18, -18]);
            assert!(answers[1]["error"].as_str().unwrap().contains("not UTF-8 text"));
        }
    }
}

#[test]
fn move_holds_a_conversation() {
    let mut command = Command::new(cargo_bin!("pegfall"));
    command.args(["connect4", "move", "--level", "4"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (moves, column) in [("121212", 1), ("71717", 7)] {
        writeln!(child.stdin.as_mut().unwrap(), "{moves}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("{moves} {column}"));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn review_prints_a_line_for_each_move() {
    let output = printed("review --size 4x4 1212131");
    let lines: Vec<&str> = output.lines().collect();
    assert_eq!(lines[0], "1 1 best 0 0 It holds the draw.");
    assert_eq!(
        lines[5..],
        [
            "6 3 blunder -5 0 It does not block A, so Red can win there. Column 1 blocks Red's \
             line. (A is column 1, row 4.)",
            "7 1 best 5 5 It completes four in a row."
        ]
    );
    let blunder = &objects(&printed("review --json --size 4x4 1212131"))[5];
    assert_eq!([&blunder["score"], &blunder["refutation"]], [&json!(-5), &json!("1")]);
    assert_eq!(printed("review --size 4x4 -"), "");
}

#[test]
fn review_in_json_has_the_turning_point_its_first_page_and_the_rest() {
    let moves = objects(&printed("review --json 4444443233355652122266667671171275551133"));
    let turning: Vec<_> = moves.iter().filter(|it| it["turning"] == true).collect();
    assert_eq!(turning.iter().map(|it| &it["number"]).collect::<Vec<_>>(), [23]);
    assert_eq!(moves[8]["turning"], false);
    assert_eq!(moves[8]["labels"], json!({"A": [3, 3]}));
    let [words, details] = ["words", "details"].map(|field| moves[22][field].as_str().unwrap());
    assert!(!words.contains('%') && details.contains("32% before this move and 35% after"));
}

#[test]
fn review_in_json_has_the_chances_the_key_moments_and_their_ideas() {
    let moves = objects(&printed("review --json 445566"));
    let chance_after =
        |moves| chance(&Game::parse(Size::STANDARD, moves).unwrap().position()).percent();
    assert_eq!(moves[3]["chance"], 100 - chance_after("4455"));
    assert_eq!(moves[3]["cost"], chance_after("445") - (100 - chance_after("4455")));
    assert_eq!([&moves[3]["key"], &moves[3]["idea"]], [&json!(true), &json!("open-three")]);
    let lines = moves[3]["lines"].as_array().unwrap();
    assert!(lines.contains(&json!([[3, 1], [4, 1], [5, 1], [6, 1]])), "{lines:?}");
    let plain = [&moves[0]["key"], &moves[0]["idea"], &moves[0]["lines"]];
    assert_eq!(plain, [&json!(false), &json!(null), &json!([])]);
}

#[test]
fn review_prints_unknown_for_what_is_not_proven() {
    assert!(printed("review --size 12x9 A").starts_with("1 a unknown unknown unknown "));
}

#[test]
fn puzzle_prints_the_moves_and_the_first_column() {
    assert_eq!(printed("puzzle --win-in 2 --seed 0"), "4244424225423333531321155567 7\n");
    let unseeded = &objects(&printed("puzzle --win-in 3 --json"))[0];
    let again = printed(&format!("puzzle --win-in 3 --seed {}", unseeded["seed"]));
    assert_eq!(again, format!("{} {}\n", unseeded["moves"].as_str().unwrap(), unseeded["column"]));
}

#[test]
fn a_puzzle_on_an_idea_has_its_goal_and_rating_and_the_review_finds_its_move_best() {
    let puzzle = &objects(&printed("puzzle --idea odd-threat --seed 7 --json"))[0];
    let (moves, column) = (puzzle["moves"].as_str().unwrap(), &puzzle["column"]);
    assert_eq!(puzzle["idea"], "odd-threat");
    assert!(["win", "draw"].contains(&puzzle["goal"].as_str().unwrap()));
    assert!((600..=2600).contains(&puzzle["rating"].as_i64().unwrap()));
    let review = objects(&printed(&format!("review --json {moves}{column}")));
    assert_eq!(review.last().unwrap()["grade"], "best");

    for name in ["odd-threat", "Odd_Threat", "ODDTHREAT"] {
        assert_eq!(
            printed(&format!("puzzle --idea {name} --seed 7")),
            format!("{moves} {column}\n")
        );
    }
    assert!(!printed("puzzle --idea odd-threat --seed 8").starts_with(moves));
    assert_eq!(objects(&printed("puzzle --idea block --json"))[0]["goal"], "survive");
}

#[test]
fn wrong_usage_and_bad_games_name_their_cause() {
    let cases = [
        ("move --level 9 4", 2, "1 to 8"),
        ("move --level -1 4", 2, "1 to 8"),
        ("move 4", 2, "--level"),
        ("puzzle --win-in 1", 2, "2 to 8"),
        ("puzzle", 2, "--win-in <N>|--idea <NAME>"),
        ("puzzle --idea probe", 2, "give win-in-one, block, "),
        ("puzzle --idea block --win-in 3", 2, "cannot be used with"),
        ("puzzle --win-in 3 --size 8x7", 2, "7x6"),
        ("review 12121212", 1, "move 8: the game is already over"),
    ];
    for (arguments, expected_status, cause) in cases {
        let (status, output, errors) = connect4(arguments, "");
        assert_eq!((status, output.as_str()), (expected_status, ""), "{arguments}");
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn chance_answers_arguments_or_lines_on_any_size() {
    let percent = |size: &str, moves| {
        chance(&Game::parse(size.parse::<Size>().unwrap(), moves).unwrap().position()).percent()
    };
    let expected = format!("121212 100\n44553 0\n- {}\n", percent("7x6", "-"));
    assert_eq!(printed("chance 121212 4,4,5,5,3 -"), expected);
    assert_eq!(connect4("chance", "121212\r\n\n 44553\n-"), (0, expected, String::new()));

    let (status, output, errors) = connect4("chance --size 9x7 --json", "1212121\n59\n");
    assert!(status == 1 && errors.contains("line 1: the game is already over"), "{errors}");
    assert_eq!(objects(&output)[1], json!({ "moves": "59", "chance": percent("9x7", "59") }));
}
