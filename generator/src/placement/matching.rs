//! Holds a find's twins to the same walks from the players near enough to care.

use std::ops::RangeInclusive;

use h5rmg_mechanics::{DAY, MovePoints};
use h5rmg_templates::plan::Motion;

use super::{Freedom, Peers, Pose, TwinTest, Twins, Walks, walk_tolerance};
use crate::geometry::{Spot, Tilemap};
use crate::worksite::Worksite;

/// From here on, which only what must be placed reaches, twins may differ by more than is aimed at.
const LENIENT_ROUND: usize = 26;
const ROUGH_WALK_TOLERANCE: f64 = 0.3;
/// From the town to the front of its sawmill and ore pit.
const OPENING_MINE_WALK: RangeInclusive<MovePoints> = MovePoints(450)..=MovePoints(1750);
/// Two days, less the depth of a mine's yard.
const EARLY_WALK: MovePoints = MovePoints(4300);
const ROOM_FOR_A_MINE: usize = 80;
/// How far the walk to a piece may be from that to its front, by the way that it faces.
const DEPTH_OF_A_FRONT: f64 = 220.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Twins only must not end up on different sides of a long detour.
    Rough,
    /// The audit measures the walk: to a mine, a bank or a relic.
    Measured,
    /// Measured, and within two days of a town if the zone has room there.
    Early,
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

/// Walks are compared if they have the same: the player's class, the find's orbit, and the step between them.
type Key = (usize, usize, Motion);

/// The walks so far of players who stand alike to their twins of the find.
#[derive(Clone, Copy)]
struct Seen {
    key: Key,
    shortest: MovePoints,
    longest: MovePoints,
    /// What the first true walk was above its estimate. None beyond the horizon, where none is taken.
    beyond_estimate: Option<f64>,
}

impl Seen {
    fn middle(&self) -> f64 {
        (self.shortest + self.longest).as_f64() / 2.0
    }
}

impl<'a> Matching<'a> {
    /// It is more lenient in later rounds.
    pub fn new(twins: &'a Twins<'a>, walks: &'a Walks, strictness: Strictness, round: usize) -> Self {
        let share = (0.8 + 0.04 * round as f64).min(if round < LENIENT_ROUND { 1.0 } else { 1.4 });
        let nearness = (1.0 - 0.0006 * (round * round) as f64).max(0.0);
        let (tolerance, horizon) = match strictness {
            Strictness::Rough if twins.freedom == Freedom::Elsewhere => (ROUGH_WALK_TOLERANCE, 0.0),
            Strictness::Rough => (ROUGH_WALK_TOLERANCE, f64::INFINITY),
            Strictness::Measured | Strictness::Early | Strictness::WithinADay => {
                (share * walk_tolerance(twins.blueprint.settings.fairness), nearness)
            }
        };
        let is_overseas = twins.blueprint.is_overseas(twins.blueprint.index(twins.cells[0]));
        let farthest = if is_overseas { walks.greatest_by_sea() } else { walks.greatest_remoteness() };
        let horizon = MovePoints((horizon * farthest.as_f64()) as u32);
        let peers = Peers::of(twins.blueprint);
        Self { tolerance, horizon, twins, walks, peers, strictness, seen: Vec::new(), routes: Vec::new() }
    }

    /// Forgets the last lead, for choosing the next one's tiles.
    pub fn tiles_for_a_lead(&mut self, tiles: &[Spot]) -> Vec<Spot> {
        self.seen.clear();
        self.suitable(0, tiles)
    }

    pub fn reserve_routes(self, tilemap: &mut Tilemap) {
        self.routes.into_iter().for_each(|spot| tilemap.reserved[spot] = true);
    }

    /// The last tile on the way to the piece that was open when the walks were measured.
    fn threshold(&self, tilemap: &Tilemap, twin: usize, pose: Pose) -> Spot {
        tilemap.spot(pose.ahead(if self.twins.pieces[twin].is_guarded { 2 } else { 0 }))
    }

