//! Does the map keep its rules? A file holds the checks on one subject.

mod bans;
pub(crate) mod handicap;
mod hazards;
pub(crate) mod manifest;
mod script;
mod sea;
pub(crate) mod stacks;
pub(crate) mod strength;

use crate::causes::{ModHazard, Rule};
use crate::limits::WAY_OUT_POWER;
use crate::log::FaultLog;
use crate::zones::Zoning;
use crate::{Census, Demands};
use h5rmg_mechanics::world::World;

/// Returns the rules that the map was held to, and what MMH5.5 does to it all the same.
pub(crate) fn check(
    world: &World,
    zones: &Zoning,
    census: &Census,
    demands: &Demands,
    log: &mut FaultLog,
) -> (Vec<Rule>, Vec<ModHazard>) {
    let mut rules = Vec::from_iter(demands.edition.map(Rule::Edition));
    if let Some(monsters) = demands.monsters {
        strength::check(world, census, monsters, log);
        rules.push(Rule::Monsters(monsters));
        if demands.has_promises_of(2) && world.map.manifest.as_ref().is_some_and(|it| it.strong_exit) {
            rules.push(Rule::StrongExit(WAY_OUT_POWER));
        } else {
            world.players.iter().for_each(|player| strength::way_out(world, zones, player, log));
        }
    }
    stacks::check(world, zones, log);
    sea::check(world, log);
    if demands.no_joiners {
        stacks::check_no_joiners(world, log);
    }
    if demands.mirror {
        rules.push(Rule::Mirror);
    }
    rules.extend(demands.revision.filter(|_| !demands.has_promises_of(2)).map(Rule::Revision));
    rules.extend((!world.are_teams_even).then_some(Rule::StartsOnly));
    rules.extend(handicap::rule(world));
    script::check_claim(world, log);
    let Some(bans) = bans::check(world, demands, log) else { return (rules, Vec::new()) };
    script::check_bans(world, &bans, log);
    rules.extend(bans.house_rules().iter().cloned().map(Rule::House));
    (rules, hazards::under_the_mod(world, demands, &bans))
}
