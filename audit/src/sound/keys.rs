//! Every border guard can be opened.

use std::collections::BTreeSet;

use crate::FaultKind;
use crate::causes::{ObjectAt, Seats, Unsound};
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::catalogue::{KeyColour, Role};
use h5rmg_mechanics::world::{Means, NO_WAY, ThingId, World};

pub(super) fn check(world: &World, log: &mut FaultLog) {
    let coloured = |role| -> Vec<(ThingId, KeyColour)> {
        world.board.select(|it| it.is(role)).filter_map(|(id, it)| Some((id, it.colour()?))).collect()
    };
    let (gates, tents) = (coloured(Role::BorderGuard), coloured(Role::Keymaster));
    let [barred, offered] =
        [&gates, &tents].map(|list| BTreeSet::from_iter(list.iter().map(|&(_, colour)| colour)));
    for &(id, colour) in gates.iter().filter(|(_, colour)| !offered.contains(colour)) {
        log.fault_or_choice(FaultKind::NoKey, || {
            Evidence::on(world, id, |gate| Unsound::NoTent { gate, colour })
        });
    }
    for &colour in barred.intersection(&offered) {
        let tents = || tents.iter().filter(|&&(_, it)| it == colour).map(|&(id, _)| id);
        // A tent that no key would help to reach is cut off, which is another fault.
        let mut keyless =
            world.players.iter().filter(|player| tents().all(|tent| player.walks[tent] == NO_WAY));
        let locked = keyless.find_map(|player| {
            let walks = player.walks_by(&world.board, Means::AllKeys);
            Some((player, world.thing(tents().find(|&tent| walks[tent] != NO_WAY)?)))
        });
        if let Some((player, tent)) = locked {
            let cause = || Unsound::LockedTent { player: Seats::of(player), tent: ObjectAt::of(tent) };
            log.fault_or_choice(FaultKind::NoKey, || Evidence::new(cause()).at(tent.tile()).of(player));
        }
    }
}
