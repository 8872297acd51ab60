//! Twins are equal without being copies.

use std::collections::BTreeSet;

use h5rmg_mechanics::catalogue::{ArtifactUse, Category, Entry};
use h5rmg_mechanics::rules::Threat;
use h5rmg_mechanics::settings::{Fairness, Size};
use h5rmg_mechanics::{Map, Tile};

use crate::support::{duels, entry, make, objects, settings, world};

fn duel(fairness: Fairness, seed: u64) -> Map {
    let mut settings = settings(2, Size::Small);
    settings.fairness = fairness;
    make(&settings, seed).map
}

fn turned(map: &Map, tile: Tile) -> Tile {
    let last = map.size as i32 - 1;
    Tile::new(last - tile.x, last - tile.y, tile.floor)
}

/// The share of usable objects that stand at another's turned place.
fn copied_share(map: &Map) -> f64 {
    let tiles: BTreeSet<Tile> = world(map).board.things.iter().map(|thing| thing.tile()).collect();
    tiles.iter().filter(|&&tile| tiles.contains(&turned(map, tile))).count() as f64 / tiles.len() as f64
}

#[test]
fn your_own_land_does_not_show_you_the_enemys() {
    for seed in 1..=4 {
        let [basic, advanced] = [Fairness::Basic, Fairness::Advanced].map(|it| copied_share(&duel(it, seed)));
        assert!(basic <= 0.25 && advanced <= 0.5, "seed {seed}: {basic} and {advanced}");
    }
}

#[test]
fn every_guard_has_a_twin_that_is_a_like_fight() {
    for made in duels() {
        let world = world(&made.map);
        let guards = world.board.select(|thing| thing.category == Category::Monster);
        let threats: Vec<Threat> = guards.map(|(_, guard)| Threat::of(&guard.army)).collect();
        let is_alone = |threat: &&Threat| threats.iter().filter(|other| other.is_like(threat)).count() < 2;
        assert_eq!(threats.iter().find(is_alone), None);
    }
}

#[test]
fn at_expert_both_sides_find_artifacts_of_like_use() {
    for seed in 1..=10 {
        let map = duel(Fairness::Expert, seed);
        let mut uses: Vec<ArtifactUse> = objects(&map, Category::Artifact)
            .filter_map(|it| if let Entry::Artifact(row) = entry(it) { Some(row.used_for) } else { None })
            .collect();
        uses.sort_unstable();
        assert!(
            uses.len() >= 4 && uses.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]),
            "{uses:?}"
        );
    }
}
