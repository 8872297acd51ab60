//! `h5rmg rules stack`.

use anyhow::ensure;
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::rules::army::MOST_IN_A_STACK;
use h5rmg_mechanics::rules::stack::{self, Growing};
use serde::Serialize;

use crate::cli::print::{self, Format};
use crate::cli::rules::values::{grouped, number};

/// Programs that read JSON numbers as floats would round a larger count.
const LARGEST_COUNT: u64 = 1 << f64::MANTISSA_DIGITS;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:\n  h5rmg rules stack --count 7 --difficulty heroic --weeks 10"
)]
pub struct Args {
    /// The count as written in the map
    #[arg(long, value_parser = clap::value_parser!(i64).range(1..=MOST_IN_A_STACK as i64))]
    count: i64,
    /// easy, normal, hard or heroic
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
    /// The growth steps: 0 is the first week
    #[arg(long, default_value_t = 0)]
    weeks: u16,
    /// Use a campaign's factor for the difficulty
    #[arg(long)]
    campaign: bool,
    /// The map marks the stack's count as not depending on difficulty
    #[arg(long)]
    fixed: bool,
    /// A mod's factor for the starting count, in place of the difficulty's
    #[arg(long, value_name = "FACTOR", conflicts_with_all = ["campaign", "fixed"], value_parser = number(0.01..=100.0))]
    factor: Option<f64>,
    /// A mod's weekly factor, such as 1.14, in place of the difficulty's
    #[arg(long, value_name = "FACTOR", value_parser = number(1.0..=10.0))]
    growth: Option<f64>,
}

#[derive(Serialize)]
struct Answer {
    count: u64,
    word: &'static str,
    /// In the first week.
    starting_count: u64,
}

pub fn run(args: &Args, format: Format) -> anyhow::Result<()> {
    let Args { difficulty, weeks, .. } = *args;
    let usual = difficulty.count_factor_for(args.campaign, args.fixed);
    let starting_count = stack::scaled(args.count.unsigned_abs(), args.factor.map_or(usual, |it| it as f32));
    let growth = args.growth.map_or(difficulty.growth_factor(), |it| it as f32);
    let count = Growing::new(starting_count).after(weeks.into(), growth).count();
    ensure!(count <= LARGEST_COUNT, "in {weeks} weeks the stack grows past counting; ask for fewer --weeks");
    if count > stack::CEILING {
        let ceiling = grouped(stack::CEILING);
        print::warning(format_args!("above {ceiling} creatures, the game's 32-bit sums may break"));
    }
    let word = stack::size_word(count);
    format.print(&Answer { count, word, starting_count }, || {
        let week = u32::from(weeks) + 1;
        let start =
            if weeks == 0 { String::new() } else { format!(", from {} in week 1", grouped(starting_count)) };
        format!("{} ({word}) in week {week} on {difficulty}{start}", grouped(count))
    })
}
