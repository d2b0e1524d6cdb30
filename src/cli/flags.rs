//! The flags that stand before or after any command.

use std::fmt::Display;
use std::io::{self, Write};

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

/// The flags that decide how a game looks. They may stand before or after a game's name.
#[derive(clap::Args)]
#[command(next_help_heading = "Options for playing")]
pub(super) struct Look {
    /// Draw with ASCII characters alone
    #[arg(long, global = true)]
    pub(super) ascii: bool,
    /// How many colors to use
    #[arg(long, global = true, value_name = "DEPTH", default_value = "auto", ignore_case = true)]
    pub(super) color: ColorChoice,
    /// Show every move at once
    #[arg(long, global = true)]
    pub(super) no_animation: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum ColorChoice {
    Auto,
    Never,
    #[value(name = "16")]
    Ansi16,
    #[value(name = "256")]
    Ansi256,
    Truecolor,
}
