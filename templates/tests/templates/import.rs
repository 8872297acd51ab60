//! The game's own format and IRMG's.

use std::io::Write;

use h5rmg_mechanics::settings::{Faction, Fairness, Size, Terrain};
use h5rmg_output::wording::Worded;
use h5rmg_output::wording::templates::{Advice, load_error};
use h5rmg_templates::{LoadError, MAX_BYTES};

use crate::support::{game, load, native, plan};

const DUEL: &str = "1-3:3 2-4:3 1-2:12";

fn irmg() -> String {
    let zone = |number: usize, start: bool, value: u32| {
        let town = if start { "Random" } else { "None" };
        format!(
            r#"<Zone{number}>
                <Mines Sawmill="1" Ore_Pit="1" Gold_Mine="2" Player_Related="0" />
                <MinesData Gold_MineChance="0,5" />
                <Towns><Town1 Type="{town}" /><Town2 Type="None" /></Towns>
                <TerrainType>Orcish</TerrainType>
                <IsStartingZone>{start}</IsStartingZone>
                <SizePrecentage>25%</SizePrecentage>
                <ObjectsSet1 Appear_Chance="1." Dwelling_Number="0-2"><objects><BattleObjects>
                    <Object Name="Towns" Value="900000" MaxNumber="1" Chance="1.0" />
                    <Object Name="Crypt" Value="{value}" MaxNumber="2" Chance="0.5"><Item><Pos /></Item></Object>
                    <Object Name="Arena" Value="9000" MaxNumber="" Chance="1.0" />
                </BattleObjects></objects></ObjectsSet1>
            </Zone{number}>"#
        )
    };
    let link = |(number, from): (usize, usize)| {
        let guards = r#"<Guards Type="NormalValueMode" Value="36000" />"#;
        format!(r#"<Connection{number} Zone="{from}" Connects_To="3">{guards}</Connection{number}>"#)
    };
    let zones = [zone(1, true, 10_000), zone(2, true, 10_000), zone(3, false, 50_000)].concat();
    let links = [(1, 1), (2, 1), (3, 2), (4, 2)].map(link).concat();
    format!("<IRMG><Connections>{links}</Connections><Zones>{zones}</Zones></IRMG>")
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_zone_number_must_be_whole() {
    for element in ["Index", "DestZoneIndex"] {
        let text = native(2, DUEL).replace(&format!("<{element}>3<"), &format!("<{element}>1e-300<"));
        let error = load_error(&load(text).unwrap_err(), "a.xdb");
        assert!(error.contains(&format!("`{element}` cannot be `1e-300`")), "{error:?}");
    }
}

#[test]
fn a_native_zone_keeps_its_contents() {
    let extras = "<Dwellings><Item>0</Item><Item>2</Item></Dwellings><AbandonedMines>1</AbandonedMines>\
                  <Setting>RACE_INFERNO</Setting><Town>false</Town>";
    let template = load(native(2, DUEL).replace("<Town>false</Town>", extras)).unwrap();
    let plan = plan(&template, &game(2, Size::Small));
    let yard = &plan.zones[1];
    assert_eq!((yard.richness, yard.towns, yard.terrain), (3.0, 0, Some(Terrain::Lava)));
    assert_eq!(yard.mines, ["sawmill", "ore_pit", "abandoned_mine"].map(|id| Some(id.to_owned())));
    assert_eq!(yard.dwellings, [2, 2]);

    let mut expert = game(2, Size::Small);
    expert.fairness = Fairness::Expert;
    assert_eq!(crate::support::plan(&template, &expert).zones[1].mines[2], None);
}

#[test]
fn an_irmg_zone_gets_its_expected_contents_and_keeps_its_doubled_links() {
    let plan = plan(&load(irmg()).unwrap(), &game(2, Size::Small));
    let centre = &plan.zones[1];
    assert_eq!((centre.richness, centre.size, centre.terrain), (5.0, 0.5, Some(Terrain::Taiga)));
    assert_eq!(plan.zones[0].mines, ["sawmill", "ore_pit", "gold_mine"].map(|id| Some(id.to_owned())));
    assert_eq!(plan.zones[0].dwellings, [1]);
    assert_eq!(plan.links.iter().map(|link| link.guard).collect::<Vec<_>>(), [20.0, 20.0]);
    assert!(
        plan.notes
            .iter()
            .map(Worded::worded)
            .any(|note| note.starts_with("not carried over") && note.contains("object tables"))
    );
}

#[test]
fn a_native_zone_keeps_its_town_its_monsters_and_its_counts() {
    let extras = "<Town>true</Town><Setting>RACE_DWARF</Setting><TownGuardStrenght>9</TownGuardStrenght>\
                  <GuardMultiplier>1.5</GuardMultiplier><TreasureBuildingPoints>24</TreasureBuildingPoints>\
                  <TreasureChestDensity>8</TreasureChestDensity><Prisons>2</Prisons>";
    let plan =
        plan(&load(native(2, DUEL).replace("<Town>false</Town>", extras)).unwrap(), &game(2, Size::Medium));
    let yard = &plan.zones[1];
    assert_eq!((yard.faction, yard.garrison, yard.monsters), (Some(Faction::Fortress), Some(5.0), 1.5));
    assert_eq!((yard.banks, yard.chests), (Some(3), Some(4 + 3)));
    assert_eq!(yard.required, ["prison"; 2]);
    assert!(plan.links.iter().all(|link| link.is_stated));
}

#[test]
fn an_irmg_zone_keeps_its_town_its_monsters_and_its_counts() {
    let town = r#"<Town1 Type="Haven" TownWalls="Citadel" MageGuildLevel="2" />"#;
    let objects = r#"</BattleObjects>
        <Other><Object Name="Chest" MaxNumber="8" Chance="0.5" /></Other>
        <Artifacts><Object Name="Sword of Might" MaxNumber="4" Chance="0.5" /></Artifacts>"#;
    let file = irmg()
        .replace(r#"<Town1 Type="None" />"#, town)
        .replace("<TerrainType>", "<MonsterStrength>Scary</MonsterStrength><TerrainType>")
        .replace("</BattleObjects>", objects);
    let template = load(file).unwrap();
    let centre = template.to_toml().split("\n\n").nth(3).unwrap().to_owned();
    let keys = "monsters = 1.5\nchests = 4\nbanks = 1\nartifacts = [\"minor\", \"minor\"]\n\
                faction = \"haven\"\nbuildings = [\"citadel\", \"guild_2\"]";
    assert!(centre.contains(keys), "{centre}");
    assert!(template.notes().iter().any(|note| note.worded().contains("shift of tiers")));
}

#[test]
fn an_imports_counts_give_way_to_a_small_size_with_a_note() {
    let banks = "<TreasureBuildingPoints>300</TreasureBuildingPoints><Town>false";
    let (template, tiny) =
        (load(native(2, DUEL).replace("<Town>false", banks)).unwrap(), game(2, Size::Tiny));
    let thinned = plan(&template, &tiny);
    assert_eq!(thinned.zones[1].banks, None);
    assert!(thinned.notes.iter().any(|note| note.worded().contains("no room for the file's chests")));
    assert_eq!(plan(&template, &game(2, template.usual_size(&tiny))).zones[1].banks, Some(38));
}

#[test]
fn an_imported_file_loads_again_as_the_same_map() {
    for file in [irmg(), native(2, "1-3:7 2-4:9 1-2:12 3-5:9 4-5:9")] {
        let (imported, settings) = (load(file).unwrap(), game(2, Size::Medium));
        let (first, again) =
            (plan(&imported, &settings), plan(&load(imported.to_toml()).unwrap(), &settings));
        assert_eq!((first.zones, first.links), (again.zones, again.links));
    }
}

#[test]
fn drifted_contents_is_reported_in_the_files_own_words() {
    let drifted =
        native(2, DUEL).replace("<Index>4</Index>", "<Index>4</Index><TreasureDensity>50</TreasureDensity>");
    let notes = load(drifted).unwrap().notes().iter().map(Worded::worded).collect::<Vec<_>>().join("\n");
    assert!(notes.contains("twin zones `3` and `4`: richness 3 and 3.2 became 3.1"), "{notes}");
    assert!(notes.contains("TreasureDensity (0 against 50)"), "{notes}");
}

#[test]
fn a_file_imports_the_same_however_it_was_saved() {
    let clean = native(2, DUEL).replace("Test", "Кольцо &amp; щит");
    let saved = [
        format!("\u{feff}\n <?xml version=\"1.0\"?><!-- a --><!DOCTYPE a>{clean}").into_bytes(),
        clean.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1251.encode(&clean).0.into_owned(),
        clean
            .replace("true", " TRUE\t")
            .replace("Zones>", "ZONES >")
            .replace("<Size>10", "<size> 10 ")
            .into_bytes(),
        clean.replace("<Zones>", "<Editor a='1'/><Diagram><Item/></Diagram><Zones><Note/>").into_bytes(),
        clean.replace("<Town>", "<Road><Size>3</Size></Road><Town>").replace("&amp;", "&").into_bytes(),
        clean.replace("<Zones>", "<x:Zones xmlns='' a='<' a='&b;'>\u{1}<1st/>").into_bytes(),
        format!("{clean} and <more>").into_bytes(),
        gzipped(clean.as_bytes()),
    ];
    let expected = load(&clean).unwrap();
    assert_eq!(expected.name(), "Кольцо & щит");
    for bytes in saved {
        assert_eq!(load(bytes).unwrap().to_toml(), expected.to_toml());
    }
}

#[test]
fn mistakes_that_the_game_accepts_are_mended_and_reported() {
    let to_nowhere = native(2, &format!("{DUEL} 3-4:5"))
        .replace("4</DestZoneIndex><GuardStrenght>5", "9</DestZoneIndex><GuardStrenght>5");
    let mistakes = [
        (to_nowhere, 10, "names zone 9, which does not exist"),
        (native(2, &format!("{DUEL} 3-3:5")), 10, "to itself"),
        (native(2, &format!("{DUEL} 5-6:5")), 6, "no start has a way to zone 5"),
        (native(2, "1-3:3 2-4:3 1-2:0"), 9, "enemies are joined without a guard"),
    ];
    for (file, line, message) in mistakes {
        let template = load(file).unwrap();
        let problem = template.mended().next().unwrap();
        assert!(problem.place.line == line && Advice::on(problem).message.contains(message), "{problem:?}");
        assert!(plan(&template, &game(2, Size::Small)).notes[0].worded().contains(message));
    }
}

#[test]
fn a_pair_listed_twice_gets_one_passage() {
    let template = load(native(2, &format!("{DUEL} 3-1:3"))).unwrap();
    assert_eq!(template.to_toml(), load(native(2, DUEL)).unwrap().to_toml());
}

#[test]
fn mistakes_without_a_plain_meaning_are_refused() {
    let mistakes = [
        (native(2, "1-3:3 2-4:3"), "disconnected"),
        (native(1, DUEL), "at least 2 start zones"),
        (native(2, DUEL).replace("<Index>4", "<Index>3"), "two zones have the number 3"),
        (native(2, DUEL).replace("30000", "30,000"), "cannot be `30,000`"),
        (native(2, DUEL).replace("false", "maybe"), "cannot be `maybe`"),
    ];
    for (file, message) in mistakes {
        let Err(LoadError::Faulty(problems)) = load(file) else { panic!("{message}") };
        assert!(Advice::on(&problems[0]).message.contains(message), "{problems:?}");
    }
}

#[test]
fn damaged_and_oversized_files_are_unreadable() {
    let long_chain: String = (1..=64).map(|zone| format!("{zone}-{}:5 ", zone + 1)).collect();
    let files = [
        ("<RMGTemplate/>".into(), "no zones"),
        ("<AdvMapDesc></AdvMapDesc>".into(), "not a template's root"),
        (native(2, DUEL).replace("</Zones>", "").into_bytes(), "<Zones> of line 1 is ended by"),
        ("<a>".repeat(100).into_bytes(), "nested deeper"),
        (format!("<IRMG>{}", "<a/>".repeat(500_000)).into_bytes(), "more elements"),
        (
            format!("<IRMG{}/>", String::from_iter((0..1001).map(|n| format!(" a{n}=''")))).into_bytes(),
            "more attributes",
        ),
        (native(2, &long_chain).into_bytes(), "more zones than the limit of 64"),
        (gzipped(&vec![b' '; MAX_BYTES as usize + 1]), "larger than the limit"),
    ];
    for (bytes, cause) in files {
        let Err(LoadError::Unreadable(problem)) = load(bytes) else { panic!("{cause}") };
        assert!(Advice::on(&problem).message.contains(cause), "{problem:?}");
    }
    let whole = irmg();
    for length in (1..whole.len()).step_by(37) {
        assert!(matches!(load(&whole[..length]), Err(LoadError::Unreadable(_))), "{length}");
    }
}
