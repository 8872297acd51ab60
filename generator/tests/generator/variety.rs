//! How much one map differs from the next.

use std::collections::{BTreeMap, BTreeSet};

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Category, Grade, ObjectKind, Trait};
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::{Edition, Size};

use crate::support::{duels, entry, make, objects, settings, world};

fn suits_any_map(kind: &ObjectKind) -> bool {
    use Category::{Garrison, Monster, Portal, Town};
    kind.grade != Grade::Unknown
        && kind.edition <= Edition::Toe
        && kind.faction.is_none()
        && !kind.has(Trait::OnRequest)
        && !kind.has(Trait::Afloat)
        && !kind.has(Trait::Placeholder)
        && ![Town, Monster, Portal, Garrison].contains(&kind.category)
}

#[test]
fn forty_duels_show_every_object() {
    let placed = duels().iter().flat_map(|made| &made.map.objects).filter_map(|it| entry(it).object());
    let seen: BTreeSet<&str> = placed.map(|kind| kind.id.as_str()).collect();
    let suitable = Catalogue::stock().objects().iter().filter(|kind| suits_any_map(kind));
    let missing: Vec<&str> = suitable.map(|kind| kind.id.as_str()).filter(|id| !seen.contains(id)).collect();
    assert_eq!(missing, [""; 0]);
    let mut all = duels().iter().flat_map(|made| &made.map.objects);
    assert!(all.any(|it| matches!(it.body, Body::Artifact { spell: Some(_), .. })), "no scroll");
}

#[test]
fn many_creatures_take_turns_at_the_sawmills_and_ore_pits() {
    let mut turns: BTreeMap<String, usize> = BTreeMap::new();
    for made in duels() {
        let world = world(&made.map);
        for (_, mine) in world.board.select(|thing| thing.row().is_some_and(ObjectKind::is_opening_mine)) {
            let is_beside = |x: i32, y: i32| (x - mine.tile().x).abs().max((y - mine.tile().y).abs()) <= 2;
            for guard in objects(&made.map, Category::Monster).filter(|it| is_beside(it.tile.x, it.tile.y)) {
                *turns.entry(entry(guard).name().to_owned()).or_default() += 1;
            }
        }
    }
    let all: usize = turns.values().sum();
    assert!(turns.len() >= 15 && turns.values().all(|&count| count * 5 < all), "{turns:?}");
}

#[test]
fn over_a_third_of_the_guards_are_mixed() {
    let guards = || duels().iter().flat_map(|made| objects(&made.map, Category::Monster));
    let mixed = guards().filter(|it| matches!(&it.body, Body::Monster(it) if !it.others.is_empty()));
    assert!(mixed.count() * 100 >= guards().count() * 35);
}

#[test]
fn no_ground_covers_three_quarters_of_a_map() {
    for made in duels() {
        let footing = world(&made.map).board.footing;
        let mut tiles: BTreeMap<u8, usize> = BTreeMap::new();
        for (step, &ground) in footing.steps().zip(&footing.ground) {
            *tiles.entry(ground).or_default() += usize::from(step.is_some());
        }
        let all: usize = tiles.values().sum();
        assert!(tiles.values().all(|&count| count * 4 <= all * 3), "{tiles:?}");
    }
}

#[test]
fn caves_have_no_grass() {
    let mut settings = settings(2, Size::Small);
    settings.underground = true;
    for seed in 1..=6 {
        let map = make(&settings, seed).map;
        let has_grass = |floor: usize| {
            format!("{:?}", Vec::from_iter(map.floors[floor].layers.iter().map(|it| &it.href)))
                .contains("/Grass/")
        };
        assert!(has_grass(0) && !has_grass(1), "seed {seed}");
    }
}
