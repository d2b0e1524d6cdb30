//! Saving and deleting studies, without ever losing what another running copy stored.

use std::path::Path;
use std::{fs, io};

use jiff::Timestamp;

use super::{file, load};
use crate::model::{Id, Study, StudyChange};
use crate::storage::format::MAX_BYTES;
use crate::storage::{Flaw, Home, Notice, Stored};

pub fn change(home: &Home, change: &StudyChange) -> io::Result<Option<Notice>> {
    let folder = home.folder(Study::FOLDER);
    file::create_folder(&folder)?;
    // The disk is waited for first, so that the lock is usually held only to compare and rename.
    let staged = change.after.as_ref().map(|after| stage(&folder, after)).transpose()?;
    let lock = file::lock(&folder.join(".lock"));
    let stored = own_file(home, &folder, change);
    let Some((after, staged)) = change.after.as_ref().zip(staged) else {
        return delete(&folder, change, stored);
    };
    let merged = match stored {
        Ok(Some(stored)) => change.merged_with(&stored),
        Ok(None) => Some(after.clone()),
        Err(_) => None,
    };
    // A file with other moves, or one that cannot be read, stays. This study takes a new one.
    let id = merged
        .as_ref()
        .map_or_else(|| Id::new(Timestamp::now(), &mut rand::rng()), |it| it.id().clone());
    let staged = match merged.as_ref().filter(|&merged| merged != after) {
        Some(merged) => stage(&folder, merged)?,
        None => staged,
    };
    file::persist(staged, &folder.join(id.file_name()))?;
    drop(lock);
    file::sync_folder(&folder);
    Ok(merged.is_none().then_some(Notice::StudyForked))
}

/// What is stored of the study. After two copies have parted, this copy's is in another file,
/// which is known by holding the study as it was last saved.
fn own_file(home: &Home, folder: &Path, change: &StudyChange) -> Result<Option<Study>, Flaw> {
    let stored = load::one(folder, change.id(), Study::decode);
    match (&stored, &change.before) {
        (Ok(Some(stored)), Some(before)) if stored.has_content_of(before) => {}
        (_, Some(before)) => {
            let is_own =
                |it: &Study| it.label.name == before.label.name && it.has_content_of(before);
            if let Some(own) = load::all(home, &mut Vec::new()).into_iter().find(is_own) {
                return Ok(Some(own));
            }
        }
        (_, None) => {}
    }
    stored
}

fn delete(
    folder: &Path,
    change: &StudyChange,
    stored: Result<Option<Study>, Flaw>,
) -> io::Result<Option<Notice>> {
    match (stored, &change.before) {
        (Ok(None), _) => Ok(None),
        (Ok(Some(stored)), Some(known)) if stored.has_content_of(known) => {
            file::present(fs::remove_file(folder.join(stored.id().file_name())))?;
            Ok(None)
        }
        _ => Ok(Some(Notice::StudyNotDeleted)),
    }
}

/// A good file never gives way to one that is too large to be read back.
fn stage(folder: &Path, study: &Study) -> io::Result<tempfile::NamedTempFile> {
    let bytes = study.encode();
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other(format!("The study {}", Flaw::TooLarge(MAX_BYTES))));
    }
    file::stage(folder, &bytes)
}
