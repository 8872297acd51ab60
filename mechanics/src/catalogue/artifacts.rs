//! The artifacts.

use std::sync::Arc;

use serde::Deserialize;

use super::School;
use super::cells::list;
use crate::choices;
use crate::script::ModSwitch;
use crate::settings::Edition;

#[derive(Clone, Debug, Deserialize)]
pub struct Artifact {
    pub id: String,
    pub name: String,
    pub class: ArtifactClass,
    pub slot: String,
    #[serde(rename = "use")]
    pub used_for: ArtifactUse,
    pub cost: u32,
    pub edition: Edition,
    pub grants: Option<Grant>,
    /// The schools whose every spell it holds. One source files the adventure spells under Summoning.
    #[serde(deserialize_with = "list")]
    pub schools: Vec<School>,
    /// Whether the game's random draws can give it.
    pub sold_at_random: bool,
    /// The feature of MMH5.5 that hands it out even if the script withholds it.
    pub handed_out_by: Option<ModSwitch>,
    pub href: Arc<str>,
}

impl Artifact {
    /// Whether it may lie about on a map. What carries a hero past a wall may not.
    pub fn is_loot(&self) -> bool {
        self.sold_at_random && !matches!(self.grants, Some(Grant::Flight | Grant::WaterWalk))
    }

    /// Lua has the prefix on every id, and a map's lists only on the later ones.
    pub fn name_in_scripts(&self) -> String {
        format!("ARTIFACT_{}", self.id.trim_start_matches("ARTIFACT_"))
    }
}

choices! {
    pub enum ArtifactClass as "artifact class" {
        Minor = "minor",
        Major = "major",
        Relic = "relic",
        Grail = "grail",
    }
}

choices! {
    /// What an artifact gives that a ban may care about.
    pub enum Grant as "artifact effect" {
        RandomSpell = "random_spell",
        Flight = "flight",
        WaterWalk = "water_walk",
        Necromancy = "necromancy",
        Diplomacy = "diplomacy",
    }
}

choices! {
    /// What a player mainly wants an artifact for. Model-labelled, and not read from the game's data.
    pub enum ArtifactUse as "artifact use" {
        /// Attack, defence, or the creatures' own figures.
        Might = "might",
        /// Spell power or knowledge.
        Magic = "magic",
        MightAndMagic = "might_and_magic",
        /// It holds spells.
        Spells = "spells",
        LuckAndMorale = "luck_and_morale",
        /// Over the adventure map.
        Movement = "movement",
        Economy = "economy",
        /// More creatures, by necromancy or diplomacy.
        Recruiting = "recruiting",
        /// It helps only with or against one element, skill or kind of enemy.
        Situational = "situational",
        /// A scenario's item, and no loot.
        Quest = "quest",
    }
}
