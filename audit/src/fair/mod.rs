//! How fair is the map? The sides are measured, and their twins compared.

pub(crate) mod caveats;
pub(crate) mod dice;
mod head_start;
mod likeness;
pub(crate) mod measures;
mod mirror;
pub(crate) mod spread;
mod twins;
pub(crate) mod unjudged;

use self::likeness::Likeness;
use crate::log::FaultLog;
use crate::rules::handicap::Gifts;
use crate::zones::{Orbits, Zoning};
use crate::{Comparison, Demands};
use h5rmg_mechanics::world::World;

/// `claimed` is what the manifest says of twins. Returns the gaps, and the twins that the tiles bear out.
pub(crate) fn check<'a>(
    world: &World<'a>,
    zones: &Zoning,
    claimed: Option<Orbits>,
    gifts: &Gifts<'a>,
    demands: &Demands,
    log: &mut FaultLog,
) -> (Vec<Comparison>, Option<Orbits>) {
    let likeness = Likeness::of(world, gifts, demands);
    head_start::check(world, gifts, demands, log);
    let gaps = measures::check(world, &likeness, demands, log);
    let orbits = twins::check(world, zones, &likeness, claimed, log);
    if demands.mirror {
        mirror::check(world, &likeness, log);
    }
    (gaps, orbits)
}
