//! Imports run one way. This reads every path in `src`, in `use` lines or not.

use std::fs;
use std::path::Path;

/// A module may name only those in later rows, and itself.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["terminal"],
    &["app"],
    &["screens"],
    &["ui", "worker", "storage"],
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

/// What is wrong with the file at `path`, given as its folders and name under `src`.
fn faults(path: &[&str], source: &str) -> Vec<String> {
    let own = path[0];
    let code = source.split("#[cfg(test)]\nmod tests").next().unwrap();
    let code: Vec<&str> =
        code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n");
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
        "screens" | "ui" => &["fs::", "thread::", "Instant::now", "Store", "Worker"],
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

fn check_folder(folder: &Path, above: &[&str], found: &mut Vec<String>) -> usize {
    let mut files = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let path = [above, &[file.file_stem().unwrap().to_str().unwrap()]].concat();
        if file.is_dir() {
            files += check_folder(&file, &path, found);
        } else if file.extension().is_some_and(|end| end == "rs")
            && !["lib", "main"].contains(&path[0])
        {
            assert!(depth(path[0]).is_some(), "{} belongs to no layer", file.display());
            let source = fs::read_to_string(&file).unwrap();
            found.extend(
                faults(&path, &source).iter().map(|fault| format!("{} {fault}", file.display())),
            );
            files += 1;
        }
    }
    files
}

#[test]
fn no_layer_looks_up() {
    let mut found = Vec::new();
    assert!(check_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found) > 20);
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
