//! The underground of a template that has none of its own.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::catalogue::Resource;
use h5rmg_mechanics::settings::Water;

use super::room;
use crate::plan::{Change, LinkKind, Plan};
use crate::random::RANDOM;
use crate::template::{Mine, Template, Zone};

/// Each cave below the first needs about this many tiles a player.
const TILES_PER_CAVE: f64 = 2600.0;
const SHARED_CAVE_SIZE: f64 = 0.7;

struct Cave {
    name: &'static str,
    richness: f64,
    /// The guard on the way in.
    guard: f64,
    /// None is a rare one.
    mines: &'static [Option<Resource>],
    dwellings: &'static [u8],
}

/// A player's own caves, from the gate downwards.
const OWN_CAVES: [Cave; 4] = [
    Cave { name: "cave", richness: 2.5, guard: 7.0, mines: &[Some(Resource::Ore), None], dwellings: &[] },
    Cave { name: "gallery", richness: 3.5, guard: 10.0, mines: &[None, None], dwellings: &[3] },
    Cave { name: "grotto", richness: 4.5, guard: 13.0, mines: &[None], dwellings: &[] },
    Cave { name: "hoard", richness: 5.5, guard: 15.0, mines: &[Some(Resource::Gold)], dwellings: &[] },
];
const SHARED_CAVE: Cave =
    Cave { name: "abyss", richness: 6.5, guard: 18.0, mines: &[Some(Resource::Gold)], dwellings: &[] };

/// Under `--underground`, gives each player a gate to a few caves, which meet in a shared one where
/// there is room.
pub(super) fn added(
    template: &Template,
    mut plan: Plan,
    settings: &Settings,
    mine: &dyn Fn(Resource) -> Mine,
) -> Plan {
    if !settings.underground || plan.zones.iter().any(|orbit| orbit.floor > 0) {
        return plan;
    }
    let caves =
        1 + (room::tiles_per_player(settings.size, settings.players, Water::None) / TILES_PER_CAVE) as usize;
    let own_caves = caves.saturating_sub(1).clamp(1, OWN_CAVES.len());
    // The way below is never a short cut to an enemy.
    let strongest = plan.links.iter().map(|link| link.guard).fold(SHARED_CAVE.guard, f64::max);
    let shared = (caves > 1).then(|| dig(&mut plan, &SHARED_CAVE, None, mine));
    // Without symmetry each seat has a share of its own; with it, the first stands for all.
    let shares = plan.starts.len() / plan.symmetry.order();
    for seat in 0..shares {
        let mut chain = vec![entrance_orbit(&plan, seat)];
        for (depth, cave) in OWN_CAVES[..own_caves].iter().enumerate() {
            let orbit = dig(&mut plan, cave, Some(chain[0]), mine);
            // The last cave is a dead end beside the way to the shared one.
            let above = if depth + 1 == OWN_CAVES.len() { chain[1] } else { chain[depth] };
            join(&mut plan, above, orbit, cave.guard);
            chain.push(orbit);
        }
        if let Some(shared) = shared {
            join(&mut plan, chain[own_caves.min(2)], shared, strongest);
        }
    }
    // Nobody counted the random template's mines.
    if template.name != RANDOM {
        let dug = || OWN_CAVES[..own_caves].iter().chain(shared.map(|_| &SHARED_CAVE));
        let (mines, dwellings) =
            (dug().map(|cave| cave.mines.len()).sum(), dug().map(|cave| cave.dwellings.len()).sum());
        plan.notes.push(Change::CavesAdded { mines, dwellings });
    }
    plan
}

/// The largest surface zone that is the seat's own and not its start; failing that, the start.
fn entrance_orbit(plan: &Plan, seat: usize) -> usize {
    let start = plan.starts[seat].orbit;
    let is_own = |&orbit: &usize| {
        orbit != start && plan.zones[orbit].floor == 0 && plan.zones[orbit].owners.contains(&Some(seat))
    };
    let by_size = |&a: &usize, &b: &usize| plan.zones[b].size.total_cmp(&plan.zones[a].size);
    (0..plan.zones.len()).filter(is_own).min_by(by_size).unwrap_or(start)
}

/// Adds a cave that belongs to whoever owns the orbit `below`, or else to everybody.
fn dig(plan: &mut Plan, cave: &Cave, below: Option<usize>, mine: &dyn Fn(Resource) -> Mine) -> usize {
    let mut zone = Zone { floor: 1, ..Zone::new(plan.free_name(cave.name), false) };
    zone.contents.richness = cave.richness;
    zone.contents.mines = cave.mines.iter().map(|resource| resource.map_or(Mine::RARE, mine)).collect();
    zone.contents.dwellings = cave.dwellings.to_vec();

    let orbit = plan.add_zone(&zone, below.is_none());
    match below {
        Some(above) => plan.zones[orbit].owners = plan.zones[above].owners.clone(),
        None => {
            plan.zones[orbit].size = SHARED_CAVE_SIZE * (plan.starts.len() / plan.symmetry.order()) as f64
        }
    }
    orbit
}

fn join(plan: &mut Plan, from: usize, to: usize, guard: f64) {
    let kind =
        if plan.zones[from].floor == plan.zones[to].floor { LinkKind::Passage } else { LinkKind::Portal };
    plan.add_link([from, to], kind, guard);
}
