//! What bash offers after a flag.

#![cfg(target_os = "linux")]

use std::process::Command;

/// The words that bash offers for the last word of `line`, in a folder that has files.
fn offered(line: &str) -> Vec<String> {
    let script = r#"source <("$0" completions bash)
        COMP_WORDS=(pegfall "$@")
        COMP_CWORD=$#
        _pegfall pegfall "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
        echo "${COMPREPLY[@]}""#;
    let run = Command::new("bash")
        .args(["-c", script, env!("CARGO_BIN_EXE_pegfall")])
        .args(line.split(' '))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(run.status.success(), "{run:?}");
    String::from_utf8(run.stdout).unwrap().split_whitespace().map(String::from).collect()
}

#[test]
fn a_flag_with_few_values_offers_them() {
    for (line, values) in [
        ("connect4 --level ", "1 2 3 4 5 6 7 8"),
        ("connect4 move --level ", "1 2 3 4 5 6 7 8"),
        ("connect4 puzzle --win-in ", "2 3 4 5 6 7 8"),
        ("connect4 solve --size 7", "7x4 7x5 7x6 7x7 7x8 7x9"),
        ("mastermind --preset = s", "starter super"),
        ("connect4 --computer ", "red yellow both"),
        ("history --color ", "auto never 16 256 truecolor"),
        ("mastermind score --pegs ", "2 3 4 5 6 7 8"),
        ("mastermind --colors ", "2 3 4 5 6 7 8 9 10"),
        ("mastermind solve --strategy e", "expected entropy"),
        ("mastermind --feedback ", "counts per-peg"),
        ("mastermind puzzle --difficulty ", "1 2 3 4 5 6 7 8"),
    ] {
        assert_eq!(offered(line).join(" "), values, "{line}");
    }
}

#[test]
fn no_flag_offers_file_names() {
    for line in ["--seed ", "connect4 --red ", "connect4 solve --time ", "mastermind --secret "] {
        assert_eq!(offered(line), [""; 0], "{line}");
    }
}
