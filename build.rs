//! Compiles in every file of `assets/lessons`, so that adding a lesson takes no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LESSONS: &str = "assets/lessons";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LESSONS}");
    let mut names = Vec::new();
    for entry in fs::read_dir(LESSONS)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| Path::new(name).extension().is_some_and(|it| it == "toml"));
    names.sort();

    let mut list = String::from("&[\n");
    for name in names {
        let path = format!("/{LESSONS}/{name}");
        list += &format!(
            "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n"
        );
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("lessons.rs"), list + "]")
}
