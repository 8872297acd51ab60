//! Boats, keys, garrisons and heroes, on maps small enough to work out on paper.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::catalogue::Role;
use crate::map::{Body, Player, Stack, Town, TownBuilding};
use crate::rules::movement::SHORE_DELAY;
use crate::{Facing, MovePoints};

const SIZE: i32 = 40;
const SHORE: u32 = SHORE_DELAY.0;
const BUILDING: Body = Body::Building { group: 1 };
const BRIDGE: &str = "/MapObjects/Subterra/Down_Bridge_Segment.(AdvMapStaticShared).xdb";
const CATAPULT: &str = "/MapObjects/Catapult.(AdvMapStaticShared).xdb";

type Place = (i32, i32);

struct Sketch(Map);

fn at((x, y): Place) -> Tile {
    Tile::new(x, y, 0)
}

impl Sketch {
    fn new() -> Self {
        let players = (0..2).map(|seat| Player { seat, ..Player::default() }).collect();
        Self(Map { players, ..Map::blank(SIZE as usize) })
    }

    /// Water from x = 10 to 19 parts the west from the east.
    fn strait() -> Self {
        Self::new().flood(10..=19, 0..=SIZE - 1)
    }

    /// A wall along y = 20 and 21, with a gap at x = 10 and 11 for a border guard.
    fn gated(colour: &str) -> Self {
        let walled = Self::new().close(0..=9, 20..=21).close(12..=SIZE - 1, 20..=21);
        walled.put(&format!("border_guard_{colour}"), (10, 20), Body::Tent)
    }

    fn flood(mut self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) -> Self {
        places(xs, ys).for_each(|(x, y)| self.0.floors[0].rivers[(2 * x + 1, 2 * y + 1)] = 255);
        self
    }

    fn close(mut self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) -> Self {
        places(xs, ys).for_each(|place| self.0.floors[0].passable[place] = 0);
        self
    }

    /// By its id, or else its href.
    fn put(mut self, name: &str, place: Place, body: Body) -> Self {
        let href = Catalogue::stock().object(name).map_or_else(|| name.into(), |row| row.href.clone());
        self.0.objects.push(Object::new(&href, at(place), Facing::default(), body));
        self
    }

    fn town(self, owner: usize, place: Place) -> Self {
        self.put("town_random", place, Body::Town(Town { owner: Some(owner), ..Town::default() }))
    }

    fn hero(self, owner: Option<usize>, place: Place) -> Self {
        self.put("/Hero.xdb", place, Body::Hero { owner, army: footmen(), artifacts: vec![], spells: vec![] })
    }

    fn world(&self) -> World<'_> {
        World::of(&self.0, Catalogue::stock()).unwrap()
    }

    fn walk(&self, from: Place, to: Place) -> Option<u32> {
        let board = self.world().board;
        let [from, to] = [from, to].map(|place| board.numbering.spot(at(place)));
        walk(&board, [from])[to].possible().map(|points| points.0)
    }

    fn reaches_squarely(&self, from: Place, to: Place) -> bool {
        let board = self.world().board;
        reach_squarely(&board, [board.numbering.spot(at(from))])[board.numbering.spot(at(to))]
    }
}

fn places(xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) -> impl Iterator<Item = (usize, usize)> {
    xs.flat_map(move |x| ys.clone().map(move |y| (x as usize, y as usize)))
}

fn footmen() -> Vec<Stack> {
    vec![Stack { creature: "CREATURE_FOOTMAN".into(), count: 10 }]
}

fn yard(x: i32, y: i32) -> Body {
    Body::Shipyard { launch: Offset::new(x, y) }
}

#[test]
fn a_crossing_needs_a_boat_and_loses_half_a_day_at_each_shore() {
    assert_eq!(Sketch::strait().walk((9, 10), (20, 10)), None);
    let ferry = Sketch::strait().put("boat_junk", (10, 10), BUILDING);
    assert_eq!(ferry.walk((9, 10), (20, 10)), Some(1100 + 2 * SHORE));
    assert!(ferry.reaches_squarely((9, 10), (20, 10)));
}

#[test]
fn a_hero_boards_only_where_a_boat_is() {
    let ferry = Sketch::strait().put("boat_junk", (10, 10), BUILDING);
    assert_eq!(ferry.walk((9, 15), (10, 15)), Some(400 + 141 + SHORE + 500));
    assert_eq!(ferry.walk((20, 10), (9, 10)), None);
    assert!(!ferry.reaches_squarely((20, 10), (9, 10)));
}

#[test]
fn a_shipyards_boat_appears_once_its_door_is_reached() {
    let harbour = || Sketch::strait().put("shipyard", (6, 10), yard(4, 0));
    let to_door = harbour().walk((9, 10), (6, 10)).unwrap();
    assert_eq!(harbour().walk((9, 10), (10, 10)), Some(to_door + 100 + SHORE));
    assert!(harbour().reaches_squarely((9, 10), (20, 10)));

    let shut = harbour().close(5..=5, 9..=11);
    assert_eq!((shut.walk((9, 10), (10, 10)), shut.reaches_squarely((9, 10), (10, 10))), (None, false));
}

