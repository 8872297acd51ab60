//! Chooses the creatures whose numbers, at a given Power, suit the monster level.

use h5rmg_audit::limits::{MonsterLevel, monster_level};
use h5rmg_mechanics::catalogue::{Creature, Fight};
use h5rmg_mechanics::settings::Terrain;

use super::power::Strength;
use crate::blueprint::Blueprint;
use crate::dice::Dice;

const APPEAL_OF_NATIVES: f64 = 3.0;
const APPEAL_OF_KIN: f64 = 20.0;

pub type Army<'a> = Vec<(&'a Creature, u64)>;

/// How far a twin's Power may be from its lead's.
const TWIN_TOLERANCE: f64 = 0.035;
/// Where no creature gives a count in range, those that miss by at most this factor more than the best do.
const NEAR_MISS: f64 = 1.45;

/// What a post asks for.
pub struct WantedArmy {
    pub strength: Strength,
    pub stacks: usize,
    /// Creatures that are at home on it are likelier.
    pub home: Terrain,
    pub walkers_only: bool,
    /// On the level's usual counts: some guards are a few great creatures, and some a throng of small ones.
    pub count_factor: f64,
}

pub struct Bestiary<'a> {
    creatures: Vec<&'a Creature>,
    level: MonsterLevel,
}

impl<'a> Bestiary<'a> {
    pub fn new(blueprint: &Blueprint<'a>) -> Self {
        let creatures =
            blueprint.catalogue.creatures().iter().filter(|it| blueprint.bans.allows_creature(it)).collect();
        Self { creatures, level: monster_level(blueprint.settings.monsters) }
    }

    /// All its stacks are the same kind of fight, and of one faction where that can be.
    pub fn muster(&self, wanted: &WantedArmy, dice: &mut Dice) -> Option<Army<'a>> {
        let power = wanted.strength.power / wanted.stacks as f64;
        let mut army: Army = Vec::new();
        for _ in 0..wanted.stacks {
            let fight =
                army.first().map(|lead| lead.0.fight()).or(wanted.walkers_only.then_some(Fight::Walkers));
            let suits = |it: &Creature| {
                fight.is_none_or(|fight| it.fight() == fight) && army.iter().all(|had| had.0.id != it.id)
            };
            let appeal = |it: &Creature| match army.first() {
                Some(lead) => {
                    if lead.0.faction == it.faction {
                        APPEAL_OF_KIN
                    } else {
                        1.0
                    }
                }
                None => {
                    if it.faction.is_some_and(|it| it.native_terrain() == wanted.home) {
                        APPEAL_OF_NATIVES
                    } else {
                        1.0
                    }
                }
            };
            let choices = self.choices(wanted, power, suits);
            let creature = dice.weighted(choices.into_iter().map(|it| (it, appeal(it))))?;
            army.push((creature, ((power / creature.power.as_f64()) as u64).max(1)));
        }
        Some(army)
    }

    /// Another army of the same kind of fight and nearly the same Power, stack by stack.
    pub fn counterpart(&self, wanted: &WantedArmy, lead: &Army<'a>, dice: &mut Dice) -> Army<'a> {
        let mut army = lead.clone();
        for n in 0..army.len() {
            let power = (lead[n].0.power * lead[n].1).as_f64();
            let count = |it: &Creature| (power / it.power.as_f64() + 0.5) as u64;
            let suits = |it: &Creature| {
                let is_close = ((it.power * count(it)).as_f64() / power - 1.0).abs() <= TWIN_TOLERANCE;
                it.fight() == lead[n].0.fight() && is_close && army.iter().all(|had| had.0.id != it.id)
            };
            let is_like_in_number =
                |it: &&Creature| (0.5..=2.0).contains(&(count(it) as f64 / lead[n].1 as f64));
            let choices: Vec<&Creature> =
                self.choices(wanted, power, suits).into_iter().filter(is_like_in_number).collect();
            if let Some(&creature) = dice.pick(&choices) {
                army[n] = (creature, count(creature));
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
        let (least, most) = (*self.level.median.start() as f64, *self.level.median.end() as f64);
        let (least, most) = (least + 1.0, most.min(3.0 * least));
        let miss = |it: &Creature| {
            let count = count(it) * wanted.stacks as f64 / wanted.count_factor;
            (least / count).max(count / most).max(1.0)
        };
        let scored: Vec<(&Creature, f64)> = suitable.map(|it| (it, miss(it))).collect();
        let best = scored.iter().map(|&(_, miss)| miss).fold(f64::INFINITY, f64::min);
        let worst = if best > 1.0 { best * NEAR_MISS } else { best };
        scored.into_iter().filter(|&(_, miss)| miss <= worst).map(|(it, _)| it).collect()
    }
}
