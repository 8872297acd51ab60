//! Finds the hole in a wall: the narrowest place on the unguarded way between two tiles.

use std::collections::VecDeque;
use std::mem;

use h5rmg_mechanics::Tile;
use h5rmg_mechanics::world::{Spot, World};

/// Doors stand in nooks, which are narrow too. This many steps at each end are passed over.
const NOOK: usize = 4;
const FAR: usize = usize::MAX;

/// Where the two tiles' ground is joined: its narrows, or else a portal. `None` if they are in no one land.
pub(crate) fn hole_between(world: &World, from: Spot, to: Spot) -> Option<Tile> {
    let (board, graph) = (&world.board, &world.graph);
    let region = graph.region_at(from)?;
    let spot = if graph.region_at(to) == Some(region) {
        narrows(world, to, &steps_from(world, from))
    } else {
        let mut doors = board.portal_doors.keys().copied();
        doors.find(|&door| graph.region_at(door) == Some(region))
    };
    spot.map(|spot| board.numbering.tile(spot))
}

fn steps_from(world: &World, start: Spot) -> Vec<usize> {
    let mut steps = vec![FAR; world.board.numbering.count()];
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(spot) = queue.pop_front() {
        for next in world.board.numbering.around(spot) {
            if steps[next] == FAR && world.graph.region_at(next).is_some() {
                steps[next] = steps[spot] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

/// Floods back from the goal, one step nearer to the start at a time. Each front is a cut; the shortest wins.
fn narrows(world: &World, goal: Spot, steps: &[usize]) -> Option<Spot> {
    let length = steps[goal];
    let mut seen = vec![false; steps.len()];
    let mut front = vec![goal];
    let mut cuts = Vec::new();
    for distance in (0..=length).rev() {
        let is_in_nook = distance < NOOK || distance + NOOK > length;
        cuts.push(((is_in_nook, front.len(), distance.abs_diff(length / 2)), *front.get(front.len() / 2)?));
        let mut stack = mem::take(&mut front);
        while let Some(spot) = stack.pop() {
            for next in world.board.numbering.around(spot) {
                if steps[next] != FAR && !mem::replace(&mut seen[next], true) {
                    if steps[next] < distance { &mut front } else { &mut stack }.push(next);
                }
            }
        }
    }
    cuts.into_iter().min().map(|(_, spot)| spot)
}
