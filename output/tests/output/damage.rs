//! Archives that are broken, or past a limit.

use std::sync::LazyLock;

use h5rmg_mechanics::settings::Edition;
use h5rmg_output::archive::limits::Limit;
use h5rmg_output::archive::{MANIFEST_FILE, ReadError, read};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::support::{edited, replaced, sample, unzip, write, zip};

static GOOD: LazyLock<Vec<u8>> =
    LazyLock::new(|| write(&sample(Edition::Toe)).expect("the sample is writable"));

fn complaint(bytes: &[u8]) -> String {
    read(bytes).err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn each_kind_of_damage_is_named() {
    let without = |name: &str| {
        zip(&unzip(&GOOD).into_iter().filter(|(path, _)| !path.ends_with(name)).collect::<Vec<_>>())
    };
    let mut two_maps = unzip(&GOOD);
    two_maps.push(("Maps/Multiplayer/other/map-tag.xdb".to_owned(), Vec::new()));
    let mut flipped = GOOD.clone();
    flipped[3000] ^= 0x55;
    let as_utf16 = |mark: &'static str, unit: fn(u16) -> [u8; 2]| {
        edited(&GOOD, "map.xdb", |xml| {
            *xml = format!("{mark}{}", String::from_utf8_lossy(xml)).encode_utf16().flat_map(unit).collect();
        })
    };
    let cases = [
        (as_utf16("\u{FEFF}", u16::to_le_bytes), "map.xdb is in UTF-16"),
        (as_utf16("\u{FEFF}", u16::to_be_bytes), "map.xdb is in UTF-16"),
        (as_utf16("", u16::to_le_bytes), "map.xdb is in UTF-16"),
        (Vec::new(), "not a ZIP archive"),
        (GOOD[..GOOD.len() / 2].to_vec(), "cut short"),
        (flipped, "map.xdb is damaged"),
        (without(".xdb"), "holds no map"),
        (zip(&two_maps), "holds 2 maps"),
        (without("UndergroundTerrain.bin"), "lacks UndergroundTerrain.bin"),
        (edited(&GOOD, "map.xdb", |xml| xml.truncate(5000)), "map.xdb is damaged"),
        (replaced(&GOOD, "map.xdb", "</TileX>", "</Tile>"), "bad XML in line 5"),
        (replaced(&GOOD, "map.xdb", "<x>14<", "<x>NaN<"), "x of Pos is not a number: NaN"),
        (replaced(&GOOD, "map.xdb", "<TileX>72", "<TileX>96"), "96 x 72, which is not a square"),
        (edited(&GOOD, "GroundTerrain.bin", |terrain| terrain.truncate(900)), "GroundTerrain.bin is damaged"),
        (replaced(&GOOD, MANIFEST_FILE, "\"seed\"", "\"weed\""), "missing field `seed`"),
        (replaced(&GOOD, MANIFEST_FILE, "\"version\":2", "\"version\":3"), "needs a newer release"),
    ];
    for (bytes, expected) in cases {
        assert!(complaint(&bytes).contains(expected), "`{}` lacks `{expected}`", complaint(&bytes));
    }
}

#[test]
fn a_map_that_another_tool_saved_again_is_the_same_map() {
    let mut dotted =
        Vec::from_iter(unzip(&GOOD).into_iter().map(|(path, bytes)| (format!("./{path}"), bytes)));
    dotted.extend(["./", "./Maps/"].map(|folder| (folder.to_owned(), Vec::new())));
    let marked = edited(&GOOD, MANIFEST_FILE, |json| *json = ["\u{FEFF}".as_bytes(), json].concat());
    for bytes in [zip(&dotted), marked] {
        assert!(read(&bytes).unwrap() == read(&GOOD).unwrap());
    }
}

/// The archive with another unpacked size stated for `map.xdb`, its second member.
fn stating_size(size: u32) -> Vec<u8> {
    let mut bytes = GOOD.clone();
    let entry =
        (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"PK\x01\x02")).nth(1).unwrap_or_default();
    bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    bytes
}

#[test]
fn input_past_a_limit_is_refused() {
    let past = |limit: Limit, piece: &str| piece.repeat(limit.most() + 1);
    let with_objects = |xml: &str| replaced(&GOOD, "map.xdb", "<objects>", &format!("<objects>{xml}"));
    let crowd: Vec<_> = (0..=Limit::Members.most()).map(|n| (n.to_string(), Vec::new())).collect();
    let mut layered = sample(Edition::Toe);
    layered.floors[0].layers = vec![layered.floors[0].layers[0].clone(); Limit::Layers.most() + 1];
    let cases = [
        (Limit::ArchiveBytes, vec![0; Limit::ArchiveBytes.most() + 1]),
        (Limit::ContentBytes, stating_size(4_000_000_000)),
        (Limit::UnpackedBytes, stating_size(100_000_000)),
        (
            Limit::TextBytes,
            edited(&GOOD, "name.txt", |name| *name = past(Limit::TextBytes, "a").into_bytes()),
        ),
        (Limit::Members, zip(&crowd)),
        (Limit::Objects, with_objects(&past(Limit::Objects, "<Item/>"))),
        (Limit::Elements, with_objects(&past(Limit::Elements, "<a/>"))),
        (Limit::Depth, with_objects(&past(Limit::Depth, "<a>"))),
        (Limit::ValueBytes, with_objects(&past(Limit::ValueBytes, "a"))),
        (Limit::Size, replaced(&GOOD, "map.xdb", "<TileX>72", "<TileX>100000")),
        (Limit::Layers, write(&layered).unwrap()),
    ];
    for (limit, bytes) in cases {
        assert_eq!(read(&bytes).err(), Some(ReadError::PastLimit(limit)));
    }
}

#[test]
fn a_member_is_not_unpacked_beyond_its_stated_size() {
    assert!(
        complaint(&stating_size(100)).starts_with("map.xdb is damaged"),
        "{}",
        complaint(&stating_size(100))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_changed_member_gives_a_map_or_a_one_line_message(member: Index, near_start: bool, at: Index, byte: u8) {
        let mut members = unzip(&GOOD);
        let content = &mut member.get_mut(&mut members).1;
        let at = at.index(if near_start { content.len().min(64) } else { content.len() });
        content[at] = byte;
        match read(&zip(&members)) {
            Ok(map) => prop_assert!(map.floors.iter().all(|floor| floor.passable.side() == map.size + 1)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
