//! The damage of a blow, and of the blows that answer it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::Luck;

/// Damage in percent, by how far attack is above defence, and below it. The last entry holds from there on.
const ABOVE: [u16; 18] =
    [100, 110, 121, 133, 146, 161, 177, 195, 214, 236, 259, 285, 314, 345, 380, 418, 459, 500];
const BELOW: [u16; 17] = [100, 90, 81, 73, 66, 59, 53, 48, 43, 39, 35, 31, 28, 25, 23, 21, 20];
/// What a castle wall adds to defence against shots.
const WALL_DEFENCE: i64 = 4;

/// The most creatures times faces of their die for which a distribution is worked out. The work is its square.
pub const MOST_DIE_FACES: u64 = 20_000;

/// The chance of each value.
pub type Distribution = BTreeMap<u64, f64>;

/// So many creatures are past [`MOST_DIE_FACES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMany(pub u64);

/// Damage in percent when attack exceeds defence by `lead`, which may be negative.
pub fn percent(lead: i64) -> u16 {
    let table: &[u16] = if lead >= 0 { &ABOVE } else { &BELOW };
    table[lead.unsigned_abs().min(table.len() as u64 - 1) as usize]
}

/// Everything about a blow but the dice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matchup {
    pub attack: u16,
    pub defence: u16,
    /// The blow is known to be lucky.
    pub luck: bool,
    /// The striker is a shooter with an enemy beside it.
    pub blocked: bool,
    /// It is a shot at a target behind a castle wall.
    pub wall: bool,
}

impl Matchup {
    pub fn percent(self) -> u16 {
        percent(i64::from(self.attack) - i64::from(self.defence) - WALL_DEFENCE * i64::from(self.wall))
    }

    /// `roll` is the sum of every creature's die.
    pub fn damage(self, roll: u64) -> u64 {
        self.damage_with(roll, if self.luck { Ordering::Greater } else { Ordering::Equal })
    }

    /// The damage of a lucky, a plain or an unlucky blow.
    pub(super) fn damage_with(self, roll: u64, luck: Ordering) -> u64 {
        let halves = match luck {
            Ordering::Greater => 4,
            Ordering::Equal => 2,
            Ordering::Less => 1,
        };
        let quarters = halves * if self.blocked { 1 } else { 2 };
        roll.saturating_mul(u64::from(self.percent()) * quarters).saturating_add(200) / 400
    }
}

/// One creature's damage. Each value from `least` to `most` is equally likely.
#[derive(Clone, Copy, Debug)]
pub struct Die {
    pub least: u16,
    pub most: u16,
}

/// A stack, as it strikes one particular enemy.
#[derive(Clone, Copy, Debug)]
pub struct Striker {
    pub count: u64,
    pub die: Die,
    pub matchup: Matchup,
    pub luck: Luck,
}

impl Striker {
    /// The damage for this sum of the dice, by the chances of luck.
    pub fn strike_rolling(&self, roll: u64) -> Distribution {
        let mut damage = Distribution::new();
        self.add_roll(&mut damage, roll, 1.0);
        damage
    }

    fn add_roll(&self, damage: &mut Distribution, roll: u64, weight: f64) {
        let (good, bad) = (self.luck.good(), self.luck.bad());
        let blows = [
            (self.matchup.damage_with(roll, Ordering::Greater), good),
            (self.matchup.damage(roll), 1.0 - good - bad),
            (self.matchup.damage_with(roll, Ordering::Less), bad),
        ];
        for (blow, chance) in blows.into_iter().filter(|&(_, chance)| chance > 0.0) {
            *damage.entry(blow).or_default() += weight * chance;
        }
    }

    /// The stack after this damage, if none of it was hurt before.
    pub(super) fn after(self, damage: u64, health: u16) -> Self {
        Self { count: self.count.saturating_sub(damage / u64::from(health.max(1))), ..self }
    }

    /// The damage of the whole stack.
    pub fn strike(&self) -> Result<Distribution, TooMany> {
        self.strike_with(&Distribution::from([(self.count, 1.0)]))
    }

    /// The damage of a stack whose count is itself a matter of chance.
    fn strike_with(&self, counts: &Distribution) -> Result<Distribution, TooMany> {
        let faces = usize::from(self.die.most.saturating_sub(self.die.least)) + 1;
        let most = counts.keys().last().copied().unwrap_or(0);
        if most.saturating_mul(faces as u64) > MOST_DIE_FACES {
            return Err(TooMany(most));
        }
        let mut damage = Distribution::new();
        // The chance of each sum of `count` dice, from the least sum up.
        let mut sums = vec![1.0];
        for count in 0..=most {
            if let Some(weight) = counts.get(&count) {
                for (roll, chance) in (count * u64::from(self.die.least)..).zip(&sums) {
                    self.add_roll(&mut damage, roll, weight * chance);
                }
            }
            if count < most {
                sums = with_one_more_die(&sums, faces);
            }
        }
        Ok(damage)
    }

    /// The stack's count after this damage.
    fn survivors(&self, damage: &Distribution, health: u16) -> Distribution {
        let mut counts = Distribution::new();
        for (damage, chance) in damage {
            *counts.entry(self.after(*damage, health).count).or_default() += chance;
        }
        counts
    }
}

fn with_one_more_die(sums: &[f64], faces: usize) -> Vec<f64> {
    let ways = |sum: usize| &sums[(sum + 1).saturating_sub(faces)..sums.len().min(sum + 1)];
    (0..sums.len() + faces - 1).map(|sum| ways(sum).iter().sum::<f64>() / faces as f64).collect()
}

/// A blow in melee: the target's survivors strike back, and a double attacker's survivors then strike again.
#[derive(Clone, Copy, Debug)]
pub struct Exchange {
    pub attacker: Striker,
    pub target: Striker,
    /// Of one creature.
    pub target_health: u16,
}

impl Exchange {
    /// `first` is the damage of the attacker's blow.
    pub fn retaliation(&self, first: &Distribution) -> Result<Distribution, TooMany> {
        self.target.strike_with(&self.target.survivors(first, self.target_health))
    }

    /// There is none where the first blow killed the whole target.
    pub fn second_blow(&self, first: &Distribution, attacker_health: u16) -> Result<Distribution, TooMany> {
        let mut targets = self.target.survivors(first, self.target_health);
        let wiped_out = targets.remove(&0);
        let mut attackers = self.attacker.survivors(&self.target.strike_with(&targets)?, attacker_health);
        if let Some(chance) = wiped_out {
            *attackers.entry(0).or_default() += chance;
        }
        self.attacker.strike_with(&attackers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn even(count: u64, least: u16, most: u16) -> Striker {
        Striker { count, die: Die { least, most }, matchup: Matchup::default(), luck: Luck(0) }
    }

    #[test]
    fn two_coins_give_a_quarter_a_half_and_a_quarter() {
        assert_eq!(even(2, 3, 4).strike().unwrap(), [(6, 0.25), (7, 0.5), (8, 0.25)].into());
    }

    #[test]
    fn only_survivors_retaliate_and_strike_again() {
        // Rolls of 2, 3 and 4 leave two, one and none of the targets.
        let exchange = Exchange { attacker: even(2, 1, 2), target: even(4, 5, 5), target_health: 1 };
        let first = exchange.attacker.strike().unwrap();
        assert_eq!(exchange.retaliation(&first).unwrap(), [(0, 0.25), (5, 0.5), (10, 0.25)].into());
        assert_eq!(exchange.second_blow(&first, 5).unwrap(), [(0, 0.5), (1, 0.25), (2, 0.25)].into());
    }
}
