//! Runs a program on a pseudo-terminal, and keeps the screen that its output makes.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::path::Path;
use std::time::{Duration, Instant};

use pegfall::storage::{History, Home};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// This build, unless `.ci/other-systems` names the one for another system.
pub const PEGFALL: &str = match option_env!("PEGFALL_PROGRAM") {
    Some(program) => program,
    None => env!("CARGO_BIN_EXE_pegfall"),
};
/// Only a test that fails ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Whether [`PEGFALL`] is a program for Windows.
pub fn is_under_wine() -> bool {
    std::env::var_os("PEGFALL_UNDER_WINE").is_some()
}

/// `program` with the words of `args`, on a color terminal, with its files in `home`.
pub fn command(program: impl AsRef<std::ffi::OsStr>, args: &str, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args.split_whitespace());
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("PEGFALL_HOME", home);
    command.cwd(home);
    command
}

/// The moves of each game in `home`, newest first. Every file must open.
pub fn stored(home: &Path) -> Vec<String> {
    let history = History::load(&Home::at(home));
    assert_eq!(history.unreadable, []);
    history.games.iter().map(|record| record.play.notation()).collect()
}

pub fn parser(cols: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0)
}

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    /// Our end, until [`Pty::hang_up`].
    master: Option<(Box<dyn MasterPty + Send>, File)>,
    parser: vt100::Parser,
    /// All that the program has written.
    pub output: Vec<u8>,
}

impl Pty {
    /// Starts pegfall at 80×24, and waits for its first frame.
    pub fn pegfall(args: &str, home: &Path) -> Self {
        Self::start(command(PEGFALL, args, home))
    }

    /// Starts `command` at 80×24, and waits for a key bar.
    pub fn start(command: CommandBuilder) -> Self {
        let mut pty = Self::spawn(command, 80, 24);
        pty.expect("? help");
        pty
    }

    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() });
        let pair = pair.unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        // The library's own writer would type a line when it is dropped.
        // SAFETY: the descriptor is open for as long as `pair.master`, which outlives the borrow.
        let descriptor = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) };
        let file = descriptor.try_clone_to_owned().unwrap().into();
        let parser = if cols == 0 || rows == 0 { parser(80, 24) } else { parser(cols, rows) };
        Self { child, master: Some((pair.master, file)), parser, output: Vec::new() }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().contents().contains(text)
    }

    pub fn send(&mut self, keys: &str) {
        if !is_under_wine() {
            return self.send_bytes(keys.as_bytes());
        }
        // Wine's console ends at Ctrl-C, so that is spelled as a sequence. It also swallows
        // sequences that Windows' own passes on, but not after a second ESC.
        self.send_bytes(keys.replace('\x03', "\x1b[99;5u").replace('\x1b', "\x1b\x1b").as_bytes());
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.master.as_mut().unwrap().1.write_all(bytes).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        // A frame for the old size may be on its way, and the parser's screen must hold it.
        let at_least = |old: NonZero<u16>, new| NonZero::new(new).map_or(old, |new| old.max(new));
        let (old_rows, old_cols) = self.screen().size();
        self.parser.screen_mut().set_size(at_least(old_rows, rows), at_least(old_cols, cols));
        let size = PtySize { rows, cols, ..PtySize::default() };
        self.master.as_ref().unwrap().0.resize(size).unwrap();
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        self.master = None;
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, signal: i32) {
        // SAFETY: `kill` takes no pointers, and the child has not been reaped, so the id is its own.
        assert_eq!(unsafe { libc::kill(self.pid() as i32, signal) }, 0);
    }

    /// Sends `signal` to the job that a shell on this terminal is running.
    pub fn signal_foreground_job(&mut self, signal: i32) {
        let job = self.master.as_ref().unwrap().0.process_group_leader().unwrap();
        // SAFETY: `killpg` takes no pointers, and the group is that of our own terminal.
        assert_eq!(unsafe { libc::killpg(job, signal) }, 0);
    }

    /// Whether lines are edited and echoed, as at a prompt.
    pub fn is_cooked(&self) -> bool {
        let modes = self.master.as_ref().unwrap().0.get_termios().unwrap().local_flags.bits();
        let cooked = libc::ICANON | libc::ECHO | libc::ISIG;
        modes & cooked == cooked
    }

    /// Takes in the output that arrives within a millisecond, and says whether there was any.
    pub fn read(&mut self) -> bool {
        let mut bytes = [0; 1 << 14];
        let count = self.master.as_mut().and_then(|(_, file)| {
            let mut request =
                libc::pollfd { fd: file.as_raw_fd(), events: libc::POLLIN, revents: 0 };
            // SAFETY: the pointer is to one `pollfd`, as the count says.
            let is_ready = unsafe { libc::poll(&mut request, 1, 1) } > 0;
            if is_ready { file.read(&mut bytes).ok().filter(|&count| count > 0) } else { Some(0) }
        });
        let Some(count) = count else {
            std::thread::sleep(Duration::from_millis(1));
            return false;
        };
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }

    pub fn read_for(&mut self, time: Duration) {
        let start = Instant::now();
        self.wait_until("time passes", |_| start.elapsed() >= time);
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !has_happened(self) {
            assert!(start.elapsed() < PATIENCE, "waited for: {what}\n{}", self.screen().contents());
            self.read();
        }
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.shows(text));
    }

    /// Waits until no frame is half read. Each ends by hiding the cursor.
    #[track_caller]
    pub fn wait_for_end_of_frame(&mut self) {
        self.wait_until("the end of a frame", |pty| pty.output.ends_with(b"\x1b[?25l"));
    }

    /// Waits until the newest game in `home` has these moves.
    #[track_caller]
    pub fn expect_stored(&mut self, home: &Path, moves: &str) {
        self.wait_until(moves, |_| stored(home).first().is_some_and(|newest| newest == moves));
    }

    /// Waits for the end of the program and of its output.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> portable_pty::ExitStatus {
        self.wait_until("the end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap()
    }

    /// How often its threads have gone to sleep and woken, where Linux's `/proc` says.
    pub fn wake_ups(&self) -> Option<u64> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).ok()?.flatten();
        threads.map(|it| status_field(&it.path(), "voluntary_ctxt_switches:")).sum()
    }
}

/// A number from the status of the process or thread at `folder` in Linux's `/proc`.
pub fn status_field(folder: &Path, field: &str) -> Option<u64> {
    let status = std::fs::read_to_string(folder.join("status")).ok()?;
    let rest = status.lines().find_map(|line| line.strip_prefix(field))?;
    rest.split_whitespace().next()?.parse().ok()
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(libc::SIGKILL);
            self.hang_up();
            let _ = self.child.wait();
        }
    }
}
