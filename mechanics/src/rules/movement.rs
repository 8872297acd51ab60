//! How far a hero gets in a day.

use crate::settings::{Faction, Terrain};
use crate::{DAY, MovePoints};

/// A straight step on a road.
pub const ROAD: MovePoints = MovePoints(75);
/// Ground that does not slow the hero.
pub const EASY_GROUND: MovePoints = MovePoints(100);
/// A straight step at sea.
pub const SEA: MovePoints = MovePoints(100);
/// Boarding uses up the rest of the day, and so does landing. On average that is half of one.
pub const SHORE_DELAY: MovePoints = MovePoints(DAY.0 / 2);
/// A day at sea with the Navigation skill, which gives half as much again.
pub const SEA_WITH_NAVIGATION: MovePoints = MovePoints(3750);
const PER_LOGISTICS_LEVEL: MovePoints = MovePoints(250);
const STABLES: MovePoints = MovePoints(600);
const INSTANT_TRAVEL_TILES: u32 = 8;

/// What a diagonal step costs where a straight one costs so much.
#[inline]
pub const fn diagonal(straight: MovePoints) -> MovePoints {
    MovePoints(straight.0 * 14_142 / 10_000)
}

/// One step, priced by the tile that it ends on.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub terrain: Terrain,
    pub road: bool,
    pub diagonal: bool,
    /// The hero's.
    pub faction: Faction,
    pub pathfinding: bool,
}

impl Step {
    /// A hero with the points for a straight step, but not for a diagonal one, takes it at that price.
    pub fn cost(self, points_left: MovePoints) -> MovePoints {
        let straight = match self.terrain.step_cost() {
            _ if self.road => ROAD,
            _ if self.terrain == self.faction.native_terrain() => EASY_GROUND,
            cost if self.pathfinding => MovePoints(cost.0.midpoint(EASY_GROUND.0)),
            cost => cost,
        };
        let diagonal = diagonal(straight);
        if self.diagonal && !(straight..diagonal).contains(&points_left) { diagonal } else { straight }
    }
}

/// `logistics` runs from 0 to 3; `boots` are the Boots of the Swift Journey.
pub fn daily_points(logistics: u8, boots: bool, stables: bool) -> MovePoints {
    let points = DAY + PER_LOGISTICS_LEVEL * u32::from(logistics);
    points
        + if boots { MovePoints(points.0 / 4) } else { MovePoints::ZERO }
        + if stables { STABLES } else { MovePoints::ZERO }
}

/// Whether Instant Travel carries a hero so far east and north, over whatever lies between.
pub fn instant_travel_reaches(east: i32, north: i32) -> bool {
    let square = |tiles: u32| u64::from(tiles).pow(2);
    square(east.unsigned_abs()) + square(north.unsigned_abs()) <= square(INSTANT_TRAVEL_TILES)
}
