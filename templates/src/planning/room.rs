//! Whether a plan fits a map, and the sizes that give every zone the room that it needs.

use h5rmg_mechanics::settings::Size;

use super::needs::Needs;
use crate::plan::{Change, Plan};

/// The part of the square that is played on where the grid cannot turn exactly.
const DISC: f64 = 0.86;

const FLOORS: [u8; 2] = [0, 1];

/// With so many times the tiles that it needs, a template has room for its treasure too.
pub(super) const COMFORTABLE_SLACK: f64 = 1.7;

/// A zone that grows by more than this is no longer what its author drew, and the host is told.
const NOTABLE_GROWTH: f64 = 1.5;

/// The playable tiles that each player has on one floor.
pub(crate) fn tiles_per_player(size: Size, players: usize) -> f64 {
    let side = (size.tiles() - 2) as f64;
    let playable = if matches!(players, 2 | 4) { 1.0 } else { DISC };
    playable * side * side / players.max(1) as f64
}

/// The tiles of one share, on one floor.
fn room(plan: &Plan, size: Size) -> f64 {
    let players = plan.starts.len();
    tiles_per_player(size, players) * (players / plan.symmetry.order()) as f64
}

fn on_floor(plan: &Plan, floor: u8) -> impl Iterator<Item = usize> + '_ {
    (0..plan.zones.len()).filter(move |&orbit| plan.zones[orbit].floor == floor)
}

/// Whether each floor has `slack` times the tiles that its zones need.
pub(super) fn holds(plan: &Plan, size: Size, slack: f64) -> bool {
    let least = Needs::of(plan).tiles(plan, 0.0);
    let needed = |floor| on_floor(plan, floor).map(|orbit| least[orbit]).sum::<f64>();
    size >= Size::smallest_for(plan.starts.len())
        && FLOORS.iter().all(|&floor| slack * needed(floor) <= room(plan, size))
}

/// The plan with its cramped zones enlarged at the others' cost, unless a floor cannot hold them all.
pub(super) fn fitted(mut plan: Plan, size: Size) -> Option<Plan> {
    let room = room(&plan, size);
    holds(&plan, size, 1.0).then(|| {
        FLOORS.into_iter().for_each(|floor| fit_floor(&mut plan, floor, room));
        plan
    })
}

/// The plan with its chests, banks and artifacts left to the generator.
pub(super) fn uncounted(mut plan: Plan) -> Plan {
    for zone in &mut plan.zones {
        (zone.chests, zone.banks, zone.artifacts) = (None, None, None);
    }
    plan.notes.push(Change::CountsDropped);
    plan
}

fn fit_floor(plan: &mut Plan, floor: u8, room: f64) {
    const HALVINGS: usize = 40;
    let (needs, orbits) = (Needs::of(plan), Vec::from_iter(on_floor(plan, floor)));
    let total = |tiles: Vec<f64>| orbits.iter().map(|&orbit| tiles[orbit]).sum::<f64>();
    // Tiles to a unit of size: as drawn, and then the most that leaves the cramped cells what they need.
    let drawn_scale = room / total(plan.zones.iter().map(|zone| zone.size).collect());
    let (mut scale, mut step) = (drawn_scale / 2.0, drawn_scale / 4.0);
    for _ in 0..HALVINGS {
        scale += if total(needs.tiles(plan, scale)) > room { -step } else { step };
        step /= 2.0;
    }
    let tiles = needs.tiles(plan, scale);
    for orbit in orbits {
        let zone = &mut plan.zones[orbit];
        if tiles[orbit] > NOTABLE_GROWTH * zone.size * drawn_scale {
            plan.notes.push(Change::ZoneEnlarged { zone: zone.name.clone() });
        }
        if tiles[orbit] > zone.size * scale {
            zone.size = tiles[orbit] / scale;
        }
    }
}
