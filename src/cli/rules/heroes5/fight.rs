//! `h5rmg rules fight`.

use h5rmg_mechanics::rules::battle::{self, HeroStats};
use h5rmg_mechanics::rules::{Army, power};
use serde::Serialize;

use super::sides::Sides;
use crate::cli::print::{self, Format};
use crate::cli::rules::values::{grouped, percent};

/// Enough to put the chance of winning within about three points.
const PLAYS: u32 = 1000;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:
  h5rmg rules fight --army \"20 archers, 5 griffins\" --monster \"60 imps\" --attack 3 --defence 2"
)]
pub struct Args {
    #[command(flatten)]
    sides: Sides,
    /// The hero's attack
    #[arg(long, default_value_t = 0)]
    attack: u16,
    /// The hero's defence
    #[arg(long, alias = "defense", default_value_t = 0)]
    defence: u16,
}

#[derive(Serialize)]
struct Answer {
    /// `army` or `monster`.
    winner: &'static str,
    /// The army's.
    win_chance: f64,
    army: Vec<Stack>,
    monster: Vec<Stack>,
    /// The share of the army that the game's computer players would expect to survive.
    computer_estimate: f64,
}

#[derive(Serialize)]
struct Stack {
    creature: String,
    count: u64,
    /// The mean over all plays.
    losses: f64,
    /// Of one blow at full strength, against each enemy stack.
    damage: Vec<Damage>,
}

#[derive(Serialize)]
struct Damage {
    target: String,
    min: u64,
    max: u64,
}

pub fn run(args: &Args, format: Format) -> anyhow::Result<()> {
    let Sides { army, monster } = &args.sides;
    let (hero, nobody) = (HeroStats { attack: args.attack, defence: args.defence }, HeroStats::default());
    let forecast = battle::forecast(army, hero, monster, PLAYS);
    let answer = Answer {
        winner: if forecast.won > 0.5 { "army" } else { "monster" },
        win_chance: forecast.won,
        army: stacks((army, hero), (monster, nobody), &forecast.army_losses),
        monster: stacks((monster, nobody), (army, hero), &forecast.monster_losses),
        computer_estimate: battle::surviving_share(power(army).as_f64(), power(monster).as_f64()),
    };
    format.print(&answer, || text(&answer))
}

fn stacks(own: (&Army, HeroStats), enemy: (&Army, HeroStats), losses: &[f64]) -> Vec<Stack> {
    let ((own, hero), (targets, enemy_hero)) = (own, enemy);
    let blows = |stack| {
        targets.iter().map(move |&(target, _)| {
            let (min, max) = hero.damage_range(stack, target, enemy_hero).into_inner();
            Damage { target: target.name.clone(), min, max }
        })
    };
    let stack = |(&(creature, count), &losses)| {
        let damage = blows((creature, count)).collect();
        Stack { creature: creature.name.clone(), count, losses, damage }
    };
    own.iter().zip(losses).map(stack).collect()
}

fn text(answer: &Answer) -> String {
    format!(
        "Likely winner: the {}. The army wins {} of {} simulated battles.\n\n{}\n{}\n\
         Damage is halved for a shot at long range and for a shooter in melee.\n\
         Winner and losses are estimates, without spells, abilities, luck or morale.",
        answer.winner,
        percent(answer.win_chance),
        grouped(PLAYS.into()),
        side("Army", &answer.army, &answer.monster),
        side("Monster", &answer.monster, &answer.army),
    )
}

fn side(title: &str, stacks: &[Stack], enemies: &[Stack]) -> String {
    let mut heading = vec![title.to_owned(), "Mean losses".to_owned()];
    heading.extend(enemies.iter().map(|enemy| format!("Damage to {}", enemy.creature)));
    let row = |stack: &Stack| {
        let mut row =
            vec![format!("{} {}", grouped(stack.count), stack.creature), format!("{:.1}", stack.losses)];
        row.extend(stack.damage.iter().map(|blow| format!("{}-{}", grouped(blow.min), grouped(blow.max))));
        row
    };
    print::table(&Vec::from_iter([heading].into_iter().chain(stacks.iter().map(row))))
}
