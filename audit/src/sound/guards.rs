//! Every guard does its job.

use crate::FaultKind;
use crate::causes::{ObjectAt, Seats, Unsound};
use crate::log::{Evidence, FaultLog};
use crate::narrows::hole_between;
use h5rmg_mechanics::Power;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::world::{Cost, NodeId, Party, Thing, World};

/// Enemies are behind guards, and behind more Power than any ally.
pub(super) fn neighbours(world: &World, player: &Party, log: &mut FaultLog) {
    let toll = |other: &&Party| world.toll(player, other.homes[0]);
    let (allies, enemies): (Vec<&Party>, Vec<&Party>) =
        world.players.iter().partition(|other| other.team == player.team);
    let (Some(enemy), Some(ally)) =
        (enemies.into_iter().min_by_key(toll), allies.into_iter().max_by_key(toll))
    else {
        return;
    };
    if toll(&enemy) == Power::ZERO {
        log.fault_or_choice(FaultKind::Leak, || {
            let door = |party: &Party| world.thing(party.homes[0]).doors.first().copied();
            let hole = door(player).zip(door(enemy)).and_then(|(from, to)| hole_between(world, from, to));
            let tile = hole.unwrap_or(world.start(enemy));
            Evidence::new(Unsound::Leak { player: Seats::of(player), enemy: Seats::of(enemy), tile })
                .at(tile)
                .of(player)
        });
    } else if ally.seat() != player.seat() && toll(&ally) >= toll(&enemy) && toll(&ally) != Power::NEVER {
        log.fault_or_choice(FaultKind::FarAlly, || {
            let (to_ally, to_enemy, tile) = (toll(&ally), toll(&enemy), world.start(ally));
            let (ally, enemy) = (Seats::of(ally), Seats::of(enemy));
            Evidence::new(Unsound::FarAlly {
                player: Seats::of(player),
                ally,
                tile,
                to_ally,
                enemy,
                to_enemy,
            })
            .at(tile)
            .of(player)
        });
    }
}

/// A guard earns its place by sealing a thing in its zone, or by parting two places that lead somewhere.
pub(super) fn idlers(world: &World, log: &mut FaultLog) {
    let graph = &world.graph;
    let (mut is_stocked, mut seals) = (vec![false; graph.nodes.len()], vec![false; graph.nodes.len()]);
    for (id, _) in world.board.select(|thing| !thing.guards() && !thing.roams()) {
        let is_sealed = graph.lands_of(id).next().is_none();
        for &node in &graph.access[id] {
            is_stocked[node] = true;
            seals[node] |= is_sealed;
        }
    }
    let leads_on = |&node: &NodeId| {
        let place = &graph.nodes[node];
        place.guard.is_some() || place.has_portal || is_stocked[node] || place.next.len() > 1
    };
    for (place, _) in graph.nodes.iter().zip(seals).filter(|&(_, seals)| !seals) {
        let Some(guard) = place.guard else { continue };
        let (lands, guards): (Vec<NodeId>, Vec<NodeId>) =
            place.next.iter().copied().filter(leads_on).partition(|&end| graph.is_land(end));
        let parts = match lands[..] {
            [] => guards.len() > 1,
            [land] => guards.iter().any(|other| graph.nodes[land].next.binary_search(other).is_err()),
            _ => true,
        };
        if !parts {
            let evidence = || Evidence::on(world, guard, Unsound::IdleGuard);
            log.fault_or_choice(FaultKind::IdleGuard, evidence);
        }
    }
}

/// Things in a guard's zone that some player can use before having to fight it.
pub(super) fn thefts(world: &World, log: &mut FaultLog) {
    let graph = &world.graph;
    let is_loot = |thing: &Thing| !thing.guards() && !thing.roams() && thing.category != Category::Portal;
    for (id, _) in world.board.select(is_loot) {
        let comes_first = |guard: NodeId, player: &Party| {
            graph.lands_of(id).any(|land| player.fights[land] < player.fights[guard])
        };
        let robbed = graph.access[id].iter().find_map(|&node| {
            let guard = graph.nodes[node].guard?;
            world.players.iter().any(|player| comes_first(node, player)).then_some(guard)
        });
        if let Some(guard) = robbed {
            let cause = |object| Unsound::Theft { object, guard: ObjectAt::of(world.thing(guard)) };
            let evidence = || Evidence::on(world, id, cause);
            log.fault_or_choice(FaultKind::Stealable, evidence);
        }
    }
}
