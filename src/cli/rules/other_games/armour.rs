//! `h5rmg rules armour`.

use h5rmg_mechanics::choices;
use h5rmg_mechanics::other_games::warcraft3::{AGILITY_PER_ARMOUR, HP_PER_STRENGTH, effective_hp, reduction};
use serde::Serialize;

use crate::cli::print::{self, Format};
use crate::cli::rules::values::{LARGEST, number, percent, rounded, row};

/// Purchases whose effective hit points differ by less than this share are equal.
const TIE: f64 = 1e-12;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:\n  h5rmg rules armour --hp 1000 --armour 10 --buy \"250 hp\" --buy \"10 armour\""
)]
pub struct Args {
    /// The unit's hit points
    #[arg(long, value_parser = number(1.0..=LARGEST))]
    hp: f64,
    /// Its armour, which may be negative
    #[arg(long, alias = "armor", value_parser = number(-LARGEST..=LARGEST))]
    armour: f64,
    /// A purchase of hp, armour, strength or agility, such as "250 hp" or "5 strength, 2 armour"; repeat to compare
    #[arg(long, value_name = "PURCHASE", value_parser = purchase)]
    buy: Vec<Purchase>,
}

choices! {
    enum Stat as "stat" {
        Hp = "hp" | "health",
        Armour = "armour" | "armor",
        Strength = "strength" | "str",
        Agility = "agility" | "agi",
    }
}

#[derive(Clone)]
struct Purchase {
    name: String,
    hp: f64,
    armour: f64,
}

fn purchase(text: &str) -> Result<Purchase, String> {
    let mut purchase = Purchase { name: text.trim().to_owned(), hp: 0.0, armour: 0.0 };
    for part in text.split(',') {
        let words = part.find(char::is_alphabetic).ok_or("expected a number and a stat, such as `250 hp`")?;
        let amount = number(0.0..=LARGEST)(&part[..words])?;
        match part[words..].parse::<Stat>().map_err(|error| error.to_string())? {
            Stat::Hp => purchase.hp += amount,
            Stat::Armour => purchase.armour += amount,
            Stat::Strength => purchase.hp += amount * HP_PER_STRENGTH,
            Stat::Agility => purchase.armour += amount / AGILITY_PER_ARMOUR,
        }
    }
    Ok(purchase)
}

#[derive(Serialize)]
struct Answer<'a> {
    effective_hp: f64,
    reduction: f64,
    purchases: Vec<Bought<'a>>,
    /// None for a tie, or for fewer than two purchases.
    better: Option<&'a str>,
}

#[derive(Serialize)]
struct Bought<'a> {
    purchase: &'a str,
    effective_hp: f64,
}

pub fn run(&Args { hp, armour, ref buy }: &Args, format: Format) -> anyhow::Result<()> {
    let purchases: Vec<Bought> = buy
        .iter()
        .map(|it| Bought { purchase: &it.name, effective_hp: effective_hp(hp + it.hp, armour + it.armour) })
        .collect();
    let better = better(&purchases);
    let answer =
        Answer { effective_hp: effective_hp(hp, armour), reduction: reduction(armour), purchases, better };
    format.print(&answer, || text(&answer))
}

fn better<'a>(purchases: &[Bought<'a>]) -> Option<&'a str> {
    let mut ranked = Vec::from_iter(purchases);
    ranked.sort_by(|a, b| b.effective_hp.total_cmp(&a.effective_hp));
    let [best, next, ..] = ranked[..] else { return None };
    (best.effective_hp > next.effective_hp * (1.0 + TIE)).then_some(best.purchase)
}

fn text(answer: &Answer) -> String {
    let mut rows = vec![
        row("Damage reduction", percent(answer.reduction)),
        row("Effective HP", rounded(answer.effective_hp)),
    ];
    rows.extend(
        answer.purchases.iter().map(|it| row(&format!("With {}", it.purchase), rounded(it.effective_hp))),
    );
    if answer.purchases.len() > 1 {
        rows.push(row("Better buy", answer.better.unwrap_or("a tie")));
    }
    print::table(&rows)
}
