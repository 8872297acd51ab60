//! Which terrain each cell has.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::Terrain;
use h5rmg_templates::plan::{Cell, Plan};

use crate::cells::cells;
use crate::dice::Seeds;

const REPEATED_TERRAIN_APPEAL: f64 = 0.15;

/// For each cell. A player's terrain lies under every town that follows that player; other twins share one.
pub fn terrains(plan: &Plan, settings: &Settings, seeds: Seeds) -> Vec<Terrain> {
    let player_of = |cell: Cell| {
        let zone = &plan.zones[cell.orbit];
        let start = plan.starts.iter().position(|&start| start == cell);
        start.or(zone.owners[cell.share.0].filter(|_| zone.towns > 0))
    };
    let host_chose = !settings.terrains.is_empty();
    let asked = |orbit: usize| plan.zones[orbit].terrain.filter(|it| it.edition() <= settings.edition);
    let settled = |cell: Cell| match (player_of(cell), asked(cell.orbit)) {
        (Some(seat), asked) if host_chose || asked.is_none() => Some(settings.terrain_of(seat)),
        (_, None) if plan.zones[cell.orbit].floor > 0 => Some(Terrain::Subterranean),
        (_, asked) => asked,
    };

    let mut by_orbit = vec![None; plan.zones.len()];
    for cell in cells(plan) {
        by_orbit[cell.orbit] = by_orbit[cell.orbit].or(settled(cell));
    }
    for orbit in 0..plan.zones.len() {
        if by_orbit[orbit].is_none() {
            let choices = Terrain::ALL.iter().filter(|terrain| terrain.edition() <= settings.edition);
            let weighted = choices.map(|&terrain| (terrain, appeal(plan, &by_orbit, orbit, terrain)));
            by_orbit[orbit] = seeds.dice("terrain", orbit).weighted(weighted);
        }
    }
    cells(plan).map(|cell| settled(cell).or(by_orbit[cell.orbit]).unwrap_or_default()).collect()
}

/// Terrains that the map lacks come first, and a linked zone's last.
fn appeal(plan: &Plan, chosen: &[Option<Terrain>], orbit: usize, terrain: Terrain) -> f64 {
    let has_it = |orbit: usize| chosen[orbit] == Some(terrain);
    let uses = (0..chosen.len()).filter(|&other| has_it(other)).count();
    let next_door = (plan.links.iter())
        .any(|link| (link.from == orbit && has_it(link.to)) || (link.to == orbit && has_it(link.from)));
    let repeats = uses + 2 * usize::from(next_door);
    terrain_appeal(terrain) * libm::pow(REPEATED_TERRAIN_APPEAL, repeats as f64)
}

fn terrain_appeal(terrain: Terrain) -> f64 {
    terrain.pick([1.0, 1.0, 1.0, 1.0, 0.7, 0.25, 1.0])
}
