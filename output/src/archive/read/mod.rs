//! Opens any edition's map, whoever wrote it.

pub(crate) mod document;
mod fields;
mod markup;
pub(crate) mod members;
mod objects;
mod places;
mod script;
mod terrain;
mod values;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use h5rmg_mechanics::map::{GarbledText, Object, Player};
use h5rmg_mechanics::script::Script;
use h5rmg_mechanics::settings::{Bonus, Edition, MAX_PLAYERS};
use h5rmg_mechanics::unmodelled::{Holder, Reason, UnjudgedList};
use h5rmg_mechanics::{Manifest, Map};
use serde::Deserialize;

use self::document::{Document, Element};
use self::fields::Inspector;
use self::members::{Members, file_name};
use self::objects::{ObjectReader, spelled_list};
use self::places::Places;
use super::limits::Limit;
use super::spelling::Spelled;
use super::{Damage, LIGHT_FIELDS, MANIFEST_FILE, ReadError, TAG_FILE, TERRAIN_FIELDS, quotable, text};

/// The widths of the closed frame that the editor offers. Without one, a way could lead round the walls.
const BORDERS: RangeInclusive<f64> = 1.0..=20.0;

/// The map in an archive. What the model has no place for is a term or unjudged, unless it is harmless.
pub fn read(bytes: &[u8]) -> Result<Map, ReadError> {
    let mut members = Members::open(bytes)?;
    let mut found = UnjudgedList::default();
    members.inspect(&mut found);
    let (mut map, terrain_files) = all_but_the_terrain(&mut members, &mut found)?;
    for (floor, file) in terrain_files.iter().enumerate() {
        map.floors.push(terrain::floor(file, &members.bytes(file)?, map.size, floor > 0, &mut found)?);
    }
    Ok(Map { unjudged: found.0, ..map })
}

/// Also gives each floor's file, to be unpacked once the description is out of memory.
fn all_but_the_terrain(
    members: &mut Members,
    found: &mut UnjudgedList,
) -> Result<(Map, Vec<String>), ReadError> {
    let description = members.description()?;
    let root = description.root();
    let size = size(root)?;
    let floors = 1 + usize::from(root.flag("HasUnderground"));
    let terrain_file = |&field: &&'static str| {
        root.href_of(field).map(String::from).ok_or_else(|| root.damaged(Damage::NamesNoFile { field }))
    };
    let terrain_files = TERRAIN_FIELDS[..floors].iter().map(terrain_file).collect::<Result<_, _>>()?;
    let (players, objects) = players_and_objects(members, &description, found)?;
    let hrefs = |field| root.items(field).filter_map(|item| item.attribute("href")).map(String::from);
    let (script, is_for_the_mod) = script::read(members, root);
    if script == Script::Other {
        found.add(Reason::Script, Holder::Map, file_name(&root.href_of("MapScript").unwrap_or_default()), "");
    }
    let mut garbled_texts = Vec::new();
    let map = Map {
        name: text_file(members, root, "NameFileRef", &mut garbled_texts)?,
        description: text_file(members, root, "DescriptionFileRef", &mut garbled_texts)?,
        garbled_texts,
        edition: edition(root, is_for_the_mod)?,
        size,
        border: (root.number("BorderSize")? as usize).min(size / 2),
        floors: Vec::new(),
        lights: LIGHT_FIELDS[..floors].iter().map_while(|field| hrefs(field).next()).collect(),
        players,
        custom_teams: root.flag("CustomTeams"),
        objects,
        allowed_spells: root.words("spellIDs"),
        allowed_artifacts: root.words("artifactIDs"),
        allowed_heroes: hrefs("AvailableHeroes").collect(),
        block_creature_weeks: root
            .child("MoonCalendarModifications")
            .is_some_and(|it| it.flag("BlockMonstersWeeks")),
        minimap: hrefs("thumbnailImages").next().is_some(),
        script,
        manifest: members.small_file(MANIFEST_FILE)?.map(|json| manifest(&json)).transpose()?,
        unjudged: Vec::new(),
    };
    if !BORDERS.contains(&root.number("BorderSize")?) {
        found.add(Reason::OddValue, Holder::Map, "BorderSize", &root.text_of("BorderSize"));
    }
    // By its version the game adds runes and warcries to the list of spells.
    if map.edition >= Edition::Toe && root.text_of("Version") != "3" {
        found.add(Reason::OddValue, Holder::Map, "Version", &root.text_of("Version"));
    }
    Ok((map, terrain_files))
}

