//! Roads that wind between the places where thickets will grow.

use h5rmg_mechanics::Offset;
use petgraph::algo::astar;
use petgraph::graph::{NodeIndex, UnGraph};

use super::ways::Way;
use crate::blueprint::Blueprint;
use crate::geometry::search::Route;
use crate::geometry::{Spot, Tilemap, Use, noise, paces};
use crate::outcome::Setback;
use crate::worksite::{Landmark, Worksite};

/// What a step costs the road builder, against 100 on bare ground.
const ON_A_ROAD: u32 = 60;
const PER_UNIT_OF_GROWTH: f32 = 60.0;
const OUT_OF_THE_VALLEY: f32 = 260.0;
/// For each third of a tile by which a step is nearer to a wall than is clear.
const BY_THE_WALL: u16 = 22;
const CLEAR_OF_WALLS: u8 = 12;
const ON_THE_GUIDE: u32 = 85;
const BESIDE_THE_GUIDE: u32 = 105;
const OFF_THE_GUIDE: u32 = 300;
/// What the search expects of the steps that are left. Above the cheapest, so that it does not search far.
const EXPECTED: f64 = 100.0;
/// Roads follow the valleys of a noise of this size.
const MEANDER_RADIUS: f64 = 10.0;
/// Two landmarks get a road of their own if the others make a longer detour than this.
const LONGEST_DETOUR: f64 = 1.35;

/// Lays a way's roads unless those laid so far make a short enough detour.
pub fn lay(
    blueprint: &Blueprint,
    work: &mut Worksite,
    ways: &[Vec<Way>],
    going: &[u16],
) -> Result<(), Setback> {
    let order = blueprint.plan.symmetry.order();
    let mut network = UnGraph::<(), f64>::default();
    let nodes: Vec<NodeIndex> = (0..work.landmarks.len() * order).map(|_| network.add_node(())).collect();
    let ends = |way: &Way| way.ends.map(|(orbit, landmark)| nodes[orbit * order + landmark.cell.share.0]);
    let mut guide_costs = vec![OFF_THE_GUIDE as u16; going.len()];

    for twins in ways {
        let is_served = |way: &Way| {
            let [from, to] = ends(way);
            let found = astar(&network, from, |node| node == to, |edge| *edge.weight(), |_| 0.0);
            found.is_some_and(|(length, _)| length <= LONGEST_DETOUR * way.length)
        };
        if !twins.iter().all(is_served) {
            lay_twins(blueprint, work, twins, going, &mut guide_costs).ok_or(Setback::NoRoomForRoad)?;
            network.extend_with_edges(twins.iter().map(|way| (ends(way)[0], ends(way)[1], way.length)));
        }
    }
    for landmark in work.landmarks.iter().flatten().flatten() {
        lay_to_door(&mut work.tilemap, landmark);
    }
    Ok(())
}

/// What a step onto each tile costs the road builder.
pub fn going(blueprint: &Blueprint, growth: &[f32], clearance: &[u8]) -> Vec<u16> {
    let meanders = blueprint.planes.iter().flat_map(|plane| {
        noise::hills(
            &blueprint.land_plane(plane.floor),
            blueprint.size(),
            MEANDER_RADIUS,
            &mut blueprint.seeds.dice("meanders", plane.floor.into()),
        )
    });
    let cost = |(meander, growth): (f32, &f32)| {
        100.0 + OUT_OF_THE_VALLEY * meander.abs().min(1.0) + PER_UNIT_OF_GROWTH * (growth + 0.3).max(0.0)
    };
    let by_the_wall = |thirds: &u8| BY_THE_WALL * u16::from(CLEAR_OF_WALLS.saturating_sub(*thirds));
    meanders
        .zip(growth)
        .zip(clearance)
        .map(|(tile, thirds)| cost(tile) as u16 + by_the_wall(thirds))
        .collect()
}

fn lay_twins(
    blueprint: &Blueprint,
    work: &mut Worksite,
    twins: &[Way],
    going: &[u16],
    guide_costs: &mut [u16],
) -> Option<()> {
    let plane = blueprint.plane(twins[0].ends[0].1.cell.orbit);
    let guide = search(work, &twins[0], |spot| going[spot].into())?;
    let mut roads = Vec::new();
    for way in twins {
        if blueprint.has_own_land() {
            roads.extend(search(work, way, |spot| going[spot].into())?.spots);
            continue;
        }
        let (tilemap, motion) = (&work.tilemap, plane.symmetry.carrying(twins[0].share, way.share));
        let turned: Vec<Spot> = guide
            .spots
            .iter()
            .filter_map(|&spot| tilemap.find(plane.carry_tile(tilemap.tile(spot), motion)))
            .collect();
        let joins_the_ends = way.ends.iter().all(|(_, landmark)| turned.contains(&landmark.mouth));
        if blueprint.copies_tiles()
            && joins_the_ends
            && turned.iter().all(|&spot| tilemap.uses()[spot].is_free())
        {
            roads.extend(turned);
            continue;
        }
        let beside: Vec<Spot> = turned
            .iter()
            .filter(|&&spot| tilemap.uses()[spot].is_free())
            .flat_map(|&spot| tilemap.sides(spot))
            .collect();
        beside.iter().for_each(|&spot| guide_costs[spot] = BESIDE_THE_GUIDE as u16);
        turned.iter().for_each(|&spot| guide_costs[spot] = ON_THE_GUIDE as u16);
        roads.extend(search(work, way, |spot| guide_costs[spot].into())?.spots);
        beside.iter().chain(&turned).for_each(|&spot| guide_costs[spot] = OFF_THE_GUIDE as u16);
    }
    for spot in roads {
        work.tilemap.set(spot, Use::Kept);
        work.tilemap.lay(spot, true);
    }
    Some(())
}

fn search(work: &mut Worksite, way: &Way, cost: impl Fn(Spot) -> u32) -> Option<Route> {
    let tilemap = &work.tilemap;
    let ends = way.ends.map(|(_, landmark)| landmark.mouth);
    let price = |_, to: Spot, diagonal: bool| {
        tilemap.uses()[to].is_free().then(|| {
            let straight = if tilemap.is_laid(to) { ON_A_ROAD } else { cost(to) };
            if diagonal { straight * 141 / 100 } else { straight }
        })
    };
    let goal = tilemap.tile(ends[1]);
    work.router.route(
        tilemap,
        &ends[..1],
        |spot| spot == ends[1],
        price,
        |spot| (paces(tilemap.tile(spot), goal) * EXPECTED) as u32,
    )
}

fn lay_to_door(tilemap: &mut Tilemap, landmark: &Landmark) {
    let (door, mut tile) = (tilemap.tile(landmark.door), tilemap.tile(landmark.mouth));
    let step = Offset::new((door.x - tile.x).signum(), (door.y - tile.y).signum());
    while tilemap.is_laid(landmark.mouth) && tile != door {
        tile = tile + step;
        tilemap.lay(tilemap.spot(tile), true);
    }
}
