//! `map` and `repertoire`.

use assert_cmd::Command;
use pegfall::rules::connect_four::{Game, Size};
use pegfall::solvers::connect_four::{Limits, Map, Verdict};
use serde_json::{Value, json};

use crate::basics::run;

#[track_caller]
fn printed(arguments: &str) -> String {
    let (status, out, error) = run(&format!("connect4|{}", arguments.replace(' ', "|")));
    assert_eq!((status, error.as_str()), (0, ""));
    out
}

#[track_caller]
fn assert_wins(size: &str, line: &str) {
    let (moves, rows) = line.trim_end().split_once(' ').unwrap();
    let position = Game::parse(size.parse::<Size>().unwrap(), moves).unwrap().position();
    let map = Map::parse(&position, rows).unwrap();
    assert_eq!(map.prove(&Limits::default()).unwrap().verdict(), Verdict::Win);
}

#[test]
fn map_prints_a_map_or_says_why_not() {
    let line = printed("map --time 60 5554544424425");
    assert_wins("7x6", &line);
    assert_eq!(printed("map --time 60 4453 5554544424425"), format!("4453 none\n{line}"));
    assert_wins("9x5", &printed("map --time 60 --size 9x5 4455"));
    assert_eq!(printed("map --time 0.05 -"), "- unknown\n");

    let objects = printed("map --time 60 --json 121212 4453");
    let objects: Vec<Value> = objects.lines().map(|line| line.parse().unwrap()).collect();
    let won = json!({
        "moves": "121212", "result": "map", "map": "......./......./......./##...../##...../##.....",
        "gist": "Play column 1. You win in column 1, row 4.", "most_moves": 1,
    });
    let lost =
        json!({ "moves": "4453", "result": "none", "map": null, "gist": null, "most_moves": null });
    assert_eq!(objects, [won, lost]);
}

#[test]
fn both_read_standard_input_and_go_on_after_a_bad_line() {
    for (command, answers) in [("map", "4453 none\n"), ("repertoire", "4453 out\n")] {
        let output = Command::new(env!("CARGO_BIN_EXE_pegfall"))
            .args(["connect4", command])
            .write_stdin("\u{feff}4453\r\n\r\n1212121\n4,4,5,3\n")
            .output()
            .unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), answers.repeat(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains("line 3: the game is already"));
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn repertoire_plays_what_it_lists() {
    assert_eq!(printed("repertoire - 14"), "- 4\n14 out\n");
    assert_eq!(printed("repertoire --list"), printed("repertoire --list --side RED"));
    for side in ["red", "yellow"] {
        let list = printed(&format!("repertoire --list --side {side}"));
        let (maps, moves): (Vec<&str>, Vec<&str>) = list.lines().partition(|it| it.contains('/'));
        let games: Vec<&str> = moves.iter().map(|line| line.split(' ').next().unwrap()).collect();
        assert!(printed(&format!("repertoire {}", games.join(" "))).lines().eq(moves));
        assert_eq!(maps.is_empty(), side == "yellow");
        if let Some(line) = maps.first() {
            assert_wins("7x6", line);
            let (moves, rows) = line.split_once(' ').unwrap();
            let object: Value = printed(&format!("repertoire --json {moves}")).parse().unwrap();
            assert_eq!([&object["by"], &object["map"]], ["map", rows]);
        }
    }
}

#[test]
fn flags_that_make_no_sense_are_refused() {
    for (arguments, cause) in [
        ("map|--popout|4455", "PopOut has no maps"),
        ("map|--time|0|4455", "above zero"),
        ("repertoire|--size|8x7|44", "on 7x6"),
        ("repertoire|--list|44", "cannot be used with"),
        ("repertoire|--side|red", "--list"),
    ] {
        let (status, _, error) = run(&format!("connect4|{arguments}"));
        assert!(status == 2 && error.contains(cause), "{arguments}: {status} {error}");
    }
}
