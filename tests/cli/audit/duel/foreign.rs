//! The duel without its manifest: whom it favours, what is the designer's choice, and what is unsure.

use super::map::*;
use h5rmg_audit::{FaultKind, Measure, Outcome, Verdict};
use h5rmg_mechanics::map::{Body, Object};
use h5rmg_mechanics::script::Script;
use h5rmg_mechanics::settings::Fairness::{Basic, Expert};
use h5rmg_mechanics::{Facing, Tile};

/// Both block their own tile alone.
const ROUGH_BUSH: &str = "/MapObjects/Dirt/Bushs/DBushLeafs/DBushLeaf01.xdb#xpointer(/AdvMapStaticShared)";
const CATAPULT: &str = "/MapObjects/Catapult.(AdvMapStaticShared).xdb#xpointer(/AdvMapStaticShared)";

fn foreign() -> Duel {
    let mut duel = Duel::new();
    duel.0.manifest = None;
    duel
}

fn with(mut duel: Duel, href: &str, tile: Tile, body: Body) -> Duel {
    duel.0.objects.push(Object::new(&href.into(), tile, Facing::default(), body));
    duel
}

#[track_caller]
fn assert_says(verdict: &Verdict, favours: Option<usize>, words: &str) {
    assert!(verdict.favours == favours && verdict.balance.text.starts_with(words), "{:?}", verdict.balance);
}

#[test]
fn a_mirror_is_even() {
    assert_says(&foreign().audit(), None, "Even: no gap is wider than basic fairness allows.");
    assert_says(&Duel::new().audit(), None, "Even: no gap is wider than expert fairness allows.");
}

#[test]
fn the_side_with_the_weaker_guard_is_favoured_by_that_much() {
    for (seat, colour, tile) in [(0, "red", YARD_GUARD), (1, "blue", twin(YARD_GUARD))] {
        let mut duel = foreign();
        duel.guard(tile).count = Some(12);
        let words = format!("Favours {colour}: the guards on the way to its mines are 40% weaker");
        assert_says(&duel.audit(), Some(seat), &words);
        assert_eq!(duel.audit().balance.brief, format!("Favours {colour}."));
    }
}

#[test]
fn a_gap_counts_only_where_the_level_forbids_it() {
    let mut duel = foreign();
    duel.remove(HEAP);
    assert_says(&duel.audit(), None, "Even");
    assert_says(&duel.audit_at(Expert), Some(1), "Favours blue: its own ground is worth");
}

#[test]
fn what_a_seat_starts_with_counts() {
    let mut duel = foreign();
    duel.object(twin(GOLD_MINE)).body = Body::Mine { owner: Some(1), army: Vec::new() };
    assert_says(&duel.audit(), Some(1), "Favours blue: it starts with 1 mine, dwelling or garrison to 0");
    let hero = Body::Hero { owner: Some(0), army: vec![], artifacts: vec![], spells: vec![] };
    assert_says(
        &with(foreign(), "/Hero.xdb", GATE, hero).audit(),
        Some(0),
        "Favours red: it has 1 placed hero",
    );
}

#[test]
fn shared_ground_decides_where_the_measures_are_even() {
    let mut duel = foreign();
    duel.put("gold_pile", at(28, 33), Body::Treasure { amount: Some(2000) });
    assert_says(&duel.audit(), Some(0), "Favours red: the worth on shared ground is ");
}

#[test]
fn unlike_stock_favours_nobody() {
    let mut duel = foreign();
    duel.object(HEAP).href = href("ore_pile");
    assert_says(&duel.audit_at(Expert), None, "Uneven, but no side is best off: the sides differ in stock.");
}

#[test]
fn an_idle_guard_fails_our_map_and_is_another_designers_choice() {
    let [ours, theirs] = [Duel::new(), foreign()].map(|mut duel| {
        duel.put_pair(["CREATURE_PEASANT"; 2], at(15, 30), [monster(30), monster(30)]);
        duel.audit_at(Basic)
    });
    assert_fault_at(&ours, FaultKind::IdleGuard, at(15, 30));
    assert_passes(&theirs);
    assert!(ours.choices.is_empty());
    assert_eq!((theirs.choices[0].kind, theirs.choices[0].unsure), (FaultKind::IdleGuard, false));
}

