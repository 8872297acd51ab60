//! Compares what no one zone holds, as each side meets it: the passages, and the things in shared zones.

use std::collections::BTreeMap;

use super::FaultKind::TwinObjects;
use super::findings::{Findings, Note};
use super::likeness::{Likeness, Temper};
use super::limits::shared_walk_gap;
use super::matching::{Group, Mismatch, Tolerance, mismatches};
use super::orbits::Orbits;
use super::promise::{Promise, SAME_ARMY, SAME_FIGHT};
use super::regions::make_set;
use super::scene::{Party, Scene};
use super::thing::ThingId;
use super::zones::Zones;
use crate::bare::DAY;
use h5rmg_mechanics::settings::Fairness::Expert;

/// Guards whose Power differs by less than one part in this many back each other up when blame is laid.
const NEAR_POWER: u64 = 10;

pub(crate) fn check(
    scene: &Scene,
    zones: &Zones,
    likeness: &Likeness,
    orbits: &Orbits,
    found: &mut Findings,
) {
    for guards in passage_orbits(zones, orbits) {
        let fight = |id: ThingId| (scene.thing(id).fight(), Temper::of(scene.thing(id)));
        let power = |id: ThingId| scene.thing(id).power;
        let unmatched = compare(scene, &guards, SAME_FIGHT, |_, id| (fight(id), power(id)));
        let are_near = |a, b| fight(a) == fight(b) && power(a).abs_diff(power(b)) <= power(a) / NEAR_POWER;
        report(scene, SAME_FIGHT, oddest(unmatched, &guards, are_near), found);

        let unmatched = compare(scene, &guards, SAME_ARMY, |_, id| (likeness.exact[id], 0));
        report(
            scene,
            SAME_ARMY,
            oddest(unmatched, &guards, |a, b| likeness.exact[a] == likeness.exact[b]),
            found,
        );
    }
    // Swapping two things in a shared zone changes no count, only who has the shorter way to which.
    let tolerance = Tolerance { gap: shared_walk_gap(scene.players.len()), least_mean: DAY.into() };
    let same_places =
        Promise::new(TwinObjects, Expert, "kind and number of fights").within("movement points", tolerance);
    for things in shared_orbits(zones, orbits) {
        let unmatched = compare(scene, &things, same_places, |side, id| {
            ((likeness.exact[id], zones.keepers[id].map(|guard| likeness.exact[guard])), side.walks[id])
        });
        report(scene, same_places, unmatched, found);
    }
}

/// The guards between each two orbits of zones.
fn passage_orbits(zones: &Zones, orbits: &Orbits) -> impl Iterator<Item = Vec<ThingId>> {
    let mut lists: BTreeMap<[u32; 2], Vec<ThingId>> = BTreeMap::new();
    for passage in &zones.passages {
        let [a, b] = passage.zones.map(|zone| orbits.numbers[zone]);
        lists.entry([a.min(b), a.max(b)]).or_default().extend(&passage.guards);
    }
    lists.values_mut().for_each(make_set);
    lists.into_values()
}

/// The things of each orbit of zones that have several cells.
fn shared_orbits(zones: &Zones, orbits: &Orbits) -> impl Iterator<Item = Vec<ThingId>> {
    let mut lists: BTreeMap<u32, Vec<ThingId>> = BTreeMap::new();
    for (zone, things) in zones.contents.iter().enumerate().filter(|&(zone, _)| orbits.cells[zone] > 1) {
        lists.entry(orbits.numbers[zone]).or_default().extend(things);
    }
    lists.into_values()
}

/// Things are partners only if their sides meet them after as many fights.
fn compare<K: Ord>(
    scene: &Scene,
    things: &[ThingId],
    promise: Promise,
    describe: impl Fn(&Party, ThingId) -> (K, u64),
) -> Vec<Mismatch> {
    let groups: Vec<Group> = scene.sides.iter().map(|_| Group { things, cells: 1 }).collect();
    mismatches(&groups, promise.tolerance, |side, id| {
        let side = &scene.sides[side];
        let (key, figure) = describe(side, id);
        Some(((scene.regions.cost_of(id, &side.fights), key), figure))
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

fn report(scene: &Scene, promise: Promise, unmatched: Vec<Mismatch>, found: &mut Findings) {
    promise.report(scene, unmatched, found, |side| {
        let side = &scene.sides[side];
        (format!("the view of {side}"), Note::new("").at(scene.start(side)).of(side))
    });
}
