//! A map far smaller than any real one, so that each run is quick, with most kinds of object on it.

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::manifest::ZoneClaim;
use h5rmg_mechanics::map::{Body, Follows, Monster, Object, Player, Stack, Town};
use h5rmg_mechanics::settings::{Edition, Fairness};
use h5rmg_mechanics::terrain::Layer;
use h5rmg_mechanics::{Catalogue, Facing, Grid, Manifest, Map, Settings, Tile};

const SIZE: usize = 32;
/// The row of the wall between the two players, and the column of its one gap.
const MIDDLE: usize = SIZE / 2;

pub fn map(edition: Edition) -> Map {
    let mut map = Map { edition, name: "Sample".to_owned(), ..Map::blank(SIZE) };
    let grass = Catalogue::stock().textures()[0].href.clone();
    map.floors[0].layers.push(Layer { href: grass, weights: Grid::filled(SIZE + 1, u8::MAX) });
    for x in (0..SIZE).filter(|&x| x != MIDDLE) {
        map.floors[0].passable[(x, MIDDLE)] = 0;
    }
    map.objects = objects();
    let player = |seat| Player { seat, main_town: Some(seat), human: true, ..Player::default() };
    map.players = vec![player(0), player(1)];

    let mut settings = Settings::default();
    (settings.edition, settings.fairness, settings.teams) = (edition, Fairness::Expert, vec![1, 1]);
    (settings.ban, settings.no_joiners) = (vec!["Town Portal".to_owned()], true);
    let zones = [4, 28].map(|y| ZoneClaim { tile: Tile::new(28, y, 0), orbit: 0 }).into();
    map.script = Bans::new(&settings, Catalogue::of(edition)).unwrap().script();
    map.manifest = Some(Manifest::new(1, 1, settings, zones));
    map
}

fn objects() -> Vec<Object> {
    let all = Catalogue::stock();
    let army = || vec![Stack { creature: all.creatures()[2].id.clone(), count: 12 }];
    let town = |seat| Body::Town(Town { owner: Some(seat), garrison: army(), ..Town::default() });
    let guard = Monster { count: Some(30), others: army(), ..Monster::default() };
    let href = |id| &all.object(id).unwrap().href;
    let placed = [
        (href("town_random"), 6, 9, town(0)),
        (href("town_random"), 6, 24, town(1)),
        (&all.creatures()[0].href, 16, 16, Body::Monster(guard)),
        (href("sawmill"), 18, 6, Body::Mine { owner: None, army: army() }),
        (href("dwelling_random_1"), 18, 26, Body::Dwelling { owner: None, follows: Follows::Town(1) }),
        (href("monolith_two_way"), 25, 7, Body::Building { group: 1 }),
        (href("monolith_two_way"), 25, 12, Body::Building { group: 1 }),
        (href("shrine_1"), 25, 21, Body::Shrine { spell: Some(all.spells()[0].id.clone()) }),
        (href("chest"), 24, 28, Body::Treasure { amount: Some(2) }),
        (&all.artifacts()[0].href, 22, 28, Body::Artifact { spell: None, army: Vec::new() }),
        (&all.scenery()[0].href, 20, 16, Body::Static),
    ];
    placed.map(|(href, x, y, body)| Object::new(href, Tile::new(x, y, 0), Facing::default(), body)).into()
}
