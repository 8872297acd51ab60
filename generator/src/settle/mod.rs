//! The settle pass: towns and portals, the roads between them, and the thickets that the roads leave room for.

mod balance;
mod bends;
mod founding;
mod grounds;
mod legs;
mod portals;
mod roads;
mod towns;
mod ways;

use h5rmg_mechanics::settings::Fairness;

pub use self::portals::portal_roles;
use crate::blueprint::Blueprint;
use crate::geometry::Use;
use crate::outcome::Setback;
use crate::placement::Walks;
use crate::thickets;
use crate::worksite::Worksite;

pub fn settle(blueprint: &Blueprint, work: &mut Worksite) -> Result<Walks, Setback> {
    let clearance = work.tilemap.thirds_from(Use::is_closed);
    towns::found(blueprint, work, &clearance)?;
    grounds::spread(blueprint, work);
    portals::raise(blueprint, work, &clearance)?;
    let growth = thickets::growth(blueprint, &clearance);
    let ways = ways::between_landmarks(blueprint, work);
    roads::lay(blueprint, work, &ways, &roads::going(blueprint, &growth, &clearance))?;
    thickets::grow(blueprint, work, growth);
    let walks = balance::even_out(blueprint, work);
    let is_exacting = blueprint.is_picky && blueprint.settings.fairness == Fairness::Expert;
    if is_exacting && !balance::are_even(blueprint, work, &walks) {
        return Err(Setback::UnevenWalks);
    }
    towns::keep_a_day_apart(blueprint, work, &walks)?;
    Ok(walks)
}
