//! `generate --install` and `check --game`, on small installations that the tests build.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use h5rmg_mechanics::catalogue::href_key;
use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::{Catalogue, Offset};
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use crate::support::{Run, Sandbox};

const GENERATE: &str = "generate --seed 1 --size 72 --install";
const TRIBES: &str = "Heroes of Might and Magic 5 Tribes of the East";

/// Files by their path in the game.
type Files = BTreeMap<String, String>;

fn pak(files: &Files, year: u16) -> Vec<u8> {
    let date = DateTime::from_date_and_time(year, 1, 1, 0, 0, 0).unwrap();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path.trim_start_matches('/'), SimpleFileOptions::default().last_modified_time(date))
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A game that has one creature of the edition.
fn install_game(sandbox: &Sandbox, folder: &str, edition: Edition) {
    let creature =
        Catalogue::stock().creatures().iter().find(|creature| creature.edition == edition).unwrap();
    sandbox.write(
        &format!("{folder}/data/data.pak"),
        pak(&[(href_key(&creature.href), String::new())].into(), 2007),
    );
}

#[test]
fn install_puts_the_map_in_the_maps_folder_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    install_game(&sandbox, "Герои 5", Edition::Toe);
    let made = sandbox.run(&format!("{GENERATE} --game 'Герои 5' --json")).succeeds().json();
    let file = made["installed"].as_str().unwrap();
    assert_eq!((sandbox.list(".").len(), sandbox.list("Герои 5/Maps").len()), (1, 1));
    sandbox.run(&format!("check '{file}'")).succeeds();

    sandbox.run(&format!("{GENERATE} --game 'Герои 5/Maps'")).succeeds().tells("installed already");
    sandbox.write(file, "precious");
    sandbox.run(&format!("{GENERATE} --game 'Герои 5' --force")).is_refused("--install replaces nothing");
    assert_eq!(sandbox.read_text(file), "precious");
}

#[test]
fn the_environment_names_the_game_and_a_copy_can_be_kept() {
    let sandbox = Sandbox::new();
    install_game(&sandbox, "game", Edition::Toe);
    sandbox.write("game/maps/theirs.h5m", "");
    Run::of(sandbox.command(&format!("{GENERATE} -o mine.zip")).env("H5RMG_GAME", "game")).succeeds();
    assert!(sandbox.read("game/maps/mine.h5m") == sandbox.read("mine.zip"));
}

#[test]
fn an_edition_newer_than_the_games_is_refused() {
    let sandbox = Sandbox::new();
    install_game(&sandbox, "game", Edition::Hof);
    for newer in ["toe", "mmh55"] {
        sandbox.run(&format!("{GENERATE} --game game --edition {newer}")).is_refused("add --edition hof");
    }
    assert_eq!(sandbox.list("game"), ["data"]);
    sandbox.run(&format!("{GENERATE} --game game --edition base")).succeeds();
    sandbox.write("game/data/MMH55-Index.pak", pak(&Files::new(), 2020));
    sandbox.run(&format!("{GENERATE} --game game --edition mmh55")).succeeds();
}

#[test]
fn a_map_that_is_not_for_the_mod_is_installed_in_it_with_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("game/data/MMH55-Index.pak", pak(&Files::new(), 2020));
    sandbox.run(&format!("{GENERATE} --game game")).succeeds().tells("add --edition mmh55");
    assert!(
        !sandbox.run(&format!("{GENERATE} --game game --edition mmh55")).succeeds().stderr.contains("MMH5.5")
    );
}

#[test]
fn another_ending_is_told_its_folder() {
    let sandbox = Sandbox::new();
    for (file, folder) in [("map.pak", "its data folder"), ("map.ZIP", "its UserMODs folder")] {
        sandbox.run(&format!("generate --size 72 --seed 1 -o {file}")).succeeds().tells(folder);
    }
}

#[test]
fn a_folder_without_a_game_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{GENERATE} --game .")).is_refused("there is no game in .");
    sandbox.run(&format!("{GENERATE} --game absent")).is_refused("it is not a folder");
}

