use super::map::*;
use h5rmg_audit::{FaultKind, Measure, Outcome};
use h5rmg_mechanics::map::{Body, Follows, Mood};
use h5rmg_mechanics::settings::Fairness::{self, Advanced, Basic, Expert};

/// The fault that the change causes at the lowest level that forbids it. The level below must pass.
#[track_caller]
fn assert_first_fails_at(duel: &Duel, level: Fairness, kind: FaultKind) {
    let below = Fairness::ALL[level as usize - 1];
    let verdict = duel.audit_at(below);
    assert_passes(&verdict);
    assert_eq!(verdict.level, Some(below));
    assert_eq!(fault(&duel.audit_at(level), kind).level, Some(level));
}

#[test]
fn the_figures_are_those_worked_out_by_hand() {
    let verdict = Duel::new().audit();
    assert!(verdict.gaps.iter().all(|gap| gap.gap == 0.0));
    let row = &verdict.players[0];
    // The rooms, less the buildings, less three tiles of each guard's zone in the start.
    assert_eq!(row.area, 22 * 32 + 22 * 16 - (88 + 7 + 10 + 8 + 3) - 3 * 3);
    assert_eq!(row.value, 3500 + 3500 + 14_000 + 2000 + 5 * 125 + 5 * 125 + 1500 + 9500);
    assert_eq!((row.towns, row.mines, row.gate), (1, 3, Some(2 * 40 * 201)));
    // 49 columns from gate to gate, and 9 of those steps are diagonal.
    assert_eq!(row.walk, Some(40 * 100 + 9 * 141));
}

#[test]
fn roads_and_foreign_ground_change_the_walk_and_starting_ground_does_not() {
    let walk_on = |texture: &str, xs| {
        let mut duel = Duel::new();
        duel.paint(texture, xs, 0..=72);
        duel.audit().players[0].walk.unwrap()
    };
    let on_grass = walk_on("grass", 0..=72);
    assert_eq!(walk_on("dirtroad", 24..=26), on_grass - (141 - 106) - (100 - 75));
    assert_eq!(walk_on("sand_dunes", 24..=25), on_grass + 3 * 50);
    assert_eq!(walk_on("sand_dunes", 0..=25), on_grass);
}

#[test]
fn a_slightly_stronger_border_guard_is_basic_only() {
    let mut duel = Duel::new();
    duel.guard(BORDER_GUARD).count = Some(42);
    assert_first_fails_at(&duel, Advanced, FaultKind::Gate);
    assert_fault_at(&duel.audit_at(Advanced), FaultKind::TwinGuards, BORDER_GUARD);
}

#[test]
fn equal_power_must_be_the_same_kind_of_fight() {
    let mut duel = Duel::new();
    duel.object(POCKET_GUARD).href = href("CREATURE_ARCHER");
    duel.guard(POCKET_GUARD).count = Some(9);
    assert_first_fails_at(&duel, Basic, FaultKind::TwinGuards);
}

#[test]
fn twin_guards_have_the_same_mood_and_growth() {
    let (mut wild, mut frozen) = (Duel::new(), Duel::new());
    wild.guard(YARD_GUARD).mood = Mood::Wild;
    frozen.guard(POCKET_GUARD).frozen = true;
    for (duel, tile) in [(wild, YARD_GUARD), (frozen, POCKET_GUARD)] {
        assert_first_fails_at(&duel, Basic, FaultKind::TwinGuards);
        assert_fault_at(&duel.audit(), FaultKind::TwinGuards, tile);
    }
}

#[test]
fn another_amount_or_pocket_guard_is_advanced_only() {
    let (mut richer, mut harder) = (Duel::new(), Duel::new());
    richer.object(HEAP).body = Body::Treasure { amount: Some(6) };
    harder.guard(POCKET_GUARD).count = Some(31);
    for duel in [richer, harder] {
        assert_first_fails_at(&duel, Expert, FaultKind::Stock);
        assert_first_fails_at(&duel, Expert, FaultKind::TwinObjects);
    }
}

#[test]
fn twin_dwellings_take_their_faction_in_the_same_way() {
    for follows in [Follows::Nobody, Follows::Player(1)] {
        let mut duel = Duel::new();
        duel.object(DWELLING).body = Body::Dwelling { owner: None, follows };
        assert_first_fails_at(&duel, Basic, FaultKind::TwinFactions);
    }
    let mut duel = Duel::new();
    duel.object(DWELLING).body = Body::Dwelling { owner: None, follows: Follows::Town(0) };
    assert_passes(&duel.audit());
}

#[test]
fn a_missing_mine_names_the_player_who_lacks_it() {
    let mut duel = Duel::new();
    duel.remove(twin(GOLD_MINE));
    assert_first_fails_at(&duel, Basic, FaultKind::Value);
    let verdict = duel.audit_at(Basic);
    assert_eq!(
        [FaultKind::Value, FaultKind::TwinObjects].map(|kind| fault(&verdict, kind).seat),
        [Some(1); 2]
    );
}

#[test]
fn swapping_prizes_inside_the_shared_zone_is_seen() {
    let mut duel = Duel::new();
    duel.object(twin(RELIC)).href = href("SWORD_OF_RUINS");
    duel.object(MINOR).href = href("RING_OF_MAGI");
    assert_first_fails_at(&duel, Advanced, FaultKind::Prize);
    let verdict = duel.audit_at(Expert);
    assert!(verdict.gaps.iter().all(|gap| gap.gap == 0.0 || gap.measure == Measure::Prize));
}

