//! `h5rmg rules heroes1`.

use anyhow::{Context, anyhow, ensure};
use h5rmg_mechanics::other_games::heroes1::{Die, Distribution, Exchange, Matchup, Striker, TooMany};
use h5rmg_output::wording::Worded;
use serde::Serialize;

use crate::cli::print::{self, Format};
use crate::cli::rules::values::{percent, rounded, row};

/// The text lists only so many of a blow's likeliest values.
const MOST_LISTED: usize = 40;
const TARGET: &str = "The target, for its retaliation";

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  h5rmg rules heroes1 --count 10 --damage 3-5 --attack 6 --defence 2 --roll 37
  h5rmg rules heroes1 --count 10 --damage 3-5 --attack 6 --defence 9 --double --health 20 --own-defence 2 \\
      --target-count 8 --target-damage 3-4 --target-attack 5 --target-health 15"
)]
pub struct Args {
    /// The attacking creatures
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// One creature's damage, such as 3-5
    #[arg(long, value_parser = die)]
    damage: Die,
    /// The attacker's attack
    #[arg(long)]
    attack: u16,
    /// The target's defence
    #[arg(long, alias = "defense")]
    defence: u16,
    /// The sum of the creatures' dice [default: every sum, with its chance]
    #[arg(long)]
    roll: Option<u64>,
    /// The first blow is lucky
    #[arg(long)]
    luck: bool,
    /// The attacker is a shooter with an enemy beside it
    #[arg(long)]
    blocked: bool,
    /// It is a shot at a target behind a castle wall
    #[arg(long)]
    wall: bool,
    /// The attacker strikes a second time, after any retaliation
    #[arg(long, visible_alias = "double-attack")]
    double: bool,

    /// The target's creatures. Its survivors strike back
    #[arg(long, help_heading = TARGET, conflicts_with = "wall", value_name = "COUNT")]
    #[arg(requires_all = ["target_damage", "target_attack", "target_health", "own_defence"])]
    target_count: Option<u32>,
    /// One of its creatures' damage
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "DAMAGE", value_parser = die)]
    target_damage: Option<Die>,
    /// Its attack
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "ATTACK")]
    target_attack: Option<u16>,
    /// One of its creatures' hit points
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "HEALTH")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    target_health: Option<u16>,
    /// The attacker's defence
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "DEFENCE")]
    own_defence: Option<u16>,
    /// One attacking creature's hit points, for --double
    #[arg(long, help_heading = TARGET, requires = "target_count")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    health: Option<u16>,
}

fn die(text: &str) -> Result<Die, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(Die { least, most }),
        _ => Err(format!("expected the least and then the most damage, such as 3-5, up to {}", u16::MAX)),
    }
}

#[derive(Serialize)]
struct Answer {
    /// Of the first blow, for a roll.
    damage: Option<u64>,
    /// What attack and defence multiply the first blow by.
    factor: f64,
    #[serde(flatten)]
    first_blow: Spread,
    retaliation: Option<Spread>,
    second_blow: Option<Spread>,
}

#[derive(Serialize)]
struct Spread {
    min: u64,
    max: u64,
    mean: f64,
    distribution: Vec<Chance>,
}

#[derive(Clone, Copy, Serialize)]
struct Chance {
    damage: u64,
    probability: f64,
}

impl Spread {
    fn of(all: Distribution) -> Self {
        Self {
            min: all.keys().next().copied().unwrap_or(0),
            max: all.keys().last().copied().unwrap_or(0),
            mean: all.iter().map(|(&damage, chance)| damage as f64 * chance).sum(),
            distribution: all
                .into_iter()
                .map(|(damage, probability)| Chance { damage, probability })
                .collect(),
        }
    }

    fn summary(&self) -> String {
        let Self { min, max, mean, .. } = self;
        if min == max { min.to_string() } else { format!("{min}-{max}, {} on average", rounded(*mean)) }
    }
}

pub fn run(args: &Args, format: Format) -> anyhow::Result<()> {
    let Args { attack, defence, luck, blocked, wall, .. } = *args;
    let matchup = Matchup { attack, defence, luck, blocked, wall };
    let striker = Striker { count: args.count.into(), die: args.damage, matchup };
    let damage = args.roll.map(|roll| rolled(&striker, roll)).transpose()?;
    let first = match damage {
        Some(damage) => Distribution::from([(damage, 1.0)]),
        None => striker.strike().map_err(too_many).context("give a --roll")?,
    };

    let attacker = Striker { matchup: Matchup { luck: false, ..matchup }, ..striker };
    let exchange = exchange(args, attacker);
    let retaliation = exchange.map(|exchange| exchange.retaliation(&first).map_err(too_many)).transpose()?;
    let second_blow = match exchange {
        _ if !args.double => None,
        None => Some(attacker.strike().map_err(too_many)?),
        Some(exchange) => {
            let health = args.health.context("--double against a target needs the attacker's --health")?;
            Some(exchange.second_blow(&first, health).map_err(too_many)?)
        }
    };
    let answer = Answer {
        damage,
        factor: f64::from(matchup.percent()) / 100.0,
        first_blow: Spread::of(first),
        retaliation: retaliation.map(Spread::of),
        second_blow: second_blow.map(Spread::of),
    };
    format.print(&answer, || text(&answer))
}

fn too_many(error: TooMany) -> anyhow::Error {
    anyhow!(error.worded())
}

fn rolled(striker: &Striker, roll: u64) -> anyhow::Result<u64> {
    let Striker { count, die, matchup } = *striker;
    let (least, most) = (count * u64::from(die.least), count * u64::from(die.most));
    ensure!(
        (least..=most).contains(&roll),
        "{count} of these creatures roll from {least} to {most}, not {roll}"
    );
    Ok(matchup.damage(roll))
}

fn exchange(args: &Args, attacker: Striker) -> Option<Exchange> {
    let matchup = Matchup { attack: args.target_attack?, defence: args.own_defence?, ..Matchup::default() };
    let target = Striker { count: args.target_count?.into(), die: args.target_damage?, matchup };
    Some(Exchange { attacker, target, target_health: args.target_health? })
}

fn text(answer: &Answer) -> String {
    let mut rows = vec![row("Damage", answer.first_blow.summary()), row("Factor", answer.factor)];
    rows.extend(answer.retaliation.iter().map(|blow| row("Retaliation", blow.summary())));
    rows.extend(answer.second_blow.iter().map(|blow| row("Second blow", blow.summary())));

    let all = &answer.first_blow.distribution;
    if all.len() > 1 {
        let mut listed = all.clone();
        listed.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        listed.truncate(MOST_LISTED);
        listed.sort_by_key(|chance| chance.damage);
        let cut = if all.len() > MOST_LISTED { " (the likeliest values; --json has them all)" } else { "" };
        rows.extend([Vec::new(), row("Damage", format!("Chance{cut}"))]);
        rows.extend(listed.iter().map(|it| row(&it.damage.to_string(), percent(it.probability))));
    }
    print::table(&rows)
}
