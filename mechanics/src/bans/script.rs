//! What MMH5.5 must be told, since its scripts pass over a map's lists and reroll its guards.

use super::loopholes::Banned;
use crate::Catalogue;
use crate::catalogue::SpellRole;
use crate::script::{ModSettings, ModSwitch};

const ON_EVERY_MAP: [(ModSwitch, bool); 3] =
    [(ModSwitch::MixStacks, false), (ModSwitch::AlreadyMixed, true), (ModSwitch::Modes, false)];

pub(super) fn settings(banned: &Banned, catalogue: &Catalogue) -> ModSettings {
    let artifacts = banned.artifacts.iter().filter_map(|id| catalogue.artifact(id));
    let town_gate = banned.has_spell(SpellRole::TownPortal, catalogue).then_some(ModSwitch::TownGate);
    let turned_off = artifacts.clone().filter_map(|row| row.handed_out_by).chain(town_gate);
    ModSettings {
        switches: ON_EVERY_MAP.into_iter().chain(turned_off.map(|switch| (switch, false))).collect(),
        withheld_artifacts: artifacts.map(|row| row.name_in_scripts()).collect(),
    }
}
