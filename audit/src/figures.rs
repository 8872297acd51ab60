//! What a judgement and a verdict both tell of a map. The library hands these out, so units are bare numbers.

use std::collections::BTreeMap;

use serde::Serialize;

use h5rmg_mechanics::Tile;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::world::Thing;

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
    pub walk: Option<u32>,
    /// Guard Power on the cheapest way to an enemy's town.
    pub gate: Option<u64>,
}

/// How many there are of something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counted {
    pub what: String,
    pub count: usize,
}

/// The zones as the tiles show them. Guarded pockets belong to the zone that they open from.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ZoneGraph {
    pub zones: Vec<FoundZone>,
    pub links: Vec<FoundLink>,
}

/// Ground that can be crossed without a fight, with its pockets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FoundZone {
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
    pub sea: bool,
}

/// A guarded way between two zones.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FoundLink {
    /// Indices into [`ZoneGraph::zones`].
    pub zones: [usize; 2],
    /// Where its first guard stands.
    pub tile: Tile,
    /// Of all its guards together.
    pub power: u64,
    pub portal: bool,
    /// It leads only from the first zone to the second.
    pub one_way: bool,
    /// It leads onto the sea.
    pub beach: bool,
    pub garrison: bool,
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
    pub power: u64,
}

impl Guard {
    pub(crate) fn of(thing: &Thing) -> Self {
        let stacks = thing.army.iter().map(|(creature, count)| format!("{count} {}", creature.name));
        let army = stacks.collect::<Vec<_>>().join(", ");
        Self { tile: thing.tile(), army, count: thing.count(), power: thing.power.0 }
    }
}
