//! What MMH5.5 does to a map, and what is wrong with a map's script.

use h5rmg_audit::causes::{ModHazard, ScriptDifference};

use crate::wording::Worded;

impl Worded for ModHazard {
    fn worded(&self) -> String {
        match self {
            Self::ScriptsOff => {
                "the map has no script, so MMH5.5 does not run its own in a multiplayer game".to_owned()
            }
            Self::OtherTables { artifacts, guards } => format!(
                "the figures are the unmodded game's; under MMH5.5, {artifacts} of the map's artifacts are of \
                 another class and {guards} of its guards of another Power"
            ),
            Self::GuardsRerolled { monsters, spared_from } => format!(
                "MMH5.5 rerolls every guard, since the map has {monsters} monsters and not {spared_from} or more; \
                 twin guards stop being equal"
            ),
            Self::BonusReplaced => {
                "MMH5.5 replaces the starting bonus by a random artifact; with a computer in \
                                    the game, gold or resources make it ally all people against all computers"
                    .to_owned()
            }
            Self::BannedArtifacts(count) => {
                format!("the scripts of MMH5.5 can still hand out {count} of the banned artifacts")
            }
            Self::TownGate => "the Town Gate of MMH5.5 gets round the ban on Town Portal".to_owned(),
            Self::ShutOut { list, count } => {
                say!("the map's list of {list} shuts out {count} that MMH5.5 adds", list)
            }
            Self::Repurposed(names) => format!("MMH5.5 gives another meaning to: {}", names.join(", ")),
            Self::Leak(leak) => leak.worded(),
        }
    }
}

impl Worded for ScriptDifference {
    fn worded(&self) -> String {
        let value = |it: Option<bool>| it.map_or("unset", |is_on| if is_on { "1" } else { "0" });
        match self {
            Self::Missing => "it gives the edition as mmh55, and the map has no script".to_owned(),
            Self::Unasked => "its edition has no script, and the map has one".to_owned(),
            Self::DoesMore => "the map's script does more than give MMH5.5 its settings".to_owned(),
            Self::Switch { switch, found, wanted } => format!(
                "{switch} is {} in the map's script, and {} by the manifest's settings",
                value(*found),
                value(*wanted)
            ),
            Self::Withholds(name) => format!("the map's script withholds {name}, which is not banned"),
            Self::HandsOut(name) => format!("the map's script does not withhold {name}, which is banned"),
        }
    }
}
