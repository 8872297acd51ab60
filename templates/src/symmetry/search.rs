//! Fits a group to a topology, one orbit at a time, from the starts outwards.
//!
//! A large star has millions of automorphisms, and few of them make up a group of the right order. So the
//! group is fixed first, and each step chooses which zones it carries one zone to.

use std::collections::{BTreeMap, BTreeSet};

use super::{Topology, TwinMap};
use crate::plan::{Motion, Symmetry};

/// The zones that one search may try in all, and for one seating. Real templates need far fewer.
const STEP_BUDGET: usize = 150_000;
const STEPS_PER_SEATING: usize = 3_000;
/// Seatings that look alike seldom differ, so the search moves on after so many tries or successes.
const TRIES_PER_LOOK: usize = 200;
const SUCCESSES_PER_LOOK: usize = 2;
const TWIN_MAPS_PER_SEATING: usize = 4;
const MOST_TWIN_MAPS: usize = 96;

/// A spare start that more than two players share needs a town for each of them. Several such would make
/// another map altogether.
const MOST_SHARED_STARTS: usize = 1;

/// What twins must agree in, beside their place in the graph.
#[derive(Clone, Copy)]
pub(super) struct Strictness {
    pub contents: bool,
    pub guards: bool,
}

/// Where each motion carries the first zone of the orbit that is being chosen.
type Members = Vec<Option<usize>>;

/// The first start's class, and for each other start how it lies from there.
type Look = (Option<usize>, Vec<(usize, Option<usize>)>);

struct Search<'a> {
    topology: &'a Topology,
    symmetry: Symmetry,
    strictness: Strictness,
    /// The sets of motions that can leave a zone in place, smallest first.
    subgroups: Vec<Vec<Motion>>,
    /// The order in which zones get their orbits; the first is the first player's start.
    outwards: Vec<usize>,
    /// For each zone that has an orbit, where each motion carries it.
    images: Vec<Option<Vec<usize>>>,
    tries_and_successes: BTreeMap<Look, (usize, usize)>,
    found: Vec<TwinMap>,
    steps: usize,
    /// The search backs out on reaching either of these.
    step_limit: usize,
    found_limit: usize,
}

pub(super) fn twin_maps(topology: &Topology, symmetry: Symmetry, strictness: Strictness) -> Vec<TwinMap> {
    let mut search = Search {
        topology,
        symmetry,
        strictness,
        subgroups: subgroups(symmetry),
        outwards: Vec::new(),
        images: vec![None; topology.zones()],
        tries_and_successes: BTreeMap::new(),
        found: Vec::new(),
        steps: 0,
        step_limit: STEP_BUDGET,
        found_limit: MOST_TWIN_MAPS,
    };
    let starts: Vec<usize> = (0..topology.zones()).filter(|&zone| topology.is_start(zone)).collect();
    // The spare starts must come out in orbits of a zone for each player or each two, as `accept` demands.
    let least_orbit =
        if symmetry.order().is_multiple_of(2) { symmetry.order() / 2 } else { symmetry.order() };
    if starts.len() % least_orbit > MOST_SHARED_STARTS {
        return Vec::new();
    }
    // Where every start is seated, it does not matter which is first.
    let firsts = if starts.len() == symmetry.order() { &starts[..1] } else { &starts };
    for &start in firsts.iter().filter(|&&start| topology.class_of(start).count() >= symmetry.order()) {
        search.outwards = topology.outwards_from(start);
        search.begin_orbit(start, &[Motion::NONE]);
    }
    search.found
}

/// Two elements generate any subgroup of a cyclic or dihedral group.
fn subgroups(symmetry: Symmetry) -> Vec<Vec<Motion>> {
    let generated = |generators: [Motion; 2]| {
        let mut members = BTreeSet::from([Motion::NONE]);
        for _ in symmetry.motions() {
            let products =
                members.iter().flat_map(|&member| generators.map(|by| symmetry.compose(member, by)));
            members.extend(products.collect::<Vec<_>>());
        }
        (members.len(), Vec::from_iter(members))
    };
    let pairs = symmetry.motions().flat_map(|a| symmetry.motions().map(move |b| [a, b]));
    pairs.map(generated).collect::<BTreeSet<_>>().into_iter().map(|(_, members)| members).collect()
}

