//! The files that `--picture` and `--html` write.

use std::path::Path;

use super::Failure;
use crate::rules::words::printable;
use crate::storage::{self, Overwrite, cause_of};

/// A script names its file on purpose, so one that is there is replaced.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    storage::export(path, bytes, Overwrite::Yes).map_err(|error| {
        let path = printable(&path.to_string_lossy());
        Failure::Message(format!("cannot write {path}: {}", cause_of(&error)))
    })
}
