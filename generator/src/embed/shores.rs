//! What the sea asks of a layout: a coast for every beach, and room for the straits.

use h5rmg_mechanics::settings::Water;
use h5rmg_templates::plan::{LinkKind, Plan, STRAIT};

use super::diagram::Polygon;
use crate::geometry::Plane;

/// And as much again as the offing is wide, since the bays are as large.
const COAST_FOR_A_BEACH: f64 = 11.0;

/// Its tables are empty on a floor without sea.
#[derive(Default)]
pub struct Shores {
    /// For each site.
    landmasses: Vec<usize>,
    /// For each of the floor's orbits, the coast that its beaches need.
    coasts: Vec<f64>,
    /// Round one mainland, a strait that does not reach the rim is a lake.
    are_straits_open: bool,
}

impl Shores {
    pub fn of(plan: &Plan, plane: &Plane, orbits: &[usize], landmasses: &[usize]) -> Self {
        if plane.offing == 0.0 {
            return Self::default();
        }
        let beaches = |&orbit: &usize| {
            plan.links
                .iter()
                .filter(|link| link.kind == LinkKind::Sea && [link.from, link.to].contains(&orbit))
                .count()
        };
        Self {
            landmasses: orbits
                .iter()
                .flat_map(|&orbit| &plan.zones[orbit].zones)
                .map(|zone| landmasses[zone.0])
                .collect(),
            coasts: orbits
                .iter()
                .map(|orbit| beaches(orbit) as f64 * (COAST_FOR_A_BEACH + plane.offing))
                .collect(),
            are_straits_open: plan.water() == Water::Islands,
        }
    }

    /// What the cell of one site loses along its border with another's.
    pub fn strait(&self, own: usize, other: Option<usize>) -> f64 {
        let is_foreign = other.is_some_and(|other| self.landmasses.get(own) != self.landmasses.get(other));
        if is_foreign { STRAIT } else { 0.0 }
    }

    /// By how many tiles the coast of an orbit's first cell is too short for its beaches.
    pub fn missing_coast(&self, orbit: usize, order: usize, cell: &Polygon) -> f64 {
        let Some(&needed) = self.coasts.get(orbit).filter(|&&needed| needed > 0.0) else { return 0.0 };
        let is_coast = |beyond: Option<usize>| {
            beyond.is_none() || (self.are_straits_open && self.strait(orbit * order, beyond) > 0.0)
        };
        let coast: f64 = cell.edges().filter(|edge| is_coast(edge.beyond)).map(|edge| edge.length()).sum();
        (needed - coast).max(0.0)
    }
}
