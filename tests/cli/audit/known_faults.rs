//! One test for each kind of fault that other Heroes generators are known to have had.
//!
//! No map is written unless it passes the audit. So where the audit covers a kind, the test builds the fault
//! into a map and sees it caught. The other kinds are measured on generated maps.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::{Catalogue, DAY, Offset, Tile};

use super::soundness::duel;
use super::specimen::{Specimen, distance, square};
use super::surgery::heap;
use crate::support::Sandbox;

static MAPS: LazyLock<Vec<Specimen>> = LazyLock::new(|| {
    let orders = [
        "--players 2",
        "--players 3",
        "--players 4 --size 176",
        "--players 6",
        "--players 4 --template web --size 176",
    ];
    (1..).zip(orders).map(|(seed, order)| Specimen::new(&format!("{order} --seed {seed}"))).collect()
});

const TWO_ZONES: &str = "[zone.start]\n[zone.middle]\nper = 'map'\n";
const THEIR_LINK: &str = "[[link]]\nfrom = 'start'\nto = 'middle'\n";

#[test]
fn leaking_wall() {
    let mut duel = duel();
    let wall = duel.wall_between(duel.clearing(0, 1), duel.clearing(1, 1));
    duel.dig(&wall);
    duel.check("").finds_near("leak", &wall).blames("leak", 0);
}

#[test]
fn leak_where_three_zones_meet() {
    for map in MAPS.iter() {
        for guard in map.all(Category::Monster).into_iter().map(|index| map.door(index)) {
            let watched = square(guard, 1).filter(|&tile| map.was_open(tile));
            let beside = watched.flat_map(|tile| square(tile, 1));
            let zones: BTreeSet<u32> =
                beside.filter_map(|tile| *map.overlay.zone.get(tile.x, tile.y)?).collect();
            assert!(zones.len() <= 2, "the guard at {guard} opens into {zones:?}");
        }
    }
}

#[test]
fn guard_can_be_walked_round() {
    let mut duel = duel();
    let (wall, guard) = duel.wall_of_start(0);
    duel.dig(&wall);
    duel.check("").finds_at("idle-guard", guard);
}

#[test]
fn unguarded_prize() {
    let mut duel = duel();
    let prize = duel.clearing(0, 2);
    duel.put("star_axis", prize, Body::Building { group: 0 });
    duel.put("CREATURE_ARCHER", prize + Offset::new(1, 0), super::surgery::pack());
    // The pocket is whole but for one corner behind the building.
    duel.fence(prize, Offset::around().skip(1).filter(|&step| step != Offset::new(-1, 1)));
    duel.check("").finds_at("stealable", prize);
    duel.plant(prize + Offset::new(-1, 1));
    duel.check("--fairness none").passes();
}

#[test]
fn sealed_start() {
    let mut duel = duel();
    let gate = duel.start(0);
    duel.fence(gate, Offset::around());
    duel.check("").blames("unreachable", 0).finds_at("unreachable", gate);
}

#[test]
fn unreachable_town_or_heap() {
    let mut map = MAPS[2].clone();
    let starts: Vec<Tile> = map.verdict.players.iter().map(|player| player.start).collect();
    let town =
        map.all(Category::Town).into_iter().map(|it| map.door(it)).find(|it| !starts.contains(it)).unwrap();
    let wood = map.put("wood_pile", map.clearing(0, 1), heap());
    [town, wood].into_iter().for_each(|tile| map.fence(tile, Offset::around()));
    map.check("").finds_at("unreachable", town).finds_at("unreachable", wood);
}

#[test]
fn blocked_entrance() {
    let mut islands = Specimen::new("--template islands --size 136 --seed 1");
    let doors = [Category::Portal, Category::Dwelling].map(|category| islands.door(islands.all(category)[0]));
    doors.into_iter().for_each(|door| islands.plant(door));
    islands.check("").finds_at("unreachable", doors[0]).finds_at("unreachable", doors[1]);
}

/// A prize's guard that also parted two zones would be one of the graph's links.
#[test]
fn treasure_guard_on_the_road() {
    for map in MAPS.iter() {
        let links: BTreeSet<Tile> = map.verdict.graph.links.iter().map(|link| link.tile).collect();
        for tile in links.iter().flat_map(|&guard| square(guard, 1)).filter(|&tile| map.was_open(tile)) {
            let category = map.at(tile).and_then(|index| map.entry(index).category());
            assert!(
                matches!(category, None | Some(Category::Monster | Category::Garrison | Category::Portal)),
                "{category:?} at {tile}"
            );
        }
        for (guard, _) in map.pockets() {
            let beside = square(map.door(guard), 1)
                .filter(|&tile| map.was_open(tile))
                .flat_map(|tile| square(tile, 1));
            let zones: BTreeSet<u32> =
                beside.filter_map(|tile| *map.overlay.zone.get(tile.x, tile.y)?).collect();
            assert!(zones.len() <= 1, "the guard at {} closes a way", map.door(guard));
        }
    }
}

#[test]
fn content_dropped_in_silence() {
    let sandbox = Sandbox::new();
    sandbox.write("towns.toml", format!("{TWO_ZONES}towns = 4\n{THEIR_LINK}"));
    let roomy = sandbox.generate("roomy.h5m", "--template towns.toml --size 216 --seed 1");
    assert_eq!(roomy["verdict"]["census"]["by_category"]["town"], 10);

    let cramped = sandbox.run("generate --template towns.toml --size 72 --seed 1 -o cramped.h5m --json");
    if cramped.status == Some(0) {
        let made = cramped.json();
        let is_whole = made["verdict"]["census"]["by_category"]["town"] == 10;
        assert!(is_whole || made["notes"].to_string().contains("town"), "{}", made["notes"]);
    } else {
        cramped.is_refused("size");
    }
}

