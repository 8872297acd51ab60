//! What reports show beyond the verdict. It takes longer to work out than the audit.

use std::cmp::Reverse;

use serde::Serialize;

use crate::Guard;
use crate::rules::stacks::best_chance;
use crate::rules::strength::{arrivals, forcing_weeks};
use crate::zones::Zoning;
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::world::{Cost, NEVER, ThingId, World, make_set, walk};
use h5rmg_mechanics::{Catalogue, Grid, Map, Tile};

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
    pub walk: Grid<Option<u32>>,
}

/// What lies before one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Prospects {
    pub seat: usize,
    /// The monsters on the player's own ground that a diplomat could recruit.
    pub recruits: Vec<Recruit>,
    /// Their Power together.
    pub recruitable_power: u64,
    /// The sum of each one's Power times its best chance.
    pub expected_power: u64,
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

/// Surveys a map for a game at the given difficulty. It is empty if the terrain does not fit the map's size.
pub fn survey(map: &Map, catalogue: &Catalogue, difficulty: Difficulty) -> Survey {
    let Some(world) = World::of(map, catalogue) else { return Survey::default() };
    let zones = Zoning::of(&world);
    let weeks = forcing_weeks(&world, difficulty);
    let players = (0..world.players.len()).map(|place| prospects(&world, &zones, &weeks, place));
    Survey { overlays: overlays(&world, &zones), players: players.collect() }
}

fn overlays(world: &World, zones: &Zoning) -> Vec<Overlay> {
    let (board, size) = (&world.board, world.board.numbering.size);
    let points = walk(board, world.players.iter().flat_map(|player| player.first_tiles(board)));
    let overlay = |floor: usize| {
        let spot = |x: usize, y: usize| board.numbering.spot(Tile::new(x as i32, y as i32, floor as u8));
        let zone = |spot| zones.zone_of[world.graph.land_at(spot)?].map(|zone| zone as u32);
        Overlay {
            zone: Grid::from_fn(size, |x, y| zone(spot(x, y))),
            walk: Grid::from_fn(size, |x, y| points[spot(x, y)].possible().map(|points| points.0)),
        }
    };
    (0..board.numbering.floors).map(overlay).collect()
}

fn prospects(world: &World, zones: &Zoning, weeks: &[u64], place: usize) -> Prospects {
    let player = &world.players[place];
    let is_own = |id: ThingId| world.owners(&world.players, id).places().any(|owner| owner == place);
    let monsters = world.board.select(|thing| thing.monster().is_some()).filter(|&(id, _)| is_own(id));
    let mut recruits: Vec<Recruit> = monsters
        .map(|(_, monster)| Recruit { guard: Guard::of(monster), chance: best_chance(world, monster) })
        .filter(|recruit| recruit.chance > 0)
        .collect();
    recruits.sort_by_key(|recruit| Reverse(recruit.guard.power));

    let arrivals = arrivals(world, player, weeks);
    let known = |week: u64| u32::try_from(week).ok();
    let mut guards: Vec<ThingId> = zones.passages.iter().flat_map(|passage| passage.guards.clone()).collect();
    make_set(&mut guards);
    let forcing = |id: ThingId| {
        let fights = Some(world.graph.cost_of(id, &player.fights)).filter(|&fights| fights != NEVER)?;
        Some(Forcing {
            guard: Guard::of(world.thing(id)),
            fights_before: fights.saturating_sub(1),
            alone: known(weeks[id]),
            week: known(world.graph.cost_of(id, &arrivals)),
        })
    };
    let mut passages: Vec<Forcing> = guards.into_iter().filter_map(forcing).collect();
    passages.sort_by_key(|forcing| (forcing.week.is_none(), forcing.week, forcing.fights_before));

    let total = |power: fn(&Recruit) -> u64| recruits.iter().map(power).fold(0, u64::saturating_add);
    Prospects {
        seat: player.seat(),
        recruitable_power: total(|recruit| recruit.guard.power),
        expected_power: total(|recruit| recruit.guard.power.saturating_mul(recruit.chance.into()) / 100),
        recruits,
        passages,
    }
}
