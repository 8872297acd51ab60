//! Hangs pockets from their zones, and finds the passages between zones.

use std::collections::{BTreeSet, VecDeque};
use std::iter;

use super::ZoneIndex;
use h5rmg_mechanics::Power;
use h5rmg_mechanics::world::{NodeId, ThingId, World, make_set};

/// No passage has more nodes on one side, and no node of it more neighbours. It bounds the work on any map.
const LONGEST_PASSAGE: usize = 24;

/// The nodes from one zone to another, in order, and those zones.
type Way = (Vec<NodeId>, [ZoneIndex; 2]);

/// A way between two zones.
pub(crate) struct Passage {
    pub zones: [ZoneIndex; 2],
    /// None only behind a one-way portal.
    pub guards: Vec<ThingId>,
    pub power: Power,
    pub is_portal: bool,
    /// It leads only from the first zone to the second.
    pub is_one_way: bool,
}

impl Passage {
    /// Each way through it: the zone that a hero leaves, and the one that he enters.
    pub fn directions(&self) -> impl Iterator<Item = [ZoneIndex; 2]> {
        let [first, second] = self.zones;
        iter::once([first, second]).chain((!self.is_one_way).then_some([second, first]))
    }
}

/// Every node that is no zone hangs from the nearest one that leads to it.
pub(super) struct Tree {
    neighbours: Vec<Vec<NodeId>>,
    pub zone_of: Vec<Option<ZoneIndex>>,
    parents: Vec<Option<NodeId>>,
    pub keepers: Vec<Option<ThingId>>,
}

impl Tree {
    pub fn grow(world: &World, lands: &[NodeId]) -> Self {
        let nodes = &world.graph.nodes;
        let mut neighbours: Vec<Vec<NodeId>> = nodes.iter().map(|node| node.next.clone()).collect();
        for (from, node) in nodes.iter().enumerate() {
            node.next.iter().for_each(|&to| neighbours[to].push(from));
        }
        neighbours.iter_mut().for_each(make_set);
        let (mut zone_of, mut parents) = (vec![None; nodes.len()], vec![None; nodes.len()]);
        let mut keepers = vec![None; nodes.len()];
        lands.iter().enumerate().for_each(|(zone, &land)| zone_of[land] = Some(zone));
        let mut queue: VecDeque<NodeId> = lands.iter().copied().collect();
        while let Some(node) = queue.pop_front() {
            for &next in &nodes[node].next {
                if zone_of[next].is_none() {
                    (zone_of[next], parents[next]) = (zone_of[node], Some(node));
                    keepers[next] = nodes[next].guard.or(keepers[node]);
                    queue.push_back(next);
                }
            }
        }
        Self { neighbours, zone_of, parents, keepers }
    }

    /// The nodes on the way from one to its zone, that zone aside.
    fn chain(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let chain = iter::successors(Some(node), |&node| self.parents[node]);
        chain.take_while(|&node| self.parents[node].is_some()).take(LONGEST_PASSAGE)
    }

    /// A passage is where two zones' branches touch. Of those that share a node, the shortest counts.
    pub fn passages(&self, world: &World, lands: &[NodeId]) -> Vec<Passage> {
        let mut ways: Vec<Way> = Vec::new();
        for (node, neighbours) in
            self.neighbours.iter().enumerate().filter(|&(it, _)| self.parents[it].is_some())
        {
            let mut ends: Vec<(ZoneIndex, NodeId)> = (neighbours.iter().take(LONGEST_PASSAGE))
                .filter(|&&end| self.parents[end] != Some(node))
                .filter_map(|&end| Some((self.zone_of[end]?, end)))
                .collect();
            ends.sort_by_key(|&(zone, end)| (zone, self.chain(end).count()));
            ends.dedup_by_key(|(zone, _)| *zone);
            for (place, &(first, a)) in ends.iter().enumerate() {
                for &(second, b) in &ends[place + 1..] {
                    let mut nodes: Vec<NodeId> = self.chain(a).collect();
                    nodes.reverse();
                    nodes.extend(iter::once(node).chain(self.chain(b)));
                    ways.push((nodes, [first, second]));
                }
            }
        }
        for (first, &land) in lands.iter().enumerate() {
            let direct = self.neighbours[land].iter().filter_map(|end| lands.binary_search(end).ok());
            ways.extend(direct.filter(|&second| first < second).map(|second| (Vec::new(), [first, second])));
        }
        ways.sort_by_key(|(nodes, _)| nodes.len());
        let mut used = BTreeSet::new();
        ways.retain(|(nodes, zones)| {
            let is_new = nodes.iter().all(|&node| !used.contains(&(*zones, node)));
            used.extend(nodes.iter().filter(|_| is_new).map(|&node| (*zones, node)));
            is_new
        });
        ways.into_iter().filter_map(|way| passage(world, lands, way)).collect()
    }
}

/// `None` if it can be gone in neither direction, as between two entrances of one exit.
fn passage(world: &World, lands: &[NodeId], (way, [first, second]): Way) -> Option<Passage> {
    let nodes = &world.graph.nodes;
    let steps: Vec<NodeId> =
        iter::once(lands[first]).chain(way.iter().copied()).chain([lands[second]]).collect();
    let leads = |from: NodeId, to: NodeId| nodes[from].next.binary_search(&to).is_ok();
    let is_against = |from: NodeId, to: NodeId| leads(to, from) && !leads(from, to);
    let goes_forth = !steps.windows(2).any(|step| is_against(step[0], step[1]));
    let goes_back = !steps.windows(2).any(|step| is_against(step[1], step[0]));
    let guards: Vec<ThingId> = way.iter().filter_map(|&node| nodes[node].guard).collect();
    (goes_forth || goes_back).then(|| Passage {
        zones: if goes_forth { [first, second] } else { [second, first] },
        power: guards.iter().map(|&guard| world.thing(guard).power).sum(),
        is_portal: guards.is_empty() || way.iter().any(|&node| nodes[node].has_portal),
        is_one_way: goes_forth != goes_back,
        guards,
    })
}
