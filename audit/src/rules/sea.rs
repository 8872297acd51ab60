//! What a map with water promises: a sea worth sailing, a harbour for all, and no short cut.

use h5rmg_mechanics::DAY;
use h5rmg_mechanics::settings::Water;
use h5rmg_mechanics::world::{World, mark};

use crate::FaultKind;
use crate::causes::{Breach, Seats};
use crate::limits::LEAST_SEA_PERCENT;
use crate::log::{Evidence, FaultLog};

pub(super) fn check(world: &World, log: &mut FaultLog) {
    if world.map.manifest.as_ref().is_none_or(|manifest| manifest.settings.water == Water::None) {
        return;
    }
    let (board, surface) = (&world.board, world.board.numbering.spots(0));
    let navigable = surface.clone().filter(|&spot| board.has(spot, mark::SEA) && board.is_open(spot));
    let percent = 100 * navigable.count() / surface.len();
    if percent < LEAST_SEA_PERCENT {
        log.fault(FaultKind::Sea, || Evidence::new(Breach::SmallSea { percent, least: LEAST_SEA_PERCENT }));
    }
    if world.voyages.is_empty() {
        log.fault(FaultKind::Sea, || Evidence::new(Breach::NoHarbour));
    }
    for (player, voyage) in world.players.iter().zip(&world.voyages) {
        let on_foot = voyage.on_foot.0.div_ceil(DAY.0);
        let by_sea = voyage.crossings.iter().map(|crossing| crossing.fewest_days()).min();
        if let Some(by_sea) = by_sea.filter(|&days| days < on_foot) {
            let cause = Breach::SeaShortCut { player: Seats::of(player), by_sea, on_foot };
            log.fault(FaultKind::Sea, || {
                Evidence::new(cause).at(world.thing(voyage.shipyard).tile()).of(player)
            });
        }
    }
}
