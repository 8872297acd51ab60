mod under_the_mod;

use super::*;
use crate::catalogue::{ArtifactClass, SpellKind};

fn stock() -> &'static Catalogue {
    Catalogue::stock()
}

fn banning(names: &[&str]) -> Settings {
    Settings { ban: names.iter().map(|&name| name.to_owned()).collect(), ..Settings::default() }
}

fn bans(settings: &Settings) -> Bans {
    Bans::new(settings, stock()).unwrap()
}

fn refusal(settings: &Settings) -> BanError {
    Bans::new(settings, stock()).unwrap_err()
}

fn banned_objects(bans: &Bans) -> Vec<&str> {
    stock().objects().iter().filter(|row| !bans.allows_object(row)).map(|row| row.id.as_str()).collect()
}

#[test]
fn without_bans_nothing_is_listed_or_said() {
    for &edition in Edition::ALL {
        let bans = bans(&Settings { edition, ..Settings::default() });
        let said = [bans.spell_list(), bans.artifact_list(), bans.hero_list()];
        assert_eq!(said.concat(), [""; 0]);
        assert_eq!(bans.house_rules(), []);
        assert_eq!(bans.warnings(), []);
    }
}

#[test]
fn no_instant_travel_closes_flight_tomes_scrolls_and_banks() {
    let bans = bans(&Settings { no_instant_travel: true, ..Settings::default() });
    assert_eq!(bans.spell_list().len(), stock().spells().len() - 1);
    assert!(!bans.spell_list().contains(&"SPELL_DIMENSION_DOOR".to_owned()));
    assert_eq!(
        Vec::from_iter(bans.banned_artifacts()),
        [
            "ANGEL_WINGS",
            "ARTIFACT_TOME_OF_SUMMONING_MAGIC",
            "BOOTS_OF_LEVITATION",
            "SCROLL_OF_SPELL_X",
            "WAND_OF_X"
        ]
    );
    assert_eq!(
        banned_objects(&bans),
        ["mage_vault", "pyramid", "dragon_utopia", "sunken_temple", "arcane_library"]
    );
}

#[test]
fn a_spell_banned_by_name_is_banned_as_by_its_switch() {
    let by_name = bans(&banning(&["puppet-master"]));
    let by_switch = bans(&Settings { no_puppet_master: true, ..Settings::default() });
    assert!(by_name.banned_artifacts().any(|id| id == "ARTIFACT_TOME_OF_DARK_MAGIC"));
    assert_eq!(by_name.artifact_list(), by_switch.artifact_list());
    assert_eq!(by_name.spell_list(), by_switch.spell_list());
    assert_eq!(banned_objects(&by_name), banned_objects(&by_switch));
}

#[test]
fn a_low_spell_stops_its_shrines_rolling_and_spares_the_banks() {
    let bans = bans(&banning(&["slow"]));
    assert_eq!([1, 2].map(|level| bans.allows_random_spell(level)), [false, true]);
    assert_eq!(banned_objects(&bans), ["arcane_library"]);
}

#[test]
fn a_shrine_with_no_spell_left_is_banned() {
    let first_level =
        stock().spells().iter().filter(|spell| spell.level == 1 && spell.kind == SpellKind::Spell);
    let names: Vec<&str> = first_level.map(|spell| spell.name.as_str()).collect();
    assert_eq!(banned_objects(&bans(&banning(&names))), ["shrine_1", "arcane_library"]);
}

#[test]
fn no_necromancy_bans_the_heroes_and_warns_a_necropolis_player() {
    let mut settings = Settings { no_necromancy: true, ..Settings::default() };
    let quiet = bans(&settings);
    assert_eq!(quiet.hero_list().len(), 56);
    assert!(quiet.hero_list().iter().all(|href| !href.contains("Necropolis")));
    assert_eq!(quiet.banned_factions(), [Faction::Necropolis]);
    assert_eq!(banned_objects(&quiet), ["prison"]);
    assert_eq!(quiet.warnings(), []);

    settings.factions = vec![Some(Faction::Necropolis), None];
    let faction = Faction::Necropolis;
    assert_eq!(bans(&settings).warnings(), [BanWarning::FewHeroes { faction, left: 0 }]);
    settings.edition = Edition::Hof;
    assert!(
        bans(&settings).warnings().contains(&BanWarning::FactionStays { edition: Edition::Hof, faction })
    );
    assert_eq!(bans(&settings).banned_factions(), []);
}

#[test]
fn a_banned_object_takes_the_placeholders_that_could_become_it() {
    assert_eq!(banned_objects(&bans(&banning(&["gold"]))), ["resource_random", "gold_pile"]);
    assert_eq!(banned_objects(&bans(&banning(&["hill fort"]))), ["hill_fort", "hill_fort_filtered"]);
    assert_eq!(banned_objects(&bans(&banning(&["barracks"]))), ["dwelling_random_3", "haven_dwelling_3"]);
    assert_eq!(banned_objects(&bans(&banning(&["Haven Military Post"]))).len(), 5);
}

#[test]
fn the_name_that_players_see_comes_before_an_id() {
    assert!(bans(&banning(&["weakness"])).banned_spells().eq(["SPELL_CURSE"]));
    assert!(bans(&banning(&["spell_weakness"])).banned_spells().eq(["SPELL_WEAKNESS"]));
    for (given, meant) in [
        ("Orrin", "Dougal"),
        ("razzak", "Razzak"),
        ("isher", "Razzak"),
        ("dimension door", "Instant Travel"),
        ("Black Market", "black_market"),
        ("tree of knowledge", "tree_of_knowledge"),
        ("utopia", "Dragon Utopia"),
    ] {
        assert_eq!(canonical(given, stock()).unwrap(), [meant]);
    }
}

