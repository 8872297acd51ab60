//! Shortest walks over the land.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use h5rmg_mechanics::MovePoints;

use crate::land::{Land, Spot, Use};

pub const UNREACHED: MovePoints = MovePoints::MAX;

/// Narrower than any step, so the order within a bucket does not matter.
const BUCKET_WIDTH: MovePoints = 64;
const BUCKETS: usize = 8;

/// The walk from the nearest source to every tile, with all guards beaten. `slot` gives a tile's place
/// among the `slots` results, and so bounds the search. A door ends a walk unless `portals` pairs it.
pub fn flood(
    land: &Land,
    sources: &[Spot],
    portals: &[[Spot; 2]],
    slots: usize,
    slot: impl Fn(Spot) -> Option<usize>,
) -> Vec<MovePoints> {
    let mut best = vec![UNREACHED; slots];
    let mut buckets: [Vec<(u32, MovePoints)>; BUCKETS] = Default::default();
    let bucket_of = |points: MovePoints| (points / BUCKET_WIDTH) as usize % BUCKETS;
    for (source, at) in sources.iter().filter_map(|&source| Some((source, slot(source)?))) {
        best[at] = 0;
        buckets[0].push((source as u32, 0));
    }
    let (mut current, mut empty_in_a_row) = (0, 0);
    while empty_in_a_row < BUCKETS {
        let Some((spot, points)) = buckets[current].pop() else {
            (current, empty_in_a_row) = ((current + 1) % BUCKETS, empty_in_a_row + 1);
            continue;
        };
        empty_in_a_row = 0;
        let spot = spot as Spot;
        if slot(spot).is_none_or(|at| best[at] < points) {
            continue;
        }
        let mut reach = |next: Spot, points: MovePoints| {
            if let Some(at) = slot(next).filter(|&at| points < best[at]) {
                best[at] = points;
                buckets[bucket_of(points)].push((next as u32, points));
            }
        };
        if land.uses()[spot] == Use::Door && points > 0 {
            let Some(pair) = portals.iter().find(|pair| pair.contains(&spot)) else { continue };
            pair.iter().for_each(|&door| reach(door, points));
        }
        for (direction, next) in land.around(spot).into_iter().enumerate() {
            if land.uses()[next].is_walkable() || land.uses()[next] == Use::Door {
                reach(next, points + land.step(next, direction >= 4));
            }
        }
    }
    best
}

/// Finds single routes by A*, and keeps its tables between searches.
pub struct Router {
    visits: Vec<Visit>,
    search: u16,
    queue: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    cost: u32,
    search: u16,
    /// Which of the previous tile's neighbours this one is.
    direction: u8,
}

pub struct Route {
    pub cost: u32,
    /// From the goal back to the start, both included.
    pub spots: Vec<Spot>,
}

impl Router {
    pub fn new(land: &Land) -> Self {
        Self { visits: vec![Visit::default(); land.uses().len()], search: 0, queue: BinaryHeap::new() }
    }

    /// `price` is given the two tiles of a step and whether it is diagonal, and refuses it with `None`.
    /// `guess` estimates what is left from a tile.
    pub fn route(
        &mut self,
        land: &Land,
        [start, goal]: [Spot; 2],
        price: impl Fn(Spot, Spot, bool) -> Option<u32>,
        guess: impl Fn(Spot) -> u32,
    ) -> Option<Route> {
        if self.search == u16::MAX {
            *self = Self::new(land);
        }
        self.search += 1;
        self.visits[start] = Visit { cost: 0, search: self.search, direction: 0 };
        self.queue.clear();
        self.queue.push((Reverse(0), 0, start as u32));
        while let Some((_, cost, spot)) = self.queue.pop() {
            let spot = spot as Spot;
            if spot == goal {
                return Some(Route { cost, spots: self.trace(land, start, goal) });
            }
            if cost > self.visits[spot].cost {
                continue;
            }
            for (direction, next) in land.around(spot).into_iter().enumerate() {
                let Some(step) = price(spot, next, direction >= 4) else { continue };
                let (cost, visit) = (cost + step, &mut self.visits[next]);
                if visit.search != self.search || cost < visit.cost {
                    *visit = Visit { cost, search: self.search, direction: direction as u8 };
                    self.queue.push((Reverse(cost + guess(next)), cost, next as u32));
                }
            }
        }
        None
    }

    fn trace(&self, land: &Land, start: Spot, goal: Spot) -> Vec<Spot> {
        // Opposite neighbours lie two apart in each half of `around`.
        let back = |&spot: &Spot| {
            (spot != start).then(|| land.around(spot)[usize::from(self.visits[spot].direction) ^ 2])
        };
        std::iter::successors(Some(goal), back).collect()
    }
}
