use std::fmt::Display;
use std::io::{self, Write};

use super::play::Look;

/// The flags that any command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub(super) struct Shared {
    /// Make everything random repeat exactly
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object per result (scripting commands)
    #[arg(long, global = true)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) look: Look,
}

impl Shared {
    /// The seed that was asked for, or a fresh one on each call.
    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    /// Prints one result on standard output, in the form that was asked for.
    pub(super) fn print(&self, text: impl Display, json: serde_json::Value) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json { writeln!(out, "{json}") } else { writeln!(out, "{text}") }
    }
}
