//! What towns cost and what visits give: the tables of `data/economy/`. Only simulated play loads them.

mod goods;
mod levels;

use std::sync::LazyLock;

use serde::Deserialize;

pub use self::goods::Goods;
pub use self::levels::level_at;
use crate::Power;
use crate::catalogue::{Resource, list, table};
use crate::rules::Difficulty;
use crate::settings::Faction;

/// What a player's second hero costs.
pub const SECOND_HERO: Goods = Goods([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2500.0]);
pub const BOAT: Goods = Goods([10.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1000.0]);
/// The guard of a military post: a week's growth of the tiers from 4 to 7.
pub const POST_GUARD: Power = Power(14_500);
pub const TOWN_EXPERIENCE: f64 = 500.0;
/// A chest's experience is so much less than its gold.
pub const CHEST_DISCOUNT: f64 = 500.0;

/// What a person starts with.
pub fn starting_goods(difficulty: Difficulty) -> Goods {
    Goods([10.0, 10.0, 5.0, 5.0, 5.0, 5.0, 10_000.0]) * difficulty.pick([5.0, 3.0, 2.0, 1.0])
}

/// The tables of Tribes of the East, which stand in for those of every edition.
pub struct Economy {
    pub buildings: Vec<Building>,
    visits: Vec<Visit>,
    factions: Vec<FactionRow>,
    /// By the number of marketplaces, from one.
    markets: Vec<Market>,
}

/// One level of a town's building. Its effects are what it adds to the level below.
#[derive(Clone, Debug, Deserialize)]
pub struct Building {
    pub faction: Faction,
    /// As in [`TownBuilding::kind`](crate::map::TownBuilding::kind).
    pub kind: String,
    pub level: u8,
    pub price: Goods,
    /// The levels of buildings that the town must have.
    pub town_level: u32,
    /// Each is `kind:level`.
    #[serde(deserialize_with = "list")]
    pub requires: Vec<String>,
    /// For a day.
    pub income: Goods,
    /// A creature id.
    pub recruits: Option<String>,
    /// Of every tier's base growth.
    pub growth_percent: u32,
    /// The tier that gets `growth` more creatures a week.
    pub growth_tier: u8,
    pub growth: u32,
    pub markets: usize,
    /// A player can have only one.
    pub is_unique: bool,
}

/// What an object or an artifact gives. One with several rows draws among them by `chance`.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Visit {
    pub id: String,
    pub chance: f64,
    /// The defenders that it brings.
    pub guard: Power,
    /// The defenders' included.
    pub experience: f64,
    pub goods: Goods,
    /// For each day that it is held.
    pub income: Goods,
    /// Of attack, defence, spellpower or knowledge. A skill counts as one.
    pub points: f64,
    pub levels: f64,
    pub least_level: f64,
    /// The levels of the spells that it teaches, summed.
    pub spell_levels: f64,
    /// The mean number of artifacts of each class.
    pub minor: f64,
    pub major: f64,
    pub relic: f64,
    /// 0 is never, and 7 is when the next week begins.
    pub refill_days: u32,
    /// It serves every hero once.
    pub each_hero: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct FactionRow {
    pub faction: Faction,
    /// A new hero's attack, defence, spellpower and knowledge together.
    pub hero_points: f64,
    /// The mean of a new hero's army.
    pub hero_army: Power,
    /// A creature of tier 7 costs one of it, and an upgraded one two.
    pub top_tier_resource: Resource,
}

/// The units that are given for one. Wood and ore are common.
#[derive(Clone, Debug, Deserialize)]
struct Market {
    common_for_common: f64,
    common_for_rare: f64,
    rare_for_common: f64,
    rare_for_rare: f64,
    gold_for_common: f64,
    gold_for_rare: f64,
}

impl Economy {
    pub fn tables() -> &'static Self {
        static TABLES: LazyLock<Economy> = LazyLock::new(|| Economy {
            buildings: table(include_str!("../../data/economy/buildings.csv")),
            visits: table(include_str!("../../data/economy/visits.csv")),
            factions: table(include_str!("../../data/economy/factions.csv")),
            markets: table(include_str!("../../data/economy/markets.csv")),
        });
        &TABLES
    }

    pub fn visits<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a Visit> {
        self.visits.iter().filter(move |row| row.id == id)
    }

    pub fn faction(&self, faction: Faction) -> &FactionRow {
        &self.factions[faction as usize]
    }

    /// The units of `given` that buy one of `wanted`, which is not gold. `None` without a marketplace.
    pub fn rate(&self, markets: usize, given: Resource, wanted: Resource) -> Option<f64> {
        let row = self.markets.get(markets.min(self.markets.len()).checked_sub(1)?)?;
        let rates = match given {
            Resource::Gold => [row.gold_for_common, row.gold_for_rare],
            Resource::Wood | Resource::Ore => [row.common_for_common, row.common_for_rare],
            Resource::Mercury | Resource::Crystal | Resource::Sulfur | Resource::Gems => {
                [row.rare_for_common, row.rare_for_rare]
            }
        };
        Some(rates[usize::from(Resource::RARE.contains(&wanted))])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Catalogue;

    #[test]
    fn the_tables_name_rows_that_exist() {
        let (economy, all) = (Economy::tables(), Catalogue::stock());
        assert!(Faction::ALL.iter().all(|&faction| economy.faction(faction).faction == faction));
        for Visit { id, .. } in &economy.visits {
            assert!(all.object(id).is_some() || all.artifact(id).is_some(), "{id}");
        }
        for row in &economy.buildings {
            let peers = || economy.buildings.iter().filter(|peer| peer.faction == row.faction);
            let exists = |name: &String| peers().any(|peer| format!("{}:{}", peer.kind, peer.level) == *name);
            assert!(row.requires.iter().all(exists) && peers().count() <= 64, "{row:?}");
            assert!(row.recruits.iter().all(|id| all.creature(id).is_some()), "{row:?}");
        }
    }

    #[test]
    fn trade_needs_a_marketplace_and_improves_up_to_nine() {
        let rates =
            [0, 1, 9, 30].map(|markets| Economy::tables().rate(markets, Resource::Wood, Resource::Gems));
        assert_eq!(rates, [None, Some(20.0), Some(4.0), Some(4.0)]);
    }
}
