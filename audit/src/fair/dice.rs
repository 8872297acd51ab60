//! What the game still rolls, and what of that expert fairness forbids.

use std::collections::BTreeMap;

use crate::FaultKind;
use crate::causes::{Allegiance, Roll, Seats, Unfair};
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::catalogue::{Category, Entry, Grant, ObjectKind, Trait};
use h5rmg_mechanics::map::{Body, Courage};
use h5rmg_mechanics::settings::Fairness::Expert;
use h5rmg_mechanics::settings::{Bonus, Edition};
use h5rmg_mechanics::world::{Thing, ThingId, World};

pub(crate) fn check(world: &World, log: &mut FaultLog) -> BTreeMap<Roll, usize> {
    let mut rolled = BTreeMap::new();
    for (id, thing) in world.board.things.iter().enumerate() {
        let forbidden = forbidden_roll(thing);
        if forbidden.is_some() {
            let evidence = || Evidence::on(world, id, Unfair::LeftToDice);
            log.unfair(FaultKind::Dice, Expert, evidence);
        }
        for what in forbidden.into_iter().chain(allowed_rolls(world, id)) {
            *rolled.entry(what).or_default() += 1;
        }
    }
    if !world.map.block_creature_weeks {
        rolled.insert(Roll::CreatureWeeks, 1);
        log.unfair(FaultKind::Dice, Expert, || Evidence::new(Unfair::CreatureWeeks));
    }
    let open_bonuses = bonuses(world, log);
    rolled.extend((open_bonuses > 0).then_some((Roll::Bonuses, open_bonuses)));
    rolled.extend(
        (world.players.len() > open_bonuses)
            .then_some((Roll::GoldBonuses, world.players.len() - open_bonuses)),
    );
    rolled
}

fn forbidden_roll(thing: &Thing) -> Option<Roll> {
    match (thing.entry, &thing.object.body) {
        (Entry::Object(kind), _) if kind.is_left_to_dice() => Some(Roll::Object(kind.name.clone())),
        (Entry::Artifact(row), Body::Artifact { spell: None, .. })
            if row.grants == Some(Grant::RandomSpell) =>
        {
            Some(Roll::ScrollSpells)
        }
        (_, Body::Treasure { amount: None }) => Some(Roll::Amounts),
        (_, Body::Shrine { spell: None }) => Some(Roll::ShrineSpells),
        (
            _,
            Body::Static
            | Body::Treasure { .. }
            | Body::Artifact { .. }
            | Body::Shrine { .. }
            | Body::Mine { .. }
            | Body::AbandonedMine
            | Body::Building { .. }
            | Body::Dwelling { .. }
            | Body::Garrison { .. }
            | Body::Monster(_)
            | Body::Town(_)
            | Body::Prison { .. }
            | Body::Hero { .. }
            | Body::Shipyard { .. }
            | Body::Tent
            | Body::Other,
        ) => (thing.category == Category::Monster && thing.is_estimated).then_some(Roll::MonsterNumbers),
    }
}

fn allowed_rolls(world: &World, id: ThingId) -> impl Iterator<Item = Roll> {
    let thing = world.thing(id);
    let is_town = thing.category == Category::Town;
    let has_faction = is_town || thing.row().is_some_and(ObjectKind::is_random_dwelling);
    let rolls = [
        (thing.category == Category::Bank, Roll::Banks),
        (is_town, Roll::GuildsAndTaverns),
        (has_faction && Allegiance::of(world, id) == Allegiance::Random, Roll::Factions),
        (thing.monster().is_some_and(|it| it.courage == Courage::CanFleeJoin), Roll::Joining),
    ];
    let small = thing.row().filter(|row| row.has(Trait::SmallRoll));
    let small = small.map(|row| Roll::Small { id: row.id.clone(), name: row.name.clone() });
    rolls.into_iter().filter_map(|(is_rolled, what)| is_rolled.then_some(what)).chain(small)
}

/// Returns how many starting bonuses are not fixed to gold.
fn bonuses(world: &World, log: &mut FaultLog) -> usize {
    let bonus = |seat: usize| world.map.players.iter().find(|slot| slot.seat == seat).map(|slot| slot.bonus);
    let first = world.players.first().and_then(|player| bonus(player.seat()));
    // Older editions' files cannot fix the bonus, and a host may choose to leave it open.
    let is_chosen = world.map.manifest.as_ref().is_some_and(|it| it.settings.bonus == Bonus::Lobby);
    let may_be_open = world.map.edition < Edition::Toe || is_chosen;
    for player in &world.players {
        let own = bonus(player.seat());
        if own != first || (own == Some(Bonus::Lobby) && !may_be_open) {
            let cause = || Unfair::OpenBonus(Seats::of(player));
            log.unfair(FaultKind::Dice, Expert, || Evidence::new(cause()).at(world.start(player)).of(player));
        }
    }
    world.players.iter().filter(|player| bonus(player.seat()) != Some(Bonus::Gold)).count()
}
