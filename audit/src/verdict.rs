//! What the audit reports. Seats count from 0.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Fault, FaultKind};
use crate::bare::{MovePoints, Power};
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::settings::{Faction, Fairness};
use h5rmg_mechanics::{Tile, choices};

/// The audit's judgement of one map.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    pub outcome: Outcome,
    /// The fairness level that the map was held to.
    pub demanded: Fairness,
    /// `None` where the audit cannot tell; `open` says why.
    pub sound: Option<bool>,
    /// The highest fairness level that the map meets. `None` if it is unsound or the audit cannot tell.
    pub level: Option<Fairness>,
    /// What fails the map, soundness first.
    pub faults: Vec<Fault>,
    /// Examples of what keeps the map from the levels above the demanded one. They do not fail it.
    pub shortfalls: Vec<Fault>,
    /// What would be faults if the objects without a footprint covered no tile.
    pub doubts: Vec<Fault>,
    /// The objects without a footprint.
    pub unknown: Vec<Tally>,
    /// A sentence for each verdict that is left open. With any, the gaps are only a guide.
    pub open: Vec<String>,
    /// The seats of each side that the gaps compare.
    pub sides: Vec<Vec<usize>>,
    /// One for each [`Measure`], in its order; none if the map lacks two sides.
    pub gaps: Vec<Gap>,
    pub players: Vec<PlayerRow>,
    /// What the game still rolls.
    pub rolled: Vec<Tally>,
    /// A phrase for each rule that the map was held to.
    pub rules: Vec<String>,
    pub graph: ZoneGraph,
    pub census: Census,
}

choices! {
    /// Whether a map meets what was demanded of it.
    #[non_exhaustive]
    pub enum Outcome as "outcome" {
        Pass = "pass",
        Fail = "fail",
        /// No fault is certain, but some verdicts are open.
        Undecided = "undecided",
    }
}

impl Verdict {
    /// Whether the map is shown to meet every demand.
    pub fn passes(&self) -> bool {
        self.outcome == Outcome::Pass
    }

    /// A short stable tag for why the map does not pass, such as `walk`.
    pub fn first_failure(&self) -> Option<String> {
        let tag = self.faults.first().map_or(self.outcome.name(), |fault| fault.kind.name());
        (!self.passes()).then(|| tag.to_owned())
    }

    /// Why the map does not pass, if it does not.
    pub fn failure(&self) -> Option<Failure> {
        (!self.passes()).then(|| self.faults.first().map_or(Failure::Undecided, |it| Failure::Fault(it.kind)))
    }

    pub fn gap(&self, measure: Measure) -> Option<&Gap> {
        self.gaps.iter().find(|gap| gap.measure == measure)
    }
}

choices! {
    /// What the sides are compared by.
    #[non_exhaustive]
    pub enum Measure as "measure" {
        Towns = "towns",
        Walk = "walk",
        Area = "area",
        Value = "value",
        Gate = "gate",
        Toll = "toll",
        Stock = "stock",
        /// The walk to the relics and banks that no side has to itself.
        Prize = "prize",
    }
}

impl Measure {
    /// Whether its gap is a number of objects and not a fraction of the mean.
    pub fn is_count(self) -> bool {
        matches!(self, Self::Towns | Self::Stock)
    }

    pub(crate) fn fault_kind(self) -> FaultKind {
        match self {
            Self::Towns => FaultKind::Towns,
            Self::Walk => FaultKind::Walk,
            Self::Area => FaultKind::Area,
            Self::Value => FaultKind::Value,
            Self::Gate => FaultKind::Gate,
            Self::Toll => FaultKind::Toll,
            Self::Stock => FaultKind::Stock,
            Self::Prize => FaultKind::Prize,
        }
    }
}

/// How far the sides lie apart by one measure.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Gap {
    pub measure: Measure,
    /// The largest figure less the smallest, over their mean; but see [`Measure::is_count`].
    pub gap: f64,
    /// `None` where the demanded level leaves the measure free.
    pub limit: Option<f64>,
    /// What the figures are. Of a measure with several parts, they are the worst part's.
    pub about: String,
    /// One for each of [`Verdict::sides`]; `None` where the side cannot get there.
    pub figures: Vec<Option<u64>>,
}

impl Gap {
    pub fn is_within_limit(&self) -> bool {
        self.limit.is_none_or(|limit| self.gap <= limit)
    }
}

/// One player's lot. The figures are the player's own, also in a team.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerRow {
    pub seat: usize,
    pub colour: &'static str,
    pub team: usize,
    /// `None` is picked in the lobby.
    pub faction: Option<Faction>,
    /// The gate of the starting town.
    pub start: Tile,
    /// This and the next three count what no other player reaches with fewer fights, and some with more.
    pub towns: u64,
    pub mines: u64,
    pub area: u64,
    pub value: u64,
    /// Movement points to the nearest enemy's town.
    pub walk: Option<MovePoints>,
    /// Guard Power on the cheapest way to an enemy's town.
    pub gate: Option<Power>,
}

/// How many there are of something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    pub what: String,
    pub count: usize,
}

/// The zones as the tiles show them. Guarded pockets belong to the zone that they open from.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ZoneGraph {
    pub zones: Vec<Zone>,
    pub links: Vec<Link>,
}

/// Ground that can be crossed without a fight, with its pockets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Zone {
    /// An open tile near its middle.
    pub tile: Tile,
    /// Open tiles.
    pub area: u64,
    /// Twins have the same number; `None` if no twins could be found.
    pub orbit: Option<usize>,
    /// The seats that start here.
    pub starts: Vec<usize>,
    /// The seat that reaches it with the fewest fights, if one alone does.
    pub nearest: Option<usize>,
    pub towns: u64,
    pub value: u64,
}

/// A guarded way between two zones.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// Indices into [`ZoneGraph::zones`].
    pub zones: [usize; 2],
    /// Where its first guard stands.
    pub tile: Tile,
    /// Of all its guards together.
    pub power: Power,
    pub portal: bool,
}

/// What the map holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// Scenery included.
    pub objects: usize,
    /// Kinds of object other than scenery and guards. Towns are one kind, and artifacts one a class.
    pub kinds: usize,
    pub by_category: BTreeMap<Category, usize>,
    /// The worth of all objects, in gold.
    pub value: u64,
    /// The share of the tiles that are open.
    pub open_share: f64,
    pub road_tiles: usize,
    pub median_stack: f64,
    pub largest_stack: u64,
    pub strongest: Option<Guard>,
    /// Monsters that could join a hero.
    pub may_join: usize,
}

/// A neutral army, as written in the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Guard {
    pub tile: Tile,
    /// Such as `20 Archer, 5 Griffin`.
    pub army: String,
    pub count: u64,
    pub power: Power,
}

/// What the audit makes of a map.
pub type Judgement = Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The first of its faults.
    Fault(FaultKind),
    Undecided,
}
