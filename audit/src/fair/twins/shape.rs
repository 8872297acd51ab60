//! Whether every side sees the same zone graph, and which zones that makes twins.

use std::collections::BTreeMap;

use petgraph::Direction::{Incoming, Outgoing};
use petgraph::algo::subgraph_isomorphisms_iter;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::unionfind::UnionFind;

use crate::numbered::numbered;
use crate::zones::{ZoneIndex, Zoning};
use h5rmg_mechanics::world::{Party, World};

/// Past these, the search gives up. Templates have at most 64 zones.
const MOST_ZONES: usize = 256;
const MOST_PASSAGES: usize = 4 * MOST_ZONES;
const MOST_STEPS: u32 = 100_000;

/// Only zones of one colour can be twins, and only passages of one colour.
pub(crate) struct Colours {
    pub zones: Vec<u32>,
    pub passages: Vec<u32>,
}

pub(crate) enum Symmetry {
    /// The orbit of each zone.
    Found(Vec<u32>),
    /// This side's view is unlike the first side's; the zone is one that differs.
    Broken {
        side: usize,
        zone: ZoneIndex,
    },
    TooLarge,
}

impl Colours {
    pub fn plain(zones: &Zoning) -> Self {
        Self { zones: vec![0; zones.lands.len()], passages: vec![0; zones.passages.len()] }
    }
}

/// Looks for an isomorphism from the first side's view to each other side's.
pub(crate) fn symmetry(world: &World, zones: &Zoning, colours: &Colours) -> Symmetry {
    let count = zones.lands.len();
    if count > MOST_ZONES || zones.passages.len() > MOST_PASSAGES {
        return Symmetry::TooLarge;
    }
    let edges = merged_edges(zones, colours);
    let pinned = world
        .sides
        .iter()
        .flat_map(|side| (0..count).map(move |zone| (colours.zones[zone], pin(world, zones, side, zone))));
    let views = match refine(numbered(pinned), count, &edges) {
        Ok(views) => views,
        Err((side, zone)) => return Symmetry::Broken { side, zone },
    };
    let mut graphs = views.chunks(count.max(1)).map(|view| graph(view, &edges));
    let mut twins = UnionFind::<usize>::new(count);
    let first = graphs.next().unwrap_or_default();
    for (side, other) in (1..).zip(graphs) {
        let mut steps = 0;
        let mut same_zone = |a: &u32, b: &u32| {
            steps += 1;
            a == b && steps < MOST_STEPS
        };
        let mapping =
            subgraph_isomorphisms_iter(&&first, &&other, &mut same_zone, &mut |a: &u32, b: &u32| a == b)
                .and_then(|mut mappings| mappings.next());
        match mapping {
            Some(mapping) => {
                mapping.into_iter().enumerate().for_each(|(zone, twin)| _ = twins.union(zone, twin))
            }
            None if steps >= MOST_STEPS => return Symmetry::TooLarge,
            None => {
                return Symmetry::Broken {
                    side,
                    zone: zones.of_town(world, world.sides[side].homes[0]).unwrap_or(0),
                };
            }
        }
    }
    Symmetry::Found(numbered(twins.into_labeling()))
}

/// How many of the side's own players start in a zone, and how many others.
fn pin(world: &World, zones: &Zoning, side: &Party, zone: ZoneIndex) -> (usize, usize) {
    let here = world.players.iter().filter(|player| zones.of_town(world, player.homes[0]) == Some(zone));
    let own = here.clone().filter(|player| side.seats.contains(&player.seat())).count();
    (own, here.count() - own)
}

/// An edge for each direction of a passage. petgraph's search is wrong on parallel edges, so they become one,
/// coloured by their sorted list.
fn merged_edges(zones: &Zoning, colours: &Colours) -> Vec<([ZoneIndex; 2], u32)> {
    let mut lists: BTreeMap<[ZoneIndex; 2], Vec<(u32, bool)>> = BTreeMap::new();
    for (passage, &colour) in zones.passages.iter().zip(&colours.passages) {
        for ends in passage.directions() {
            lists.entry(ends).or_default().push((colour, passage.is_one_way));
        }
    }
    lists.values_mut().for_each(|list| list.sort_unstable());
    lists.keys().copied().zip(numbered(lists.values())).collect()
}

/// Colours each zone by its neighbours until that tells no more, in all sides' views together. `views` has
/// `count` colours for each side. The error is a side and a zone of a colour that it has too often.
fn refine(
    mut views: Vec<u32>,
    count: usize,
    edges: &[([ZoneIndex; 2], u32)],
) -> Result<Vec<u32>, (usize, ZoneIndex)> {
    loop {
        let mut surroundings: Vec<(u32, Vec<_>)> = views.iter().map(|&own| (own, Vec::new())).collect();
        for (view, surroundings) in views.chunks(count.max(1)).zip(surroundings.chunks_mut(count.max(1))) {
            for &([a, b], colour) in edges {
                surroundings[a].1.push((colour, Outgoing, view[b]));
                surroundings[b].1.push((colour, Incoming, view[a]));
            }
        }
        surroundings.iter_mut().for_each(|(_, neighbours)| neighbours.sort_unstable());
        let finer = numbered(surroundings);
        let tally = |view: &[u32], colour: u32| view.iter().filter(|&&it| it == colour).count();
        for (side, view) in finer.chunks(count.max(1)).enumerate().skip(1) {
            if let Some(zone) = view.iter().position(|&it| tally(view, it) > tally(&finer[..count], it)) {
                return Err((side, zone));
            }
        }
        if finer.iter().max() == views.iter().max() {
            return Ok(finer);
        }
        views = finer;
    }
}

fn graph(view: &[u32], edges: &[([ZoneIndex; 2], u32)]) -> DiGraph<u32, u32> {
    let mut graph = DiGraph::with_capacity(view.len(), edges.len());
    view.iter().for_each(|&colour| _ = graph.add_node(colour));
    for &([a, b], colour) in edges {
        graph.add_edge(NodeIndex::new(a), NodeIndex::new(b), colour);
    }
    graph
}
