//! The `random` template.

use std::collections::BTreeSet;

use h5rmg_mechanics::settings::{Fairness, Size};
use h5rmg_templates::random;

use crate::support::{game, load, plan, tolls};

#[test]
fn every_size_that_holds_the_players_gets_every_kind_of_mine() {
    for players in 2..=8 {
        for &size in Size::ALL.iter().filter(|&&size| size >= Size::smallest_for(players)) {
            for seed in 0..20 {
                let mut settings = game(players, size);
                settings.underground = seed % 4 == 0;
                let plan = plan(&random(&settings, seed), &settings);
                let surface = || plan.zones.iter().filter(|orbit| orbit.floor == 0);
                let mines = || surface().flat_map(|orbit| &orbit.mines);
                assert!(mines().filter(|mine| mine.is_none()).count() >= 4);
                assert!(mines().any(|mine| mine.as_deref() == Some("gold_mine")));
                assert!((2..=12).contains(&surface().count()));
                assert_eq!(plan.notes, [], "{players} players, size {size}, seed {seed}");
            }
        }
    }
}

#[test]
fn neutral_towns_come_with_room() {
    let towns = |players, size| {
        let settings = game(players, size);
        plan(&random(&settings, 1), &settings).zones.iter().map(|orbit| orbit.towns).sum::<usize>()
    };
    assert_eq!([towns(4, Size::Small), towns(2, Size::Tiny), towns(2, Size::Impossible)], [1, 2, 5]);
}

#[test]
fn seeds_give_every_shape() {
    let shape =
        |seed| random(&game(4, Size::Large), seed).description().split(',').next().unwrap().to_owned();
    assert_eq!((0..60).map(shape).collect::<BTreeSet<_>>().len(), 7);
}

#[test]
fn the_farthest_zone_is_richer_than_the_nearest() {
    let settings = game(2, Size::Large);
    for seed in 0..30 {
        let plan = plan(&random(&settings, seed), &settings);
        let from_start = &tolls(&plan)[0];
        let mut outwards: Vec<_> =
            plan.zones.iter().map(|orbit| (from_start[orbit.zones[0].0], orbit.richness)).collect();
        outwards.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert!(
            outwards[0].1 < outwards[1].1 && outwards[1].1 < outwards[outwards.len() - 1].1,
            "seed {seed}"
        );
    }
}

#[test]
fn a_seed_keeps_its_graph_across_fairness_levels_and_teams() {
    let (usual, mut other) = (game(4, Size::Medium), game(4, Size::Medium));
    (other.fairness, other.teams) = (Fairness::None, vec![2, 2]);
    assert_eq!(random(&usual, 7).to_toml(), random(&other, 7).to_toml());
    assert_ne!(random(&usual, 7).to_toml(), random(&usual, 8).to_toml());
}

#[test]
fn its_file_gives_the_same_plan() {
    let settings = game(3, Size::Huge);
    for seed in 0..30 {
        let template = random(&settings, seed);
        assert_eq!(plan(&load(template.to_toml()).unwrap(), &settings), plan(&template, &settings));
    }
}

#[test]
fn many_starts_never_ring_a_prize_by_themselves() {
    for players in 5..=8 {
        let settings = game(players, Size::Medium);
        let shapes: BTreeSet<String> =
            (0..60).map(|seed| random(&settings, seed).description().to_owned()).collect();
        assert!(shapes.contains("A ring, with 2 zones for each player."), "{shapes:?}");
        assert!(!shapes.contains("A ring round a central prize, with 2 zones for each player."), "{players}");
    }
}
