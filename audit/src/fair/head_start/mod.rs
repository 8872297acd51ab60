//! Whether the seats have the same on the first day, a declared handicap aside.

mod commons;
mod features;
mod holdings;
mod slots;

use crate::Demands;
use crate::log::FaultLog;
use crate::rules::handicap::Gifts;
use h5rmg_mechanics::world::World;

pub(super) fn check<'a>(world: &World<'a>, gifts: &Gifts<'a>, demands: &Demands, log: &mut FaultLog) {
    holdings::check(world, gifts, log);
    slots::check(world, demands, log);
    features::check(world, log);
    commons::check(world, demands, log);
}
