//! The real program on a pseudo-terminal.

use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::tempdir;

use crate::pty::{PEGFALL, Pty, command, status_field};
use crate::{median, print_beside, timed};

const SCREENS: [&str; 3] = ["", "connect4", "mastermind"];
/// Hiding the cursor is the last thing that each frame does.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";

fn large(args: &str, home: &Path) -> Pty {
    let mut pty = Pty::spawn(command(PEGFALL, &format!("{args} --color truecolor"), home), 200, 60);
    pty.expect("? help");
    pty
}

pub fn launch() {
    let home = tempdir().unwrap();
    let until = |args: &str, text: &str| {
        median(21, || {
            let start = Instant::now();
            let mut pty = Pty::spawn(command(PEGFALL, args, home.path()), 80, 24);
            pty.expect(text);
            start.elapsed()
        })
    };
    for args in SCREENS {
        let name = format!("first frame of pegfall {args}");
        print_beside(&name, until(args, "? help"), "--version", until("--version", "pegfall"));
    }
}

pub fn motion() {
    let home = tempdir().unwrap();
    let mut pty = large("connect4", home.path());
    let gap = median(7, {
        let mut columns = '1'..='7';
        move || {
            pty.send(&columns.next().unwrap().to_string());
            let (start, mut ends) = (Instant::now(), Vec::new());
            while start.elapsed() < Duration::from_millis(700) {
                if pty.read() && pty.output.ends_with(END_OF_FRAME) {
                    ends.push(Instant::now());
                }
            }
            (ends[ends.len() - 1] - ends[0]) / (ends.len() as u32 - 1)
        }
    });
    println!("  a falling disc at 200x60: {:.0} frames a second", 1.0 / gap.as_secs_f64());
}

pub fn idle() {
    const SECONDS: u64 = 4;
    for args in SCREENS {
        let home = tempdir().unwrap();
        let mut pty = large(args, home.path());
        pty.send(if args.is_empty() { "jk" } else { "1122\r" });
        pty.read_for(Duration::from_secs(2));
        let (written, woken) = (pty.output.len(), pty.wake_ups());
        pty.read_for(Duration::from_secs(SECONDS));
        print!("  pegfall {args:10} at 200x60: {} bytes", pty.output.len() - written);
        let resident = status_field(Path::new(&format!("/proc/{}", pty.pid())), "VmHWM:");
        if let (Some(before), Some(after), Some(kib)) = (woken, pty.wake_ups(), resident) {
            let (rate, megabytes) =
                ((after - before) as f64 / SECONDS as f64, kib as f64 * 1024e-6);
            print!(", {rate:.1} wake-ups a second, at most {megabytes:.1} MB resident");
        }
        println!();
    }
}

/// Each case ends when the terminal has seen the answer, or the process has gone.
pub fn thinking() {
    let cursor_key: fn(&mut Pty) = |pty| {
        let written = pty.output.len();
        pty.send("\x1b[D");
        pty.wait_until("a frame", |it| {
            it.output.len() > written && it.output.ends_with(END_OF_FRAME)
        });
    };
    let quit: fn(&mut Pty) = |pty| {
        pty.send("q");
        pty.wait_for_exit();
    };
    let hang_up: fn(&mut Pty) = |pty| {
        pty.hang_up();
        pty.wait_for_exit();
    };
    for (name, case) in [("a key", cursor_key), ("quitting", quit), ("a hangup", hang_up)] {
        let [searching, idle] = ["6e", "6"].map(|keys| {
            median(5, || {
                let home = tempdir().unwrap();
                let mut pty = Pty::pegfall("connect4 --size 12x9 --no-animation", home.path());
                pty.send(keys);
                pty.read_for(Duration::from_millis(300));
                timed(|| case(&mut pty))
            })
        });
        print_beside(&format!("{name} during a search"), searching, "when idle", idle);
    }
}
