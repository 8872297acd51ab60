//! The figures that a map is held to. The generator aims at them.

use std::ops::RangeInclusive;

use super::Measure;
use crate::bare::Power;
use h5rmg_mechanics::settings::{Fairness, Monsters};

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
    const THRONG: (u64, u64) = (150, u64::MAX);
    let median = level.pick([(10, 19), (20, 49), (40, 79), (80, 149), THRONG, THRONG, THRONG]);
    let [hairy, extra_hairy, omfg] =
        [(150, 350, false), (500, 1_500, true), (1_000_000, 1_785_714, false)].map(Some);
    let strongest = level
        .pick([None, None, None, None, hairy, extra_hairy, omfg])
        .map(|(least, most, must_be_upgraded)| Strongest { count: least..=most, must_be_upgraded });
    let opening_mine_guard = if level >= Monsters::Hairy { 3_000 } else { 1_500 };
    MonsterLevel { median: median.0..=median.1, strongest, opening_mine_guard }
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
    level.pick([None, basic, advanced, expert])
}
