//! Boats can be launched, and everything is in its element.

use crate::FaultKind;
use crate::causes::Unsound;
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::catalogue::{Category, Role, Trait};
use h5rmg_mechanics::world::{Spot, World, mark};

/// A town is left out, since its other uses do not hang on its harbour.
pub(super) fn shipyards(world: &World, log: &mut FaultLog) {
    let board = &world.board;
    let is_quay =
        |spot: Spot| board.is_open(spot) && !board.has(spot, mark::SEA | mark::BRIDGE | mark::DEAD_END);
    for (id, yard) in board.select(|thing| thing.is(Role::Shipyard)) {
        let berth = board.berth(id);
        if !berth.is_some_and(|berth| board.numbering.around(berth).into_iter().any(is_quay)) {
            let tile = yard.launch().unwrap_or(yard.object.tile);
            let cause = |yard| match berth {
                Some(_) => Unsound::NoQuay { yard, tile },
                None => Unsound::DryLaunch { yard, tile },
            };
            log.fault_or_choice(FaultKind::DryShipyard, || Evidence::on(world, id, cause));
        }
    }
}

pub(super) fn elements(world: &World, log: &mut FaultLog) {
    for (id, thing) in world.board.select(|thing| !thing.roams()) {
        let floats = thing.row().is_some_and(|row| row.has(Trait::Afloat));
        if thing.doors.iter().any(|&door| world.board.has(door, mark::WATER) != floats) {
            let cause = if floats { Unsound::Aground } else { Unsound::Adrift };
            log.fault_or_choice(FaultKind::OutOfElement, || Evidence::on(world, id, cause));
        }
    }
}

/// What the game does with a boat in a monster's zone is not known.
pub(super) fn shore_monsters(world: &World, log: &mut FaultLog) {
    let board = &world.board;
    for (id, monster) in board.select(|thing| thing.category == Category::Monster) {
        let mut zone = monster.doors.iter().flat_map(|&door| board.numbering.around(door));
        if zone.any(|spot| board.has(spot, mark::SEA) && board.is_open(spot)) {
            log.fault_or_choice(FaultKind::ShoreMonster, || Evidence::on(world, id, Unsound::ShoreMonster));
        }
    }
}
