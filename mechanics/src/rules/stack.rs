//! How large a neutral stack is: when the game starts, week by week, and at most.

use std::ops::RangeInclusive;

use super::float::chop;
use super::{Army, Difficulty, Scaling, join};
use crate::Catalogue;

/// The most creatures that one monster may ever number. Not far above it, sums in the game's battles
/// pass 32 bits.
pub const CEILING: u64 = 2_500_000;

/// For so many weeks on Heroic, a map's monsters stay under the [`CEILING`].
pub const LONGEST_GAME_WEEKS: u32 = 52;

/// The game keeps a stack's growth in hundredths of a creature.
const HUNDREDTHS: u64 = 100;

/// The word that the game shows in place of a count.
pub fn size_word(count: u64) -> &'static str {
    match count {
        ..5 => "few",
        5..10 => "several",
        10..20 => "pack",
        20..50 => "lots",
        50..100 => "horde",
        100..250 => "throng",
        250..500 => "swarm",
        500..1000 => "zounds",
        1000.. => "legion",
    }
}

/// The counts that the game rolls between for a monster with these two amounts.
pub fn written_counts(amount: u64, up_to: u64) -> RangeInclusive<u64> {
    amount.max(1)..=amount.max(up_to).max(1)
}

/// What the game rolls for a monster without a count.
#[derive(Clone, Copy, Debug)]
pub struct DefaultCount {
    pub tier: u8,
    pub weekly_growth: u32,
    /// A random monster became an upgraded or factionless creature.
    pub random_upgrade: bool,
    /// A random monster came out one tier lower.
    pub downgraded: bool,
}

impl DefaultCount {
    /// The game draws `roll` from 2 up to 3.
    pub fn rolled(self, roll: f64) -> u64 {
        let weeks = f64::from(self.tier).sqrt() * roll - if self.random_upgrade { 0.3 } else { 0.0 };
        let count = ((weeks * f64::from(self.weekly_growth)) as u64).max(1);
        count.saturating_mul(if self.downgraded { 2 } else { 1 })
    }
}

/// A written count once the game has applied a difficulty's factor.
pub fn scaled(count: u64, factor: f32) -> u64 {
    (chop(count as f64 * f64::from(factor)) as u64).max(1)
}

/// A stack on the map, with the part of a creature that its growth has left over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growing {
    hundredths: u64,
}

impl Growing {
    pub fn new(count: u64) -> Self {
        Self { hundredths: count.saturating_mul(HUNDREDTHS) }
    }

    pub fn count(self) -> u64 {
        self.hundredths / HUNDREDTHS
    }

    /// In hundredths of a creature.
    pub fn carry(self) -> u64 {
        self.hundredths % HUNDREDTHS
    }

    /// The stack so many weeks later. It stops growing where 64 bits end.
    #[must_use]
    pub fn after(mut self, weeks: u32, factor: f32) -> Self {
        for _ in 0..weeks {
            let hundredths = chop(self.hundredths as f64 * f64::from(factor)) as u64;
            if hundredths == self.hundredths {
                break;
            }
            self.hundredths = hundredths;
        }
        self
    }
}

/// A written count after the difficulty's factor and `weeks` growth steps.
pub fn count_after(count: u64, difficulty: Difficulty, weeks: u32) -> u64 {
    Growing::new(scaled(count, difficulty.count_factor())).after(weeks, difficulty.growth_factor()).count()
}

/// How many creatures of `each` hit points, gold or experience the game can sum in 32 bits.
pub fn most_within_32_bits(each: u64) -> u64 {
    i32::MAX as u64 / each.max(1)
}

/// The most that a written count is multiplied by in the longest game on Heroic.
fn peak_factor(grows: bool, catalogue: &Catalogue) -> f64 {
    let weeks = if grows { LONGEST_GAME_WEEKS } else { 0 };
    let Scaling { at_start, each_week } = catalogue.scaling(Difficulty::Heroic);
    f64::from(at_start) * libm::pow(each_week.into(), weeks.into())
}

/// The largest written count that stays under the [`CEILING`].
pub fn most_under_ceiling(grows: bool, catalogue: &Catalogue) -> u64 {
    (CEILING as f64 / peak_factor(grows, catalogue)) as u64
}

/// Whether a monster of this written count, all its stacks together, passes the [`CEILING`].
pub fn passes_ceiling(count: u64, grows: bool, catalogue: &Catalogue) -> bool {
    count > most_under_ceiling(grows, catalogue)
}

/// Whether the price of a monster, as written, can pass 32 bits and so turn free or negative.
pub fn price_can_overflow(monster: &Army, grows: bool, catalogue: &Catalogue) -> bool {
    join::price(monster, join::Diplomacy::None) as f64 * peak_factor(grows, catalogue) > f64::from(i32::MAX)
}
