//! Soundness: everything can be reached, and every wall and guard does its job.

use std::mem;

use super::FaultKind;
use super::board::{Board, exit_kind, mark};
use super::breach::breach;
use super::findings::{Findings, Note};
use super::planes::Spot;
use super::regions::{NEVER, NodeId};
use super::scene::{Party, Scene};
use super::thing::{Thing, ThingId};
use super::walk::reach_squarely;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::Body;

/// A map with a manifest must use known objects only. On any other, unknown ones leave verdicts open.
pub(crate) fn check_footprints(scene: &Scene, found: &mut Findings) {
    let unknown = scene.unknown_objects().count();
    if unknown > 0 {
        found.leave_ground_open([
            format!(
                "Objects without a known footprint: {unknown}. They may close or open any way, so it is open \
                 whether all can be reached and whether walls and guards hold."
            ),
            "For the same reason the fairness level is open, and the gaps are only a guide.".to_owned(),
        ]);
    }
    for object in scene.unknown_objects().filter(|_| scene.map.manifest.is_some()) {
        let text = || format!("the object at {} has no known footprint: {}", object.tile, object.href);
        found.fault(FaultKind::UnknownObject, || Note::new(text()).at(object.tile));
    }
    let estimated = scene.board.select(|thing| thing.is_estimated).count();
    if estimated > 0 {
        found.leave_fairness_open(format!(
            "Armies that the game rolls, or with creatures that are not known: {estimated}. Their Power is an \
             estimate, so no fairness level can be confirmed."
        ));
    }
}

/// For a map without two sides. The missing towns may be among the unknown objects.
pub(crate) fn check_sides(scene: &Scene, found: &mut Findings) {
    let note = || Note::new("fewer than two sides start in a town");
    if scene.unknown_objects().any(|object| matches!(object.body, Body::Town(_))) {
        found.fault_on_ground(FaultKind::Unplayable, note);
    } else {
        found.fault(FaultKind::Unplayable, note);
    }
}

pub(crate) fn check(scene: &Scene, found: &mut Findings) {
    overlaps(scene, found);
    let walkable = reach(scene, found);
    for (id, _) in scene.board.select(|thing| exit_kind(thing.id()).is_some() && thing.exits.is_none()) {
        found.fault(FaultKind::UnpairedPortal, || Note::on(scene, id, "has no exit"));
    }
    scene.players.iter().for_each(|player| neighbours(scene, player, found));
    idle_guards(scene, found);
    thefts(scene, found);
    invisible_walls(scene, &walkable, found);
    soft_walls(scene, found);
}

fn overlaps(scene: &Scene, found: &mut Findings) {
    let board = &scene.board;
    for (id, thing) in board.things.iter().enumerate() {
        let mut spots =
            thing.object.tiles(thing.entry.blocked()).filter_map(|tile| board.frame.spot(tile, 0));
        let covered = spots.find(|&spot| board.has(spot, mark::COVERED_TWICE));
        let shared = thing.doors.iter().copied().find(|&door| board.has(door, mark::SHARED_DOOR));
        let clash =
            covered.map(|spot| (spot, "overlaps")).or(shared.map(|door| (door, "shares an entrance with")));
        if let Some((spot, verb)) = clash {
            let tile = board.frame.tile(spot);
            let note = || Note::on(scene, id, format!("{verb} another object at {tile}")).at(tile);
            found.fault_on_ground(FaultKind::Overlap, note);
        }
    }
}

/// Returns the tiles that somebody reaches.
fn reach(scene: &Scene, found: &mut Findings) -> Vec<bool> {
    let board = &scene.board;
    let mut walkable = vec![false; board.frame.len()];
    let mut cut_off: Vec<Option<&Party>> = vec![None; board.things.len()];
    let is_two_way = board.things.iter().all(|thing| thing.id() != "monolith_entrance");
    let (mut reached, mut is_reusable) = (Vec::new(), false);
    for player in scene.players.iter().rev() {
        // Where every way can be walked back, players who can reach each other reach the same tiles.
        let gates = &scene.thing(player.homes[0]).doors;
        let porch = porch(board, gates);
        if !(is_reusable && porch.is_some_and(|porch| reached[porch])) {
            (reached, is_reusable) = (reach_squarely(board, gates), is_two_way && porch.is_some());
            walkable.iter_mut().zip(&reached).for_each(|(walkable, &reached)| *walkable |= reached);
        }
        for (id, _) in board.select(|thing| !thing.doors.iter().any(|&door| reached[door])) {
            cut_off[id] = Some(player);
        }
    }
    // A sealed start cuts its player off from everything, so towns are named first.
    let mut ids: Vec<ThingId> = (0..cut_off.len()).collect();
    ids.sort_by_key(|&id| scene.thing(id).category != Category::Town);
    for (id, player) in ids.into_iter().filter_map(|id| Some((id, cut_off[id]?))) {
        let thing = scene.thing(id);
        let note = || Note::new(format!("{player} cannot reach {thing}")).at(thing.tile()).of(player);
        found.fault_on_ground(FaultKind::Unreachable, note);
    }
    walkable
}

/// The tile before a town's gate, if it is the only way out and leads on.
fn porch(board: &Board, gates: &[Spot]) -> Option<Spot> {
    let &[gate] = gates else { return None };
    let mut sides = board.frame.sides(gate).into_iter().filter(|&side| board.is_open(side));
    sides
        .next()
        .filter(|&side| board.is_open(gate) && sides.next().is_none() && !board.has(side, mark::DEAD_END))
}