// On Windows the search would find, and write to, the developer's own game.
#[cfg(unix)]
#[test]
fn the_usual_places_are_searched_for_a_game_that_can_load_the_map() {
    Sandbox::new().run(GENERATE).is_refused("--game or H5RMG_GAME");
    for shelf in [
        ".local/share/Steam/steamapps/common",
        "second disk/steamapps/common",
        ".local/share/Steam/steamapps/compatdata/1234/pfx/drive_c/GOG Games",
        ".wine/drive_c/Program Files (x86)/Ubisoft",
        "Games/ubisoft-connect/drive_c/Program Files (x86)/Ubisoft/Ubisoft Game Launcher/games",
    ] {
        let sandbox = Sandbox::new();
        let libraries =
            format!("\"1\"\n{{\n\t\"path\"\t\t\"{}\"\n}}\n", sandbox.path("second disk").display());
        sandbox.write(".local/share/Steam/steamapps/libraryfolders.vdf", libraries);
        sandbox.write(&format!("{shelf}/Heroes 3/Maps/other.h3m"), "");
        install_game(&sandbox, &format!("{shelf}/Heroes of Might and Magic 5"), Edition::Base);
        install_game(&sandbox, &format!("{shelf}/{TRIBES}"), Edition::Toe);
        sandbox.run(GENERATE).succeeds();
        assert_eq!(sandbox.list(&format!("{shelf}/{TRIBES}/Maps")).len(), 1, "{shelf}");
    }
}

fn definition(blocked: &[Offset], active: &[Offset]) -> String {
    let items = |tiles: &[Offset]| -> String {
        tiles.iter().map(|tile| format!("<Item><x>{}</x><y>{}</y></Item>", tile.x, tile.y)).collect()
    };
    let (blocked, active) = (items(blocked), items(active));
    format!("<Shared><blockedTiles>{blocked}</blockedTiles><activeTiles>{active}</activeTiles></Shared>")
}

/// Every file that the map names, with the footprints of our tables.
fn files_for(archive: &[u8]) -> Files {
    let (catalogue, mut text) = (Catalogue::stock(), String::new());
    let mut zip = ZipArchive::new(Cursor::new(archive)).unwrap();
    let map = (0..zip.len()).find(|&n| zip.by_index(n).unwrap().name_raw().ends_with(b"/map.xdb")).unwrap();
    zip.by_index(map).unwrap().read_to_string(&mut text).unwrap();
    let textures = catalogue.textures().iter().map(|texture| &*texture.href);
    let hrefs = text.split('"').filter(|href| href.starts_with("/") && href.contains(".xdb")).chain(textures);
    let contents = |href| catalogue.entry(href).map(|entry| definition(entry.blocked(), entry.active()));
    hrefs.map(|href| (href_key(href), contents(href).unwrap_or_default())).collect()
}

#[test]
fn check_finds_missing_assets_and_uses_the_newest_footprints() {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", "--seed 1 --size 72");
    let mut files = files_for(&sandbox.read("map.h5m"));
    sandbox.write("game/data/data.pak", pak(&files, 2007));
    let found = sandbox.run("check map.h5m --game game --json").succeeds().json()[0]["game"].take();
    assert!(
        found["footprints"].as_u64().unwrap() > 20 && found["differing"] == serde_json::json!([]),
        "{found}"
    );

    let sawmill = Catalogue::stock().object("sawmill").unwrap();
    let block: Vec<Offset> = (-5..=5).flat_map(|x| (-5..=5).map(move |y| Offset::new(x, y))).collect();
    let huge = [(href_key(&sawmill.href), definition(&block, &sawmill.active))].into();
    sandbox.write("game/UserMODs/mod.h5u", pak(&huge, 2006));
    sandbox.run("check map.h5m --game game").succeeds();
    sandbox.write("game/UserMODs/mod.h5u", pak(&huge, 2008));
    sandbox
        .run("check map.h5m --game game")
        .exits(1)
        .prints("differs from our tables on Sawmill")
        .prints("overlap: ");

    files.remove(&href_key(&sawmill.href));
    sandbox.write("bare/data/data.pak", pak(&files, 2007));
    sandbox.run("check map.h5m --game bare").exits(1).prints("lacks /MapObjects/Sawmill");
    sandbox.write("bare/data/cut.pak", "PK");
    sandbox.run("check map.h5m --game bare").is_refused("cut.pak is not a ZIP archive");
}
