//! `h5rmg rules`: one file a calculator.

mod heroes5;
mod other_games;
mod values;

use self::heroes5::{fight, join, stack};
use self::other_games::{armour, heroes1, heroes3, match3};
use super::Outcome;
use super::print::Format;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  h5rmg rules join --army \"20 archers, 5 griffins\" --monster \"30 imps\" --mood hostile
  h5rmg rules stack --count 7 --difficulty heroic --weeks 10
  h5rmg rules fight --army \"20 archers, 5 griffins\" --monster \"60 imps\"")]
pub struct Args {
    #[command(subcommand)]
    calculator: Calculator,
    #[command(flatten)]
    format: Format,
}

#[derive(clap::Subcommand)]
enum Calculator {
    /// The odds that a neutral army joins, flees or fights
    Join(join::Args),
    /// A neutral stack's size after the difficulty and some weeks of growth
    Stack(stack::Args),
    /// Damage ranges, the likely winner and the losses of a battle
    Fight(fight::Args),
    /// Heroes III: diplomacy
    Heroes3(heroes3::Args),
    /// Heroes I: damage, retaliation and double attack
    Heroes1(heroes1::Args),
    /// Warcraft III: armour and effective hit points
    #[command(alias = "armor")]
    Armour(armour::Args),
    /// A match-3 role-playing game: mana, damage and the order of actions
    Match3(match3::Args),
}

pub fn run(Args { calculator, format }: &Args) -> anyhow::Result<Outcome> {
    match calculator {
        Calculator::Join(args) => join::run(args, *format),
        Calculator::Stack(args) => stack::run(args, *format),
        Calculator::Fight(args) => fight::run(args, *format),
        Calculator::Heroes3(args) => heroes3::run(args, *format),
        Calculator::Heroes1(args) => heroes1::run(args, *format),
        Calculator::Armour(args) => armour::run(args, *format),
        Calculator::Match3(args) => match3::run(args, *format),
    }?;
    Ok(Outcome::Done)
}
