//! Evens out twin ways by taking up a stretch of road from the cheaper ones, then reserves the routes.

use h5rmg_mechanics::MovePoints;
use h5rmg_mechanics::settings::Fairness;

use super::ways::Way;
use crate::brief::Brief;
use crate::draft::Draft;
use crate::land::{Land, Spot};
use crate::tuning;
use crate::walks::Walks;

/// One twin of a way, as it is walked now.
struct Walked {
    spots: Vec<Spot>,
    /// The cost of its dearest twin.
    wanted: MovePoints,
    region: usize,
}

impl Walked {
    fn cost(&self, land: &Land) -> MovePoints {
        let step = |pair: &[Spot]| land.step(pair[1], ![1, land.size].contains(&pair[0].abs_diff(pair[1])));
        self.spots.windows(2).map(step).sum()
    }

    fn shortfall(&self, land: &Land) -> i32 {
        self.wanted as i32 - self.cost(land) as i32
    }
}

/// Returns whether it changed any road.
pub fn even_out(brief: &Brief, draft: &mut Draft, walks: &Walks, ways: &[Vec<Way>]) -> bool {
    let is_needed = !brief.copies_tiles() && brief.settings.fairness > Fairness::None;
    let mut walked = walk_all(brief, draft, walks, ways);
    let mut changed = false;
    let mut slack = vec![i16::MAX; if is_needed { draft.crowding.len() } else { 0 }];
    for _ in (0..tuning::BALANCING_ROUNDS).filter(|_| is_needed) {
        let share = tuning::walk_tolerance(brief.settings.fairness) * tuning::WAY_SHARE_OF_TOLERANCE;
        let mut taken_up = 0;
        for own in 0..walked.len() {
            let allowed = (f64::from(walked[own].wanted) * share).max(tuning::LEAST_UNPAVING) as i32;
            if walked[own].shortfall(&draft.land) > allowed {
                taken_up += unpave(&mut draft.land, &walked, own, allowed, &mut slack);
            }
        }
        if taken_up == 0 {
            break;
        }
        changed = true;
        walked = walk_all(brief, draft, walks, ways);
    }
    for &spot in walked.iter().flat_map(|way| &way.spots) {
        draft.land.reserved[spot] = true;
    }
    changed
}

fn walk_all(brief: &Brief, draft: &mut Draft, walks: &Walks, ways: &[Vec<Way>]) -> Vec<Walked> {
    let mut walked = Vec::new();
    for twins in ways {
        let first = walked.len();
        for &Way { ends: [(orbit, from), (_, to)], .. } in twins {
            let route = walks.route(draft, (orbit, from.cell.twin), to.door);
            walked.extend(route.map(|it| Walked {
                spots: it.spots,
                wanted: it.cost,
                region: brief.region(from.cell),
            }));
        }
        let dearest = walked[first..].iter().map(|way| way.wanted).max().unwrap_or(0);
        walked[first..].iter_mut().for_each(|way| way.wanted = dearest);
    }
    walked
}

/// Takes up tiles of one way, in as few stretches as it can and only where the other ways over them can
/// afford it. Returns how many.
fn unpave(land: &mut Land, all: &[Walked], own: usize, allowed: i32, slack: &mut [i16]) -> usize {
    let way = &all[own];
    way.spots.iter().for_each(|&spot| slack[spot] = i16::MAX);
    for other in all.iter().filter(|other| other.region == way.region) {
        let afforded = other.shortfall(land).clamp(-9_999, 9_999) as i16;
        other.spots.iter().for_each(|&spot| slack[spot] = slack[spot].min(afforded));
    }
    let (start, mut taken_up) = (way.shortfall(land), 0);
    while way.shortfall(land) > allowed / 2 {
        let spent = start - way.shortfall(land);
        let inner = 1..way.spots.len().saturating_sub(1);
        let candidates = inner
            .filter(|&n| land.is_laid(way.spots[n]) && i32::from(slack[way.spots[n]]) - spent > -allowed / 2);
        let best = candidates.max_by_key(|&n| {
            let widens_a_gap = [n - 1, n + 1].iter().any(|&near| !land.is_laid(way.spots[near]));
            (
                i32::from(slack[way.spots[n]]) + tuning::LIKING_FOR_ONE_GAP * i32::from(widens_a_gap),
                n.min(way.spots.len() - n),
            )
        });
        let Some(n) = best else { break };
        land.lay(way.spots[n], false);
        taken_up += 1;
    }
    taken_up
}
