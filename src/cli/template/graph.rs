//! `h5rmg template graph`.

use std::path::PathBuf;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::choices;
use h5rmg_mechanics::settings::Fairness;
use h5rmg_output::graph::{Edge, EdgeKind, Graph, Node};
use h5rmg_templates::plan::{Cell, LinkKind, LinkOrbit, ZoneOrbit};
use h5rmg_templates::{Plan, PlanError, Template};
use serde::Serialize;

use super::{Game, Output};
use crate::cli::{Outcome, print};

#[derive(clap::Args)]
pub struct Args {
    /// A built-in template's name, or a file
    template: PathBuf,
    /// svg or dot [default: dot for a file ending in .dot or .gv, else svg]
    #[arg(long)]
    format: Option<Drawing>,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    output: Output,
}

choices! {
    enum Drawing as "graph format" {
        Svg = "svg",
        Dot = "dot" | "gv",
    }
}

#[derive(Serialize)]
struct Drawn<'a> {
    format: Drawing,
    zones: usize,
    links: usize,
    text: &'a str,
}

pub fn run(args: &Args, format: print::Format) -> anyhow::Result<Outcome> {
    let template = args.game.open(&args.template)?;
    let mut settings = args.game.settings_on(&template)?;
    let plans = template.plans(&settings, Catalogue::stock()).or_else(|error| match error {
        // A lopsided graph is the one that its author most needs to see.
        PlanError::Asymmetric { .. } => {
            print::warning(error);
            settings.fairness = Fairness::None;
            settings.size = args.game.size.unwrap_or_else(|| template.usual_size(&settings));
            template.plans(&settings, Catalogue::stock())
        }
        error => Err(error),
    })?;
    let graph = graph_of(&template, &plans[0]);

    let by_extension = || args.output.output.as_ref()?.extension()?.to_str()?.parse().ok();
    let drawing = args.format.or_else(by_extension).unwrap_or(Drawing::Svg);
    let text = &if drawing == Drawing::Dot { graph.dot() } else { graph.svg() };
    args.output.deliver(
        text,
        &Drawn { format: drawing, zones: graph.nodes.len(), links: graph.edges.len(), text },
        format,
    )
}

fn graph_of(template: &Template, plan: &Plan) -> Graph {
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
    Graph {
        title: format!("{}, {} players", template.name(), plan.starts.len()),
        nodes: cells.chunk_by(|&a, &b| plan.zone_of(a) == plan.zone_of(b)).map(node).collect(),
        edges,
    }
}

fn detail(orbit: &ZoneOrbit, cells: usize) -> String {
    let [towns, mines, dwellings] =
        [orbit.towns, orbit.mines.len(), orbit.dwellings.len()].map(|count| count * cells);
    format!("richness: {}, towns: {towns}, mines: {mines}, dwellings: {dwellings}", orbit.richness)
}

fn edge(link: &LinkOrbit, ends: [usize; 2]) -> Edge {
    let is_guarded = link.guard > 0.0;
    let kind = match link.kind {
        LinkKind::Open => EdgeKind::Open,
        LinkKind::Portal => EdgeKind::Portal,
        LinkKind::Passage if is_guarded => EdgeKind::Guarded,
        LinkKind::Passage => EdgeKind::Unguarded,
    };
    // Two digits, so that the labels of a dense graph do not cover each other.
    let strength = if link.guard < 10.0 { (link.guard * 10.0).round() / 10.0 } else { link.guard.round() };
    Edge { ends, kind, label: if is_guarded { strength.to_string() } else { String::new() } }
}