#[test]
fn the_launch_does_not_turn_with_the_shipyard() {
    let mut harbour = Sketch::strait().put("shipyard", (6, 10), yard(4, 0));
    harbour.0.objects[0].facing = Facing::new(2);
    assert_eq!(harbour.walk((9, 10), (10, 10)), Some(300 + 100 + SHORE));
}

#[test]
fn a_town_with_a_harbour_launches_boats_unless_it_may_not() {
    let crosses = |max_level| {
        let buildings = vec![TownBuilding { kind: "TB_SHIPYARD".to_owned(), level: 0, max_level }];
        let town = Town { launch: Some(Offset::new(-9, 0)), buildings, ..Town::default() };
        Sketch::strait().put("town_random", (28, 20), Body::Town(town)).walk((22, 5), (5, 5)).is_some()
    };
    assert_eq!([0, 1].map(crosses), [false, true]);
}

#[test]
fn a_dug_sea_is_left_by_its_beach_alone() {
    let mut island = Sketch::new().put("boat_galley", (20, 10), BUILDING);
    places(11..=SIZE, 0..=SIZE).for_each(|corner| island.0.floors[0].levels[corner] = 0);
    assert_eq!((island.walk((20, 10), (11, 10)), island.walk((20, 10), (9, 10))), (Some(900), None));
    places(11..=11, 10..=11).for_each(|corner| island.0.floors[0].levels[corner] = 8);
    assert_eq!(island.walk((20, 10), (9, 10)), Some(1100 + SHORE));
}

#[test]
fn a_boat_cuts_the_corner_of_a_rock_and_not_of_the_land() {
    let sea = || Sketch::strait().put("boat_junk", (12, 10), BUILDING);
    assert_eq!(sea().put(CATAPULT, (13, 10), Body::Static).walk((12, 10), (13, 11)), Some(141));
    assert_eq!(sea().close(13..=13, 10..=10).walk((12, 10), (13, 11)), Some(200));
}

#[test]
fn a_whirlpool_leads_to_water_that_has_no_boat_of_its_own() {
    let lakes = |group| {
        let lakes = Sketch::strait().close(0..=SIZE - 1, 20..=20).put("boat_junk", (10, 10), BUILDING);
        lakes.put("whirlpool", (15, 10), BUILDING).put("whirlpool", (15, 30), Body::Building { group })
    };
    assert_eq!(lakes(1).walk((9, 10), (20, 30)), Some(1100 + 2 * SHORE));
    assert_eq!(lakes(2).walk((9, 10), (20, 30)), None);
}

#[test]
fn a_bridge_carries_heroes_and_stops_boats() {
    let bridged = (10..=19).fold(Sketch::strait(), |map, x| map.put(BRIDGE, (x, 20), Body::Static));
    assert_eq!(bridged.walk((9, 20), (20, 20)), Some(1100));
    let bridged = bridged.put("boat_junk", (15, 19), BUILDING);
    assert_eq!(bridged.walk((15, 19), (15, 21)), None);
    assert_eq!(bridged.walk((15, 20), (15, 19)), None);
}

#[test]
fn a_border_guard_opens_when_its_tent_can_have_been_reached() {
    let (start, beyond) = ((11, 18), (11, 22));
    let with_tent =
        |colour: &str, x| Sketch::gated("red").put(&format!("keymaster_{colour}"), (x, 18), Body::Tent);
    assert_eq!(with_tent("red", 9).walk(start, beyond), Some(400));
    assert_eq!(with_tent("red", 2).walk(start, beyond), Some(800 + 300));
    assert_eq!(with_tent("blue", 9).walk(start, beyond), None);
    assert_eq!(with_tent("red", 9).walk(beyond, start), None);
    assert_eq!(["red", "blue"].map(|it| with_tent(it, 2).reaches_squarely(start, beyond)), [true, false]);
}

#[test]
fn the_step_between_a_border_guards_doors_is_no_squeeze() {
    let posts_closed = Sketch::gated("red").close(10..=10, 20..=20).close(11..=11, 21..=21);
    assert!(posts_closed.put("keymaster_red", (2, 18), Body::Tent).reaches_squarely((11, 18), (10, 22)));
}

#[test]
fn neither_the_sea_nor_a_border_guard_is_a_fight() {
    let by_sea =
        Sketch::strait().put("boat_junk", (10, 10), BUILDING).hero(Some(0), (5, 5)).town(1, (30, 30));
    let by_gate = Sketch::gated("red").town(0, (30, 10)).town(1, (30, 32));
    for world in [by_sea.world(), by_gate.world()] {
        assert_eq!(world.toll(&world.players[0], world.players[1].homes[0]), Power::ZERO);
    }
}

