//! Each banned thing is put back into an archive.

use std::sync::LazyLock;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::{Body, Courage, Mood};

use super::specimen::{Specimen, says};
use super::surgery::href;

const SWITCHES: &str = "--no-instant-travel --no-necromancy --no-puppet-master --no-joiners";
const NAMES: &str = "--ban 'Eldritch Arrow' --ban 'Sword of Might' --ban Nur --ban 'Star Axis'";

static STRICT: LazyLock<Specimen> = LazyLock::new(|| {
    Specimen::new(&format!(
        "{SWITCHES} {NAMES} --size 136 --factions necropolis,random --fairness none --seed 1"
    ))
});

#[test]
fn a_banned_artifact_on_the_ground_or_as_a_reward() {
    let ids = [
        "ANGEL_WINGS",
        "BOOTS_OF_LEVITATION",
        "ARTIFACT_NECROMANCER_PENDANT",
        "ARTIFACT_TOME_OF_DARK_MAGIC",
        "ARTIFACT_TOME_OF_SUMMONING_MAGIC",
        "SCROLL_OF_SPELL_X",
        "WAND_OF_X",
        "SWORD_OF_RUINS",
    ];
    let mut strict = STRICT.clone();
    let (artifacts, guard) = (strict.all(Category::Artifact), strict.all(Category::Monster)[0]);
    ids.iter().zip(&artifacts).for_each(|(id, &index)| strict.map.objects[index].href = href(id));
    strict.monster(guard).reward = Some("ANGEL_WINGS".to_owned());
    let report = strict.check("");
    for &index in artifacts[..ids.len()].iter().chain([&guard]) {
        report.finds_at("ban", strict.door(index));
    }
}

#[test]
fn a_banned_object_or_one_that_could_give_what_is_banned() {
    let building = || Body::Building { group: 0 };
    let shrine = |spell: Option<&str>| Body::Shrine { spell: spell.map(str::to_owned) };
    let objects = [
        ("star_axis", building()),
        ("pyramid", building()),
        ("mage_vault", building()),
        ("dragon_utopia", building()),
        ("arcane_library", building()),
        ("prison", Body::Prison { hero: None }),
        ("shrine_1", shrine(None)),
        ("shrine_1", shrine(Some("SPELL_MAGIC_ARROW"))),
        ("shrine_3", shrine(Some("SPELL_DIMENSION_DOOR"))),
        ("shrine_3", shrine(Some("SPELL_HYPNOTIZE"))),
    ];
    let mut strict = STRICT.clone();
    let tiles = strict.clearings(strict.home(0), 1)[..objects.len()].to_vec();
    objects.into_iter().zip(&tiles).for_each(|((id, body), &tile)| _ = strict.put(id, tile, body));
    let report = strict.check("");
    tiles.into_iter().for_each(|tile| _ = report.finds_at("ban", tile));
}

#[test]
fn a_banned_entry_in_a_list_or_an_emptied_list() {
    let heroes = Catalogue::stock().heroes();
    let necromancer = heroes.iter().find(|hero| hero.faction.name() == "necropolis").unwrap();
    let nur = heroes.iter().find(|hero| hero.shown_name == "Nur").unwrap();
    let mut listed = STRICT.clone();
    listed
        .map
        .allowed_spells
        .extend(["SPELL_DIMENSION_DOOR", "SPELL_HYPNOTIZE", "SPELL_MAGIC_ARROW"].map(str::to_owned));
    listed.map.allowed_artifacts.extend(["ANGEL_WINGS", "WAND_OF_X"].map(str::to_owned));
    listed.map.allowed_heroes.extend([necromancer.href.clone(), nur.href.clone()]);
    let mut emptied = STRICT.clone();
    (emptied.map.allowed_spells, emptied.map.allowed_artifacts, emptied.map.allowed_heroes) =
        Default::default();

    let names = [
        "Instant Travel",
        "Puppet Master",
        "Eldritch Arrow",
        "Angel Wings",
        "Wand",
        &necromancer.shown_name,
        "Nur",
    ];
    for report in [listed.check(""), emptied.check("")] {
        names.iter().for_each(|name| _ = report.finds("ban", |fault| says(fault, name)));
    }
}

#[test]
fn a_necromancer_at_the_start_or_in_a_random_town() {
    let mut strict = STRICT.clone();
    strict.map.players[0].hero_in_town = true;
    let town = strict.map.players[1].main_town.unwrap();
    if let Body::Town(town) = &mut strict.map.objects[town].body {
        town.banned_factions.clear();
    }
    strict.check("").blames("ban", 0).finds_at("ban", strict.map.objects[town].tile);
}

#[test]
fn a_stack_that_could_join_and_creature_weeks() {
    let mut strict = STRICT.clone();
    let (guard, _) = strict.pockets()[0];
    let monster = strict.monster(guard);
    (monster.courage, monster.mood) = (Courage::CanFleeJoin, Mood::Wild);
    strict.map.block_creature_weeks = false;
    let report = strict.check("");
    report.finds_at("joiner", strict.door(guard)).finds("joiner", |fault| says(fault, "best chance is"));
    report.finds("joiner", |fault| says(fault, "creature weeks"));
}

#[test]
fn the_ban_flags_hold_any_map_to_them() {
    let mut lax = super::soundness::duel();
    lax.map.manifest = None;
    lax.check("").passes();
    let report = lax.check(SWITCHES);
    report
        .finds("ban", |fault| says(fault, "Instant Travel"))
        .finds("ban", |fault| says(fault, "Puppet Master"));
    let joiners =
        report.verdict["faults"].as_array().unwrap().iter().filter(|fault| says(fault, "best chance"));
    assert_eq!(joiners.count(), lax.verdict.census.may_join);
}

#[test]
fn monsters_that_break_their_level() {
    let mut duel = super::soundness::duel();
    let (border, (pocket, _)) = (duel.border_guard(0), duel.pockets()[0]);
    duel.monster(border).mood = Mood::Aggressive;
    duel.map.objects[pocket].href = href("CREATURE_BLACK_DRAGON");
    duel.monster(pocket).count = Some(1_000_000);
    duel.map.manifest.as_mut().unwrap().settings.monsters = "strong".parse().unwrap();
    let report = duel.check("");
    report.finds_at("bribe", duel.door(border)).finds("monster-level", |fault| says(fault, "median"));
    report.finds_at("stack-ceiling", duel.door(pocket)).finds_at("price-overflow", duel.door(pocket));
}
