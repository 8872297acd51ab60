use super::map::*;
use h5rmg_audit::{FaultKind, Outcome};
use h5rmg_mechanics::Grid;
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::Fairness;

fn portal(group: i32) -> Body {
    Body::Building { group }
}

#[test]
fn the_duel_is_sound_and_its_pockets_are_no_zones() {
    let verdict = Duel::new().audit();
    assert_passes(&verdict);
    assert_eq!((verdict.sound, verdict.level), (Some(true), Some(Fairness::Expert)));
    assert_eq!((verdict.graph.zones.len(), verdict.graph.links.len()), (5, 4));
}

#[test]
fn a_diagonal_gap_is_a_leak_but_no_way() {
    let mut duel = Duel::new();
    for tile in [at(24, 45), at(25, 46)] {
        duel.fell(tile);
        duel.fell(twin(tile));
    }
    let verdict = duel.audit();
    let leak = fault(&verdict, FaultKind::Leak).tile.unwrap();
    assert!([at(24, 45), at(25, 46)].iter().any(|&tile| leak == tile || leak == twin(tile)), "{leak}");
    assert_fault_at(&verdict, FaultKind::IdleGuard, BORDER_GUARD);

    let mut duel = Duel::new();
    h5rmg_mechanics::Offset::SIDES.into_iter().for_each(|side| duel.plant(HEAP + side));
    assert_fault_at(&duel.audit(), FaultKind::Unreachable, HEAP);
}

#[test]
fn an_entrance_in_a_corridor_plugs_it_and_a_pickup_does_not() {
    for (id, body, plugs) in
        [("star_axis", portal(0), true), ("gold_pile", Body::Treasure { amount: Some(1) }, false)]
    {
        let mut duel = Duel::new();
        duel.put(id, at(5, 18), body);
        let is_cut_off = duel
            .audit()
            .faults
            .iter()
            .any(|it| it.kind == FaultKind::Unreachable && it.tile == Some(GOLD_MINE));
        assert_eq!(is_cut_off, plugs, "{id}");
    }
}

#[test]
fn overlaps_and_shared_entrances_are_named() {
    let mut duel = Duel::new();
    duel.put("grass_birch03", at(5, 33), Body::Static);
    duel.put("gold_pile", HEAP, Body::Treasure { amount: Some(1) });
    let verdict = duel.audit();
    assert_fault_at(&verdict, FaultKind::Overlap, at(5, 33));
    assert_fault_at(&verdict, FaultKind::Overlap, HEAP);
}

#[test]
fn a_portal_needs_an_exit_of_its_kind_and_group() {
    let mut duel = Duel::new();
    duel.put("monolith_two_way", at(14, 22), portal(1));
    duel.put("monolith_two_way", twin(at(14, 22)), portal(2));
    duel.put("monolith_exit", at(20, 5), portal(1));
    assert_fault_at(&duel.audit(), FaultKind::UnpairedPortal, at(14, 22));

    duel.object(twin(at(14, 22))).body = portal(1);
    let verdict = duel.audit();
    assert!(verdict.faults.iter().all(|fault| fault.kind != FaultKind::UnpairedPortal));
    assert_fault_at(&verdict, FaultKind::Leak, at(14, 22));
}

#[test]
fn a_one_way_portal_leaks_one_way() {
    let mut duel = Duel::new();
    duel.put("monolith_entrance", at(14, 22), portal(1));
    duel.put("monolith_exit", twin(at(14, 22)), portal(1));
    let verdict = duel.audit();
    let leaks: Vec<_> =
        verdict.faults.iter().filter(|it| it.kind == FaultKind::Leak).map(|it| it.seat).collect();
    assert_eq!(leaks, [Some(0)]);
}

#[test]
fn a_guard_before_nothing_is_idle_and_a_heap_in_front_of_one_is_stolen() {
    let mut duel = Duel::new();
    duel.remove(POCKET_CHEST);
    duel.put("gold_pile", at(23, 34), Body::Treasure { amount: Some(1) });
    let verdict = duel.audit();
    assert_fault_at(&verdict, FaultKind::IdleGuard, POCKET_GUARD);
    assert_fault_at(&verdict, FaultKind::Stealable, at(23, 34));
}

#[test]
fn a_wall_needs_both_scenery_and_the_plane() {
    let mut duel = Duel::new();
    duel.remove(at(24, 45));
    duel.set_plane(at(24, 25), 1);
    duel.set_plane(at(25, 25), 1);
    let verdict = duel.audit();
    assert_fault_at(&verdict, FaultKind::InvisibleWall, at(24, 45));
    assert_fault_at(&verdict, FaultKind::SoftWall, at(25, 25));
}

#[test]
fn water_lava_and_cliffs_close_a_tile_and_a_ramp_does_not() {
    let is_yard_cut_off = |change: &dyn Fn(&mut Duel)| {
        let mut duel = Duel::new();
        change(&mut duel);
        duel.audit().faults.iter().any(|fault| fault.kind == FaultKind::Unreachable)
    };
    let step_up = |level: u8| Grid::from_fn(73, |_, y| if y <= 18 { level } else { 16 });
    assert!(is_yard_cut_off(&|duel| duel.0.floors[0].rivers[(11, 37)] = 141));
    assert!(!is_yard_cut_off(&|duel| duel.0.floors[0].rivers[(11, 37)] = 140));
    assert!(is_yard_cut_off(&|duel| duel.paint("water_lavaflow", 5..=5, 18..=18)));
    assert!(is_yard_cut_off(&|duel| duel.0.floors[0].levels = step_up(32)));
    assert!(!is_yard_cut_off(&|duel| duel.0.floors[0].levels = step_up(24)));
}

#[test]
fn an_unknown_object_fails_our_maps_and_leaves_the_level_of_other_peoples_open() {
    let mut duel = Duel::new();
    duel.object(at(24, 45)).href = "/MapObjects/Modded.xdb#xpointer(/AdvMapStaticShared)".into();
    assert_fault_at(&duel.audit(), FaultKind::UnknownObject, at(24, 45));

    duel.0.manifest = None;
    let verdict = duel.audit();
    assert_eq!((verdict.outcome, verdict.sound, verdict.level), (Outcome::Pass, Some(true), None));
    assert_eq!((&*verdict.unknown[0].what, verdict.unknown[0].count), ("/MapObjects/Modded.xdb", 1));
    assert_eq!((verdict.choices[0].kind, verdict.choices[0].unsure), (FaultKind::InvisibleWall, true));
    assert_eq!(duel.audit_at(Fairness::Basic).outcome, Outcome::Undecided);
}

#[test]
fn a_guard_where_three_zones_meet_joins_each_pair_of_them() {
    let mut duel = Duel::new();
    [at(24, 18), at(24, 19), at(25, 19)].into_iter().for_each(|tile| duel.fell(tile));
    duel.put("CREATURE_ARCHER", at(24, 19), monster(20));
    assert_eq!(duel.audit().graph.links.iter().filter(|link| link.tile == at(24, 19)).count(), 3);
}
