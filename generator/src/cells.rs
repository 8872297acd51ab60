//! The numbering of a plan's cells.

use h5rmg_templates::plan::{Cell, Plan};

/// Cells are numbered orbit by orbit.
pub fn index(plan: &Plan, cell: Cell) -> usize {
    cell.orbit * plan.symmetry.order() + cell.share.0
}

pub fn cells_of(plan: &Plan, orbit: usize) -> impl Iterator<Item = Cell> + Clone + use<> {
    plan.symmetry.shares().map(move |share| Cell { orbit, share })
}

/// Every cell, in the order of their numbers.
pub fn cells(plan: &Plan) -> impl Iterator<Item = Cell> + Clone {
    (0..plan.zones.len()).flat_map(|orbit| cells_of(plan, orbit))
}
