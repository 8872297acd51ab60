//! Whether every monster stays within the game's arithmetic, and joins only where it may.

use crate::FaultKind;
use crate::causes::Breach;
use crate::log::{Evidence, FaultLog};
use crate::zones::Zoning;
use h5rmg_mechanics::map::{Body, Courage};
use h5rmg_mechanics::rules::{join, stack};
use h5rmg_mechanics::world::{Thing, World};

pub(crate) fn check(world: &World, zones: &Zoning, log: &mut FaultLog) {
    for (id, thing) in world.board.things.iter().enumerate() {
        let Some(monster) = thing.monster() else { continue };
        // Where the game rolls the first stack between two counts, the larger one is the danger.
        let mut army = thing.army.clone();
        army.iter_mut().take(1).for_each(|(_, count)| *count = (*count).max(monster.count_up_to.into()));
        let count: u64 = army.iter().map(|&(_, count)| count).sum();
        let is_fixed = monster.frozen && monster.ignores_difficulty;
        if if is_fixed {
            count > stack::CEILING
        } else {
            stack::passes_ceiling(count, thing.grows(), world.catalogue)
        } {
            log.fault(FaultKind::StackCeiling, || Evidence::on(world, id, Breach::StackCeiling));
        }
        if monster.courage == Courage::CanFleeJoin
            && stack::price_can_overflow(&army, thing.grows(), world.catalogue)
        {
            log.fault(FaultKind::PriceOverflow, || Evidence::on(world, id, Breach::PriceOverflow));
        }
    }
    for &id in zones.passages.iter().flat_map(|passage| &passage.guards) {
        if world.thing(id).monster().is_some_and(|it| join::weak_diplomat_can_buy(it.mood, it.courage)) {
            let evidence = || Evidence::on(world, id, Breach::Bribe);
            log.fault_or_choice(FaultKind::Bribe, evidence);
        }
    }
}

/// Only a monster that always fights never joins.
pub(crate) fn check_no_joiners(world: &World, log: &mut FaultLog) {
    for (id, thing) in
        world.board.select(|thing| thing.monster().is_some_and(|it| it.courage != Courage::AlwaysFight))
    {
        let cause = |monster| Breach::Joiner { monster, chance: best_chance(world, thing) };
        log.fault(FaultKind::Joiner, || Evidence::on(world, id, cause));
    }
    for object in world.unknown_objects() {
        if matches!(&object.body, Body::Monster(monster) if monster.courage != Courage::AlwaysFight) {
            log.fault(FaultKind::Joiner, || {
                Evidence::new(Breach::UnknownJoiner(object.tile)).at(object.tile)
            });
        }
    }
    if !world.map.block_creature_weeks {
        log.fault(FaultKind::Joiner, || Evidence::new(Breach::JoiningWeeks));
    }
}

/// The best chance that a diplomat has of an offer, in percent, rounded up.
pub(crate) fn best_chance(world: &World, thing: &Thing) -> u32 {
    let chance = thing
        .monster()
        .map_or(0.0, |it| join::best_chance(&thing.army, it.mood, it.courage, world.map.edition));
    // The small subtraction keeps an exact percentage from being rounded up by a float's last digit.
    libm::ceil(chance * 100.0 - 1e-6) as u32
}
