//! The ground and its scenery.

use std::collections::BTreeSet;

use h5rmg_mechanics::catalogue::{Category, Entry, TextureRole};
use h5rmg_mechanics::settings::{Size, Terrain};
use h5rmg_mechanics::terrain::{GROUND_LEVEL, ROCK_LEVEL};
use h5rmg_mechanics::{Catalogue, Map};

use crate::support::{entry, make, objects, settings};

#[test]
fn seeds_give_different_land() {
    let maps: Vec<Map> = (1..=10).map(|seed| make(&settings(2, Size::Tiny), seed).map).collect();
    for (n, a) in maps.iter().enumerate() {
        for b in &maps[..n] {
            let tiles = a.floors[0].passable.values().iter().zip(b.floors[0].passable.values());
            assert!(tiles.filter(|(a, b)| a != b).count() > 72 * 72 / 5);
        }
    }
}

#[test]
fn land_rolls_but_is_level_under_buildings() {
    let map = make(&settings(3, Size::Small), 1).map;
    let heights = &map.floors[0].heights;
    assert!(heights.values().iter().map(|height| height.to_bits()).collect::<BTreeSet<_>>().len() > 40);
    for building in objects(&map, Category::Town).chain(objects(&map, Category::Mine)) {
        let corners =
            building.tiles(entry(building).blocked()).flat_map(|it| [(it.x, it.y), (it.x + 1, it.y + 1)]);
        let levels: BTreeSet<u32> = corners.map(|(x, y)| heights.get(x, y).unwrap().to_bits()).collect();
        assert_eq!(levels.len(), 1, "{}", building.tile);
    }
}

#[test]
fn every_terrain_has_variations_and_scenery_of_its_own() {
    let mut settings = settings(7, Size::Medium);
    settings.terrains = Terrain::ALL.to_vec();
    let map = make(&settings, 1).map;
    for terrain in Terrain::ALL {
        let textures =
            map.floors[0].layers.iter().map(|layer| Catalogue::stock().texture(&layer.href).unwrap());
        let roles: BTreeSet<_> =
            textures.filter(|it| it.terrains.contains(terrain)).map(|it| it.role).collect();
        assert!(
            [TextureRole::Ground, TextureRole::Variation, TextureRole::Road]
                .iter()
                .all(|it| roles.contains(it))
        );
        assert!(
            map.objects
                .iter()
                .any(|it| matches!(entry(it), Entry::Scenery(it) if it.terrains.contains(terrain)))
        );
    }
}

#[test]
fn caves_are_lit_and_their_rock_lies_on_the_lattice() {
    let mut settings = settings(4, Size::Medium);
    settings.underground = true;
    let map = make(&settings, 1).map;
    let levels = &map.floors[1].levels;
    let lattice = (0..=135).step_by(3).flat_map(|y| (0..=135).step_by(3).map(move |x| levels[(x, y)]));
    assert_eq!(lattice.collect::<BTreeSet<_>>(), BTreeSet::from([GROUND_LEVEL, ROCK_LEVEL]));
    assert!((0..=136).all(|at| levels[(at, 0)] == ROCK_LEVEL && levels[(136, at)] == ROCK_LEVEL));
    assert!(map.objects.iter().filter(|object| !object.lights.is_empty()).count() > 20);
}
