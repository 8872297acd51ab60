//! The guard pass: gives every post its Power, its army and its temper.

mod army;
mod counts;
mod power;
mod routes;

use std::ops::RangeInclusive;

use h5rmg_audit::limits::LAST_FORCING_WEEK;
use h5rmg_mechanics::map::{Body, Courage, Monster, Mood, Object, Stack, Town};
use h5rmg_mechanics::rules::estimate::forcing_week;
use h5rmg_mechanics::rules::{self, Difficulty, stack};
use h5rmg_mechanics::settings::{Edition, Fairness};
use h5rmg_templates::plan::LinkKind;

use self::army::{Army, Bestiary, WantedArmy};
use self::power::Strength;
use crate::blueprint::Blueprint;
use crate::dice::Dice;
use crate::outcome::{Note, Setback};
use crate::placement::Walks;
use crate::worksite::{GuardPost, Guarded, Prize, Worksite};

/// A guard that cannot be forced in time is weakened by this factor until it can.
const WEAKENING: f64 = 0.85;
const NOTABLY_WEAKER: f64 = 0.9;
const GARRISON_STACKS: usize = 3;
const MIXED_ARMY_CHANCE: f64 = 0.52;
const MOODS: [(Mood, f64); 4] =
    [(Mood::Friendly, 1.0), (Mood::Aggressive, 5.0), (Mood::Hostile, 3.0), (Mood::Wild, 1.0)];

pub fn guard(blueprint: &Blueprint, work: &mut Worksite, walks: &Walks) -> Result<(), Setback> {
    let bestiary = Bestiary::new(blueprint);
    let posts = std::mem::take(&mut work.posts);
    let strengths = power::assign(blueprint, &posts, walks);
    let is_garrison = |post: &GuardPost| is_indoors(blueprint, post);
    let sizes = posts
        .iter()
        .zip(&strengths)
        .map(|(post, it)| (it.power, if is_garrison(post) { 0 } else { post.guards.len() }));
    let counts = counts::ranges(
        &Vec::from_iter(sizes),
        blueprint.settings.monsters,
        &mut blueprint.seeds.dice("counts", 0),
    );
    for (n, ((post, strength), counts)) in posts.iter().zip(strengths).zip(counts).enumerate() {
        let mut dice = blueprint.seeds.dice("guard", n);
        let wanted = wanted(blueprint, post, strength, counts, &mut dice);
        let (armies, frozen) =
            muster(blueprint, &bestiary, post, wanted, &mut dice).ok_or(Setback::NoCreatureForGuard)?;
        lowered(blueprint, post, strength, &armies[0]).into_iter().for_each(|note| work.note(note));
        let guards_in_the_way = if matches!(post.guarded, Guarded::Link(link) if blueprint.plan.links[link].kind.has_buildings())
        {
            2.0
        } else {
            1.0
        };
        work.has_strong_exit |= strength.is_first_way_out
            && strength.stated.is_some()
            && guards_in_the_way * strength.power > power::GENTLE_EXIT;
        if is_garrison(post) {
            garrison(work, post, &armies);
            continue;
        }
        let must_fight = blueprint.bans.bans_joiners()
            || armies.iter().any(|army| stack::price_can_overflow(army, !frozen, blueprint.catalogue));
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

/// Whether its army waits in a town or a garrison.
fn is_indoors(blueprint: &Blueprint, post: &GuardPost) -> bool {
    match post.guarded {
        Guarded::Garrison { .. } => true,
        Guarded::Link(link) => blueprint.plan.links[link].kind == LinkKind::Garrison,
        Guarded::OpeningMine | Guarded::Prize(_) => false,
    }
}

fn wanted(
    blueprint: &Blueprint,
    post: &GuardPost,
    strength: Strength,
    counts: RangeInclusive<f64>,
    dice: &mut Dice,
) -> WantedArmy {
    let is_opening = post.guarded == Guarded::OpeningMine;
    let may_mix = blueprint.settings.edition >= Edition::Toe && !strength.is_strongest && !is_opening;
    let stacks = if is_indoors(blueprint, post) {
        GARRISON_STACKS
    } else if may_mix && dice.chance(MIXED_ARMY_CHANCE) {
        2 + dice.below(2)
    } else {
        1
    };
    // A link's guard comes from the zone that it leads to.
    let natives = &blueprint.character(blueprint.index(post.guards[0].parts[1])).factions;
    WantedArmy { counts, strength, stacks, natives, walkers_only: is_opening }
}

/// Says so if a guard is notably weaker than the template states.
fn lowered(blueprint: &Blueprint, post: &GuardPost, strength: Strength, army: &Army) -> Option<Note> {
    let ((stated, why), power) = (strength.stated?, rules::power(army));
    let zones = post.guards[0].parts.map(|cell| blueprint.plan.zones[cell.orbit].name.clone());
    (power.as_f64() < NOTABLY_WEAKER * stated).then_some(Note::GuardLowered {
        zones,
        stated: stated as u64,
        lowered: power.0,
        why,
    })
}

/// An army for each guard, and whether they are frozen.
fn muster<'a>(
    blueprint: &Blueprint,
    bestiary: &Bestiary<'a>,
    post: &GuardPost,
    mut wanted: WantedArmy,
    dice: &mut Dice,
) -> Option<(Vec<Army<'a>>, bool)> {
    let alike_from = if matches!(post.guarded, Guarded::Prize(Prize { is_key: false, .. })) {
        Fairness::Expert
    } else {
        Fairness::Advanced
    };
    loop {
        let lead = bestiary.muster(&wanted, dice)?;
        let is_alike = blueprint.settings.fairness >= alike_from;
        let mut twin = || if is_alike { lead.clone() } else { bestiary.counterpart(&wanted, &lead, dice) };
        let armies: Vec<Army> =
            std::iter::once(lead.clone()).chain(post.guards[1..].iter().map(|_| twin())).collect();

        let grows_too_large = armies.iter().any(|army| {
            stack::passes_ceiling(army.iter().map(|stack| stack.1).sum(), true, blueprint.catalogue)
        });
        let can_be_forced = |grows: bool| {
            let week = |army: &Army| forcing_week(army, grows, Difficulty::Heroic, blueprint.catalogue);
            !wanted.strength.must_be_forced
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
        for object in work.objects.iter_mut().filter(|object| object.tile == guard.tile) {
            if let Body::Town(Town { garrison: held, .. }) | Body::Garrison { army: held, .. } =
                &mut object.body
            {
                *held = stacks(army);
            }
        }
    }
}

fn stacks(army: &[(&h5rmg_mechanics::catalogue::Creature, u64)]) -> Vec<Stack> {
    army.iter()
        .map(|&(creature, count)| Stack { creature: creature.id.clone(), count: count as u32 })
        .collect()
}
