//! All that touches the files.

mod change;
mod claim;
mod file;
mod game_files;
mod load;
mod reported;
mod writer;

pub use change::Change;
pub use claim::{Claim, claim, remove_match};
pub use file::{export, read};
pub use load::{
    all, all_games, deck, due_dates, games_under_way, latest_matches, list, past_games_except,
    setups,
};
pub use reported::Reported;
pub use writer::Writer;
