//! The settle pass: towns and portals, the roads between them, and the thickets that the roads leave room for.

mod balance;
mod founding;
mod portals;
mod roads;

mod towns;
mod ways;

use crate::blueprint::Blueprint;
use crate::geometry::Use;
use crate::outcome::Setback;
use crate::placement::Walks;
use crate::thickets;
use crate::worksite::Worksite;

pub fn settle(blueprint: &Blueprint, work: &mut Worksite) -> Result<Walks, Setback> {
    let clearance = work.tilemap.thirds_from(Use::is_closed);
    towns::found(blueprint, work, &clearance)?;
    portals::raise(blueprint, work, &clearance)?;
    let growth = thickets::growth(blueprint, &clearance);
    roads::lay(
        blueprint,
        work,
        &ways::between_landmarks(blueprint, work),
        &roads::going(blueprint, &growth, &clearance),
    )?;
    thickets::grow(blueprint, work, growth);
    Ok(balance::even_out(blueprint, work))
}
