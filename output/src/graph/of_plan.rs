//! The graph of a template's plan.

use h5rmg_templates::plan::{Cell, LinkOrbit, ZoneOrbit};
use h5rmg_templates::{Plan, Template};

use super::{Edge, EdgeKind, Graph, Node};
use crate::say;

impl Graph {
    pub fn of_plan(template: &Template, plan: &Plan) -> Self {
        let mut cells: Vec<Cell> = (0..plan.zones.len())
            .flat_map(|orbit| plan.symmetry.shares().map(move |share| Cell { orbit, share }))
            .collect();
        cells.sort_by_key(|&cell| plan.zone_of(cell));
        let node = |cells: &[Cell]| {
            let orbit = &plan.zones[cells[0].orbit];
            Node {
                label: template.zone_name(plan, cells[0]).to_owned(),
                detail: detail(orbit, cells.len()),
                orbit: (plan.symmetry.order() > 1).then_some(cells[0].orbit),
                start: plan.starts.iter().position(|start| cells.contains(start)),
                underground: orbit.floor > 0,
                size: orbit.size * cells.len() as f64,
                place: None,
            }
        };
        let mut edges = Vec::new();
        for link in &plan.links {
            for share in link.shares() {
                edges.push(edge(link, plan.ends(link, share).map(|cell| plan.zone_of(cell).0)));
            }
        }
        Self {
            title: say!("graph-title", template = template.name(), players = plan.starts.len()),
            nodes: cells.chunk_by(|&a, &b| plan.zone_of(a) == plan.zone_of(b)).map(node).collect(),
            edges,
        }
    }
}

fn detail(orbit: &ZoneOrbit, cells: usize) -> String {
    let [towns, mines, dwellings] =
        [orbit.towns, orbit.mines.len() + orbit.dealt_mines.len(), orbit.dwellings.len()]
            .map(|count| count * cells);
    say!("graph-detail", richness = orbit.richness, towns, mines, dwellings)
}

fn edge(link: &LinkOrbit, ends: [usize; 2]) -> Edge {
    let is_guarded = link.guard > 0.0;
    let kind = EdgeKind::of(link);
    // Two digits, so that the labels of a dense graph do not cover each other.
    let strength =
        if link.guard < 10.0 { libm::round(link.guard * 10.0) / 10.0 } else { libm::round(link.guard) };
    Edge { ends, kind, label: if is_guarded { strength.to_string() } else { String::new() } }
}
