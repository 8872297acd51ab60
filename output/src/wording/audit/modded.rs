//! What MMH5.5 does to a map, and what is wrong with a map's script.

use h5rmg_audit::causes::{ModHazard, ScriptDifference};

use crate::wording::names;
use crate::{phrase, worded};

worded! {
    ModHazard {
        ScriptsOff => "mod-scripts-off",
        OtherTables { artifacts, guards } => "mod-other-tables",
        GuardsRerolled { monsters, spared_from } => "mod-guards-rerolled",
        BonusReplaced => "mod-bonus-replaced",
        BannedArtifacts(count) => "mod-banned-artifacts",
        TownGate => "mod-town-gate",
        ShutOut { list, count } => "mod-shut-out",
    } else {
        Self::Repurposed(objects) => phrase!("mod-repurposed", names = names::list(objects)),
        Self::Leak(leak) => leak.phrase(),
    }
}

worded! {
    ScriptDifference {
        Missing => "script-missing",
        Unasked => "script-unasked",
        DoesMore => "script-does-more",
    } else {
        Self::Switch { switch, found, wanted } => {
            phrase!("script-switch", switch = switch.name(), found = found.map(u8::from), wanted = wanted.map(u8::from))
        }
        Self::Withholds(name) => phrase!("script-withholds", name = names::name(name)),
        Self::HandsOut(name) => phrase!("script-hands-out", name = names::name(name)),
    }
}
