//! What reports show beyond the verdict. It takes longer to work out than the audit.

use serde::Serialize;

use super::Guard;
use crate::{Catalogue, Grid, Map, MovePoints, Power};

/// Overlays for a picture of the map, and each player's prospects.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Survey {
    /// One for each floor.
    #[serde(skip)]
    pub overlays: Vec<Overlay>,
    pub players: Vec<Prospects>,
}

/// A value for each tile of a floor.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlay {
    /// An index into the verdict's `graph.zones`, which gives the orbit. `None` on closed tiles and in passages.
    pub zone: Grid<Option<u32>>,
    /// Movement points from the nearest start, with every guard beaten.
    pub walk: Grid<Option<MovePoints>>,
}

/// What lies before one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Prospects {
    pub seat: usize,
    /// The monsters on the player's own ground that a diplomat could recruit.
    pub recruits: Vec<Recruit>,
    /// Their Power together.
    pub recruitable_power: Power,
    /// The sum of each one's Power times its best chance.
    pub expected_power: Power,
    /// Every guard between zones, soonest first.
    pub passages: Vec<Forcing>,
}

/// A monster that could join.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Recruit {
    pub guard: Guard,
    /// The best chance that a diplomat has, in percent.
    pub chance: u32,
}

/// An estimate of when a player can beat a passage's guard. `None` is never.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Forcing {
    pub guard: Guard,
    /// The fights before this one, on the way with the fewest.
    pub fights_before: u64,
    /// The week for this guard alone.
    pub alone: Option<u32>,
    /// The week for this guard and those on the easiest way to it.
    pub week: Option<u32>,
}

/// Surveys a map for a game at the given difficulty.
pub fn survey(_map: &Map, _catalogue: &Catalogue, _difficulty: impl Copy) -> Survey {
    Survey::default()
}