#[test]
fn a_garrison_is_a_fight_for_all_but_its_owners_team() {
    let tolls = |owner, custom_teams| {
        let mut map = Sketch::new().close(0..=9, 20..=20).close(11..=SIZE - 1, 20..=20);
        map.0.custom_teams = custom_teams;
        let map = map.put("garrison_dwarven", (10, 20), Body::Garrison { owner, army: footmen() });
        let map = map.town(0, (30, 10)).town(1, (30, 32));
        let world = map.world();
        [(0, 1), (1, 0)].map(|(from, to)| world.toll(&world.players[from], world.players[to].homes[0]).0)
    };
    assert_eq!(
        [tolls(None, false), tolls(Some(0), false), tolls(Some(0), true)],
        [[2010; 2], [0, 2010], [0; 2]]
    );
}

#[test]
fn a_player_sets_out_from_its_placed_heroes_too() {
    let map = Sketch::strait().town(0, (30, 30)).hero(Some(0), (3, 5)).hero(Some(1), (4, 5));
    let map = map.put("chest", (8, 5), Body::Treasure { amount: None });
    let world = map.world();
    assert_eq!(Vec::from_iter(world.players.iter().map(|it| it.walks[3].0)), [500, 400]);
    assert_eq!(world.unknown_objects().count(), 0);
    assert!(world.thing(world.players[1].homes[0]).is(Role::PlacedHero));
}

#[test]
fn a_hero_of_nobodys_guards_his_tile() {
    let toll = |owner| {
        let map = Sketch::new().close(0..=9, 20..=20).close(11..=SIZE - 1, 20..=20).hero(owner, (10, 20));
        let map = map.town(0, (30, 10)).town(1, (30, 32));
        let world = map.world();
        world.toll(&world.players[0], world.players[1].homes[0]).0
    };
    assert_eq!([None, Some(1)].map(toll), [2010, 0]);
}

#[test]
fn treasure_afloat_pays_by_its_amount() {
    let worth =
        |id, amount| Sketch::strait().put(id, (12, 5), Body::Treasure { amount }).world().thing(0).value;
    assert_eq!([1, 2, 3, 4].map(|amount| worth("flotsam", Some(amount))), [0, 625, 825, 1750]);
    assert_eq!([Some(1), Some(2), Some(9)].map(|amount| worth("sea_chest", amount)), [0, 1500, 1500]);
}

/// Tries every move again until none helps.
fn plodding_walk(board: &Board, start: Spot) -> Vec<MovePoints> {
    let mut best = vec![NO_WAY; board.numbering.count()];
    best[start] = MovePoints::ZERO;
    loop {
        let before = best.clone();
        let doors = (0..best.len()).filter(|&door| board.has(door, mark::UNLOCKS));
        let visits = Vec::from_iter(doors.flat_map(|door| board.opened_at(door).map(move |it| (it, door))));
        for from in 0..best.len() {
            if best[from] == NO_WAY || (from != start && board.has(from, mark::DEAD_END)) {
                continue;
            }
            for Move { to, points, lock, .. } in board.moves(from) {
                let opened =
                    visits.iter().filter(|&&(it, _)| Some(it) == lock).map(|&(_, door)| best[door]).min();
                let wait = if lock.is_some() { opened.unwrap_or(NO_WAY) } else { MovePoints::ZERO };
                best[to] = best[to].min(best[from].max(wait) + points);
            }
        }
        if best == before {
            return best;
        }
    }
}

#[test]
fn the_search_finds_the_cheapest_moves_on_scattered_maps() {
    let (mut dice, mut sailed, mut unlocked) = (ChaCha8Rng::seed_from_u64(1), 0, 0);
    for _ in 0..20 {
        let mut place = || (dice.random_range(2..SIZE - 8), dice.random_range(2..SIZE - 8));
        let mut map = Sketch::gated("red").flood(18..=22, 0..=SIZE - 1);
        for name in
            ["keymaster_red", "keymaster_blue", "border_guard_blue", "shipyard", "boat_junk"].repeat(2)
        {
            let ((x, y), spot) = (place(), place());
            let body = if name == "shipyard" { yard(18 - spot.0, 0) } else { Body::Tent };
            map = map.flood(x..=x + 6, y..=y + 3).put(name, spot, body);
        }
        let board = map.world().board;
        let start = (0..board.numbering.count()).find(|&spot| board.is_open(spot)).unwrap();
        let points = walk(&board, [start]);
        assert!(points == plodding_walk(&board, start));
        let meets = |wanted| (0..points.len()).any(|spot| board.has(spot, wanted) && points[spot] != NO_WAY);
        (sailed, unlocked) = (sailed + u32::from(meets(mark::SEA)), unlocked + u32::from(meets(mark::GATE)));
    }
    assert!(sailed >= 10 && unlocked >= 10, "{sailed} {unlocked}");
}
