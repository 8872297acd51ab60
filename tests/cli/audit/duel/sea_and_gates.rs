//! A pond in each start, and border guards.

use super::map::*;
use h5rmg_audit::{FaultKind, Verdict};
use h5rmg_mechanics::map::{Body, Stack};
use h5rmg_mechanics::settings::Fairness::{Expert, None as Unfair};
use h5rmg_mechanics::{Catalogue, Offset, Tile};

const SHIPYARD: Tile = at(11, 28);
const FLOTSAM: Tile = at(15, 29);
const IN_START: Tile = at(4, 47);
const IN_YARD: Tile = at(20, 13);

fn yard(x: i32) -> Body {
    Body::Shipyard { launch: Offset::new(x, 0) }
}

fn flood(duel: &mut Duel, tile: Tile) {
    duel.0.floors[0].rivers[(2 * tile.x as usize + 1, 2 * tile.y as usize + 1)] = 255;
}

fn with_ponds() -> Duel {
    let mut duel = Duel::new();
    tiles(14..=16, 27..=29).flat_map(|tile| [tile, twin(tile)]).for_each(|tile| flood(&mut duel, tile));
    duel.put_pair(["shipyard"; 2], SHIPYARD, [yard(3), yard(-3)]);
    duel.put_pair(["flotsam"; 2], FLOTSAM, [2, 2].map(|it| Body::Treasure { amount: Some(it) }));
    duel
}

/// A border guard stands in the way to each yard, behind its monster.
fn with_gates(tent: Tile) -> Duel {
    let mut duel = Duel::new();
    for tile in tiles(2..=23, 15..=16).filter(|tile| !(5..=6).contains(&tile.x)) {
        [tile, twin(tile)].into_iter().for_each(|tile| duel.plant(tile));
    }
    duel.put_pair(["border_guard_red", "border_guard_blue"], at(6, 15), [Body::Tent, Body::Tent]);
    duel.put_pair(["keymaster_red", "keymaster_blue"], tent, [Body::Tent, Body::Tent]);
    duel
}

fn kinds(verdict: &Verdict) -> Vec<FaultKind> {
    let mut kinds = Vec::from_iter(verdict.faults.iter().map(|fault| fault.kind));
    kinds.dedup();
    kinds
}

#[test]
fn twin_ponds_are_sound_and_fair_and_survive_the_archive() {
    let mut duel = with_ponds();
    duel.put_pair(["keymaster_red"; 2], IN_START, [Body::Tent, Body::Tent]);
    assert_passes(&duel.audit());
    let bytes = h5rmg_output::archive::write(&duel.0, Catalogue::stock()).unwrap();
    let mut read = Duel(h5rmg_output::archive::read(&bytes).unwrap());
    assert_eq!([SHIPYARD, IN_START].map(|door| read.object(door).body.clone()), [yard(3), Body::Tent]);
    assert_passes(&read.audit());
}

#[test]
fn a_shipyard_must_launch_onto_water_that_a_hero_can_board_from() {
    for (launch, words) in [(2, "dry or closed ground"), (4, "no hero can board")] {
        let mut duel = with_ponds();
        duel.object(SHIPYARD).body = yard(launch);
        let verdict = duel.audit_at(Unfair);
        assert_fault_at(&verdict, FaultKind::DryShipyard, SHIPYARD);
        assert!(fault(&verdict, FaultKind::DryShipyard).text.contains(words));
        assert_fault_at(&verdict, FaultKind::Unreachable, FLOTSAM);
    }
}

#[test]
fn everything_keeps_to_its_element_from_the_second_revision_on() {
    for (id, tile) in [("sea_chest", IN_START), ("chest", at(16, 28))] {
        let mut duel = with_ponds();
        duel.put(id, tile, Body::Treasure { amount: Some(2) });
        assert_fault_at(&duel.audit_at(Unfair), FaultKind::OutOfElement, tile);
        duel.manifest().revision = 1;
        assert_passes(&duel.audit_at(Unfair));
    }
}

#[test]
fn no_monster_touches_water_that_is_sailed_on() {
    let touches = |mut duel: Duel, x| {
        duel.put("CREATURE_PEASANT", at(x, 30), monster(30));
        kinds(&duel.audit_at(Unfair)).contains(&FaultKind::ShoreMonster)
    };
    let mut unsailed = with_ponds();
    unsailed.remove(SHIPYARD);
    assert_eq!(
        [touches(with_ponds(), 17), touches(with_ponds(), 18), touches(unsailed, 17)],
        [true, false, false]
    );
}

#[test]
fn starts_are_joined_by_land() {
    let mut by_sea = Duel::new();
    tiles(34..=37, 20..=51).for_each(|tile| flood(&mut by_sea, tile));
    by_sea.put_pair(["shipyard"; 2], at(31, 30), [yard(3), yard(-3)]);
    let mut by_key = Duel::new();
    tiles(35..=36, 20..=51).filter(|tile| !(35..=36).contains(&tile.y)).for_each(|tile| by_key.plant(tile));
    by_key.put("border_guard_red", at(36, 35), Body::Tent);
    by_key.put_pair(["keymaster_red"; 2], IN_START, [Body::Tent, Body::Tent]);
    for duel in [by_sea, by_key] {
        let verdict = duel.audit_at(Unfair);
        assert_fault_at(&verdict, FaultKind::NoLandRoute, twin(GATE));
        assert_eq!(kinds(&verdict), [FaultKind::NoLandRoute]);
    }
}

#[test]
fn each_player_may_have_a_colour_of_its_own() {
    assert_passes(&with_gates(IN_START).audit_at(Expert));
}

#[test]
fn a_tent_that_is_farther_off_lengthens_the_walk() {
    let mut duel = with_gates(IN_START);
    duel.remove(IN_START);
    duel.put("keymaster_red", at(34, 45), Body::Tent);
    assert_fault_at(&duel.audit_at(Expert), FaultKind::Walk, GOLD_MINE);
}

#[test]
fn a_border_guard_needs_a_tent_that_is_not_behind_it() {
    let mut tentless = with_gates(IN_START);
    tentless.remove(IN_START);
    assert_fault_at(&tentless.audit_at(Unfair), FaultKind::NoKey, at(6, 15));
    assert_fault_at(&with_gates(IN_YARD).audit_at(Unfair), FaultKind::NoKey, IN_YARD);

    let mut crossed = with_gates(IN_YARD);
    crossed.object(IN_YARD).href = href("keymaster_blue");
    crossed.object(twin(IN_YARD)).href = href("keymaster_red");
    assert_fault_at(&crossed.audit_at(Unfair), FaultKind::NoKey, IN_YARD);
}

#[test]
fn a_garrison_guards_a_passage_while_it_has_an_army() {
    let with_garrisons = |count| {
        let mut duel = Duel::new();
        let garrison =
            Body::Garrison { owner: None, army: vec![Stack { creature: "CREATURE_FOOTMAN".into(), count }] };
        for tile in [BORDER_GUARD, twin(BORDER_GUARD)] {
            duel.remove(tile);
            [-1, 1].into_iter().for_each(|y| duel.fell(tile + Offset::new(0, y)));
            duel.put("garrison_dwarven", tile, garrison.clone());
            duel.object(tile).facing = h5rmg_mechanics::Facing::new(1);
        }
        duel.audit_at(Expert)
    };
    assert_passes(&with_garrisons(40));
    assert_eq!(with_garrisons(40).players[0].gate, Some(2 * 40 * 201));
    fault(&with_garrisons(0), FaultKind::Leak);
}
