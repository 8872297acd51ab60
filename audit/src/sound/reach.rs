//! Every player reaches everything.

use crate::FaultKind;
use crate::causes::{ObjectAt, Seats, Unsound};
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::catalogue::{Category, Role};
use h5rmg_mechanics::world::{Board, Means, NO_WAY, Party, Spot, ThingId, World, mark, reach_squarely};

/// Returns the tiles that somebody reaches.
pub(super) fn everything(world: &World, log: &mut FaultLog) -> Vec<bool> {
    let board = &world.board;
    let mut walkable = vec![false; board.numbering.count()];
    let mut cut_off: Vec<Option<&Party>> = vec![None; board.things.len()];
    let is_two_way = !board.has_ways_to_earn()
        && !board.things.iter().any(|it| it.is(Role::MonolithEntrance) || it.roams());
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
        for (id, thing) in board.select(|thing| !thing.roams()) {
            // The game lets heroes squeeze. That no way needs it is a promise of our own.
            let is_reached = if log.is_foreign {
                player.walks[id] != NO_WAY
            } else {
                thing.doors.iter().any(|&door| reached[door])
            };
            if !is_reached
                && cut_off[id]
                    .is_none_or(|other| bars_victory(world, player, id) || !bars_victory(world, other, id))
            {
                cut_off[id] = Some(player);
            }
        }
    }
    // A sealed start cuts its player off from everything, so towns are named first.
    let mut ids: Vec<ThingId> = (0..cut_off.len()).collect();
    ids.sort_by_key(|&id| world.thing(id).category != Category::Town);
    for (id, player) in ids.into_iter().filter_map(|id| Some((id, cut_off[id]?))) {
        let thing = world.thing(id);
        let cause = || Unsound::CutOff { player: Seats::of(player), object: ObjectAt::of(thing) };
        let evidence = || Evidence::new(cause()).at(thing.tile()).of(player);
        if bars_victory(world, player, id) {
            log.fault_on_ground(FaultKind::Unreachable, evidence);
        } else {
            log.fault_or_choice(FaultKind::Unreachable, evidence);
        }
    }
    walkable
}

/// Whether the player cannot win without getting to the thing.
fn bars_victory(world: &World, player: &Party, id: ThingId) -> bool {
    world.enemy_homes(player).any(|home| home == id)
}

/// The computer's seamanship is unproven and a boat can be lost, so no start may hang on a boat or a key.
pub(super) fn land_routes(world: &World, log: &mut FaultLog) {
    for (index, player) in world.players.iter().enumerate() {
        let is_at_hand = match world.voyages.get(index) {
            Some(voyage) => voyage.is_at_hand.clone(),
            None => player.walks_by(&world.board, Means::OnFoot).iter().map(|&it| it != NO_WAY).collect(),
        };
        let is_overseas =
            |other: &&Party| !is_at_hand[other.homes[0]] && player.walks[other.homes[0]] != NO_WAY;
        if let Some(other) = world.players.iter().find(is_overseas) {
            let tile = world.start(other);
            let cause = || Unsound::NoLandRoute { player: Seats::of(player), other: Seats::of(other), tile };
            log.fault_or_choice(FaultKind::NoLandRoute, || Evidence::new(cause()).at(tile).of(player));
        }
    }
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
        log.fault_on_ground(FaultKind::UnpairedPortal, || Evidence::on(world, id, Unsound::NoExit));
    }
}
