//! Reading files within a limit, and writing them whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use h5rmg_output::say;
use tempfile::NamedTempFile;

use super::interrupt;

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
        .with_context(|| say!("cli-cannot-read", path))?;
    if bytes.len() as u64 > limit {
        bail!(say!("cli-too-large", path, most = limit / 1024));
    }
    Ok(bytes)
}

/// Refuses a path that [`write`] is sure to refuse, before any work is spent on it.
pub fn check_writable(path: &Path, existing: Existing) -> anyhow::Result<()> {
    let folder = folder_of(path);
    if !folder.is_dir() {
        bail!(say!("cli-no-folder", path, folder));
    }
    if path.is_dir() {
        bail!(say!("cli-is-a-folder", path));
    }
    if existing == Existing::Keep && path.symlink_metadata().is_ok() && !is_stream(path) {
        bail!(say!("cli-exists", path));
    }
    Ok(())
}

/// Writes a temporary file beside `path` and then renames it, so that no failure leaves half a file.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> anyhow::Result<()> {
    check_writable(path, existing)?;
    write_through(path, bytes, existing).with_context(|| say!("cli-cannot-write", path))
}

/// [`write`], unless the file holds these very bytes already.
pub fn write_once(path: &Path, bytes: &[u8], existing: Existing) -> anyhow::Result<()> {
    if holds(path, bytes) { Ok(()) } else { write(path, bytes, existing) }
}

/// Replaces a file by its first bytes, and opens it for the rest.
pub fn begin(path: &Path, first: &[u8]) -> anyhow::Result<File> {
    // A pipe is opened only once, because its reader takes a close for the end.
    if !is_stream(path) {
        write(path, first, Existing::Replace)?;
    }
    let opened =
        File::options().write(true).open(path).and_then(|mut file| file.write_all(first).map(|()| file));
    opened.with_context(|| say!("cli-cannot-write", path))
}

pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.is_file() && read(path, bytes.len() as u64).is_ok_and(|there| there == bytes)
}

fn write_through(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    // A rename would put a file in the place of a link, a pipe or a device.
    if is_stream(path) {
        return fs::write(path, bytes);
    }
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    interrupt::deferred(|| write_beside(path, bytes, existing))
}

/// A temporary file that can take the place of `path`.
fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
    if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, say!("cli-read-only")));
    }
    draft_in(folder_of(path))
}

fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened by hand, because tempfile's own files are readable by their owner alone.
    tempfile::Builder::new().prefix(".h5rmg-").suffix(".tmp").make_in(folder, |name| File::create_new(name))
}

fn write_beside(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let mut draft = draft_for(path)?;
    draft.as_file_mut().write_all(bytes)?;
    match existing {
        Existing::Keep => draft.persist_noclobber(path)?,
        Existing::Replace => draft.persist(path)?,
    };
    Ok(())
}

/// Refuses outputs that [`write`] is sure to refuse, or that would replace each other or an input.
pub fn check_outputs(
    outputs: &[&Path],
    inputs: &[impl AsRef<Path>],
    existing: Existing,
) -> anyhow::Result<()> {
    let identity = |path: &Path| {
        let in_folder = || Some(fs::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
        fs::canonicalize(path).ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
    };
    let mut taken: BTreeSet<_> = inputs.iter().map(|path| identity(path.as_ref())).collect();
    let outputs = outputs.iter().filter(|path| !is_stream(path));
    // A clash comes first, because --force would not mend it.
    for path in outputs.clone() {
        if !taken.insert(identity(path)) {
            bail!(say!("cli-used-twice", path));
        }
    }
    for path in outputs {
        check_writable(path, existing)?;
        interrupt::deferred(|| draft_for(&identity(path)).map(drop))
            .with_context(|| say!("cli-cannot-write", path))?;
    }
    Ok(())
}

/// Refuses a folder that takes no new files, for outputs whose names are not known yet.
pub fn check_folder(folder: &Path) -> anyhow::Result<()> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    interrupt::deferred(|| draft_in(folder).map(drop)).with_context(|| say!("cli-cannot-write-in", folder))
}

/// Makes a folder, but not the folders above it: their absence is more likely a slip.
pub fn make_folder(path: &Path) -> anyhow::Result<()> {
    match fs::create_dir(path) {
        Err(_) if path.is_dir() => Ok(()),
        made => made.with_context(|| say!("cli-cannot-make-folder", path)),
    }
}

/// What is in a folder, sorted; nothing if it cannot be listed.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// A pipe or a device, which holds nothing that writing could harm.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
