//! The names of the files and folders.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::model::{Kind, ProfileId};

/// Where one player's files are. Nothing is created until there is something to save.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    /// The first player's folder, which holds those of the others.
    root: PathBuf,
    pub(super) player: ProfileId,
    /// This player's folder.
    pub(super) data: PathBuf,
}

impl Home {
    /// `PEGFALL_HOME`, or else the platform's folders, if the user has any.
    pub fn find() -> Option<Self> {
        if let Some(folder) = std::env::var_os("PEGFALL_HOME").filter(|it| !it.is_empty()) {
            return Some(Self::at(folder));
        }
        let platform = etcetera::choose_base_strategy().ok()?;
        let config = platform.config_dir().join("pegfall");
        Some(Self { config, ..Self::at(platform.data_dir().join("pegfall")) })
    }

    /// Everything in one folder.
    pub fn at(folder: impl AsRef<Path>) -> Self {
        let folder = folder.as_ref().to_owned();
        Self {
            config: folder.clone(),
            root: folder.clone(),
            player: ProfileId::First,
            data: folder,
        }
    }

    /// The home of another player in the same folder.
    pub fn of(&self, player: &ProfileId) -> Self {
        let data = match player {
            ProfileId::First => self.root.clone(),
            ProfileId::Later(name) => self.players().join(&**name),
        };
        Self { player: player.clone(), data, ..self.clone() }
    }

    /// The file that people may edit.
    pub fn settings_file(&self) -> PathBuf {
        let folder = if self.player == ProfileId::First { &self.config } else { &self.data };
        folder.join("settings.toml")
    }

    pub(super) fn players(&self) -> PathBuf {
        self.root.join("players")
    }

    pub(super) fn last_player_file(&self) -> PathBuf {
        self.players().join("last.txt")
    }

    pub(super) fn profile_file(&self) -> PathBuf {
        self.data.join("player.json")
    }

    /// Each running copy holds a lock on this while it plays as this player.
    pub(super) fn presence_file(&self) -> PathBuf {
        self.data.join(".playing")
    }

    /// Games that have ended or were abandoned.
    pub(super) fn past_games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Games that the menu may offer. Keeping them apart spares start-up the long past.
    pub(super) fn games_under_way(&self, kind: Kind) -> PathBuf {
        self.staging().join(match kind {
            Kind::ConnectFour => "connect4",
            Kind::Mastermind => "mastermind",
            Kind::Breaker => "breaker",
        })
    }

    /// Where a game is written before it takes the place of its file.
    pub(super) fn staging(&self) -> PathBuf {
        self.past_games().join("unfinished")
    }

    pub(super) fn lock_file(&self) -> PathBuf {
        self.staging().join(".lock")
    }

    pub(super) fn folder(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    pub(super) fn setups_file(&self) -> PathBuf {
        self.data.join("setups.toml")
    }

    /// Where an import writes its games before they join the others.
    pub(super) fn importing(&self) -> PathBuf {
        self.past_games().join(".importing")
    }

    /// While this is there, imported games may lack their review.
    pub(super) fn backlog_file(&self) -> PathBuf {
        self.past_games().join(".unreviewed")
    }

    pub(super) fn reported_file(&self) -> PathBuf {
        self.data.join("reported.txt")
    }
}
