//! An installed game's own data, to hold a map and the catalogue against.

mod definition;
mod findings;
mod overlay;
mod verify;

use std::collections::HashMap;
use std::io::{Read, Seek};

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::Edition;
use zip::ZipArchive;

pub use self::findings::{Difference, FootprintChange, Source, Unreadable, Verification};
use crate::archive::ReadError;
use crate::archive::limits::Limit;
use crate::archive::read::document::Document;
use crate::archive::read::members::{file_name, member_key, resolve, unpack};

/// A file that is not one of the game's archives after all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError {
    pub pak: String,
    /// The ZIP library's message.
    pub cause: String,
}

/// The game's `.pak` archives as the one tree of files that the game makes of them.
pub struct Installation<R> {
    paks: Vec<(String, ZipArchive<R>)>,
    /// By path, in the form that the game compares.
    files: HashMap<String, File>,
}

/// Of two files with one path the greater wins: the newer, or else the one in the later archive.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct File {
    date_and_time: (u16, u16),
    pak: usize,
    index: usize,
}

impl<R: Read + Seek> Installation<R> {
    /// Reads only the directories of the named archives. Their members are read when they are needed.
    pub fn open(paks: impl IntoIterator<Item = (String, R)>) -> Result<Self, GameError> {
        let mut game = Self { paks: Vec::new(), files: HashMap::new() };
        for (name, reader) in paks {
            let broken =
                |error: zip::result::ZipError| GameError { pak: name.clone(), cause: error.to_string() };
            let zip = ZipArchive::new(reader).map_err(broken)?;
            for index in 0..zip.len() {
                let entry = zip.by_index_data(index).map_err(broken)?;
                let date_and_time =
                    entry.last_modified().map_or((0, 0), |date| (date.datepart(), date.timepart()));
                let file = File { date_and_time, pak: game.paks.len(), index };
                let winner = game.files.entry(member_key(entry.name_raw())).or_insert(file);
                *winner = file.max(*winner);
            }
            game.paks.push((name, zip));
        }
        Ok(game)
    }

    /// The newest edition that has assets here; `None` if none has. MMH5.5 is known by its archives' names.
    pub fn edition(&self, catalogue: &Catalogue) -> Option<Edition> {
        let assets = (catalogue.objects().iter().map(|row| (&row.href, row.edition)))
            .chain(catalogue.creatures().iter().map(|row| (&row.href, row.edition)))
            .chain(catalogue.scenery().iter().map(|row| (&row.href, row.edition)))
            .chain(catalogue.textures().iter().map(|row| (&row.href, row.edition)));
        let newest =
            assets.filter(|(href, _)| self.file(href).is_some()).map(|(_, edition)| edition).max()?;
        let modded = self.paks.iter().any(|(name, _)| name.to_ascii_lowercase().contains("mmh55"));
        Some(if modded && newest == Edition::Toe { Edition::Mmh55 } else { newest })
    }

    fn file(&self, href: &str) -> Option<File> {
        self.files.get(&resolve("", href)).copied()
    }

    /// The archive whose version of the document counts, and the document.
    fn document(&mut self, href: &str) -> Option<(Source, Result<Document, ReadError>)> {
        let (file, name) = (self.file(href)?, file_name(href));
        let (pak, zip) = &mut self.paks[file.pak];
        let bytes = unpack(zip, file.index, name, (Limit::TextBytes.most(), Limit::TextBytes));
        Some((Source::Pak(pak.clone()), bytes.and_then(|bytes| Document::parse(name, bytes))))
    }
}
