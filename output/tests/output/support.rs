//! A small map with one of everything, and ways to take its archive apart.
#![allow(clippy::unwrap_used)]

use std::io::{Cursor, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::{Category, Grade, Grant, ObjectKind};
use h5rmg_mechanics::manifest::ZoneClaim;
use h5rmg_mechanics::map::{
    Body, Courage, Follows, Monster, Mood, Object, Player, PointLight, Stack, Town, TownBuilding,
};
use h5rmg_mechanics::settings::{Bonus, Edition, Faction};
use h5rmg_mechanics::terrain::{Floor, Layer};
use h5rmg_mechanics::{Catalogue, Facing, Grid, Manifest, Map, Settings, Tile};
use h5rmg_output::archive::{self, WriteError};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub const SIZE: usize = 72;
pub const AWKWARD_NAME: &str = "=<b>Дуэль</b> & \"co\" </script>";

pub fn href(id: &str) -> Arc<str> {
    Arc::clone(&Catalogue::stock().object(id).unwrap().href)
}

/// The folder of reference maps and tools, beside the project.
pub fn shared() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../shared")
}

/// The name and bytes of each of other people's maps.
pub fn corpus() -> Vec<(String, Vec<u8>)> {
    let paths = shared().join("corpus").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let maps = paths.filter(|path| path.extension().is_some_and(|ending| ending == "h5m"));
    maps.map(|path| (path.file_stem().unwrap().display().to_string(), std::fs::read(path).unwrap())).collect()
}

/// Grass in the south and sand in the north.
fn floor() -> Floor {
    let layer = |id: &str, from_row: usize| Layer {
        href: Arc::clone(
            &Catalogue::stock().textures().iter().find(|texture| texture.id == id).unwrap().href,
        ),
        weights: Grid::from_fn(SIZE + 1, |_, y| if y >= from_row { 255 } else { 0 }),
    };
    Floor {
        layers: vec![layer("grass", 0), layer("sand_dunes", SIZE / 2)],
        heights: Grid::from_fn(SIZE + 1, |x, y| 2.0 + (x * y % 7) as f32 / 16.0),
        passable: Grid::from_fn(SIZE + 1, |x, _| u8::from(x > 3)),
        ..Floor::blank(SIZE)
    }
}

fn army() -> Vec<Stack> {
    vec![Stack { creature: "CREATURE_ARCHER".into(), count: 20 }]
}

fn body_of(kind: &ObjectKind) -> Body {
    let element = kind.href.rsplit_once("/AdvMap").unwrap().1.trim_end_matches("Shared)");
    match element {
        "Town" => {
            let catalogue = Catalogue::stock();
            let buildings = catalogue.built_up(catalogue.town_buildings(), kind.faction);
            Body::Town(Town { garrison: army(), follows: Follows::Player(1), buildings, ..Town::default() })
        }
        "Mine" | "DwarvenWarren" => Body::Mine { owner: None, army: army() },
        "AbanMine" => Body::AbandonedMine,
        "Monster" => Body::Monster(Monster::default()),
        "Artifact" => Body::Artifact { spell: None, army: Vec::new() },
        "Treasure" => Body::Treasure { amount: (kind.category == Category::Chest).then_some(2) },
        "Dwelling" => Body::Dwelling { owner: None, follows: Follows::Town(0) },
        "Shrine" => Body::Shrine { spell: Some("SPELL_MAGIC_ARROW".to_owned()) },
        "Garrison" => Body::Garrison { owner: Some(0), army: army() },
        "Prison" => Body::Prison { hero: None },
        "Shipyard" => Body::Shipyard { launch: h5rmg_mechanics::Offset::new(4, -1) },
        "Tent" => Body::Tent,
        _ => Body::Building { group: if kind.category == Category::Portal { 7 } else { 0 } },
    }
}

