//! Twin guards of about one Power that are not an equal fight.

use super::map::*;
use h5rmg_audit::FaultKind;
use h5rmg_mechanics::catalogue::{CombatStyle, Creature};
use h5rmg_mechanics::map::Stack;
use h5rmg_mechanics::settings::Fairness::Basic;
use h5rmg_mechanics::{Catalogue, Tile};

const POWER: u64 = 6000;

/// The creatures of the low tiers that fight in a style, by rising threat.
fn creatures(style: CombatStyle) -> Vec<&'static Creature> {
    let all = Catalogue::stock().creatures().iter();
    let mut found: Vec<_> = all.filter(|it| it.tier <= 3 && it.combat_style() == style).collect();
    found.sort_by_key(|it| it.threat_percent);
    found
}

fn count(creature: &Creature, power: u64) -> u32 {
    (power / creature.power.0) as u32
}

fn guarded_by(post: Tile, twins: [&Creature; 2]) -> Duel {
    let mut duel = Duel::new();
    for (tile, creature) in [post, twin(post)].into_iter().zip(twins) {
        duel.object(tile).href = creature.href.clone();
        duel.guard(tile).count = Some(count(creature, POWER));
    }
    duel
}

#[track_caller]
fn assert_unequal_from_revision_2(twins: [&Creature; 2], reason: &str) {
    for post in [POCKET_GUARD, YARD_GUARD] {
        let mut duel = guarded_by(post, twins);
        let verdict = duel.audit_at(Basic);
        assert!(fault(&verdict, FaultKind::TwinGuards).text.contains(reason), "{:#?}", verdict.faults);
        duel.manifest().revision = 1;
        assert_passes(&duel.audit_at(Basic));
    }
}

#[test]
fn a_fast_walker_is_no_twin_of_a_slow_one() {
    assert_unequal_from_revision_2(
        [CombatStyle::Fast, CombatStyle::Slow].map(|it| creatures(it)[0]),
        "kind of fight",
    );
}

#[test]
fn twins_of_one_style_are_a_like_threat() {
    let slow = creatures(CombatStyle::Slow);
    assert_unequal_from_revision_2([slow[0], slow[slow.len() - 1]], "threat");
    assert_passes(
        &guarded_by(POCKET_GUARD, [slow[slow.len() / 2], slow[slow.len() / 2 + 1]]).audit_at(Basic),
    );
}

#[test]
fn a_mixed_guard_goes_by_its_strongest_stack() {
    let [slow, shooter] = [CombatStyle::Slow, CombatStyle::Shooter].map(|it| creatures(it)[0]);
    let mixed = |shooters: [u64; 2]| {
        let mut duel = guarded_by(POCKET_GUARD, [slow; 2]);
        for (tile, power) in [POCKET_GUARD, twin(POCKET_GUARD)].into_iter().zip(shooters) {
            duel.guard(tile).others =
                vec![Stack { creature: shooter.id.clone(), count: count(shooter, power) }];
        }
        duel.audit_at(Basic)
    };
    assert_passes(&mixed([POWER - 600, POWER - 300]));
    assert!(fault(&mixed([POWER - 300, POWER + 300]), FaultKind::TwinGuards).text.contains("kind of fight"));
}
