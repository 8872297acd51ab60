//! Zones and links that planning adds to a template's own.

use super::{orbit_of, routes};
use crate::plan::{LinkKind, LinkOrbit, Motion, Plan, ZoneId};
use crate::template::Zone;

impl Plan {
    /// The name, numbered if a zone has it already.
    pub(super) fn free_name(&self, name: &str) -> String {
        let is_free = |name: &String| self.zones.iter().all(|orbit| orbit.name != *name);
        let numbered = (2..).map(|number| format!("{name}-{number}"));
        std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Adds an orbit without owners, of one zone for everybody or of one for each share.
    pub(super) fn add_zone(&mut self, zone: &Zone, is_shared: bool) -> usize {
        let first = routes::zone_count(self);
        let zones = self.symmetry.shares().map(|share| ZoneId(first + if is_shared { 0 } else { share.0 }));
        self.zones.push(orbit_of(zone, zone.contents.clone(), zones.collect()));
        self.zones.len() - 1
    }

    /// Joins two orbits in every share.
    pub(super) fn add_link(&mut self, [from, to]: [usize; 2], kind: LinkKind, guard: f64) {
        let (step, built) = (Motion::NONE, vec![true; self.symmetry.order()]);
        self.links.push(LinkOrbit { from, to, step, built, kind, guard, is_stated: false, allied: false });
    }
}
