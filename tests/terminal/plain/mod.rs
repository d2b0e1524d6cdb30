//! `--plain`, through pipes.

mod connect_four;
mod lines;
mod mastermind;
#[cfg(unix)]
mod terminal;

use std::process::{Command, Stdio};

use pegfall::model::Record;
use pegfall::storage::{History, Home};
use tempfile::TempDir;

/// A folder, and the runs of the program in it.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
        command.args(arguments.split_whitespace()).env("PEGFALL_HOME", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn output(&self, arguments: &str, input: &[u8]) -> String {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input).output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), "")
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// Plays the lines that `|` separates. Whatever is said must be fit to be heard.
    fn play(&self, arguments: &str, lines: &str) -> Heard {
        let input = lines.split_terminator('|').map(|line| format!("{line}\n")).collect::<String>();
        let heard = self.output(&format!("{arguments} --plain"), input.as_bytes());
        let is_spoken =
            |sign: char| sign.is_ascii_alphanumeric() || " \n.,:;!?'\"%-=()".contains(sign);
        assert!(heard.chars().all(is_spoken) && heard.ends_with('\n'), "{heard}");
        for pointer in
            ["marked line", "the numbers", "cell 1", " A.", " A,", " B.", " B,", "at A", "only A"]
        {
            assert!(!heard.contains(pointer), "{pointer:?} needs a picture in\n{heard}");
        }
        Heard(heard)
    }

    /// From the one that was played last.
    fn games(&self) -> Vec<Record> {
        History::load(&Home::at(self.0.path())).games
    }

    fn moves(&self) -> Vec<String> {
        self.games().iter().map(|game| game.play.notation()).collect()
    }
}

struct Heard(String);

impl Heard {
    /// Checks that these were said, in this order.
    #[track_caller]
    fn has(&self, parts: &[&str]) -> &Self {
        let mut rest = self.0.as_str();
        for part in parts {
            let Some((_, after)) = rest.split_once(part) else {
                panic!("no {part:?} in\n{}", self.0)
            };
            rest = after;
        }
        self
    }

    #[track_caller]
    fn lacks(&self, part: &str) -> &Self {
        assert!(!self.0.contains(part), "{part:?} in\n{}", self.0);
        self
    }
}
