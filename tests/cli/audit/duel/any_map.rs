//! The audit gives a verdict on whatever a reader could return.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::map::*;
use h5rmg_audit::{FaultKind, survey};
use h5rmg_mechanics::map::{Body, Follows, Object, Stack, Town};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::terrain::Floor;
use h5rmg_mechanics::{Catalogue, Facing, Grid, Offset, Tile};

fn tile() -> impl Strategy<Value = Tile> {
    let coordinate = || prop_oneof![9 => -2..74, 1 => Just(i32::MAX), 1 => Just(i32::MIN)];
    (coordinate(), coordinate(), prop_oneof![8 => Just(0), 1 => 1..=u8::MAX])
        .prop_map(|(x, y, floor)| Tile::new(x, y, floor))
}

fn body() -> impl Strategy<Value = Body> {
    let count = || prop_oneof![0..3_u32, Just(u32::MAX)];
    let town = (0..10_usize, 0..40_usize, count()).prop_map(|(seat, link, count)| {
        let garrison = vec![Stack { creature: "CREATURE_TITAN".into(), count }];
        Body::Town(Town {
            owner: (seat < 9).then_some(seat),
            follows: Follows::Town(link),
            garrison,
            ..Town::default()
        })
    });
    prop_oneof![
        count().prop_map(monster),
        (0..2).prop_map(|group| Body::Building { group }),
        town,
        (-80..80, -80..80).prop_map(|(x, y)| Body::Shipyard { launch: Offset::new(x, y) }),
        (0..10_usize).prop_map(|seat| Body::Hero {
            owner: (seat < 9).then_some(seat),
            army: vec![],
            artifacts: vec![],
            spells: vec![]
        }),
        Just(Body::Other)
    ]
}

fn object() -> impl Strategy<Value = Object> {
    let listed = Catalogue::stock().objects().iter().map(|row| row.href.clone());
    let ways = ["shipyard", "boat_junk", "whirlpool", "keymaster_red", "border_guard_red"].map(href);
    let href = prop_oneof![3 => prop::sample::select(Vec::from_iter(listed)), 1 => prop::sample::select(ways.to_vec())];
    (href, tile(), 0..4, body())
        .prop_map(|(href, tile, turns, body)| Object::new(&href, tile, Facing::new(turns), body))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn scattered_objects_get_a_verdict(
        objects in prop::collection::vec(object(), 1..60),
        claims in prop::collection::vec(tile(), 0..3),
        seats in prop::collection::vec((0..10_usize, 0..3_usize), 0..9),
        border in prop_oneof![6 => Just(1), 1 => 0..40_usize, 1 => Just(usize::MAX)],
        is_walled in any::<bool>(),
        first_wet_row in 0..290_usize,
    ) {
        let mut duel = Duel::new();
        let map = &mut duel.0;
        map.objects.extend(objects);
        map.manifest.iter_mut().flat_map(|it| &mut it.zones).zip(claims).for_each(|(claim, tile)| claim.tile = tile);
        (map.border, map.custom_teams) = (border, seats.len() % 2 == 1);
        map.players.extend(seats.into_iter().map(|(seat, team)| h5rmg_mechanics::map::Player { seat, team, ..Default::default() }));
        if !is_walled {
            map.floors = vec![Floor::blank(map.size); 2];
        }
        map.floors[0].rivers.values_mut().iter_mut().skip(first_wet_row * 145).for_each(|depth| *depth = 255);
        let verdict = duel.audit();
        prop_assert_eq!(verdict.passes(), verdict.faults.is_empty() && verdict.open.is_empty());
        prop_assert_eq!(survey(&duel.0, Catalogue::stock(), Difficulty::Heroic).players.len(), verdict.players.len());
    }
}

#[test]
fn planes_of_the_wrong_size_are_unplayable() {
    let changes: [fn(&mut Duel); 5] = [
        |duel| duel.0.size = 0,
        |duel| duel.0.size = usize::MAX,
        |duel| duel.0.floors.clear(),
        |duel| duel.0.floors[0].rivers = Grid::default(),
        |duel| duel.0.floors[0].layers[0].weights = Grid::filled(5, 0),
    ];
    for change in changes {
        let mut duel = Duel::new();
        change(&mut duel);
        fault(&duel.audit(), FaultKind::Unplayable);
    }
}

/// Work that grew with the square of these numbers would not end.
#[test]
fn crowds_of_guards_and_portals_get_a_verdict() {
    for (id, body) in [("CREATURE_PEASANT", monster(1)), ("monolith_two_way", Body::Building { group: 1 })] {
        let mut duel = Duel::new();
        for tile in tiles(26..=45, 20..=51).flat_map(|tile| [tile; 50]) {
            duel.put(id, tile, body.clone());
        }
        fault(&duel.audit(), FaultKind::Overlap);
    }
}
