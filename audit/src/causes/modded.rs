//! What MMH5.5 does to a map, and how a map's script can be wrong.

use super::List;
use h5rmg_mechanics::bans::ModLeak;
use h5rmg_mechanics::script::ModSwitch;

/// Something that MMH5.5 does to the map, which the verdict does not cover. It fails no map.
#[derive(Clone, Debug, PartialEq)]
pub enum ModHazard {
    /// Without a script, the mod's own do not run in multiplayer.
    ScriptsOff,
    /// The map was judged by the stock tables, and holds so many things that the mod rates otherwise.
    OtherTables {
        artifacts: usize,
        guards: usize,
    },
    GuardsRerolled {
        monsters: usize,
        spared_from: usize,
    },
    BonusReplaced,
    /// The mod's scripts hand out so many banned artifacts.
    BannedArtifacts(usize),
    TownGate,
    /// The list of what is allowed lacks so many of the mod's additions.
    ShutOut {
        list: List,
        count: usize,
    },
    /// By their names in the catalogue.
    Repurposed(Vec<String>),
    Leak(ModLeak),
}

/// How a script differs from the one that the manifest's settings give.
#[derive(Clone, Debug, PartialEq)]
pub enum ScriptDifference {
    Missing,
    Unasked,
    /// It is not only settings.
    DoesMore,
    /// `None` is unset.
    Switch {
        switch: ModSwitch,
        found: Option<bool>,
        wanted: Option<bool>,
    },
    /// By its name in Lua.
    Withholds(String),
    HandsOut(String),
}
