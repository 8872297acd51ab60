//! What the players and the host are told about the bans.

use std::collections::BTreeSet;

use super::target::Target;
use super::{Bans, loopholes};
use crate::catalogue::{ArtifactClass, SpellRole};
use crate::settings::{Edition, Faction};
use crate::{Catalogue, Settings};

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

/// Something that the host may not expect of the bans.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BanWarning {
    /// The edition lacks these anyway. By name, sorted.
    Absent {
        edition: Edition,
        names: Vec<String>,
    },
    /// More players could have the faction than it has heroes left.
    FewHeroes {
        faction: Faction,
        left: usize,
    },
    /// The edition's files cannot keep a faction out of random towns.
    FactionStays {
        edition: Edition,
        faction: Faction,
    },
    /// Random draws of this class find nothing.
    EmptyClass(ArtifactClass),
    ModLeak(ModLeak),
}

/// A way round a ban that the scripts of MMH5.5 offer, and that no map can close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModLeak {
    /// The perk teaches a spell at level 25, whatever the map's list says.
    Wisdom,
    /// Stronghold's shamans and witches learn it from a Walker's Hut.
    TownPortal,
    /// As for [`Self::TownPortal`].
    InstantTravel,
}

pub(super) fn house_rules(settings: &Settings, targets: &[Target]) -> Vec<HouseRule> {
    let rules = [
        (settings.no_instant_travel, HouseRule::NoInstantTravel),
        (settings.no_necromancy, HouseRule::NoNecromancy),
        (settings.no_puppet_master, HouseRule::NoPuppetMaster),
        (settings.no_joiners, HouseRule::NoJoiners),
        (!targets.is_empty(), HouseRule::Banned(names(targets))),
    ];
    rules.into_iter().filter_map(|(is_on, rule)| is_on.then_some(rule)).collect()
}

/// `absent` is what the host banned although the edition lacks it.
pub(super) fn warnings(
    bans: &Bans,
    settings: &Settings,
    present: &[Target],
    absent: &[Target],
    all: &Catalogue,
) -> Vec<BanWarning> {
    let edition = settings.edition;
    let mut warnings = Vec::new();
    let mut lacking = names(absent);
    lacking.retain(|name| present.iter().all(|namesake| namesake.name() != name));
    if !lacking.is_empty() {
        warnings.push(BanWarning::Absent { edition, names: lacking });
    }
    let factions = Faction::ALL.iter().filter(|faction| faction.edition() <= edition);
    warnings.extend(factions.filter_map(|&faction| hero_shortage(bans, faction, settings, all)));
    let unkept = bans.banned.factions.iter().filter(|_| edition < Edition::Toe);
    warnings.extend(unkept.map(|&faction| BanWarning::FactionStays { edition, faction }));
    let emptied = loopholes::emptied_classes(&bans.banned, settings, all);
    warnings.extend(emptied.into_iter().map(BanWarning::EmptyClass));
    if edition == Edition::Mmh55 {
        warnings.extend(mod_leaks(bans, all).map(BanWarning::ModLeak));
    }
    warnings
}

fn mod_leaks(bans: &Bans, all: &Catalogue) -> impl Iterator<Item = ModLeak> {
    let has_shamans = all.heroes().iter().any(|it| it.faction == Faction::Stronghold && bans.allows_hero(it));
    let leaks = [
        (all.spells().iter().any(|it| it.is_for_combat() && !bans.allows_spell(it)), ModLeak::Wisdom),
        (has_shamans && bans.bans_spell(SpellRole::TownPortal, all), ModLeak::TownPortal),
        (has_shamans && bans.bans_spell(SpellRole::InstantTravel, all), ModLeak::InstantTravel),
    ];
    leaks.into_iter().filter_map(|(is_open, leak)| is_open.then_some(leak))
}

/// Each hero is seated once, and a player for whom none is left starts without one.
fn hero_shortage(bans: &Bans, faction: Faction, settings: &Settings, all: &Catalogue) -> Option<BanWarning> {
    let left = all.heroes().iter().filter(|hero| hero.faction == faction && bans.allows_hero(hero)).count();
    let asked = settings.factions.iter().filter(|&&seat| seat == Some(faction)).count();
    let in_lobby = settings.players.saturating_sub(settings.factions.iter().flatten().count());
    let could_pick = if bans.banned.factions.contains(&faction) { 0 } else { in_lobby };
    (asked + could_pick > left).then_some(BanWarning::FewHeroes { faction, left })
}

fn names(targets: &[Target]) -> Vec<String> {
    let sorted: BTreeSet<&str> = targets.iter().map(|target| target.name()).collect();
    sorted.into_iter().map(str::to_owned).collect()
}
