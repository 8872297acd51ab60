//! Holds a map's script against its manifest and its bans.

use std::collections::BTreeSet;

use super::bans::MOST_BANS;
use crate::FaultKind;
use crate::causes::{Breach, Content, FalseClaim, ScriptDifference};
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::script::{ModSettings, ModSwitch, Script};
use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::world::World;

/// The script must be the one that the manifest's settings give, and no other.
pub(super) fn check_claim(world: &World, log: &mut FaultLog) {
    let Some(manifest) = &world.map.manifest else { return };
    let differences = match (&world.map.script, manifest.settings.edition == Edition::Mmh55) {
        (Script::None | Script::Other, false) => Vec::new(),
        (Script::Settings(_), false) => vec![ScriptDifference::Unasked],
        (Script::None, true) => vec![ScriptDifference::Missing],
        (Script::Other, true) => vec![ScriptDifference::DoesMore],
        // Bans that are too many or cannot be kept are a fault of their own.
        (Script::Settings(_), true) if manifest.settings.ban.len() > MOST_BANS => Vec::new(),
        (Script::Settings(found), true) => {
            let bans = Bans::of_revision(manifest.revision, &manifest.settings, world.catalogue).ok();
            bans.as_ref()
                .and_then(Bans::mod_settings)
                .map(|wanted| differences(found, wanted))
                .unwrap_or_default()
        }
    };
    for difference in differences {
        log.fault(FaultKind::Manifest, || Evidence::new(FalseClaim::Script(difference)));
    }
}

fn differences(found: &ModSettings, wanted: &ModSettings) -> Vec<ScriptDifference> {
    let switches = ModSwitch::ALL.iter().filter_map(|&switch| {
        let [found, wanted] = [found, wanted].map(|settings| settings.switches.get(&switch).copied());
        (found != wanted).then_some(ScriptDifference::Switch { switch, found, wanted })
    });
    let (found, wanted) = (&found.withheld_artifacts, &wanted.withheld_artifacts);
    switches
        .chain(found.difference(wanted).cloned().map(ScriptDifference::Withholds))
        .chain(wanted.difference(found).cloned().map(ScriptDifference::HandsOut))
        .collect()
}

/// The mod's scripts must be told of every ban, whoever demands it.
pub(super) fn check_bans(world: &World, bans: &Bans, log: &mut FaultLog) {
    let (Script::Settings(found), Some(wanted)) = (&world.map.script, bans.mod_settings()) else { return };
    let unwithheld = BTreeSet::from_iter(wanted.withheld_artifacts.difference(&found.withheld_artifacts));
    let artifacts =
        world.catalogue.artifacts().iter().filter(|row| unwithheld.contains(&row.name_in_scripts()));
    let features = wanted.switches.keys().copied().filter(|&it| it.gets_round_a_ban() && found.is_on(it));
    let contents = artifacts
        .map(|row| Content::ScriptedPrize(row.name.clone()))
        .chain(features.map(Content::ModFeature));
    for content in contents {
        log.fault(FaultKind::Ban, || Evidence::new(Breach::Banned { content, tile: None }));
    }
}
