//! What the playing commands share.

use super::shared::{ColorChoice, Look, complain};
use super::{Failure, Shared, players};
use crate::app::{Launch, Options};
use crate::model::{Name, RelayChoice};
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
    let relay = relay_from_environment()?;
    let options =
        Options { depth, ascii, no_animation, seed: shared.seed(), relay, ..Options::default() };
    // No player is made for a game that cannot begin.
    terminal::require().map_err(Failure::message)?;
    match terminal::run(options, players::home_to_play(shared)?, launch) {
        // Playing without a disk is no failure, but the player should know.
        Err(unsaved @ terminal::Error::Unsaved) => {
            complain(unsaved);
            Ok(())
        }
        result => result.map_err(Failure::message),
    }
}

pub(super) fn name_in(flag: &str, value: Option<&str>) -> Result<Option<Name>, Failure> {
    Name::optional(value.unwrap_or_default())
        .map_err(|cause| Failure::Usage(format!("{flag}: {cause}")))
}

pub(super) fn relay_from_environment() -> Result<Option<RelayChoice>, Failure> {
    let value = std::env::var_os("PEGFALL_RELAY").filter(|value| !value.is_empty());
    let relay = value.map(|value| value.to_string_lossy().parse()).transpose();
    relay.map_err(|cause| Failure::Usage(format!("PEGFALL_RELAY: {cause}")))
}
