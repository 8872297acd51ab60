//! Holds the twins of a mine, bank or relic to the same walks from the landmarks round them.

use h5rmg_mechanics::{DAY, MovePoints};
use h5rmg_templates::plan::Twin;

use crate::draft::Draft;
use crate::land::{Land, Spot};
use crate::site::{Likeness, Stand, Twins};
use crate::tuning;
use crate::walks::{LandmarkId, Walks};

/// Beyond those of its own cell, a find in a shared zone is held to this many of the nearest landmarks.
const FURTHER_LANDMARKS: usize = 3;
/// A landmark counts as on the way from home if going by it is at most this much longer.
const ON_THE_WAY: f64 = 1.25;
/// The most of a walk that a find makes up for, where the way to its landmark differs between twins.
const MOST_MADE_UP: f64 = 0.04;

pub struct Matching<'a> {
    twins: &'a Twins<'a>,
    walks: &'a Walks,
    tolerance: f64,
    near_home: bool,
    bearings: Vec<Bearing>,
    routes: Vec<Spot>,
}

/// The walks from one landmark's twins.
struct Bearing {
    orbit: usize,
    /// From the find's twin to the landmark's.
    step: Twin,
    /// None until a twin that has the landmark is placed.
    seen: Option<Seen>,
}

#[derive(Clone, Copy)]
struct Seen {
    shortest: f64,
    longest: f64,
    /// What the true walk was above the estimate.
    beyond_estimate: f64,
    /// The whole walk that a difference is a share of.
    scale: f64,
    /// The walk from home to the landmark, if it lies on the way.
    lead_in: Option<f64>,
}

impl<'a> Matching<'a> {
    /// It is more lenient in later rounds.
    pub fn new(twins: &'a Twins<'a>, walks: &'a Walks, round: usize, near_home: bool) -> Self {
        let share = tuning::find_share_of_tolerance(round);
        let tolerance = share * tuning::walk_tolerance(twins.brief.settings.fairness);
        Self { twins, walks, tolerance, near_home, bearings: Vec::new(), routes: Vec::new() }
    }

    pub fn reserve_routes(self, land: &mut Land) {
        self.routes.into_iter().for_each(|spot| land.reserved[spot] = true);
    }

    fn landmark(&self, bearing: &Bearing, twin: usize) -> LandmarkId {
        (bearing.orbit, self.twins.brief.plan.symmetry.compose(self.twins.cells[twin].twin, bearing.step))
    }

    /// The last tile on the way to the piece that was open when the walks were measured.
    fn threshold(&self, land: &Land, twin: usize, stand: Stand) -> Spot {
        land.spot(stand.ahead(if self.twins.pieces[twin].is_guarded { 2 } else { 0 }))
    }

    fn choose_bearings(&mut self, draft: &Draft, front: Spot) {
        let (cell, symmetry) = (self.twins.cells[0], self.twins.brief.plan.symmetry);
        let bearing = |orbit, twin| Bearing {
            orbit,
            step: symmetry.compose(symmetry.inverse(cell.twin), twin),
            seen: None,
        };
        let mut further = Vec::new();
        self.bearings.clear();
        for (orbit, twins) in draft.landmarks.iter().enumerate() {
            let is_own = twins.iter().flatten().any(|landmark| landmark.cell.orbit == cell.orbit);
            self.bearings.extend(is_own.then(|| bearing(orbit, cell.twin)));
            let others = symmetry.twins().filter(|&twin| !is_own || twin != cell.twin);
            further.extend(
                others.filter_map(|twin| Some((self.walks.estimate((orbit, twin), front)?, orbit, twin))),
            );
        }
        further.sort_unstable();
        self.bearings
            .extend(further.into_iter().take(FURTHER_LANDMARKS).map(|(_, orbit, twin)| bearing(orbit, twin)));
    }

    /// A walk, with what the way to its landmark is longer than the first twin's.
    fn adjusted(&self, seen: Seen, landmark: LandmarkId, walk: MovePoints) -> f64 {
        let own = self.walks.landmark_remoteness(landmark).map(f64::from);
        let longer = own.zip(seen.lead_in).map_or(0.0, |(own, lead)| own - lead);
        f64::from(walk) + if longer.abs() <= MOST_MADE_UP * seen.scale { longer } else { 0.0 }
    }

    fn first_seen(&self, landmark: LandmarkId, walk: MovePoints, threshold: Spot) -> Seen {
        let lead_in = f64::from(self.walks.landmark_remoteness(landmark).unwrap_or(0));
        let estimate = f64::from(self.walks.estimate(landmark, threshold).unwrap_or(walk));
        let from_home = f64::from(self.walks.remoteness(threshold).unwrap_or(0));
        let walk = f64::from(walk);
        Seen {
            shortest: walk,
            longest: walk,
            beyond_estimate: walk - estimate,
            scale: (lead_in + walk).max(DAY.into()),
            lead_in: (lead_in + estimate <= ON_THE_WAY * from_home).then_some(lead_in),
        }
    }
}

impl Likeness for Matching<'_> {
    fn difference(&self, draft: &Draft, twin: usize, stand: Stand) -> f64 {
        let threshold = self.threshold(&draft.land, twin, stand);
        let difference = |bearing: &Bearing| {
            let (seen, landmark) = (bearing.seen?, self.landmark(bearing, twin));
            let walk = self.adjusted(seen, landmark, self.walks.estimate(landmark, threshold)?)
                + seen.beyond_estimate;
            Some((walk - (seen.shortest + seen.longest) / 2.0).abs() / seen.scale)
        };
        self.bearings.iter().filter_map(difference).fold(0.0, f64::max) * f64::from(DAY) / 100.0
    }

    fn accept(&mut self, draft: &mut Draft, twin: usize, stand: Stand) -> bool {
        let threshold = self.threshold(&draft.land, twin, stand);
        let goal = draft.land.spot(stand.at(self.twins.pieces[twin].goal));
        if twin == 0 {
            self.choose_bearings(draft, threshold);
            self.routes.clear();
        }
        let (mut updates, mut routes, mut from_home) = (Vec::new(), Vec::new(), MovePoints::MAX);
        for (n, bearing) in self.bearings.iter().enumerate() {
            let landmark = self.landmark(bearing, twin);
            if self.walks.estimate(landmark, threshold).is_none() {
                continue;
            }
            let Some(route) = self.walks.route(draft, landmark, goal) else { return false };
            let mut seen = bearing.seen.unwrap_or_else(|| self.first_seen(landmark, route.cost, threshold));
            let walk = self.adjusted(seen, landmark, route.cost);
            (seen.shortest, seen.longest) = (seen.shortest.min(walk), seen.longest.max(walk));
            if seen.longest - seen.shortest > self.tolerance * seen.scale {
                return false;
            }
            from_home = from_home
                .min(self.walks.landmark_remoteness(landmark).map_or(from_home, |it| it + route.cost));
            updates.push((n, seen));
            routes.extend(route.spots);
        }
        if self.near_home && from_home > DAY {
            return false;
        }
        updates.into_iter().for_each(|(n, seen)| self.bearings[n].seen = Some(seen));
        self.routes.extend(routes);
        true
    }
}
