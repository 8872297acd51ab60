//! Monoliths, and the gates between floors. A guarded one stands in a pocket at both ends.

use h5rmg_mechanics::map::Body;
use h5rmg_templates::plan::{Cell, LinkKind};

use super::founding;
use crate::brief::Brief;
use crate::draft::{Draft, Duty, Landmark, Post, Sentry};
use crate::frame::distance;
use crate::outcome::Setback;
use crate::site::{Piece, Stand, Twins};
use crate::{MONOLITH, tuning};

/// How far a portal's middle lies from a wall, in thirds of a tile: near enough to have its back to it.
const CLEARANCE: std::ops::RangeInclusive<u8> = 6..=20;

pub fn raise(brief: &Brief, draft: &mut Draft, clearance: &[u8]) -> Result<(), Setback> {
    for (n, link) in brief.plan.links.iter().enumerate().filter(|(_, link)| link.kind == LinkKind::Portal) {
        let mut dice = brief.seeds.dice("portals", n);
        let mut landmarks = [Vec::new(), Vec::new()];
        let floors = [link.from, link.to].map(|orbit| brief.plan.zones[orbit].floor);
        for twins in brief.link_groups(n) {
            let ends: Vec<[Cell; 2]> = twins.iter().map(|&twin| brief.plan.ends(link, twin)).collect();
            let mut sentries = Vec::new();
            for end in 0..2 {
                let id = if floors[0] == floors[1] {
                    MONOLITH
                } else {
                    ["gate_in", "gate_out"][usize::from(floors[end])]
                };
                let kind = brief.object(id)?;
                let piece = |twin: usize| {
                    let body = Body::Building { group: (draft.portals.len() + twin + 1) as i32 };
                    if link.guard > 0.0 {
                        Piece::guarded(kind, body, Vec::new(), true)
                    } else {
                        Piece::building(kind, body)
                    }
                };
                let cells: Vec<Cell> = ends.iter().map(|cells| cells[end]).collect();
                let pieces: Vec<Piece> = (0..cells.len()).map(piece).collect();
                let twins = Twins { brief, cells: &cells, pieces: &pieces };
                let appeal = |draft: &Draft, stand| appeal(draft, cells[0], stand, clearance);
                let placed = founding::found(
                    &twins,
                    draft,
                    &mut dice,
                    |spot| CLEARANCE.contains(&clearance[spot]),
                    appeal,
                )
                .ok_or(Setback::NoRoomForPortal)?;
                for (twin, portal) in placed.iter().enumerate() {
                    landmarks[end].push(founding::landmark(&twins, draft, twin, portal));
                    sentries.extend(portal.sentry.map(|sentry| Sentry { parts: ends[twin], ..sentry }));
                }
            }
            let [near, far]: [&[Landmark]; 2] =
                [0, 1].map(|end| &landmarks[end][landmarks[end].len() - ends.len()..]);
            draft.portals.extend(near.iter().zip(far).map(|(near, far)| [near.door, far.door]));
            if !sentries.is_empty() {
                draft.posts.push(Post { duty: Duty::Link(n), sentries });
            }
        }
        landmarks.into_iter().for_each(|twins| draft.add_landmarks(brief.plan.symmetry.order(), twins));
    }
    Ok(())
}

/// Far from the cell's town and its other ways out, so that a portal brings no enemy to the door.
fn appeal(draft: &Draft, cell: Cell, stand: Stand, clearance: &[u8]) -> f64 {
    let apart =
        draft.landmarks_in(cell).map(|it| distance(it, stand.tile)).fold(tuning::PORTAL_WELL_APART, f64::min);
    let room = |tile| f64::from(draft.land.find(tile).map_or(0, |spot| clearance[spot]));
    let crowding = f64::from(draft.crowding[draft.land.spot(stand.tile)]) * tuning::DISLIKE_OF_CROWDS;
    2.0 * apart / tuning::PORTAL_WELL_APART + (room(stand.tile) - room(stand.ahead(5))) / 30.0 - crowding
}
