//! Shortest walks over the land.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::bare::MovePoints;

use crate::geometry::{Spot, Tilemap, Use};

pub const UNREACHED: MovePoints = MovePoints::MAX;

/// Narrower than any step, so the order within a bucket does not matter.
const BUCKET_WIDTH: MovePoints = 64;
const BUCKETS: usize = 8;

/// The walk from a door to every tile, with all guards beaten. Any other door ends a walk, unless `portals`
/// pairs it.
pub fn flood(tilemap: &Tilemap, source: Spot, portals: &[[Spot; 2]]) -> Vec<MovePoints> {
    // Tiles that cannot be entered start out as reached, which saves a test in the inner loop.
    let can_be_entered = |it: Use| it.is_walkable() || it == Use::Door;
    let mut best: Vec<MovePoints> =
        tilemap.uses().iter().map(|&it| if can_be_entered(it) { UNREACHED } else { 0 }).collect();
    let mut buckets: [Vec<(u32, MovePoints)>; BUCKETS] = Default::default();
    best[source] = 0;
    buckets[0].push((source as u32, 0));
    let (mut current, mut empty_in_a_row) = (0, 0);
    while empty_in_a_row < BUCKETS {
        let Some((spot, points)) = buckets[current].pop() else {
            (current, empty_in_a_row) = ((current + 1) % BUCKETS, empty_in_a_row + 1);
            continue;
        };
        empty_in_a_row = 0;
        let spot = spot as Spot;
        if best[spot] < points {
            continue;
        }
        let mut reach = |next: Spot, points: MovePoints| {
            if points < best[next] {
                best[next] = points;
                buckets[(points / BUCKET_WIDTH) as usize % BUCKETS].push((next as u32, points));
            }
        };
        if tilemap.uses()[spot] == Use::Door && spot != source {
            let Some(pair) = portals.iter().find(|pair| pair.contains(&spot)) else { continue };
            pair.iter().for_each(|&door| reach(door, points));
        }
        for (direction, next) in tilemap.around(spot).into_iter().enumerate() {
            reach(next, points + tilemap.step(next, direction >= 4));
        }
    }
    for (best, &it) in best.iter_mut().zip(tilemap.uses()) {
        *best = if can_be_entered(it) { *best } else { UNREACHED };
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
    /// From the goal back to a start, both included.
    pub spots: Vec<Spot>,
}

impl Router {
    pub fn new(tilemap: &Tilemap) -> Self {
        Self { visits: vec![Visit::default(); tilemap.uses().len()], search: 0, queue: BinaryHeap::new() }
    }

    /// `price` is given the two tiles of a step and whether it is diagonal, and refuses it with `None`.
    /// `guess` estimates what is left from a tile.
    pub fn route(
        &mut self,
        tilemap: &Tilemap,
        starts: &[Spot],
        is_goal: impl Fn(Spot) -> bool,
        price: impl Fn(Spot, Spot, bool) -> Option<u32>,
        guess: impl Fn(Spot) -> u32,
    ) -> Option<Route> {
        if self.search == u16::MAX {
            *self = Self::new(tilemap);
        }
        self.search += 1;
        self.queue.clear();
        for &start in starts {
            self.visits[start] = Visit { cost: 0, search: self.search, direction: 0 };
            self.queue.push((Reverse(0), 0, start as u32));
        }
        while let Some((_, cost, spot)) = self.queue.pop() {
            let spot = spot as Spot;
            if is_goal(spot) {
                return Some(Route { cost, spots: self.trace(tilemap, spot) });
            }
            if cost > self.visits[spot].cost {
                continue;
            }
            for (direction, next) in tilemap.around(spot).into_iter().enumerate() {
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

    fn trace(&self, tilemap: &Tilemap, goal: Spot) -> Vec<Spot> {
        // Opposite neighbours lie two apart in each half of `around`.
        let back = |&spot: &Spot| {
            (self.visits[spot].cost > 0)
                .then(|| tilemap.around(spot)[usize::from(self.visits[spot].direction) ^ 2])
        };
        std::iter::successors(Some(goal), back).collect()
    }
}
