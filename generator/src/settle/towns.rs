//! The players' towns and the neutral ones.

use h5rmg_mechanics::catalogue::Specialization;
use h5rmg_mechanics::map::{Body, Follows, Town, TownBuilding};
use h5rmg_mechanics::settings::{Edition, Faction};
use h5rmg_mechanics::{DAY, Facing, Tile};
use h5rmg_templates::plan::{Cell, Motion, Share};

use super::founding;
use crate::blueprint::Blueprint;
use crate::embed::ally_ratio;
use crate::geometry::{Point, distance};
use crate::outcome::{Note, Setback};
use crate::placement::{Piece, Pose, Twins, Walks};
use crate::worksite::{GuardPlace, Guarded, PlacedTown, Worksite};

/// A town's middle lies at least this far from any wall, in thirds of a tile.
const TOWN_CLEARANCE: u8 = 20;
/// The straight distance to the nearest ally's town, over that to the nearest enemy's. It leaves a margin for
/// a faction's town standing a tile off.
const MOST_ALLY_RATIO: f64 = 0.78;
/// A town's gate nearer than this to another's in its zone could be within a day's walk by road.
const TOWNS_A_DAY_APART: f64 = 33.0;
/// From a town's front to its middle, and from there to the rim.
const TOWN_DEPTH: i32 = 7;
const RIM_ROOM: f64 = 15.0;
const TOWN_WELL_BACK: f64 = 16.0;
const TOWNS_WELL_APART: f64 = 40.0;

pub fn found(blueprint: &Blueprint, work: &mut Worksite, clearance: &[u8]) -> Result<(), Setback> {
    let most = blueprint.plan.zones.iter().map(|zone| zone.towns).max().unwrap_or(0);
    let mut orbits: Vec<usize> = (0..blueprint.plan.zones.len()).collect();
    orbits.sort_by_key(|&orbit| blueprint.plan.starts.iter().all(|start| start.orbit != orbit));
    for nth in 0..most {
        for &orbit in orbits.iter().filter(|&&orbit| blueprint.plan.zones[orbit].towns > nth) {
            found_orbit(blueprint, work, clearance, orbit, nth)?;
        }
    }
    let town = |seat: usize| work.towns[blueprint.index(blueprint.plan.starts[seat])][0];
    let ratio = |of: &dyn Fn(PlacedTown) -> Tile| {
        ally_ratio(blueprint.settings, |a, b| distance(of(town(a)), of(town(b))))
    };
    if ratio(&|town| town.middle).max(ratio(&|town| work.tilemap.tile(town.door))) > MOST_ALLY_RATIO {
        if blueprint.is_picky {
            return Err(Setback::AlliesApart);
        }
        work.note(Note::AlliesApart);
    }
    Ok(())
}

/// A hero should not take a second town on the first day.
pub fn keep_a_day_apart(blueprint: &Blueprint, work: &mut Worksite, walks: &Walks) -> Result<(), Setback> {
    let is_near = |(seat, &start): (usize, &Cell)| {
        work.towns[blueprint.index(start)][1..]
            .iter()
            .any(|town| walks.estimate(seat, town.door).is_some_and(|it| it <= DAY))
    };
    if blueprint.plan.starts.iter().enumerate().any(is_near) {
        if blueprint.is_picky {
            return Err(Setback::TownsTooNear);
        }
        work.note(Note::TownsNear);
    }
    Ok(())
}

