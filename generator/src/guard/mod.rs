//! The guard pass: gives every post its Power, its army and its temper.

mod army;
mod power;
mod routes;

use h5rmg_audit::limits::LAST_FORCING_WEEK;
use h5rmg_mechanics::map::{Body, Courage, Monster, Mood, Object, Stack};
use h5rmg_mechanics::rules::estimate::forcing_week;
use h5rmg_mechanics::rules::{Difficulty, stack};
use h5rmg_mechanics::settings::{Edition, Fairness};

use self::army::{Army, Bestiary, WantedArmy};
use self::power::Strength;
use crate::blueprint::Blueprint;
use crate::dice::Dice;
use crate::outcome::Setback;
use crate::placement::Walks;
use crate::worksite::{GuardPost, Guarded, Worksite};

/// A guard that cannot be forced in time is weakened by this factor until it can.
const WEAKENING: f64 = 0.85;
const GARRISON_STACKS: usize = 3;
/// Factors on the level's usual counts, with their weights. They balance, so the median stays.
const COUNT_FACTORS: [(f64, f64); 3] = [(0.42, 1.0), (1.0, 5.0), (2.4, 1.0)];
const MIXED_ARMY_CHANCE: f64 = 0.15;
const MOODS: [(Mood, f64); 4] =
    [(Mood::Friendly, 1.0), (Mood::Aggressive, 5.0), (Mood::Hostile, 3.0), (Mood::Wild, 1.0)];

pub fn guard(blueprint: &Blueprint, work: &mut Worksite, walks: &Walks) -> Result<(), Setback> {
    let bestiary = Bestiary::new(blueprint);
    let posts = std::mem::take(&mut work.posts);
    for (n, (post, strength)) in posts.iter().zip(power::assign(blueprint, &posts, walks)).enumerate() {
        let mut dice = blueprint.seeds.dice("guard", n);
        let (armies, frozen) =
            muster(blueprint, &bestiary, post, strength, &mut dice).ok_or(Setback::NoCreatureForGuard)?;
        if post.guarded == Guarded::Garrison {
            garrison(work, post, &armies);
            continue;
        }
        let must_fight = blueprint.bans.bans_joiners()
            || armies.iter().any(|army| stack::price_can_overflow(army, !frozen));
        let temper = Monster {
            mood: mood(post.guarded, strength, &mut dice),
            courage: if must_fight { Courage::AlwaysFight } else { Courage::CanFleeJoin },
            frozen,
            ..Monster::default()
        };
        for (guard, army) in post.guards.iter().zip(&armies) {
            let (creature, count) = army[0];
            let monster = Monster { count: Some(count as u32), others: stacks(&army[1..]), ..temper.clone() };
            work.objects.push(Object::new(&creature.href, guard.tile, guard.facing, Body::Monster(monster)));
        }
    }
    Ok(())
}

/// An army for each guard, and whether they are frozen.
fn muster<'a>(
    blueprint: &Blueprint,
    bestiary: &Bestiary<'a>,
    post: &GuardPost,
    strength: Strength,
    dice: &mut Dice,
) -> Option<(Vec<Army<'a>>, bool)> {
    let alike_from = if matches!(post.guarded, Guarded::Prize { is_key: false, .. }) {
        Fairness::Expert
    } else {
        Fairness::Advanced
    };
    let may_mix = blueprint.settings.edition >= Edition::Toe
        && !strength.is_strongest
        && post.guarded != Guarded::OpeningMine;
    let stacks = match post.guarded {
        Guarded::Garrison => GARRISON_STACKS,
        _ if may_mix && dice.chance(MIXED_ARMY_CHANCE) => 2 + dice.below(2),
        _ => 1,
    };
    let home = blueprint.terrains[blueprint.index(post.guards[0].parts[0])];
    let count_factor = dice.weighted(COUNT_FACTORS)?;
    let mut wanted = WantedArmy {
        count_factor,
        strength,
        stacks,
        home,
        walkers_only: post.guarded == Guarded::OpeningMine,
    };
    loop {
        let lead = bestiary.muster(&wanted, dice)?;
        let is_alike = blueprint.settings.fairness >= alike_from;
        let mut twin = || if is_alike { lead.clone() } else { bestiary.counterpart(&wanted, &lead, dice) };
        let armies: Vec<Army> =
            std::iter::once(lead.clone()).chain(post.guards[1..].iter().map(|_| twin())).collect();

        let grows_too_large =
            armies.iter().any(|army| stack::passes_ceiling(army.iter().map(|stack| stack.1).sum(), true));
        let can_be_forced = |grows: bool| {
            let week = |army: &Army| forcing_week(army, grows, Difficulty::Heroic, blueprint.catalogue);
            !strength.must_be_forced
                || armies.iter().all(|army| week(army).is_some_and(|week| week <= LAST_FORCING_WEEK))
        };
        if !grows_too_large && can_be_forced(true) {
            return Some((armies, false));
        } else if can_be_forced(false) {
            return Some((armies, true));
        }
        wanted.strength.power *= WEAKENING;
        (wanted.strength.power >= 1.0).then_some(())?;
    }
}

/// A weak diplomat can buy off a friendly or an aggressive monster, so only lesser prizes get those.
fn mood(guarded: Guarded, strength: Strength, dice: &mut Dice) -> Mood {
    let is_lesser = !matches!(guarded, Guarded::Link(_)) && !strength.is_mighty;
    let allowed = MOODS.into_iter().filter(|&(mood, _)| is_lesser || mood >= Mood::Hostile);
    dice.weighted(allowed).unwrap_or(Mood::Wild)
}

fn garrison(work: &mut Worksite, post: &GuardPost, armies: &[Army]) {
    for (guard, army) in post.guards.iter().zip(armies) {
        for town in work.towns.iter().flatten() {
            if let Object { tile, body: Body::Town(town), .. } = &mut work.objects[town.object]
                && *tile == guard.tile
            {
                town.garrison = stacks(army);
            }
        }
    }
}

fn stacks(army: &[(&h5rmg_mechanics::catalogue::Creature, u64)]) -> Vec<Stack> {
    army.iter()
        .map(|&(creature, count)| Stack { creature: creature.id.clone(), count: count as u32 })
        .collect()
}
