//! Archives that are written and read back, and other people's.

use std::io::Cursor;
use std::process::Command;

use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::{Catalogue, Grid, Map};
use h5rmg_output::archive::{WriteError, read};

use crate::support::{corpus, member, replaced, sample, shared, unzip, write, zip};

/// Without the terms whose usual value the reader cannot tell, which the writer takes from the model.
fn read_back(bytes: &[u8]) -> Map {
    let mut map = read(bytes).expect("it opens");
    for object in &mut map.objects {
        let kind = Catalogue::stock().entry(&object.href).and_then(|entry| entry.object());
        object.terms.retain(|term| kind.is_none_or(|kind| !term.is_usual_for(kind)));
    }
    map.players.iter_mut().for_each(|slot| slot.terms.retain(|term| term.field != "CanChangeBonus"));
    map
}

#[test]
fn every_edition_reads_back_as_it_was_written() {
    for &edition in Edition::ALL {
        let map = sample(edition);
        assert!(read_back(&write(&map).unwrap()) == map, "{edition}");
    }
}

#[test]
fn no_header_depends_on_the_host_or_the_day() {
    let bytes = write(&sample(Edition::Toe)).unwrap();
    assert_eq!(bytes, write(&read(&bytes).unwrap()).unwrap());
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    for index in 0..zip.len() {
        let file = zip.by_index(index).unwrap();
        assert_eq!((file.system(), file.last_modified().unwrap().year()), (zip::System::Dos, 2020));
        assert_eq!(file.version_needed(), 20);
    }
}

#[test]
fn maps_that_differ_in_anything_get_different_folders() {
    let folder = |map: &Map| {
        let mut folders: Vec<String> = unzip(&write(map).unwrap())
            .iter()
            .map(|(path, _)| path.rsplit_once('/').unwrap().0.to_owned())
            .collect();
        folders.dedup();
        assert_eq!(folders.len(), 1);
        folders.remove(0)
    };
    let map = sample(Edition::Toe);
    let mut moved = map.clone();
    moved.objects[5].tile.x += 1;
    assert!(folder(&map).starts_with("Maps/Multiplayer/h5rmg-"));
    assert_ne!(folder(&map), folder(&moved));
    assert_ne!(folder(&map), folder(&Map { name: "Other".to_owned(), ..map.clone() }));
}

#[test]
fn the_thumbnail_shows_terrain_alone_with_north_at_the_top() {
    let map = sample(Edition::Toe);
    let dds = |map: &Map| member(&write(map).unwrap(), "minimap_floor_01.dds");
    let picture = dds(&map).unwrap();
    let pixel = |x: usize, y: usize| &picture[128 + 4 * (256 * y + x)..][..4];
    assert_eq!(pixel(128, 0), [0x55, 0xd9, 0xff, 255], "sand");
    assert_eq!(pixel(128, 255), [0x1d, 0x7a, 0x30, 255], "grass");
    assert_eq!(pixel(0, 255), [0x0e, 0x3d, 0x18, 255], "closed grass");
    assert_eq!(dds(&Map { objects: Vec::new(), players: Vec::new(), ..map.clone() }), Some(picture));
    assert_eq!(dds(&Map { minimap: false, ..map }), None);
}

#[test]
fn an_href_with_markup_stays_an_href() {
    let mut map = sample(Edition::Toe);
    map.objects[5].href = "/a\"/><b c='&'>.xdb".into();
    map.allowed_spells.push("A & <B>".to_owned());
    assert!(Map { unjudged: Vec::new(), ..read_back(&write(&map).unwrap()) } == map);
}

#[test]
fn a_map_that_contradicts_itself_is_not_written() {
    let changes: [fn(&mut Map); 4] = [
        |map| map.floors[1].levels = Grid::filled(3, 0),
        |map| map.floors.clear(),
        |map| map.players[1].seat = 0,
        |map| map.players[0].main_town = Some(3),
    ];
    for change in changes {
        let mut map = sample(Edition::Toe);
        change(&mut map);
        assert!(matches!(write(&map), Err(WriteError::Malformed(_))));
    }
    let mut map = sample(Edition::Toe);
    map.objects[3].body = Body::Other;
    assert!(matches!(write(&map), Err(WriteError::Unwritable(_))));
}

#[test]
fn objects_are_found_wherever_an_editor_keeps_them() {
    let map = sample(Edition::Toe);
    let bytes = write(&map).unwrap();
    let xml = String::from_utf8(member(&bytes, "map.xdb").unwrap()).unwrap();
    let item = |id: usize, kind: &str| {
        let start = xml.find(&format!("<Item href=\"#n:inline({kind})\" id=\"item_{id}\">")).unwrap();
        let body = &xml[start..][xml[start..].find('>').unwrap() + 1..];
        let body = &body[..body.find(&format!("</{kind}>")).unwrap() + kind.len() + 3];
        (&xml[start..xml[start..].find(body).unwrap() + start + body.len()], body)
    };
    let ((town_item, town), (monster_item, monster)) = (item(0, "AdvMapTown"), item(3, "AdvMapMonster"));
    let link = "href=\"#xpointer(id(item_0)/AdvMapTown)\"";
    let bytes = replaced(&bytes, "map.xdb", town_item, &format!("<Item/><Item {link}>"));
    let inline = format!("<MainTown href=\"#n:inline(AdvMapTown)\" id=\"item_0\">{town}</MainTown>");
    let bytes = replaced(&bytes, "map.xdb", &format!("<MainTown {link}/>"), &inline);
    let bytes =
        replaced(&bytes, "map.xdb", monster_item, "<Item href=\"Own/IMP.xdb#xpointer(/AdvMapMonster)\">");
    let mut members = unzip(&replaced(&bytes, "map-tag.xdb", "map.xdb", "Renamed.xdb"));
    members.push((members[0].0.replace("map-tag", "own/imp"), format!("\u{FEFF}{monster}").into_bytes()));
    members[1].0 = members[1].0.replace("map.xdb", "renamed.XDB").replace('/', "\\");
    assert!(read_back(&zip(&members)) == map);
}

#[test]
#[ignore = "needs ../shared"]
fn every_corpus_map_opens() {
    let maps = corpus();
    assert_eq!(maps.len(), 8);
    for (name, bytes) in maps {
        let map = read(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(name.contains(&format!("-{}", map.size)), "{name}");
        assert_eq!(map.floors.len() == 2, name.ends_with("underground"), "{name}");
        let edition = name.split('-').next().unwrap().parse().unwrap_or(Edition::Toe);
        assert_eq!(map.edition, edition, "{name}");
        if name.starts_with("mp-8p") {
            assert_eq!((map.players.len(), map.objects.len()), (8, 4670));
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_edition_passes_the_independent_lint() {
    let folder = tempfile::tempdir().unwrap();
    for &edition in Edition::ALL {
        let path = folder.path().join(format!("{edition}.h5m"));
        std::fs::write(&path, write(&sample(edition)).unwrap()).unwrap();
        let lint =
            Command::new(shared().join("tools/lint-h5m")).arg("--multiplayer").arg(path).output().unwrap();
        let said = String::from_utf8_lossy(&lint.stdout);
        assert!(said.contains("1 of 1 maps pass, 0 errors, 0 warnings"), "{said}");
    }
}
