//! The real program on a pseudo-terminal.
//!
//! Each test waits for what it expects, however long a busy machine takes. How soon things happen
//! is measured in `benches/interface.rs`.

#[cfg(unix)]
mod crashes;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod leaving;
mod no_terminal;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod pty;
