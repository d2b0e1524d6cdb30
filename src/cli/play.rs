//! What the playing commands share.

use super::failure::complain;
use super::{Failure, Shared};
use crate::app::{Launch, Options};
use crate::terminal;
use crate::ui::theme::ColorDepth;

/// The flags that decide how a game looks. They may stand before or after a game's name.
#[derive(clap::Args)]
#[command(next_help_heading = "Options for playing")]
pub(super) struct Look {
    /// Draw with ASCII characters alone
    #[arg(long, global = true)]
    ascii: bool,
    /// How many colors to use
    #[arg(long, global = true, value_name = "DEPTH", default_value = "auto", ignore_case = true)]
    color: ColorChoice,
    /// Show every move at once
    #[arg(long, global = true)]
    no_animation: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ColorChoice {
    Auto,
    Never,
    #[value(name = "16")]
    Ansi16,
    #[value(name = "256")]
    Ansi256,
    Truecolor,
}

pub(super) fn run(launch: Launch, shared: &Shared) -> Result<(), Failure> {
    let Look { ascii, color, no_animation } = shared.look;
    let depth = match color {
        ColorChoice::Auto => terminal::detect_depth(),
        ColorChoice::Never => ColorDepth::None,
        ColorChoice::Ansi16 => terminal::basic_depth(),
        ColorChoice::Ansi256 => ColorDepth::Ansi256,
        ColorChoice::Truecolor => ColorDepth::TrueColor,
    };
    match terminal::run(Options { depth, ascii, no_animation, seed: shared.seed() }, launch) {
        // Playing without a disk is no failure, but the player should know.
        Err(unsaved @ terminal::Error::Unsaved) => {
            complain(unsaved);
            Ok(())
        }
        result => result.map_err(Failure::message),
    }
}
