//! What the players and the host are told about the bans.

use std::collections::BTreeSet;

use super::target::Target;
use super::{Bans, loopholes};
use crate::settings::{Edition, Faction};
use crate::{Catalogue, Settings};

pub(super) fn description(settings: &Settings, targets: &[Target]) -> Vec<String> {
    let switches = [
        (settings.no_instant_travel, "No Instant Travel and no flight."),
        (settings.no_necromancy, "No necromancy: Necropolis heroes cannot be picked or hired."),
        (settings.no_puppet_master, "No Puppet Master."),
        (settings.no_joiners, "No joiners: monsters always fight, and there are no creature weeks."),
    ];
    let mut lines: Vec<String> =
        switches.iter().filter(|(on, _)| *on).map(|(_, it)| it.to_string()).collect();
    if !targets.is_empty() {
        lines.push(format!("Banned: {}.", listed(targets)));
    }
    lines
}

/// A rule that the players are told of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HouseRule {
    NoInstantTravel,
    NoNecromancy,
    NoPuppetMaster,
    NoJoiners,
    /// By name, sorted.
    Banned(Vec<String>),
}

pub(super) fn house_rules(settings: &Settings, targets: &[Target]) -> Vec<HouseRule> {
    let names: BTreeSet<String> = targets.iter().map(|target| target.name().to_owned()).collect();
    let rules = [
        (settings.no_instant_travel, HouseRule::NoInstantTravel),
        (settings.no_necromancy, HouseRule::NoNecromancy),
        (settings.no_puppet_master, HouseRule::NoPuppetMaster),
        (settings.no_joiners, HouseRule::NoJoiners),
        (!names.is_empty(), HouseRule::Banned(Vec::from_iter(names))),
    ];
    rules.into_iter().filter_map(|(is_on, rule)| is_on.then_some(rule)).collect()
}

/// `absent` is what the host banned although the edition lacks it.
pub(super) fn warnings(bans: &Bans, settings: &Settings, absent: &[Target], all: &Catalogue) -> Vec<String> {
    let edition = settings.edition;
    let mut warnings = Vec::new();
    if !absent.is_empty() {
        warnings.push(format!("the {edition} edition has no {}, so that ban does nothing", listed(absent)));
    }
    let factions = Faction::ALL.iter().filter(|faction| faction.edition() <= edition);
    warnings.extend(factions.filter_map(|&faction| hero_shortage(bans, faction, settings, all)));
    for faction in bans.banned.factions.iter().filter(|_| edition < Edition::Toe) {
        warnings.push(format!(
            "the {edition} edition cannot keep {faction} out of random towns; a player who picks or draws it \
             starts without a hero"
        ));
    }
    for class in loopholes::emptied_classes(&bans.banned, settings, all) {
        warnings.push(format!("no {class} artifact is left, so chests and banks that draw one find nothing"));
    }
    let lists =
        [("spells", &bans.spell_list), ("artifacts", &bans.artifact_list), ("heroes", &bans.hero_list)];
    let written: Vec<&str> =
        lists.iter().filter(|(_, list)| !list.is_empty()).map(|(what, _)| *what).collect();
    if edition == Edition::Mmh55 && !written.is_empty() {
        warnings.push(format!(
            "under mmh55 these bans also remove all the {} that the mod adds, because a map bans by listing \
             what stays",
            written.join(" and ")
        ));
    }
    warnings
}

/// Each hero is seated once, and a player for whom none is left starts without one.
fn hero_shortage(bans: &Bans, faction: Faction, settings: &Settings, all: &Catalogue) -> Option<String> {
    let left = all.heroes().iter().filter(|hero| hero.faction == faction && bans.allows_hero(hero)).count();
    let asked = settings.factions.iter().filter(|&&seat| seat == Some(faction)).count();
    let in_lobby = settings.players.saturating_sub(settings.factions.iter().flatten().count());
    let could_pick = if bans.banned.factions.contains(&faction) { 0 } else { in_lobby };
    match left {
        _ if asked + could_pick <= left => None,
        0 => Some(format!("every {faction} hero is banned, so a {faction} player starts without a hero")),
        _ => Some(format!(
            "the bans leave {faction} heroes for only {left} of the players; any more start without a hero"
        )),
    }
}

fn listed(targets: &[Target]) -> String {
    let names: BTreeSet<&str> = targets.iter().map(|target| target.name()).collect();
    Vec::from_iter(names).join(", ")
}
