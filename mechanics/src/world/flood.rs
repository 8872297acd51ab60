//! The search for the cheapest walks to all tiles at once.

use super::{Numbering, Spot};
use crate::MovePoints;
use crate::rules::movement::{ROAD, diagonal};

/// The walk to a tile that cannot be reached.
pub const NO_WAY: MovePoints = MovePoints::MAX;

/// No step is cheaper than a bucket is wide, so a bucket's tiles can be taken in any order.
const BUCKET_WIDTH: u32 = 64;
/// Enough to hold the dearest step.
const BUCKETS: usize = 8;
const _: () = assert!(
    BUCKET_WIDTH <= ROAD.0 && diagonal(MovePoints(u8::MAX as u32)).0 < BUCKET_WIDTH * (BUCKETS as u32 - 1)
);

/// A diagonal step's cost by the straight one's. Looking it up is quicker than dividing.
const DIAGONALS: [u32; 256] = {
    let (mut table, mut straight) = ([0; 256], 0);
    while straight < table.len() {
        table[straight] = diagonal(MovePoints(straight as u32)).0;
        straight += 1;
    }
    table
};

/// Dijkstra's search with a bucket queue. Its caller decides where a walk ends and where it jumps.
///
/// ```
/// use h5rmg_mechanics::world::{Flood, Numbering};
/// use h5rmg_mechanics::{MovePoints, Tile};
///
/// let numbering = Numbering { size: 5, floors: 1 };
/// let open = || (0..numbering.count()).map(|spot| numbering.find_inside(numbering.tile(spot), 1).is_some());
/// let mut flood = Flood::new(numbering, open());
/// flood.offer(numbering.spot(Tile::new(1, 1, 0)), MovePoints::ZERO);
/// while let Some((spot, points)) = flood.settle() {
///     flood.step_from(spot, points, |_| 100);
/// }
/// assert_eq!(flood.finish(open())[numbering.spot(Tile::new(3, 2, 0))], MovePoints(241));
/// ```
pub struct Flood {
    numbering: Numbering,
    best: Vec<MovePoints>,
    buckets: [Vec<(u32, MovePoints)>; BUCKETS],
    current: usize,
}

impl Flood {
    /// `can_enter` has an answer for each spot, and must refuse the map's edge.
    pub fn new(numbering: Numbering, can_enter: impl Iterator<Item = bool>) -> Self {
        // Closed tiles start at 0, which no offer beats. That saves the inner loop a test.
        let best = can_enter.map(|is_open| if is_open { NO_WAY } else { MovePoints::ZERO }).collect();
        Self { numbering, best, buckets: Default::default(), current: 0 }
    }

    /// A way to a tile: to a start for nothing, or through a portal for what the last settled tile cost.
    #[inline]
    pub fn offer(&mut self, spot: Spot, points: MovePoints) {
        if points.0 < self.best[spot].0 {
            self.best[spot] = points;
            self.buckets[(points.0 / BUCKET_WIDTH) as usize % BUCKETS].push((spot as u32, points));
        }
    }

    /// The next tile to walk on from, and its cost. It comes again if a portal then gives a cheaper way.
    #[inline]
    pub fn settle(&mut self) -> Option<(Spot, MovePoints)> {
        for _ in 0..BUCKETS {
            while let Some((spot, points)) = self.buckets[self.current].pop() {
                if points.0 == self.best[spot as Spot].0 {
                    return Some((spot as Spot, points));
                }
            }
            self.current = (self.current + 1) % BUCKETS;
        }
        None
    }

    /// Offers the eight steps from a settled tile. `straight` is the points for a straight step onto a tile.
    #[inline]
    pub fn step_from(&mut self, spot: Spot, points: MovePoints, straight: impl Fn(Spot) -> u8) {
        let around = self.numbering.around(spot);
        let offers: [u32; 8] = std::array::from_fn(|n| {
            let step = straight(around[n]);
            points.0 + if n < 4 { step.into() } else { DIAGONALS[usize::from(step)] }
        });
        // One bit for each step that gains: a branch for each would often be guessed wrong.
        let mut gains =
            (0..8).fold(0_u32, |bits, n| bits | u32::from(offers[n] < self.best[around[n]].0) << n);
        while gains != 0 {
            let n = gains.trailing_zeros() as usize % 8;
            self.offer(around[n], MovePoints(offers[n]));
            gains &= gains - 1;
        }
    }

    /// The walk to each spot, or [`NO_WAY`]. `can_enter` is what the search began with.
    pub fn finish(mut self, can_enter: impl Iterator<Item = bool>) -> Vec<MovePoints> {
        for (points, is_open) in self.best.iter_mut().zip(can_enter) {
            *points = if is_open { *points } else { NO_WAY };
        }
        self.best
    }
}
