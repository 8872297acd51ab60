//! The guard pass: gives every post its Power, its army and its temper.

mod army;
mod power;
mod routes;

use h5rmg_audit::limits::LAST_FORCING_WEEK;
use h5rmg_mechanics::map::{Body, Courage, Monster, Mood, Object, Stack};
use h5rmg_mechanics::rules::estimate::forcing_week;
use h5rmg_mechanics::rules::{Difficulty, stack};
use h5rmg_mechanics::settings::{Edition, Fairness};

use self::army::{Army, Barracks, Call};
use self::power::Strength;
use crate::brief::Brief;
use crate::dice::Dice;
use crate::draft::{Draft, Duty, Post};
use crate::outcome::Setback;
use crate::tuning;
use crate::walks::Walks;

/// A guard that cannot be forced in time is weakened by this factor until it can.
const WEAKENING: f64 = 0.85;

pub fn guard(brief: &Brief, draft: &mut Draft, walks: &Walks) -> Result<(), Setback> {
    let barracks = Barracks::new(brief);
    let posts = std::mem::take(&mut draft.posts);
    for (n, (post, strength)) in posts.iter().zip(power::assign(brief, &posts, walks)).enumerate() {
        let mut dice = brief.seeds.dice("guard", n);
        let (armies, frozen) =
            muster(brief, &barracks, post, strength, &mut dice).ok_or(Setback::NoCreatureForGuard)?;
        if post.duty == Duty::Garrison {
            garrison(draft, post, &armies);
            continue;
        }
        let must_fight =
            brief.bans.bans_joiners() || armies.iter().any(|army| stack::price_can_overflow(army, !frozen));
        let temper = Monster {
            mood: mood(post.duty, strength, &mut dice),
            courage: if must_fight { Courage::AlwaysFight } else { Courage::CanFleeJoin },
            frozen,
            ..Monster::default()
        };
        for (sentry, army) in post.sentries.iter().zip(&armies) {
            let (creature, count) = army[0];
            let monster = Monster { count: Some(count as u32), others: stacks(&army[1..]), ..temper.clone() };
            draft.objects.push(Object::new(
                &creature.href,
                sentry.tile,
                sentry.facing,
                Body::Monster(monster),
            ));
        }
    }
    Ok(())
}

/// An army for each sentry, and whether they are frozen.
fn muster<'a>(
    brief: &Brief,
    barracks: &Barracks<'a>,
    post: &Post,
    strength: Strength,
    dice: &mut Dice,
) -> Option<(Vec<Army<'a>>, bool)> {
    let alike_from = if matches!(post.duty, Duty::Prize { is_key: false, .. }) {
        Fairness::Expert
    } else {
        Fairness::Advanced
    };
    let may_mix =
        brief.settings.edition >= Edition::Toe && !strength.is_strongest && post.duty != Duty::OpeningMine;
    let stacks = match post.duty {
        Duty::Garrison => tuning::GARRISON_STACKS,
        _ if may_mix && dice.chance(tuning::MIXED_ARMY_CHANCE) => 2 + dice.below(2),
        _ => 1,
    };
    let home = brief.terrains[brief.index(post.sentries[0].parts[0])];
    let count_factor = dice.weighted(tuning::COUNT_FACTORS)?;
    let mut call =
        Call { count_factor, strength, stacks, home, walkers_only: post.duty == Duty::OpeningMine };
    loop {
        let lead = barracks.muster(&call, dice)?;
        let is_alike = brief.settings.fairness >= alike_from;
        let mut twin = || if is_alike { lead.clone() } else { barracks.counterpart(&call, &lead, dice) };
        let armies: Vec<Army> =
            std::iter::once(lead.clone()).chain(post.sentries[1..].iter().map(|_| twin())).collect();

        let grows_too_large =
            armies.iter().any(|army| stack::passes_ceiling(army.iter().map(|stack| stack.1).sum(), true));
        let can_be_forced = |grows: bool| {
            let week = |army: &Army| forcing_week(army, grows, Difficulty::Heroic, brief.catalogue);
            !strength.must_be_forced
                || armies.iter().all(|army| week(army).is_some_and(|week| week <= LAST_FORCING_WEEK))
        };
        if !grows_too_large && can_be_forced(true) {
            return Some((armies, false));
        } else if can_be_forced(false) {
            return Some((armies, true));
        }
        call.strength.power *= WEAKENING;
        (call.strength.power >= 1.0).then_some(())?;
    }
}

/// A weak diplomat can buy off a friendly or an aggressive monster, so only lesser prizes get those.
fn mood(duty: Duty, strength: Strength, dice: &mut Dice) -> Mood {
    let is_lesser = !matches!(duty, Duty::Link(_)) && !strength.is_mighty;
    let allowed = tuning::MOODS.into_iter().filter(|&(mood, _)| is_lesser || mood >= Mood::Hostile);
    dice.weighted(allowed).unwrap_or(Mood::Wild)
}

fn garrison(draft: &mut Draft, post: &Post, armies: &[Army]) {
    for (sentry, army) in post.sentries.iter().zip(armies) {
        for town in draft.towns.iter().flatten() {
            if let Object { tile, body: Body::Town(town), .. } = &mut draft.objects[town.object]
                && *tile == sentry.tile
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
