use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use rand::{CryptoRng, RngExt};

use crate::rules::words::printable;

/// What tells one game or puzzle result from another: the name of its file. It displays without
/// the extension.
///
/// New ones begin with the time in UTC, so they sort by age. Any other name works too, so a file
/// that someone copied or renamed is still a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(Arc<OsStr>);

impl Id {
    /// A fresh id. It must not follow from `--seed`, or two copies with one seed would share a file.
    pub fn new(now: Timestamp, rng: &mut impl CryptoRng) -> Self {
        let name = format!("{}-{:08x}.json", now.strftime("%Y%m%d-%H%M%S"), rng.random::<u32>());
        Self(OsStr::new(&name).into())
    }

    /// The id of a match's game with this number.
    pub(super) fn of_part(&self, number: usize) -> Self {
        let mut name = self.stem().to_owned();
        name.push(format!("-{number:04}.json"));
        Self(name.into())
    }

    /// The id of the file with this name, unless it is hidden or does not end in `.json`.
    pub fn of_file(name: &OsStr) -> Option<Self> {
        let is_json = Path::new(name).extension()?.eq_ignore_ascii_case("json");
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        (is_json && !is_hidden).then(|| Self(name.into()))
    }

    pub fn file_name(&self) -> &Path {
        Path::new(&self.0)
    }

    pub fn stem(&self) -> &OsStr {
        self.file_name().file_stem().unwrap_or_default()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.stem().to_string_lossy()))
    }
}
