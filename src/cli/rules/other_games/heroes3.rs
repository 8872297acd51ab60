//! `h5rmg rules heroes3`.

use h5rmg_mechanics::other_games::heroes3::{Diplomat, Disposition, Similar, Skill};
use h5rmg_mechanics::rules::join::{Odds, Reaction};
use serde::Serialize;

use crate::cli::print::{self, Format};
use crate::cli::rules::values::{LARGEST, number, odds_rows, row};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  h5rmg rules heroes3 --hostility 7 --skill 3 --similar 0 --ratio 3
  h5rmg rules heroes3 --disposition aggressive --skill expert --heads 37 82"
)]
pub struct Args {
    /// The stack's hostility: 1 to 10, or -4 if it is compliant
    #[arg(long, value_parser = clap::value_parser!(i32).range(-4..=10))]
    hostility: Option<i32>,
    /// What the odds are given for: compliant, friendly, aggressive, hostile or savage
    #[arg(long, default_value = "hostile")]
    disposition: Disposition,
    /// The hero's Diplomacy: 0 none, 1 basic, 2 advanced, 3 expert
    #[arg(long, default_value = "0")]
    skill: Skill,
    /// The hero's troops of the stack's kind: 0 none, 1 some, 2 most
    #[arg(long, default_value = "0")]
    similar: Similar,
    /// Work out --similar from the hero's troops of the stack's kind and all the others
    #[arg(long, num_args = 2, value_names = ["SAME", "OTHERS"], conflicts_with = "similar")]
    #[arg(action = clap::ArgAction::Set)]
    heads: Vec<u64>,
    /// The hero's strength over the stack's [default: enough]
    #[arg(long, value_parser = number(0.0..=LARGEST))]
    ratio: Option<f64>,
}

#[derive(Serialize)]
struct Answer {
    /// This and the next two need a hostility.
    outcome: Option<Reaction>,
    /// What a strong enough hero gets.
    best_outcome: Option<Reaction>,
    ratio_needed: Option<f64>,
    disposition: Disposition,
    odds: Odds,
}

pub fn run(args: &Args, format: Format) -> anyhow::Result<()> {
    let similar =
        if let [same, others] = args.heads[..] { Similar::counted(same, others) } else { args.similar };
    let hero = Diplomat { skill: args.skill, similar };
    let ratio = args.ratio.unwrap_or(LARGEST);
    let answer = Answer {
        outcome: args.hostility.map(|hostility| hero.outcome(hostility, ratio)),
        best_outcome: args.hostility.map(|hostility| hero.outcome(hostility, LARGEST)),
        ratio_needed: args.hostility.map(|hostility| hero.ratio_needed(hostility)),
        disposition: args.disposition,
        odds: hero.odds(args.disposition.hostilities(), ratio),
    };
    format.print(&answer, || text(&answer, args.ratio))
}

fn text(answer: &Answer, ratio: Option<f64>) -> String {
    let strength = ratio.map_or("with enough strength".to_owned(), |ratio| format!("at a ratio of {ratio}"));
    let mut one_stack = String::new();
    if let Answer { outcome: Some(outcome), best_outcome: Some(best), ratio_needed: Some(needed), .. } =
        *answer
    {
        let from =
            if needed > 0.0 { format!("from a ratio of {needed}") } else { "at any strength".to_owned() };
        let rows = [
            row("Reaction", format!("{} {strength}", verb(outcome))),
            row("Strength needed", format!("{} {from}", verb(best))),
        ];
        one_stack = print::table(&rows) + "\n";
    }
    let odds = print::table(&odds_rows(answer.odds));
    format!("{one_stack}Any {} stack, {strength}:\n{odds}", answer.disposition)
}

fn verb(outcome: Reaction) -> &'static str {
    match outcome {
        Reaction::JoinFree => "joins for free",
        Reaction::JoinPaid => "joins for gold",
        Reaction::Flee => "flees",
        Reaction::Fight => "fights",
    }
}
