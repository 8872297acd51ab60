//! A battle against a neutral army, played turn by turn with the game's dice.
//!
//! The field is a line, and each stack strikes where it destroys the most Power. Spells, abilities,
//! morale and luck are left out.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::damage::Blow;
use super::{Army, join, power};
use crate::catalogue::Creature;

/// Between the armies' front ranks, in cells.
const FIELD: i64 = 9;
/// A shot from farther off does half damage.
const FULL_RANGE: i64 = 6;
/// A stack acts when its gauge reaches 1. It starts anywhere up to this.
const HEAD_START: f64 = 0.25;
/// A damage roll is the mean of so many draws, or of one for each creature if they are fewer.
const DRAWS: u64 = 3;
const MOST_SPLIT_STACKS: u64 = 4;

/// What a hero adds to every creature in the army.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeroStats {
    pub attack: u16,
    pub defence: u16,
}

impl HeroStats {
    /// How far a creature's attack exceeds that of its target, under this hero and the target's.
    fn lead(self, striker: &Creature, target: &Creature, enemy: Self) -> i64 {
        i64::from(striker.attack + i32::from(self.attack) - target.defence - i32::from(enemy.defence))
    }

    /// The least and the most damage of one of this hero's stacks, with nothing halved.
    pub fn damage_range(
        self,
        stack: (&Creature, u64),
        target: &Creature,
        enemy: Self,
    ) -> RangeInclusive<u64> {
        let (striker, count) = stack;
        let lead = self.lead(striker, target, enemy);
        let damage = |roll: u32| Blow { count, roll: roll.into(), lead, halvings: 0, luck: 1.0 }.damage();
        damage(striker.min_damage)..=damage(striker.max_damage)
    }
}

/// The stacks into which a monster of one creature parts for battle. The game rolls `roll` from 1 to 100.
pub fn split(count: u64, ratio: f64, roll: u32) -> Vec<u64> {
    let usual = match ratio {
        ..0.5 => 4,
        ..1.0 => 3,
        _ => 2,
    };
    let rolled = match roll {
        ..=30 => usual - 1,
        70.. => usual + 1,
        _ => usual,
    };
    let stacks = MOST_SPLIT_STACKS.min(rolled).min(count);
    (0..stacks).map(|n| count / stacks + u64::from(n < count % stacks)).collect()
}

/// The share of the stronger army that survives, as the game's computer players reckon it.
pub fn surviving_share(own: f64, enemy: f64) -> f64 {
    if own >= 10.0 * enemy { 1.0 } else { (own * own - enemy * enemy).max(0.0).sqrt() / own }
}

/// How many plays of one battle went.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// The share that the hero won.
    pub won: f64,
    /// The mean losses of each of the hero's stacks.
    pub army_losses: Vec<f64>,
    pub monster_losses: Vec<f64>,
}

/// Plays the battle so many times. The dice are the same on every call.
pub fn forecast(army: &Army, hero: HeroStats, monster: &Army, plays: u32) -> Forecast {
    let mut dice = ChaCha8Rng::seed_from_u64(0);
    let mut wins = 0;
    let mut losses = [vec![0.0; army.len()], vec![0.0; monster.len()]];
    for _ in 0..plays {
        let mut battle = Battle::new(army, hero, monster, &mut dice);
        while battle.take_turn() {}
        wins += u32::from(battle.is_standing(Side::Hero));
        for stack in &battle.stacks {
            losses[stack.side as usize][stack.slot] += (stack.first_count - stack.count()) as f64;
        }
    }
    let mean = |sum: f64| sum / f64::from(plays.max(1));
    let [army_losses, monster_losses] = losses.map(|sums| sums.into_iter().map(mean).collect());
    Forecast { won: mean(wins.into()), army_losses, monster_losses }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Hero,
    Monster,
}

struct Fighter<'a> {
    creature: &'a Creature,
    side: Side,
    hero: HeroStats,
    /// Its place in the army that was given.
    slot: usize,
    first_count: u64,
    health: u64,
    shots: u32,
    cell: i64,
    gauge: f64,
    has_retaliated: bool,
    /// The stack that it last struck in melee. It stands in that one's way.
    beside: Option<usize>,
}

impl Fighter<'_> {
    fn count(&self) -> u64 {
        self.health.div_ceil(self.creature.health.into())
    }

    fn wait(&self) -> f64 {
        (1.0 - self.gauge) / f64::from(self.creature.initiative)
    }

    fn damage(&self, target: &Self, roll: f64, is_shot: bool) -> u64 {
        let is_halved =
            if is_shot { (self.cell - target.cell).abs() > FULL_RANGE } else { self.creature.shots > 0 };
        let lead = self.hero.lead(self.creature, target.creature, target.hero);
        Blow { count: self.count(), roll, lead, halvings: is_halved.into(), luck: 1.0 }.damage()
    }

    fn power_destroyed(&self, target: &Self, is_shot: bool) -> f64 {
        let damage = self.damage(target, self.creature.mean_damage(), is_shot).min(target.health);
        damage as f64 * target.creature.power.as_f64() / f64::from(target.creature.health)
    }
}

