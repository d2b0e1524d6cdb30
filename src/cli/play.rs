//! What the playing commands share.

use super::failure::complain;
use super::flags::{ColorChoice, Look};
use super::{Failure, Shared};
use crate::app::{Launch, Options};
use crate::terminal;
use crate::ui::ColorDepth;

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
