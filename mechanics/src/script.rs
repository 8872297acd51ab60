//! A map's script, as far as it can be judged without running it.

use std::collections::{BTreeMap, BTreeSet};

use crate::choices;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Script {
    #[default]
    None,
    /// It does nothing but set variables of MMH5.5 that favour no player.
    Settings(ModSettings),
    /// It could do anything. Read from other people's maps, never written.
    Other,
}

/// What a script tells MMH5.5. A variable that is not set keeps the mod's own value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModSettings {
    pub switches: BTreeMap<ModSwitch, bool>,
    /// What the mod's scripts must not hand out, by the names that Lua knows.
    pub withheld_artifacts: BTreeSet<String>,
}

choices! {
    /// A variable of MMH5.5 that is 0 or 1.
    pub enum ModSwitch as "variable of MMH5.5" {
        /// Rerolls every monster of a map that has few.
        MixStacks = "H55_GenerateMixedStacks",
        /// Says that the monsters need no rerolling.
        AlreadyMixed = "H55_MixedByMapmixer",
        /// Replaces the starting bonus, and may ally all people against all computers.
        Modes = "H55_EnableModes",
        /// Moves heroes between towns without Town Portal.
        TownGate = "H55_TownGateEnabled",
        Potions = "H55_RPGPotions",
        NegativeArtifacts = "H55_NegativeArtifacts",
    }
}

impl ModSwitch {
    pub fn gets_round_a_ban(self) -> bool {
        match self {
            Self::MixStacks | Self::AlreadyMixed | Self::Modes => false,
            Self::TownGate | Self::Potions | Self::NegativeArtifacts => true,
        }
    }
}

impl ModSettings {
    /// The variable that holds [`Self::withheld_artifacts`].
    pub const WITHHELD_ARTIFACTS: &str = "H55_RemoveTheseArtifactsFromBanks";

    /// Of itself, the mod has all on but [`ModSwitch::AlreadyMixed`].
    pub fn is_on(&self, switch: ModSwitch) -> bool {
        self.switches.get(&switch).copied().unwrap_or(switch != ModSwitch::AlreadyMixed)
    }
}