impl Search<'_> {
    fn is_spent(&self) -> bool {
        self.steps >= self.step_limit || self.found.len() >= self.found_limit
    }

    fn next_orbit(&mut self) {
        let Some(&zone) = self.outwards.iter().find(|&&zone| self.images[zone].is_none()) else {
            return self.accept();
        };
        for fixing in self.subgroups.clone() {
            self.begin_orbit(zone, &fixing);
        }
    }

    fn begin_orbit(&mut self, zone: usize, fixing: &[Motion]) {
        self.try_member(&mut vec![None; self.symmetry.order()], fixing, Motion::NONE, zone);
    }

    /// Makes `zone` the orbit's member for `motion`, and so for every motion that differs from it only by `fixing`.
    fn try_member(&mut self, members: &mut Members, fixing: &[Motion], motion: Motion, zone: usize) {
        if self.is_spent() {
            return;
        }
        self.steps += 1;
        let coset: Vec<Motion> = fixing.iter().map(|&fixed| self.symmetry.compose(motion, fixed)).collect();
        coset.iter().for_each(|motion| members[motion.0] = Some(zone));
        let first = members[0].unwrap_or(zone);
        let fits_placed = coset.iter().all(|&motion| self.fits_placed_zones(first, motion, zone));
        if fits_placed && self.fits_itself(first, members) {
            match members.iter().position(Option::is_none) {
                Some(open) => {
                    for candidate in self.candidates(first, members) {
                        self.try_member(members, fixing, Motion(open), candidate);
                    }
                }
                None => self.try_orbit(&members.iter().flatten().copied().collect::<Vec<_>>()),
            }
        }
        coset.iter().for_each(|motion| members[motion.0] = None);
    }

    /// The zones that could still be twins of `first`, those with its contents before the others.
    fn candidates(&self, first: usize, members: &Members) -> Vec<usize> {
        let is_free = |&zone: &usize| self.images[zone].is_none() && !members.contains(&Some(zone));
        let (mut same, other): (Vec<usize>, Vec<usize>) = self
            .topology
            .class_of(first)
            .filter(is_free)
            .partition(|&zone| self.topology.same_contents(first, zone));
        if !self.strictness.contents {
            same.extend(other);
        }
        same
    }

    fn lie_alike(&self, [a, b]: [usize; 2], [c, d]: [usize; 2]) -> bool {
        self.topology.hops(a, b) == self.topology.hops(c, d)
            && (!self.strictness.guards || self.topology.same_guards([a, b], [c, d]))
    }

    fn fits_placed_zones(&self, first: usize, motion: Motion, zone: usize) -> bool {
        self.images.iter().enumerate().all(|(placed, images)| {
            images.as_ref().is_none_or(|images| self.lie_alike([first, placed], [zone, images[motion.0]]))
        })
    }

    fn fits_itself(&self, first: usize, members: &Members) -> bool {
        let chosen = || self.symmetry.motions().filter_map(|motion| Some((motion, members[motion.0]?)));
        chosen().all(|(motion, image_of_first)| {
            chosen().all(|(other, zone)| {
                let image = members[self.symmetry.compose(motion, other).0];
                image.is_none_or(|image| self.lie_alike([first, zone], [image_of_first, image]))
            })
        })
    }

    fn try_orbit(&mut self, members: &[usize]) {
        for (place, &zone) in self.symmetry.motions().zip(members) {
            let images =
                self.symmetry.motions().map(|motion| members[self.symmetry.compose(motion, place).0]);
            self.images[zone] = Some(images.collect());
        }
        if members[0] == self.outwards[0] {
            self.try_seating(members)
        } else {
            self.next_orbit()
        }
        members.iter().for_each(|&zone| self.images[zone] = None);
    }

    /// Looks for the other orbits within a budget of their own, so that one seating cannot starve the rest.
    fn try_seating(&mut self, starts: &[usize]) {
        let from_first =
            |&start: &usize| (self.topology.hops(starts[0], start), self.topology.guards([starts[0], start]));
        let look = (self.topology.class_of(starts[0]).next(), starts.iter().map(from_first).collect());
        let (tries, successes) = self.tries_and_successes.get(&look).copied().unwrap_or_default();
        if tries >= TRIES_PER_LOOK || successes >= SUCCESSES_PER_LOOK {
            return;
        }
        let before = self.found.len();
        (self.step_limit, self.found_limit) =
            (self.steps + STEPS_PER_SEATING, before + TWIN_MAPS_PER_SEATING);
        self.next_orbit();
        (self.step_limit, self.found_limit) = (STEP_BUDGET, MOST_TWIN_MAPS);
        self.tries_and_successes
            .insert(look, (tries + 1, successes + usize::from(self.found.len() > before)));
    }

    fn accept(&mut self) {
        let of_motion =
            |motion: Motion| self.images.iter().flatten().map(|images| images[motion.0]).collect();
        let images = self.symmetry.motions().map(of_motion).collect();
        let twin_map = TwinMap { symmetry: self.symmetry, images, start: self.outwards[0] };
        let is_shared_start = |&zone: &usize| self.topology.is_start(zone) && twin_map.cells(zone) > 2;
        if self.outwards.iter().copied().filter(is_shared_start).count() <= MOST_SHARED_STARTS {
            self.found.push(twin_map);
        }
    }
}