/// Two floors, three players in two teams, and every object and field that the edition has.
pub fn sample(edition: Edition) -> Map {
    let (catalogue, toe) = (Catalogue::stock(), edition >= Edition::Toe);
    let banned = || if toe { vec![Faction::Necropolis] } else { Vec::new() };
    let mut objects = Vec::new();
    for seat in 0..3 {
        let buildings = vec![TownBuilding { kind: "TB_TAVERN".to_owned(), level: 1, max_level: 5 }];
        let town = Town { owner: Some(seat), buildings, banned_factions: banned(), ..Town::default() };
        let tile = Tile::new(14 + 22 * seat as i32, 36, 0);
        objects.push(Object::new(&href("town_random"), tile, Facing::ALL[seat], Body::Town(town)));
    }
    let monster = Monster {
        count: Some(30),
        others: if toe { army() } else { Vec::new() },
        mood: Mood::Wild,
        courage: Courage::AlwaysFight,
        frozen: true,
        ignores_difficulty: toe,
        reward: Some("SWORD_OF_RUINS".to_owned()),
        spoils: [1, 2, 3, 4, 5, 6, 700],
        ..Monster::default()
    };
    let imp = &catalogue.creature("CREATURE_IMP").unwrap().href;
    objects.push(Object::new(imp, Tile::new(20, 12, 0), Facing::ALL[0], Body::Monster(monster)));
    let kinds = catalogue.objects().iter().filter(|kind| kind.edition <= edition);
    let twice = catalogue.object("monolith_two_way");
    for (n, kind) in (0..).zip(kinds.chain(twice)) {
        let tile = Tile::new(6 + n % 15 * 4, 6 + n / 15 * 4, u8::from(kind.id != "gate_in"));
        if kind.grade != Grade::Unknown || matches!(body_of(kind), Body::Building { .. }) {
            objects.push(Object::new(&kind.href, tile, Facing::new(n), body_of(kind)));
        }
    }
    let scrolls = catalogue.artifacts().iter().filter(|row| row.grants == Some(Grant::RandomSpell));
    for (x, scroll) in (30..).zip(scrolls) {
        let body = Body::Artifact { spell: Some("SPELL_MAGIC_ARROW".to_owned()), army: Vec::new() };
        objects.push(Object::new(&scroll.href, Tile::new(x, 12, 0), Facing::ALL[0], body));
    }
    for n in 0..40 {
        let tile = Tile::new(10 + n, 60, n as u8 % 2);
        objects.push(Object::new(
            &catalogue.scenery()[n as usize % 3].href,
            tile,
            Facing::new(n / 7),
            Body::Static,
        ));
    }
    objects.last_mut().unwrap().lights.push(PointLight {
        height: 6.0,
        colour: [0.22, 0.61, 1.0],
        radius: 20.0,
    });
    let player = |seat| Player {
        seat,
        team: seat / 2,
        main_town: Some(seat),
        hero_in_town: true,
        human: seat < 2,
        computer: true,
        bonus: if toe { Bonus::Gold } else { Bonus::Lobby },
        tavern_bans: banned(),
        terms: Vec::new(),
    };
    let zones = vec![ZoneClaim { tile: Tile::new(9, 9, 0), orbit: 0 }];
    let mut for_edition = Settings::default();
    (for_edition.edition, for_edition.no_instant_travel) = (edition, true);
    Map {
        script: Bans::new(&for_edition, Catalogue::of(edition)).unwrap().script(),
        name: AWKWARD_NAME.to_owned(),
        description: "Two lines\nof text".to_owned(),
        edition,
        floors: vec![floor(), floor()],
        lights: vec!["/Lights/_(AmbientLight)/AdvMap/C1M1.xdb#xpointer(/AmbientLight)".to_owned(); 2],
        players: (0..3).map(player).collect(),
        custom_teams: true,
        objects,
        allowed_spells: vec!["SPELL_MAGIC_ARROW".to_owned()],
        allowed_artifacts: vec!["SWORD_OF_RUINS".to_owned()],
        allowed_heroes: vec![catalogue.heroes()[0].href.clone()],
        block_creature_weeks: true,
        minimap: true,
        manifest: Some(Manifest {
            version: Manifest::NEWEST_VERSION,
            revision: 1,
            seed: u64::MAX,
            settings: Settings::default(),
            zones,
            strong_exit: false,
        }),
        ..Map::blank(SIZE)
    }
}

/// Each member's path and content.
pub fn unzip(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let member = |index| {
        let (mut file, mut content) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut content).unwrap();
        (file.name().unwrap().into_owned(), content)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(member).collect()
}

pub fn zip_dated(members: &[(String, Vec<u8>)], year: u16) -> Vec<u8> {
    let date = zip::DateTime::from_date_and_time(year, 1, 1, 0, 0, 0).unwrap();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in members {
        let stored = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored);
        zip.start_file(path, stored.last_modified_time(date)).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn zip(members: &[(String, Vec<u8>)]) -> Vec<u8> {
    zip_dated(members, 2020)
}

pub fn member(archive: &[u8], name: &str) -> Option<Vec<u8>> {
    unzip(archive)
        .into_iter()
        .find(|(path, _)| path.ends_with(&format!("/{name}")))
        .map(|(_, content)| content)
}

/// The archive with one member's content changed.
pub fn edited(archive: &[u8], name: &str, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut members = unzip(archive);
    edit(&mut members.iter_mut().find(|(path, _)| path.ends_with(&format!("/{name}"))).unwrap().1);
    zip(&members)
}

/// The archive with the first `old` in one member replaced.
pub fn replaced(archive: &[u8], name: &str, old: &str, new: &str) -> Vec<u8> {
    edited(archive, name, |content| {
        let text = String::from_utf8_lossy(content).into_owned();
        assert!(text.contains(old), "{name} lacks {old}");
        *content = text.replacen(old, new, 1).into_bytes();
    })
}

pub fn write(map: &Map) -> Result<Vec<u8>, WriteError> {
    archive::write(map, Catalogue::stock())
}
