use super::*;
use crate::script::ModSwitch;

fn modded() -> &'static Catalogue {
    Catalogue::of(Edition::Mmh55)
}

fn under_the_mod(names: &[&str]) -> Bans {
    Bans::new(&Settings { edition: Edition::Mmh55, ..banning(names) }, modded()).unwrap()
}

fn told(bans: &Bans) -> ModSettings {
    bans.mod_settings().unwrap().clone()
}

fn left_out(bans: &Bans) -> Vec<&str> {
    modded().objects().iter().filter(|row| bans.bans_object(row)).map(|row| row.id.as_str()).collect()
}

#[test]
fn every_map_keeps_its_guards_and_its_bonus() {
    use ModSwitch::{AlreadyMixed, MixStacks, Modes};
    let bans = under_the_mod(&[]);
    let switches = [(MixStacks, false), (AlreadyMixed, true), (Modes, false)].into();
    assert_eq!(told(&bans), ModSettings { switches, ..ModSettings::default() });
    assert!(!bans.allows_object(modded().object("swan_lake").unwrap()));
    assert_eq!(super::bans(&banning(&["town portal"])).script(), Script::None);
}

#[test]
fn a_ban_keeps_the_rest_of_what_the_mod_adds() {
    let bans = under_the_mod(&["sandro", "sacred seed"]);
    assert_eq!((bans.hero_list().len(), bans.artifact_list().len()), (147, 194));
    assert!(bans.hero_list().iter().all(|href| !href.contains("Sandro") && !href.contains("Brem")));
    assert_eq!(Vec::from_iter(told(&bans).withheld_artifacts), ["ARTIFACT_RES_WOOD"]);
    assert_eq!(bans.warnings(), []);
    assert_eq!(under_the_mod(&["necropolis"]).hero_list().len(), 148 - 18);
}

#[test]
fn a_spell_takes_the_mods_tome_and_every_bank_that_teaches() {
    let bans = under_the_mod(&["puppet master"]);
    assert_eq!(
        Vec::from_iter(told(&bans).withheld_artifacts),
        ["ARTIFACT_SCROLL_OF_SPELL_X", "ARTIFACT_TOME_OF_SUMMONING_MAGIC", "ARTIFACT_WAND_OF_X"]
    );
    assert!(left_out(&bans).contains(&"blood_temple"));
    assert_eq!(bans.warnings(), [BanWarning::ModLeak(ModLeak::Wisdom)]);
}

#[test]
fn a_feature_that_gets_round_a_ban_is_turned_off() {
    for (name, switch) in [
        ("town portal", ModSwitch::TownGate),
        ("potion of mana", ModSwitch::Potions),
        ("hideous mask", ModSwitch::NegativeArtifacts),
    ] {
        assert_eq!(told(&under_the_mod(&[name])).switches.get(&switch), Some(&false), "{name}");
    }
}

#[test]
fn the_walkers_hut_is_named_while_stronghold_has_heroes() {
    assert_eq!(under_the_mod(&["town portal"]).warnings(), [BanWarning::ModLeak(ModLeak::TownPortal)]);
    assert_eq!(under_the_mod(&["instant travel"]).warnings(), [BanWarning::ModLeak(ModLeak::InstantTravel)]);
    assert_eq!(under_the_mod(&["town portal", "stronghold"]).warnings(), []);
}

#[test]
fn a_class_is_the_mods_and_takes_the_scripted_prizes() {
    let bans = under_the_mod(&["relics"]);
    assert!(bans.banned_artifacts().any(|id| id == "TITANS_TRIDENT"));
    assert!(["dragon_utopia", "crypt", "wagon"].iter().all(|id| left_out(&bans).contains(id)));
}

#[test]
fn the_mods_names_come_before_the_stock_ones_which_still_work() {
    assert!(
        under_the_mod(&["phoenix feather cape"]).banned_artifacts().eq(["ARTIFACT_DWARVEN_SMITHY_HUMMER"])
    );
    assert_eq!(canonical("sandro's cloak", modded()).unwrap(), ["Cloak of Belketh"]);
    assert!(names(stock()).iter().all(|name| canonical(name, modded()).is_ok()));
    for name in names(modded()) {
        assert_eq!(canonical(&name, modded()).unwrap(), [name.as_str()]);
    }
}

#[test]
fn a_hero_that_the_mod_retired_is_absent_unless_it_has_a_successor() {
    let absent = BanWarning::Absent { edition: Edition::Mmh55, names: vec!["Rutger".to_owned()] };
    let bans = under_the_mod(&["rutger", "yrbeth"]);
    assert_eq!(bans.warnings(), [absent]);
    assert!(bans.banned_heroes().all(|href| href.contains("AlmegirMP")) && bans.hero_list().len() == 147);
}
