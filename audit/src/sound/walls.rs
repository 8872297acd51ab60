//! Every wall can be seen, and is closed in the passability plane.

use std::mem;

use crate::FaultKind;
use crate::causes::Unsound;
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::world::{NEVER, Spot, World, mark};

pub(super) fn invisible(world: &World, walkable: &[bool], log: &mut FaultLog) {
    let board = &world.board;
    for &spot in board.footing.fenced.iter().filter(|&&spot| !board.has(spot, mark::SCENERY | mark::BUILDING))
    {
        if board.numbering.sides(spot).into_iter().any(|side| walkable[side]) {
            let tile = board.numbering.tile(spot);
            let evidence = || Evidence::new(Unsound::InvisibleWall(tile)).at(tile);
            log.fault_or_choice(FaultKind::InvisibleWall, evidence);
        }
    }
}

/// Masses of scenery that part two regions with no help from the passability plane.
pub(super) fn soft(world: &World, log: &mut FaultLog) {
    let (board, graph) = (&world.board, &world.graph);
    let is_visited = |spot: Spot| {
        graph
            .land_at(spot)
            .is_some_and(|land| world.players.iter().any(|player| player.fights[land] != NEVER))
    };
    let mut seen = vec![false; board.numbering.count()];
    for start in (0..board.numbering.count()).filter(|&spot| board.has(spot, mark::SOFT)) {
        if mem::replace(&mut seen[start], true) {
            continue;
        }
        let (mut stack, mut shore, mut weak_spot) = (vec![start], None, None);
        while let Some(spot) = stack.pop() {
            for next in board.numbering.around(spot) {
                if board.has(next, mark::SOFT) && !mem::replace(&mut seen[next], true) {
                    stack.push(next);
                } else if is_visited(next)
                    && *shore.get_or_insert(graph.region_at(next)) != graph.region_at(next)
                {
                    weak_spot.get_or_insert(spot);
                }
            }
        }
        if let Some(tile) = weak_spot.map(|spot| board.numbering.tile(spot)) {
            log.fault_or_choice(FaultKind::SoftWall, || Evidence::new(Unsound::SoftWall(tile)).at(tile));
        }
    }
}
