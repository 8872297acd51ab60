//! The audit's zones as a graph to draw.

use h5rmg_audit::{FoundLink, FoundZone, ZoneGraph};

use super::figures::{brief, grouped};
use crate::graph::{Edge, EdgeKind, Graph, Node};
use crate::say;
use crate::wording::play::numbers;

/// A larger graph could not be read, and would be slow to lay out.
const MOST_DRAWN: usize = 600;

pub fn graph_svg(graph: &ZoneGraph) -> Option<String> {
    if graph.zones.is_empty() || graph.zones.len() + graph.links.len() > MOST_DRAWN {
        return None;
    }
    let nodes = graph.zones.iter().map(|zone| Node {
        label: if zone.sea {
            say!("graph-sea")
        } else if zone.starts.is_empty() {
            orbit_name(zone.orbit)
        } else {
            side(&zone.starts)
        },
        detail: describe(zone),
        orbit: zone.orbit,
        start: zone.starts.first().copied(),
        underground: zone.tile.floor > 0,
        size: zone.area as f64,
        place: Some([zone.tile.x, zone.tile.y].map(f64::from)),
    });
    let edges = graph.links.iter().map(|link| Edge {
        ends: link.zones,
        kind: edge_kind(link),
        label: if link.power == 0 { String::new() } else { brief(link.power) },
    });
    Some(Graph { title: String::new(), nodes: nodes.collect(), edges: edges.collect() }.svg())
}

fn edge_kind(link: &FoundLink) -> EdgeKind {
    let kinds = [
        (link.one_way, EdgeKind::OneWay),
        (link.portal, EdgeKind::Portal),
        (link.beach, EdgeKind::Sea),
        (link.garrison, EdgeKind::Garrison),
    ];
    kinds.into_iter().find(|&(is, _)| is).map_or(EdgeKind::Guarded, |(_, kind)| kind)
}

/// Twins share a letter.
fn orbit_name(orbit: Option<usize>) -> String {
    orbit
        .map(|orbit| ('A'..='Z').nth(orbit).map_or_else(|| (orbit + 1).to_string(), String::from))
        .unwrap_or_default()
}

/// Such as `P1+2`.
pub fn side(seats: &[usize]) -> String {
    say!("report-side", numbers = numbers(seats))
}

pub fn describe(zone: &FoundZone) -> String {
    let is_a_start = !zone.starts.is_empty();
    say!(
        "tip-zone",
        name = zone.orbit.map(|_| orbit_name(zone.orbit)),
        starts = is_a_start.then(|| numbers(&zone.starts)),
        nearest = zone.nearest.filter(|_| !is_a_start).map(|seat| seat + 1),
        tiles = grouped(zone.area),
        towns = zone.towns,
        worth = grouped(zone.value)
    )
}
