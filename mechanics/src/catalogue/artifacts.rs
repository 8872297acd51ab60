//! The artifacts.

use std::sync::Arc;

use serde::Deserialize;

use super::School;
use super::cells::list;
use crate::choices;
use crate::settings::Edition;

#[derive(Clone, Debug, Deserialize)]
pub struct Artifact {
    pub id: String,
    pub name: String,
    pub class: ArtifactClass,
    pub slot: String,
    pub cost: u32,
    pub edition: Edition,
    pub grants: Option<Grant>,
    /// The schools whose every spell it holds. One source files the adventure spells under Summoning.
    #[serde(deserialize_with = "list")]
    pub schools: Vec<School>,
    /// Whether the game's random draws can give it.
    pub sold_at_random: bool,
    pub href: Arc<str>,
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
        PuppetMaster = "puppet_master",
        InstantTravel = "instant_travel",
        Diplomacy = "diplomacy",
    }
}