struct Battle<'a> {
    stacks: Vec<Fighter<'a>>,
    dice: &'a mut ChaCha8Rng,
}

impl<'a> Battle<'a> {
    fn new(army: &'a Army, hero: HeroStats, monster: &'a Army, dice: &'a mut ChaCha8Rng) -> Self {
        let mut battle = Self { stacks: Vec::new(), dice };
        for (slot, &stack) in army.iter().enumerate() {
            battle.deploy(Side::Hero, hero, slot, stack);
        }
        let ratio = join::ratio(power(army), power(monster), 0);
        for (slot, &(creature, count)) in monster.iter().enumerate() {
            let roll = battle.dice.random_range(1..=100_u32);
            for count in if monster.len() == 1 { split(count, ratio, roll) } else { vec![count] } {
                battle.deploy(Side::Monster, HeroStats::default(), slot, (creature, count));
            }
        }
        battle
    }

    fn deploy(&mut self, side: Side, hero: HeroStats, slot: usize, (creature, count): (&'a Creature, u64)) {
        let health = count.saturating_mul(creature.health.into());
        self.stacks.push(Fighter {
            creature,
            side,
            hero,
            slot,
            first_count: count,
            health,
            shots: creature.shots,
            cell: FIELD * side as i64,
            gauge: self.dice.random::<f64>() * HEAD_START,
            has_retaliated: false,
            beside: None,
        });
    }

    fn living(&self) -> impl Iterator<Item = (usize, &Fighter<'a>)> {
        self.stacks.iter().enumerate().filter(|(_, stack)| stack.health > 0)
    }

    fn is_standing(&self, side: Side) -> bool {
        self.living().any(|(_, stack)| stack.side == side)
    }

    /// Lets the next stack act. False once one side is gone.
    fn take_turn(&mut self) -> bool {
        let waits = self.living().map(|(n, stack)| (n, stack.wait()));
        let Some((actor, wait)) = waits.min_by(|a, b| a.1.total_cmp(&b.1)) else { return false };
        for stack in &mut self.stacks {
            stack.gauge += wait * f64::from(stack.creature.initiative);
        }
        self.stacks[actor].gauge = 0.0;
        self.stacks[actor].has_retaliated = false;
        self.act(actor);
        self.is_standing(Side::Hero) && self.is_standing(Side::Monster)
    }

    fn act(&mut self, actor: usize) {
        let me = &self.stacks[actor];
        let speed = i64::from(me.creature.speed);
        let enemies = || self.living().filter(|(_, stack)| stack.side != me.side);
        let is_shot = me.shots > 0 && enemies().all(|(_, enemy)| enemy.beside != Some(actor));
        let in_reach = enemies().filter(|(_, enemy)| is_shot || (enemy.cell - me.cell).abs() <= speed);
        let prizes = in_reach.map(|(n, enemy)| (n, me.power_destroyed(enemy, is_shot)));
        match prizes.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((target, _)) if is_shot => {
                self.stacks[actor].shots -= 1;
                self.strike(actor, target, true);
            }
            Some((target, _)) => self.melee(actor, target),
            None => {
                let nearest = enemies().map(|(_, enemy)| enemy.cell - me.cell).min_by_key(|way| way.abs());
                self.stacks[actor].cell += nearest.unwrap_or(0).clamp(-speed, speed);
                self.stacks[actor].beside = None;
            }
        }
    }

    fn melee(&mut self, actor: usize, target: usize) {
        self.stacks[actor].cell = self.stacks[target].cell;
        self.stacks[actor].beside = Some(target);
        self.strike(actor, target, false);
        if self.stacks[target].health > 0 && !self.stacks[target].has_retaliated {
            self.stacks[target].has_retaliated = true;
            self.strike(target, actor, false);
        }
    }

    fn strike(&mut self, actor: usize, target: usize, is_shot: bool) {
        let striker = &self.stacks[actor];
        let draws = striker.count().min(DRAWS);
        let share = (0..draws).map(|_| self.dice.random::<f64>()).sum::<f64>() / draws as f64;
        let (least, most) = (f64::from(striker.creature.min_damage), f64::from(striker.creature.max_damage));
        let damage = striker.damage(&self.stacks[target], least + share * (most - least), is_shot);
        self.stacks[target].health = self.stacks[target].health.saturating_sub(damage);
    }
}
