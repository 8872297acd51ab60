//! The pairs of landmarks that no wall parts, as orbits.

use h5rmg_templates::plan::Share;

use crate::blueprint::Blueprint;
use crate::geometry::distance;
use crate::worksite::{Landmark, Worksite};

/// One twin of a way.
#[derive(Clone, Copy)]
pub struct Way {
    pub share: Share,
    /// Each with its orbit among the worksite's landmarks.
    pub ends: [(usize, Landmark); 2],
    /// In a straight line, in tiles.
    pub length: f64,
}

/// Shortest first.
pub fn between_landmarks(blueprint: &Blueprint, work: &Worksite) -> Vec<Vec<Way>> {
    let (symmetry, landmarks) = (blueprint.plan.symmetry, &work.landmarks);
    let mut orbits = Vec::new();
    for (from, to) in (0..landmarks.len()).flat_map(|from| (from..landmarks.len()).map(move |to| (from, to)))
    {
        // Within one orbit, a step and its inverse give the same pairs.
        for step in
            symmetry.motions().filter(|&step| from != to || (step.0 > 0 && step <= symmetry.inverse(step)))
        {
            let twins = symmetry.shares().filter_map(|share| {
                let (a, b) = (landmarks[from][share.0]?, landmarks[to][symmetry.beyond(share, step).0]?);
                let length = distance(work.tilemap.tile(a.mouth), work.tilemap.tile(b.mouth));
                (blueprint.enclosure(a.cell) == blueprint.enclosure(b.cell)).then_some(Way {
                    share,
                    ends: [(from, a), (to, b)],
                    length,
                })
            });
            orbits.extend(blueprint.groups(twins));
        }
    }
    orbits.sort_by(|a, b| a[0].length.total_cmp(&b[0].length));
    orbits
}
