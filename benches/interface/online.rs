//! Two real programs on pseudo-terminals, over loopback.

use std::fs;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use crate::pty::{PEGFALL, Pty, command};
use crate::{median, print_beside, timed};

/// A game of 42 moves.
const MOVES: &str = "211131416572345677654327654322345677654321";
const WAITING: Duration = Duration::from_secs(10);

struct Player {
    pty: Pty,
    _home: TempDir,
}

impl Player {
    fn start(args: &str, home: TempDir) -> Self {
        let pty =
            Pty::spawn(command(PEGFALL, &format!("{args} --no-animation"), home.path()), 80, 24);
        Self { pty, _home: home }
    }
}

/// A host that is waiting, and its invitation.
fn host() -> (Player, String) {
    let home = tempdir().unwrap();
    let file = home.path().join("invitation");
    let args = "host connect4 --relay none --listen 127.0.0.1:0 --invitation-file invitation";
    let mut host = Player::start(args, home);
    host.pty.wait_until("the invitation", |_| file.exists());
    (host, fs::read_to_string(file).unwrap())
}

fn join(host: &mut Player, invitation: &str) -> Player {
    let mut guest = Player::start(&format!("join {invitation}"), tempdir().unwrap());
    guest.pty.expect("to move");
    host.pty.expect("Your move");
    guest
}

pub fn run() {
    joining();
    moving();
    waiting();
}

fn joining() {
    let joined = median(11, || {
        let (mut host, invitation) = host();
        let mut guest = None;
        timed(|| guest = Some(join(&mut host, &invitation)))
    });
    let launched = median(11, || {
        let mut alone = None;
        timed(|| alone.insert(Player::start("connect4", tempdir().unwrap())).pty.expect("to move"))
    });
    print_beside("from `join` to both boards", joined, "launching a game", launched);
}

/// From the key to the other's screen, beside the same at one keyboard.
fn moving() {
    let mut online = Vec::new();
    let mut local = Vec::new();
    for _ in 0..5 {
        let (mut host, invitation) = host();
        let mut guest = join(&mut host, &invitation);
        let (mut mover, mut other) = (&mut host.pty, &mut guest.pty);
        let mut alone = Player::start("connect4", tempdir().unwrap());
        alone.pty.expect("to move");
        for (turn, column) in MOVES.chars().take(MOVES.len() - 1).enumerate() {
            online.push(timed(|| {
                mover.send(&column.to_string());
                other.expect("Your move");
            }));
            mover.expect("to move");
            std::mem::swap(&mut mover, &mut other);
            local.push(timed(|| {
                alone.pty.send(&column.to_string());
                alone.pty.expect(if turn % 2 == 0 { "Yellow to move" } else { "Red to move" });
            }));
            // People move more slowly than a disk saves.
            mover.read_for(Duration::from_millis(20));
        }
    }
    online.sort();
    local.sort();
    for (name, percent) in
        [("a move, median", 50), ("a move, 95th percentile", 95), ("a move, slowest", 100)]
    {
        let place = (online.len() - 1) * percent / 100;
        print_beside(name, online[place], "at one keyboard", local[place]);
    }
}

fn waiting() {
    let (mut host, invitation) = host();
    print_cost("a host before the friend comes", &mut host.pty);
    let mut guest = join(&mut host, &invitation);
    print_cost("connected", &mut guest.pty);
    drop(host);
    guest.pty.expect("link lost");
    print_cost("a guest that keeps calling", &mut guest.pty);
}

fn print_cost(name: &str, pty: &mut Pty) {
    pty.read_for(Duration::from_secs(2));
    let before = processor_time(pty).zip(pty.wake_ups());
    pty.read_for(WAITING);
    if let Some(((time, woken), (time_after, woken_after))) =
        before.zip(processor_time(pty).zip(pty.wake_ups()))
    {
        let percent = 100.0 * time_after.saturating_sub(time).div_duration_f64(WAITING);
        let rate = woken_after.saturating_sub(woken) as f64 / WAITING.as_secs_f64();
        println!("  {name:32} {percent:.3}% of a core, {rate:.1} wake-ups a second");
    }
}

/// How long the threads that it has now have run, where Linux's `/proc` says.
fn processor_time(pty: &Pty) -> Option<Duration> {
    let time_of = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
    };
    fs::read_dir(format!("/proc/{}/task", pty.pid())).ok()?.flatten().map(time_of).sum()
}