#[test]
fn every_canonical_name_stands_for_itself_alone() {
    for name in names(stock()) {
        assert_eq!(canonical(&name, stock()).unwrap(), [name.as_str()]);
    }
}

#[test]
fn a_ban_that_cannot_be_kept_is_refused_with_the_reason() {
    let nearest = |given| match refusal(&banning(&[given])) {
        BanError::Unknown(name) => name.nearest,
        other => panic!("{other:?}"),
    };
    assert_eq!([nearest("town portl"), nearest("")], [Some("Town Portal".to_owned()), None]);
    assert_eq!(refusal(&banning(&["black dragon"])), BanError::Creature("Black Dragon".to_owned()));
    for (settings, name, need) in [
        (banning(&["sawmill"]), "Sawmill", Need::OpeningMine),
        (banning(&["town_random"]), "Random town", Need::LobbyTown),
        (
            Settings { underground: true, ..banning(&["gate_in"]) },
            "Subterranean Gate (surface)",
            Need::WayUnderground,
        ),
        (
            Settings { factions: vec![Some(Faction::Haven), None], ..banning(&["haven"]) },
            "haven",
            Need::StartingFaction,
        ),
    ] {
        assert_eq!(refusal(&settings), BanError::Needed { name: name.to_owned(), need });
    }
}

#[test]
fn banning_everything_never_allows_everything() {
    let spells: Vec<&str> = stock().spells().iter().map(|row| row.id.as_str()).collect();
    let artifacts: Vec<&str> = stock().artifacts().iter().map(|row| row.id.as_str()).collect();
    let factions: Vec<&str> = Faction::ALL.iter().map(|faction| faction.name()).collect();
    for (what, names) in
        [(AllowList::Spells, &spells[..]), (AllowList::Artifacts, &artifacts), (AllowList::Heroes, &factions)]
    {
        assert_eq!(refusal(&banning(names)), BanError::Everything(what));
    }
    let all_of_the_base_game = Settings { edition: Edition::Base, ..banning(&factions[..6]) };
    assert_eq!(refusal(&all_of_the_base_game), BanError::Everything(AllowList::Heroes));
}

#[test]
fn lists_hold_only_what_the_edition_has() {
    let bans = bans(&Settings { edition: Edition::Base, ..banning(&["haste", "deleb", "vampirism"]) });
    assert_eq!((bans.spell_list().len(), bans.hero_list().len()), (43, 47));
    assert!(bans.artifact_list().iter().all(|id| !id.contains("TOME")));
    assert_eq!(
        bans.warnings(),
        [BanWarning::Absent { edition: Edition::Base, names: vec!["Vampirism".to_owned()] }]
    );
    assert_eq!(bans.house_rules(), [HouseRule::Banned(vec!["Deleb".to_owned(), "Haste".to_owned()])]);
    assert!(!bans.allows_creature(stock().creature("CREATURE_DEATH_KNIGHT").unwrap()));
}

fn classes_left(bans: &Bans) -> Vec<ArtifactClass> {
    let listed = bans.artifact_list();
    let rows = stock().artifacts().iter();
    assert!(
        rows.clone().all(|row| bans.allows_artifact(row) == (listed.is_empty() || listed.contains(&row.id)))
    );
    Vec::from_iter(BTreeSet::from_iter(rows.filter(|row| bans.allows_artifact(row)).map(|row| row.class)))
}

#[test]
fn a_class_of_artifacts_leaves_the_list_and_the_banks_stay() {
    use ArtifactClass::{Grail, Major, Minor};
    for name in ["relics", "Relic", "artifact_relic"] {
        let bans = bans(&banning(&[name]));
        assert_eq!(classes_left(&bans), [Minor, Major, Grail]);
        assert_eq!(banned_objects(&bans), ["artifact_relic", "artifact_any"]);
        assert_eq!(bans.house_rules(), [HouseRule::Banned(vec!["relics".to_owned()])]);
    }
    assert_eq!(classes_left(&bans(&banning(&["artifacts"]))), [Grail]);
    assert_eq!(classes_left(&bans(&banning(&["random artifact"]))), ArtifactClass::ALL);
}

#[test]
fn the_first_revision_banned_only_the_random_relic() {
    let bans = Bans::of_revision(1, &banning(&["artifact_relic"]), stock()).unwrap();
    assert_eq!(classes_left(&bans), ArtifactClass::ALL);
    assert_eq!(banned_objects(&bans), ["artifact_relic"]);
}

#[test]
fn a_kind_or_a_plural_bans_its_objects() {
    for (name, count) in
        [("chests", 4), ("banks", 16), ("bank", 16), ("shrines", 4), ("dwellings", 41), ("prisons", 1)]
    {
        assert_eq!(banned_objects(&bans(&banning(&[name]))).len(), count, "{name}");
    }
}

#[test]
fn no_kind_takes_the_name_of_a_single_thing() {
    let single = Target::all(stock()).filter(|target| !matches!(target, Target::Kind(_)));
    for name in single.map(Target::name) {
        assert!(name.parse::<Kind>().is_err(), "{name}");
    }
}

#[test]
fn what_has_a_switch_points_to_it() {
    assert_eq!(refusal(&banning(&["Necromancy"])), BanError::HasSwitch(BanSwitch::Necromancy));
    assert_eq!(refusal(&banning(&["diplomacy"])), BanError::HasSwitch(BanSwitch::Joiners));
}
