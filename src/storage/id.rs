use std::fmt;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;

/// The name of a game's or a puzzle result's file, without `.json`.
///
/// New ones begin with the time in UTC, so they sort by age. Any other name works too, so a file
/// that someone copied or renamed is still a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(Arc<str>);

impl GameId {
    /// A fresh id. It ignores `--seed`, or two copies with one seed would share a file.
    pub(super) fn new(now: Timestamp) -> Self {
        Self(format!("{}-{:08x}", now.strftime("%Y%m%d-%H%M%S"), rand::random::<u32>()).into())
    }

    /// The id of the file at `path`, unless it is hidden or does not end in `.json`.
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".json")?;
        (!stem.is_empty() && !stem.starts_with('.')).then(|| Self(stem.into()))
    }

    pub(super) fn file_name(&self) -> String {
        format!("{}.json", self.0)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&super::name::printable(&self.0))
    }
}
