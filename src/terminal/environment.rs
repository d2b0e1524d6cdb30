//! What the process learns from its surroundings: the kind of terminal, and the time.

use std::env;
use std::io::{self, IsTerminal};
use std::time::SystemTime;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use termprofile::{DetectorSettings, TermProfile};

use crate::ui::ColorDepth;

/// The local date and time. This is the program's only way to read them, since jiff's own `now`
/// panics outside the years -9999 to 9999. Such a clock reads as the nearer end of that range.
pub fn clock() -> ZonedDateTime {
    let now = SystemTime::now();
    let nearer_end = if now < SystemTime::UNIX_EPOCH { Timestamp::MIN } else { Timestamp::MAX };
    Timestamp::try_from(now).unwrap_or(nearer_end).to_zoned_datetime(TimeZone::system())
}

/// Whether both standard input and standard output are a terminal.
pub fn is_attached() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn is_dumb() -> bool {
    env::var("TERM").is_ok_and(|name| name == "dumb")
}

pub fn is_linux_console() -> bool {
    env::var("TERM").is_ok_and(|name| name.starts_with("linux"))
}

/// The 16 basic colors, as far as this terminal shows them.
pub fn basic_depth() -> ColorDepth {
    if is_linux_console() { ColorDepth::LinuxConsole } else { ColorDepth::Ansi16 }
}

/// The colors that the environment says the terminal has.
pub fn detect_depth() -> ColorDepth {
    // Any value turns color off, where termprofile heeds only `1` and `true`.
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return ColorDepth::None;
    }
    // Asking tmux would start a process before the first frame.
    match TermProfile::detect(&io::stdout(), DetectorSettings::new().enable_tmux_info(false)) {
        TermProfile::NoColor | TermProfile::NoTty => ColorDepth::None,
        // A shell's profile often sets COLORTERM for every terminal, this one included.
        _ if is_linux_console() => ColorDepth::LinuxConsole,
        TermProfile::Ansi16 => ColorDepth::Ansi16,
        TermProfile::Ansi256 => ColorDepth::Ansi256,
        TermProfile::TrueColor => ColorDepth::TrueColor,
    }
}
