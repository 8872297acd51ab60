//! Monoliths, and the gates between floors. A guarded one stands in a pocket at both ends.

use h5rmg_mechanics::MovePoints;
use h5rmg_mechanics::catalogue::Role;
use h5rmg_mechanics::map::Body;
use h5rmg_templates::plan::{Cell, LinkOrbit, Plan};

use super::founding;
use crate::blueprint::Blueprint;
use crate::geometry::distance;
use crate::geometry::search::Portal;
use crate::outcome::Setback;
use crate::placement::{DISLIKE_OF_CROWDS, Piece, Pose, Twins};
use crate::worksite::{GuardPlace, Guarded, Landmark, Worksite};

/// How far a portal's middle lies from a wall, in thirds of a tile: near enough to have its back to it.
const CLEARANCE: std::ops::RangeInclusive<u8> = 6..=20;
const PORTAL_WELL_APART: f64 = 22.0;

/// What stands at each end of a link with buildings.
pub fn portal_roles(plan: &Plan, link: &LinkOrbit) -> [Role; 2] {
    match [link.from, link.to].map(|orbit| plan.zones[orbit].floor) {
        _ if link.kind.is_one_way() => [Role::MonolithEntrance, Role::MonolithExit],
        [from, to] if from == to => [Role::TwoWayMonolith; 2],
        floors => floors.map(|floor| if floor == 0 { Role::GateDown } else { Role::GateUp }),
    }
}

pub fn raise(blueprint: &Blueprint, work: &mut Worksite, clearance: &[u8]) -> Result<(), Setback> {
    for (n, link) in blueprint.plan.links.iter().enumerate().filter(|(_, link)| link.kind.has_buildings()) {
        let mut dice = blueprint.seeds.dice("portals", n);
        let mut landmarks = [Vec::new(), Vec::new()];
        for twins in blueprint.link_groups(n) {
            let ends: Vec<[Cell; 2]> = twins.iter().map(|&twin| blueprint.plan.ends(link, twin)).collect();
            let mut guards = Vec::new();
            for end in 0..2 {
                let role = portal_roles(&blueprint.plan, link)[end];
                let kind = blueprint.catalogue.with_role(role).ok_or(Setback::MissingObject)?;
                let piece = |twin: usize| {
                    let body = Body::Building { group: (work.portals.len() + twin + 1) as i32 };
                    if link.guard > 0.0 && role != Role::MonolithExit {
                        Piece::guarded_portal(kind, body)
                    } else {
                        Piece::portal(kind, body)
                    }
                };
                let cells: Vec<Cell> = ends.iter().map(|cells| cells[end]).collect();
                let pieces: Vec<Piece> = (0..cells.len()).map(piece).collect();
                let twins = Twins::landmarks(blueprint, &cells, &pieces);
                let appeal = |work: &Worksite, pose| appeal(work, cells[0], pose, clearance);
                let placed = founding::found(
                    &twins,
                    work,
                    &mut dice,
                    |spot| CLEARANCE.contains(&clearance[spot]),
                    appeal,
                )
                .ok_or(Setback::NoRoomForPortal)?;
                for (twin, portal) in placed.iter().enumerate() {
                    landmarks[end].push(founding::landmark(&twins, work, twin, portal));
                    guards.extend(portal.guard.map(|guard| GuardPlace { parts: ends[twin], ..guard }));
                }
            }
            let [near, far]: [&[Landmark]; 2] =
                [0, 1].map(|end| &landmarks[end][landmarks[end].len() - ends.len()..]);
            work.portals.extend(near.iter().zip(far).map(|(near, far)| Portal {
                doors: [near.door, far.door],
                is_one_way: link.kind.is_one_way(),
                delay: MovePoints::ZERO,
            }));
            work.post(blueprint, Guarded::Link(n), guards);
        }
        landmarks.into_iter().for_each(|twins| work.add_landmarks(blueprint.plan.symmetry.order(), twins));
    }
    Ok(())
}

/// Far from the cell's town and its other ways out, so that a portal brings no enemy to the door.
fn appeal(work: &Worksite, cell: Cell, pose: Pose, clearance: &[u8]) -> f64 {
    let apart = work.landmarks_in(cell).map(|it| distance(it, pose.tile)).fold(PORTAL_WELL_APART, f64::min);
    let room = |tile| f64::from(work.tilemap.find(tile).map_or(0, |spot| clearance[spot]));
    let crowding = f64::from(work.crowding[work.tilemap.spot(pose.tile)]) * DISLIKE_OF_CROWDS;
    2.0 * apart / PORTAL_WELL_APART + (room(pose.tile) - room(pose.ahead(5))) / 30.0 - crowding
}
