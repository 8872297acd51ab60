//! Finds how a whole map's zones are twins of each other, whatever their numbering.

mod asymmetry;
mod even;
mod search;
mod topology;

use std::collections::BTreeSet;

pub(crate) use self::asymmetry::asymmetry;
pub(crate) use self::even::{evened, twin_link_sets};
use self::search::Strictness;
pub(crate) use self::topology::Topology;
use crate::plan::{Motion, Symmetry};

/// A symmetry of a whole map, which carries one start to each player's.
#[derive(Clone, Debug)]
pub(crate) struct TwinMap {
    pub symmetry: Symmetry,
    /// For each motion, the zone that it carries each zone to.
    images: Vec<Vec<usize>>,
    /// The start in the first share.
    pub start: usize,
}

impl TwinMap {
    pub fn image(&self, motion: Motion, zone: usize) -> usize {
        self.images[motion.0][zone]
    }

    /// Where each motion carries two zones.
    pub fn images_of(&self, pair: [usize; 2]) -> impl Iterator<Item = [usize; 2]> + '_ {
        self.images.iter().map(move |images| pair.map(|zone| images[zone]))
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
    fn drift(&self, topology: &Topology) -> usize {
        let motions = || self.images.iter();
        let zones =
            (0..topology.zones()).filter(|&zone| motions().any(|to| !topology.same_contents(zone, to[zone])));
        let pairs = topology
            .linked_pairs()
            .filter(|&[a, b]| motions().any(|to| !topology.same_guards([a, b], [to[a], to[b]])));
        zones.count() + pairs.count()
    }
}

/// The turn for so many players, and for an even number the group with reflections too.
pub(crate) fn groups_for(players: usize) -> Vec<Symmetry> {
    let reflecting = players.is_multiple_of(2).then_some(Symmetry { turns: players / 2, reflects: true });
    std::iter::once(Symmetry { turns: players, reflects: false }).chain(reflecting).collect()
}

/// The ways in which one of the groups fits the topology with the least to even out.
pub(crate) fn twin_maps(topology: &Topology, groups: &[Symmetry]) -> Vec<TwinMap> {
    let search = |contents, guards| {
        groups
            .iter()
            .flat_map(move |&symmetry| search::twin_maps(topology, symmetry, Strictness { contents, guards }))
    };
    let exact: Vec<TwinMap> = search(true, true).collect();
    if !exact.is_empty() {
        return exact;
    }
    let mut found: Vec<TwinMap> =
        search(false, true).chain(search(true, false)).chain(search(false, false)).collect();
    let least = found.iter().map(|twin_map| twin_map.drift(topology)).min();
    found.retain(|twin_map| Some(twin_map.drift(topology)) == least);
    found
}
