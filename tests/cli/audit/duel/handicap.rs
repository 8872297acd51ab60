//! The audit allows the declared handicap, and no other head start.

use super::map::*;
use h5rmg_audit::FaultKind;
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::{Fairness, Handicap};
use h5rmg_mechanics::{Catalogue, Tile};

fn own(duel: &mut Duel, mine: Tile, owner: Option<usize>) {
    duel.object(mine).body = Body::Mine { owner, army: Vec::new() };
}

fn build_up(duel: &mut Duel, handicap: Handicap) {
    let Body::Town(town) = &mut duel.object(twin(GATE)).body else { panic!("no town") };
    town.buildings = Catalogue::stock().with_handicap(&[], handicap, None);
}

/// The east is the computer's, with a mild handicap.
fn aided() -> Duel {
    let mut duel = Duel::new();
    (duel.settings().computer, duel.settings().handicap) = (vec![1], Handicap::Mild);
    duel.0.players[1].human = false;
    [SAWMILL, ORE_PIT].into_iter().for_each(|mine| own(&mut duel, twin(mine), Some(1)));
    build_up(&mut duel, Handicap::Mild);
    duel
}

#[test]
fn a_declared_handicap_passes_even_on_a_mirror_map() {
    let mut duel = aided();
    let verdict = duel.audit();
    assert_passes(&verdict);
    assert!(verdict.rules.iter().any(|rule| rule.starts_with("Handicap: mild. The computer in seat 2")));

    duel.settings().handicap = Handicap::Strong;
    own(&mut duel, twin(GOLD_MINE), Some(1));
    build_up(&mut duel, Handicap::Strong);
    assert_passes(&duel.audit());
}

#[test]
fn undeclared_or_for_a_person_it_is_a_head_start() {
    let changes: [fn(&mut Duel); 3] = [
        |duel| duel.settings().handicap = Handicap::None,
        |duel| duel.0.players[1].human = true,
        |duel| (duel.0.players[1].human, duel.settings().computer) = (true, Vec::new()),
    ];
    for change in changes {
        let mut duel = aided();
        change(&mut duel);
        let verdict = duel.audit_at(Fairness::Basic);
        for tile in [GATE, SAWMILL, ORE_PIT] {
            assert_fault_at(&verdict, FaultKind::HeadStart, twin(tile));
        }
        assert!(verdict.rules.iter().all(|rule| !rule.contains("Handicap")));
        assert_fault_at(&duel.audit_at(Fairness::None), FaultKind::Manifest, twin(SAWMILL));
    }
    let mut duel = aided();
    duel.0.manifest = None;
    assert_eq!(duel.audit().level, Some(Fairness::None));
}

#[test]
fn more_or_less_than_is_declared_fails_at_every_level() {
    type Change = fn(&mut Duel);
    let changes: [(Change, Tile); 5] = [
        (|duel| own(duel, twin(GOLD_MINE), Some(1)), twin(GOLD_MINE)),
        (|duel| own(duel, SAWMILL, Some(1)), SAWMILL),
        (|duel| own(duel, twin(ORE_PIT), None), twin(ORE_PIT)),
        (|duel| build_up(duel, Handicap::Strong), twin(GATE)),
        (|duel| build_up(duel, Handicap::None), twin(GATE)),
    ];
    for (change, tile) in changes {
        let mut duel = aided();
        change(&mut duel);
        assert_fault_at(&duel.audit_at(Fairness::None), FaultKind::Manifest, tile);
    }
}
