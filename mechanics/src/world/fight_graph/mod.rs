//! The map as a graph of fights.

mod unmerged;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use self::unmerged::{Unmerged, region};
use super::{Board, Cost, Spot, ThingId};

/// An index into [`FightGraph::nodes`].
pub type NodeId = usize;

/// A land or a guard.
#[derive(Default)]
pub struct Node {
    /// `None` for a land.
    pub guard: Option<ThingId>,
    pub area: u64,
    pub has_portal: bool,
    /// Where a hero can go from here.
    pub next: Vec<NodeId>,
}

/// Which guards stand between which ground.
///
/// A **region** is ground that can be crossed without a fight, even by squeezing diagonally. A **land** is
/// the regions that unguarded portals join both ways. The graph's nodes are the lands and the guards.
///
/// Only a fight is a wall. A boat can be summoned away or left behind, and a border guard vanishes for
/// everybody, so the sea and a border guard's tiles are ground like any other.
pub struct FightGraph {
    pub nodes: Vec<Node>,
    /// For each thing, the nodes from which it can be used. A guard has its own node.
    pub access: Vec<Vec<NodeId>>,
    labels: Vec<u32>,
    land_of_region: Vec<NodeId>,
}

impl FightGraph {
    pub(super) fn of(board: &Board) -> Self {
        let unmerged = Unmerged::of(board);
        let access: Vec<Vec<usize>> = (0..board.things.len()).map(|id| unmerged.access(id)).collect();
        let edges = unmerged.edges(&access);
        let (mut nodes, node_of) = unmerged.merge(&edges);
        for (from, to) in edges.into_iter().map(|(from, to)| (node_of[from], node_of[to])) {
            if from != to {
                nodes[from].next.push(to);
            }
        }
        nodes.iter_mut().for_each(|node| make_set(&mut node.next));
        let mut access = access;
        for places in &mut access {
            places.iter_mut().for_each(|place| *place = node_of[*place]);
            make_set(places);
        }
        Self {
            nodes,
            access,
            land_of_region: node_of[..unmerged.areas.len()].to_vec(),
            labels: unmerged.labels,
        }
    }

    /// `None` on closed tiles and in guards' zones.
    #[inline]
    pub fn region_at(&self, spot: Spot) -> Option<usize> {
        region(self.labels[spot])
    }

    #[inline]
    pub fn land_at(&self, spot: Spot) -> Option<NodeId> {
        self.region_at(spot).map(|region| self.land_of_region[region])
    }

    pub fn is_land(&self, node: NodeId) -> bool {
        self.nodes[node].guard.is_none()
    }

    /// The lands from which a thing can be used.
    pub fn lands_of(&self, thing: ThingId) -> impl Iterator<Item = NodeId> {
        self.access[thing].iter().copied().filter(|&node| self.is_land(node))
    }

    /// The least cost of the way from the nearest start to each node, or [`Cost::NEVER`]. `pass` gives the cost
    /// after a guard.
    pub fn costs_from<C: Cost>(&self, starts: &[ThingId], pass: impl Fn(C, ThingId) -> C) -> Vec<C> {
        let mut best = vec![C::NEVER; self.nodes.len()];
        let lands = || starts.iter().flat_map(|&start| self.lands_of(start));
        let mut queue: BinaryHeap<_> = lands().map(|land| Reverse((C::FREE, land))).collect();
        lands().for_each(|land| best[land] = C::FREE);
        while let Some(Reverse((cost, node))) = queue.pop() {
            for &next in &self.nodes[node].next {
                // A node costs the same from every side, so the first way to it is the cheapest.
                if best[next] == C::NEVER {
                    best[next] =
                        self.nodes[next].guard.map_or(cost, |guard| pass(cost, guard).min(C::DEAREST));
                    queue.push(Reverse((best[next], next)));
                }
            }
        }
        best
    }

    /// The least of the costs at the nodes from which a thing can be used.
    pub fn cost_of<C: Cost>(&self, thing: ThingId, costs: &[C]) -> C {
        self.access[thing].iter().map(|&node| costs[node]).min().unwrap_or(C::NEVER)
    }
}

/// Sorts a list, and drops its repeats.
pub fn make_set<T: Ord>(items: &mut Vec<T>) {
    items.sort_unstable();
    items.dedup();
}
