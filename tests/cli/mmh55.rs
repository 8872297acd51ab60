//! Maps for the mod MMH5.5.

use std::sync::LazyLock;

use h5rmg::{Bonus, Edition};
use h5rmg_mechanics::catalogue::Entry;
use h5rmg_mechanics::script::{ModSettings, Script};
use h5rmg_mechanics::{Catalogue, Map};
use h5rmg_output::archive;

use crate::audit::unpacked::Unpacked;
use crate::support::{Run, Sandbox, run};

static BANNING: LazyLock<Vec<u8>> =
    LazyLock::new(|| made("--fairness expert --ban 'town portal, sandro, sacred seed'"));

fn made(arguments: &str) -> Vec<u8> {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", &format!("--edition mmh55 --seed 1 {arguments}"));
    sandbox.read("map.h5m")
}

fn checked(bytes: &[u8], flags: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("map.h5m", bytes);
    sandbox.run(&format!("check map.h5m {flags}"))
}

/// [`BANNING`] with a text replaced in one member, which must hold it.
fn edited(member: &str, old: &str, new: &str) -> Vec<u8> {
    let mut archive = Unpacked::of(&BANNING);
    let text = String::from_utf8(archive.member(member).clone()).unwrap();
    assert!(text.contains(old), "{member} lacks {old}");
    *archive.member(member) = text.replacen(old, new, 1).into_bytes();
    archive.packed()
}

fn released_map() -> Map {
    archive::read(include_bytes!("../fixtures/v1/map.h5m")).unwrap()
}

#[test]
fn a_map_has_the_mods_artifacts_and_keeps_its_heroes() {
    let (map, modded) = (archive::read(&BANNING).unwrap(), Catalogue::of(Edition::Mmh55));
    let entries = Vec::from_iter(map.objects.iter().filter_map(|object| modded.entry(&object.href)));
    assert!(
        entries.iter().any(|entry| matches!(entry, Entry::Artifact(row) if row.edition == Edition::Mmh55))
    );
    assert_eq!(map.allowed_heroes.len(), 147);
    assert!(map.allowed_artifacts.iter().any(|id| id == "ARTIFACT_RES_ORE"));
    let verdict = checked(&BANNING, "--json").succeeds().json()[0]["verdict"].take();
    let [only] = &verdict["mod_warnings"].as_array().unwrap()[..] else { panic!("{verdict}") };
    assert!(only.to_string().contains("Walker's Hut"));
    checked(&BANNING, "--edition toe").exits(1).prints("is not in the toe edition");
}

#[test]
fn a_changed_script_fails_the_check() {
    const LAST_SWITCH: &str = "H55_TownGateEnabled = 0;";
    const DOES_MORE: &str = "does more than give MMH5.5 its settings";
    let added = |line| format!("{LAST_SWITCH}\r\n{line}");
    for (member, old, new, cause) in [
        ("MapScript.lua", LAST_SWITCH, added("SetPlayerResource(1, 6, 200000);"), DOES_MORE),
        ("MapScript.lua", LAST_SWITCH, added("H55_EnableModes = 1;"), DOES_MORE),
        (
            "MapScript.lua",
            LAST_SWITCH,
            added("H55_RPGPotions = 0;"),
            "H55_RPGPotions is 0 in the map's script",
        ),
        ("MapScript.lua", LAST_SWITCH, String::new(), "H55_TownGateEnabled is unset in the map's script"),
        ("MapScript.lua", "Modes = 0", "Modes = 1".into(), "H55_EnableModes is 1 in the map's script, and 0"),
        ("MapScript.lua", "ARTIFACT_RES_WOOD, ", String::new(), "does not withhold ARTIFACT_RES_WOOD"),
        ("MapScript.lua", "{", "{ARTIFACT_ORB_01, ".into(), "withholds ARTIFACT_ORB_01"),
        ("MapScript.xdb", "<ScriptText/>", "<ScriptText>Win()</ScriptText>".into(), DOES_MORE),
        ("MapScript.xdb", "MapScript.lua", "/scripts/other.lua".into(), DOES_MORE),
        (archive::MANIFEST_FILE, "mmh55", "toe".into(), "its edition has no script"),
    ] {
        checked(&edited(member, old, &new), "").exits(1).prints(cause);
    }
    let mut unscripted = Unpacked::of(&BANNING);
    unscripted.map.link("MapScript", "");
    checked(&unscripted.packed(), "").exits(1).prints("the map has no script");
}

#[test]
fn a_demanded_ban_must_be_in_the_script() {
    checked(&BANNING, "--ban 'potion of mana' --all")
        .exits(1)
        .prints("Potion of Mana, which the script lets MMH5.5 hand out")
        .prints("H55_RPGPotions, which the script leaves on");
}

#[test]
fn a_map_of_the_first_revision_passes_and_is_told_what_the_mod_does_to_it() {
    let mut map = released_map();
    map.manifest.as_mut().unwrap().settings.edition = Edition::Mmh55;
    map.script = Script::Settings(ModSettings::default());
    let run = checked(&archive::write(&map, Catalogue::stock()).unwrap(), "").succeeds();
    let told = [
        "rerolls every guard",
        "replaces the starting bonus",
        "can still hand out 3 of the banned artifacts",
        "Town Gate",
        "list of artifacts shuts out 99",
        "the figures are the unmodded game's",
    ];
    told.into_iter().fold(run, Run::prints);
}

#[test]
fn a_map_for_another_edition_is_warned_of_the_mod_only_if_that_is_asked() {
    let bytes = archive::write(&released_map(), Catalogue::stock()).unwrap();
    assert!(!checked(&bytes, "").succeeds().stdout.contains("MMH5.5"));
    checked(&bytes, "--edition mmh55").succeeds().prints("the map has no script");
}

#[test]
fn a_computers_seat_takes_the_gold_bonus_from_expert_fairness() {
    let bonus = |bytes: &[u8]| archive::read(bytes).unwrap().players[0].bonus;
    assert_eq!(bonus(&BANNING), Bonus::Gold);
    assert_eq!(bonus(&made("--fairness expert --size 72 --computer 2")), Bonus::Artifact);
}

#[test]
fn what_only_the_mod_has_can_be_banned_there_and_shared() {
    run("generate --ban 'sacred seed'").is_refused("cannot ban Sacred Seed: only the edition mmh55 has it");
    let sandbox = Sandbox::new();
    let first = sandbox.generate("a.h5m", "--edition mmh55 --size 72 --seed 1 --ban 'orb of air, kyrre'");
    let again = sandbox.generate("b.h5m", &format!("--code {}", first["code"].as_str().unwrap()));
    assert_eq!(first["checksum"], again["checksum"]);
}
