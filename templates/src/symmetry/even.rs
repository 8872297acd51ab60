//! Gives twin zones the same contents and twin links the same guards, and says what changed.

use std::collections::BTreeSet;

use petgraph::graph::NodeIndex;

use super::topology::{flipped, sort};
use super::{Topology, TwinMap};
use crate::findings::{Change, Evened};
use crate::limits;
use crate::template::{Contents, Link, Template, ZoneKey, commonest, typical};

/// The template with its twins made equal, and a note for each change.
pub(crate) fn evened(template: &Template, topology: &Topology, twin_map: &TwinMap) -> Template {
    let mut even = template.clone();
    for orbit in (0..topology.zones()).map(|zone| twin_map.orbit(zone)).collect::<BTreeSet<_>>() {
        let twins: Vec<&Contents> = orbit.iter().map(|&zone| &template.zone(zone).contents).collect();
        let contents = Contents::evened(&twins);
        let keys: Vec<Evened> =
            ZoneKey::ALL.iter().filter_map(|&key| evened_key(key, &twins, &contents)).collect();
        if !keys.is_empty() {
            even.notes.push(Change::ZonesEvened { twins: template.names(&orbit), keys });
        }
        for zone in orbit {
            even.graph[NodeIndex::new(zone)].contents = contents.clone();
        }
    }

    let mut bundles = topology.bundles.clone();
    for pairs in twin_link_sets(topology, twin_map) {
        // Each pair with its ends in the order of the first pair's, so that one-way links agree.
        let images: Vec<[usize; 2]> = twin_map.images_of(pairs[0]).collect();
        let alike = pairs.iter().map(|&[a, b]| if images.contains(&[a, b]) { [a, b] } else { [b, a] });
        let twins: Vec<Vec<Link>> = alike.clone().map(|pair| topology.bundle(pair)).collect();
        let mut bundle = even_bundle(&Vec::from_iter(&twins));
        if images.contains(&[pairs[0][1], pairs[0][0]]) {
            add_ways_back(&mut bundle);
        }
        let differs = |twin: &Vec<Link>| !twin.iter().map(as_drawn).eq(bundle.iter().map(as_drawn));
        if twins.iter().any(differs) {
            even.notes.push(Change::LinksEvened {
                twins: pairs.iter().map(|&pair| template.end_names(pair)).collect(),
                before: twins.iter().map(|twin| guards(twin)).collect(),
                after: guards(&bundle),
            });
        }
        bundles.extend(
            alike.map(|[a, b]| if a < b { ([a, b], bundle.clone()) } else { ([b, a], flipped(&bundle)) }),
        );
    }
    even.graph.clear_edges();
    for ([a, b], bundle) in bundles {
        for ways in bundle.chunk_by(Link::eq).flat_map(|equal| equal.chunks(limits::WAYS)) {
            even.graph.add_edge(NodeIndex::new(a), NodeIndex::new(b), Link { count: ways.len(), ..ways[0] });
        }
    }
    even
}

/// The linked pairs of zones, in sets that the twin map carries into each other.
pub(crate) fn twin_link_sets(topology: &Topology, twin_map: &TwinMap) -> BTreeSet<Vec<[usize; 2]>> {
    let twins_of = |pair: [usize; 2]| {
        Vec::from_iter(twin_map.images_of(pair).map(|[a, b]| [a.min(b), a.max(b)]).collect::<BTreeSet<_>>())
    };
    topology.linked_pairs().map(twins_of).collect()
}

fn evened_key(key: ZoneKey, twins: &[&Contents], even: &Contents) -> Option<Evened> {
    let (before, after) = (Vec::from_iter(twins.iter().map(|twin| twin.value(key))), even.value(key));
    before.iter().any(|value| *value != after).then_some(Evened { key, before, after })
}

fn even_bundle(twins: &[&Vec<Link>]) -> Vec<Link> {
    // Taking a guard away could open a way between enemies, so the guarded twins decide.
    let is_guarded = |bundle: &&Vec<Link>| bundle.iter().all(|link| link.is_guarded());
    let guarded: Vec<&Vec<Link>> = twins.iter().copied().filter(is_guarded).collect();
    if guarded.is_empty() {
        return commonest(twins).clone();
    }
    let typical_way = |(way, &link): (usize, &Link)| {
        let ways: Vec<Link> = guarded.iter().filter_map(|twin| twin.get(way).copied()).collect();
        Link { guard: typical(&guards(&ways)), is_stated: ways.iter().any(|way| way.is_stated), ..link }
    };
    commonest(&guarded).iter().enumerate().map(typical_way).collect()
}

/// Between two zones that change places, a one-way link needs its like in the other direction.
fn add_ways_back(bundle: &mut Vec<Link>) {
    let (backwards, forwards): (Vec<Link>, Vec<Link>) =
        bundle.extract_if(.., |link| link.kind.is_one_way()).partition(|link| link.is_backwards);
    let kept = if backwards.len() > forwards.len() { backwards } else { forwards };
    if !kept.is_empty() {
        bundle.extend(kept.iter().flat_map(|&link| [link, link.flipped()]));
        sort(bundle);
    }
}

/// A figure is the same to its author whether it is stated or a default.
fn as_drawn(&link: &Link) -> Link {
    Link { is_stated: false, ..link }
}

fn guards(bundle: &[Link]) -> Vec<f64> {
    bundle.iter().map(|link| link.guard).collect()
}
