//! `--plain`: both games in lines that are only ever appended, and are made to be heard.

mod connect_four;
mod console;
mod context;
mod mastermind;
mod moments;
mod session;
mod speech;
mod wish;

use std::io;

use jiff::ZonedDateTime;

pub use console::{AskUnseen, Console};
pub use wish::{Continuing, Wish};

use crate::storage::{Home, players};
use context::Context;
use session::Session;

/// What the program lends.
pub struct Options {
    pub seed: u64,
    pub clock: fn() -> ZonedDateTime,
    pub ask_unseen: AskUnseen,
}

/// Plays until `quit` or the end of input, and says whether everything is saved. Without a wish, it
/// offers the games.
pub fn run(
    wish: Option<(Wish, Continuing)>,
    home: Option<Home>,
    options: Options,
) -> io::Result<bool> {
    let home = home.map(|home| home_of_the_seated(home, wish.as_ref().map(|(wish, _)| wish)));
    let console = Console::new(options.ask_unseen);
    let mut cx = Context::open(home, console, options.seed, options.clock);
    if let Some(player) = cx.model.roster.one_of_several() {
        cx.say(format!("The player is {}.", player.name));
        if Console::is_typed_at() {
            cx.store.save_as_last_player();
        }
    }
    let is_saved = Session::default().run(wish, &mut cx);
    cx.console.finish().map(|()| is_saved)
}

/// A game belongs in the record of a player who takes part in it.
fn home_of_the_seated(home: Home, wish: Option<&Wish>) -> Home {
    let Some(Wish::ConnectFour(_, seats)) = wish else { return home };
    let roster = players::roster(&home, &mut Vec::new());
    // A seat without a name is the current player's.
    let is_seated = seats.iter().find(|seat| seat.is_here()).is_some_and(|it| it.name().is_none());
    match roster.other_player_among(seats).filter(|_| !is_seated) {
        Some(other) => home.of(&other.id),
        None => home,
    }
}
