//! Packs a map's files into an archive.

mod description;
mod minimap;
mod objectives;
mod objects;
mod tag;
mod terrain;
mod xml;

use std::io::{BufWriter, Cursor, Write};
use std::thread;

use h5rmg_mechanics::map::{Body, Follows};
use h5rmg_mechanics::script::Script;
use h5rmg_mechanics::settings::{Edition, MAX_PLAYERS};
use h5rmg_mechanics::{Catalogue, Map};
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use self::xml::Xml;
use super::{Flaw, MANIFEST_FILE, MAP_FILE, TAG_FILE, WriteError, script, text};
use crate::wording::generator::goal;

const NAME_FILE: &str = "name.txt";
const DESCRIPTION_FILE: &str = "description.txt";
const GOAL_FILE: &str = "goal.txt";
const SCRIPT_DOCUMENT: &str = "MapScript.xdb";
const SCRIPT_FILE: &str = "MapScript.lua";
const TERRAIN_FILES: [&str; 2] = ["GroundTerrain.bin", "UndergroundTerrain.bin"];

/// Level 1 saves a fifth of the time for files larger by two fifths; level 3 packs only a tenth tighter.
const DEFLATE_LEVEL: i64 = 2;
/// The bytes of the content's hash that go into the folder's name.
const HASH_BYTES: usize = 8;

type Packer = ZipWriter<Cursor<Vec<u8>>>;

/// The map's archive. The bytes depend on the map and the catalogue alone.
///
/// What the map's edition has no field for is left out: before Tribes of the East, that is mixed armies,
/// starting bonuses, and bans of factions in towns and taverns.
pub fn write(map: &Map, catalogue: &Catalogue) -> Result<Vec<u8>, WriteError> {
    if let Some(flaw) = flaw(map) {
        return Err(WriteError::Malformed(flaw));
    }
    let pack = |files: fn(&Map, &Catalogue, &mut Packer) -> Result<(), WriteError>| {
        let mut packer = ZipWriter::new(Cursor::new(Vec::new()));
        files(map, catalogue, &mut packer)?;
        Ok::<_, WriteError>(packer.finish()?.into_inner())
    };
    // The halves take about as long as each other. A browser has no second thread, and packs them in turn.
    let (documents, rest) = thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || pack(pack_the_rest)).ok();
        let documents = pack(pack_documents);
        (documents, helper.and_then(|it| it.join().ok()).unwrap_or_else(|| pack(pack_the_rest)))
    });
    into_folder([documents?, rest?])
}

fn pack_documents(map: &Map, catalogue: &Catalogue, packer: &mut Packer) -> Result<(), WriteError> {
    add(packer, TAG_FILE, &tag::document(map))?;
    start(packer, MAP_FILE)?;
    description::write(map, catalogue, packer)
}

fn pack_the_rest(map: &Map, catalogue: &Catalogue, packer: &mut Packer) -> Result<(), WriteError> {
    for (floor, file) in map.floors.iter().zip(TERRAIN_FILES) {
        start(packer, file)?;
        let mut out = BufWriter::with_capacity(1024, &mut *packer);
        terrain::write(floor, map.size, map.edition, &mut out)?;
        out.into_inner().map_err(std::io::Error::from)?;
    }
    let goal = goal(map.manifest.as_ref().map(|it| it.settings.map_language).unwrap_or_default());
    for (file, content) in [(NAME_FILE, &*map.name), (DESCRIPTION_FILE, &map.description), (GOAL_FILE, &goal)]
    {
        add(packer, file, &text::encode(content))?;
    }
    for (stem, floor) in minimap::floors(map) {
        add(packer, &format!("{stem}.xdb"), &minimap::document(&stem))?;
        add(packer, &format!("{stem}.dds"), &minimap::dds(floor, map.size, catalogue))?;
    }
    if let Script::Settings(settings) = &map.script {
        let document = Xml::document("Script", |xml| {
            xml.href("FileName", SCRIPT_FILE);
            xml.empty(&["ScriptText"]);
        });
        add(packer, SCRIPT_DOCUMENT, &document)?;
        add(packer, SCRIPT_FILE, script::encode(settings).as_bytes())?;
    }
    if let Some(manifest) = &map.manifest {
        add(packer, MANIFEST_FILE, &serde_json::to_vec(manifest).map_err(std::io::Error::from)?)?;
    }
    Ok(())
}

/// Nothing in a header comes from the host or the clock.
fn start(packer: &mut Packer, file: &str) -> Result<(), WriteError> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(DEFLATE_LEVEL))
        .system(System::Dos)
        .last_modified_time(DateTime::from_date_and_time(2020, 1, 1, 0, 0, 0).unwrap_or_default());
    Ok(packer.start_file(file, options)?)
}

fn add(packer: &mut Packer, file: &str, content: &[u8]) -> Result<(), WriteError> {
    start(packer, file)?;
    Ok(packer.write_all(content)?)
}

/// Moves the packed files into a folder named after their hash. The game mounts all archives in one tree,
/// where two maps in one folder would mix.
fn into_folder(halves: [Vec<u8>; 2]) -> Result<Vec<u8>, WriteError> {
    let digest = halves.iter().fold(Sha256::new(), Digest::chain_update).finalize();
    let hash: String = digest[..HASH_BYTES].iter().map(|byte| format!("{byte:02x}")).collect();
    let mut packer = ZipWriter::new(Cursor::new(Vec::new()));
    for half in halves {
        let mut loose = ZipArchive::new(Cursor::new(half))?;
        for index in 0..loose.len() {
            let file = loose.by_index_raw(index)?;
            let path = format!("Maps/Multiplayer/h5rmg-{hash}/{}", file.name()?);
            packer.raw_copy_file_rename(file, path)?;
        }
    }
    Ok(packer.finish()?.into_inner())
}

fn flaw(map: &Map) -> Option<Flaw> {
    if !crate::has_sound_planes(map) {
        return Some(Flaw::UnsoundPlanes);
    }
    let seats = map.players.iter().map(|player| player.seat);
    if !seats.chain([MAX_PLAYERS]).is_sorted_by(|a, b| a < b) {
        return Some(Flaw::SeatsOutOfOrder);
    }
    let followed = map.objects.iter().filter_map(|object| {
        if let Follows::Town(index) = object.body.follows() { Some(index) } else { None }
    });
    let is_town =
        |index: usize| map.objects.get(index).is_some_and(|object| matches!(object.body, Body::Town(_)));
    let mut linked = map.players.iter().filter_map(|player| player.main_town).chain(followed);
    (!linked.all(is_town)).then_some(Flaw::LinkToNoTown)
}

fn file_version(edition: Edition) -> u8 {
    edition.pick([1, 2, 3, 3])
}

fn text_references(xml: &mut Xml) {
    xml.href("NameFileRef", NAME_FILE);
    xml.href("DescriptionFileRef", DESCRIPTION_FILE);
}
