//! No two files import each other, directly or through the re-exports of a `mod.rs`.

use std::collections::{BTreeMap, BTreeSet};

use super::imports::{code_of, source_files};

/// The names from the crate's root down to a module or an item.
type Path = Vec<String>;

/// The code of each file, by its module.
struct Sources(BTreeMap<Path, String>);

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Reads the path or tree of paths that `text` starts with, such as `a::{b, c::d}`, into `paths`.
/// Returns the rest of the text.
fn read_tree<'t>(text: &'t str, above: &[String], paths: &mut Vec<Path>) -> &'t str {
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = read_tree(rest.trim_start(), above, paths);
            let end = rest.find([',', '}']).expect("the brace is closed");
            if rest[end..].starts_with('}') {
                return &rest[end + 1..];
            }
            rest = &rest[end + 1..];
        }
    }
    let (name, rest) = text.split_at(text.find(|it| !is_in_name(it)).unwrap_or(text.len()));
    if name.is_empty() {
        return rest;
    }
    let path = [above, &[name.to_owned()]].concat();
    match rest.strip_prefix("::") {
        Some(below) if !below.starts_with(['<', '*']) => read_tree(below, &path, paths),
        _ => {
            paths.push(path);
            rest
        }
    }
}

/// The paths in `code` that start with one of `starts`, leaving out a leading `use`.
fn paths_in(code: &str, starts: &[&str]) -> Vec<Path> {
    let mut paths = Vec::new();
    for start in starts {
        for (place, _) in code.match_indices(start) {
            if !code[..place].ends_with(|it| is_in_name(it) || it == ':') {
                read_tree(code[place..].trim_start_matches("use "), &[], &mut paths);
            }
        }
    }
    paths
}

impl Sources {
    /// The module that defines what `path` names in `module`. `None` if no file does.
    fn definer(&self, module: &Path, path: &[String]) -> Option<Path> {
        let Some((name, rest)) = path.split_first() else { return Some(module.clone()) };
        let child = [&module[..], &path[..1]].concat();
        match name.as_str() {
            "crate" => self.definer(&Path::new(), rest),
            "super" => self.definer(&module.split_last()?.1.to_vec(), rest),
            "self" => self.definer(module, rest),
            _ if self.0.contains_key(&child) => self.definer(&child, rest),
            _ => {
                let imports = paths_in(self.0.get(module)?, &["use "]);
                match imports.iter().find(|import| import.len() > 1 && import.last() == Some(name))
                {
                    Some(import) => self.definer(module, &[import, rest].concat()),
                    None => Some(module.clone()),
                }
            }
        }
    }

    fn imported_by(&self, module: &Path) -> BTreeSet<Path> {
        let paths = paths_in(&self.0[module], &["crate::", "super::"]);
        paths.iter().filter_map(|path| self.definer(module, path)).collect()
    }

    /// The modules that import each other, except where one lies within the other.
    fn pairs(&self) -> Vec<String> {
        let imports: BTreeMap<&Path, _> =
            self.0.keys().map(|it| (it, self.imported_by(it))).collect();
        let mut pairs = Vec::new();
        for (&first, imported) in &imports {
            for second in imported {
                if first < second && !second.starts_with(first) && imports[second].contains(first) {
                    pairs.push(format!("{} and {}", first.join("/"), second.join("/")));
                }
            }
        }
        pairs
    }
}

fn pairs_among<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<String> {
    let module = |file: &str| file.trim_end_matches("/mod").split('/').map(String::from).collect();
    Sources(files.into_iter().map(|(file, source)| (module(file), code_of(source))).collect())
        .pairs()
}

#[test]
fn no_two_files_import_each_other() {
    let files = source_files();
    let pairs = pairs_among(files.iter().map(|(file, source)| (&file[..], &source[..])));
    assert!(pairs.is_empty(), "these import each other: {pairs:#?}");
}

#[test]
fn a_pair_is_found_however_it_is_written() {
    let pairs_with = |board| {
        pairs_among([
            ("ui/mod", "pub use board::Board;\nuse disc::{Color, Disc};\npub struct Theme;"),
            ("ui/board", board),
            ("ui/disc", "use super::{Board, Theme};"),
        ])
    };
    for board in [
        "use super::disc::Disc;",
        "use super::disc;",
        "use super::{Theme, Disc};",
        "use crate::ui::{\n    Theme,\n    disc::{self as round, Color},\n};",
        "fn draw() { super::disc::draw::<u8>() }",
    ] {
        assert_eq!(pairs_with(board), ["ui/board and ui/disc"], "{board}");
    }
    for board in ["use super::Theme;", "/// See [`super::Disc`].", "use std::disc::Disc;"] {
        assert_eq!(pairs_with(board), [""; 0], "{board}");
    }
}
