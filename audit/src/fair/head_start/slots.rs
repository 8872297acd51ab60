//! Whether the players' slots give them the same.

use std::collections::BTreeSet;

use crate::causes::{HeadStart, Lot, Seats, StartingTown};
use crate::log::{Evidence, FaultLog};
use crate::{Demands, FaultKind};
use h5rmg_mechanics::Map;
use h5rmg_mechanics::map::{Body, Object, Player};
use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::settings::Fairness::Basic;
use h5rmg_mechanics::world::{World, make_set};

pub(super) fn check(world: &World, demands: &Demands, log: &mut FaultLog) {
    let map = world.map;
    let party = |seat: usize| world.players.iter().find(|player| player.seat() == seat);
    let mut compare = |lot: &dyn Fn(&Player) -> Lot| {
        let lots: Vec<(usize, Lot)> = map.players.iter().map(|slot| (slot.seat, lot(slot))).collect();
        // The commonest is the norm; on a tie, the plainest.
        let commonness = |lot: &Lot| lots.iter().filter(|(_, other)| other == lot).count();
        let norm = lots.iter().min_by_key(|(_, lot)| (std::cmp::Reverse(commonness(lot)), lot));
        let Some((other, theirs)) = norm else { return };
        for (seat, has) in lots.iter().filter(|(_, lot)| lot != theirs) {
            log.unfair(FaultKind::HeadStart, Basic, || {
                let [player, other] = [seat, other].map(|&seat| Seats(vec![seat]));
                let cause = HeadStart::Slot { player, has: has.clone(), other, theirs: theirs.clone() };
                Evidence::new(cause).in_slot(world, *seat)
            });
        }
    };
    // The ban takes a necromancer's hero away. That is a caveat, and no fault.
    let is_banned = |slot: &Player| {
        let faction = party(slot.seat).and_then(|player| world.thing(player.homes[0]).faction());
        demands.no_necromancy && faction == Some(Faction::Necropolis)
    };
    compare(&|slot| Lot::Town(starting_town(map, slot)));
    compare(&|slot| Lot::NoHero(!slot.hero_in_town && !is_banned(slot)));
    compare(&|slot| Lot::Bonus(slot.bonus));
    compare(&|slot| {
        let mut banned = slot.tavern_bans.clone();
        make_set(&mut banned);
        Lot::TavernBans(banned)
    });
    let fields: BTreeSet<&str> = map.players.iter().flat_map(|slot| &slot.terms).map(|it| it.field).collect();
    for field in fields {
        compare(&|slot| {
            Lot::Field(field, slot.terms.iter().find(|it| it.field == field).map(|it| it.value.clone()))
        });
    }
}

fn starting_town(map: &Map, slot: &Player) -> StartingTown {
    let is_own = |it: &Object| matches!(&it.body, Body::Town(town) if town.owner == Some(slot.seat));
    if slot.main_town.and_then(|index| map.objects.get(index)).is_some_and(is_own) {
        StartingTown::Main
    } else if map.objects.iter().any(is_own) {
        StartingTown::Unnamed
    } else {
        StartingTown::None
    }
}
