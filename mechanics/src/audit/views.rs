//! Compares what no one zone holds, as each side meets it: the passages, and the things in shared zones.

use super::FaultKind::TwinObjects;
use super::findings::{Findings, Note};
use super::likeness::{Likeness, Temper};
use super::limits::SHARED_WALK_GAP;
use super::matching::{Group, Tolerance, mismatches};
use super::orbits::Orbits;
use super::scene::{Party, Scene};
use super::thing::ThingId;
use super::twins::{Promise, SAME_ARMY, SAME_FIGHT};
use super::zones::Zones;
use crate::DAY;
use crate::settings::Fairness::Expert;

const SAME_PLACES: Promise = Promise::new(TwinObjects, Expert, "behind as many fights")
    .within("movement points", Tolerance { gap: SHARED_WALK_GAP, least_mean: DAY as u64 });

pub(super) fn check(
    scene: &Scene,
    zones: &Zones,
    likeness: &Likeness,
    orbits: &Orbits,
    found: &mut Findings,
) {
    let mut ends = vec![[0; 2]; scene.board.things.len()];
    let mut guards = Vec::new();
    for passage in &zones.passages {
        let [a, b] = passage.zones.map(|zone| orbits.numbers[zone]);
        passage.guards.iter().for_each(|&guard| ends[guard] = ends[guard].max([a.min(b), a.max(b)]));
        guards.extend(&passage.guards);
    }
    super::regions::make_set(&mut guards);
    keep(scene, &guards, SAME_FIGHT, found, |_, id| {
        let guard = scene.thing(id);
        ((ends[id], guard.fight(), Temper::of(guard)), guard.power)
    });
    keep(scene, &guards, SAME_ARMY, found, |_, id| ((ends[id], likeness.exact[id]), 0));

    // Swapping two things in a shared zone changes no count, only who has the shorter way to which.
    for zone_things in shared_orbits(zones, orbits) {
        keep(scene, &zone_things, SAME_PLACES, found, |side, id| {
            ((likeness.exact[id], zones.keepers[id].map(|guard| likeness.exact[guard])), side.walks[id])
        });
    }
}

/// The things of each orbit of zones that have several cells.
fn shared_orbits(zones: &Zones, orbits: &Orbits) -> Vec<Vec<ThingId>> {
    let mut lists = vec![Vec::new(); zones.lands.len()];
    for (zone, things) in zones.contents.iter().enumerate().filter(|&(zone, _)| orbits.cells[zone] > 1) {
        lists[orbits.numbers[zone] as usize].extend(things);
    }
    lists.retain(|things| !things.is_empty());
    lists
}

/// Things are partners only if their sides meet them after as many fights.
fn keep<K: Ord>(
    scene: &Scene,
    things: &[ThingId],
    promise: Promise,
    found: &mut Findings,
    describe: impl Fn(&Party, ThingId) -> (K, u64),
) {
    let groups: Vec<Group> = scene.sides.iter().map(|_| Group { things, cells: 1 }).collect();
    let unmatched = mismatches(&groups, promise.tolerance, |side, id| {
        let side = &scene.sides[side];
        let (key, figure) = describe(side, id);
        Some(((scene.regions.cost_of(id, &side.fights), key), figure))
    });
    promise.report(scene, unmatched, found, |side| {
        let side = &scene.sides[side];
        (format!("the view of {side}"), Note::new("").at(scene.start(side)).of(side))
    });
}
