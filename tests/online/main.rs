//! Matches, and play between two copies. Nothing here leaves loopback, or a namespace made for it.

#[cfg(all(unix, feature = "online"))]
mod binaries;
mod catching_up;
mod copies;
mod decoder;
#[cfg(all(unix, feature = "online"))]
mod hostile;
#[cfg(unix)]
mod letter_binaries;
mod letters;
mod lifelong;
mod lying;
#[cfg(all(unix, feature = "online"))]
mod pasted;
mod plans;
#[cfg(unix)]
#[path = "../terminal/pty.rs"]
#[allow(dead_code)]
mod pty;
mod rules;
mod simulation;
#[cfg(all(target_os = "linux", feature = "online"))]
mod two_homes;
mod variants;
mod words;
