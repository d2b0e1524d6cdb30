//! Replays `recorded.txt`, which holds what the released program printed.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

/// Ends a recorded text whose rest is wording for people, which may improve.
const ANY_WORDS: char = '…';

#[derive(Default)]
struct Recording {
    arguments: &'static str,
    input: String,
    output: Vec<&'static str>,
    status: i32,
}

fn recordings() -> Vec<Recording> {
    let mut recordings: Vec<Recording> = Vec::new();
    for line in include_str!("recorded.txt").lines() {
        let (mark, text) = line.split_once(' ').unwrap_or((line, ""));
        match (mark, recordings.last_mut()) {
            ("" | "#", _) => {}
            ("$", _) => recordings.push(Recording { arguments: text, ..Recording::default() }),
            ("<", Some(last)) => last.input += &format!("{text}\n"),
            (">", Some(last)) => last.output.push(text),
            ("?", Some(last)) => last.status = text.parse().unwrap(),
            _ => panic!("cannot read {line:?}"),
        }
    }
    recordings
}

/// Splits at spaces, except between single quotes.
fn words(arguments: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (place, part) in arguments.split('\'').enumerate() {
        let is_quoted = place % 2 == 1;
        if is_quoted {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    words
}

fn text_is_kept(recorded: &str, printed: &str) -> bool {
    match recorded.strip_suffix(ANY_WORDS) {
        Some(start) => printed.starts_with(start) && printed != start,
        None => printed == recorded,
    }
}

/// An object may gain fields, at any depth, but not lose or change one.
fn json_is_kept(recorded: &Value, printed: &Value) -> bool {
    match (recorded, printed) {
        (Value::Object(recorded), Value::Object(printed)) => recorded
            .iter()
            .all(|(key, old)| printed.get(key).is_some_and(|new| json_is_kept(old, new))),
        (Value::Array(recorded), Value::Array(printed)) => {
            recorded.len() == printed.len()
                && recorded.iter().zip(printed).all(|(old, new)| json_is_kept(old, new))
        }
        (Value::String(recorded), Value::String(printed)) => text_is_kept(recorded, printed),
        _ => recorded == printed,
    }
}

fn line_is_kept(recorded: &str, printed: &str) -> bool {
    if recorded.starts_with('{') {
        let recorded = recorded.parse().unwrap();
        printed.parse().is_ok_and(|printed| json_is_kept(&recorded, &printed))
    } else {
        text_is_kept(recorded, printed)
    }
}

fn output_is_kept(recorded: &[&str], printed: &str) -> bool {
    if recorded == [ANY_WORDS.to_string()] {
        return !printed.is_empty();
    }
    printed.lines().count() == recorded.len()
        && recorded.iter().zip(printed.lines()).all(|(old, new)| line_is_kept(old, new))
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn every_command_prints_what_it_did() {
    let home = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/storage/samples/v1");
    copy_folder(&samples, home.path());

    let recordings = recordings();
    assert!(recordings.len() > 100);
    // `.ci/other-systems` names the build for another system.
    let program = option_env!("PEGFALL_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_pegfall"));
    let mut broken = Vec::new();
    for Recording { arguments, input, output, status } in recordings {
        let run = Command::new(program)
            .args(words(arguments))
            .env("PEGFALL_HOME", home.path())
            .env("TZ", "XXX-2")
            .write_stdin(input)
            .output()
            .unwrap();
        let printed = String::from_utf8(run.stdout).unwrap();
        let names_its_cause = status == 0 || !run.stderr.is_empty();
        if run.status.code() != Some(status)
            || !output_is_kept(&output, &printed)
            || !names_its_cause
        {
            broken.push(format!("$ {arguments}\n{printed}{}", run.status));
        }
    }
    assert!(broken.is_empty(), "these differ from recorded.txt:\n\n{}", broken.join("\n\n"));
}

#[test]
fn only_new_fields_and_new_wording_pass_for_the_same() {
    let recorded = json!({"score": 1, "red": {"level": null}, "line": [4], "words": "…"});
    let is_kept_with = |key: &str, value: Value| {
        let mut printed = json!({"score": 1, "red": {"level": null}, "line": [4], "words": "Yes."});
        printed[key] = value;
        line_is_kept(&recorded.to_string(), &printed.to_string())
    };
    assert!(is_kept_with("chance", json!(50)));
    assert!(is_kept_with("red", json!({"level": null, "rating": 900})));
    assert!(!is_kept_with("score", json!("1")));
    assert!(!is_kept_with("red", json!({})));
    assert!(!is_kept_with("line", json!([4, 4])));
    assert!(!is_kept_with("words", json!(null)));

    assert!(output_is_kept(&["1 4 best …"], "1 4 best It wins.\n"));
    assert!(!output_is_kept(&["1 4 best …"], "1 4 good It wins.\n"));
    assert!(!output_is_kept(&["4455 18"], "4455 18\n44 1\n"));
}
