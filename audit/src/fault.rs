//! What can be wrong with a map.

use std::fmt;

use serde::Serialize;

use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::{Tile, choices};

/// One thing that is wrong with a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    pub kind: FaultKind,
    /// For an unfairness, the lowest level that forbids it.
    pub level: Option<Fairness>,
    pub tile: Option<Tile>,
    /// The seat most concerned, from 0.
    pub seat: Option<usize>,
    /// A sentence that names the cause, the place and the player.
    pub text: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.kind, self.text)
    }
}

choices! {
    /// A fault's stable tag. The order is that of a verdict's list.
    #[non_exhaustive]
    pub enum FaultKind as "kind of fault" {
        /// The map cannot be judged: its planes are the wrong size, or it lacks two sides with a town.
        Unplayable = "unplayable",
        UnknownObject = "unknown-object",
        Overlap = "overlap",
        Unreachable = "unreachable",
        UnpairedPortal = "unpaired-portal",
        /// Enemies meet without a fight.
        Leak = "leak",
        FarAlly = "far-ally",
        IdleGuard = "idle-guard",
        Stealable = "stealable",
        InvisibleWall = "invisible-wall",
        /// Only scenery parts two regions; the passability plane is open under it.
        SoftWall = "soft-wall",

        Towns = "towns",
        Walk = "walk",
        Area = "area",
        Value = "value",
        Gate = "gate",
        Toll = "toll",
        Stock = "stock",
        Prize = "prize",
        /// The sides do not see the same zone graph.
        Shape = "shape",
        TwinObjects = "twin-objects",
        TwinGuards = "twin-guards",
        /// Twin towns or dwellings take their faction in different ways.
        TwinFactions = "twin-factions",
        TwinGround = "twin-ground",
        /// The game rolls something that expert fairness must name.
        Dice = "dice",
        Mirror = "mirror",

        /// The manifest says what the map does not bear out.
        Manifest = "manifest",
        Edition = "edition",
        Ban = "ban",
        Joiner = "joiner",
        MonsterLevel = "monster-level",
        /// A start lacks wood or ore nearby, or they or its way out are guarded too heavily.
        Opening = "opening",
        Unwinnable = "unwinnable",
        StackCeiling = "stack-ceiling",
        PriceOverflow = "price-overflow",
        /// A weak diplomat could buy off a passage's guard.
        Bribe = "bribe",
        ObjectBudget = "object-budget",
    }
}

choices! {
    /// The three questions that the audit answers.
    #[non_exhaustive]
    pub enum Topic as "topic" {
        Soundness = "soundness",
        Fairness = "fairness",
        Rules = "rules",
    }
}

impl FaultKind {
    pub(crate) fn compares_twins(self) -> bool {
        matches!(self, Self::TwinObjects | Self::TwinGuards | Self::TwinFactions)
    }

    pub fn topic(self) -> Topic {
        if self < Self::Towns {
            Topic::Soundness
        } else if self < Self::Manifest {
            Topic::Fairness
        } else {
            Topic::Rules
        }
    }
}
