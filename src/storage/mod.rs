//! Encodes, decodes and writes what the model holds.

mod disk;
mod format;
mod notice;
mod settings;
mod store;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use disk::Claim;
pub use format::{EncodedFile, Stored};
pub use notice::{Flaw, Notice, SettingsError, Unreadable};
pub(crate) use settings::load as load_settings;
pub use store::{History, Reader, Startup, Store, load_studies};

use crate::model::Kind;

/// Where the files are. Nothing is created until there is something to save.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `PEGFALL_HOME`, or else the platform's folders, if the user has any.
    pub fn find() -> Option<Self> {
        if let Some(folder) = std::env::var_os("PEGFALL_HOME").filter(|it| !it.is_empty()) {
            return Some(Self::at(folder));
        }
        let platform = etcetera::choose_base_strategy().ok()?;
        let config = platform.config_dir().join("pegfall");
        Some(Self { config, data: platform.data_dir().join("pegfall") })
    }

    /// Everything in one folder.
    pub fn at(folder: impl AsRef<Path>) -> Self {
        let folder = folder.as_ref().to_owned();
        Self { config: folder.clone(), data: folder }
    }

    /// The file that people may edit.
    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Games that have ended or were abandoned.
    fn past_games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Games that the menu may offer. Keeping them apart spares start-up the long past.
    fn games_under_way(&self, kind: Kind) -> PathBuf {
        self.staging().join(match kind {
            Kind::ConnectFour => "connect4",
            Kind::Mastermind => "mastermind",
            Kind::Breaker => "breaker",
        })
    }

    /// Where a game is written before it takes the place of its file.
    fn staging(&self) -> PathBuf {
        self.past_games().join("unfinished")
    }

    fn lock_file(&self) -> PathBuf {
        self.staging().join(".lock")
    }

    fn folder(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    fn setups_file(&self) -> PathBuf {
        self.data.join("setups.toml")
    }

    fn due_dates_file(&self) -> PathBuf {
        self.data.join("agenda.json")
    }

    fn reported_file(&self) -> PathBuf {
        self.data.join("reported.txt")
    }
}
