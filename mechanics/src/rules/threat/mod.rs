//! Whether two guards are an equal fight, without playing it.
//!
//! Equal Power is not enough: at one Power, some creatures take twice the army to beat that others do.

#[cfg(test)]
mod tests;

use super::{Army, power};
use crate::catalogue::{CombatStyle, Creature};

/// The most by which the larger of two like figures exceeds the smaller, as a share.
pub const THREAT_TOLERANCE: f64 = 0.06;
/// Like armies have at least this share of their Power in creatures that come at a hero in the same way.
const LEAST_COMMON_SHARE: f64 = 0.9;
/// Initiative decides whether a fast creature strikes first.
const MOST_INITIATIVE_GAP: f64 = 1.5;
/// In an army of fewer creatures, each death turns the fight, so a like army has just as many.
const CROWD: u64 = 5;
/// All speeds up to the first are alike in battle, and all from the second on.
const SPEEDS: [u32; 2] = [5, 9];
/// One for each of those speeds, and one for shooting.
const PACES: usize = (SPEEDS[1] - SPEEDS[0]) as usize + 2;
/// The mean number of stacks into which a monster of one creature parts.
const SPLIT_STACKS: f64 = 2.5;

/// What a neutral army costs the hero who beats it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    /// The Power of a town's recruits that would lose two fifths of it in the fight.
    pub figure: f64,
    /// Its creatures, counted up to [`CROWD`].
    heads: u64,
    /// Each fast stack's initiative times its share of the Power, summed.
    fast_initiative: f64,
    /// The shares of its Power, by combat style and pace.
    shares: [[f64; PACES]; CombatStyle::ALL.len()],
}

impl Threat {
    pub fn of(army: &Army) -> Self {
        let total = power(army).as_f64().max(1.0);
        let heads = super::total(army, |_| 1).min(CROWD);
        let mut threat = Self { figure: 0.0, heads, fast_initiative: 0.0, shares: Default::default() };
        for &(creature, count) in army {
            let each = creature.power.as_f64() * f64::from(creature.threat_percent) / 100.0;
            threat.figure += each * fighting_count(count, army.len());
            let (style, share) = (creature.combat_style(), (creature.power * count).as_f64() / total);
            threat.shares[style as usize][pace(creature)] += share;
            if style == CombatStyle::Fast {
                threat.fast_initiative += share * f64::from(creature.initiative);
            }
        }
        threat
    }

    /// Whether a hero can expect like losses from both.
    pub fn is_like(&self, other: &Self) -> bool {
        let shares = self.shares.as_flattened().iter().zip(other.shares.as_flattened());
        let [least, most] = [self.figure.min(other.figure), self.figure.max(other.figure)];
        let common_share: f64 = shares.map(|(ours, theirs)| ours.min(*theirs)).sum();
        self.heads == other.heads
            && most <= least * (1.0 + THREAT_TOLERANCE)
            && (self.fast_initiative - other.fast_initiative).abs() <= MOST_INITIATIVE_GAP
            && (common_share >= LEAST_COMMON_SHARE || self.heads == 0)
    }
}

/// A wounded creature strikes in full, so a few fight like a few more.
fn fighting_count(count: u64, stacks_in_army: usize) -> f64 {
    let count = count as f64;
    let stacks = if stacks_in_army == 1 { count.min(SPLIT_STACKS) } else { 1.0 };
    (count * (count + stacks)).sqrt()
}

fn pace(creature: &Creature) -> usize {
    let [slowest, fastest] = SPEEDS;
    if creature.shots > 0 { PACES - 1 } else { (creature.speed.clamp(slowest, fastest) - slowest) as usize }
}
