//! `h5rmg rules match3`.

use std::collections::BTreeMap;

use h5rmg_mechanics::other_games::match3::{self, Colour, ORDER_OF_ACTIONS, Row};
use serde::Serialize;

use crate::cli::print::{self, Format};
use crate::cli::rules::values::{LARGEST, number, row};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:\n  h5rmg rules match3 --power 285 --meal 1.6 --attack 25 --stones 4"
)]
pub struct Args {
    /// The character's power, in percent
    #[arg(long, value_parser = number(0.0..=LARGEST))]
    power: f64,
    /// What a meal multiplies the power by
    #[arg(long, default_value_t = 1.0, value_parser = number(0.0..=100.0))]
    meal: f64,
    /// The character's attack multiplier, for the damage by colour and row
    #[arg(long)]
    attack: Option<u32>,
    /// The stones matched
    #[arg(long, default_value_t = 3)]
    stones: u32,
}

#[derive(Serialize)]
struct Answer {
    multiplier: u64,
    stones: u32,
    mana: u64,
    damage: Option<BTreeMap<Colour, BTreeMap<Row, f64>>>,
    order: &'static [&'static str],
}

pub fn run(&Args { power, meal, attack, stones }: &Args, format: Format) -> anyhow::Result<()> {
    let multiplier = match3::multiplier(power, meal);
    let by_row = |attack, colour| {
        Row::ALL.iter().map(|&row| (row, match3::damage(attack, stones, colour, row))).collect()
    };
    let answer = Answer {
        multiplier,
        stones,
        mana: match3::mana(multiplier, stones),
        damage: attack.map(|attack| Colour::ALL.iter().map(|&it| (it, by_row(attack, it))).collect()),
        order: &ORDER_OF_ACTIONS,
    };
    format.print(&answer, || text(&answer))
}

fn text(answer: &Answer) -> String {
    let mana = format!("{} for {} matching stones", answer.mana, answer.stones);
    let mut parts = vec![print::table(&[row("Multiplier", answer.multiplier), row("Mana", mana)])];
    if let Some(damage) = &answer.damage {
        let line = |first: String, rest: Vec<String>| [vec![first], rest].concat();
        let mut rows = vec![line("Damage".to_owned(), Row::ALL.iter().map(Row::to_string).collect())];
        for (colour, by_row) in damage {
            rows.push(line(format!("{colour} colour"), by_row.values().map(f64::to_string).collect()));
        }
        parts.push(print::table(&rows));
    }
    let steps: String = (1..).zip(answer.order).map(|(n, action)| format!("{n}. {action}\n")).collect();
    parts.push(format!("Order of actions, each side from top to bottom:\n{steps}"));
    parts.join("\n")
}
