//! Maps held against a small installation that the tests build.
#![allow(clippy::unwrap_used)]

use std::io::Cursor;

use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::map::{Body, Object};
use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::{Catalogue, Facing, Map, Offset, Tile};
use h5rmg_output::game::{Installation, Verification};

use crate::support::{href, sample, unzip, write, zip, zip_dated};

type Files = Vec<(String, Vec<u8>)>;

fn definition(href: &str, kind: &str, blocked: &[Offset], active: &[Offset]) -> (String, Vec<u8>) {
    let (path, element) = href.trim_matches(['/', ')']).split_once("#xpointer(/").unwrap();
    let list = |tiles: &[Offset]| {
        tiles
            .iter()
            .map(|tile| format!("<Item><x>{}</x><y>{}</y></Item>", tile.x, tile.y))
            .collect::<String>()
    };
    let fields = format!(
        "<blockedTiles>{}</blockedTiles><activeTiles>{}</activeTiles><Type>{kind}</Type>",
        list(blocked),
        list(active)
    );
    (path.to_owned(), format!("<{element}>{fields}</{element}>").into_bytes())
}

/// Every asset of the sample map, with the tables' own footprints.
fn game_files(map: &Map) -> Files {
    let objects = map.objects.iter().filter_map(|object| {
        let entry = Catalogue::stock().entry(&object.href)?;
        Some(definition(&object.href, entry.name(), entry.blocked(), entry.active()))
    });
    let layers = map.floors[0].layers.iter().map(|layer| &*layer.href);
    let others = layers.chain(map.lights.iter().chain(&map.allowed_heroes).map(String::as_str));
    let mut files: Files = objects
        .chain(
            others.map(|href| definition(&href.to_uppercase().replace("XPOINTER", "xpointer"), "", &[], &[])),
        )
        .collect();
    files.sort();
    files.dedup();
    files
}

fn install(paks: &[(&str, u16, Files)]) -> Installation<Cursor<Vec<u8>>> {
    Installation::open(
        paks.iter().map(|(name, year, files)| (name.to_string(), Cursor::new(zip_dated(files, *year)))),
    )
    .unwrap()
}

fn verify(map: &Map, paks: &[(&str, u16, Files)]) -> (Verification, Catalogue) {
    install(paks).verify(&write(map).unwrap(), map, Catalogue::stock()).unwrap()
}

#[test]
fn a_game_that_agrees_with_the_tables_has_nothing_to_report() {
    let map = sample(Edition::Toe);
    let files = game_files(&map);
    let (findings, _) = verify(&map, &[("data.pak", 2007, files.clone())]);
    assert_eq!(findings.assets, files.len());
    assert!(findings.footprints > 100);
    assert!(
        findings.missing.is_empty() && findings.differing.is_empty() && findings.unreadable.is_empty(),
        "{findings:?}"
    );
}

#[test]
fn missing_and_broken_assets_are_named() {
    let map = sample(Edition::Toe);
    let mut files = game_files(&map);
    files.retain(|(path, _)| !["C1M1", "DUNES", "RandomTown"].iter().any(|word| path.contains(word)));
    files.iter_mut().find(|(path, _)| path.contains("Sawmill")).unwrap().1.truncate(30);
    let (findings, catalogue) = verify(&map, &[("data.pak", 2007, files)]);
    let names: Vec<&str> = findings.missing.iter().filter_map(|path| path.rsplit('/').next()).collect();
    assert_eq!(names, ["C1M1.xdb", "Dunes.xdb", "RandomTown.xdb"]);
    assert!(findings.unreadable.concat().contains("Sawmill"), "{findings:?}");
    assert_eq!(
        catalogue.object("sawmill").unwrap().blocked,
        Catalogue::stock().object("sawmill").unwrap().blocked
    );
}

#[test]
fn the_newest_member_wins_whatever_the_order_of_the_archives() {
    let (map, stock) = (sample(Edition::Toe), Catalogue::stock().object("sawmill").unwrap());
    let larger = [stock.blocked.as_slice(), &[Offset::new(9, 9)]].concat();
    let patch = vec![definition(&stock.href, "", &larger, &stock.active)];
    let data = ("data.pak", 2007, game_files(&map));
    let (findings, catalogue) = verify(&map, &[("a-patch.pak", 2008, patch.clone()), data.clone()]);
    let differences: Vec<_> =
        findings.differing.iter().map(|found| (&*found.name, &*found.pak, &*found.text)).collect();
    assert_eq!(differences, [("Sawmill", "a-patch.pak", "also blocks (9, 9)")]);
    assert!(catalogue.entry(&stock.href).unwrap().blocked().contains(&Offset::new(9, 9)));
    assert_eq!(verify(&map, &[data, ("z-old.pak", 2006, patch)]).0.differing, []);
}

#[test]
fn objects_beyond_the_tables_get_their_footprints() {
    let hrefs = [
        "/MapObjects/Snow/Sawmill.xdb#xpointer(/AdvMapMineShared)",
        "/MapObjects/Mod/Fence.xdb#xpointer(/AdvMapStaticShared)",
        "Own/Lair.xdb#xpointer(/AdvMapDwellingShared)",
    ];
    let (tile, door) = ([Offset::new(1, 0)], [Offset::new(0, 0)]);
    let mut map = sample(Edition::Toe);
    let mut files = game_files(&map);
    files.extend([definition(hrefs[0], "Sawmill", &tile, &door), definition(hrefs[1], "", &tile, &[])]);
    map.objects.extend(
        hrefs.map(|href| Object::new(&href.into(), Tile::new(5, 5, 0), Facing::ALL[0], Body::Static)),
    );
    let mut members = unzip(&write(&map).unwrap());
    let (path, lair) = definition(hrefs[2], "", &tile, &door);
    members.push((members[0].0.replace("map-tag.xdb", &path), lair));
    let (findings, catalogue) =
        install(&[("data.pak", 2007, files)]).verify(&zip(&members), &map, Catalogue::stock()).unwrap();
    assert!(findings.missing.is_empty() && findings.learned >= 3, "{findings:?}");
    let entries = hrefs.map(|href| catalogue.entry(href).unwrap());
    assert_eq!(entries.map(Entry::blocked), [tile; 3]);
    assert_eq!(entries.map(Entry::category), [Some(Category::Mine), None, Some(Category::Dwelling)]);
    assert_eq!(entries[0].name(), "Sawmill");
    assert_eq!(catalogue.object("sawmill").unwrap().href, href("sawmill"));
}

#[test]
fn the_edition_goes_by_the_assets() {
    let edition = |name, files| install(&[(name, 2007, files)]).edition(Catalogue::stock());
    let files = |id| vec![definition(&href(id), "", &[], &[])];
    assert_eq!(edition("data.pak", Vec::new()), None);
    assert_eq!(edition("data.pak", files("town_haven")), Some(Edition::Base));
    assert_eq!(edition("data.pak", files("town_fortress")), Some(Edition::Hof));
    assert_eq!(edition("data.pak", files("town_stronghold")), Some(Edition::Toe));
    assert_eq!(edition("MMH55-Index.pak", files("town_stronghold")), Some(Edition::Mmh55));
}

#[test]
fn a_pak_that_is_no_archive_is_named() {
    let opened = Installation::open([("texts.pak".to_owned(), Cursor::new(b"text"))]);
    assert!(opened.err().unwrap().to_string().starts_with("texts.pak is not a ZIP archive"));
}
