//! Holds a find's twins to the same walks from the players near enough to care.

use crate::bare::{DAY, MovePoints};
use crate::placement::walk_tolerance;
use h5rmg_templates::plan::Motion;

use crate::geometry::search::Route;
use crate::geometry::{Spot, Tilemap};
use crate::placement::{Peers, Walks};
use crate::placement::{Pose, TwinTest, Twins};
use crate::worksite::Worksite;

const ROUGH_WALK_TOLERANCE: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Twins only must not end up on different sides of a long detour.
    Rough,
    /// The audit measures the walk: to a mine, a bank or a relic.
    Measured,
    /// Measured, and at most a day from the town.
    WithinADay,
}

pub struct Matching<'a> {
    twins: &'a Twins<'a>,
    walks: &'a Walks,
    peers: Peers,
    tolerance: f64,
    /// A player further off than this has nearer ones of his own.
    horizon: MovePoints,
    strictness: Strictness,
    seen: Vec<Seen>,
    routes: Vec<Spot>,
}

/// The walks so far of players who stand alike to their twins of the find.
#[derive(Clone, Copy)]
struct Seen {
    /// The players' class, and the step from the find's twin to theirs.
    key: (usize, Motion),
    shortest: MovePoints,
    longest: MovePoints,
    /// What the first true walk was above its estimate.
    beyond_estimate: f64,
}

impl<'a> Matching<'a> {
    /// It is more lenient in later rounds.
    pub fn new(twins: &'a Twins<'a>, walks: &'a Walks, strictness: Strictness, round: usize) -> Self {
        let (share, horizon) = matching_strictness(round);
        let limit = walk_tolerance(twins.blueprint.settings.fairness);
        let (tolerance, horizon) = if strictness == Strictness::Rough {
            (ROUGH_WALK_TOLERANCE, f64::INFINITY)
        } else {
            (share * limit, horizon)
        };
        let peers = Peers::of(twins.blueprint);
        Self {
            tolerance,
            horizon: if peers.are_even {
                (horizon * f64::from(walks.greatest_remoteness())) as MovePoints
            } else {
                0
            },
            twins,
            walks,
            peers,
            strictness,
            seen: Vec::new(),
            routes: Vec::new(),
        }
    }

    pub fn reserve_routes(self, tilemap: &mut Tilemap) {
        self.routes.into_iter().for_each(|spot| tilemap.reserved[spot] = true);
    }

    /// The last tile on the way to the piece that was open when the walks were measured.
    fn threshold(&self, tilemap: &Tilemap, twin: usize, pose: Pose) -> Spot {
        tilemap.spot(pose.ahead(if self.twins.pieces[twin].is_guarded { 2 } else { 0 }))
    }

    /// Every seat, with the key under which its walk to this twin is compared.
    fn seats(&self, twin: usize) -> impl Iterator<Item = (usize, (usize, Motion))> + '_ {
        let plan = &self.twins.blueprint.plan;
        let own = self.twins.cells[twin].share;
        let key = move |seat, start| (self.peers.class(seat), plan.symmetry.step_between(own, start));
        plan.starts.iter().enumerate().map(move |(seat, start)| (seat, key(seat, start.share)))
    }
}

impl TwinTest for Matching<'_> {
    fn is_exacting(&self) -> bool {
        self.strictness != Strictness::Rough
    }

    fn difference(&self, work: &Worksite, twin: usize, pose: Pose) -> f64 {
        let threshold = self.threshold(&work.tilemap, twin, pose);
        let difference = |(seat, key)| {
            let seen = self.seen.iter().find(|seen| seen.key == key)?;
            let walk = f64::from(self.walks.estimate(seat, threshold)?) + seen.beyond_estimate;
            Some(
                (walk - f64::from(seen.shortest + seen.longest) / 2.0).abs()
                    / f64::from(seen.shortest.max(DAY)),
            )
        };
        self.seats(twin).filter_map(difference).fold(0.0, f64::max) * f64::from(DAY) / 100.0
    }

    fn accept(&mut self, work: &mut Worksite, twin: usize, pose: Pose) -> bool {
        let threshold = self.threshold(&work.tilemap, twin, pose);
        let goals: Vec<Spot> =
            self.twins.pieces[twin].goals().map(|at| work.tilemap.spot(pose.at(at))).collect();
        if twin == 0 {
            self.seen.clear();
            self.routes.clear();
        }
        let (mut all_seen, mut routes) = (self.seen.clone(), Vec::new());
        let nearest = self.walks.remoteness(threshold);
        for (seat, key) in self.seats(twin) {
            let Some(estimate) = self.walks.estimate(seat, threshold) else { return false };
            let (earlier, is_nearest) =
                (self.seen.iter().position(|seen| seen.key == key), Some(estimate) == nearest);
            if earlier.is_none() && !is_nearest && estimate > self.horizon {
                continue;
            }
            let route = match self.strictness {
                Strictness::Rough => Some(Route { cost: estimate, spots: Vec::new() }),
                _ => self.walks.route(work, seat, &goals, threshold),
            };
            let Some(route) = route else { return false };
            if self.strictness == Strictness::WithinADay && is_nearest && route.cost > DAY {
                return false;
            }
            if let Some(seen) = earlier.map(|n| &mut all_seen[n]) {
                (seen.shortest, seen.longest) = (seen.shortest.min(route.cost), seen.longest.max(route.cost));
                if f64::from(seen.longest - seen.shortest)
                    > self.tolerance * f64::from(seen.shortest.max(DAY))
                {
                    return false;
                }
            } else {
                let beyond_estimate = f64::from(route.cost) - f64::from(estimate);
                all_seen.push(Seen { key, shortest: route.cost, longest: route.cost, beyond_estimate });
            }
            routes.extend(route.spots);
        }
        self.seen = all_seen;
        self.routes.extend(routes);
        true
    }
}

/// In each round of looking for a place for a mine, bank or relic: how much of the tolerance it may use,
/// and up to what share of the greatest remoteness a player's walk to it counts.
fn matching_strictness(round: usize) -> (f64, f64) {
    ((0.7 + 0.05 * round as f64).min(0.98), (1.0 - 0.001 * (round * round) as f64).max(0.0))
}