#[test]
fn clumping() {
    for map in MAPS.iter() {
        for town in map.all(Category::Town).into_iter().map(|index| map.door(index)) {
            let walk = map.overlay.walk[(town.x as usize, town.y as usize)].unwrap();
            assert!(walk == 0 || walk > DAY.0, "the town at {town} is {walk} from a capital");
        }
        let mut seen = BTreeSet::new();
        for index in map.all(Category::Artifact) {
            let (name, tile) = (map.entry(index).name(), map.door(index));
            assert!(seen.insert((map.zone_of(tile), name)), "a second {name} at {tile}");
        }
    }
}

#[test]
fn equal_power_unequal_fight() {
    let mut basic = Specimen::new("--players 3 --fairness basic --seed 1");
    let pockets = basic.pockets();
    let (guard, _) = pockets.into_iter().find(|&(guard, _)| basic.monster(guard).others.is_empty()).unwrap();
    let Entry::Creature(ours) = basic.entry(guard) else { panic!("a guard is a named creature") };
    let others = Catalogue::stock().creatures().iter().filter(|other| other.fight() != ours.fight());
    basic.map.objects[guard].href =
        others.min_by_key(|other| other.power.0.abs_diff(ours.power.0)).unwrap().href.clone();
    basic.check("").finds("twin-guards", |fault| super::specimen::says(fault, "kind of fight"));
}

/// The walk to an enemy counts portals.
#[test]
fn enemies_too_close() {
    let islands = Specimen::new("--template islands --players 4 --seed 1");
    for player in MAPS.iter().chain([&islands]).flat_map(|map| &map.verdict.players) {
        assert!(player.walk > Some(DAY.0), "{player:?}");
    }
}

#[test]
fn allies_far_apart() {
    for teams in ["2v2", "3v3", "2v2v2", "2v4"] {
        let players = Specimen::new(&format!("--teams {teams} --seed 1")).verdict.players;
        for player in &players {
            let mut others: Vec<_> = players.iter().filter(|other| other.seat != player.seat).collect();
            others.sort_by_key(|other| {
                (other.start.x - player.start.x).pow(2) + (other.start.y - player.start.y).pow(2)
            });
            assert!(others[..2].iter().any(|neighbour| neighbour.team == player.team), "{teams}: {player:?}");
        }
    }
}

#[test]
fn endless_retry() {
    let sandbox = Sandbox::new();
    let utopias = ["'dragon_utopia'"; 30].join(", ");
    sandbox.write("full.toml", format!("{TWO_ZONES}size = 0.05\nrequired = [{utopias}]\n{THEIR_LINK}"));
    let run = sandbox.run("generate --template full.toml --size 72 --seed 1 -o full.h5m");
    // It must end, and either make no map or own up to what did not fit.
    if run.status == Some(0) {
        run.tells("`dragon_utopia` is left out");
    } else {
        assert!(matches!(run.status, Some(1 | 2)) && sandbox.list(".") == ["full.toml"], "{run:?}");
    }
}

#[test]
fn bad_template_crashes() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.toml", format!("{TWO_ZONES}{}", THEIR_LINK.replace("middle", "nowhere")));
    sandbox.run("generate --template bad.toml --seed 1").is_refused("nowhere");
}

#[test]
fn same_seed_other_map() {
    let sandbox = Sandbox::new();
    let kept = [1, 3].map(|jobs| {
        sandbox
            .run(&format!("batch --players 3 --size 96 --seeds 1..3 --jobs {jobs} --keep maps{jobs}"))
            .succeeds();
        let names = sandbox.list(&format!("maps{jobs}"));
        names.iter().map(|name| sandbox.read(&format!("maps{jobs}/{name}"))).collect::<Vec<_>>()
    });
    sandbox.generate("alone.h5m", "--players 3 --size 96 --seed 2");
    assert!(kept[0] == kept[1] && kept[0].contains(&sandbox.read("alone.h5m")));
}

#[test]
fn dull_geography() {
    for map in MAPS.iter() {
        let floor = &map.map.floors[0];
        let heights = floor.heights.values().iter().copied();
        assert!(heights.clone().fold(f32::MIN, f32::max) - heights.fold(f32::MAX, f32::min) > 2.0);
        assert!(floor.layers.len() >= 5);
        // A square or empty zone would have a wide tract with nothing on it, or a long straight edge.
        for zone in 0..map.verdict.graph.zones.len() {
            assert_eq!(map.clearings(zone, 9), [], "an empty plain");
        }
        assert!(longest_straight_edge(map) < map.map.size as u32 / 3);
    }
}

/// The longest run of open tiles along a wall that runs due east or north, the map's frame aside.
fn longest_straight_edge(map: &Specimen) -> u32 {
    let middle = map.map.size as i32 / 2;
    let tiles = || square(Tile::new(middle, middle, 0), middle - 4);
    let longest = |wall: Offset| {
        let is_edge = move |tile: Tile| map.was_open(tile) && !map.was_open(tile + wall);
        let along = Offset::new(wall.y.abs(), wall.x.abs());
        let run = |start: Tile| {
            std::iter::successors(Some(start), |&tile| Some(tile + along)).find(|&it| !is_edge(it))
        };
        tiles().filter_map(|start| Some(distance(start, run(start)?))).max().unwrap()
    };
    Offset::SIDES.map(longest).into_iter().max().unwrap()
}