#[test]
fn an_open_map_is_a_choice_and_has_no_own_ground_to_measure() {
    let mut duel = foreign();
    [BORDER_GUARD, twin(BORDER_GUARD)].into_iter().for_each(|tile| duel.remove(tile));
    let verdict = duel.audit();
    assert_eq!((verdict.outcome, verdict.choices[0].kind), (Outcome::Pass, FaultKind::Leak));
    let unmeasured = verdict.gaps.iter().filter(|gap| !gap.measured).map(|gap| gap.measure);
    assert_eq!(Vec::from_iter(unmeasured), [Measure::Towns, Measure::Area, Measure::Value, Measure::Voyage]);
    assert!(verdict.balance.text.contains("Not counted: own ground and worth"));
    assert_eq!(duel.audit_at(Basic).outcome, Outcome::Undecided);
}

#[test]
fn an_enemy_who_cannot_be_reached_breaks_the_game_and_a_mine_does_not() {
    assert_fault_at(
        &with(foreign(), CATAPULT, at(25, 35), Body::Static).audit(),
        FaultKind::Unreachable,
        GATE,
    );
    let verdict = with(foreign(), CATAPULT, at(5, 18), Body::Static).audit();
    assert_passes(&verdict);
    assert!(verdict.choices.iter().any(|it| (it.kind, it.tile) == (FaultKind::Unreachable, Some(GOLD_MINE))));
}

#[test]
fn a_fault_that_hangs_on_a_rough_footprint_or_a_script_is_a_doubt() {
    let mut scripted = with(foreign(), CATAPULT, at(25, 35), Body::Static);
    scripted.0.script = Script::Other;
    for duel in [with(foreign(), ROUGH_BUSH, at(25, 35), Body::Static), scripted] {
        let verdict = duel.audit();
        assert_eq!((verdict.outcome, verdict.sound), (Outcome::Undecided, None));
        assert!(verdict.doubts[0].to_string().starts_with("unreachable (unsure): "));
    }
}

#[test]
fn a_rough_footprint_on_which_nothing_hangs_withholds_nothing() {
    let mut duel = with(foreign(), ROUGH_BUSH, at(15, 30), Body::Static);
    assert_passes(&duel.audit_at(Expert));
    duel.remove(GOLD_MINE);
    let verdict = duel.audit_at(Basic);
    assert!(!fault(&verdict, FaultKind::Value).unsure && !verdict.balance.unsure);

    let ours = with(Duel::new(), ROUGH_BUSH, at(15, 30), Body::Static);
    assert_fault_at(&ours.audit(), FaultKind::UnknownObject, at(15, 30));
}

#[test]
fn a_rolled_guard_makes_its_toll_unsure_and_no_other_gap() {
    let mut duel = foreign();
    duel.guard(YARD_GUARD).count = None;
    let verdict = duel.audit_at(Basic);
    assert!(verdict.gap(Measure::Toll).unwrap().unsure && !verdict.gap(Measure::Walk).unwrap().unsure);
    assert_eq!((verdict.outcome, verdict.doubts[0].kind), (Outcome::Undecided, FaultKind::Toll));
    assert_says(&verdict, Some(1), "Favours blue");
}

#[test]
fn an_unknown_building_leaves_worth_unsure_and_an_unknown_guard_everything() {
    let unsure = |body| {
        let verdict = with(foreign(), "/Modded.xdb", at(15, 30), body).audit_at(Basic);
        assert_eq!(verdict.outcome, Outcome::Undecided);
        [Measure::Value, Measure::Gate].map(|it| verdict.gap(it).unwrap().unsure)
    };
    assert_eq!([Body::Building { group: 0 }, monster(5)].map(unsure), [[true, false], [true, true]]);
}
