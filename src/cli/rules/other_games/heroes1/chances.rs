//! What may happen in a turn, while nothing is known of the dice.

use anyhow::{Context, anyhow, ensure};
use h5rmg_mechanics::other_games::heroes1::{Exchange, Matchup, Striker, TooMany, Turn};
use h5rmg_output::wording::Worded;
use serde::Serialize;

use super::Args;
use super::spread::{Odds, Spread};
use crate::cli::print::{self, Format};
use crate::cli::rules::values::row;

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    blows: Option<Blows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<Odds>,
}

/// Those of a stack that bad morale has not stopped.
#[derive(Serialize)]
struct Blows {
    /// Of the first blow, for a roll.
    damage: Option<u64>,
    /// What attack and defence multiply the first blow by.
    factor: f64,
    #[serde(flatten)]
    first_blow: Spread,
    retaliation: Option<Spread>,
    second_blow: Option<Spread>,
}

pub fn run(args: &Args, format: Format) -> anyhow::Result<()> {
    let (turn, luck) = (args.action.turn(), args.action.luck());
    let answer = Answer {
        blows: turn.attacker.map(|attacker| blows(args, attacker, &turn)).transpose()?,
        odds: args.action.names_fortune().then(|| Odds {
            good_luck: luck.good(),
            bad_luck: luck.bad(),
            good_morale: if turn.is_extra { 0.0 } else { turn.morale.good() },
            bad_morale: if turn.is_extra || turn.is_first { 0.0 } else { turn.morale.bad() },
        }),
    };
    format.print(&answer, || text(&answer))
}

fn blows(args: &Args, attacker: Striker, turn: &Turn) -> anyhow::Result<Blows> {
    let striker = Striker { matchup: Matchup { luck: args.luck, ..attacker.matchup }, ..attacker };
    let damage = args.roll.map(|roll| rolled(&striker, roll)).transpose()?;
    let first = match args.roll {
        Some(roll) => striker.strike_rolling(roll),
        None => striker.strike().map_err(too_many).context("give a --roll")?,
    };
    let exchange = turn.target.map(|it| Exchange { attacker, target: it.striker, target_health: it.health });
    let retaliation = exchange.map(|exchange| exchange.retaliation(&first).map_err(too_many)).transpose()?;
    let second_blow = match exchange {
        _ if !turn.is_double => None,
        None => Some(attacker.strike().map_err(too_many)?),
        Some(exchange) => {
            let health = turn.target.and_then(|target| target.attacker_health);
            let health = health.context("--double against a target needs the attacker's --health")?;
            Some(exchange.second_blow(&first, health).map_err(too_many)?)
        }
    };
    Ok(Blows {
        damage,
        factor: f64::from(attacker.matchup.percent()) / 100.0,
        first_blow: Spread::of(first),
        retaliation: retaliation.map(Spread::of),
        second_blow: second_blow.map(Spread::of),
    })
}

fn too_many(error: TooMany) -> anyhow::Error {
    anyhow!(error.worded())
}

fn rolled(striker: &Striker, roll: u64) -> anyhow::Result<u64> {
    let Striker { count, die, matchup, .. } = *striker;
    let (least, most) = (count * u64::from(die.least), count * u64::from(die.most));
    ensure!(
        (least..=most).contains(&roll),
        "{count} of these creatures roll from {least} to {most}, not {roll}"
    );
    Ok(matchup.damage(roll))
}

fn text(answer: &Answer) -> String {
    let mut rows = Vec::new();
    if let Some(blows) = &answer.blows {
        rows.extend([row("Damage", blows.first_blow.summary()), row("Factor", blows.factor)]);
        rows.extend(blows.retaliation.iter().map(|blow| row("Retaliation", blow.summary())));
        rows.extend(blows.second_blow.iter().map(|blow| row("Second blow", blow.summary())));
    }
    rows.extend(answer.odds.iter().flat_map(Odds::rows));
    rows.extend(answer.blows.iter().flat_map(|blows| blows.first_blow.rows()));
    print::table(&rows)
}
