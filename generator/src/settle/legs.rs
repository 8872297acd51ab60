//! The walks that must be even, as chains of legs. A **leg** runs between two landmarks of one zone, so what
//! a bend does to every walk is found by measuring a few short legs.

use std::collections::BTreeMap;

use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::{DAY, MovePoints};

use super::bends;
use crate::blueprint::Blueprint;
use crate::geometry::Spot;
use crate::geometry::search::Route;
use crate::placement::{Peers, Walks, walk_tolerance};
use crate::worksite::Worksite;

/// How much of the tolerance twin walks to a town may use.
const TOWN_SHARE_OF_TOLERANCE: f64 = 0.9;
/// And those to a passage or a portal, which only must leave mines beyond it a place where their walks match.
const EXIT_SHARE_OF_TOLERANCE: f64 = 2.5;
/// Walks to towns a little beyond those that the audit compares may be among them for another seat.
const BEYOND_THE_LAST: f64 = 1.1;
/// A start's second town lies at least this far from its first.
const TOWNS_APART: MovePoints = MovePoints(DAY.0 + 30);

pub struct Leg {
    pub doors: [Spot; 2],
    pub enclosure: usize,
    pub route: Route,
}

pub struct Walk {
    pub legs: Vec<usize>,
    points: i32,
    twins: usize,
}

/// Walks that are to be alike.
struct TwinWalks {
    walks: std::ops::Range<usize>,
    /// How far they may lie apart, and the least that each should be.
    allowed: f64,
    least: i32,
}

#[derive(Default)]
pub struct Network {
    pub legs: Vec<Leg>,
    pub walks: Vec<Walk>,
    twins: Vec<TwinWalks>,
    pub is_changed: bool,
}

/// A seat's walk to a door.
type Measured = (MovePoints, usize, Spot);

impl Network {
    /// It has no legs if all is even already.
    pub fn of(blueprint: &Blueprint, work: &mut Worksite, walks: &Walks) -> Self {
        let (mut network, mut ends) = (Self::default(), Vec::new());
        for (twins, allowed, least) in compared(blueprint, work, walks) {
            let range = network.walks.len()..network.walks.len() + twins.len();
            for (points, seat, door) in twins {
                network.walks.push(Walk {
                    legs: Vec::new(),
                    points: points.0 as i32,
                    twins: network.twins.len(),
                });
                ends.push((seat, door));
            }
            network.twins.push(TwinWalks { walks: range, allowed, least: least.0 as i32 });
        }
        if network.shortest_uneven(|_| true).is_some() {
            network.find_legs(blueprint, work, walks, &ends);
        }
        network
    }

    fn find_legs(
        &mut self,
        blueprint: &Blueprint,
        work: &mut Worksite,
        walks: &Walks,
        ends: &[(usize, Spot)],
    ) {
        let landmarks = work.landmarks.iter().flatten().flatten();
        let enclosures: BTreeMap<Spot, usize> =
            landmarks.map(|it| (it.door, blueprint.enclosure(it.cell))).collect();
        let mut numbers: BTreeMap<[Spot; 2], Option<usize>> = BTreeMap::new();
        for (walk, &(seat, door)) in self.walks.iter_mut().zip(ends) {
            let home = work.towns[blueprint.index(blueprint.plan.starts[seat])][0].door;
            let passed = walks.trace(work, seat, door).chain([home]);
            let doors: Vec<Spot> = passed.filter(|spot| enclosures.contains_key(spot)).collect();
            for pair in doors.windows(2).filter(|pair| enclosures[&pair[0]] == enclosures[&pair[1]]) {
                let doors = [pair[0].min(pair[1]), pair[0].max(pair[1])];
                let number = numbers.entry(doors).or_insert_with(|| {
                    self.legs.push(Leg {
                        doors,
                        enclosure: enclosures[&doors[0]],
                        route: bends::walk(work, doors)?,
                    });
                    Some(self.legs.len() - 1)
                });
                walk.legs.extend(*number);
            }
        }
    }

    /// How far a walk is below the dearest of its twins, or below its least.
    pub fn shortfall(&self, walk: usize) -> i32 {
        let twins = &self.twins[self.walks[walk].twins];
        self.walks[twins.walks.clone()].iter().map(|it| it.points).fold(twins.least, i32::max)
            - self.walks[walk].points
    }

    fn is_uneven(&self, walk: usize) -> bool {
        let twins = &self.twins[self.walks[walk].twins];
        f64::from(self.shortfall(walk)) > twins.allowed || self.walks[walk].points < twins.least
    }