#[test]
fn a_shared_zone_holds_as_much_for_each_player() {
    let mut duel = Duel::new();
    duel.put("gold_pile", at(35, 35), Body::Treasure { amount: Some(9) });
    assert_first_fails_at(&duel, Expert, FaultKind::TwinObjects);
    assert_fault_at(&duel.audit_at(Expert), FaultKind::TwinObjects, at(35, 35));
}

#[test]
fn expert_artifacts_may_differ_within_a_fifth_in_price_and_mirrored_ones_not_at_all() {
    let with_minor = |wanted: fn(u32) -> bool| {
        let mut minors =
            h5rmg_mechanics::Catalogue::stock().artifacts().iter().filter(|row| row.class.name() == "minor");
        let other = minors
            .find(|row| row.id != "SWORD_OF_RUINS" && row.grants.is_none() && wanted(row.cost))
            .unwrap();
        let mut duel = Duel::new();
        duel.object(MINOR).href = other.href.clone();
        duel
    };
    let alike = with_minor(|cost| cost == 5000);
    assert_passes(&alike.audit_at(Expert));
    assert_fault_at(&alike.audit(), FaultKind::Mirror, MINOR);
    assert_first_fails_at(&with_minor(|cost| cost < 4000), Expert, FaultKind::TwinObjects);
}

#[test]
fn one_tree_breaks_the_mirror() {
    let mut duel = Duel::new();
    duel.plant(at(44, 21));
    assert_passes(&duel.audit_at(Expert));
    assert_fault_at(&duel.audit(), FaultKind::Mirror, at(44, 21));
}

#[test]
fn twin_zones_have_the_same_ground() {
    let mut duel = Duel::new();
    duel.paint("dirt_darkground", 0..=24, 0..=17);
    fault(&duel.audit_at(Basic), FaultKind::TwinGround);
}

#[test]
fn expert_leaves_nothing_big_to_the_dice() {
    let changes: [fn(&mut Duel); 4] = [
        |duel| duel.0.block_creature_weeks = false,
        |duel| {
            [HEAP, twin(HEAP)]
                .into_iter()
                .for_each(|at| duel.object(at).body = Body::Treasure { amount: None })
        },
        |duel| [MINOR, twin(MINOR)].into_iter().for_each(|at| duel.object(at).href = href("artifact_minor")),
        |duel| {
            [at(12, 28), twin(at(12, 28))]
                .into_iter()
                .for_each(|at| duel.put("wagon", at, Body::Building { group: 0 }))
        },
    ];
    let rolled_before = Duel::new().audit().rolled.len();
    for change in changes {
        let mut duel = Duel::new();
        change(&mut duel);
        assert_first_fails_at(&duel, Expert, FaultKind::Dice);
        assert_eq!(duel.audit().rolled.len(), rolled_before + 1);
    }
}

#[test]
fn a_second_passage_for_one_side_breaks_the_shape() {
    let mut duel = Duel::new();
    duel.fell(at(20, 18));
    duel.fell(at(20, 19));
    duel.put("CREATURE_ARCHER", at(20, 19), monster(20));
    assert_first_fails_at(&duel, Basic, FaultKind::Shape);
}

#[test]
fn a_forged_manifest_fails_at_every_level() {
    let forgeries: [fn(&mut h5rmg_mechanics::Manifest); 7] = [
        |manifest| (manifest.zones[0].orbit, manifest.zones[2].orbit) = (1, 0),
        |manifest| manifest.zones.iter_mut().enumerate().for_each(|(orbit, claim)| claim.orbit = orbit),
        |manifest| manifest.zones.retain(|claim| claim.orbit != 1),
        |manifest| manifest.zones[0].tile = at(24, 45),
        |manifest| manifest.zones[0].tile = at(-5, 900),
        |manifest| manifest.settings.players = 3,
        |manifest| manifest.settings.teams = vec![2],
    ];
    for forge in forgeries {
        let mut duel = Duel::new();
        forge(duel.manifest());
        fault(&duel.audit_at(Fairness::None), FaultKind::Manifest);
    }
}

#[test]
fn a_map_without_a_manifest_gets_its_highest_level() {
    let mut duel = Duel::new();
    duel.0.manifest = None;
    let verdict = duel.audit();
    assert_eq!(verdict.level, Some(Expert));
    let mut orbits: Vec<_> = verdict.graph.zones.iter().filter_map(|zone| zone.orbit).collect();
    orbits.sort_unstable();
    assert_eq!(orbits, [0, 0, 1, 1, 2]);

    duel.guard(POCKET_GUARD).count = Some(31);
    assert_eq!(duel.audit().level, Some(Advanced));
    duel.guard(YARD_GUARD).count = Some(21);
    assert_eq!(duel.audit().level, Some(Basic));
    duel.remove(GOLD_MINE);
    assert_eq!((duel.audit().level, duel.audit().outcome), (Some(Fairness::None), Outcome::Pass));
}

#[test]
fn guards_that_the_game_rolls_leave_the_level_open() {
    let mut duel = Duel::new();
    [POCKET_GUARD, twin(POCKET_GUARD)].into_iter().for_each(|tile| duel.guard(tile).count = None);
    let verdict = duel.audit_at(Basic);
    assert_eq!((verdict.outcome, verdict.sound, verdict.level), (Outcome::Undecided, Some(true), None));
}
