//! The pairs of landmarks that no wall parts, as orbits.

use h5rmg_templates::plan::Share;

use crate::brief::Brief;
use crate::draft::{Draft, Landmark};
use crate::frame::distance;

/// One twin of a way.
#[derive(Clone, Copy)]
pub struct Way {
    pub share: Share,
    /// Each with its orbit among the draft's landmarks.
    pub ends: [(usize, Landmark); 2],
    /// In a straight line, in tiles.
    pub length: f64,
}

/// Shortest first.
pub fn between_landmarks(brief: &Brief, draft: &Draft) -> Vec<Vec<Way>> {
    let (symmetry, landmarks) = (brief.plan.symmetry, &draft.landmarks);
    let mut orbits = Vec::new();
    for (from, to) in (0..landmarks.len()).flat_map(|from| (from..landmarks.len()).map(move |to| (from, to)))
    {
        // Within one orbit, a step and its inverse give the same pairs.
        for step in
            symmetry.motions().filter(|&step| from != to || (step.0 > 0 && step <= symmetry.inverse(step)))
        {
            let twins = symmetry.shares().filter_map(|share| {
                let (a, b) = (landmarks[from][share.0]?, landmarks[to][symmetry.beyond(share, step).0]?);
                let length = distance(draft.land.tile(a.mouth), draft.land.tile(b.mouth));
                (brief.region(a.cell) == brief.region(b.cell)).then_some(Way {
                    share,
                    ends: [(from, a), (to, b)],
                    length,
                })
            });
            orbits.extend(brief.groups(twins));
        }
    }
    orbits.sort_by(|a, b| a[0].length.total_cmp(&b[0].length));
    orbits
}
