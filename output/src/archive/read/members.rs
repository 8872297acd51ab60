//! The files of a map's archive, unpacked on demand within the limits.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Seek};

use h5rmg_mechanics::catalogue::href_key;
use h5rmg_mechanics::unmodelled::{Holder, Reason, UnjudgedList};
use zip::ZipArchive;

use super::document::Document;
use crate::archive::limits::Limit;
use crate::archive::{Damage, MAP_FILE, ReadError, TAG_FILE, quotable};

/// Starts each entry of a ZIP's directory.
const ENTRY_MARK: &[u8] = b"PK\x01\x02";
/// Where a member's own header has the length of its name, and the name.
const NAME_LENGTH_AT: usize = 26;
const NAME_AT: usize = 30;

pub struct Members<'a> {
    bytes: &'a [u8],
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The index of each member, by [`member_key`].
    indices: BTreeMap<String, usize>,
    /// The map's folder, without a slash at either end.
    folder: String,
    unpacked_bytes: usize,
    elements: usize,
}

/// The form in which the game compares paths.
pub fn member_key(name: &[u8]) -> String {
    let path = String::from_utf8_lossy(name).replace('\\', "/").to_ascii_lowercase();
    Vec::from_iter(path.trim_start_matches('/').split('/').filter(|&part| part != ".")).join("/")
}

/// The [`member_key`] that an href in a document of `folder` names.
pub fn resolve(folder: &str, href: &str) -> String {
    let path = href_key(href).replace('\\', "/");
    let base = if path.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in base.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Unpacks a member, unless it is larger than `room`, which is past `limit`.
pub fn unpack<R: Read + Seek>(
    zip: &mut ZipArchive<R>,
    index: usize,
    name: &str,
    (room, limit): (usize, Limit),
) -> Result<Vec<u8>, ReadError> {
    let file = zip.by_index(index).map_err(|error| ReadError::damaged(name, Damage::undecodable(error)))?;
    let declared = usize::try_from(file.size()).ok().filter(|&size| size <= room);
    let declared = declared.ok_or(ReadError::PastLimit(limit))?;
    let mut bytes = Vec::with_capacity(declared + 1);
    file.take(declared as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| ReadError::damaged(name, Damage::undecodable(error)))?;
    if bytes.len() == declared { Ok(bytes) } else { Err(ReadError::damaged(name, Damage::NotItsStatedSize)) }
}

impl<'a> Members<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        Limit::ArchiveBytes.admit(bytes.len())?;
        // Counted before the directory is parsed, which takes several times its size in memory.
        Limit::Members.admit(memchr::memmem::find_iter(bytes, ENTRY_MARK).count())?;
        let zip =
            ZipArchive::new(Cursor::new(bytes)).map_err(|error| ReadError::NotZip(error.to_string()))?;
        let sizes =
            (0..zip.len()).filter_map(|index| zip.by_index_data(index).ok()).map(|entry| entry.size());
        Limit::ContentBytes
            .admit(usize::try_from(sizes.fold(0, u64::saturating_add)).unwrap_or(usize::MAX))?;
        let names =
            zip.file_names_raw().enumerate().filter(|(_, name)| name.len() <= Limit::ValueBytes.most());
        let indices: BTreeMap<_, _> = names.map(|(index, name)| (member_key(name), index)).collect();
        let folders_of = |file: &str| -> Vec<String> {
            let paths = indices.keys().map(|path| path.rsplit_once('/').unwrap_or(("", path)));
            paths.filter(|&(_, name)| name == file).map(|(folder, _)| folder.to_owned()).collect()
        };
        let mut folders = folders_of(TAG_FILE);
        if folders.is_empty() {
            folders = folders_of(MAP_FILE);
        }
        if folders.len() > 1 {
            return Err(ReadError::SeveralMaps(folders.len()));
        }
        let folder = folders.pop().ok_or(ReadError::NoMap)?;
        Ok(Self { bytes, zip, indices, folder, unpacked_bytes: 0, elements: 0 })
    }

    /// The [`member_key`] that an href in the map's own files names.
    pub fn path(&self, href: &str) -> String {
        resolve(&self.folder, href)
    }

    pub fn has(&self, href: &str) -> bool {
        self.indices.contains_key(&self.path(href))
    }

    pub fn bytes(&mut self, href: &str) -> Result<Vec<u8>, ReadError> {
        let room = Limit::UnpackedBytes.most().saturating_sub(self.unpacked_bytes);
        self.within(href, (room, Limit::UnpackedBytes))
    }

    /// A text or the manifest, if the archive has it.
    pub fn small_file(&mut self, href: &str) -> Result<Option<Vec<u8>>, ReadError> {
        self.has(href).then(|| self.within(href, (Limit::TextBytes.most(), Limit::TextBytes))).transpose()
    }

    pub fn document(&mut self, href: &str) -> Result<Document, ReadError> {
        let document = Document::parse(file_name(href), self.bytes(href)?)?;
        self.elements += document.elements().len();
        Limit::Elements.admit(self.elements)?;
        Ok(document)
    }

    /// The map's description: the document that the tag points at.
    pub fn description(&mut self) -> Result<Document, ReadError> {
        let mut href = MAP_FILE.to_owned();
        if self.has(TAG_FILE) {
            let tag = self.document(TAG_FILE)?;
            href = tag.root().href_of("AdvMapDesc").map_or(href, String::from);
        }
        let document = self.document(&href)?;
        if document.root().name() == "AdvMapDesc" {
            Ok(document)
        } else {
            Err(document.root().damaged(Damage::NotAMap))
        }
    }

    /// The game mounts every member in one tree with its own data, so one outside the map's folder can
    /// replace any of that. One inside it is read only if a field names it.
    pub fn inspect(&self, found: &mut UnjudgedList) {
        let is_a_maps_folder = self.folder.starts_with("maps/") && self.folder.matches('/').count() >= 2;
        for path in self.indices.keys().filter(|path| !path.is_empty() && !path.ends_with('/')) {
            let is_inside = path.strip_prefix(&self.folder).is_some_and(|rest| rest.starts_with('/'));
            if !is_a_maps_folder || !is_inside || resolve("", path) != *path {
                found.add(Reason::Override, Holder::Map, path, "");
            }
        }
        let directory = self.bytes.get(self.zip.central_directory_start() as usize..).unwrap_or_default();
        let is_named_alike = |index| {
            let entry = self.zip.by_index_data(index).ok()?;
            let header = self.bytes.get(entry.header_start() as usize..)?;
            let length = u16::from_le_bytes(*header.get(NAME_LENGTH_AT..)?.first_chunk()?);
            Some(header.get(NAME_AT..NAME_AT + usize::from(length))? == entry.name_raw())
        };
        if self.zip.offset() > 0
            || memchr::memmem::find_iter(directory, ENTRY_MARK).count() != self.indices.len()
            || (0..self.zip.len()).any(|index| is_named_alike(index) != Some(true))
        {
            found.add(Reason::AmbiguousArchive, Holder::Map, "", "");
        }
    }

    fn within(&mut self, href: &str, room: (usize, Limit)) -> Result<Vec<u8>, ReadError> {
        let name = file_name(href);
        let index = *self.indices.get(&self.path(href)).ok_or_else(|| ReadError::Missing(quotable(name)))?;
        let bytes = unpack(&mut self.zip, index, name, room)?;
        self.unpacked_bytes += bytes.len();
        Ok(bytes)
    }
}

/// An href without its `#xpointer(...)`.
pub fn file_name(href: &str) -> &str {
    href.split_once('#').map_or(href, |(file, _)| file)
}
