//! Finds the hole in a wall: the narrowest place on the unguarded way between two tiles.

use std::collections::VecDeque;
use std::mem;

use super::planes::Spot;
use super::scene::Scene;
use h5rmg_mechanics::Tile;

/// Doors stand in nooks, which are narrow too. This many steps at each end are passed over.
const NOOK: usize = 4;
const FAR: usize = usize::MAX;

/// Where the two tiles' ground is joined: its narrows, or else a portal. `None` if they are in no one land.
pub(crate) fn breach(scene: &Scene, from: Spot, to: Spot) -> Option<Tile> {
    let (board, regions) = (&scene.board, &scene.regions);
    let region = regions.region_at(from)?;
    let spot = if regions.region_at(to) == Some(region) {
        narrows(scene, to, &steps_from(scene, from))
    } else {
        let mut doors = board.portal_doors.keys().copied();
        doors.find(|&door| regions.region_at(door) == Some(region))
    };
    spot.map(|spot| board.frame.tile(spot))
}

fn steps_from(scene: &Scene, start: Spot) -> Vec<usize> {
    let mut steps = vec![FAR; scene.board.frame.len()];
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(spot) = queue.pop_front() {
        for next in scene.board.frame.around(spot) {
            if steps[next] == FAR && scene.regions.region_at(next).is_some() {
                steps[next] = steps[spot] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

/// Floods back from the goal, one step nearer to the start at a time. Each front is a cut; the shortest wins.
fn narrows(scene: &Scene, goal: Spot, steps: &[usize]) -> Option<Spot> {
    let length = steps[goal];
    let mut seen = vec![false; steps.len()];
    let mut front = vec![goal];
    let mut cuts = Vec::new();
    for distance in (0..=length).rev() {
        let is_in_nook = distance < NOOK || distance + NOOK > length;
        cuts.push(((is_in_nook, front.len(), distance.abs_diff(length / 2)), *front.get(front.len() / 2)?));
        let mut stack = mem::take(&mut front);
        while let Some(spot) = stack.pop() {
            for next in scene.board.frame.around(spot) {
                if steps[next] != FAR && !mem::replace(&mut seen[next], true) {
                    if steps[next] < distance { &mut front } else { &mut stack }.push(next);
                }
            }
        }
    }
    cuts.into_iter().min().map(|(_, spot)| spot)
}
