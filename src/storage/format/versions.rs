use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::storage::Flaw;

/// The versions of one kind of file, from 1, and the steps between them.
///
/// A field that older copies may ignore is added with a default, and needs no version. Whatever
/// they would misread takes a new migration here, and a new sample in `tests/storage/samples`.
pub struct Versions<File: 'static = Value> {
    /// The first turns version 1 into version 2, and so on.
    pub migrations: &'static [fn(&mut File)],
}

impl<File> Versions<File> {
    pub const fn latest(&self) -> u64 {
        self.migrations.len() as u64 + 1
    }

    /// Brings a file of `version` up to the latest.
    pub fn migrate(&self, version: u64, file: &mut File) -> Result<(), Flaw> {
        if version == 0 {
            return Err(Flaw::damaged("there is no format 0"));
        }
        if version > self.latest() {
            return Err(Flaw::Newer(version));
        }
        for migration in &self.migrations[version as usize - 1..] {
            migration(file);
        }
        Ok(())
    }
}

impl Versions {
    /// Reads a file of any version so far. Of a newer one, nothing but the version is assumed.
    pub fn read<T: DeserializeOwned>(&self, mut file: Value) -> Result<T, Flaw> {
        let version =
            file.get("version").ok_or_else(|| Flaw::damaged("missing field `version`"))?;
        let version = version.as_u64().ok_or_else(|| Flaw::damaged("the version is no number"))?;
        self.migrate(version, &mut file)?;
        serde_json::from_value(file).map_err(Flaw::damaged)
    }
}
