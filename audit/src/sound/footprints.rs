//! Every object is known, and has its tiles to itself.

use crate::FaultKind;
use crate::causes::{Uncertainty, Unsound};
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::world::{World, mark};

/// A map with a manifest must use known objects only. On any other, unknown ones leave verdicts open.
pub(super) fn unknowns(world: &World, log: &mut FaultLog) {
    let unknown = world.unknown_objects().count();
    if unknown > 0 {
        log.leave_ground_open([Uncertainty::Footprints(unknown), Uncertainty::FairnessWithoutFootprints]);
    }
    for object in world.unknown_objects().filter(|_| world.map.manifest.is_some()) {
        let cause = || Unsound::NoFootprint { tile: object.tile, href: object.href.to_string() };
        log.fault(FaultKind::UnknownObject, || Evidence::new(cause()).at(object.tile));
    }
    let estimated = world.board.select(|thing| thing.is_estimated).count();
    if estimated > 0 {
        log.leave_fairness_open(Uncertainty::Armies(estimated));
    }
}

pub(super) fn overlaps(world: &World, log: &mut FaultLog) {
    let board = &world.board;
    for (id, thing) in board.things.iter().enumerate() {
        let mut spots =
            thing.object.tiles(thing.entry.blocked()).filter_map(|tile| board.numbering.find(tile));
        let covered = spots.find(|&spot| board.has(spot, mark::COVERED_TWICE));
        let shared = thing.doors.iter().copied().find(|&door| board.has(door, mark::SHARED_DOOR));
        if let Some(tile) = covered.or(shared).map(|spot| board.numbering.tile(spot)) {
            let cause = |object| match covered {
                Some(_) => Unsound::Overlap { object, tile },
                None => Unsound::SharedEntrance { object, tile },
            };
            let evidence = || Evidence::on(world, id, cause).at(tile);
            log.fault_on_ground(FaultKind::Overlap, evidence);
        }
    }
}
