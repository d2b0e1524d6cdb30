//! Reading one file within a limit, and replacing one so that a crash leaves the old or the new.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;
use tempfile::NamedTempFile;

use crate::storage::Flaw;

const STAGED_PREFIX: &str = ".saving-";
/// A staged file lives for milliseconds. One this old was left by a copy that was killed.
const STALE_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
/// How often, and how far apart, something is tried that another program holds up.
const TRIES: usize = 500;
const PAUSE: Duration = Duration::from_millis(1);

/// The bytes of the file at `path`, or `None` if there is no such file.
pub fn read(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Flaw> {
    let Some(metadata) = present(fs::metadata(path))? else {
        return refuse_dangling_link(path).map(|()| None);
    };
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

/// A link that leads nowhere would otherwise pass for a file that is not there.
pub fn refuse_dangling_link(path: &Path) -> Result<(), Flaw> {
    if path.is_symlink() && !path.exists() {
        return Err(Flaw::Refused("it is a link to something that is missing".to_owned()));
    }
    Ok(())
}

/// Turns "there is no such file" into `None`.
pub fn present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Replaces or creates the file at `path`. A link is followed, and permissions are kept.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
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
    persist(staged, &path)?;
    sync_folder(folder);
    Ok(())
}

/// Whether a file that is there may be replaced. If not, the error is `AlreadyExists`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    Yes,
    No,
}

/// Writes a file that the player has named, whole or not at all, in a folder that exists.
pub fn export(path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    if is_a_file_there(&path)? && overwrite == Overwrite::Yes {
        return replace(&path, bytes);
    }
    let mut builder = tempfile::Builder::new();
    // It is made to be shown to others, so only the user's umask narrows who may read it.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    let mut staged = builder.prefix(STAGED_PREFIX).tempfile_in(folder)?;
    staged.write_all(bytes)?;
    staged.persist_noclobber(&path)?;
    Ok(())
}

/// Writes a file that the player has named, whole or not at all. A new one is for them alone to read.
pub fn export_secret(path: &Path, bytes: &[u8]) -> io::Result<()> {
    is_a_file_there(path)?;
    replace(&std::path::absolute(path)?, bytes)
}

/// Anything else that is there is refused, since replacing a device or a pipe would destroy it.
fn is_a_file_there(path: &Path) -> io::Result<bool> {
    match present(fs::metadata(path))? {
        Some(metadata) if !metadata.is_file() => Err(io::Error::other("it is not a file")),
        found => Ok(found.is_some()),
    }
}

/// A hidden file in `folder` whose `bytes` have reached the disk, ready to be renamed.
pub fn stage(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    create_folder(folder)?;
    let mut staged = NamedTempFile::with_prefix_in(STAGED_PREFIX, folder)?;
    staged.write_all(bytes)?;
    sync(staged.as_file())?;
    Ok(staged)
}

/// Waits until `file` is on the disk, where the disk can tell. An SMB share on macOS cannot.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        #[cfg(unix)]
        Err(error) if matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY)) => Ok(()),
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => {
            Ok(())
        }
        result => result,
    }
}

/// Waits until all these files, which are in one folder, are on the disk.
pub fn sync_together(paths: &[PathBuf]) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    if let Some(first) = paths.first() {
        let file = File::open(first)?;
        // SAFETY: it takes only the descriptor, which stays open during the call.
        if unsafe { libc::syncfs(std::os::fd::AsRawFd::as_raw_fd(&file)) } == 0 {
            return Ok(());
        }
    }
    // A disk answers many such requests at once about as soon as one.
    const AT_ONCE: usize = 64;
    let sync_one = |path: &PathBuf| sync(&File::options().write(true).open(path)?);
    match rayon::ThreadPoolBuilder::new().num_threads(AT_ONCE).build() {
        Ok(threads) => threads.install(|| paths.par_iter().try_for_each(sync_one)),
        Err(_) => paths.iter().try_for_each(sync_one),
    }
}

/// Gives a staged file its name, in place of any file that has it.
pub fn persist(staged: NamedTempFile, path: &Path) -> io::Result<()> {
    // `keep` clears the mark that Windows gives a temporary file.
    let (_, staged) = staged.keep()?;
    rename(&staged, path).inspect_err(|_| drop(fs::remove_file(&staged)))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    while_denied(|| fs::rename(from, to))
}

/// Windows denies replacing a file that another copy or a virus scanner is reading, which passes.
fn while_denied(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_denied = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for _ in 0..TRIES {
        match attempt() {
            Err(error) if is_denied(&error) => std::thread::sleep(PAUSE),
            result => return result,
        }
    }
    attempt()
}

/// Creates `folder` and those above it, so that they too survive a power cut.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|above| !above.is_dir()).count();
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            io::Error::other("A file or a dead link is in a folder's place")
        }
        _ => error,
    })?;
    folder.ancestors().skip(1).take(missing).for_each(sync_folder);
    Ok(())
}

/// Makes a rename in `folder` last. Windows and some network disks cannot, and need not be told.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes the staged files that killed copies left in `folder`.
pub fn sweep(folder: &Path) {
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
pub fn lock(path: &Path) -> Option<File> {
    let file = File::options().create(true).truncate(false).write(true).open(path).ok()?;
    for _ in 0..TRIES {
        match file.try_lock() {
            Ok(()) => return Some(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_file_that_cannot_be_synced_is_still_saved() {
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
    }

    #[test]
    fn a_denial_is_waited_out_and_other_errors_are_not() {
        for (kind, is_saved) in [(ErrorKind::PermissionDenied, true), (ErrorKind::NotFound, false)]
        {
            let mut answers = vec![Ok(()), Err(kind.into()), Err(kind.into())];
            assert_eq!(while_denied(|| answers.pop().unwrap()).is_ok(), is_saved);
        }
    }
}
