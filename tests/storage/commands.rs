//! `pegfall history`, `completions` and `man`, through the real binary.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::folder::Folder;

pub fn pegfall(folder: &Folder, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
    command.args(args).env("PEGFALL_HOME", folder.path("")).env("TZ", "XXX-2");
    command
}

/// Standard output and standard error of a command that succeeds.
pub fn printed(folder: &Folder, args: &[&str]) -> (String, String) {
    let output = pegfall(folder, args).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn history_has_a_line_per_game_newest_first_in_local_time() {
    let (text, errors) = printed(&Folder::samples(), &["history"]);
    let lines: Vec<_> = text.lines().map(|it| it.split_whitespace().collect::<Vec<_>>()).collect();
    let days: Vec<_> = lines.iter().map(|words| &words[0][8..]).collect();
    assert_eq!((days, errors.as_str()), (vec!["07", "06", "05", "04", "03", "02", "01"], ""));
    assert_eq!(
        lines[6].join(" "),
        "2026-03-01 12:05 connect4 7x6 Zoë vs Level 3 Zoë wins 1212121 \
         (2 hints, 1 undo, scores shown)"
    );
    assert_eq!(printed(&Folder::empty(), &["history"]), Default::default());
}

#[test]
fn history_as_json_has_moves_and_guesses() {
    let (text, _) = printed(&Folder::samples(), &["history", "--json"]);
    let games: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    let (solved, won) = (&games[5], &games[6]);
    assert_eq!([&won["game"], &won["moves"], &won["winner"]], ["connect4", "1212121", "red"]);
    assert_eq!(won["red"], json!({"name": "Zoë", "level": null, "accuracy": 81}));
    assert_eq!(solved["guesses"], json!(["rrrr", "rgby", "rbgy"]));
    assert_eq!(solved["hinted"], json!([]));
    assert_eq!(solved["feedback"], json!(["1,0", "2,2", "4,0"]));
    assert_eq!([&solved["secret"], &games[4]["secret"]], ["rbgy", "smw"]);
}

#[test]
fn the_secret_of_an_unfinished_game_is_never_printed() {
    for args in [&["history"][..], &["history", "--json"]] {
        let (text, _) = printed(&Folder::samples(), args);
        assert!(!text.contains("ygyb") && !text.contains("oppo"), "{text}");
    }
}

#[test]
fn history_warns_of_a_bad_file_ignores_the_settings_and_changes_nothing() {
    let folder = Folder::samples();
    folder.write("games/won.json", "{");
    folder.write("settings.toml", "?");
    let before = folder.files();
    let (text, errors) = printed(&folder, &["history"]);
    assert_eq!((text.lines().count(), errors.lines().count()), (6, 1));
    assert!(errors.contains("won.json is damaged"), "{errors}");
    assert_eq!(folder.files(), before);
}

#[test]
fn completions_and_the_manual_know_the_nested_commands_and_their_flags() {
    let folder = Folder::empty();
    for shell in ["bash", "zsh", "fish", "elvish", "PowerShell"] {
        let (script, _) = printed(&folder, &["completions", shell]);
        assert!(script.contains("no-repeats"), "{shell}");
    }
    let page = printed(&folder, &["man"]).0;
    for part in
        [".TH pegfall 1", ".SS pegfall mastermind score", ".SS pegfall stats", "PEGFALL_HOME"]
    {
        assert!(page.contains(part), "{part}");
    }
    // Once for all of `mastermind`, and once for `host mastermind`.
    assert_eq!(page.matches(r"\fB\-\-no\-repeats\fR").count(), 2);
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let folder = Folder::samples();
    for args in [&["history"][..], &["stats"], &["completions", "bash"], &["man"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = pegfall(&folder, args).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{args:?}");
    }
}

#[test]
fn history_as_json_numbers_the_hinted_guesses() {
    let folder = Folder::empty();
    folder.write("games/hinted.json", include_str!("samples/added-fields/games/hinted.json"));
    let (text, _) = printed(&folder, &["history", "--json"]);
    assert_eq!(text.parse::<Value>().unwrap()["hinted"], json!([2, 3]));
}

#[test]
fn history_and_drills_print_bulls_and_cows_in_digits_and_their_json_keeps_the_letters() {
    let folder = Folder::empty();
    let mut game: Value = Folder::samples().read("games/solved.json").parse().unwrap();
    game["rules"] = json!({"pegs": 4, "colors": 10, "repeats": false, "guess_limit": 10});
    game["guesses"] = json!(["sopy", "sopy", "rbgy"]);
    folder.write("games/bulls.json", game.to_string());
    let (text, errors) = printed(&folder, &["history"]);
    assert!(text.contains(" 0564=1,0 1234=4,0"), "{text}{errors}");
    assert!(printed(&folder, &["history", "--json"]).0.contains(r#"["sopy","sopy","rbgy"]"#));
    let (drills, errors) = printed(&folder, &["drills"]);
    assert!(drills.contains(" known-already 0564=1,0\n"), "{drills}{errors}");
    assert!(printed(&folder, &["drills", "--json"]).0.contains(r#"["sopy=1,0"]"#));
}
