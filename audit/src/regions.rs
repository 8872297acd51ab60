//! The map as a graph of fights.
//!
//! A **region** is ground that can be crossed without a fight, even by squeezing diagonally. A **land** is
//! the regions that unguarded portals join both ways. The graph's nodes are the lands and the guards.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::board::Board;
use super::planes::Spot;
use super::thing::{Thing, ThingId};
use h5rmg_mechanics::catalogue::Category;

/// An index into [`Regions::nodes`].
pub(crate) type NodeId = usize;

pub(crate) const NEVER: u64 = u64::MAX;

/// Labels of tiles that are in no region.
const SHUT: u32 = u32::MAX;
const WATCHED: u32 = u32::MAX - 1;
const UNSEEN: u32 = u32::MAX - 2;

#[derive(Default)]
pub(crate) struct Node {
    /// `None` for a land.
    pub guard: Option<ThingId>,
    pub area: u64,
    pub has_portal: bool,
    /// Where a hero can go from here.
    pub next: Vec<NodeId>,
}

pub(crate) struct Regions {
    pub nodes: Vec<Node>,
    /// For each thing, the nodes from which it can be used. A guard has its own node.
    pub access: Vec<Vec<NodeId>>,
    labels: Vec<u32>,
    land_of_region: Vec<NodeId>,
}

/// The graph before portals join regions into lands. Its nodes are the regions, the things, then the exit lists.
struct Draft<'a> {
    board: &'a Board<'a>,
    labels: Vec<u32>,
    areas: Vec<u64>,
    /// Each tile in a guard's zone, with that guard; sorted.
    watches: Vec<(Spot, ThingId)>,
}

impl Regions {
    pub fn of(board: &Board) -> Self {
        let draft = Draft::of(board);
        let access: Vec<Vec<usize>> = (0..board.things.len()).map(|id| draft.access(id)).collect();
        let edges = draft.edges(&access);
        let (mut nodes, node_of) = draft.merge(&edges);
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
        Self { nodes, access, land_of_region: node_of[..draft.areas.len()].to_vec(), labels: draft.labels }
    }

    /// `None` on closed tiles and in guards' zones.
    pub fn region_at(&self, spot: Spot) -> Option<usize> {
        region(self.labels[spot])
    }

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

    /// The least cost of the way from a thing to each node, or [`NEVER`]. `pass` gives the cost after a guard.
    pub fn costs_from(&self, start: ThingId, pass: impl Fn(u64, ThingId) -> u64) -> Vec<u64> {
        let mut best = vec![NEVER; self.nodes.len()];
        let mut queue: BinaryHeap<_> = self.lands_of(start).map(|land| Reverse((0, land))).collect();
        self.lands_of(start).for_each(|land| best[land] = 0);
        while let Some(Reverse((cost, node))) = queue.pop() {
            for &next in &self.nodes[node].next {
                // A node costs the same from every side, so the first way to it is the cheapest.
                if best[next] == NEVER {
                    best[next] =
                        self.nodes[next].guard.map_or(cost, |guard| pass(cost, guard).min(NEVER - 1));
                    queue.push(Reverse((best[next], next)));
                }
            }
        }
        best
    }

    /// The least of the costs at the nodes from which a thing can be used.
    pub fn cost_of(&self, thing: ThingId, costs: &[u64]) -> u64 {
        self.access[thing].iter().map(|&node| costs[node]).min().unwrap_or(NEVER)
    }
}

impl<'a> Draft<'a> {
    fn of(board: &'a Board<'a>) -> Self {
        let labels = (0..board.frame.len()).map(|spot| if board.is_open(spot) { UNSEEN } else { SHUT });
        let mut draft = Self { board, labels: labels.collect(), areas: Vec::new(), watches: Vec::new() };
        draft.watch();
        let mut stack = Vec::new();
        for spot in 0..draft.labels.len() {
            if draft.labels[spot] == UNSEEN {
                draft.flood(spot, &mut stack);
            }
        }
        draft
    }

    fn watch(&mut self) {
        let board = self.board;
        let mut posts: Vec<(Spot, ThingId)> = board
            .select(Thing::guards)
            .flat_map(|(id, it)| it.doors.iter().map(move |&door| (door, id)))
            .collect();
        // Guards piled on one tile are a fault already; taking one of them keeps the graph small.
        posts.sort_unstable();
        posts.dedup_by_key(|(door, _)| *door);
        for (door, guard) in posts {
            self.watches.push((door, guard));
            if board.things[guard].category == Category::Monster {
                let zone = board.frame.around(door).into_iter().filter(|&spot| board.is_open(spot));
                self.watches.extend(zone.map(|spot| (spot, guard)));
            }
        }
        self.watches.sort_unstable();
        self.watches.iter().for_each(|&(spot, _)| self.labels[spot] = WATCHED);
    }

