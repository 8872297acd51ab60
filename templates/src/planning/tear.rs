//! The obelisks that lead to the Tear of Asha.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::Role;

use super::routes;
use crate::plan::Plan;

const OBELISKS_A_PLAYER: usize = 3;

/// Spreads each player's over the zones of its own, from the farthest.
pub(super) fn raise_obelisks(plan: &mut Plan, catalogue: &Catalogue) {
    let obelisk = catalogue.with_role(Role::Obelisk).map(|kind| kind.id.clone());
    for seat in 0..plan.starts.len() / plan.symmetry.order() {
        for orbit in routes::own_orbits_outwards(plan, seat).into_iter().rev().cycle().take(OBELISKS_A_PLAYER)
        {
            plan.zones[orbit].required.extend(obelisk.clone());
        }
    }
}
