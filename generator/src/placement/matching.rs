//! Holds a find's twins to the same walks from the players near enough to care.

use h5rmg_mechanics::{DAY, MovePoints};
use h5rmg_templates::plan::Motion;

use crate::geometry::{Spot, Tilemap};
use crate::placement::{Peers, Pose, TwinTest, Twins, Walks, walk_tolerance};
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
                MovePoints((horizon * walks.greatest_remoteness().as_f64()) as u32)
            } else {
                MovePoints::ZERO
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
            let walk = self.walks.estimate(seat, threshold)?.as_f64() + seen.beyond_estimate;
            Some(
                (walk - (seen.shortest + seen.longest).as_f64() / 2.0).abs()
                    / seen.shortest.max(DAY).as_f64(),
            )
        };
        self.seats(twin).filter_map(difference).fold(0.0, f64::max) * DAY.as_f64() / 100.0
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
                Strictness::Rough => Some((estimate, Vec::new())),
                Strictness::Measured | Strictness::WithinADay => {
                    self.walks.route(work, seat, &goals, threshold)
                }
            };
            let Some((cost, spots)) = route else { return false };
            if self.strictness == Strictness::WithinADay && is_nearest && cost > DAY {
                return false;
            }
            if let Some(seen) = earlier.map(|n| &mut all_seen[n]) {
                (seen.shortest, seen.longest) = (seen.shortest.min(cost), seen.longest.max(cost));
                if (seen.longest - seen.shortest).as_f64() > self.tolerance * seen.shortest.max(DAY).as_f64()
                {
                    return false;
                }
            } else {
                let beyond_estimate = cost.as_f64() - estimate.as_f64();
                all_seen.push(Seen { key, shortest: cost, longest: cost, beyond_estimate });
            }
            routes.extend(spots);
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
