use super::map::*;
use h5rmg_audit::{FaultKind, survey};
use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::map::{Body, Courage, Mood, Stack};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::settings::{Edition, Fairness, Monsters};

#[test]
fn the_monster_level_sets_the_median_and_the_strongest() {
    let mut duel = Duel::new();
    duel.settings().monsters = Monsters::Weak;
    assert!(fault(&duel.audit(), FaultKind::MonsterLevel).text.contains("median stack is 25"));
    duel.settings().monsters = Monsters::Hairy;
    assert_fault_at(&duel.audit(), FaultKind::MonsterLevel, at(28, 52));
}

#[test]
fn the_opening_needs_cheap_wood_and_a_way_out() {
    let mut duel = Duel::new();
    let army = vec![Stack { creature: "CREATURE_PEASANT".into(), count: 37 }];
    duel.object(SAWMILL).body = Body::Mine { owner: None, army };
    assert_fault_at(&duel.audit(), FaultKind::Opening, SAWMILL);
    duel.remove(SAWMILL);
    assert_fault_at(&duel.audit(), FaultKind::Opening, GATE);

    let mut duel = Duel::new();
    duel.guard(BORDER_GUARD).count = Some(100);
    assert_passes(&duel.audit_at(Fairness::None));
    duel.guard(YARD_GUARD).count = Some(108);
    assert_fault_at(&duel.audit(), FaultKind::Opening, YARD_GUARD);
}

#[test]
fn a_stated_way_out_may_be_strong_and_the_verdict_says_so() {
    let mut duel = Duel::new();
    duel.guard(BORDER_GUARD).count = Some(100);
    duel.guard(YARD_GUARD).count = Some(108);
    let says_so =
        |duel: &Duel| duel.audit().rules.iter().any(|rule| rule.contains("may be above 15000 Power"));
    assert!(!says_so(&duel));
    duel.manifest().strong_exit = true;
    assert_passes(&duel.audit_at(Fairness::None));
    assert!(says_so(&duel));
    duel.manifest().revision = 1;
    assert_fault_at(&duel.audit_at(Fairness::None), FaultKind::Opening, YARD_GUARD);
}

#[test]
fn a_ban_means_what_it_did_in_the_maps_revision() {
    let mut duel = Duel::new();
    duel.settings().ban = vec!["artifact_relic".to_owned()];
    assert_fault_at(&duel.audit(), FaultKind::Ban, RELIC);
    duel.manifest().revision = 1;
    assert_passes(&duel.audit());
}

#[test]
fn freezing_a_guard_keeps_the_route_open() {
    let mut duel = Duel::new();
    duel.guard(BORDER_GUARD).count = Some(1000);
    assert_fault_at(&duel.audit(), FaultKind::Unwinnable, twin(GATE));
    duel.guard(BORDER_GUARD).frozen = true;
    assert_passes(&duel.audit_at(Fairness::None));
}

#[test]
fn a_huge_stack_must_be_frozen_and_never_join() {
    let mut duel = Duel::new();
    duel.object(POCKET_GUARD).href = href("CREATURE_BLACK_DRAGON");
    duel.guard(POCKET_GUARD).count = Some(1_785_714);
    assert_fault_at(&duel.audit(), FaultKind::StackCeiling, POCKET_GUARD);
    duel.guard(POCKET_GUARD).frozen = true;
    assert_fault_at(&duel.audit(), FaultKind::PriceOverflow, POCKET_GUARD);
    duel.guard(POCKET_GUARD).courage = Courage::AlwaysFight;
    assert_passes(&duel.audit_at(Fairness::None));
}

#[test]
fn only_a_passage_guard_must_withstand_a_weak_diplomat() {
    let mut duel = Duel::new();
    duel.guard(POCKET_GUARD).mood = Mood::Aggressive;
    assert_passes(&duel.audit_at(Fairness::None));
    duel.guard(YARD_GUARD).mood = Mood::Aggressive;
    assert_fault_at(&duel.audit(), FaultKind::Bribe, YARD_GUARD);
}

#[test]
fn no_joiners_lists_each_stack_with_its_chance() {
    let mut duel = Duel::new();
    duel.settings().no_joiners = true;
    assert_eq!(duel.audit().faults.len(), 10);
    duel.never_join();
    assert_passes(&duel.audit());
    let guard = duel.guard(POCKET_GUARD);
    (guard.courage, guard.mood) = (Courage::CanFleeJoin, Mood::Wild);
    assert!(fault(&duel.audit(), FaultKind::Joiner).text.ends_with("55%"));
}

#[test]
fn an_empty_list_keeps_no_ban() {
    let mut duel = Duel::new();
    duel.settings().ban = vec!["Sword of Might".to_owned()];
    let verdict = duel.audit();
    assert_fault_at(&verdict, FaultKind::Ban, MINOR);
    assert!(verdict.faults.iter().any(|fault| fault.text.contains("empty list of artifacts")));
}

#[test]
fn an_older_edition_lacks_newer_things() {
    let mut duel = Duel::new();
    duel.settings().edition = Edition::Base;
    assert!(fault(&duel.audit(), FaultKind::Edition).text.contains("shape"));
    duel.0.edition = Edition::Base;
    assert_passes(&duel.audit());
    duel.object(POCKET_GUARD).href = href("CREATURE_GOBLIN");
    duel.paint("snow", 0..=0, 0..=0);
    let verdict = duel.audit();
    assert_fault_at(&verdict, FaultKind::Edition, POCKET_GUARD);
    assert!(verdict.faults.iter().any(|fault| fault.text.contains("the ground snow")));
}

#[test]
fn the_survey_gives_recruits_weeks_and_overlays() {
    let mut duel = Duel::new();
    duel.guard(BORDER_GUARD).count = Some(150);
    duel.guard(YARD_GUARD).courage = Courage::AlwaysFight;
    let [easy, heroic] =
        [Difficulty::Easy, Difficulty::Heroic].map(|it| survey(&duel.0, Catalogue::stock(), it));
    let ours = &heroic.players[0];
    let recruits: Vec<_> = ours.recruits.iter().map(|recruit| recruit.guard.tile).collect();
    assert_eq!(recruits, [BORDER_GUARD, POCKET_GUARD]);
    assert_eq!(ours.recruitable_power, 150 * 201 + 30 * 41);

    let [yard, border, beyond, _] = &ours.passages[..] else { panic!("{:#?}", ours.passages) };
    assert_eq!(
        [yard, border, beyond].map(|it| it.guard.tile),
        [YARD_GUARD, BORDER_GUARD, twin(BORDER_GUARD)]
    );
    assert!(beyond.alone < border.alone && beyond.week == border.week);
    assert!(easy.players[0].passages[1].week < border.week);

    let overlay = &heroic.overlays[0];
    assert_eq!([(11, 39), (11, 36), (0, 0)].map(|tile| overlay.walk[tile]), [Some(0), Some(300), None]);
    assert_eq!(duel.audit().graph.zones[overlay.zone[(11, 36)].unwrap() as usize].starts, [0]);
}
