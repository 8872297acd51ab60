//! Is the map sound? Everything can be reached, and every wall and guard does its job.

mod footprints;
mod guards;
mod reach;
mod walls;

use crate::FaultKind;
use crate::causes::Unsound;
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::world::World;

/// It comes before the other checks, since it finds out what the log can be certain of.
pub(crate) fn check(world: &World, log: &mut FaultLog) {
    footprints::unknowns(world, log);
    if !world.has_enemies() {
        return lacks_sides(world, log);
    }
    footprints::overlaps(world, log);
    let walkable = reach::everything(world, log);
    reach::portal_exits(world, log);
    world.players.iter().for_each(|player| guards::neighbours(world, player, log));
    guards::idlers(world, log);
    guards::thefts(world, log);
    walls::invisible(world, &walkable, log);
    walls::soft(world, log);
}

/// The missing towns may be among the unknown objects.
fn lacks_sides(world: &World, log: &mut FaultLog) {
    let evidence = || Evidence::new(Unsound::TooFewSides);
    if world.unknown_objects().any(|object| matches!(object.body, Body::Town(_))) {
        log.fault_on_ground(FaultKind::Unplayable, evidence);
    } else {
        log.fault(FaultKind::Unplayable, evidence);
    }
}
