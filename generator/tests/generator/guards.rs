//! How strong the guards are.

use h5rmg_audit::survey;
use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::map::{Body, Object};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::settings::{Monsters, Size};
use h5rmg_mechanics::{Catalogue, Power};

use crate::support::{entry, make, objects, settings};

/// Of an army of one stack.
fn power(object: &Object) -> Option<Power> {
    let (Body::Monster(monster), Entry::Creature(creature)) = (&object.body, entry(object)) else {
        return None;
    };
    monster.others.is_empty().then_some(creature.power * u64::from(monster.count?))
}

#[test]
fn far_guards_are_stronger_than_near_ones() {
    let map = make(&settings(2, Size::Medium), 1).map;
    let walks = &survey(&map, Catalogue::stock(), Difficulty::Normal).overlays[0].walk;
    let walk_and_power = |guard: &Object| Some(((*walks.get(guard.tile.x, guard.tile.y)?)?, power(guard)?));
    let mut guards: Vec<_> = objects(&map, Category::Monster).filter_map(walk_and_power).collect();
    guards.sort_unstable();
    let thirds: Vec<Power> =
        guards.chunks_exact(guards.len() / 3).map(|it| it.iter().map(|it| it.1).sum()).collect();
    assert!(thirds[0] < thirds[1] && thirds[1] < thirds[2], "{thirds:?}");
}

#[test]
fn the_strongest_guard_rises_with_the_level_and_not_with_the_size() {
    let mut weaker = 0.0;
    for &monsters in Monsters::ALL {
        let [small, large] = [Size::Tiny, Size::Medium].map(|size| {
            let mut settings = settings(2, size);
            settings.monsters = monsters;
            make(&settings, 1).judgement.census.strongest.unwrap().power as f64
        });
        assert!(
            (small / large - 1.0).abs() < 0.12 && small > 1.5 * weaker,
            "{monsters}: {small} and {large}"
        );
        weaker = small;
    }
}
