//! Every object is known, and has its tiles to itself.

use crate::FaultKind;
use crate::causes::{Uncertainty, Unsound};
use crate::log::{Evidence, FaultLog};
use crate::unsure::Unknown;
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::script::Script;
use h5rmg_mechanics::world::{World, mark};

/// A map with a manifest must use well-known objects only. On any other, the passability plane stands in for
/// unknown scenery, and what hangs on the rest is unsure.
pub(super) fn unknowns(world: &World, log: &mut FaultLog) {
    let ill_known = world.unknown_objects().chain(world.rough_objects().map(|(object, _)| object));
    for object in ill_known.filter(|_| world.map.manifest.is_some()) {
        let cause = || Unsound::NoFootprint { tile: object.tile, href: object.href.to_string() };
        log.fault(FaultKind::UnknownObject, || Evidence::new(cause()).at(object.tile));
    }
    let scenery = world.unknown_objects().filter(|object| matches!(object.body, Body::Static)).count();
    let others = world.unknown_objects().count() - scenery;
    if others > 0 {
        log.leave_fairness_open(Uncertainty::Objects(others));
    }
    let scripted = if world.map.script == Script::Other { Unknown::Ways } else { Unknown::Nothing };
    log.guesses.unknown = world.unknown_objects().map(|object| may_be(&object.body)).fold(scripted, Ord::max);
    if scenery > 0 {
        log.leave_fairness_open(Uncertainty::Scenery(scenery));
    }
    let rough = world.rough_objects().filter(|(_, blocked)| !blocked.is_empty()).count();
    if rough > 0 {
        log.mention(Uncertainty::Rough(rough));
    }
    // No rough footprint of a single tile is known to have been too small.
    let large = world.rough_objects().filter(|(_, blocked)| blocked.len() > 1);
    let tiles = large.flat_map(|(object, blocked)| object.tiles(blocked));
    log.guesses.ill_known = tiles.chain(world.unknown_objects().map(|object| object.tile)).collect();
    let estimated = world.board.select(|thing| thing.is_estimated).count();
    if estimated > 0 {
        log.leave_fairness_open(Uncertainty::Armies(estimated));
    }
}

fn may_be(body: &Body) -> Unknown {
    match body {
        Body::Static | Body::Hero { .. } => Unknown::Nothing,
        Body::Building { group: 0 }
        | Body::Treasure { .. }
        | Body::Artifact { .. }
        | Body::Shrine { .. }
        | Body::Dwelling { .. }
        | Body::Prison { .. }
        | Body::Other => Unknown::Prizes,
        Body::Building { .. }
        | Body::Mine { .. }
        | Body::AbandonedMine
        | Body::Garrison { .. }
        | Body::Monster(_)
        | Body::Town(_)
        | Body::Shipyard { .. }
        | Body::Tent => Unknown::Anything,
    }
}

pub(super) fn overlaps(world: &World, log: &mut FaultLog) {
    let board = &world.board;
    for (id, thing) in board.select(|thing| !thing.roams()) {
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
            log.fault_or_choice(FaultKind::Overlap, evidence);
        }
    }
}
