//! Encodes, decodes and writes what the model holds.

mod disk;
mod format;
mod home;
mod notice;
mod settings;
mod store;

pub use disk::{Claim, NewGames, Overwrite, export, players};
pub use format::{EncodedFile, Stored};
pub use home::Home;
pub use notice::{Flaw, Notice, PlayerError, SettingsError, Unreadable, cause_of};
pub(crate) use settings::load as load_settings;
pub use store::{History, Reader, Startup, Store, load_studies};
