//! What stands on a map to be visited, taken or fought.

use std::sync::Arc;

use serde::Deserialize;

use super::cells::{list, offsets};
use super::{ArtifactClass, KeyColour, Resource, Role, Trait};
use crate::settings::{Edition, Faction};
use crate::{Offset, Power, choices};

/// Something that a hero can visit, take or fight.
#[derive(Clone, Debug, Deserialize)]
pub struct ObjectKind {
    pub id: String,
    pub name: String,
    pub category: Category,
    pub edition: Edition,
    pub faction: Option<Faction>,
    pub tier: Option<u8>,
    /// What a mine yields, or a pile holds.
    pub resource: Option<Resource>,
    /// The class that a placeholder for an artifact is drawn from.
    pub class: Option<ArtifactClass>,
    pub role: Option<Role>,
    /// Of a keymaster's tent or a border guard.
    pub colour: Option<KeyColour>,
    #[serde(deserialize_with = "list")]
    pub traits: Vec<Trait>,
    /// Its worth in gold.
    pub value: u32,
    /// What a treasure afloat is worth with an amount of 1, 2 and so on. With any other, it has its `value`.
    #[serde(default, deserialize_with = "list")]
    pub payouts: Vec<u32>,
    /// This and the next bound the defenders that the game rolls for a bank. MMH5.5 has others.
    pub least_guard: Option<Power>,
    pub greatest_guard: Option<Power>,
    pub grade: Grade,
    pub href: Arc<str>,
    #[serde(deserialize_with = "offsets")]
    pub blocked: Vec<Offset>,
    /// The entrances.
    #[serde(deserialize_with = "offsets")]
    pub active: Vec<Offset>,
    /// Two corners of the box in which the model brings its own ground, or nothing.
    #[serde(deserialize_with = "offsets")]
    pub hole: Vec<Offset>,
}

choices! {
    pub enum Category as "category" {
        Town = "town",
        Mine = "mine",
        Monster = "monster",
        Artifact = "artifact",
        Resource = "resource",
        Chest = "chest",
        Dwelling = "dwelling",
        StatBooster = "stat_booster",
        Skill = "skill",
        Shrine = "shrine",
        MoraleLuck = "morale_luck",
        Movement = "movement",
        ResourceGenerator = "resource_generator",
        Bank = "bank",
        Shop = "shop",
        Scouting = "scouting",
        Portal = "portal",
        Garrison = "garrison",
        Other = "other",
    }
}

impl Category {
    /// Whether it vanishes when taken.
    pub fn is_pickup(self) -> bool {
        matches!(self, Self::Artifact | Self::Resource | Self::Chest)
    }
}

choices! {
    /// How far a footprint can be trusted, from best to worst.
    #[derive(Default)]
    pub enum Grade as "footprint grade" {
        /// From the game's own definition.
        #[default]
        Read = "read",
        /// From a mod's copy of the definition.
        Copy = "copy",
        /// From a sibling's definition.
        Twin = "twin",
        /// From what stands round it in real maps. Never part of a wall.
        Measured = "measured",
        /// Room enough and a known door. Never part of a wall.
        Envelope = "envelope",
        /// From another generator's table, or a guess. Never placed, and what hangs on it is unsure.
        Rough = "rough",
        /// The tiles are not known. Never placed.
        Unknown = "unknown",
    }
}
