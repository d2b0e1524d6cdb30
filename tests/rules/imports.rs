//! Imports run one way. This reads every path in `src`, in `use` lines or not.

use std::fs;
use std::path::Path;

/// A module may name only those in later rows, and itself.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["terminal", "plain"],
    &["app"],
    &["screens"],
    &["online"],
    &["ui", "worker", "storage", "commentary"],
    &["model"],
    &["coach"],
    &["solvers"],
    &["rules"],
];
const PURE: &[&str] = &["coach", "solvers", "rules"];
const IMPURE: &[&str] = &[
    "ratatui",
    "crossterm",
    "jiff",
    "indicatif",
    "Instant",
    "SystemTime",
    "fs::",
    "std::env",
    "rand::rng(",
    "rand::random",
    "println!",
];

fn depth(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// A file without its comments and its tests.
pub(super) fn code_of(source: &str) -> String {
    let code = source.split("#[cfg(test)]\nmod tests").next().unwrap();
    let lines: Vec<&str> =
        code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    lines.join("\n")
}

/// What is wrong with the file at `path`, given as its folders and name under `src`.
fn faults(path: &[&str], source: &str) -> Vec<String> {
    let own = path[0];
    let code = code_of(source);
    let mut faults = Vec::new();

    let to_root = "super::".repeat(path.len() - usize::from(path.last() == Some(&"mod")));
    for rest in code.split("crate::").skip(1).chain(code.split(&to_root).skip(1)) {
        let named: String = rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
        if named != own && depth(&named) <= depth(own) {
            faults.push(format!("names crate::{named}"));
        }
    }
    let forbidden: &[&str] = match own {
        _ if PURE.contains(&own) => IMPURE,
        "model" | "commentary" => &[
            "ratatui",
            "crossterm",
            "fs::",
            "thread::",
            "std::env",
            "::now(",
            "rand::random",
            "rand::rng(",
        ],
        "online" if path.get(1) != Some(&"iroh_network") => {
            &["tokio", "iroh::", "UdpSocket", "fs::", "thread::", "::now(", "Instant"]
        }
        "plain" => &["ratatui", "crossterm", "screens::", "ui::", "fs::", "::now("],
        "app" => &["crossterm", "fs::", "thread::", "::now("],
        "screens" | "ui" => &["crossterm", "fs::", "thread::", "::now(", "Store", "Worker"],
        _ => &[],
    };
    let names = |word: &str| {
        let ends_there = |rest: &str| {
            !word.ends_with(char::is_alphabetic) || !rest.starts_with(char::is_alphabetic)
        };
        code.split(word).skip(1).any(ends_there)
    };
    faults.extend(forbidden.iter().filter(|word| names(word)).map(|word| format!("uses {word}")));
    for (game, other) in [("connect_four", "mastermind"), ("mastermind", "connect_four")] {
        if path.contains(&game) && code.contains(&format!("{other}::")) {
            faults.push(format!("imports {other}"));
        }
    }
    faults
}

/// Each module's file under `src`, named as in `rules/mod`, with its text.
pub(super) fn source_files() -> Vec<(String, String)> {
    let mut files = Vec::new();
    let mut folders = vec![(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), String::new())];
    while let Some((folder, above)) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let name = format!("{above}{}", file.file_stem().unwrap().to_str().unwrap());
            if file.is_dir() {
                folders.push((file, name + "/"));
            } else if file.extension().is_some_and(|end| end == "rs")
                && !["lib", "main"].contains(&name.as_str())
            {
                files.push((name, fs::read_to_string(file).unwrap()));
            }
        }
    }
    assert!(files.len() > 20);
    files
}

#[test]
fn no_layer_looks_up() {
    let mut found = Vec::new();
    for (name, source) in source_files() {
        let path: Vec<&str> = name.split('/').collect();
        assert!(depth(path[0]).is_some(), "{name} belongs to no layer");
        found.extend(faults(&path, &source).iter().map(|fault| format!("{name} {fault}")));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_wrong_import_is_caught() {
    for source in [
        "use crate::solvers::Stop;",
        "use super::super::super::ui;",
        "use ratatui::Frame;",
        "use std::time::Instant;",
        "use crate::rules::mastermind::Code;",
    ] {
        assert_eq!(faults(&["rules", "connect_four", "game"], source).len(), 1, "{source}");
    }
}