    /// The shortest comes first, since a bend in it lengthens the walks that go on from it.
    pub fn shortest_uneven(&self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        (0..self.walks.len())
            .filter(|&n| is_open(n) && self.is_uneven(n))
            .min_by_key(|&n| self.walks[n].points)
    }

    /// The twins' variances in units of what they are allowed, summed, if some legs were so much longer.
    pub fn unevenness_with(&self, added: &[(usize, i32)]) -> f64 {
        let points = |walk: &Walk| {
            walk.points
                + added.iter().filter(|(leg, _)| walk.legs.contains(leg)).map(|(_, more)| more).sum::<i32>()
        };
        let of_twins = |twins: &TwinWalks| {
            let all = self.walks[twins.walks.clone()].iter().map(|walk| f64::from(points(walk)));
            let mean = all.clone().sum::<f64>() / twins.walks.len() as f64;
            let aim = mean.max(f64::from(twins.least) + twins.allowed / 2.0);
            all.map(|points| (points - aim) * (points - aim)).sum::<f64>() / (twins.allowed * twins.allowed)
        };
        self.twins.iter().map(of_twins).sum()
    }

    pub fn reroute(&mut self, leg: usize, route: Route) {
        let added = route.cost as i32 - self.legs[leg].route.cost as i32;
        self.walks.iter_mut().filter(|walk| walk.legs.contains(&leg)).for_each(|walk| walk.points += added);
        (self.legs[leg].route, self.is_changed) = (route, true);
    }
}

/// The twin walks that the audit compares, and those that lead to what it will compare. Each comes with how
/// far they may lie apart, and their least.
fn compared(blueprint: &Blueprint, work: &Worksite, walks: &Walks) -> Vec<(Vec<Measured>, f64, MovePoints)> {
    let (settings, plan, peers) = (blueprint.settings, &blueprint.plan, Peers::of(blueprint));
    let are_compared = settings.fairness > Fairness::None && peers.are_even;
    let mut orbits = BTreeMap::<_, Vec<Measured>>::new();
    for (seat, start) in plan.starts.iter().enumerate().filter(|_| !settings.mirror) {
        let class = if are_compared { peers.class(seat) } else { seat };
        for (orbit, landmark) in work
            .landmarks
            .iter()
            .enumerate()
            .flat_map(|(n, twins)| twins.iter().flatten().map(move |it| (n, it)))
        {
            let step = plan.symmetry.step_between(start.share, landmark.cell.share);
            let walk = walks.estimate(seat, landmark.door).map(|points| (points, seat, landmark.door));
            orbits.entry((class, orbit, step)).or_default().extend(walk);
        }
    }
    let towns: Vec<Spot> = work.towns.iter().flatten().map(|town| town.door).collect();
    let at_home = |seat: usize| &work.towns[blueprint.index(plan.starts[seat])];
    let is_enemy = |seat: usize, door: Spot| {
        (0..settings.players)
            .any(|it| at_home(it)[0].door == door && settings.team_of(it) != settings.team_of(seat))
    };
    let of_orbit = |twins: Vec<Measured>| {
        let &(shortest, seat, door) = twins.iter().min()?;
        let mut to_towns: Vec<(MovePoints, Spot)> =
            towns.iter().filter_map(|&town| Some((walks.estimate(seat, town)?, town))).collect();
        to_towns.sort_unstable();
        let last_town = to_towns.get(towns.len().div_ceil(settings.players) - 1)?.0;
        let nearest_enemy = to_towns.iter().find(|&&(_, town)| is_enemy(seat, town))?.0;
        let is_town = towns.contains(&door);
        let is_own_shipyard = work.shipyards.contains(&door) && walks.remoteness(door) == Some(shortest);
        let horizon = match (is_town, is_enemy(seat, door)) {
            (true, true) => BEYOND_THE_LAST * nearest_enemy.max(last_town).as_f64(),
            (true, false) => BEYOND_THE_LAST * last_town.as_f64(),
            (false, _) => walks.greatest_remoteness().as_f64(),
        };
        let is_second_town = at_home(seat)[1..].iter().any(|town| town.door == door);
        let share =
            if is_town || is_own_shipyard { TOWN_SHARE_OF_TOLERANCE } else { EXIT_SHARE_OF_TOLERANCE };
        let allowed = shortest.max(DAY).as_f64() * share * walk_tolerance(settings.fairness).min(0.15);
        let least = if is_second_town { TOWNS_APART } else { MovePoints::ZERO };
        (is_second_town || (are_compared && shortest.as_f64() <= horizon)).then_some((twins, allowed, least))
    };
    orbits.into_values().filter_map(of_orbit).collect()
}
