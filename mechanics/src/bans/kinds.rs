//! The words of a ban that stand for many things, or for a switch.

use crate::catalogue::{Artifact, ArtifactClass, Category, ObjectKind, Trait};
use crate::choices;

choices! {
    /// Many things that one word bans.
    pub enum Kind as "kind" {
        Artifacts = "artifacts" | "artifact",
        Minors = "minor artifacts" | "minor artifact" | "minors" | "minor",
        Majors = "major artifacts" | "major artifact" | "majors" | "major",
        Relics = "relics" | "relic" | "relic artifacts" | "relic artifact",
        RandomArtifacts = "random artifacts" | "random artifact",
        Chests = "chests",
        Banks = "banks" | "bank" | "creature banks" | "creature bank",
        Shrines = "shrines" | "shrine",
        Dwellings = "dwellings" | "dwelling",
        Shops = "shops" | "shop",
        StatBoosters = "stat boosters" | "stat booster",
        Garrisons = "garrisons",
    }
}

impl Kind {
    /// The kind that a placeholder for an artifact is drawn from.
    pub fn drawn_by(placeholder: &ObjectKind) -> Option<Self> {
        placeholder.class?.pick([Some(Self::Minors), Some(Self::Majors), Some(Self::Relics), None])
    }

    /// The Tear of Asha is of no kind. It is never drawn, and keeps the map's list from being empty.
    pub fn has_artifact(self, row: &Artifact) -> bool {
        match row.class {
            ArtifactClass::Minor => matches!(self, Self::Artifacts | Self::Minors),
            ArtifactClass::Major => matches!(self, Self::Artifacts | Self::Majors),
            ArtifactClass::Relic => matches!(self, Self::Artifacts | Self::Relics),
            ArtifactClass::Grail => false,
        }
    }

    pub fn has_object(self, row: &ObjectKind) -> bool {
        match self {
            // Their placeholders go because they have nothing left to draw.
            Self::Artifacts | Self::Minors | Self::Majors | Self::Relics => false,
            Self::RandomArtifacts => row.category == Category::Artifact && row.has(Trait::Placeholder),
            Self::Chests => row.category == Category::Chest,
            Self::Banks => row.category == Category::Bank,
            Self::Shrines => row.category == Category::Shrine,
            Self::Dwellings => row.category == Category::Dwelling,
            Self::Shops => row.category == Category::Shop,
            Self::StatBoosters => row.category == Category::StatBooster,
            Self::Garrisons => row.category == Category::Garrison,
        }
    }
}

choices! {
    /// What is no thing on the map, and so is banned by a switch of its own.
    pub enum BanSwitch as "switch" {
        Necromancy = "necromancy" | "necromancers" | "necromancer",
        Joiners = "joiners" | "joiner" | "joining" | "diplomacy",
        Flight = "flight" | "flying",
    }
}
