//! Finds the regions on the board, and how guards and portals join them.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::Node;
use crate::catalogue::Category;
use crate::world::{Board, NodeId, Spot, Thing, ThingId, make_set};

/// Labels of tiles that are in no region.
const SHUT: u32 = u32::MAX;
const WATCHED: u32 = u32::MAX - 1;
const UNSEEN: u32 = u32::MAX - 2;

/// The graph before portals join regions into lands. Its nodes are the regions, the things, then the exit lists.
pub(super) struct Unmerged<'a> {
    board: &'a Board<'a>,
    pub labels: Vec<u32>,
    pub areas: Vec<u64>,
    /// Each tile in a guard's zone, with that guard; sorted.
    watches: Vec<(Spot, ThingId)>,
}

impl<'a> Unmerged<'a> {
    pub fn of(board: &'a Board<'a>) -> Self {
        let labels = (0..board.numbering.count()).map(|spot| if board.is_open(spot) { UNSEEN } else { SHUT });
        let mut unmerged = Self { board, labels: labels.collect(), areas: Vec::new(), watches: Vec::new() };
        unmerged.watch();
        let mut stack = Vec::new();
        for spot in 0..unmerged.labels.len() {
            if unmerged.labels[spot] == UNSEEN {
                unmerged.flood(spot, &mut stack);
            }
        }
        unmerged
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
                let zone = board.numbering.around(door).into_iter().filter(|&spot| board.is_open(spot));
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
            for next in self.board.numbering.around(spot) {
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
    pub fn access(&self, id: ThingId) -> Vec<usize> {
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
                    self.board.numbering.around(door).into_iter().filter_map(|it| region(self.labels[it])),
                );
            }
        }
        places
    }

    pub fn edges(&self, access: &[Vec<usize>]) -> Vec<(usize, usize)> {
        let mut edges = Vec::new();
        for &(spot, guard) in &self.watches {
            let guard = self.thing_node(guard);
            for next in self.board.numbering.around(spot) {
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

    /// The final nodes, and the one that each of these becomes.
    pub fn merge(&self, edges: &[(usize, usize)]) -> (Vec<Node>, Vec<NodeId>) {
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

#[inline]
pub(super) fn region(label: u32) -> Option<usize> {
    (label < UNSEEN).then_some(label as usize)
}
