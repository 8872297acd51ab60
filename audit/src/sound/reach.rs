//! Every player reaches everything.

use crate::FaultKind;
use crate::causes::{ObjectAt, Seats, Unsound};
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::catalogue::{Category, Role};
use h5rmg_mechanics::world::{Board, Party, Spot, ThingId, World, mark, reach_squarely};

/// Returns the tiles that somebody reaches.
pub(super) fn everything(world: &World, log: &mut FaultLog) -> Vec<bool> {
    let board = &world.board;
    let mut walkable = vec![false; board.numbering.count()];
    let mut cut_off: Vec<Option<&Party>> = vec![None; board.things.len()];
    let is_two_way = board.things.iter().all(|thing| thing.role() != Some(Role::MonolithEntrance));
    let (mut reached, mut is_reusable) = (Vec::new(), false);
    for player in world.players.iter().rev() {
        // Where every way can be walked back, players who can reach each other reach the same tiles.
        let gates = &world.thing(player.homes[0]).doors;
        let porch = porch(board, gates);
        if !(is_reusable && porch.is_some_and(|porch| reached[porch])) {
            (reached, is_reusable) =
                (reach_squarely(board, player.first_tiles(board)), is_two_way && porch.is_some());
            walkable.iter_mut().zip(&reached).for_each(|(walkable, &reached)| *walkable |= reached);
        }
        for (id, _) in board.select(|thing| !thing.doors.iter().any(|&door| reached[door])) {
            cut_off[id] = Some(player);
        }
    }
    // A sealed start cuts its player off from everything, so towns are named first.
    let mut ids: Vec<ThingId> = (0..cut_off.len()).collect();
    ids.sort_by_key(|&id| world.thing(id).category != Category::Town);
    for (id, player) in ids.into_iter().filter_map(|id| Some((id, cut_off[id]?))) {
        let thing = world.thing(id);
        let cause = || Unsound::CutOff { player: Seats::of(player), object: ObjectAt::of(thing) };
        let evidence = || Evidence::new(cause()).at(thing.tile()).of(player);
        log.fault_on_ground(FaultKind::Unreachable, evidence);
    }
    walkable
}

/// The tile before a town's gate, if it is the only way out and leads on.
fn porch(board: &Board, gates: &[Spot]) -> Option<Spot> {
    let &[gate] = gates else { return None };
    let mut sides = board.numbering.sides(gate).into_iter().filter(|&side| board.is_open(side));
    sides
        .next()
        .filter(|&side| board.is_open(gate) && sides.next().is_none() && !board.has(side, mark::DEAD_END))
}

pub(super) fn portal_exits(world: &World, log: &mut FaultLog) {
    for (id, _) in world.board.select(|thing| thing.leads_to().is_some() && thing.exits.is_none()) {
        log.fault(FaultKind::UnpairedPortal, || Evidence::on(world, id, Unsound::NoExit));
    }
}