fn found_orbit(
    blueprint: &Blueprint,
    work: &mut Worksite,
    clearance: &[u8],
    orbit: usize,
    nth: usize,
) -> Result<(), Setback> {
    let mut dice = blueprint.seeds.dice("towns", orbit + nth * blueprint.plan.zones.len());
    let mut landmarks = Vec::new();
    for cells in blueprint.cell_groups(orbit) {
        let owner = |cell: Cell| blueprint.seat(cell).filter(|_| nth == 0);
        let pieces =
            cells.iter().map(|&cell| piece(blueprint, cell, owner(cell))).collect::<Result<Vec<_>, _>>()?;
        let twins = Twins::landmarks(blueprint, &cells, &pieces);
        let surroundings =
            Surroundings::of(blueprint, work, cells[0], blueprint.plan.zones[orbit].towns - nth > 1);
        let appeal = |work: &Worksite, pose| {
            surroundings.appeal(blueprint, pose, clearance[work.tilemap.spot(pose.tile)])
        };
        let placed =
            founding::found(&twins, work, &mut dice, |spot| clearance[spot] >= TOWN_CLEARANCE, appeal)
                .ok_or(Setback::NoRoomForTown)?;

        let mut guards = Vec::new();
        for (twin, (town, &cell)) in placed.iter().zip(&cells).enumerate() {
            let landmark = founding::landmark(&twins, work, twin, town);
            work.towns[blueprint.index(cell)].push(PlacedTown {
                object: town.object,
                door: landmark.door,
                middle: town.pose.ahead(TOWN_DEPTH),
            });
            let (tile, facing) = (work.objects[town.object].tile, Facing::default());
            guards.extend(
                (owner(cell).is_none() && blueprint.plan.zones[orbit].garrison != Some(0.0))
                    .then_some(GuardPlace { tile, facing, approach: landmark.mouth, parts: [cell; 2] }),
            );
            landmarks.push(landmark);
        }
        work.post(blueprint, Guarded::Garrison { family: blueprint.family(orbit), nth }, guards);
    }
    work.add_landmarks(blueprint.plan.symmetry.order(), landmarks);
    Ok(())
}

/// What a town's place is chosen by.
struct Surroundings {
    orbit: usize,
    exits: Vec<Tile>,
    other_towns: Vec<Tile>,
    /// The gates of the towns in its own zone.
    neighbours: Vec<Tile>,
    /// For a player's own town, the middles of the allies' starts.
    allies: Vec<Point>,
    /// The motions that carry it onto a town that is no ally's.
    rival_twins: Vec<Motion>,
    /// What the town should face: between its cell's middle and its exits.
    outlook: Point,
    middle: Point,
    /// Another town must fit in the cell after this one.
    leaves_room: bool,
}

impl Surroundings {
    fn of(blueprint: &Blueprint, work: &Worksite, cell: Cell, leaves_room: bool) -> Self {
        let plane = blueprint.plane(cell.orbit);
        let exits: Vec<Tile> = work.landmarks_in(cell).collect();
        let interior =
            work.interiors[blueprint.index(cell)].iter().map(|&spot| plane.point(work.tilemap.tile(spot)));
        let middle = Point::mean(interior).unwrap_or_default();
        let outlook =
            Point::mean(exits.iter().map(|&exit| plane.point(exit)).chain([middle])).unwrap_or_default();
        let towns = work.towns.iter().flatten().map(|town| town.middle);
        let other_towns = towns.filter(|town| town.floor == plane.floor).collect();
        let in_cell = &work.towns[blueprint.index(cell)];
        let neighbours = in_cell.iter().map(|town| work.tilemap.tile(town.door)).collect();
        let (settings, seat) = (blueprint.settings, blueprint.seat(cell).filter(|_| in_cell.is_empty()));
        let is_ally = |other: usize| {
            seat.is_some_and(|seat| seat != other && settings.team_of(seat) == settings.team_of(other))
        };
        let starts = blueprint.plan.starts.iter().enumerate().filter(|&(other, _)| is_ally(other));
        let allies = starts
            .map(|(_, start)| plane.carry(blueprint.sites[start.orbit].at, start.share.motion()))
            .collect();
        let is_rivals = |&motion: &Motion| {
            let share = plane.symmetry.beyond(Share(motion.0), cell.share.motion());
            !blueprint.seat(Cell { share, ..cell }).is_some_and(is_ally)
        };
        let rival_twins = plane.symmetry.motions().skip(1).filter(is_rivals).collect();
        Self {
            orbit: cell.orbit,
            rival_twins,
            exits,
            other_towns,
            neighbours,
            allies,
            outlook,
            middle,
            leaves_room,
        }
    }

