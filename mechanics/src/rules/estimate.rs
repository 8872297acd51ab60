//! An estimate of the week in which a player can force a guard.
//!
//! The player is a yardstick: one Haven town, built at an easy pace, whose every recruit joins one hero.
//! The battle is a closed formula on the game's damage and initiative rules, so a larger guard never
//! falls sooner. Spells, abilities and earlier losses are left out.

use super::damage::attack_factor;
use super::stack::{self, Growing, LONGEST_GAME_WEEKS};
use super::town::{self, Walls};
use super::{Army, Difficulty};
use crate::Catalogue;
use crate::catalogue::{Creature, YardstickStack};

/// The first weeks whose growth the Citadel and the Castle raise.
const CITADEL_WEEK: u32 = 4;
const CASTLE_WEEK: u32 = 6;
/// The hero gains a point of attack and one of defence every so many weeks, up to a limit.
const WEEKS_PER_HERO_POINT: u32 = 2;
const MOST_HERO_POINTS: u32 = 12;

/// A guard counts as forced when at least this share of the army outlives it.
const LEAST_SURVIVING: f64 = 2.0 / 3.0;
/// The guard's few large stacks retaliate harder than the player's seven, and pick their targets. Fitted so
/// that the formula's losses are those of battles played out by [`super::battle`].
const GUARD_EDGE: f64 = 2.5;
/// While the armies close in, only shooters strike: for one turn, at the half damage of long range.
const OPENING_VOLLEYS: f64 = 0.5;
/// A creature of this initiative acts once a turn.
const TURN_INITIATIVE: f64 = 10.0;

/// The yardstick player at the end of a week.
#[derive(Clone, Debug)]
pub struct Yardstick<'a> {
    pub week: u32,
    /// The hero's attack, and its defence too.
    pub hero_points: u32,
    /// A tier whose dwelling is not built yet has a count of 0.
    pub army: Vec<(&'a Creature, u64)>,
    plan: &'a [YardstickStack],
}

impl<'a> Yardstick<'a> {
    /// Weeks count from 1, and end with the longest game.
    pub fn in_week(week: u32, catalogue: &'a Catalogue) -> Self {
        let plan = catalogue.yardstick();
        let stacks =
            plan.iter().filter_map(|row| Some((catalogue.creature(&row.creature)?, row.starting_count)));
        let mut player = Self { week: 0, hero_points: 0, army: stacks.collect(), plan };
        for _ in 0..week.clamp(1, LONGEST_GAME_WEEKS) {
            player.pass_week();
        }
        player
    }

    fn pass_week(&mut self) {
        self.week += 1;
        self.hero_points = (self.week / WEEKS_PER_HERO_POINT).min(MOST_HERO_POINTS);
        let walls = match self.week {
            ..CITADEL_WEEK => Walls::Fort,
            CITADEL_WEEK..CASTLE_WEEK => Walls::Citadel,
            CASTLE_WEEK.. => Walls::Castle,
        };
        for ((creature, count), row) in self.army.iter_mut().zip(self.plan) {
            if self.week >= row.dwelling_week {
                *count += town::weekly_growth(creature.weekly_growth, walls, 0, false);
            }
        }
    }

    /// Whether the army beats a guard of these counts with bearable losses. A side's damage falls with
    /// its numbers, which gives Lanchester's square law.
    fn forces(&self, guard: &Army) -> bool {
        let hero = i64::from(self.hero_points);
        let (dealt, taken) = (Pressure::of(&self.army, guard, hero), Pressure::of(guard, &self.army, -hero));
        let ours = (1.0 - taken.shooters * OPENING_VOLLEYS).max(0.0);
        let theirs = (1.0 - dealt.shooters * OPENING_VOLLEYS).max(0.0);
        ours * ours - theirs * theirs * GUARD_EDGE * taken.all / dealt.all
            >= LEAST_SURVIVING * LEAST_SURVIVING
    }
}

/// The share of one army that another, at full strength, kills in a turn.
struct Pressure {
    all: f64,
    shooters: f64,
}

impl Pressure {
    /// `hero_lead` is what the heroes add to the strikers' attack over the targets' defence.
    fn of(strikers: &Army, targets: &Army, hero_lead: i64) -> Self {
        let (mut turns, mut turns_for_shooters) = (0.0, 0.0);
        for &(target, count) in targets.iter().filter(|&&(_, count)| count > 0) {
            let (mut damage, mut shot) = (0.0, 0.0);
            for &(striker, count) in strikers {
                let lead = i64::from(striker.attack - target.defence) + hero_lead;
                let blow = count as f64 * striker.mean_damage() * attack_factor(lead);
                let in_a_turn = blow * f64::from(striker.initiative) / TURN_INITIATIVE;
                damage += in_a_turn;
                shot += if striker.shots > 0 { in_a_turn } else { 0.0 };
            }
            let health = count as f64 * f64::from(target.health);
            turns += health / damage;
            turns_for_shooters += health / shot;
        }
        Self { all: 1.0 / turns, shooters: 1.0 / turns_for_shooters }
    }
}

/// The first week, from 1, in which a guard of these written counts can be forced. `None` if the longest
/// game ends first.
pub fn forcing_week(guard: &Army, grows: bool, difficulty: Difficulty, catalogue: &Catalogue) -> Option<u32> {
    let mut guard: Vec<_> = guard.iter().copied().filter(|&(_, count)| count > 0).collect();
    let scaling = catalogue.scaling(difficulty);
    let start = |&(_, count): &(_, u64)| Growing::new(stack::scaled(count, scaling.at_start));
    let mut sizes: Vec<Growing> = guard.iter().map(start).collect();
    let mut player = Yardstick::in_week(1, catalogue);
    while player.week <= LONGEST_GAME_WEEKS {
        for ((_, count), size) in guard.iter_mut().zip(&mut sizes) {
            *count = size.count();
            *size = size.after(grows.into(), scaling.each_week);
        }
        if player.forces(&guard) {
            return Some(player.week);
        }
        player.pass_week();
    }
    None
}

/// The largest written count of a creature that can be forced by `week`; 0 if not even one can.
pub fn most_forced_by(
    week: u32,
    creature: &Creature,
    grows: bool,
    difficulty: Difficulty,
    catalogue: &Catalogue,
) -> u64 {
    let (mut forced, mut holds) = (0, stack::CEILING);
    while holds - forced > 1 {
        let count = forced.midpoint(holds);
        match forcing_week(&[(creature, count)], grows, difficulty, catalogue) {
            Some(first) if first <= week => forced = count,
            _ => holds = count,
        }
    }
    forced
}