    fn flood(&mut self, start: Spot, stack: &mut Vec<Spot>) {
        let (label, mut area) = (self.areas.len() as u32, 0);
        self.labels[start] = label;
        stack.push(start);
        while let Some(spot) = stack.pop() {
            area += 1;
            for next in self.board.frame.around(spot) {
                if self.labels[next] == UNSEEN {
                    self.labels[next] = label;
                    stack.push(next);
                }
            }
        }
        self.areas.push(area);
    }

    fn thing_node(&self, thing: ThingId) -> usize {
        self.areas.len() + thing
    }

    fn exit_list_node(&self, list: usize) -> usize {
        self.thing_node(self.board.things.len()) + list
    }

    fn watchers(&self, spot: Spot) -> impl Iterator<Item = usize> {
        let first = self.watches.partition_point(|&(watched, _)| watched < spot);
        let watches = self.watches[first..].iter().take_while(move |&&(watched, _)| watched == spot);
        watches.map(|&(_, guard)| self.thing_node(guard))
    }

    /// A thing in a guard's zone can be used from any free tile beside it, or after the fight.
    fn access(&self, id: ThingId) -> Vec<usize> {
        let thing = &self.board.things[id];
        if thing.guards() {
            return vec![self.thing_node(id)];
        }
        let mut places = Vec::new();
        for &door in &thing.doors {
            places.extend(region(self.labels[door]));
            if self.labels[door] == WATCHED {
                places.extend(self.watchers(door));
                places.extend(
                    self.board.frame.around(door).into_iter().filter_map(|it| region(self.labels[it])),
                );
            }
        }
        places
    }

    fn edges(&self, access: &[Vec<usize>]) -> Vec<(usize, usize)> {
        let mut edges = Vec::new();
        for &(spot, guard) in &self.watches {
            let guard = self.thing_node(guard);
            for next in self.board.frame.around(spot) {
                if let Some(region) = region(self.labels[next]) {
                    edges.extend([(guard, region), (region, guard)]);
                } else if self.labels[next] == WATCHED {
                    edges.extend(
                        self.watchers(next).filter(|&other| other != guard).map(|other| (guard, other)),
                    );
                }
            }
        }
        for (id, portal) in self.board.select(|thing| thing.category == Category::Portal) {
            let node = self.thing_node(id);
            edges.extend(access[id].iter().flat_map(|&place| [(node, place), (place, node)]));
            edges.extend(portal.exits.map(|list| (node, self.exit_list_node(list))));
        }
        for (list, exits) in self.board.exit_lists.iter().enumerate() {
            edges.extend(exits.iter().map(|&exit| (self.exit_list_node(list), self.thing_node(exit))));
        }
        make_set(&mut edges);
        edges
    }

    /// The final nodes, and the one that each of the draft's becomes.
    fn merge(&self, edges: &[(usize, usize)]) -> (Vec<Node>, Vec<NodeId>) {
        let count = self.exit_list_node(self.board.exit_lists.len());
        let thing =
            |node: usize| node.checked_sub(self.areas.len()).filter(|&id| id < self.board.things.len());
        let guard = |node: usize| thing(node).filter(|&id| self.board.things[id].guards());
        let is_portal =
            |node: usize| thing(node).is_some_and(|id| self.board.things[id].category == Category::Portal);
        let is_loot = |node: usize| thing(node).is_some() && guard(node).is_none() && !is_portal(node);

        let mut free = DiGraph::<(), ()>::with_capacity(count, 0);
        (0..count).for_each(|_| _ = free.add_node(()));
        for &(from, to) in edges.iter().filter(|&&(from, to)| guard(from).is_none() && guard(to).is_none()) {
            free.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
        }
        let mut groups = kosaraju_scc(&free);
        groups.retain(|members| !is_loot(members[0].index()));
        groups.sort_by_cached_key(|members| members.iter().min().copied());

        let mut node_of = vec![0; count];
        let nodes = groups.iter().enumerate().map(|(id, members)| {
            let mut node = Node::default();
            for member in members.iter().map(|member| member.index()) {
                node_of[member] = id;
                node.guard = guard(member);
                node.area += self.areas.get(member).unwrap_or(&0);
                node.has_portal |= is_portal(member);
            }
            node
        });
        (nodes.collect(), node_of)
    }
}

fn region(label: u32) -> Option<usize> {
    (label < UNSEEN).then_some(label as usize)
}

pub(crate) fn make_set<T: Ord>(items: &mut Vec<T>) {
    items.sort_unstable();
    items.dedup();
}