    /// The seats whose walk to this twin counts, each with its key.
    fn seats(&self, twin: usize) -> impl Iterator<Item = (usize, Key)> + '_ {
        let (plan, cell) = (&self.twins.blueprint.plan, self.twins.cells[twin]);
        plan.starts.iter().enumerate().filter_map(move |(seat, &start)| {
            if !self.peers.are_even {
                return (start == cell).then_some((seat, Key::default()));
            }
            Some((
                seat,
                (self.peers.class(seat), cell.orbit, plan.symmetry.step_between(cell.share, start.share)),
            ))
        })
    }

    /// The seats whose walk to this twin is held to earlier ones.
    fn held(&self, twin: usize) -> impl Iterator<Item = (usize, &Seen)> {
        self.seats(twin)
            .filter_map(|(seat, key)| Some((seat, self.seen.iter().find(|seen| seen.key == key)?)))
    }

    /// The seat that starts in a twin's cell.
    fn owner(&self, twin: usize) -> Option<usize> {
        self.twins.blueprint.seat(self.twins.cells[twin])
    }

    fn allowance(&self, seen: &Seen) -> f64 {
        self.tolerance * seen.shortest.max(DAY).as_f64()
    }
}

impl TwinTest for Matching<'_> {
    fn is_exacting(&self) -> bool {
        self.strictness != Strictness::Rough
    }

    fn difference<'a>(&'a self, work: &'a Worksite, twin: usize) -> Box<dyn Fn(Pose) -> f64 + 'a> {
        let held = Vec::from_iter(self.held(twin).filter(|(_, seen)| seen.beyond_estimate.is_some()));
        Box::new(move |pose| {
            let threshold = self.threshold(&work.tilemap, twin, pose);
            let difference = |&(seat, seen): &(usize, &Seen)| {
                let walk = self.walks.estimate(seat, threshold)?.as_f64() + seen.beyond_estimate?;
                Some((walk - seen.middle()).abs() / seen.shortest.max(DAY).as_f64())
            };
            held.iter().filter_map(difference).fold(0.0, f64::max) * DAY.as_f64() / 100.0
        })
    }

    fn suitable(&self, twin: usize, tiles: &[Spot]) -> Vec<Spot> {
        let mut tiles = tiles.to_vec();
        if let Some(seat) = self.owner(twin).filter(|_| self.strictness == Strictness::WithinADay) {
            tiles.retain(|&spot| {
                self.walks.estimate(seat, spot).is_some_and(|it| {
                    OPENING_MINE_WALK.contains(&it) && Some(it) == self.walks.remoteness(spot)
                })
            });
        }
        let is_early = |spot: &Spot| self.walks.remoteness(*spot).is_some_and(|it| it <= EARLY_WALK);
        if self.strictness == Strictness::Early
            && tiles.iter().filter(|it| is_early(it)).count() >= ROOM_FOR_A_MINE
        {
            tiles.retain(is_early);
        }
        for (seat, seen) in self.held(twin) {
            let slack = self.allowance(seen) / 2.0 + DEPTH_OF_A_FRONT;
            let band = match seen.beyond_estimate {
                Some(beyond) => seen.middle() - beyond - slack..seen.middle() - beyond + slack,
                None => self.horizon.as_f64() - slack..f64::INFINITY,
            };
            self.walks.keep_within(seat, band, &mut tiles);
        }
        tiles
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
            let is_nearest = Some(estimate) == nearest || self.owner(twin) == Some(seat);
            let earlier = self.seen.iter().position(|seen| seen.key == key);
            let was_far = earlier.is_some_and(|n| self.seen[n].beyond_estimate.is_none());
            if was_far && (self.horizon - estimate).as_f64() > self.tolerance * self.horizon.as_f64() {
                return false;
            } else if was_far {
                continue;
            } else if earlier.is_none() && !is_nearest && estimate > self.horizon {
                all_seen.push(Seen { key, shortest: estimate, longest: estimate, beyond_estimate: None });
                continue;
            }
            let route = match self.strictness {
                Strictness::Rough => Some((estimate, Vec::new())),
                Strictness::Measured | Strictness::Early | Strictness::WithinADay => {
                    self.walks.route(work, seat, &goals, threshold)
                }
            };
            let Some((cost, spots)) = route else { return false };
            if self.strictness == Strictness::WithinADay && self.owner(twin) == Some(seat) && cost > DAY {
                return false;
            }
            if let Some(seen) = earlier.map(|n| &mut all_seen[n]) {
                (seen.shortest, seen.longest) = (seen.shortest.min(cost), seen.longest.max(cost));
                if (seen.longest - seen.shortest).as_f64() > self.allowance(seen) {
                    return false;
                }
            } else {
                let beyond_estimate = Some(cost.as_f64() - estimate.as_f64());
                all_seen.push(Seen { key, shortest: cost, longest: cost, beyond_estimate });
            }
            routes.extend(spots);
        }
        self.seen = all_seen;
        self.routes.extend(routes);
        true
    }
}
