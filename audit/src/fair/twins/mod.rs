//! Finds which zones are twins, and holds them to what each level promises.

mod families;
mod matching;
mod orbits;
mod promise;
mod shape;
mod views;

use crate::fair::likeness::Likeness;
use crate::log::FaultLog;
use crate::zones::{Orbits, Zoning};
use h5rmg_mechanics::world::World;

/// `None` if no twins can be found.
pub(super) fn check(
    world: &World,
    zones: &Zoning,
    likeness: &Likeness,
    claimed: Option<Orbits>,
    log: &mut FaultLog,
) -> Option<Orbits> {
    let orbits = orbits::find(world, zones, likeness, claimed, log);
    families::check(world, zones, likeness, orbits.as_ref(), log);
    if let Some(orbits) = orbits.as_ref().filter(|_| world.are_teams_even) {
        views::check(world, zones, likeness, orbits, log);
    }
    orbits
}