/// Also inspects every other field of the tag and the description.
fn players_and_objects(
    members: &mut Members,
    description: &Document,
    found: &mut UnjudgedList,
) -> Result<(Vec<Player>, Vec<Object>), ReadError> {
    let places = Places::find(description)?;
    if let Some(item) = places.odd_item {
        found.add(Reason::OddMarkup, Holder::Map, description.name(), item.tag());
    }
    let mut inspector = Inspector::new(&places, found);
    if members.has(TAG_FILE) {
        inspector.root(&members.document(TAG_FILE)?, "AdvMapDescTag");
    }
    inspector.root(description, "AdvMapDesc");
    let players = players(description.root(), &places, &mut inspector)?;
    let (mut reader, mut indices) = (ObjectReader::new(&places), 0..);
    let objects = places.read_each(members, |element| {
        reader.object(element, inspector.object(element, indices.next().unwrap_or_default()))
    })?;
    inspector.finish(description.root().number("Version")? as u8);

    let mut seen = HashSet::new();
    for (index, object) in objects.iter().enumerate() {
        if seen.insert(object.href.as_ptr()) && members.has(&object.href) {
            found.add(Reason::OwnDefinition, Holder::Object(index), file_name(&object.href), "");
        }
    }
    Ok((players, objects))
}

fn size(root: Element) -> Result<usize, ReadError> {
    let (wide, high) = (root.number("TileX")? as usize, root.number("TileY")? as usize);
    Limit::Size.admit(wide.max(high))?;
    if wide == high && wide > 0 { Ok(wide) } else { Err(root.damaged(Damage::NotSquare { wide, high })) }
}

/// A shipped map keeps its texts in the game's own data, so one may be missing.
fn text_file(
    members: &mut Members,
    root: Element,
    field: &str,
    garbled: &mut Vec<GarbledText>,
) -> Result<String, ReadError> {
    let Some(href) = root.href_of(field) else { return Ok(String::new()) };
    let bytes = members.small_file(&href)?.unwrap_or_default();
    if !text::is_legible(&bytes) {
        garbled.push(GarbledText(quotable(file_name(&href))));
    }
    Ok(text::decode(&bytes))
}

/// By the shape of the file. MMH5.5 has the shape of Tribes of the East, and is known only by the script.
fn edition(root: Element, is_for_the_mod: bool) -> Result<Edition, ReadError> {
    let version = root.number("Version")?;
    if version < 3.0 && root.child("CustomGoal").is_none() {
        return Ok(if version >= 2.0 || root.child("sRMGProps").is_some() {
            Edition::Hof
        } else {
            Edition::Base
        });
    }
    Ok(if is_for_the_mod { Edition::Mmh55 } else { Edition::Toe })
}

fn players(root: Element, places: &Places, inspector: &mut Inspector) -> Result<Vec<Player>, ReadError> {
    let player = |(seat, slot): (usize, Element)| {
        let fixed_bonus =
            Bonus::from_word(&slot.text_of("DefaultBonus")).filter(|_| !slot.flag("CanChangeBonus"));
        let tavern = slot.child("TavernFilter");
        Ok(Player {
            seat,
            team: slot.number("Team")? as usize,
            main_town: places.linked_by(slot, "MainTown"),
            hero_in_town: slot.flag("HeroInTown"),
            human: slot.flag("CanBeHumanPlayer"),
            computer: slot.flag("CanBeComputerPlayer"),
            bonus: fixed_bonus.unwrap_or_default(),
            tavern_bans: tavern.map(|tavern| spelled_list(tavern, "BannedHeroesRaces")).unwrap_or_default(),
            terms: inspector.terms_of(Holder::Seat(seat)),
        })
    };
    let slots = root.items("players").take(MAX_PLAYERS).enumerate();
    slots.filter(|(_, slot)| slot.flag("ActivePlayer")).map(player).collect()
}

fn manifest(json: &[u8]) -> Result<Manifest, ReadError> {
    /// All that every version is sure to have.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let json = json.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(json);
    let damaged = |error: serde_json::Error| ReadError::damaged(MANIFEST_FILE, Damage::undecodable(error));
    let Versioned { version } = serde_json::from_slice(json).map_err(damaged)?;
    if version > u64::from(Manifest::NEWEST_VERSION) {
        return Err(ReadError::NewerManifest(version));
    }
    serde_json::from_slice(json).map_err(damaged)
}
