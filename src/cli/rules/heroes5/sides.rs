//! The armies that a calculator is given.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::Creature;
use h5rmg_mechanics::names::UnknownName;
use h5rmg_mechanics::rules::army;
use h5rmg_output::wording::Worded;

/// The two sides of a meeting.
#[derive(clap::Args)]
pub struct Sides {
    /// The hero's army, such as "20 archers, 5 griffins"
    #[arg(long, value_parser = stacks)]
    pub army: Stacks,
    /// The neutral army as it stands on the map, such as "30 imps"
    #[arg(long, value_parser = stacks)]
    pub monster: Stacks,
}

/// Named, because clap would take a bare `Vec` for a repeated flag.
type Stacks = Vec<(&'static Creature, u64)>;

fn stacks(text: &str) -> Result<Stacks, String> {
    army::parse(text, Catalogue::stock()).map_err(|error| error.worded())
}

pub fn creature(text: &str) -> Result<&'static Creature, UnknownName> {
    army::creature(text, Catalogue::stock())
}
