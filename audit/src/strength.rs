//! Whether the guards are as strong as the monster level says, and the map can still be played.

use super::findings::{Findings, Note};
use super::limits::{FIRST_WAY_OUT, LAST_FORCING_WEEK, MonsterLevel, STAPLE_MINES, monster_level};
use super::regions::NEVER;
use super::scene::{Party, Scene};
use super::zones::Zones;
use super::{Census, FaultKind, census};
use crate::bare::DAY;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::rules::estimate::forcing_week;
use h5rmg_mechanics::settings::Monsters;

const TOP_TIER: u8 = 7;

/// Stands for the week of an army that cannot be beaten within the longest game.
pub(crate) const NO_WEEK: u64 = NEVER - 1;

pub(crate) fn check(scene: &Scene, zones: &Zones, census: &Census, monsters: Monsters, found: &mut Findings) {
    let level = monster_level(monsters);
    table(scene, census, monsters, &level, found);
    let weeks = forcing_weeks(scene, Difficulty::Heroic);
    for player in &scene.players {
        staples(scene, player, &level, found);
        way_out(scene, zones, player, found);
        routes(scene, player, &weeks, found);
    }
}

/// The estimated week in which each thing's own army can be beaten; 0 without one.
pub(crate) fn forcing_weeks(scene: &Scene, difficulty: Difficulty) -> Vec<u64> {
    let weeks = scene.board.things.iter().map(|thing| match thing.power {
        0 => 0,
        _ => forcing_week(&thing.army, thing.grows(), difficulty, scene.catalogue).map_or(NO_WEEK, u64::from),
    });
    weeks.collect()
}

/// The week in which a player can be at each node: that of the hardest guard on the easiest way.
pub(crate) fn arrivals(scene: &Scene, player: &Party, weeks: &[u64]) -> Vec<u64> {
    scene.regions.costs_from(player.homes[0], |week, guard| week.max(weeks[guard]))
}

fn table(scene: &Scene, census: &Census, monsters: Monsters, level: &MonsterLevel, found: &mut Findings) {
    let (median, least, most) = (census.median_stack, *level.median.start(), *level.median.end());
    if median < least as f64 || median > most as f64 {
        let range = if most == u64::MAX { format!("{least} or more") } else { format!("{least} to {most}") };
        let text = format!("the median stack is {median}, and {monsters} monsters have {range}");
        found.fault(FaultKind::MonsterLevel, || Note::new(text));
    }
    let (Some(wanted), Some(id)) = (&level.strongest, census::strongest(scene)) else { return };
    let guard = scene.thing(id);
    let are_fit =
        guard.army.iter().all(|(it, _)| it.tier == TOP_TIER && (it.upgrade > 0 || !wanted.must_be_upgraded));
    if !are_fit || !wanted.count.contains(&guard.count()) {
        let (least, most) = (wanted.count.start(), wanted.count.end());
        let upgraded = if wanted.must_be_upgraded { "upgraded " } else { "" };
        let text = format!(
            "is the strongest, which at {monsters} is {least} to {most} of {upgraded}tier {TOP_TIER}"
        );
        found.fault(FaultKind::MonsterLevel, || Note::on(scene, id, text));
    }
}

fn staples(scene: &Scene, player: &Party, level: &MonsterLevel, found: &mut Findings) {
    for staple in STAPLE_MINES.into_iter().filter_map(|id| scene.catalogue.object(id)) {
        let mines = scene.board.select(|thing| thing.id() == staple.id);
        let near = mines.filter(|&(id, _)| player.walks[id] <= DAY.into());
        let (tile, text) =
            match near.map(|(id, mine)| (scene.price(player, id), mine)).min_by_key(|&(price, _)| price) {
                Some((price, _)) if price <= level.opening_mine_guard => continue,
                Some((price, mine)) => {
                    let most = level.opening_mine_guard;
                    (
                        mine.tile(),
                        format!("{player} must beat {price} Power for {mine}; the most allowed is {most}"),
                    )
                }
                None => {
                    let start = scene.start(player);
                    (start, format!("{player} has no {} within a day's walk of {start}", staple.name))
                }
            };
        found.fault_on_ground(FaultKind::Opening, || Note::new(text).at(tile).of(player));
    }
}

fn way_out(scene: &Scene, zones: &Zones, player: &Party, found: &mut Findings) {
    let Some(home) = zones.of_town(scene, player.homes[0]) else { return };
    let ways = zones.passages.iter().filter(|passage| passage.zones.contains(&home));
    if let Some(way) = ways.min_by_key(|way| way.power).filter(|way| way.power > FIRST_WAY_OUT) {
        let (power, tile) =
            (way.power, way.guards.first().map_or(zones.middles[home], |&it| scene.thing(it).tile()));
        let text = format!(
            "the easiest way out for {player}, at {tile}, takes {power} Power; the most allowed is {FIRST_WAY_OUT}"
        );
        found.fault_on_ground(FaultKind::Opening, || Note::new(text).at(tile).of(player));
    }
}

fn routes(scene: &Scene, player: &Party, weeks: &[u64], found: &mut Findings) {
    let arrivals = arrivals(scene, player, weeks);
    let towns = scene.board.select(|thing| thing.category == Category::Town);
    let late = towns.map(|(id, town)| (scene.regions.cost_of(id, &arrivals).max(weeks[id]), town));
    // A town that cannot be reached at all is a fault of soundness already.
    let late = late.filter(|&(week, _)| week > LAST_FORCING_WEEK.into() && week != NEVER);
    if let Some((week, town)) = late.min_by_key(|&(week, _)| week) {
        let when = if week == NO_WEEK { "never".to_owned() } else { format!("only in week {week}") };
        let text = format!(
            "by the estimate, {player} can take {town} {when} on Heroic; the limit is week {LAST_FORCING_WEEK}"
        );
        found.fault_on_ground(FaultKind::Unwinnable, || Note::new(text).at(town.tile()).of(player));
    }
}
