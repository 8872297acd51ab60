//! Each way in which a map can be unsound. The known faults of other generators add more.

use std::sync::LazyLock;

use h5rmg_mechanics::Offset;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::Body;

use super::specimen::Specimen;
use super::surgery::{heap, pack};

static DUEL: LazyLock<Specimen> = LazyLock::new(|| Specimen::new("--size 136 --seed 1"));

/// A roomy map for two.
pub fn duel() -> Specimen {
    DUEL.clone()
}

#[test]
fn an_object_without_a_footprint() {
    let mut duel = duel();
    let tile = duel.clearing(0, 1);
    duel.put("magic_spring", tile, Body::Building { group: 0 });
    duel.check("").finds_at("unknown-object", tile);
}

#[test]
fn an_object_of_a_later_edition() {
    let mut old = Specimen::new("--edition hof --seed 1");
    let tile = old.put("mother_earth_shrine", old.clearing(0, 1), Body::Building { group: 0 });
    old.check("").finds_at("edition", tile);
}

#[test]
fn a_tree_in_a_building_and_two_objects_on_one_entrance() {
    let mut duel = duel();
    let sawmill = duel.nearest(0, "Sawmill");
    let (wall, door) = (duel.footprint(sawmill)[0], duel.door(duel.nearest(1, "Sawmill")));
    duel.plant(wall);
    duel.put("wood_pile", door, heap());
    duel.check("").finds_at("overlap", wall).finds_at("overlap", door);
}

#[test]
fn a_heap_that_only_a_diagonal_squeeze_reaches() {
    let mut duel = duel();
    let tile = duel.put("wood_pile", duel.clearing(0, 2), heap());
    duel.check("--fairness none").passes();
    duel.fence(tile, Offset::SIDES);
    duel.check("--fairness none").finds_at("unreachable", tile);
}

#[test]
fn a_heap_that_lies_behind_an_entrance() {
    let mut duel = duel();
    let tile = duel.put("wood_pile", duel.clearing(0, 2), heap());
    duel.fence(tile, Offset::around().skip(1));
    duel.check("--fairness none").passes();
    duel.put("star_axis", tile + Offset::SIDES[0], Body::Building { group: 0 });
    duel.check("--fairness none").finds_at("unreachable", tile);
}

#[test]
fn a_portal_without_its_exit() {
    let mut islands = Specimen::new("--template islands --seed 1");
    let portal = islands.all(Category::Portal)[0];
    islands.map.objects[portal].body = Body::Building { group: 9999 };
    islands.check("").finds_at("unpaired-portal", islands.door(portal));
}

#[test]
fn a_guard_in_the_open_and_a_heap_in_its_zone() {
    let mut duel = duel();
    let guard = duel.put("CREATURE_ARCHER", duel.clearing(0, 2), pack());
    let loot = duel.put("wood_pile", guard + Offset::SIDES[0], heap());
    duel.check("").finds_at("idle-guard", guard).finds_at("stealable", loot);
}

#[test]
fn a_wall_without_scenery() {
    let mut duel = duel();
    let tile = duel.wall_of_start(0).0[0];
    duel.bare(tile);
    duel.check("").finds_at("invisible-wall", tile);
}

#[test]
fn a_wall_of_scenery_alone() {
    let mut duel = duel();
    let (wall, _) = duel.wall_of_start(0);
    duel.dig(&wall);
    wall.iter().for_each(|&tile| _ = duel.put("grass_birch03", tile, Body::Static));
    duel.check("").finds_near("soft-wall", &wall);
}

#[test]
fn an_ally_who_is_dearer_to_reach_than_an_enemy() {
    let mut teams = Specimen::new("--teams 2v2 --seed 1");
    let guards: Vec<usize> = teams.all(Category::Monster);
    let (graph, home) = (teams.verdict.graph.clone(), teams.home(0));
    // With the ways to the ally shut, the first player must pass the enemies to get there.
    let dearest: u64 = graph.links.iter().map(|link| link.power).sum();
    let weakest = graph.links.iter().map(|link| link.power).min().unwrap();
    let allied =
        graph.links.iter().filter(|link| link.power == weakest || link.zones.contains(&teams.home(1)));
    for link in allied.filter(|link| link.power == weakest || !link.zones.contains(&home)).collect::<Vec<_>>()
    {
        let guard = guards.iter().copied().find(|&guard| teams.door(guard) == link.tile).unwrap();
        teams.monster(guard).count = Some(dearest as u32);
    }
    teams.check("").finds_at("far-ally", teams.start(1)).blames("far-ally", 0);
}
