//! Whether the guards are as strong as the monster level says, and the map can still be played.

use crate::causes::{Breach, ObjectAt, Seats};
use crate::limits::{LAST_FORCING_WEEK, MonsterLevel, TOP_TIER, WAY_OUT_POWER, monster_level};
use crate::log::{Evidence, FaultLog};
use crate::zones::Zoning;
use crate::{Census, FaultKind, census};
use h5rmg_mechanics::catalogue::{Category, Resource};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::rules::estimate::forcing_week;
use h5rmg_mechanics::settings::Monsters;
use h5rmg_mechanics::world::{Cost, NEVER, Party, World};
use h5rmg_mechanics::{DAY, Power};

/// Stands for the week of an army that cannot be beaten within the longest game.
pub(crate) const NO_WEEK: u64 = u64::DEAREST;

pub(crate) fn check(world: &World, census: &Census, monsters: Monsters, log: &mut FaultLog) {
    let level = monster_level(monsters);
    table(world, census, monsters, &level, log);
    let weeks = forcing_weeks(world, Difficulty::Heroic);
    for player in &world.players {
        opening_mines(world, player, level.opening_mine_power, log);
        routes(world, player, &weeks, log);
    }
}

/// The estimated week in which each thing's own army can be beaten; 0 without one.
pub(crate) fn forcing_weeks(world: &World, difficulty: Difficulty) -> Vec<u64> {
    let weeks = world.board.things.iter().map(|thing| match thing.power {
        Power::ZERO => 0,
        _ => forcing_week(&thing.army, thing.grows(), difficulty, world.catalogue).map_or(NO_WEEK, u64::from),
    });
    weeks.collect()
}

/// The week in which a player can be at each node: that of the hardest guard on the easiest way.
pub(crate) fn arrivals(world: &World, player: &Party, weeks: &[u64]) -> Vec<u64> {
    player.costs(&world.graph, |week: u64, guard| week.max(weeks[guard]))
}

fn table(world: &World, census: &Census, monsters: Monsters, level: &MonsterLevel, log: &mut FaultLog) {
    let (median, least, most) = (census.median_stack, *level.median.start(), *level.median.end());
    if median < least as f64 || median > most as f64 {
        let cause = Breach::Median { median, monsters, wanted: level.median.clone() };
        log.fault(FaultKind::MonsterLevel, || Evidence::new(cause));
    }
    let (Some(wanted), Some(id)) = (&level.strongest, census::strongest(world)) else { return };
    let guard = world.thing(id);
    let are_fit =
        guard.army.iter().all(|(it, _)| it.tier == TOP_TIER && (it.upgrade > 0 || !wanted.must_be_upgraded));
    if !are_fit || !wanted.count.contains(&guard.count()) {
        let cause = |monster| Breach::Strongest { monster, monsters, wanted: wanted.clone() };
        log.fault(FaultKind::MonsterLevel, || Evidence::on(world, id, cause));
    }
}

fn opening_mines(world: &World, player: &Party, most: Power, log: &mut FaultLog) {
    for row in Resource::OPENING.into_iter().filter_map(|resource| world.catalogue.mine(resource)) {
        let mines = world.board.select(|thing| thing.yields() == row.yields());
        let near = mines.filter(|&(id, _)| player.walks[id] <= DAY);
        let cheapest = near.map(|(id, mine)| (world.price(player, id), mine)).min_by_key(|&(price, _)| price);
        let start = world.start(player);
        let (tile, cause) = match cheapest {
            Some((price, _)) if price <= most => continue,
            Some((price, mine)) => (
                mine.tile(),
                Breach::DearMine { player: Seats::of(player), price, mine: ObjectAt::of(mine), most },
            ),
            None => (start, Breach::NoMine { player: Seats::of(player), mine: row.name.clone(), start }),
        };
        log.fault_on_ground(FaultKind::Opening, || Evidence::new(cause).at(tile).of(player));
    }
}

pub(super) fn way_out(world: &World, zones: &Zoning, player: &Party, log: &mut FaultLog) {
    let Some(home) = zones.of_town(world, player.homes[0]) else { return };
    let ways = zones.passages.iter().filter(|passage| passage.directions().any(|[from, _]| from == home));
    if let Some(way) = ways.min_by_key(|way| way.power).filter(|way| way.power > WAY_OUT_POWER) {
        let (power, tile) =
            (way.power, way.guards.first().map_or(zones.middles[home], |&it| world.thing(it).tile()));
        let cause = Breach::HardWayOut { player: Seats::of(player), tile, power, most: WAY_OUT_POWER };
        log.fault_on_ground(FaultKind::Opening, || Evidence::new(cause).at(tile).of(player));
    }
}

fn routes(world: &World, player: &Party, weeks: &[u64], log: &mut FaultLog) {
    let arrivals = arrivals(world, player, weeks);
    let towns = world.board.select(|thing| thing.category == Category::Town);
    let late = towns.map(|(id, town)| (world.graph.cost_of(id, &arrivals).max(weeks[id]), town));
    // A town that cannot be reached at all is a fault of soundness already.
    let late = late.filter(|&(week, _)| week > LAST_FORCING_WEEK.into() && week != NEVER);
    if let Some((week, town)) = late.min_by_key(|&(week, _)| week) {
        let week = (week != NO_WEEK).then_some(week);
        let cause = Breach::LateTown {
            player: Seats::of(player),
            town: ObjectAt::of(town),
            week,
            last: LAST_FORCING_WEEK,
        };
        log.fault_on_ground(FaultKind::Unwinnable, || Evidence::new(cause).at(town.tile()).of(player));
    }
}
