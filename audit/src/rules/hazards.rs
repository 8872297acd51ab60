//! What MMH5.5 does to a map that the verdict does not cover.

use std::collections::BTreeSet;

use crate::Demands;
use crate::causes::{List, ModHazard};
use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::bans::{BanWarning, Bans};
use h5rmg_mechanics::catalogue::{Creature, Entry, SpellRole, Trait, href_key};
use h5rmg_mechanics::script::{ModSettings, ModSwitch, Script};
use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::world::{Thing, World};

/// The mod rerolls no monster on a map with so many.
const SPARED_FROM: usize = 200;

/// Nothing, unless the map is for the mod or is demanded to suit it.
pub(super) fn under_the_mod(world: &World, demands: &Demands, bans: &Bans) -> Vec<ModHazard> {
    if demands.edition.unwrap_or(world.map.edition) != Edition::Mmh55 {
        return Vec::new();
    }
    let modded = Catalogue::of(Edition::Mmh55);
    let mut hazards = match &world.map.script {
        Script::None => vec![ModHazard::ScriptsOff],
        Script::Settings(settings) => [unset(world, settings, bans), scripted(world, bans, modded)].concat(),
        Script::Other => scripted(world, bans, modded),
    };
    if !world.catalogue.is_modded() {
        hazards.extend(other_tables(world, modded).into_iter().chain(shut_out(world, modded)));
    }
    hazards
}

/// What the script could have turned off.
fn unset(world: &World, settings: &ModSettings, bans: &Bans) -> Vec<ModHazard> {
    let monsters = world.board.select(|thing| thing.monster().is_some()).count();
    let may_reroll = settings.is_on(ModSwitch::MixStacks) && !settings.is_on(ModSwitch::AlreadyMixed);
    let banned = bans.banned_artifacts().filter_map(|id| world.catalogue.artifact(id));
    let handed_out =
        banned.filter(|row| !settings.withheld_artifacts.contains(&row.name_in_scripts())).count();
    let hazards = [
        (
            may_reroll && monsters < SPARED_FROM,
            ModHazard::GuardsRerolled { monsters, spared_from: SPARED_FROM },
        ),
        (settings.is_on(ModSwitch::Modes), ModHazard::BonusReplaced),
        (handed_out > 0, ModHazard::BannedArtifacts(handed_out)),
        (
            settings.is_on(ModSwitch::TownGate) && bans.bans_spell(SpellRole::TownPortal, world.catalogue),
            ModHazard::TownGate,
        ),
    ];
    hazards.into_iter().filter_map(|(applies, hazard)| applies.then_some(hazard)).collect()
}

/// What the mod's scripts do whatever they are told.
fn scripted(world: &World, bans: &Bans, modded: &Catalogue) -> Vec<ModHazard> {
    let kinds = world.board.things.iter().filter_map(|thing| modded.object(&thing.row()?.id));
    let names =
        BTreeSet::from_iter(kinds.filter(|kind| kind.has(Trait::Repurposed)).map(|kind| kind.name.clone()));
    let repurposed = (!names.is_empty()).then(|| ModHazard::Repurposed(Vec::from_iter(names)));
    let leak =
        |warning: &BanWarning| if let &BanWarning::ModLeak(leak) = warning { Some(leak) } else { None };
    repurposed.into_iter().chain(bans.warnings().iter().filter_map(leak).map(ModHazard::Leak)).collect()
}

fn other_tables(world: &World, modded: &Catalogue) -> Option<ModHazard> {
    let changes_class = |thing: &&Thing| {
        let rows = (thing.entry, modded.entry(&thing.object.href));
        matches!(rows, (Entry::Artifact(old), Some(Entry::Artifact(new))) if old.class != new.class)
    };
    let changes_power =
        |&(old, _): &(&Creature, u64)| modded.creature(&old.id).is_some_and(|new| new.power != old.power);
    let things = &world.board.things;
    let artifacts = things.iter().filter(changes_class).count();
    let guards = things.iter().filter(|thing| thing.army.iter().any(changes_power)).count();
    (artifacts + guards > 0).then_some(ModHazard::OtherTables { artifacts, guards })
}

fn shut_out(world: &World, modded: &Catalogue) -> impl Iterator<Item = ModHazard> {
    let heroes = modded.heroes().iter().map(|row| (&row.href, row.edition));
    let artifacts = modded.artifacts().iter().map(|row| (&row.id, row.edition));
    let lists = [
        (List::Heroes, additions_lacking(&world.map.allowed_heroes, heroes)),
        (List::Artifacts, additions_lacking(&world.map.allowed_artifacts, artifacts)),
    ];
    lists.into_iter().filter(|&(_, count)| count > 0).map(|(list, count)| ModHazard::ShutOut { list, count })
}

/// An empty list allows everything.
fn additions_lacking<'a>(allowed: &[String], rows: impl Iterator<Item = (&'a String, Edition)>) -> usize {
    let allowed = BTreeSet::from_iter(allowed.iter().map(|key| href_key(key)));
    let added = rows.filter(|&(_, edition)| edition == Edition::Mmh55);
    added.filter(|(key, _)| !allowed.is_empty() && !allowed.contains(&href_key(key))).count()
}
