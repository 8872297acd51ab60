//! The archive and its members. Whatever can be read is audited too.

use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use h5rmg::{Difficulty, Edition, Request};
use h5rmg_mechanics::Catalogue;
use h5rmg_output::archive;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::sample;

pub const TERRAIN: &str = "/GroundTerrain.bin";
pub const XML: &str = "/map.xdb";
pub const MANIFEST: &str = archive::MANIFEST_FILE;

static MEMBERS: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let mut zip = ZipArchive::new(Cursor::new(written(Edition::Toe))).unwrap();
    let indices = 0..zip.len();
    let unpack = |index| {
        let (mut member, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        member.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(member.name_raw()).into_owned(), bytes)
    };
    indices.map(unpack).collect()
});

fn written(edition: Edition) -> Vec<u8> {
    archive::write(&sample::map(edition), Catalogue::stock()).unwrap()
}

pub fn archives() -> impl Iterator<Item = Vec<u8>> {
    Edition::ALL.iter().copied().map(written)
}

/// The sample map's member whose name ends so.
pub fn member(ending: &str) -> &'static [u8] {
    &MEMBERS.iter().find(|(name, _)| name.ends_with(ending)).unwrap().1
}

pub fn check(archive: &[u8]) {
    if let Ok(checked) = h5rmg::check(archive, &Request::default()) {
        checked.survey(Difficulty::Heroic);
    }
}

/// Checks the sample map with one member replaced, which takes the input past the ZIP's checksums.
pub fn check_with(ending: &str, replacement: &[u8]) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in MEMBERS.iter() {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        zip.write_all(if name.ends_with(ending) { replacement } else { bytes }).unwrap();
    }
    check(zip.finish().unwrap().get_ref());
}
