//! A whole map's graph, prepared for comparing its parts.

use std::collections::BTreeMap;

use petgraph::algo::{dijkstra, is_isomorphic_matching};
use petgraph::graph::{NodeIndex, UnGraph};

use crate::template::{Link, Template};

/// How many pairs of zones petgraph may try in one comparison. Real templates need a few hundred.
const MATCHING_BUDGET: usize = 20_000;

/// The links between each two zones, one entry for each way, sorted. The lower zone is first in a key.
pub(crate) type Bundles = BTreeMap<[usize; 2], Vec<Link>>;

pub(crate) struct Topology {
    /// Parallel links are one edge here, because petgraph's isomorphism cannot tell them apart.
    graph: UnGraph<FixedTraits, ()>,
    /// The fewest links between each two zones.
    hops: Vec<Vec<usize>>,
    /// For each zone, the first that the bare graph cannot tell from it.
    classes: Vec<usize>,
    /// For each zone, the first with the same contents.
    contents: Vec<usize>,
    /// For each two zones, a number that only equal bundles share.
    guards: Vec<Vec<Option<usize>>>,
    pub bundles: Bundles,
}

/// What cannot be evened out between twins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct FixedTraits {
    start: bool,
    floor: u8,
    sea: bool,
}

/// For each item, the position of the first that is the same.
fn first_alike(count: usize, mut same: impl FnMut(usize, usize) -> bool) -> Vec<usize> {
    let mut firsts: Vec<usize> = Vec::with_capacity(count);
    for item in 0..count {
        firsts.push((0..item).find(|&other| firsts[other] == other && same(other, item)).unwrap_or(item));
    }
    firsts
}

pub(super) fn sort(bundle: &mut [Link]) {
    let order = |link: &Link| (link.kind, link.is_backwards);
    bundle.sort_by(|a, b| {
        order(a).cmp(&order(b)).then(a.guard.total_cmp(&b.guard)).then(a.is_stated.cmp(&b.is_stated))
    });
}

/// A bundle as it is seen from its other end.
pub(super) fn flipped(bundle: &[Link]) -> Vec<Link> {
    let mut ways: Vec<Link> = bundle.iter().map(|link| link.flipped()).collect();
    sort(&mut ways);
    ways
}

impl Topology {
    pub fn of(template: &Template) -> Self {
        let mut bundles = Bundles::new();
        for (from, to, link) in template.links() {
            let link = if from < to { link } else { link.flipped() };
            let ways = std::iter::repeat_n(Link { count: 1, ..link }, link.count);
            bundles.entry([from.min(to), from.max(to)]).or_default().extend(ways);
        }
        bundles.values_mut().for_each(|bundle| sort(bundle));

        let zones = template.graph.node_count();
        let mut graph = UnGraph::default();
        for zone in template.graph.node_weights() {
            graph.add_node(FixedTraits { start: zone.start, floor: zone.floor, sea: zone.contents.sea });
        }
        let lists: Vec<Vec<Link>> = bundles.values().flat_map(|ways| [ways.clone(), flipped(ways)]).collect();
        let numbers = first_alike(lists.len(), |a, b| lists[a] == lists[b]);
        let mut guards = vec![vec![None; zones]; zones];
        for (&[a, b], numbers) in bundles.keys().zip(numbers.chunks(2)) {
            graph.add_edge(NodeIndex::new(a), NodeIndex::new(b), ());
            (guards[a][b], guards[b][a]) = (Some(numbers[0]), Some(numbers[1]));
        }
        let hops_from = |zone| {
            let reached = dijkstra(&graph, zone, None, |_| 1);
            graph.node_indices().map(|other| reached.get(&other).copied().unwrap_or(usize::MAX)).collect()
        };
        let hops = graph.node_indices().map(hops_from).collect();
        let contents = first_alike(zones, |a, b| template.zone(a).contents == template.zone(b).contents);

        let mut topology = Self { graph, hops, classes: Vec::new(), contents, guards, bundles };
        topology.classes = topology.find_classes();
        topology
    }

    fn find_classes(&self) -> Vec<usize> {
        let colours = self.colours();
        let seen_from = |zone: usize| {
            self.graph.map(|other, _| (colours[other.index()], self.hops[zone][other.index()]), |_, _| ())
        };
        first_alike(self.zones(), |a, b| {
            let mut tried = 0;
            let same_place = |here: &(usize, usize), there: &(usize, usize)| {
                tried += usize::from(here == there);
                here == there && tried < MATCHING_BUDGET
            };
            // A pair that outlasts the budget is left for the search to judge.
            colours[a] == colours[b]
                && (is_isomorphic_matching(&seen_from(a), &seen_from(b), same_place, |_, _| true)
                    || tried >= MATCHING_BUDGET)
        })
    }

    /// Tells zones apart by what lies at each distance from them, until that splits no more.
    fn colours(&self) -> Vec<usize> {
        let mut colours = first_alike(self.zones(), |a, b| self.fixed_traits(a) == self.fixed_traits(b));
        loop {
            let view = |hops: &Vec<usize>| {
                let mut view: Vec<(usize, usize)> =
                    hops.iter().copied().zip(colours.iter().copied()).collect();
                view.sort_unstable();
                view
            };
            let views: Vec<_> = self.hops.iter().map(view).collect();
            let refined = first_alike(self.zones(), |a, b| views[a] == views[b]);
            if refined == colours {
                return colours;
            }
            colours = refined;
        }
    }

    fn fixed_traits(&self, zone: usize) -> FixedTraits {
        self.graph[NodeIndex::new(zone)]
    }

    pub fn zones(&self) -> usize {
        self.graph.node_count()
    }

    pub fn is_start(&self, zone: usize) -> bool {
        self.fixed_traits(zone).start
    }

    pub fn hops(&self, a: usize, b: usize) -> usize {
        self.hops[a][b]
    }

    /// Every zone, nearest to this one first.
    pub fn outwards_from(&self, zone: usize) -> Vec<usize> {
        let mut zones: Vec<usize> = (0..self.zones()).collect();
        zones.sort_by_key(|&other| self.hops[zone][other]);
        zones
    }

    /// The zones that some symmetry of the bare graph carries this one to, itself among them.
    pub fn class_of(&self, zone: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.zones()).filter(move |&other| self.classes[other] == self.classes[zone])
    }

    pub fn linked_pairs(&self) -> impl Iterator<Item = [usize; 2]> + '_ {
        self.bundles.keys().copied()
    }

    pub fn same_contents(&self, a: usize, b: usize) -> bool {
        self.contents[a] == self.contents[b]
    }

    /// The ways between two zones, as seen from the first.
    pub fn bundle(&self, [a, b]: [usize; 2]) -> Vec<Link> {
        if a < b { self.bundles[&[a, b]].clone() } else { flipped(&self.bundles[&[b, a]]) }
    }

    /// A number that is equal where two pairs of zones are linked alike.
    pub fn guards(&self, [a, b]: [usize; 2]) -> Option<usize> {
        self.guards[a][b]
    }

    pub fn same_guards(&self, pair: [usize; 2], other: [usize; 2]) -> bool {
        self.guards(pair) == self.guards(other)
    }
}