/// Enemies are behind guards, and behind more Power than any ally.
fn neighbours(scene: &Scene, player: &Party, found: &mut Findings) {
    let toll = |other: &&Party| scene.toll(player, other.homes[0]);
    let (allies, enemies): (Vec<&Party>, Vec<&Party>) =
        scene.players.iter().partition(|other| other.team == player.team);
    let (Some(enemy), Some(ally)) =
        (enemies.into_iter().min_by_key(toll), allies.into_iter().max_by_key(toll))
    else {
        return;
    };
    if toll(&enemy) == 0 {
        found.fault_on_ground(FaultKind::Leak, || {
            let door = |party: &Party| scene.thing(party.homes[0]).doors.first().copied();
            let hole = door(player).zip(door(enemy)).and_then(|(from, to)| breach(scene, from, to));
            let tile = hole.unwrap_or(scene.start(enemy));
            Note::new(format!("{player} reaches {enemy} without a fight, by way of {tile}"))
                .at(tile)
                .of(player)
        });
    } else if ally.seat() != player.seat() && toll(&ally) >= toll(&enemy) && toll(&ally) != NEVER {
        found.fault_on_ground(FaultKind::FarAlly, || {
            let (to_ally, to_enemy, tile) = (toll(&ally), toll(&enemy), scene.start(ally));
            let text = format!(
                "{player} must beat {to_ally} Power to reach the ally {ally} at {tile}, \
                 and only {to_enemy} to reach the enemy {enemy}"
            );
            Note::new(text).at(tile).of(player)
        });
    }
}

/// A guard earns its place by sealing a thing in its zone, or by parting two places that lead somewhere.
fn idle_guards(scene: &Scene, found: &mut Findings) {
    let regions = &scene.regions;
    let (mut is_stocked, mut seals) = (vec![false; regions.nodes.len()], vec![false; regions.nodes.len()]);
    for (id, _) in scene.board.select(|thing| !thing.guards()) {
        let is_sealed = regions.lands_of(id).next().is_none();
        for &node in &regions.access[id] {
            is_stocked[node] = true;
            seals[node] |= is_sealed;
        }
    }
    let leads_on = |&node: &NodeId| {
        let place = &regions.nodes[node];
        place.guard.is_some() || place.has_portal || is_stocked[node] || place.next.len() > 1
    };
    for (place, _) in regions.nodes.iter().zip(seals).filter(|&(_, seals)| !seals) {
        let Some(guard) = place.guard else { continue };
        let (lands, guards): (Vec<NodeId>, Vec<NodeId>) =
            place.next.iter().copied().filter(leads_on).partition(|&end| regions.is_land(end));
        let parts = match lands[..] {
            [] => guards.len() > 1,
            [land] => guards.iter().any(|other| regions.nodes[land].next.binary_search(other).is_err()),
            _ => true,
        };
        if !parts {
            let note = || Note::on(scene, guard, "can be walked round, or stands before nothing");
            found.fault_on_ground(FaultKind::IdleGuard, note);
        }
    }
}

/// Things in a guard's zone that some player can use before having to fight it.
fn thefts(scene: &Scene, found: &mut Findings) {
    let regions = &scene.regions;
    let is_loot = |thing: &Thing| !thing.guards() && thing.category != Category::Portal;
    for (id, _) in scene.board.select(is_loot) {
        let comes_first = |guard: NodeId, player: &Party| {
            regions.lands_of(id).any(|land| player.fights[land] < player.fights[guard])
        };
        let robbed = regions.access[id].iter().find_map(|&node| {
            let guard = regions.nodes[node].guard?;
            scene.players.iter().any(|player| comes_first(node, player)).then_some(guard)
        });
        if let Some(guard) = robbed {
            let note = || Note::on(scene, id, format!("can be used without fighting {}", scene.thing(guard)));
            found.fault_on_ground(FaultKind::Stealable, note);
        }
    }
}

fn invisible_walls(scene: &Scene, walkable: &[bool], found: &mut Findings) {
    let board = &scene.board;
    for &spot in board.planes.fenced.iter().filter(|&&spot| !board.has(spot, mark::SCENERY | mark::BUILDING))
    {
        if board.frame.sides(spot).into_iter().any(|side| walkable[side]) {
            let tile = board.frame.tile(spot);
            let note = || Note::new(format!("{tile} is closed, and no scenery shows it")).at(tile);
            found.fault_on_ground(FaultKind::InvisibleWall, note);
        }
    }
}

/// Masses of scenery that part two regions with no help from the passability plane.
fn soft_walls(scene: &Scene, found: &mut Findings) {
    let (board, regions) = (&scene.board, &scene.regions);
    let is_visited = |spot: Spot| {
        regions
            .land_at(spot)
            .is_some_and(|land| scene.players.iter().any(|player| player.fights[land] != NEVER))
    };
    let mut seen = vec![false; board.frame.len()];
    for start in (0..board.frame.len()).filter(|&spot| board.has(spot, mark::SOFT)) {
        if mem::replace(&mut seen[start], true) {
            continue;
        }
        let (mut stack, mut shore, mut weak_spot) = (vec![start], None, None);
        while let Some(spot) = stack.pop() {
            for next in board.frame.around(spot) {
                if board.has(next, mark::SOFT) && !mem::replace(&mut seen[next], true) {
                    stack.push(next);
                } else if is_visited(next)
                    && *shore.get_or_insert(regions.region_at(next)) != regions.region_at(next)
                {
                    weak_spot.get_or_insert(spot);
                }
            }
        }
        if let Some(tile) = weak_spot.map(|spot| board.frame.tile(spot)) {
            let text =
                || format!("only scenery closes the wall at {tile}; the passability plane is open under it");
            found.fault_on_ground(FaultKind::SoftWall, || Note::new(text()).at(tile));
        }
    }
}
