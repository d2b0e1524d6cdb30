//! The real program on a pseudo-terminal.
//!
//! Each test waits for what it expects, however long a busy machine takes. How soon things happen
//! is measured in `benches/interface`.

#[cfg(unix)]
mod clock;
#[cfg(unix)]
mod colors;
#[cfg(unix)]
mod crashes;
mod decoder;
#[cfg(unix)]
mod focus;
#[cfg(unix)]
mod glass;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod leaving;
mod no_terminal;
#[cfg(target_os = "linux")]
mod other_systems;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod pixels;
mod plain;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod secrets;
mod sequences;
#[cfg(unix)]
mod split_input;
#[cfg(unix)]
mod suspending;
