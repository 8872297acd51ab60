//! The figures that a map is held to. The generator aims at them.

use std::ops::RangeInclusive;

pub use crate::measure::gap_limit;
use h5rmg_mechanics::Power;
use h5rmg_mechanics::rules::THREAT_TOLERANCE;
use h5rmg_mechanics::settings::Monsters;

/// The most guard Power, as written, on a start's cheapest way out.
pub const WAY_OUT_POWER: Power = Power(15_000);

/// By this week on Heroic, each player can force some route to every town.
pub const LAST_FORCING_WEEK: u32 = 16;

/// How far twin artifacts' prices may lie apart at expert: dearest less cheapest, over their mean.
pub const ARTIFACT_PRICE_GAP: f64 = 0.2;

/// How far twin guards' Power may lie apart where they need not be the same army.
pub const TWIN_GUARD_GAP: f64 = 0.25;

/// How far twin guards' threat may lie apart. Two guards that are each like a third lie up to the tolerance
/// above and below it, and the hundredth covers its compounding.
pub const TWIN_THREAT_GAP: f64 = 2.0 * THREAT_TOLERANCE + 0.01;

/// How far the worth of twin zones' objects may lie apart where they need not be the same objects.
pub const TWIN_WORTH_GAP: f64 = 0.2;

/// How far the sides' walks to twin objects in a shared zone may lie apart at expert. The grid turns exactly
/// for 2 and 4 players; for others, twins only lie near each other's turned position.
pub fn shared_walk_gap(players: usize) -> f64 {
    if matches!(players, 2 | 4) { 0.15 } else { 0.5 }
}

/// A treasure whose amount makes it worth more than this many times its kind, or less than its kind by as much,
/// must have its like for every side.
pub const USUAL_WORTH_RATIO: f64 = 1.5;

/// How far the sides' mean walks to the worth that none has to itself may lie apart.
pub const COMMONS_WORTH_GAP: f64 = 0.2;

/// The same for guard Power, which a few guards can hold most of.
pub const COMMONS_POWER_GAP: f64 = 0.3;

/// Less than this in all, in gold or in Power, may lie anywhere.
pub const LEAST_COMMONS: u64 = 20_000;

/// A player whose steps off the roads cost this much more than an enemy's gets a caveat.
pub const SLOW_GROUND_GAP: f64 = 0.05;

/// The tier of the strongest monster, where a monster level names one.
pub const TOP_TIER: u8 = 7;

/// What a monster level promises. Counts are as written in the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonsterLevel {
    /// The median, over all monsters, of the creatures in all of a monster's stacks.
    pub median: RangeInclusive<u64>,
    pub strongest: Option<Strongest>,
    /// The most Power that guards a start's sawmill or ore pit.
    pub opening_mine_power: Power,
}

/// The monster with the most Power. All its creatures are of the [`TOP_TIER`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strongest {
    pub count: RangeInclusive<u64>,
    pub must_be_upgraded: bool,
}

pub fn monster_level(level: Monsters) -> MonsterLevel {
    const THRONG: (u64, u64) = (150, u64::MAX);
    let median = level.pick([(10, 19), (20, 49), (40, 79), (80, 149), THRONG, THRONG, THRONG]);
    let [hairy, extra_hairy, omfg] =
        [(150, 350, false), (500, 1_500, true), (1_000_000, 1_785_714, false)].map(Some);
    let strongest = level
        .pick([None, None, None, None, hairy, extra_hairy, omfg])
        .map(|(least, most, must_be_upgraded)| Strongest { count: least..=most, must_be_upgraded });
    let opening_mine_power = Power(if level >= Monsters::Hairy { 3_000 } else { 1_500 });
    MonsterLevel { median: median.0..=median.1, strongest, opening_mine_power }
}

/// Of the surface, on a map with water.
pub const LEAST_SEA_PERCENT: usize = 15;
