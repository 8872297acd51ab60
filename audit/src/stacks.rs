//! Whether every monster stays within the game's arithmetic, and joins only where it may.

use super::FaultKind;
use super::findings::{Findings, Note};
use super::scene::Scene;
use super::thing::Thing;
use super::zones::Zones;
use h5rmg_mechanics::map::{Body, Courage};
use h5rmg_mechanics::rules::{join, stack};

pub(crate) fn check(scene: &Scene, zones: &Zones, found: &mut Findings) {
    for (id, thing) in scene.board.things.iter().enumerate() {
        let Some(monster) = thing.monster() else { continue };
        // Where the game rolls the first stack between two counts, the larger one is the danger.
        let mut army = thing.army.clone();
        army.iter_mut().take(1).for_each(|(_, count)| *count = (*count).max(monster.count_up_to.into()));
        let count: u64 = army.iter().map(|&(_, count)| count).sum();
        let is_fixed = monster.frozen && monster.ignores_difficulty;
        if if is_fixed { count > stack::CEILING } else { stack::passes_ceiling(count, thing.grows()) } {
            let (ceiling, weeks) = (stack::CEILING, stack::LONGEST_GAME_WEEKS);
            let note =
                || Note::on(scene, id, format!("passes {ceiling} creatures within {weeks} weeks on Heroic"));
            found.fault(FaultKind::StackCeiling, note);
        }
        if monster.courage == Courage::CanFleeJoin && stack::price_can_overflow(&army, thing.grows()) {
            found.fault(FaultKind::PriceOverflow, || {
                Note::on(scene, id, "may join, at a price that could overflow")
            });
        }
    }
    for &id in zones.passages.iter().flat_map(|passage| &passage.guards) {
        if scene.thing(id).monster().is_some_and(|it| join::weak_diplomat_can_buy(it.mood, it.courage)) {
            let note = || Note::on(scene, id, "holds a passage, and a weak diplomat could buy it off");
            found.fault_on_ground(FaultKind::Bribe, note);
        }
    }
}

/// Only a monster that always fights never joins.
pub(crate) fn check_no_joiners(scene: &Scene, found: &mut Findings) {
    for (id, thing) in
        scene.board.select(|thing| thing.monster().is_some_and(|it| it.courage != Courage::AlwaysFight))
    {
        let text = || format!("could join; a diplomat's best chance is {}%", best_chance(scene, thing));
        found.fault(FaultKind::Joiner, || Note::on(scene, id, text()));
    }
    for object in scene.unknown_objects() {
        if matches!(&object.body, Body::Monster(monster) if monster.courage != Courage::AlwaysFight) {
            let text = || format!("the monster of an unknown kind at {} could join", object.tile);
            found.fault(FaultKind::Joiner, || Note::new(text()).at(object.tile));
        }
    }
    if !scene.map.block_creature_weeks {
        found.fault(FaultKind::Joiner, || Note::new("creature weeks are on, and their stacks could join"));
    }
}

/// The best chance that a diplomat has of an offer, in percent, rounded up.
pub(crate) fn best_chance(scene: &Scene, thing: &Thing) -> u32 {
    let chance = thing
        .monster()
        .map_or(0.0, |it| join::best_chance(&thing.army, it.mood, it.courage, scene.map.edition));
    // The small subtraction keeps an exact percentage from being rounded up by a float's last digit.
    libm::ceil(chance * 100.0 - 1e-6) as u32
}
