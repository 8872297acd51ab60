//! What the game still rolls, and what of that expert fairness forbids.

use std::collections::BTreeMap;

use super::findings::{Findings, Note};
use super::likeness::Allegiance;
use super::scene::Scene;
use super::thing::{Thing, ThingId};
use super::{FaultKind, Tally};
use h5rmg_mechanics::catalogue::{Category, Entry, Grant};
use h5rmg_mechanics::map::{Body, Courage};
use h5rmg_mechanics::settings::Fairness::Expert;
use h5rmg_mechanics::settings::{Bonus, Edition};

/// Objects that roll something small, or that every visitor rolls anew.
const SMALL_ROLLS: [(&str, &str); 6] = [
    ("dwarven_warren", "dwarven warrens' resources"),
    ("fountain_of_fortune", "fountains' luck"),
    ("mystical_garden", "gardens' gifts"),
    ("tavern", "taverns' heroes"),
    ("tree_of_knowledge", "trees of knowledge's prices"),
    ("windmill", "windmills' resources"),
];

pub(crate) fn check(scene: &Scene, found: &mut Findings) -> Vec<Tally> {
    let mut rolled: BTreeMap<&str, usize> = BTreeMap::new();
    for (id, thing) in scene.board.things.iter().enumerate() {
        let forbidden = forbidden_roll(thing);
        if forbidden.is_some() {
            let note = || Note::on(scene, id, "is left to the game's dice");
            found.unfair(FaultKind::Dice, Expert, note);
        }
        for what in forbidden.into_iter().chain(allowed_rolls(scene, id)) {
            *rolled.entry(what).or_default() += 1;
        }
    }
    if !scene.map.block_creature_weeks {
        rolled.insert("creature weeks", 1);
        found.unfair(FaultKind::Dice, Expert, || Note::new("creature weeks are on, and scatter new stacks"));
    }
    let open_bonuses = bonuses(scene, found);
    rolled.extend((open_bonuses > 0).then_some(("starting bonuses", open_bonuses)));
    rolled.into_iter().map(|(what, count)| Tally { what: what.to_owned(), count }).collect()
}

fn forbidden_roll<'a>(thing: &Thing<'a>) -> Option<&'a str> {
    match (thing.entry, &thing.object.body) {
        (Entry::Object(kind), _) if kind.is_left_to_dice() => Some(&kind.name),
        (Entry::Artifact(row), Body::Artifact { spell: None, .. })
            if row.grants == Some(Grant::RandomSpell) =>
        {
            Some("scrolls' and wands' spells")
        }
        (_, Body::Treasure { amount: None }) => Some("amounts in heaps and chests"),
        (_, Body::Shrine { spell: None }) => Some("shrines' spells"),
        _ => (thing.category == Category::Monster && thing.is_estimated).then_some("monsters' numbers"),
    }
}

fn allowed_rolls<'a>(scene: &Scene<'a>, id: ThingId) -> impl Iterator<Item = &'a str> {
    let thing = scene.thing(id);
    let is_town = thing.category == Category::Town;
    let has_faction = is_town || thing.id().starts_with("dwelling_random");
    let rolls = [
        (thing.category == Category::Bank, "banks' guards and prizes"),
        (is_town, "towns' guild spells and tavern heroes"),
        (
            has_faction && Allegiance::of(scene, id) == Allegiance::Random,
            "neutral towns' and dwellings' factions",
        ),
        (
            thing.monster().is_some_and(|it| it.courage == Courage::CanFleeJoin),
            "whether monsters join or flee",
        ),
    ];
    let small = SMALL_ROLLS.into_iter().map(|(id, what)| (thing.id() == id, what));
    rolls.into_iter().chain(small).filter(|&(is_rolled, _)| is_rolled).map(|(_, what)| what)
}

/// Returns how many starting bonuses are not a known sum of gold.
fn bonuses(scene: &Scene, found: &mut Findings) -> usize {
    let bonus = |seat: usize| scene.map.players.iter().find(|slot| slot.seat == seat).map(|slot| slot.bonus);
    let first = scene.players.first().and_then(|player| bonus(player.seat()));
    // Older editions' files cannot fix the bonus, and a host may choose to leave it open.
    let is_chosen = scene.map.manifest.as_ref().is_some_and(|it| it.settings.bonus == Bonus::Lobby);
    let may_be_open = scene.map.edition < Edition::Toe || is_chosen;
    for player in &scene.players {
        let own = bonus(player.seat());
        if own != first || (own == Some(Bonus::Lobby) && !may_be_open) {
            let text = || format!("the starting bonus of {player} is not fixed to the same as everybody's");
            found.unfair(FaultKind::Dice, Expert, || Note::new(text()).at(scene.start(player)).of(player));
        }
    }
    scene.players.iter().filter(|player| bonus(player.seat()) != Some(Bonus::Gold)).count()
}
