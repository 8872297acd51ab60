//! Says why a whole map has no symmetry for a game.

use petgraph::graph::NodeIndex;

use super::{Shape, actions, groups_for};
use crate::template::Template;
use crate::words::listed;

/// The most zones and links that are taken out, one at a time, in search of the odd one.
const MOST_SUSPECTS: usize = 24;

/// The zones without a twin, and if one zone or link alone breaks the symmetry, which.
pub(crate) fn misfits(template: &Template, shape: &Shape, players: usize) -> String {
    let starts = template.starts();
    // A zone that lies alike from every start needs no twin.
    let is_central =
        |zone| starts.iter().all(|&start| shape.hops(zone, start) == shape.hops(zone, starts[0]));
    let lone: Vec<usize> =
        (0..shape.zones()).filter(|&zone| shape.class_of(zone).count() == 1 && !is_central(zone)).collect();
    let classes = starts.iter().map(|&start| shape.class_of(start).collect::<Vec<_>>());
    let classes: Vec<Vec<usize>> =
        classes.zip(&starts).filter(|(class, start)| class[0] == **start).map(|(class, _)| class).collect();

    if classes.iter().any(|class| class.len() >= players) {
        return format!("its {} starts cannot be shared out evenly by a turn or a reflection", starts.len());
    }
    let reason = match lone.len() {
        0 => {
            let sets = classes.iter().map(|class| format!("({})", template.names(class)));
            format!("its starts are twins only within the sets {}", listed(sets, "and"))
        }
        1 => format!("zone {} has no twin", template.names(&lone)),
        _ => format!("zones {} have no twin", template.names(&lone)),
    };
    match odd_one_out(template, shape, players) {
        Some(odd) => format!("{reason}, but it would be symmetric without {odd}"),
        None => reason,
    }
}

fn odd_one_out(template: &Template, shape: &Shape, players: usize) -> Option<String> {
    let without_link = |[a, b]: [usize; 2]| {
        let mut rest = template.clone();
        rest.graph.retain_edges(|graph, link| {
            graph
                .edge_endpoints(link)
                .is_some_and(|(from, to)| ![[a, b], [b, a]].contains(&[from.index(), to.index()]))
        });
        (format!("the link between {}", template.names(&[a, b])), rest)
    };
    let without_zone = |zone: usize| {
        let mut rest = template.clone();
        rest.graph.remove_node(NodeIndex::new(zone));
        (format!("zone {}", template.names(&[zone])), rest)
    };
    let zones = (0..shape.zones()).filter(|&zone| !shape.is_start(zone));
    let suspects = shape.linked_pairs().map(without_link).chain(zones.map(without_zone));
    let mut likely = suspects.filter(|(_, rest)| starts_look_alike(rest, players)).take(MOST_SUSPECTS);
    likely.find(|(_, rest)| !actions(&Shape::of(rest), &groups_for(players)).is_empty()).map(|(name, _)| name)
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
