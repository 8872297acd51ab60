//! Chooses the creatures whose numbers, at a given Power, suit the monster level.

use std::ops::RangeInclusive;

use h5rmg_audit::limits::{MonsterLevel, monster_level};
use h5rmg_mechanics::catalogue::{Creature, Fight};
use h5rmg_mechanics::rules::{self, Threat};
use h5rmg_mechanics::settings::Faction;

use super::power::Strength;
use crate::blueprint::Blueprint;
use crate::dice::Dice;

const APPEAL_OF_NATIVES: f64 = 8.0;
const APPEAL_OF_KIN: f64 = 20.0;
const SHARE_OF_THE_FIRST: f64 = 0.6;
const FEWEST_IN_A_STACK: f64 = 3.0;
/// The share of a stated guard that rounding its numbers down may lose.
const STATED_TOLERANCE: f64 = 0.05;

pub type Army<'a> = Vec<(&'a Creature, u64)>;

/// How far a twin's Power may be from its lead's.
const TWIN_TOLERANCE: f64 = 0.035;
/// Where no creature gives a count in range, those that miss by at most this factor more than the best do.
const NEAR_MISS: f64 = 1.45;

/// The catalogue has each creature once.
fn holds(army: &Army, creature: &Creature) -> bool {
    army.iter().any(|&(had, _)| std::ptr::eq(had, creature))
}

/// What a post asks for.
pub struct WantedArmy {
    pub strength: Strength,
    pub stacks: usize,
    /// Their creatures are likelier.
    pub natives: &'static [Faction],
    pub walkers_only: bool,
    /// Of all its stacks together.
    pub counts: RangeInclusive<f64>,
}

pub struct Bestiary<'a> {
    creatures: Vec<&'a Creature>,
    level: MonsterLevel,
    /// The Power of the weakest walker.
    weakest: f64,
}

impl<'a> Bestiary<'a> {
    pub fn new(blueprint: &Blueprint<'a>) -> Self {
        let creatures: Vec<&Creature> =
            blueprint.catalogue.creatures().iter().filter(|it| blueprint.bans.allows_creature(it)).collect();
        let walkers = creatures.iter().filter(|it| it.fight() == Fight::Walkers);
        let weakest = walkers.map(|it| it.power).min().unwrap_or_default().as_f64();
        Self { creatures, weakest, level: monster_level(blueprint.settings.monsters) }
    }

    /// The first stack holds most of the Power, and the others are of its faction where that can be.
    pub fn muster(&self, wanted: &WantedArmy, dice: &mut Dice) -> Option<Army<'a>> {
        let mut army: Army = Vec::new();
        for nth in 0..wanted.stacks {
            let part = match (wanted.stacks, nth) {
                (1, _) => 1.0,
                (_, 0) => SHARE_OF_THE_FIRST,
                (stacks, _) => (1.0 - SHARE_OF_THE_FIRST) / (stacks - 1) as f64,
            };
            let power = part * wanted.strength.power;
            // A creature so great that one more or less would change the Power much is no choice.
            let is_true_to_template = |it: &Creature| {
                wanted.strength.stated.is_none()
                    || power % it.power.as_f64() <= (STATED_TOLERANCE * power).max(self.weakest)
            };
            let suits = |it: &Creature| {
                is_true_to_template(it)
                    && (!wanted.walkers_only || it.fight() == Fight::Walkers)
                    && it.power.as_f64() <= (power / FEWEST_IN_A_STACK).max(self.weakest)
                    && !holds(&army, it)
            };
            let appeal = |it: &Creature| match army.first() {
                Some(first) if first.0.faction == it.faction => APPEAL_OF_KIN,
                None if it.faction.is_some_and(|it| wanted.natives.contains(&it)) => APPEAL_OF_NATIVES,
                _ => 1.0,
            };
            let choices = self.choices(wanted, power, suits);
            let Some(creature) = dice.weighted(choices.into_iter().map(|it| (it, appeal(it)))) else { break };
            army.push((creature, ((power / creature.power.as_f64()) as u64).max(1)));
        }
        // What rounding down has lost goes to the stack of the smallest creatures.
        let lost = wanted.strength.power - rules::power(&army).as_f64();
        if let Some((creature, count)) = army.iter_mut().min_by_key(|(creature, _)| creature.power) {
            *count += (lost.min(0.1 * wanted.strength.power) / creature.power.as_f64()) as u64;
        }
        Some(army).filter(|army| !army.is_empty())
    }

    /// Another army that is an equal fight: stack by stack of the same style, threat and nearly the same Power.
    pub fn counterpart(&self, wanted: &WantedArmy, lead: &Army<'a>, dice: &mut Dice) -> Army<'a> {
        let (mut army, whole) = (lead.clone(), Threat::of(lead));
        for n in 0..army.len() {
            let (power, threat) = ((lead[n].0.power * lead[n].1).as_f64(), Threat::of(&lead[n..=n]));
            let count = |it: &Creature| (power / it.power.as_f64() + 0.5) as u64;
            let suits = |it: &Creature| {
                let is_close = ((it.power * count(it)).as_f64() / power - 1.0).abs() <= TWIN_TOLERANCE;
                is_close
                    && (0.5..=2.0).contains(&(count(it) as f64 / lead[n].1 as f64))
                    && it.combat_style() == lead[n].0.combat_style()
                    && !holds(&army, it)
                    && Threat::of(&[(it, count(it))]).is_like(&threat)
            };
            if let Some(&creature) = dice.pick(&self.choices(wanted, power, suits)) {
                army[n] = (creature, count(creature));
                if !Threat::of(&army).is_like(&whole) {
                    army[n] = lead[n];
                }
            }
        }
        army
    }

    /// The suitable creatures of which one stack of this Power has a fitting count.
    fn choices(
        &self,
        wanted: &WantedArmy,
        power: f64,
        suits: impl Fn(&Creature) -> bool,
    ) -> Vec<&'a Creature> {
        let count = |it: &Creature| power / it.power.as_f64();
        let suitable = self.creatures.iter().copied().filter(|it| suits(it));
        if let Some(strongest) = self.level.strongest.as_ref().filter(|_| wanted.strength.is_strongest) {
            let is_in_range = |it: &Creature| {
                [0.98, 1.02].iter().all(|by| strongest.count.contains(&((count(it) * by) as u64)))
            };
            return suitable
                .filter(|it| {
                    it.tier == 7 && (it.upgrade > 0 || !strongest.must_be_upgraded) && is_in_range(it)
                })
                .collect();
        }
        let (least, most) = (*wanted.counts.start(), *wanted.counts.end());
        let miss = |it: &Creature| {
            let count = count(it) * wanted.stacks as f64;
            (least / count).max(count / most).max(1.0)
        };
        let scored: Vec<(&Creature, f64)> = suitable.map(|it| (it, miss(it))).collect();
        let best = scored.iter().map(|&(_, miss)| miss).fold(f64::INFINITY, f64::min);
        let worst = if best > 1.0 { best * NEAR_MISS } else { best };
        scored.into_iter().filter(|&(_, miss)| miss <= worst).map(|(it, _)| it).collect()
    }
}
