//! Whether a plan fits a map, and the sizes that give every zone the room that it needs.

use h5rmg_mechanics::settings::Size;

use crate::plan::{LinkKind, Plan};

/// The part of the square that is played on where the grid cannot turn exactly.
const DISC: f64 = 0.72;

// The tiles that the generator needs in one cell.
const EMPTY_CELL: usize = 260;
const CELL_WITH_TOWN: usize = 620;
const FURTHER_TOWN: usize = 450;
const BUILDING: usize = 45;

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
    let portals = plan.links.iter().filter(|link| link.kind == LinkKind::Portal);
    let doors = portals.flat_map(|link| [link.from, link.to]).filter(|&end| end == orbit).count();
    (ground + BUILDING * (zone.mines.len() + zone.dwellings.len() + zone.required.len() + doors)) as f64
}

/// The plan with its cramped zones enlarged at the others' cost, unless a floor cannot hold them all.
pub(super) fn fitted(mut plan: Plan, size: Size) -> Option<Plan> {
    let players = plan.starts.len();
    if size < Size::smallest_for(players) {
        return None;
    }
    let room = tiles_per_player(size, players) * (players / plan.symmetry.order()) as f64;
    for floor in [0, 1] {
        fit_floor(&mut plan, floor, room)?;
    }
    Some(plan)
}

fn fit_floor(plan: &mut Plan, floor: u8, room: f64) -> Option<()> {
    let orbits: Vec<usize> =
        (0..plan.zones.len()).filter(|&orbit| plan.zones[orbit].floor == floor).collect();
    let cells: Vec<(f64, f64)> =
        orbits.iter().map(|&n| (plan.zones[n].size, tiles_needed(plan, n))).collect();
    if cells.iter().map(|&(_, needed)| needed).sum::<f64>() > room {
        return None;
    }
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
            plan.notes
                .push(format!("enlarged zone `{}` to hold its contents on a map of this size", zone.name));
        }
    }
    Some(())
}
