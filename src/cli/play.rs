//! What the playing commands share.

use super::shared::{ColorChoice, Look, complain};
use super::{Failure, Shared, players, private};
use crate::app::{Launch, Options};
use crate::model::{Maker, Name, RelayChoice};
use crate::plain::{self, Continuing, Wish};
use crate::terminal;
use crate::ui::ColorDepth;

const ONLY_GAMES_IN_LINES: &str =
    "--plain is for `pegfall connect4` and `pegfall mastermind`: this command needs the screens";

pub(super) fn run(launch: Launch, shared: &Shared) -> Result<(), Failure> {
    let Look { ascii, color, graphics, no_animation, plain } = shared.look;
    match launch {
        Launch::Menu if plain => return in_lines(None, shared),
        _ if plain => return Err(Failure::usage(ONLY_GAMES_IN_LINES)),
        _ => {}
    }
    let depth = match color {
        ColorChoice::Auto => terminal::detect_depth(),
        ColorChoice::Never => ColorDepth::None,
        ColorChoice::Ansi16 => terminal::basic_depth(),
        ColorChoice::Ansi256 => ColorDepth::Ansi256,
        ColorChoice::Truecolor => ColorDepth::TrueColor,
    };
    let relay = relay_from_environment()?;
    let options = Options {
        depth,
        ascii,
        graphics,
        no_animation,
        seed: shared.seed(),
        relay,
        ..Options::default()
    };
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

/// Plays a game on the screens, which always begin it anew, or in lines.
pub(super) fn game(wish: Wish, continuing: Continuing, shared: &Shared) -> Result<(), Failure> {
    let launch = match wish {
        _ if shared.look.plain => return in_lines(Some((wish, continuing)), shared),
        Wish::ConnectFour(game, seats) => Launch::ConnectFour(game, seats),
        Wish::Mastermind(rules, Maker::Evil) => Launch::EvilMastermind(rules),
        Wish::Mastermind(rules, _) => Launch::Mastermind(rules),
        Wish::MastermindWithSecret(game) => Launch::MastermindWithSecret(game),
    };
    run(launch, shared)
}

/// Plays in lines. `--seed` promises the same game each time, so it continues none.
fn in_lines(wish: Option<(Wish, Continuing)>, shared: &Shared) -> Result<(), Failure> {
    let wish =
        wish.map(|(wish, usual)| (wish, if shared.has_seed() { Continuing::Never } else { usual }));
    let options =
        plain::Options { seed: shared.seed(), clock: terminal::clock, ask_unseen: private::ask };
    if !plain::run(wish, players::home_to_play(shared)?, options)? {
        complain(terminal::Error::Unsaved);
    }
    Ok(())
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
