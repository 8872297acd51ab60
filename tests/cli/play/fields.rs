//! The bot on small fields, where a wall parts the town from a sawmill and there is one way through.

use h5rmg::play::PlayedSeat;
use h5rmg_mechanics::catalogue::{KeyColour, Role};
use h5rmg_mechanics::map::{Body, Courage, Monster, Object, Player, Stack, Town};
use h5rmg_mechanics::terrain::WATER_DEPTH;
use h5rmg_mechanics::{Catalogue, Facing, Map, Offset, Tile};

use super::{options, play};

const SIZE: usize = 48;
/// The wall's row, and the column of its gap.
const WALL: i32 = 30;
const GAP: i32 = 20;

fn put(map: &mut Map, id: &str, x: i32, y: i32, body: Body) {
    let all = Catalogue::stock();
    let href = all.object(id).map(|it| &it.href).or(all.creature(id).map(|it| &it.href)).unwrap();
    map.objects.push(Object::new(href, Tile::new(x, y, 0), Facing::default(), body));
}

fn open_field() -> Map {
    let mut map = Map::blank(SIZE);
    map.floors[0].passable.values_mut().fill(1);
    map.players.push(Player::default());
    put(&mut map, "town_random", 20, 16, Body::Town(Town { owner: Some(0), ..Town::default() }));
    put(&mut map, "sawmill", 20, 42, Body::Mine { owner: None, army: Vec::new() });
    map
}

/// The wall leaves open the columns in `gap`.
fn walled(gap: &[i32]) -> Map {
    let mut map = open_field();
    for x in (0..SIZE).filter(|&x| !gap.contains(&(x as i32))) {
        map.floors[0].passable.values_mut()[WALL as usize * (SIZE + 1) + x] = 0;
    }
    map
}

fn seat(map: &Map) -> PlayedSeat {
    play(map, &options(1, 4)).seats.remove(0)
}

fn gets_the_mine(map: &Map) -> bool {
    seat(map).weeks[3].mines == 1.0
}

#[test]
fn a_guard_falls_when_the_army_is_ready_and_one_that_never_falls_leaves_the_bot_stuck() {
    let guarded = |count| {
        let mut map = walled(&[GAP]);
        let monster = Monster { count: Some(count), courage: Courage::AlwaysFight, ..Monster::default() };
        put(&mut map, "CREATURE_FOOTMAN", GAP, WALL, Body::Monster(monster));
        map
    };
    let [weak, strong] = [5, 80].map(|count| seat(&guarded(count)));
    assert!(weak.leaves_home.unwrap() < strong.leaves_home.unwrap() && weak.lost < strong.lost);
    assert!(!strong.stuck && strong.weeks[3].mines == 1.0);
    let shut_in = play(&guarded(100_000), &options(1, 4));
    assert!(shut_in.seats[0].stuck && shut_in.gap.is_none());
    assert!(h5rmg::play::summary(&shut_in).starts_with("The bot is stuck as player 1"));
}

#[test]
fn a_garrison_must_be_beaten_unless_it_is_ones_own() {
    let passes = |owner, count| {
        let mut map = walled(&[GAP]);
        let army = vec![Stack { creature: "CREATURE_FOOTMAN".into(), count }];
        put(&mut map, "garrison_evil", GAP, WALL, Body::Garrison { owner, army });
        gets_the_mine(&map)
    };
    assert_eq!([passes(None, 5), passes(None, 100_000), passes(Some(0), 100_000)], [true, false, true]);
}

#[test]
fn a_border_guard_needs_the_key_of_its_colour() {
    let gate = Catalogue::stock().with_role(Role::BorderGuard).unwrap();
    assert_eq!(gate.colour, Some(KeyColour::Red));
    let passes = |tent| {
        let mut map = walled(&[GAP + gate.active[0].x]);
        put(&mut map, &gate.id, GAP, WALL - gate.active[0].y, Body::Tent);
        put(&mut map, tent, 40, 8, Body::Tent);
        gets_the_mine(&map)
    };
    assert_eq!([passes("keymaster_red"), passes("keymaster_blue")], [true, false]);
}

#[test]
fn the_bot_buys_a_boat_for_what_lies_over_the_water() {
    let mut map = open_field();
    let rivers = &mut map.floors[0].rivers;
    let row = rivers.side();
    rivers.values_mut()[2 * WALL as usize * row..2 * (WALL as usize + 5) * row].fill(WATER_DEPTH + 1);
    put(&mut map, "gold_mine", 30, 42, Body::Mine { owner: None, army: Vec::new() });
    assert_eq!(seat(&map).weeks[3].mines, 0.0);
    put(&mut map, "shipyard", 36, WALL - 4, Body::Shipyard { launch: Offset::new(0, 4) });
    assert_eq!(seat(&map).weeks[3].mines, 2.0);
}
