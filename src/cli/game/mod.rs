//! An installed game: where it is, which edition it is, and where its maps go.

mod places;

use std::env;
use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use h5rmg::Edition;
use h5rmg_mechanics::Catalogue;
use h5rmg_output::game::Installation;
use h5rmg_output::say;

use super::files::{self, Existing, children};
use super::print;

/// The folders whose archives the game mounts, each with their extension.
const ARCHIVES: [(&str, &str); 5] =
    [("data", "pak"), ("DataLS", "pak"), ("dataa1", "pak"), ("UserMODs", "h5u"), ("UserMODs", "zip")];
const MAPS: &str = "Maps";

pub struct Game {
    folder: PathBuf,
    archives: Vec<PathBuf>,
}

impl Game {
    /// The game in this folder. One of its inner folders, such as `Maps` or `bin`, will do too.
    pub fn at(folder: &Path) -> anyhow::Result<Self> {
        let whole = std::path::absolute(folder).ok().filter(|folder| folder.is_dir());
        let whole = whole.with_context(|| say!("cli-game-no-folder", folder))?;
        let is_inner = [MAPS, "bin", "data"].iter().any(|inner| is_named(&whole, inner));
        let game = Self::within(folder).or_else(|| Self::within(whole.parent().filter(|_| is_inner)?));
        game.with_context(|| say!("cli-game-not-there", folder))
    }

    fn within(folder: &Path) -> Option<Self> {
        let archives = ARCHIVES.iter().flat_map(|&(inner, extension)| {
            let files = descend(folder, inner).map(|inner| children(&inner)).unwrap_or_default();
            files.into_iter().filter(move |file| files::has_extension(file, &[extension]) && file.is_file())
        });
        let game = Self { folder: folder.to_owned(), archives: archives.collect() };
        (!game.archives.is_empty() || descend(folder, MAPS).is_some()).then_some(game)
    }

    /// The game to install a map of this edition in: the given one, the one that `H5RMG_GAME` names, or else
    /// the best in the usual places.
    pub fn for_edition(given: Option<&Path>, wanted: Edition) -> anyhow::Result<Self> {
        let named = env::var_os("H5RMG_GAME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let (game, edition) = match given.or(named.as_deref()) {
            Some(folder) => Self::at(folder).map(Self::with_edition)?,
            None => Self::search(wanted)?,
        };
        let folder = &game.folder;
        match edition {
            Some(edition) if edition < wanted => {
                bail!(say!("cli-game-too-old", folder, edition, wanted, tag = edition.name()))
            }
            Some(Edition::Mmh55) if wanted != Edition::Mmh55 => {
                print::warning(say!("cli-game-has-mod", folder, wanted))
            }
            Some(_) => {}
            None => print::warning(say!("cli-game-unknown-edition", folder, wanted)),
        }
        Ok(game)
    }

    fn search(wanted: Edition) -> anyhow::Result<(Self, Option<Edition>)> {
        let found = places::candidates().into_iter().filter_map(|folder| Self::within(&folder));
        // Other games of the series have a Maps folder too, so only a known edition counts.
        let known = found.map(Self::with_edition).filter_map(|(game, edition)| Some((game, edition?)));
        let best =
            known.min_by_key(|&(_, edition)| (edition < wanted, (edition as u8).abs_diff(wanted as u8)));
        let (game, edition) = best.with_context(|| say!("cli-game-not-found"))?;
        Ok((game, Some(edition)))
    }

    fn with_edition(self) -> (Self, Option<Edition>) {
        let by_name = self.archives.iter().filter_map(|archive| {
            let name = archive.file_name()?.to_string_lossy().to_lowercase();
            let marks = [("mmh55", Edition::Mmh55), ("a2", Edition::Toe), ("a1", Edition::Hof)];
            marks.into_iter().find(|(start, _)| name.starts_with(start)).map(|(_, edition)| edition)
        });
        // Opening the archives takes a moment, and could show no more than Tribes of the East.
        let edition = match by_name.max() {
            Some(edition) if edition >= Edition::Toe => Some(edition),
            named => named.max(self.open().ok().and_then(|data| data.edition(Catalogue::stock()))),
        };
        (self, edition)
    }

    pub fn open(&self) -> anyhow::Result<Installation<BufReader<File>>> {
        if self.archives.is_empty() {
            bail!(say!("cli-game-no-data", folder = self.folder));
        }
        let open = |path: &PathBuf| {
            let file = File::open(path).with_context(|| say!("cli-cannot-read", path))?;
            let name = path.strip_prefix(&self.folder).unwrap_or(path).display().to_string();
            Ok((name, BufReader::new(file)))
        };
        let archives: Vec<_> = self.archives.iter().map(open).collect::<anyhow::Result<_>>()?;
        Installation::open(archives).with_context(|| say!("cli-game-cannot-open", folder = self.folder))
    }

    fn maps(&self) -> PathBuf {
        descend(&self.folder, MAPS).unwrap_or_else(|| self.folder.join(MAPS))
    }

    pub fn check_installable(&self) -> anyhow::Result<()> {
        let maps = self.maps();
        with_advice(files::check_folder(if maps.is_dir() { &maps } else { &self.folder }))
    }

    /// Puts a map where the game lists it, and returns its path. It never replaces a file.
    pub fn install(&self, file_name: &Path, bytes: &[u8]) -> anyhow::Result<PathBuf> {
        let maps = self.maps();
        // The game lists only this extension.
        let path = maps.join(file_name).with_extension("h5m");
        if path.symlink_metadata().is_ok() {
            if !files::holds(&path, bytes) {
                bail!(say!("cli-install-exists", path));
            }
            print::note(say!("cli-installed-already", path));
            return Ok(path);
        }
        with_advice(files::make_folder(&maps).and_then(|()| files::write(&path, bytes, Existing::Keep)))?;
        Ok(path)
    }
}

fn with_advice(written: anyhow::Result<()>) -> anyhow::Result<()> {
    match written {
        Err(error) if error.downcast_ref().map(std::io::Error::kind) == Some(ErrorKind::PermissionDenied) => {
            bail!(say!("cli-install-denied", error = format!("{error:#}")))
        }
        written => written,
    }
}

/// The folder of the game that a file must lie in to be read, if that is not `Maps`, and its extension.
pub fn other_folder_for(file: &Path) -> Option<(&'static str, &'static str)> {
    ARCHIVES.into_iter().find(|&(_, extension)| files::has_extension(file, &[extension]))
}

/// Follows a path that exists, without regard to case, as Windows and Wine do.
fn descend(folder: &Path, inner: &str) -> Option<PathBuf> {
    let mut names = inner.split('/').filter(|name| !name.is_empty());
    names.try_fold(folder.to_owned(), |folder, name| {
        let exact = Some(folder.join(name)).filter(|path| path.exists());
        exact.or_else(|| children(&folder).into_iter().find(|child| is_named(child, name)))
    })
}

fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name))
}
