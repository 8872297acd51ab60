//! Is the map sound? Everything can be reached, and every wall and guard does its job.

mod footprints;
mod guards;
mod keys;
mod reach;
mod sea;
mod walls;

use crate::causes::{Uncertainty, Unsound};
use crate::log::{Evidence, FaultLog};
use crate::{Demands, FaultKind};
use h5rmg_mechanics::world::World;

/// It comes before the other checks, since it finds out what the log can be certain of.
pub(crate) fn check(world: &World, demands: &Demands, log: &mut FaultLog) {
    footprints::unknowns(world, log);
    if !world.has_enemies() {
        // The missing towns may be among the unknown objects.
        return log.fault_on_ground(FaultKind::Unplayable, || Evidence::new(Unsound::TooFewSides));
    }
    footprints::overlaps(world, log);
    let walkable = reach::everything(world, log);
    reach::portal_exits(world, log);
    world.players.iter().for_each(|player| guards::neighbours(world, player, log));
    if log.is_foreign && log.has_found(FaultKind::Leak) {
        log.leave_fairness_open(Uncertainty::SharedGround);
    }
    guards::idlers(world, log);
    guards::thefts(world, log);
    walls::invisible(world, &walkable, log);
    walls::soft(world, log);
    sea::shipyards(world, log);
    // The first revision put sunken temples on land.
    if demands.has_promises_of(2) {
        sea::elements(world, log);
    }
    if world.board.has_ways_to_earn() {
        sea::shore_monsters(world, log);
        reach::land_routes(world, log);
        keys::check(world, log);
    }
}
