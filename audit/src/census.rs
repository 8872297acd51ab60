//! Counts what the map holds, and what each player has.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Census, Counted, Guard, PlayerRow};
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::Courage;
use h5rmg_mechanics::rules::movement::ROAD;
use h5rmg_mechanics::settings::SEAT_COLOURS;
use h5rmg_mechanics::world::{Cost, NodeId, Parties, Party, Thing, ThingId, World};

/// What a party has to itself, or shares with its neighbours.
#[derive(Clone, Copy, Default)]
pub(crate) struct Estate {
    pub towns: u64,
    pub mines: u64,
    pub area: u64,
    pub value: u64,
}

/// What the measures compare.
pub(crate) fn estates(world: &World, parties: &[Party]) -> Vec<Estate> {
    share_out(world, parties.len(), |id| world.owners(parties, id), |node| world.holders(parties, node))
}

/// All that each player is nearest to, which with teams of unequal size is more than the measures compare.
fn whole_estates(world: &World) -> Vec<Estate> {
    let players = || world.players.iter();
    share_out(
        world,
        world.players.len(),
        |id| Parties::nearest(players().map(|player| world.graph.cost_of(id, &player.fights))),
        |node| Parties::nearest(players().map(|player| player.fights[node])),
    )
}

fn share_out(
    world: &World,
    parties: usize,
    owners: impl Fn(ThingId) -> Parties,
    holders: impl Fn(NodeId) -> Parties,
) -> Vec<Estate> {
    let mut estates = vec![Estate::default(); parties];
    for (id, thing) in world.board.things.iter().enumerate() {
        for owner in owners(id).places() {
            estates[owner].towns += u64::from(thing.category == Category::Town);
            estates[owner].mines += u64::from(thing.category == Category::Mine);
            estates[owner].value += thing.value;
        }
    }
    for (node, land) in world.graph.nodes.iter().enumerate().filter(|(_, land)| land.area > 0) {
        holders(node).places().for_each(|holder| estates[holder].area += land.area);
    }
    estates
}

pub(crate) fn census(world: &World) -> Census {
    let (things, footing) = (&world.board.things, &world.board.footing);
    let mut by_category = BTreeMap::new();
    things.iter().for_each(|thing| *by_category.entry(thing.category).or_default() += 1);
    let monsters = || things.iter().filter(|thing| thing.category == Category::Monster);
    let mut counts: Vec<u64> = monsters().map(Thing::count).collect();
    counts.sort_unstable();
    let middle = |place: usize| counts.get(place).map_or(0.0, |&count| count as f64);
    Census {
        objects: world.map.objects.len(),
        kinds: things.iter().filter(|thing| !thing.guards()).map(Thing::kind).collect::<BTreeSet<_>>().len(),
        by_category,
        value: things.iter().map(|thing| thing.value).sum(),
        open_share: footing.steps().flatten().count() as f64 / world.board.numbering.count() as f64,
        road_tiles: footing.steps().filter(|&step| step == Some(ROAD)).count(),
        median_stack: (middle(counts.len().saturating_sub(1) / 2) + middle(counts.len() / 2)) / 2.0,
        largest_stack: counts.last().copied().unwrap_or(0),
        strongest: strongest(world).map(|id| Guard::of(world.thing(id))),
        may_join: monsters()
            .filter_map(Thing::monster)
            .filter(|it| it.courage != Courage::AlwaysFight)
            .count(),
    }
}

/// The monster with the most Power.
pub(crate) fn strongest(world: &World) -> Option<ThingId> {
    let monsters = world.board.select(|thing| thing.category == Category::Monster);
    monsters.min_by_key(|(_, monster)| std::cmp::Reverse(monster.power)).map(|(id, _)| id)
}

pub(crate) fn players(world: &World) -> Vec<PlayerRow> {
    let row = |(player, estate): (&Party, Estate)| {
        let enemies = || world.enemy_homes(player);
        PlayerRow {
            seat: player.seat(),
            colour: SEAT_COLOURS[player.seat()],
            team: player.team,
            faction: world.thing(player.homes[0]).faction(),
            start: world.start(player),
            towns: estate.towns,
            mines: estate.mines,
            area: estate.area,
            value: estate.value,
            walk: enemies().filter_map(|home| player.walks[home].possible()).min().map(|points| points.0),
            gate: enemies().filter_map(|home| world.toll(player, home).possible()).min().map(|power| power.0),
        }
    };
    world.players.iter().zip(whole_estates(world)).map(row).collect()
}

/// The objects without a footprint, by the path of their definition.
pub(crate) fn unknown(world: &World) -> Vec<Counted> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for object in world.unknown_objects() {
        *counts.entry(object.href.split('#').next().unwrap_or_default()).or_default() += 1;
    }
    let mut tallies: Vec<Counted> =
        counts.into_iter().map(|(what, count)| Counted { what: what.to_owned(), count }).collect();
    tallies.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    tallies
}
