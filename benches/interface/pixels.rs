//! What real pixels cost, on a board of about 800 of them.

use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::tempdir;

use crate::pty::{PEGFALL, Pty, command};
use crate::{median, print_beside};

const PROTOCOLS: [&str; 3] = ["kitty", "sixel", "iterm2"];
/// Cells of 11 by 22 pixels, on a dark ground. At 120×38 the board is 73 cells wide, or 803 pixels.
const ANSWERS: &str = "\x1b[2;2R\x1b[6;22;11t\x1b]11;rgb:14/16/1c\x07\x1b[?62c";
const END_OF_FRAME: &[u8] = b"\x1b[?25l";
/// Drops to the bottom row, each far from the last, so that the lit column moves too.
const MOVES: &str = "1762534";

fn game(protocol: &str, moves: &str, home: &Path) -> Pty {
    let args = format!("connect4 --moves {moves} --color truecolor --graphics {protocol}");
    let mut pty = Pty::spawn(command(PEGFALL, &args, home), 120, 38);
    pty.expect("? help");
    pty.send(ANSWERS);
    pty.read_for(Duration::from_millis(400));
    pty.send("\x1b[?62c");
    pty.read_for(Duration::from_millis(400));
    pty
}

/// When each frame after `keys` had arrived, and the bytes of them all.
fn frames_after(pty: &mut Pty, keys: &str) -> (Vec<Duration>, usize) {
    let (start, written) = (Instant::now(), pty.output.len());
    let mut ends = Vec::new();
    pty.send(keys);
    while start.elapsed() < Duration::from_millis(700) {
        if pty.read() && pty.output.ends_with(END_OF_FRAME) {
            ends.push(start.elapsed());
        }
    }
    (ends, pty.output.len() - written)
}

pub fn run() {
    for protocol in PROTOCOLS {
        let home = tempdir().unwrap();
        let mut pty = game(protocol, "-", home.path());
        let falls = MOVES.chars().map(|key| frames_after(&mut pty, &key.to_string()));
        let (falls, bytes): (Vec<_>, Vec<_>) = falls.unzip();
        let mut gaps =
            falls.iter().map(|ends| (ends[ends.len() - 1] - ends[0]) / (ends.len() as u32 - 1));
        let rate = 1.0 / median(MOVES.len(), || gaps.next().unwrap()).as_secs_f64();
        let most = bytes.iter().max().unwrap() / 1000;
        println!(
            "  {protocol:7} a falling disc: {rate:.0} frames a second, at most {most} KB a move"
        );

        let home = tempdir().unwrap();
        let mut pty = game(protocol, "111111222222333333555555666666", home.path());
        let before = pty.output.len();
        pty.send("4");
        pty.read_for(Duration::from_secs(3));
        println!("  {protocol:7} a win, with confetti: {} KB", (pty.output.len() - before) / 1000);

        let home = tempdir().unwrap();
        let mut pty = game(protocol, "4453362232", home.path());
        let (ends, bytes) = frames_after(&mut pty, "\x0c");
        println!("  {protocol:7} a whole frame: {:.0?}, {} KB", ends[0], bytes / 1000);
        println!("  {protocol:7} idle: {} bytes", frames_after(&mut pty, "").1);
    }
    let home = tempdir().unwrap();
    let [asking, silent] = ["", "--ascii"].map(|flag| {
        median(21, || {
            let start = Instant::now();
            let _pty = Pty::pegfall(&format!("connect4 {flag}"), home.path());
            start.elapsed()
        })
    });
    print_beside("first frame, with the questions", asking, "--ascii, without", silent);
}
