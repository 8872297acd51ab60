//! Says why a whole map has no symmetry for a game.

use petgraph::graph::NodeIndex;

use super::{Topology, groups_for, twin_maps};
use crate::findings::{Asymmetry, OddPart};
use crate::template::Template;

/// The most zones and links that are taken out, one at a time, in search of the odd one.
const MOST_SUSPECTS: usize = 24;

/// The zones without a twin, and if one zone or link alone breaks the symmetry, which.
pub(crate) fn asymmetry(template: &Template, topology: &Topology, players: usize) -> Asymmetry {
    let starts = template.starts();
    // A zone that lies alike from every start needs no twin.
    let is_central =
        |zone| starts.iter().all(|&start| topology.hops(zone, start) == topology.hops(zone, starts[0]));
    let lone: Vec<usize> = (0..topology.zones())
        .filter(|&zone| topology.class_of(zone).count() == 1 && !is_central(zone))
        .collect();
    let classes = starts.iter().map(|&start| topology.class_of(start).collect::<Vec<_>>());
    let classes: Vec<Vec<usize>> =
        classes.zip(&starts).filter(|(class, start)| class[0] == **start).map(|(class, _)| class).collect();

    if classes.iter().any(|class| class.len() >= players) {
        return Asymmetry::UnevenStarts { starts: starts.len() };
    }
    let odd = odd_one_out(template, topology, players);
    if lone.is_empty() {
        Asymmetry::SetsOfStarts { sets: classes.iter().map(|class| template.names(class)).collect(), odd }
    } else {
        Asymmetry::LoneZones { zones: template.names(&lone), odd }
    }
}

fn odd_one_out(template: &Template, topology: &Topology, players: usize) -> Option<OddPart> {
    let without_link = |[a, b]: [usize; 2]| {
        let mut rest = template.clone();
        rest.graph.retain_edges(|graph, link| {
            graph
                .edge_endpoints(link)
                .is_some_and(|(from, to)| ![[a, b], [b, a]].contains(&[from.index(), to.index()]))
        });
        (OddPart::Link(template.end_names([a, b])), rest)
    };
    let without_zone = |zone: usize| {
        let mut rest = template.clone();
        rest.graph.remove_node(NodeIndex::new(zone));
        (OddPart::Zone(template.zone(zone).name.clone()), rest)
    };
    let zones = (0..topology.zones()).filter(|&zone| !topology.is_start(zone));
    let suspects = topology.linked_pairs().map(without_link).chain(zones.map(without_zone));
    let mut likely = suspects.filter(|(_, rest)| starts_look_alike(rest, players)).take(MOST_SUSPECTS);
    likely
        .find(|(_, rest)| !twin_maps(&Topology::of(rest), &groups_for(players)).is_empty())
        .map(|(part, _)| part)
}

/// A quick test: the graph is in one piece, and enough starts see as many zones at each distance.
fn starts_look_alike(template: &Template, players: usize) -> bool {
    let graph = template.graph.map(|_, _| (), |_, _| ()).into_edge_type::<petgraph::Undirected>();
    let view = |&start: &usize| {
        let mut hops: Vec<usize> =
            petgraph::algo::dijkstra(&graph, NodeIndex::new(start), None, |_| 1).into_values().collect();
        hops.sort_unstable();
        hops
    };
    let views: Vec<Vec<usize>> = template.starts().iter().map(view).collect();
    views.iter().any(|view| {
        view.len() == graph.node_count() && views.iter().filter(|&other| other == view).count() >= players
    })
}
