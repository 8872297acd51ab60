//! Gives each border guard its colour, and its tent a zone.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::KeyColour;

use super::routes;
use crate::plan::{LinkKind, Plan};

/// Those that every edition has. Twins share one, so that no player's key differs from another's.
const COLOURS: [KeyColour; 4] = [KeyColour::Red, KeyColour::Blue, KeyColour::Green, KeyColour::Yellow];

/// Of a plan's `nth` link of the kind `key`.
pub fn key_colour(nth: usize) -> KeyColour {
    COLOURS[nth % COLOURS.len()]
}

/// A tent stands in the farthest zone of the nearest player's own that needs no key or boat.
pub(super) fn pitch_tents(plan: &mut Plan, catalogue: &Catalogue) {
    let gates = plan.links.iter().filter(|link| link.kind == LinkKind::Key).map(|link| link.from);
    for (nth, beside) in gates.collect::<Vec<_>>().into_iter().enumerate() {
        let seat = plan.zones[beside].owners[0].unwrap_or(0);
        let zones = routes::own_orbits_outwards(plan, seat);
        let tent = catalogue.key_and_lock(key_colour(nth)).map(|[tent, _]| tent.id.clone());
        let orbit = zones.iter().rev().find(|&&orbit| orbit != beside).unwrap_or(&zones[0]);
        plan.zones[*orbit].required.extend(tent);
    }
}
