//! Finds how a whole map's zones are twins of each other, whatever their numbering.

mod even;
mod misfits;
mod search;
mod shape;

use std::collections::BTreeSet;

pub(crate) use self::even::{evened, twin_link_sets};
pub(crate) use self::misfits::misfits;
use self::search::Strictness;
pub(crate) use self::shape::Shape;
use crate::plan::{Motion, Symmetry};

/// A symmetry of a whole map, which carries one start to each player's.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub symmetry: Symmetry,
    /// For each twin, the zone that it carries each zone to.
    images: Vec<Vec<usize>>,
    /// The start in the first share.
    pub start: usize,
}

impl Action {
    pub fn image(&self, motion: Motion, zone: usize) -> usize {
        self.images[motion.0][zone]
    }

    /// The zone and its twins, rising.
    pub fn orbit(&self, zone: usize) -> Vec<usize> {
        let twins: BTreeSet<usize> = self.images.iter().map(|images| images[zone]).collect();
        twins.into_iter().collect()
    }

    /// How many shares the zone lies in.
    pub fn cells(&self, zone: usize) -> usize {
        self.images.iter().filter(|images| images[zone] == zone).count()
    }

    /// How many zones and links differ from a twin.
    fn drift(&self, shape: &Shape) -> usize {
        let twins = || self.images.iter();
        let zones = (0..shape.zones()).filter(|&zone| twins().any(|to| !shape.same_stock(zone, to[zone])));
        let pairs = shape
            .linked_pairs()
            .filter(|&[a, b]| twins().any(|to| !shape.same_guards([a, b], [to[a], to[b]])));
        zones.count() + pairs.count()
    }
}

/// The turn for so many players, and for an even number the group with reflections too.
pub(crate) fn groups_for(players: usize) -> Vec<Symmetry> {
    let reflecting = players.is_multiple_of(2).then_some(Symmetry { turns: players / 2, reflects: true });
    std::iter::once(Symmetry { turns: players, reflects: false }).chain(reflecting).collect()
}

/// The ways in which one of the groups fits the shape with the least to even out.
pub(crate) fn actions(shape: &Shape, groups: &[Symmetry]) -> Vec<Action> {
    let search = |stock, guards| {
        groups
            .iter()
            .flat_map(move |&symmetry| search::actions(shape, symmetry, Strictness { stock, guards }))
    };
    let exact: Vec<Action> = search(true, true).collect();
    if !exact.is_empty() {
        return exact;
    }
    let mut found: Vec<Action> =
        search(false, true).chain(search(true, false)).chain(search(false, false)).collect();
    let least = found.iter().map(|action| action.drift(shape)).min();
    found.retain(|action| Some(action.drift(shape)) == least);
    found
}
