//! `h5rmg rules heroes1`.

mod action;
mod chances;
mod forecast;
mod seen;
mod spread;

use h5rmg_mechanics::other_games::heroes1::STATES;

use self::action::Action;
use self::seen::Seen;
use crate::cli::print::Format;

const ORACLE: &str = "The forecast";

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  h5rmg rules heroes1 --count 10 --damage 3-5 --attack 6 --defence 2 --roll 37
  h5rmg rules heroes1 --count 10 --damage 3-5 --attack 6 --defence 9 --double --health 20 --own-defence 2 \\
      --target-count 8 --target-damage 3-4 --target-attack 5 --target-health 15
  h5rmg rules heroes1 --luck-points -2 --morale-points 3
  h5rmg rules heroes1 --count 10 --damage 2-3 --attack 4 --defence 2 --luck-points 2 --state 101
  h5rmg rules heroes1 --count 10 --damage 2-3 --attack 4 --defence 2 --luck-points 2 --seen 63,30"
)]
pub struct Args {
    /// The sum of the creatures' dice [default: every sum, with its chance]
    #[arg(long, requires = "count", conflicts_with_all = ["state", "seen"])]
    roll: Option<u64>,
    /// The first blow is lucky
    #[arg(long, requires = "count", conflicts_with_all = ["state", "seen", "luck_points"])]
    luck: bool,
    #[command(flatten)]
    action: Action,
    /// The state of the battle's dice, from 0 to 4095, before this turn or before the first that was seen
    #[arg(long, help_heading = ORACLE, value_parser = clap::value_parser!(u16).range(..i64::from(STATES)))]
    state: Option<u16>,
    /// The first blow's damage in each turn so far, such as 63,30. For another stack's turn, add its flags:
    /// "12 --count 4 --damage 2-4 --attack 3 --defence 3". A move or a lost turn deals 0
    #[arg(long, help_heading = ORACLE, value_name = "DAMAGE", value_delimiter = ',')]
    seen: Vec<String>,
}

pub fn run(args: &Args, format: Format) -> anyhow::Result<()> {
    if args.state.is_none() && args.seen.is_empty() {
        return chances::run(args, format);
    }
    let seen = args.seen.iter().map(|text| Seen::read(text)).collect::<anyhow::Result<Vec<_>>>()?;
    forecast::run(&seen::turns_left(args.state, &seen, args.action.exact_turn()?)?, format)
}
