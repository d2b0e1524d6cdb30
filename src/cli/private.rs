//! Text that must not stand among the arguments, which every user can see in the list of processes.

use std::io::{self, IsTerminal, Read, Write};

use crossterm::terminal;

use super::Failure;

/// The argument that stands for text which is to be read.
pub(super) const TO_BE_READ: &str = "-";
/// The most bytes that are read, so that an endless pipe is refused.
const MAX_BYTES: u64 = 1 << 16;

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const BACKSPACE: u8 = 8;
const CTRL_U: u8 = 21;
const DELETE: u8 = 127;

/// `argument` itself, unless it is [`TO_BE_READ`].
pub(super) fn given_or_read(argument: &str, prompt: &str) -> Result<String, Failure> {
    if argument == TO_BE_READ { read(prompt) } else { Ok(argument.to_owned()) }
}

/// Asks for a line at a terminal, without showing what is typed. Without a terminal it reads all of
/// standard input. The `prompt` names what is wanted: `Secret`.
pub(super) fn read(prompt: &str) -> Result<String, Failure> {
    let wanted = prompt.to_lowercase();
    let bytes = if io::stdin().is_terminal() { ask(prompt)? } else { read_piped()? };
    if bytes.len() as u64 == MAX_BYTES {
        return Err(Failure::Message(format!("the input is too long to be the {wanted}")));
    }
    match String::from_utf8_lossy(&bytes).trim() {
        "" => Err(Failure::Message(format!("no {wanted} was given"))),
        text => Ok(text.to_owned()),
    }
}

pub(super) fn ask(prompt: &str) -> io::Result<Vec<u8>> {
    // Raw mode delivers Ctrl-C as a key, so that an interrupted prompt too turns the echo back on.
    terminal::enable_raw_mode()?;
    let line = write!(io::stderr(), "{prompt} (hidden): ").and_then(|()| read_line());
    terminal::disable_raw_mode()?;
    writeln!(io::stderr())?;
    line
}

/// A line with its corrections made. It is empty if the person gave up.
fn read_line() -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    for byte in io::stdin().lock().take(MAX_BYTES).bytes() {
        match byte? {
            b'\r' | b'\n' | CTRL_D => break,
            CTRL_C => return Ok(Vec::new()),
            CTRL_U => line.clear(),
            BACKSPACE | DELETE => {
                let starts_a_character = |byte: &u8| byte & 0xc0 != 0x80;
                line.truncate(line.iter().rposition(starts_a_character).unwrap_or(0));
            }
            byte => line.push(byte),
        }
    }
    Ok(line)
}

fn read_piped() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_BYTES).read_to_end(&mut bytes)?;
    // A game may follow, and it reads its keys from standard input.
    #[cfg(unix)]
    if let Ok(keyboard) = std::fs::File::options().read(true).write(true).open("/dev/tty") {
        // SAFETY: both descriptors are open, and no other thread is using standard input yet.
        unsafe { libc::dup2(std::os::fd::AsRawFd::as_raw_fd(&keyboard), libc::STDIN_FILENO) };
    }
    Ok(bytes)
}
