//! Whether a plan fits a map, and the sizes that give every zone the room that it needs.

use h5rmg_mechanics::settings::Size;

use crate::plan::{Change, Plan};

/// The part of the square that is played on where the grid cannot turn exactly.
const DISC: f64 = 0.86;

// The tiles that the generator needs in one cell.
const EMPTY_CELL: usize = 260;
const CELL_WITH_TOWN: usize = 620;
const FURTHER_TOWN: usize = 450;
const BUILDING: usize = 45;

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

fn tiles_needed(plan: &Plan, orbit: usize) -> f64 {
    let zone = &plan.zones[orbit];
    let ground =
        zone.towns.checked_sub(1).map_or(EMPTY_CELL, |further| CELL_WITH_TOWN + further * FURTHER_TOWN);
    let with_buildings = plan.links.iter().filter(|link| link.kind.has_buildings());
    let doors = with_buildings.flat_map(|link| [link.from, link.to]).filter(|&end| end == orbit).count();
    (ground + BUILDING * (zone.mines.len() + zone.dwellings.len() + zone.required.len() + doors)) as f64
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
    let needed = |floor| on_floor(plan, floor).map(|orbit| tiles_needed(plan, orbit)).sum::<f64>();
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

fn fit_floor(plan: &mut Plan, floor: u8, room: f64) {
    let orbits: Vec<usize> = on_floor(plan, floor).collect();
    let cells: Vec<(f64, f64)> =
        orbits.iter().map(|&n| (plan.zones[n].size, tiles_needed(plan, n))).collect();
    // Tiles to a unit of size. Each round, the cramped cells take what they need and the rest share what is left.
    let drawn_scale = room / cells.iter().map(|&(size, _)| size).sum::<f64>();
    let mut scale = drawn_scale;
    for _ in &cells {
        let (cramped, roomy): (Vec<_>, Vec<_>) =
            cells.iter().partition(|&&(size, needed)| size * scale < needed);
        let left = room - cramped.iter().map(|(_, needed)| needed).sum::<f64>();
        if !roomy.is_empty() {
            scale = left / roomy.iter().map(|(size, _)| size).sum::<f64>();
        }
    }
    for (&orbit, (size, needed)) in orbits.iter().zip(cells) {
        let zone = &mut plan.zones[orbit];
        zone.size = size.max(needed / scale);
        if needed > NOTABLE_GROWTH * size * drawn_scale {
            plan.notes.push(Change::ZoneEnlarged { zone: zone.name.clone() });
        }
    }
}
