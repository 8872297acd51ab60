//! Whether the seats own the same on the first day, a declared handicap aside.

use crate::FaultKind;
use crate::causes::{ObjectAt, Seats, Unfair};
use crate::log::{Evidence, FaultLog};
use crate::rules::handicap::Gifts;
use h5rmg_mechanics::settings::Fairness::Basic;
use h5rmg_mechanics::world::{Party, ThingId, World};

pub(super) fn check<'a>(world: &World<'a>, gifts: &Gifts<'a>, log: &mut FaultLog) {
    let holdings = |player: &Party| {
        let owned = (0..world.board.things.len()).filter(|&id| gifts.owner(world, id) == Some(player.seat()));
        let describe = |id: ThingId| {
            let thing = world.thing(id);
            ((thing.kind(), thing.power, gifts.buildings(world, id)), id)
        };
        let mut list: Vec<_> = owned.map(describe).collect();
        list.sort_unstable();
        list
    };
    let lists: Vec<_> = world.players.iter().map(|player| (player, holdings(player))).collect();
    let poorest = lists.iter().min_by_key(|(_, list)| {
        let levels = list.iter().flat_map(|((_, _, buildings), _)| buildings).map(|it| u64::from(it.level));
        (list.len(), levels.sum::<u64>(), list.iter().map(|&((_, power, _), _)| power).max())
    });
    let Some((other, least)) = poorest else { return };
    for (player, list) in &lists {
        let mut theirs = least.iter().map(|(key, _)| key).peekable();
        for (key, id) in list {
            while theirs.next_if(|&it| it < key).is_some() {}
            if theirs.next_if_eq(&key).is_none() {
                log.unfair(FaultKind::HeadStart, Basic, || {
                    let (object, other) = (ObjectAt::of(world.thing(*id)), Seats::of(other));
                    let tile = object.tile;
                    Evidence::new(Unfair::HeadStart { player: Seats::of(player), object, other })
                        .at(tile)
                        .of(player)
                });
            }
        }
    }
}
