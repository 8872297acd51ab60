//! Whether the seats own the same towns, buildings, armies, mines and dwellings.

use crate::FaultKind;
use crate::causes::{Built, HeadStart, ObjectAt, Seats};
use crate::log::{Evidence, FaultLog};
use crate::rules::handicap::Gifts;
use h5rmg_mechanics::Power;
use h5rmg_mechanics::map::TownBuilding;
use h5rmg_mechanics::settings::Fairness::Basic;
use h5rmg_mechanics::world::{Party, StockKind, ThingId, World};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Holding<'a> {
    kind: StockKind<'a>,
    power: Power,
    /// Between it and its owner's start.
    fights: u64,
    buildings: Vec<&'a TownBuilding>,
}

pub(super) fn check<'a>(world: &World<'a>, gifts: &Gifts<'a>, log: &mut FaultLog) {
    let holdings = |player: &Party| {
        let owned = (0..world.board.things.len()).filter(|&id| gifts.owner(world, id) == Some(player.seat()));
        let describe = |id: ThingId| {
            let (thing, fights) = (world.thing(id), world.graph.cost_of(id, &player.fights));
            (
                Holding {
                    kind: thing.kind(),
                    power: thing.power,
                    fights,
                    buildings: gifts.buildings(world, id),
                },
                id,
            )
        };
        let mut list: Vec<_> = owned.map(describe).collect();
        list.sort_unstable();
        list
    };
    let lists: Vec<_> = world.players.iter().map(|player| (player, holdings(player))).collect();
    let poorest = lists.iter().min_by_key(|(_, list)| {
        let buildings = || list.iter().flat_map(|(holding, _)| &holding.buildings);
        let built: u64 = buildings().map(|it| u64::from(it.level)).sum();
        let denied: u64 = buildings().map(|it| u64::from(u8::MAX - it.max_level)).sum();
        (list.len(), built, list.iter().map(|(holding, _)| holding.power).max(), std::cmp::Reverse(denied))
    });
    let Some((other, least)) = poorest else { return };
    for (player, list) in &lists {
        let mut theirs = least.iter().map(|(holding, _)| holding).peekable();
        for (holding, id) in list {
            while theirs.next_if(|&it| it < holding).is_some() {}
            if theirs.next_if_eq(&holding).is_none() {
                log.unfair(FaultKind::HeadStart, Basic, || {
                    let object = ObjectAt::of(world.thing(*id));
                    let (tile, [seats, other]) = (object.tile, [player, other].map(|it| Seats::of(it)));
                    let mut peers = least.iter().filter(|_| least.len() == list.len());
                    let cause = match peers.find_map(|(peer, _)| difference(world, holding, peer)) {
                        Some([has, theirs]) => {
                            HeadStart::Building { player: seats, town: object, has, other, theirs }
                        }
                        None => HeadStart::Owns { player: seats, object, other },
                    };
                    Evidence::new(cause).at(tile).of(player)
                });
            }
        }
    }
}

/// The first building in which two towns differ.
fn difference(world: &World, ours: &Holding, theirs: &Holding) -> Option<[Built; 2]> {
    let mut all = ours.buildings.iter().chain(&theirs.buildings).filter(|_| ours.kind == theirs.kind);
    let kind = &all.find(|it| !ours.buildings.contains(it) || !theirs.buildings.contains(it))?.kind;
    Some([ours, theirs].map(|town| {
        let levels = town.buildings.iter().find(|it| it.kind == *kind).map(|it| (it.level, it.max_level));
        let mut rows = world.catalogue.town_buildings().iter();
        let row = rows.find(|row| row.kind == *kind && Some(row.level) == levels.map(|(level, _)| level));
        Built { kind: kind.clone(), id: row.map(|row| row.id.clone()), levels }
    }))
}
