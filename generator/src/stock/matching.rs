//! Holds a find's twins to the same walks from the players near enough to care.

use crate::bare::{DAY, MovePoints};
use h5rmg_templates::plan::Motion;

use crate::draft::Draft;
use crate::land::{Land, Spot};
use crate::search::Route;
use crate::site::{Likeness, Stand, Twins};
use crate::tuning;
use crate::walks::{Peers, Walks};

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
        let (share, horizon) = tuning::matching_strictness(round);
        let limit = tuning::walk_tolerance(twins.brief.settings.fairness);
        let (tolerance, horizon) = if strictness == Strictness::Rough {
            (tuning::ROUGH_WALK_TOLERANCE, f64::INFINITY)
        } else {
            (share * limit, horizon)
        };
        let peers = Peers::of(twins.brief);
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

    pub fn reserve_routes(self, land: &mut Land) {
        self.routes.into_iter().for_each(|spot| land.reserved[spot] = true);
    }

    /// The last tile on the way to the piece that was open when the walks were measured.
    fn threshold(&self, land: &Land, twin: usize, stand: Stand) -> Spot {
        land.spot(stand.ahead(if self.twins.pieces[twin].is_guarded { 2 } else { 0 }))
    }

    /// Every seat, with the key under which its walk to this twin is compared.
    fn seats(&self, twin: usize) -> impl Iterator<Item = (usize, (usize, Motion))> + '_ {
        let plan = &self.twins.brief.plan;
        let own = self.twins.cells[twin].share;
        let key = move |seat, start| (self.peers.class(seat), plan.symmetry.step_between(own, start));
        plan.starts.iter().enumerate().map(move |(seat, start)| (seat, key(seat, start.share)))
    }
}

impl Likeness for Matching<'_> {
    fn is_exacting(&self) -> bool {
        self.strictness != Strictness::Rough
    }

    fn difference(&self, draft: &Draft, twin: usize, stand: Stand) -> f64 {
        let threshold = self.threshold(&draft.land, twin, stand);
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

    fn accept(&mut self, draft: &mut Draft, twin: usize, stand: Stand) -> bool {
        let threshold = self.threshold(&draft.land, twin, stand);
        let goals: Vec<Spot> =
            self.twins.pieces[twin].goals().map(|at| draft.land.spot(stand.at(at))).collect();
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
                _ => self.walks.route(draft, seat, &goals, threshold),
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
