//! What reports show beyond the verdict. It takes longer to work out than the audit.

use std::cmp::Reverse;

use serde::Serialize;

use super::Guard;
use super::regions::{NEVER, make_set};
use super::scene::Scene;
use super::stacks::best_chance;
use super::strength::{arrivals, forcing_weeks};
use super::thing::ThingId;
use super::walk::{NO_WAY, walk};
use super::zones::Zones;
use crate::bare::{MovePoints, Power};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::{Catalogue, Grid, Map};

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

/// Surveys a map for a game at the given difficulty. It is empty if the terrain does not fit the map's size.
pub fn survey(map: &Map, catalogue: &Catalogue, difficulty: Difficulty) -> Survey {
    let Some(scene) = Scene::of(map, catalogue) else { return Survey::default() };
    let zones = Zones::of(&scene);
    let weeks = forcing_weeks(&scene, difficulty);
    let players = (0..scene.players.len()).map(|place| prospects(&scene, &zones, &weeks, place));
    Survey { overlays: overlays(&scene, &zones), players: players.collect() }
}

fn overlays(scene: &Scene, zones: &Zones) -> Vec<Overlay> {
    let (board, size) = (&scene.board, scene.board.frame.size);
    let gates = scene.players.iter().flat_map(|player| &scene.thing(player.homes[0]).doors);
    let points = walk(board, gates.copied());
    let overlay = |floor: usize| {
        let spot = |x: usize, y: usize| (floor * size + y) * size + x;
        let zone = |spot| zones.zone_of[scene.regions.land_at(spot)?].map(|zone| zone as u32);
        Overlay {
            zone: Grid::from_fn(size, |x, y| zone(spot(x, y))),
            walk: Grid::from_fn(size, |x, y| Some(points[spot(x, y)]).filter(|&points| points != NO_WAY)),
        }
    };
    (0..board.frame.floors).map(overlay).collect()
}

fn prospects(scene: &Scene, zones: &Zones, weeks: &[u64], place: usize) -> Prospects {
    let player = &scene.players[place];
    let is_own = |id: ThingId| scene.owners(&scene.players, id).places().any(|owner| owner == place);
    let monsters = scene.board.select(|thing| thing.monster().is_some()).filter(|&(id, _)| is_own(id));
    let mut recruits: Vec<Recruit> = monsters
        .map(|(_, monster)| Recruit { guard: monster.as_guard(), chance: best_chance(scene, monster) })
        .filter(|recruit| recruit.chance > 0)
        .collect();
    recruits.sort_by_key(|recruit| Reverse(recruit.guard.power));

    let arrivals = arrivals(scene, player, weeks);
    let known = |week: u64| u32::try_from(week).ok();
    let mut guards: Vec<ThingId> = zones.passages.iter().flat_map(|passage| passage.guards.clone()).collect();
    make_set(&mut guards);
    let forcing = |id: ThingId| {
        let fights = Some(scene.regions.cost_of(id, &player.fights)).filter(|&fights| fights != NEVER)?;
        Some(Forcing {
            guard: scene.thing(id).as_guard(),
            fights_before: fights.saturating_sub(1),
            alone: known(weeks[id]),
            week: known(scene.regions.cost_of(id, &arrivals)),
        })
    };
    let mut passages: Vec<Forcing> = guards.into_iter().filter_map(forcing).collect();
    passages.sort_by_key(|forcing| (forcing.week.is_none(), forcing.week, forcing.fights_before));

    let total = |power: fn(&Recruit) -> Power| recruits.iter().map(power).fold(0, Power::saturating_add);
    Prospects {
        seat: player.seat(),
        recruitable_power: total(|recruit| recruit.guard.power),
        expected_power: total(|recruit| recruit.guard.power.saturating_mul(recruit.chance.into()) / 100),
        recruits,
        passages,
    }
}
