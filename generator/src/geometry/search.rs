//! Shortest walks over the land.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use h5rmg_mechanics::MovePoints;
use h5rmg_mechanics::settings::Size;
use h5rmg_mechanics::world::{Flood, LOOKAHEAD};

use crate::geometry::{Spot, Tilemap, Use};

#[derive(Clone, Copy)]
pub struct Portal {
    pub doors: [Spot; 2],
    /// It leads only from the first door to the second.
    pub is_one_way: bool,
    /// What the way through costs.
    pub delay: MovePoints,
}

/// The walks from each of some doors to every tile, with all guards beaten. Any other door ends a walk, unless
/// `portals` pairs it.
pub fn floods(tilemap: &Tilemap, sources: &[Spot], portals: &[Portal]) -> Vec<Vec<MovePoints>> {
    let step = |(spot, &it): (Spot, &Use)| {
        u8::from(it.is_walkable() || it == Use::Door) * tilemap.straight_step(spot)
    };
    let steps: Vec<u8> = tilemap.uses().iter().enumerate().map(step).collect();
    sources.iter().map(|&source| flood(tilemap, &steps, source, portals)).collect()
}

/// `steps` has a straight step's points for each tile, and 0 for those that are closed.
fn flood(tilemap: &Tilemap, steps: &[u8], source: Spot, portals: &[Portal]) -> Vec<MovePoints> {
    let can_enter = || steps.iter().map(|&step| step > 0);
    let mut flood = Flood::new(**tilemap, can_enter());
    flood.offer(source, MovePoints::ZERO);
    // The flood takes no offer that lies far ahead of it.
    let (mut delayed, mut now) = (BinaryHeap::<Reverse<(MovePoints, Spot)>>::new(), MovePoints::ZERO);
    loop {
        while let Some(&Reverse((points, door))) = delayed.peek().filter(|it| it.0.0 <= now + LOOKAHEAD) {
            flood.offer(door, points);
            delayed.pop();
        }
        let Some((spot, points)) = flood.settle() else {
            let Some(&Reverse((points, _))) = delayed.peek() else { break };
            now = points;
            continue;
        };
        now = points;
        if tilemap.uses()[spot] == Use::Door && spot != source {
            let Some(portal) = portals.iter().find(|portal| portal.doors.contains(&spot)) else { continue };
            let exits = portal.doors[usize::from(portal.is_one_way)..].iter().filter(|&&door| door != spot);
            delayed.extend(exits.map(|&door| Reverse((points + portal.delay, door))));
        }
        flood.step_from(spot, points, |next| steps[next]);
    }
    flood.finish(can_enter())
}

/// Finds single routes by A*, and keeps its tables between searches.
pub struct Router {
    visits: Vec<Visit>,
    search: u16,
    queue: BinaryHeap<Entry>,
}

/// A tile in the queue, as one number that is quick to compare: the least estimate of the whole route comes
/// first, and then the tile that has come furthest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    const SPOT_BITS: u32 = 18;
    const COST_BITS: u32 = 23;

    fn new(estimate: u32, cost: u32, spot: Spot) -> Self {
        Self((u64::from(!estimate) << Self::COST_BITS | u64::from(cost)) << Self::SPOT_BITS | spot as u64)
    }

    fn cost(self) -> u32 {
        (self.0 >> Self::SPOT_BITS) as u32 % (1 << Self::COST_BITS)
    }

    fn spot(self) -> Spot {
        (self.0 % (1 << Self::SPOT_BITS)) as Spot
    }
}

const _: () = assert!(2 * Size::Impossible.tiles().pow(2) <= 1 << Entry::SPOT_BITS);

#[derive(Clone, Copy, Default)]
struct Visit {
    cost: u32,
    search: u16,
    /// Which of the previous tile's neighbours this one is.
    direction: u8,
}

pub struct Route {
    /// In the unit of the search's prices.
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
            self.queue.push(Entry::new(0, 0, start));
        }
        while let Some(entry) = self.queue.pop() {
            let (cost, spot) = (entry.cost(), entry.spot());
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
                    self.queue.push(Entry::new(cost + guess(next), cost, next));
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

#[cfg(test)]
mod tests {
    use h5rmg_mechanics::Tile;
    use h5rmg_mechanics::world::NO_WAY;

    use super::*;

    const ROOMS: [&str; 9] = [
        "#########",
        "#########",
        "##..#..##",
        "##..#..##",
        "##D.#.D##",
        "##..#..##",
        "##..#..##",
        "#########",
        "#########",
    ];

    fn flood(tilemap: &Tilemap, source: Spot, portals: &[Portal]) -> Vec<MovePoints> {
        floods(tilemap, &[source], portals).remove(0)
    }

    #[test]
    fn a_wall_is_crossed_only_by_a_portal() {
        let tilemap = Tilemap::drawn(&ROOMS);
        let [start, west, east, goal] =
            [(3, 4), (2, 4), (6, 4), (5, 5)].map(|(x, y)| tilemap.spot(Tile::new(x, y, 0)));
        assert_eq!(flood(&tilemap, start, &[])[goal], NO_WAY);
        assert_eq!(
            flood(
                &tilemap,
                start,
                &[Portal { doors: [west, east], is_one_way: false, delay: MovePoints(1250) }]
            )[goal],
            MovePoints(1491)
        );
        assert_eq!(
            flood(
                &tilemap,
                start,
                &[Portal { doors: [east, west], is_one_way: true, delay: MovePoints::ZERO }]
            )[goal],
            NO_WAY
        );
    }

    #[test]
    fn a_route_costs_what_the_flood_says() {
        let mut tilemap = Tilemap::meadow(14);
        (2..10).for_each(|y| tilemap.set(tilemap.spot(Tile::new(6, y, 0)), Use::Wall));
        let [start, goal] = [3, 10].map(|x| tilemap.spot(Tile::new(x, 3, 0)));
        let price =
            |_, to: Spot, diagonal| tilemap.uses()[to].is_free().then(|| tilemap.step(to, diagonal).0);
        let route =
            Router::new(&tilemap).route(&tilemap, &[start], |spot| spot == goal, price, |_| 0).unwrap();
        assert_eq!(MovePoints(route.cost), flood(&tilemap, start, &[])[goal]);
        assert_eq!([route.spots[0], route.spots[route.spots.len() - 1]], [goal, start]);
    }
}
