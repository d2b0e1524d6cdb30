//! Reading one file within a limit, and replacing one so that a crash leaves the old or the new.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::storage::Flaw;

const STAGED_PREFIX: &str = ".saving-";
/// A staged file lives for milliseconds. One this old was left by a copy that was killed.
const STALE_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
const LOCK_TRIES: usize = 500;
const LOCK_PAUSE: Duration = Duration::from_millis(1);

/// The bytes of the file at `path`, or `None` if there is no such file.
pub(in crate::storage) fn read(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Flaw> {
    let Some(metadata) = present(fs::metadata(path))? else { return Ok(None) };
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        return Err(Flaw::Refused("it is not a file".to_owned()));
    }
    if metadata.len() > limit {
        return Err(Flaw::TooLarge(limit));
    }
    let Some(file) = present(File::open(path))? else { return Ok(None) };
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Turns "there is no such file" into `None`.
pub(super) fn present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Replaces or creates the file at `path`. A link is followed, and permissions are kept.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = present(fs::canonicalize(path))?.unwrap_or_else(|| path.to_owned());
    let permissions = present(fs::metadata(&path))?.map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "The file is read-only"));
    }
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    let staged = stage(folder, bytes)?;
    if let Some(permissions) = permissions {
        staged.as_file().set_permissions(permissions)?;
    }
    staged.persist(&path)?;
    sync_folder(folder);
    Ok(())
}

/// A hidden file in `folder` whose `bytes` have reached the disk, ready to be renamed.
pub(super) fn stage(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    create_folder(folder)?;
    let mut staged = NamedTempFile::with_prefix_in(STAGED_PREFIX, folder)?;
    staged.write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// Creates `folder` and those above it, so that they too survive a power cut.
pub(super) fn create_folder(folder: &Path) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|above| !above.is_dir()).count();
    fs::create_dir_all(folder)?;
    folder.ancestors().skip(1).take(missing).for_each(sync_folder);
    Ok(())
}

/// Makes a rename in `folder` last. Windows and some network disks cannot, and need not be told.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes the staged files that killed copies left in `folder`.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_staged = entry.file_name().to_string_lossy().starts_with(STAGED_PREFIX);
        if is_staged && age() > Some(STALE_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Keeps other copies out until the result is dropped.
///
/// The lock is held only to compare and rename. If it cannot be had, because the disk has no
/// locks or its holder is suspended, saving without it risks less than not saving.
pub(super) fn lock(path: &Path) -> Option<File> {
    let file = File::options().create(true).truncate(false).write(true).open(path).ok()?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Some(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}
