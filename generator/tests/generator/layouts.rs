//! Where zones, towns, portals and buildings lie.

use h5rmg_audit::survey;
use h5rmg_generator::{Generated, Note};
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::settings::{Size, Water};
use h5rmg_mechanics::{Catalogue, DAY, Offset, Tile};
use h5rmg_templates::plan::Change;

use crate::support::{distance, make, make_from, objects, settings, teams, template, world};

/// For each player, the distances to the nearest ally's town and to the nearest enemy's.
fn neighbours(made: &Generated) -> Vec<[f64; 2]> {
    let players = &made.judgement.players;
    let nearest = |seat: usize, is_ally: bool| {
        let others =
            players.iter().filter(|it| it.seat != seat && (it.team == players[seat].team) == is_ally);
        others.map(|other| distance(other.start, players[seat].start)).fold(f64::MAX, f64::min)
    };
    (0..players.len()).map(|seat| [nearest(seat, true), nearest(seat, false)]).collect()
}

#[test]
fn allies_are_neighbours_on_land() {
    for (sizes, seeds) in [(&[2, 2][..], 10), (&[3, 3], 2), (&[2, 2, 2], 2), (&[4, 4], 2)] {
        let mut settings = teams(sizes);
        settings.ban = vec!["monolith".to_owned()];
        for seed in 1..=seeds {
            let found = neighbours(&make(&settings, seed));
            assert!(found.iter().all(|[ally, enemy]| *ally <= 0.8 * enemy), "{sizes:?}, {seed}: {found:?}");
        }
    }
}

#[test]
fn allies_who_share_a_camp_start_near_each_other() {
    let template = template(
        r#"name = "camps"
        players = 4
        zone = { start = {}, commons = { per = "team" }, front = { per = "map" } }
        link = [{ from = "start", to = "commons" }, { from = "commons", to = "front" }]"#,
    );
    for seed in 1..=6 {
        let found = neighbours(&make_from(&template, &teams(&[2, 2]), seed));
        assert!(found.iter().all(|[ally, _]| *ally < 50.0), "seed {seed}: {found:?}");
    }
}

#[test]
fn shared_zones_inside_shared_zones_are_rings() {
    let template = template(
        r#"name = "keep"
        zone = { start = {}, moat = { per = "map" }, yard = { per = "map" }, keep = { per = "map", towns = 1 } }
        link = [{ from = "start", to = "moat" }, { from = "moat", to = "yard" }, { from = "yard", to = "keep" }]"#,
    );
    for (players, seed) in [(2, 1), (2, 2), (2, 3), (3, 1), (4, 1)] {
        let size = template.usual_size(&settings(players, Size::Small));
        let map = make_from(&template, &settings(players, size), seed).map;
        assert_eq!(objects(&map, Category::Portal).count(), 0);
        let world = world(&map);
        let middle = Tile::new(map.size as i32 / 2, map.size as i32 / 2, 0);
        let (nearest, _) = (world.board.things.iter().enumerate())
            .min_by_key(|(_, thing)| distance(thing.tile(), middle) as u32)
            .unwrap();
        assert!(world.graph.cost_of(nearest, &world.players[0].fights) >= 3, "{players}, seed {seed}");
    }
}

#[test]
fn a_second_town_is_over_a_day_from_the_first() {
    let template = template(
        r#"name = "duchies"
        zone = { start = { towns = 2 }, march = { per = "map" } }
        link = [{ from = "start", to = "march" }]"#,
    );
    for seed in 1..=6 {
        let map = make_from(&template, &settings(2, Size::Small), seed).map;
        let world = world(&map);
        for player in &world.players {
            let towns = world.board.select(|thing| thing.category == Category::Town);
            let walks: Vec<_> =
                towns.filter(|(id, _)| *id != player.homes[0]).map(|(id, _)| player.walks[id]).collect();
            assert!(walks.len() == 3 && walks.iter().all(|&walk| walk > DAY), "seed {seed}: {walks:?}");
        }
    }
}

#[test]
fn one_hero_cannot_cork_a_monolith() {
    let template = template(
        r#"name = "isles"
        zone = { start = {}, isle = { per = "map" } }
        link = [{ from = "start", to = "isle", kind = "portal" }]"#,
    );
    for (players, seed) in [(2, 1), (2, 2), (3, 3), (4, 4)] {
        let map = make_from(&template, &settings(players, Size::usual_for(players)), seed).map;
        let world = world(&map);
        let portals: Vec<_> = world.board.select(|thing| thing.category == Category::Portal).collect();
        assert_eq!(portals.len(), 2 * players);
        for (_, portal) in portals {
            let round = Offset::around().map(|step| world.board.numbering.spot(portal.tile() + step));
            assert!(round.filter(|&spot| world.board.is_open(spot)).count() >= 2, "{}", portal.tile());
        }
    }
}

#[test]
fn buildings_of_one_kind_in_a_zone_stand_eight_tiles_apart() {
    for seed in 1..=3 {
        let map = make(&teams(&[3, 3]), seed).map;
        let zones = &survey(&map, Catalogue::stock(), Difficulty::Normal).overlays[0].zone;
        let zone =
            |tile: Tile| Offset::around().map(|step| tile + step).find_map(|it| *zones.get(it.x, it.y)?);
        let world = world(&map);
        let buildings: Vec<_> = world.board.things.iter().filter(|thing| !thing.can_be_passed()).collect();
        for (n, a) in buildings.iter().enumerate() {
            for b in
                buildings[..n].iter().filter(|b| b.kind() == a.kind() && zone(b.tile()) == zone(a.tile()))
            {
                let tiles = [a, b].map(|it| it.object.tile);
                assert!(
                    zone(a.tile()).is_none() || distance(tiles[0], tiles[1]) >= 8.0,
                    "seed {seed}: {tiles:?}"
                );
            }
        }
    }
}

#[test]
fn teams_whose_starts_cannot_all_reach_the_coast_are_seated_in_wedges() {
    let homestead = h5rmg_templates::library().into_iter().find(|it| it.name() == "homestead").unwrap();
    let mut settings = teams(&[2, 4]);
    (settings.size, settings.water) = (Size::Huge, Water::Coast);
    let made = make_from(&homestead, &settings, 1);
    assert!(made.notes.contains(&Note::Planned(Change::TeamsInWedges)), "{:?}", made.notes);
}
