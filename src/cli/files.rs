//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use anyhow::{Context, bail};

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

impl Existing {
    /// What `--force` asks for.
    pub fn forced(force: bool) -> Self {
        if force { Self::Replace } else { Self::Keep }
    }
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit.saturating_add(1)).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() as u64 > limit {
        bail!("cannot read {}: it is larger than the limit of {} KiB", path.display(), limit / 1024);
    }
    Ok(bytes)
}

/// Refuses a path that [`write`] is sure to refuse, before any work is spent on it.
pub fn check_writable(path: &Path, existing: Existing) -> anyhow::Result<()> {
    let (shown, folder) = (path.display(), folder_of(path));
    if !folder.is_dir() {
        bail!("cannot write {shown}: there is no folder {}", folder.display());
    }
    if path.is_dir() {
        bail!("cannot write {shown}: it is a folder");
    }
    if existing == Existing::Keep && path.symlink_metadata().is_ok() {
        bail!("{shown} already exists; add --force to replace it");
    }
    Ok(())
}

/// Writes a temporary file beside `path` and then renames it, so that no failure leaves half a file.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> anyhow::Result<()> {
    check_writable(path, existing)?;
    write_beside(path, bytes, existing).with_context(|| format!("cannot write {}", path.display()))
}

fn write_beside(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    // A rename would put a file in the place of a link, a pipe or a device.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Opened by hand, because tempfile's own files are readable by their owner alone.
    let mut draft = tempfile::Builder::new()
        .prefix(".h5rmg-")
        .suffix(".tmp")
        .make_in(folder_of(path), |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    match existing {
        Existing::Keep => draft.persist_noclobber(path)?,
        Existing::Replace => draft.persist(path)?,
    };
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
