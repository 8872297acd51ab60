//! Counts what the map holds, and what each player has.

use std::collections::{BTreeMap, BTreeSet};

use super::likeness::faction;
use super::measures::{Estate, estates};
use super::planes::{CLOSED, ROAD_STEP};
use super::regions::NEVER;
use super::scene::{Party, Scene};
use super::thing::{Thing, ThingId};
use super::{Census, PlayerRow, Tally};
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::Courage;
use h5rmg_mechanics::settings::SEAT_COLOURS;

pub(crate) fn census(scene: &Scene) -> Census {
    let (things, steps) = (&scene.board.things, &scene.board.planes.step);
    let mut by_category = BTreeMap::new();
    things.iter().for_each(|thing| *by_category.entry(thing.category).or_default() += 1);
    let monsters = || things.iter().filter(|thing| thing.category == Category::Monster);
    let mut counts: Vec<u64> = monsters().map(Thing::count).collect();
    counts.sort_unstable();
    let middle = |place: usize| counts.get(place).map_or(0.0, |&count| count as f64);
    Census {
        objects: scene.map.objects.len(),
        kinds: things.iter().filter(|thing| !thing.guards()).map(Thing::kind).collect::<BTreeSet<_>>().len(),
        by_category,
        value: things.iter().map(|thing| thing.value).sum(),
        open_share: steps.iter().filter(|&&step| step != CLOSED).count() as f64 / steps.len() as f64,
        road_tiles: steps.iter().filter(|&&step| step == ROAD_STEP).count(),
        median_stack: (middle(counts.len().saturating_sub(1) / 2) + middle(counts.len() / 2)) / 2.0,
        largest_stack: counts.last().copied().unwrap_or(0),
        strongest: strongest(scene).map(|id| scene.thing(id).as_guard()),
        may_join: monsters()
            .filter_map(Thing::monster)
            .filter(|it| it.courage != Courage::AlwaysFight)
            .count(),
    }
}

/// The monster with the most Power.
pub(crate) fn strongest(scene: &Scene) -> Option<ThingId> {
    let monsters = scene.board.select(|thing| thing.category == Category::Monster);
    monsters.min_by_key(|(_, monster)| std::cmp::Reverse(monster.power)).map(|(id, _)| id)
}

pub(crate) fn players(scene: &Scene) -> Vec<PlayerRow> {
    let row = |(player, estate): (&Party, Estate)| {
        let to_enemy = |cost: &dyn Fn(ThingId) -> u64| {
            scene.enemy_homes(player).map(cost).min().filter(|&it| it != NEVER)
        };
        PlayerRow {
            seat: player.seat(),
            colour: SEAT_COLOURS[player.seat()],
            team: player.team,
            faction: faction(scene.thing(player.homes[0])),
            start: scene.start(player),
            towns: estate.towns,
            mines: estate.mines,
            area: estate.area,
            value: estate.value,
            walk: to_enemy(&|home| player.walks[home]).and_then(|points| points.try_into().ok()),
            gate: to_enemy(&|home| scene.toll(player, home)),
        }
    };
    scene.players.iter().zip(estates(scene, &scene.players)).map(row).collect()
}

/// The objects without a footprint, by the path of their definition.
pub(crate) fn unknown(scene: &Scene) -> Vec<Tally> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for object in scene.unknown_objects() {
        *counts.entry(object.href.split('#').next().unwrap_or_default()).or_default() += 1;
    }
    let mut tallies: Vec<Tally> =
        counts.into_iter().map(|(what, count)| Tally { what: what.to_owned(), count }).collect();
    tallies.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    tallies
}
