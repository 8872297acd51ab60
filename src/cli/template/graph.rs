//! `h5rmg template graph`.

use std::path::PathBuf;

use anyhow::anyhow;
use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::choices;
use h5rmg_mechanics::settings::Fairness;
use h5rmg_output::graph::Graph;
use h5rmg_output::wording::Worded;
use h5rmg_templates::PlanError;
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
    args.output.check(&args.template)?;
    let template = args.game.open(&args.template)?;
    let mut settings = args.game.settings_on(&template)?;
    let mut plans = template.plans(&settings, Catalogue::stock());
    // A lopsided graph is the one that its author most needs to see.
    if let Err(error @ PlanError::Asymmetric { .. }) = &plans {
        print::warning(error.worded());
        settings.fairness = Fairness::None;
        settings.size = args.game.size.unwrap_or_else(|| template.usual_size(&settings));
        plans = template.plans(&settings, Catalogue::stock());
    }
    let graph = Graph::of_plan(&template, &plans.map_err(|error| anyhow!(error.worded()))?[0]);

    let by_extension = || args.output.output.as_ref()?.extension()?.to_str()?.parse().ok();
    let drawing = args.format.or_else(by_extension).unwrap_or(Drawing::Svg);
    let text = &if drawing == Drawing::Dot { graph.dot() } else { graph.svg() };
    args.output.deliver(
        text,
        &Drawn { format: drawing, zones: graph.nodes.len(), links: graph.edges.len(), text },
        format,
    )
}
