//! Walking over the tiles with every guard beaten.

use std::mem;

use super::footing::CLOSED;
use super::{Board, Cost, Flood, Spot, mark};
use crate::MovePoints;

/// Movement points from the nearest start to each tile, or [`NO_WAY`](super::NO_WAY).
pub fn walk(board: &Board, starts: impl IntoIterator<Item = Spot>) -> Vec<MovePoints> {
    let steps = &board.footing.step;
    let open = || steps.iter().map(|&step| step != CLOSED);
    let mut flood = Flood::new(board.numbering, open());
    starts.into_iter().for_each(|start| flood.offer(start, MovePoints::ZERO));
    let mut jumps = vec![MovePoints::NEVER; board.exit_lists.len()];
    while let Some((spot, points)) = flood.settle() {
        if board.has(spot, mark::DEAD_END) && points > MovePoints::ZERO {
            continue;
        }
        if board.has(spot, mark::PORTAL)
            && let Some(&list) = board.portal_doors.get(&spot)
            && points < jumps[list]
        {
            jumps[list] = points;
            board.exit_doors(list).for_each(|door| flood.offer(door, points));
        }
        flood.step_from(spot, points, |next| steps[next]);
    }
    flood.finish(open())
}

/// The tiles that can be reached from a town's doors without a diagonal step.
pub fn reach_squarely(board: &Board, doors: &[Spot]) -> Vec<bool> {
    let mut reached = vec![false; board.numbering.count()];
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
        board.numbering.sides(spot).into_iter().for_each(&mut enter);
        if board.has(spot, mark::PORTAL)
            && let Some(&list) = board.portal_doors.get(&spot)
            && !mem::replace(&mut jumped[list], true)
        {
            board.exit_doors(list).for_each(enter);
        }
    }
    reached
}
