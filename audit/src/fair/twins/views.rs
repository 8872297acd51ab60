//! Compares what no one zone holds, as each side meets it: the passages, and the things in shared zones.

use std::collections::BTreeMap;

use super::matching::{Group, Mismatch, Tolerance, mismatches};
use super::promise::{Promise, SAME_ARMY, SAME_FIGHT, SAME_THREAT};
use crate::FaultKind::TwinObjects;
use crate::causes::{Place, Respect, Seats, Temper, Unit};
use crate::fair::likeness::Likeness;
use crate::limits::shared_walk_gap;
use crate::log::FaultLog;
use crate::zones::{Orbits, Zoning};
use h5rmg_mechanics::DAY;
use h5rmg_mechanics::settings::Fairness::Expert;
use h5rmg_mechanics::world::{Cost, Party, ThingId, World, make_set};

/// Guards whose figures differ by less than one part in this many back each other up when blame is laid.
const NEAR_FIGURE: u64 = 10;

pub(crate) fn check(world: &World, zones: &Zoning, likeness: &Likeness, orbits: &Orbits, log: &mut FaultLog) {
    for guards in passage_orbits(zones, orbits) {
        let fight = |id: ThingId| (likeness.fight[id], Temper::of(world.thing(id)));
        let mut keep = |promise: Promise, figure: &dyn Fn(ThingId) -> u64| {
            let unmatched = compare(world, &guards, promise, |_, id| (fight(id), figure(id)));
            let is_kept = unmatched.is_empty();
            let are_near =
                |a, b| fight(a) == fight(b) && figure(a).abs_diff(figure(b)) <= figure(a) / NEAR_FIGURE;
            report(world, promise, oddest(unmatched, &guards, are_near), log);
            is_kept
        };
        if keep(SAME_FIGHT, &|id| world.thing(id).power.0) {
            keep(SAME_THREAT, &|id| likeness.threat[id]);
        }

        let unmatched = compare(world, &guards, SAME_ARMY, |_, id| (likeness.exact[id], 0));
        report(
            world,
            SAME_ARMY,
            oddest(unmatched, &guards, |a, b| likeness.exact[a] == likeness.exact[b]),
            log,
        );
    }
    // Swapping two things in a shared zone changes no count, only who has the shorter way to which.
    let tolerance = Tolerance { gap: shared_walk_gap(world.players.len()), least_mean: DAY.figure() };
    let same_places =
        Promise::new(TwinObjects, Expert, Respect::Position).within(Unit::MovePoints, tolerance);
    for things in shared_orbits(zones, orbits) {
        let unmatched = compare(world, &things, same_places, |side, id| {
            (
                (likeness.exact[id], zones.keepers[id].map(|guard| likeness.exact[guard])),
                side.walks[id].figure(),
            )
        });
        report(world, same_places, unmatched, log);
    }
}

/// The guards between each two orbits of zones. Those of one-way portals go by their direction.
fn passage_orbits(zones: &Zoning, orbits: &Orbits) -> impl Iterator<Item = Vec<ThingId>> {
    let mut lists: BTreeMap<([u32; 2], bool), Vec<ThingId>> = BTreeMap::new();
    for passage in &zones.passages {
        let [a, b] = passage.zones.map(|zone| orbits.numbers[zone]);
        let ends = if passage.is_one_way { [a, b] } else { [a.min(b), a.max(b)] };
        lists.entry((ends, passage.is_one_way)).or_default().extend(&passage.guards);
    }
    lists.values_mut().for_each(make_set);
    lists.into_values()
}

/// The things of each orbit of zones that have several cells.
fn shared_orbits(zones: &Zoning, orbits: &Orbits) -> impl Iterator<Item = Vec<ThingId>> {
    let mut lists: BTreeMap<u32, Vec<ThingId>> = BTreeMap::new();
    for (zone, things) in zones.contents.iter().enumerate().filter(|&(zone, _)| orbits.cells[zone] > 1) {
        lists.entry(orbits.numbers[zone]).or_default().extend(things);
    }
    lists.into_values()
}

/// Things are partners only if their sides meet them after as many fights.
fn compare<K: Ord>(
    world: &World,
    things: &[ThingId],
    promise: Promise,
    describe: impl Fn(&Party, ThingId) -> (K, u64),
) -> Vec<Mismatch> {
    let groups: Vec<Group> = world.sides.iter().map(|_| Group { things, cells: 1 }).collect();
    mismatches(&groups, promise.tolerance, |side, id| {
        let side = &world.sides[side];
        let (key, figure) = describe(side, id);
        Some(((world.graph.cost_of(id, &side.fights), key), figure))
    })
}

/// One changed guard shows in several sides' views, and may even be in most of them. So the blame goes to
/// the guards with the fewest like them, and the other mismatches are dropped.
fn oddest(
    mut unmatched: Vec<Mismatch>,
    guards: &[ThingId],
    are_alike: impl Fn(ThingId, ThingId) -> bool,
) -> Vec<Mismatch> {
    let peers = |guard: ThingId| guards.iter().filter(|&&other| are_alike(guard, other)).count();
    let peers_of_blamed = |mismatch: &mut Mismatch| match mismatch {
        Mismatch::Apart(pair) => {
            pair.sort_by_key(|item| peers(item.thing));
            peers(pair[0].thing)
        }
        Mismatch::Count(pair) => {
            pair.sort_by_key(|holding| std::cmp::Reverse(holding.things.len()));
            peers(pair[0].things[0])
        }
        Mismatch::Uneven(_) => 0,
    };
    let counts: Vec<usize> = unmatched.iter_mut().map(peers_of_blamed).collect();
    let fewest = counts.iter().min();
    unmatched.into_iter().zip(&counts).filter(|&(_, count)| Some(count) == fewest).map(|(it, _)| it).collect()
}

fn report(world: &World, promise: Promise, unmatched: Vec<Mismatch>, log: &mut FaultLog) {
    promise.report(world, unmatched, log, |side| Place::View(Seats::of(&world.sides[side])));
}
