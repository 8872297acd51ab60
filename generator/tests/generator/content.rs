//! What there is to find.

use std::collections::BTreeSet;

use h5rmg_audit::survey;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, Entry};
use h5rmg_mechanics::map::{Body, Follows};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::settings::{Faction, Fairness, Resources, Size};
use h5rmg_mechanics::{Catalogue, Map, Offset};

use crate::support::{duels, entry, make, objects, settings};

fn missing_staples(map: &Map) -> Vec<String> {
    use Category::{Bank, MoraleLuck, Movement, Shop, Shrine, StatBooster};
    let has =
        |class| map.objects.iter().any(|it| matches!(entry(it), Entry::Artifact(it) if it.class == class));
    let classes = [ArtifactClass::Minor, ArtifactClass::Major, ArtifactClass::Relic];
    let categories = [Bank, MoraleLuck, Movement, Shop, Shrine, StatBooster];
    let classes = classes.into_iter().filter(|&class| !has(class)).map(|it| it.to_string());
    let categories = categories.into_iter().filter(|&it| objects(map, it).next().is_none());
    classes.chain(categories.map(|it| it.to_string())).collect()
}

#[test]
fn the_smallest_size_holds_each_number_of_players() {
    for players in 2..=8 {
        let mut settings = settings(players, Size::smallest_for(players));
        settings.fairness = Fairness::Expert;
        assert_eq!(make(&settings, 1).judgement.players.len(), players);
    }
}

#[test]
fn a_large_map_has_some_of_everything() {
    let made = make(&settings(4, Size::Large), 1);
    let (map, census) = (&made.map, &made.judgement.census);
    assert!(census.kinds >= 40 && census.objects <= 7_000, "{census:?}");
    assert!((0.35..=0.7).contains(&census.open_share) && census.road_tiles > 200, "{census:?}");
    let mines: BTreeSet<&str> = objects(map, Category::Mine).map(|mine| entry(mine).name()).collect();
    assert!(mines.len() >= 7, "{mines:?}");
    for category in [Category::Chest, Category::Dwelling, Category::Resource] {
        assert!(census.by_category.contains_key(&category), "no {category}");
    }
    assert_eq!(missing_staples(map), [""; 0]);
    let is_a_second_town = |body: &Body| matches!(body, Body::Town(town) if matches!(town.follows, Follows::Player(_)) && !town.garrison.is_empty());
    assert!(map.objects.iter().any(|object| is_a_second_town(&object.body)));
}

#[test]
fn no_default_duel_lacks_a_staple() {
    assert_eq!(Vec::from_iter(duels().iter().flat_map(|made| missing_staples(&made.map))), [""; 0]);
}

#[test]
fn each_resource_level_gives_more() {
    let worth = |&resources: &Resources| {
        let mut settings = settings(2, Size::Small);
        settings.resources = resources;
        (1..=3).map(|seed| make(&settings, seed).judgement.census.value).sum::<u64>()
    };
    let worths: Vec<u64> = Resources::ALL.iter().map(worth).collect();
    assert!(worths.windows(2).all(|pair| pair[0] < pair[1]), "{worths:?}");
}

#[test]
fn no_artifact_repeats_within_a_zone() {
    let mut settings = settings(6, Size::Large);
    (settings.resources, settings.fairness) = (Resources::Rich, Fairness::Expert);
    let map = make(&settings, 2).map;
    let zones = &survey(&map, Catalogue::stock(), Difficulty::Normal).overlays[0].zone;
    let mut seen = BTreeSet::new();
    for artifact in objects(&map, Category::Artifact) {
        // A guard's own tiles belong to no zone, so step out of them.
        let mut reached = vec![artifact.tile];
        let zone = loop {
            if let Some(zone) = reached.iter().find_map(|tile| *zones.get(tile.x, tile.y)?) {
                break zone;
            }
            let beside = reached.iter().flat_map(|&tile| Offset::SIDES.map(|side| tile + side));
            reached = beside.filter(|tile| map.floors[0].passable.get(tile.x, tile.y) == Some(&1)).collect();
            assert!(!reached.is_empty());
        };
        assert!(seen.insert((zone, &artifact.href)), "{} at {}", artifact.href, artifact.tile);
    }
    assert!(seen.len() > 12);
}

#[test]
fn a_seed_keeps_its_layout_across_factions() {
    let mut settings = settings(3, Size::Small);
    let lobby = make(&settings, 4).map;
    settings.factions = vec![Some(Faction::Haven), Some(Faction::Stronghold), None];
    let fixed = make(&settings, 4).map;
    assert_eq!(lobby.floors, fixed.floors);
    assert_eq!(lobby.objects.iter().zip(&fixed.objects).filter(|(a, b)| a != b).count(), 2);
}