    /// Facing its exits from a distance, with room before its door, and far from other towns.
    fn appeal(&self, blueprint: &Blueprint, pose: Pose, clearance: u8) -> f64 {
        let plane = blueprint.plane(self.orbit);
        let door = plane.point(pose.tile);
        let behind =
            |target: Point| (target - door).dot(pose.direction()) / (target - door).length().max(3.0);
        let worst_exit = self.exits.iter().map(|&exit| behind(plane.point(exit))).fold(-0.3, f64::max);
        let nearest = |tiles: &[Tile], enough: f64| {
            tiles.iter().map(|&tile| distance(tile, pose.tile)).fold(enough, f64::min) / enough
        };
        let twins = self.rival_twins.iter().map(|&motion| (plane.carry(door, motion) - door).length());
        let from_twins = twins.fold(2.0 * TOWNS_WELL_APART, f64::min) / TOWNS_WELL_APART;
        let all_twins =
            plane.symmetry.motions().skip(1).map(|motion| (plane.carry(door, motion) - door).length());
        let from_any_twin = all_twins.fold(TOWNS_A_DAY_APART, f64::min) / TOWNS_A_DAY_APART;
        let off_centre = (door - self.middle).length() / TOWNS_WELL_APART;
        let to_ally = self.allies.iter().map(|&ally| (ally - door).length()).reduce(f64::min);
        // Near the rim of a disc, some twin would have no room.
        let out = plane.disc.map_or(0.0, |_| {
            (plane.point(pose.ahead(TOWN_DEPTH)).length() - plane.half_width() + RIM_ROOM).max(0.0)
        });
        // An ally's town draws it as much as the other towns repel it, and more.
        nearest(&self.exits, TOWN_WELL_BACK)
            - to_ally.map_or(0.0, |tiles| 7.0 * tiles / TOWNS_WELL_APART)
            - 0.4 * out
            + 8.0 * nearest(&self.neighbours, TOWNS_A_DAY_APART)
            + 1.5 * nearest(&self.other_towns, TOWNS_WELL_APART)
            + f64::from(clearance.min(TOWN_CLEARANCE)) / f64::from(TOWN_CLEARANCE)
            + if self.leaves_room { 2.0 * off_centre } else { -0.8 * off_centre }
            - 0.5 * behind(self.outlook)
            + 1.5 * from_twins
            + 5.0 * from_any_twin
            - worst_exit
    }
}

fn piece(blueprint: &Blueprint, cell: Cell, owner: Option<usize>) -> Result<Piece, Setback> {
    let zone = &blueprint.plan.zones[cell.orbit];
    let patron = zone.owners[cell.share.0].or(blueprint.seat(cell));
    let faction = owner.map_or(zone.faction, |seat| blueprint.settings.faction_of(seat));
    let follows_a_fixed_faction = patron.is_some_and(|seat| blueprint.settings.faction_of(seat).is_some());
    let can_ban = blueprint.settings.edition >= Edition::Toe && !follows_a_fixed_faction;
    let building = |kind: &str, max_level| TownBuilding { kind: kind.to_owned(), level: 1, max_level };
    let fort = owner.map(|_| building("TB_FORT", 3));
    let mut buildings: Vec<TownBuilding> =
        [building("TB_TOWN_HALL", 4), building("TB_TAVERN", 5)].into_iter().chain(fort).collect();
    buildings.retain(|usual| zone.buildings.iter().all(|asked| asked.kind != usual.kind));
    buildings.extend(zone.buildings.iter().cloned());
    let town = Town {
        owner,
        follows: patron
            .filter(|_| owner.is_none() && faction.is_none())
            .map_or(Follows::Nobody, Follows::Player),
        specialization: faction.and_then(|faction| specialization(blueprint, faction)),
        buildings,
        banned_factions: if can_ban { blueprint.bans.banned_factions().to_vec() } else { Vec::new() },
        garrison: Vec::new(),
        launch: None,
    };
    let town_of = |faction| blueprint.catalogue.town(faction).ok_or(Setback::MissingObject);
    let (shape, kind) = (town_of(None)?, town_of(faction)?);
    let mut piece = Piece::town(shape, kind, Body::Town(town));
    if blueprint.settings.mirror {
        piece.fill_out(kind);
    }
    Ok(piece)
}

/// Specialities differ in worth, so players of one faction get the same.
fn specialization(blueprint: &Blueprint, faction: Faction) -> Option<String> {
    let fits = |it: &&Specialization| it.faction == faction && it.edition <= blueprint.settings.edition;
    let choices: Vec<&Specialization> = blueprint.catalogue.specializations().iter().filter(fits).collect();
    blueprint.seeds.dice("speciality", faction as usize).pick(&choices).map(|it| it.href.clone())
}
