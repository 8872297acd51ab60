//! What the players and the host are told about the bans.

use std::collections::BTreeSet;

use super::target::Target;
use super::{AllowList, Bans, loopholes};
use crate::catalogue::ArtifactClass;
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
    Absent { edition: Edition, names: Vec<String> },
    /// More players could have the faction than it has heroes left.
    FewHeroes { faction: Faction, left: usize },
    /// The edition's files cannot keep a faction out of random towns.
    FactionStays { edition: Edition, faction: Faction },
    /// Random draws of this class find nothing.
    EmptyClass(ArtifactClass),
    /// These lists also shut out all that MMH5.5 adds.
    ModContentLost(Vec<AllowList>),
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
    absent: &[Target],
    all: &Catalogue,
) -> Vec<BanWarning> {
    let edition = settings.edition;
    let mut warnings = Vec::new();
    if !absent.is_empty() {
        warnings.push(BanWarning::Absent { edition, names: names(absent) });
    }
    let factions = Faction::ALL.iter().filter(|faction| faction.edition() <= edition);
    warnings.extend(factions.filter_map(|&faction| hero_shortage(bans, faction, settings, all)));
    let unkept = bans.banned.factions.iter().filter(|_| edition < Edition::Toe);
    warnings.extend(unkept.map(|&faction| BanWarning::FactionStays { edition, faction }));
    let emptied = loopholes::emptied_classes(&bans.banned, settings, all);
    warnings.extend(emptied.into_iter().map(BanWarning::EmptyClass));
    let lists = [
        (AllowList::Spells, &bans.spell_list),
        (AllowList::Artifacts, &bans.artifact_list),
        (AllowList::Heroes, &bans.hero_list),
    ];
    let written: Vec<AllowList> =
        lists.iter().filter(|(_, list)| !list.is_empty()).map(|&(which, _)| which).collect();
    if edition == Edition::Mmh55 && !written.is_empty() {
        warnings.push(BanWarning::ModContentLost(written));
    }
    warnings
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
