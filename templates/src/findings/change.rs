//! What an import or a plan changed or left out. Zones go by their names.

use std::sync::Arc;

use h5rmg_mechanics::settings::Faction;

use super::Problem;
use crate::template::{Value, ZoneKey};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    // By an import.
    Mended {
        problem: Box<Problem>,
        remedy: Remedy,
    },
    StartCompleted {
        zone: String,
    },
    RepeatedLink {
        line: usize,
        ends: [String; 2],
    },
    GuardLowered {
        ends: [String; 2],
        from: f64,
        to: f64,
    },
    GuardsConverted {
        power_per_strength: f64,
    },
    /// These zones' mines had chances whose average is no whole number of each kind.
    MineChancesAveraged {
        zones: Vec<String>,
    },
    /// The twins' richness came from figures that differ; each is given for every twin.
    UnequalFigures {
        twins: Vec<String>,
        figures: Vec<(Figure, Vec<f64>)>,
        richness: f64,
    },
    /// Shared, because a file can make it long and every plan repeats it.
    NotCarriedOver(Arc<[Omission]>),

    // To make twins equal.
    ZonesEvened {
        twins: Vec<String>,
        keys: Vec<Evened>,
    },
    /// A link has a guard for each of its ways.
    LinksEvened {
        twins: Vec<[String; 2]>,
        before: Vec<Vec<f64>>,
        after: Vec<f64>,
    },
    ZoneSplit {
        twins: Vec<String>,
        players: usize,
        keys: Vec<RoundedUp>,
    },
    WaysAdded {
        ends: [String; 2],
        ways: usize,
    },

    // To suit the game.
    SpareStarts {
        zones: Vec<String>,
    },
    BestWithTeams,
    TeamZonesWithoutTeams,
    GuardsRaised {
        to: f64,
    },
    AlliedGuard {
        ends: [String; 2],
        stated: f64,
    },
    FactionRuledOut {
        zone: String,
        faction: Faction,
    },
    /// It is the faction of some of the players.
    FactionFavoursSome {
        zone: String,
        faction: Faction,
    },
    /// The counts are for each player.
    /// Monoliths take the place of a garrison, with monsters for its army.
    GarrisonAtSea {
        ends: [String; 2],
    },
    /// Neighbours' starts are joined, since the sea would otherwise be the quickest way between them.
    ShortCuts,
    IslesLeftOut,
    /// Each player gets a like wedge of the map, since no layout with the allies drawn together was found.
    TeamsInWedges,
    IslandForEachAlly,
    CavesAdded {
        mines: usize,
        dwellings: usize,
    },
    IdleGuard {
        ends: [String; 2],
    },
    LotteryMinesReplaced,
    /// The size has no room for the chests, banks and artifacts that an import counts.
    CountsDropped,
    ZoneEnlarged {
        zone: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    LeftOut,
    Guarded(f64),
}

/// A key in which twins differed.
#[derive(Clone, Debug, PartialEq)]
pub struct Evened {
    pub key: ZoneKey,
    pub before: Vec<Value>,
    pub after: Value,
}

/// A key that does not divide between the players who share a zone.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundedUp {
    pub key: ZoneKey,
    pub before: Value,
    /// What the players' parts come to.
    pub after: Value,
}

/// A number in an imported file that a zone's richness is made of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    Element(&'static str),
    AverageCount { object: String },
}

/// What an imported file says that a template cannot.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Element(String),
    ExcessOfAKind,
    StartFactions,
    /// A value that was brought within the limits of its key.
    BeyondLimit(&'static str),

    // In the game's own format.
    TreasureMix,
    SizeAndPlayerLimits,

    // In IRMG's.
    ObjectTables,
    Chances,
    GuardsOfMines,
    TierShift,
    UnlikeTowns,
    SpecialBuildings,
    Thickness,
    GuardsWithoutValue {
        strength: u8,
    },
    StartTerrain,
    ConquestTerrain,
}
