//! Walking over the tiles with every guard beaten.

use std::f64::consts::SQRT_2;
use std::mem;

use super::board::{Board, mark};
use super::planes::{CLOSED, Spot};
use crate::bare::MovePoints;

pub(crate) const NO_WAY: MovePoints = MovePoints::MAX;

/// No step is cheaper than a bucket is wide, so a bucket's tiles can be taken in any order.
const BUCKET_WIDTH: MovePoints = 64;
/// Enough to hold the dearest step.
const BUCKETS: usize = 8;

/// Movement points from the nearest start to each tile, or [`NO_WAY`].
pub(crate) fn walk(board: &Board, starts: impl IntoIterator<Item = Spot>) -> Vec<MovePoints> {
    let steps = &board.planes.step;
    let diagonals: [MovePoints; 256] = std::array::from_fn(|step| (step as f64 * SQRT_2) as MovePoints);
    // Closed tiles start at 0, which no offer beats. That saves the inner loop a test.
    let best = steps.iter().map(|&step| if step == CLOSED { 0 } else { NO_WAY }).collect();
    let mut search = Search { best, buckets: Default::default(), waiting: 0 };
    starts.into_iter().for_each(|start| search.offer(start, 0));
    let mut jumps = vec![NO_WAY; board.exit_lists.len()];
    let (mut bucket, mut batch) = (0, Vec::new());
    while search.waiting > 0 {
        if search.buckets[bucket].is_empty() {
            bucket = (bucket + 1) % BUCKETS;
            continue;
        }
        mem::swap(&mut batch, &mut search.buckets[bucket]);
        search.waiting -= batch.len();
        for (spot, points) in batch.drain(..) {
            let spot = spot as Spot;
            if points > search.best[spot] || (points > 0 && board.has(spot, mark::DEAD_END)) {
                continue;
            }
            if board.has(spot, mark::PORTAL)
                && let Some(&list) = board.portal_doors.get(&spot)
                && points < jumps[list]
            {
                jumps[list] = points;
                board.exit_doors(list).for_each(|door| search.offer(door, points));
            }
            for next in board.frame.sides(spot) {
                search.offer(next, points + MovePoints::from(steps[next]));
            }
            for next in board.frame.corners(spot) {
                search.offer(next, points + diagonals[usize::from(steps[next])]);
            }
        }
    }
    for (points, &step) in search.best.iter_mut().zip(steps) {
        *points = if step == CLOSED { NO_WAY } else { *points };
    }
    search.best
}

struct Search {
    best: Vec<MovePoints>,
    buckets: [Vec<(u32, MovePoints)>; BUCKETS],
    waiting: usize,
}

impl Search {
    #[inline]
    fn offer(&mut self, spot: Spot, points: MovePoints) {
        if points < self.best[spot] {
            self.best[spot] = points;
            self.buckets[(points / BUCKET_WIDTH) as usize % BUCKETS].push((spot as u32, points));
            self.waiting += 1;
        }
    }
}

/// The tiles that can be reached from a town's doors without a diagonal step.
pub(crate) fn reach_squarely(board: &Board, doors: &[Spot]) -> Vec<bool> {
    let mut reached = vec![false; board.frame.len()];
    let mut jumped = vec![false; board.exit_lists.len()];
    let mut stack: Vec<Spot> = doors.iter().copied().filter(|&door| board.is_open(door)).collect();
    stack.iter().for_each(|&door| reached[door] = true);
    while let Some(spot) = stack.pop() {
        let mut enter = |next: Spot| {
            if board.is_open(next)
                && !mem::replace(&mut reached[next], true)
                && !board.has(next, mark::DEAD_END)
            {
                stack.push(next);
            }
        };
        board.frame.sides(spot).into_iter().for_each(&mut enter);
        if board.has(spot, mark::PORTAL)
            && let Some(&list) = board.portal_doors.get(&spot)
            && !mem::replace(&mut jumped[list], true)
        {
            board.exit_doors(list).for_each(enter);
        }
    }
    reached
}
