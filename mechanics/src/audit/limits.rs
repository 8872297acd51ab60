//! The figures that a map is held to. The generator aims at them.

use std::ops::RangeInclusive;

use super::Measure;
use crate::Power;
use crate::catalogue::{Category, ObjectKind};
use crate::settings::{Fairness, Monsters};

/// The most guard Power, as written, on a start's cheapest way out.
pub const FIRST_WAY_OUT: Power = 15_000;

/// By this week on Heroic, each player can force some route to every town.
pub const LAST_FORCING_WEEK: u32 = 16;

/// How far twin artifacts' prices may lie apart at expert: dearest less cheapest, over their mean.
pub const ARTIFACT_PRICE_GAP: f64 = 0.2;

/// How far twin guards' Power may lie apart where they need not be the same army.
pub const TWIN_GUARD_GAP: f64 = 0.25;

/// How far the worth of twin zones' objects may lie apart where they need not be the same objects.
pub const TWIN_WORTH_GAP: f64 = 0.2;

/// How far the sides' walks to twin objects in a shared zone may lie apart at expert. The grid turns exactly
/// for 2 and 4 players; for others, twins only lie near each other's turned position.
pub fn shared_walk_gap(players: usize) -> f64 {
    if matches!(players, 2 | 4) { 0.15 } else { 0.5 }
}

/// The mines that every start has within a day's walk.
pub const STAPLE_MINES: [&str; 2] = ["sawmill", "ore_pit"];

/// What a monster level promises. Counts are as written in the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonsterLevel {
    /// The median, over all monsters, of the creatures in all of a monster's stacks.
    pub median: RangeInclusive<u64>,
    pub strongest: Option<Strongest>,
    /// The most Power that guards a start's sawmill or ore pit.
    pub opening_mine_guard: Power,
}

/// The monster with the most Power. All its creatures are of tier 7.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strongest {
    pub count: RangeInclusive<u64>,
    pub must_be_upgraded: bool,
}

pub fn monster_level(level: Monsters) -> MonsterLevel {
    let strongest = |count, must_be_upgraded| Some(Strongest { count, must_be_upgraded });
    let (median, strongest) = match level {
        Monsters::Weak => (10..=19, None),
        Monsters::Normal => (20..=49, None),
        Monsters::Strong => (40..=79, None),
        Monsters::VeryStrong => (80..=149, None),
        Monsters::Hairy => (150..=u64::MAX, strongest(150..=350, false)),
        Monsters::ExtraHairy => (150..=u64::MAX, strongest(500..=1_500, true)),
        Monsters::Omfg => (150..=u64::MAX, strongest(1_000_000..=1_785_714, false)),
    };
    let opening_mine_guard = if level >= Monsters::Hairy { 3_000 } else { 1_500 };
    MonsterLevel { median, strongest, opening_mine_guard }
}

/// The largest gap that a level allows; `None` where it leaves the measure free.
pub fn gap_limit(measure: Measure, level: Fairness) -> Option<f64> {
    let [basic, advanced, expert] = match measure {
        Measure::Towns => [Some(0.0); 3],
        Measure::Walk | Measure::Prize => [0.15, 0.10, 0.05].map(Some),
        Measure::Area => [0.15, 0.15, 0.10].map(Some),
        Measure::Value => [0.10, 0.10, 0.0].map(Some),
        Measure::Gate => [0.15, 0.0, 0.0].map(Some),
        Measure::Toll => [0.15, 0.15, 0.0].map(Some),
        Measure::Stock => [None, None, Some(0.0)],
    };
    match level {
        Fairness::None => None,
        Fairness::Basic => basic,
        Fairness::Advanced => advanced,
        Fairness::Expert => expert,
    }
}

/// Objects whose one big prize the game rolls. Expert fairness leaves them out.
const LOTTERIES: [&str; 9] = [
    "abandoned_mine",
    "black_market",
    "campfire",
    "prison",
    "refugee_camp",
    "skeleton",
    "wagon",
    "warrior_tomb",
    "witch_hut",
];

/// Whether expert fairness forbids the object: a lottery, or a placeholder for a random monster, artifact
/// or resource.
pub fn is_left_to_dice(object: &ObjectKind) -> bool {
    matches!(object.category, Category::Monster | Category::Artifact)
        || object.id == "resource_random"
        || LOTTERIES.contains(&object.id.as_str())
}
