//! Holds the manifest against the map.

use std::collections::{BTreeMap, BTreeSet};

use super::bans::MOST_BANS;
use crate::FaultKind;
use crate::causes::{Breach, FalseClaim, List, MapFact, SeatFact, Seats};
use crate::log::{Evidence, FaultLog};
use crate::narrows::hole_between;
use crate::numbered::numbered;
use crate::zones::{Orbits, ZoneIndex, Zoning};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::href_key;
use h5rmg_mechanics::manifest::ZoneClaim;
use h5rmg_mechanics::settings::{Bonus, Edition, Fairness};
use h5rmg_mechanics::world::{Party, Spot, World};
use h5rmg_mechanics::{Manifest, Settings};

/// Well above 64 zones with a claim from each of 8 players.
const MOST_CLAIMS: usize = 2_048;

/// Returns the twins that the manifest claims, if it claims any.
pub(crate) fn check(world: &World, zones: &Zoning, log: &mut FaultLog) -> Option<Orbits> {
    let manifest = world.map.manifest.as_ref()?;
    settings(world, &manifest.settings, log);
    lists(world, manifest, log);
    if manifest.zones.len() > MOST_CLAIMS {
        log.fault(FaultKind::Manifest, || Evidence::new(FalseClaim::TooManyZones(manifest.zones.len())));
        return None;
    }
    let located = locate(world, zones, &manifest.zones, log);
    let mut orbits: BTreeMap<usize, Vec<&ZoneClaim>> = BTreeMap::new();
    manifest.zones.iter().for_each(|claim| orbits.entry(claim.orbit).or_default().push(claim));
    if manifest.settings.fairness == Fairness::None && orbits.values().all(|claims| claims.len() == 1) {
        return None;
    }
    let players = world.players.len();
    let miscounted: Vec<_> = orbits.iter().filter(|(_, claims)| claims.len() != players).collect();
    for &(&orbit, claims) in &miscounted {
        let (count, tile) = (claims.len(), claims[0].tile);
        let cause = FalseClaim::OrbitSize { orbit, tile, claims: count, players };
        log.fault(FaultKind::Manifest, || Evidence::new(cause).at(tile));
    }
    if !world.has_allies() {
        merged_zones(world, zones, &located, log);
    }
    (miscounted.is_empty() && !orbits.is_empty()).then(|| orbits_of(&located))
}

fn settings(world: &World, settings: &Settings, log: &mut FaultLog) {
    let map = world.map;
    let facts = [
        (MapFact::Size, settings.size.tiles(), map.size),
        (MapFact::Players, settings.players, world.players.len()),
        (MapFact::Floors, 1 + usize::from(settings.underground), map.floors.len()),
    ];
    for (fact, claimed, real) in facts.into_iter().filter(|(_, claimed, real)| claimed != real) {
        log.fault(FaultKind::Manifest, || Evidence::new(FalseClaim::Map { fact, claimed, real }));
    }
    let (objects, budget) = (map.objects.len(), settings.size.object_budget());
    if objects > budget {
        let cause = Breach::ObjectBudget { objects, budget };
        log.fault(FaultKind::ObjectBudget, || Evidence::new(cause));
    }
    for player in &world.players {
        if let Some(fact) = false_claim(world, settings, player) {
            let tile = world.start(player);
            let cause = FalseClaim::Seat { fact, player: Seats::of(player), start: tile };
            log.fault(FaultKind::Manifest, || Evidence::new(cause).at(tile).of(player));
        }
    }
}

/// A list that leaves out more than the declared bans do can take one faction's spells or heroes away.
fn lists(world: &World, manifest: &Manifest, log: &mut FaultLog) {
    let (map, catalogue) = (world.map, world.catalogue);
    if manifest.settings.ban.len() > MOST_BANS {
        return;
    }
    // Bans that cannot be kept are a fault of their own.
    let Ok(bans) = Bans::of_revision(manifest.revision, &manifest.settings, catalogue) else { return };
    let mut compare = |list, listed: &[String], due: &mut dyn Iterator<Item = (&String, &String)>| {
        let key = |id: &String| if list == List::Heroes { href_key(id) } else { id.clone() };
        let listed: BTreeSet<String> = listed.iter().map(key).collect();
        for (_, name) in due.take_while(|_| !listed.is_empty()).filter(|(id, _)| !listed.contains(&key(id))) {
            log.fault(FaultKind::Manifest, || {
                Evidence::new(FalseClaim::UndeclaredBan { name: name.clone(), list })
            });
        }
    };
    let spells = catalogue.spells().iter().filter(|row| bans.allows_spell(row));
    compare(List::Spells, &map.allowed_spells, &mut spells.map(|row| (&row.id, &row.name)));
    let artifacts = catalogue.artifacts().iter().filter(|row| bans.allows_artifact(row));
    compare(List::Artifacts, &map.allowed_artifacts, &mut artifacts.map(|row| (&row.id, &row.name)));
    let heroes = catalogue.heroes().iter().filter(|row| bans.allows_hero(row));
    compare(List::Heroes, &map.allowed_heroes, &mut heroes.map(|row| (&row.href, &row.shown_name)));
}

fn false_claim(world: &World, settings: &Settings, player: &Party) -> Option<SeatFact> {
    let seat = player.seat();
    let slot = world.map.players.iter().find(|slot| slot.seat == seat)?;
    let is_allied_as_claimed = |other: &Party| {
        (other.team == player.team) == (settings.team_of(other.seat()) == settings.team_of(seat))
    };
    // Older editions' files have no place for a bonus, and expert fairness fixes one that was left open.
    let is_bonus_as_claimed = slot.bonus == settings.bonus
        || settings.edition < Edition::Toe
        || (settings.bonus == Bonus::Lobby && slot.bonus == Bonus::Gold);
    let claims = [
        (SeatFact::Team, world.players.iter().all(is_allied_as_claimed)),
        (SeatFact::Faction, world.thing(player.homes[0]).faction() == settings.faction_of(seat)),
        (SeatFact::Controller, slot.human != settings.computer.contains(&seat)),
        (SeatFact::Bonus, is_bonus_as_claimed),
    ];
    claims.into_iter().find(|&(_, holds)| !holds).map(|(fact, _)| fact)
}

/// The orbits claimed in each zone, sorted, each with its tile.
fn locate(
    world: &World,
    zones: &Zoning,
    claims: &[ZoneClaim],
    log: &mut FaultLog,
) -> Vec<Vec<(usize, Spot)>> {
    let mut located = vec![Vec::new(); zones.lands.len()];
    for claim in claims {
        let spot = world.board.numbering.find(claim.tile);
        let zone = spot.and_then(|spot| zones.lands.binary_search(&world.graph.land_at(spot)?).ok());
        if let (Some(spot), Some(zone)) = (spot, zone) {
            located[zone].push((claim.orbit, spot));
        } else {
            let cause = FalseClaim::NoZone(claim.tile);
            log.fault_on_ground(FaultKind::Manifest, || Evidence::new(cause).at(claim.tile));
        }
    }
    located.iter_mut().for_each(|claims| claims.sort_unstable());
    for zone in (0..located.len()).filter(|&zone| located[zone].is_empty()) {
        let zone = zones.locate(world, zone);
        let evidence = || Evidence::new(FalseClaim::Unclaimed(zone.clone())).in_zone(&zone);
        log.fault_on_ground(FaultKind::Manifest, evidence);
    }
    located
}

/// Zones that hold more claims than a twin of theirs does: a wall is open, or the claims are false.
fn merged_zones(world: &World, zones: &Zoning, located: &[Vec<(usize, Spot)>], log: &mut FaultLog) {
    let mut fewest: BTreeMap<usize, ZoneIndex> = BTreeMap::new();
    for (zone, claims) in located.iter().enumerate() {
        for &(orbit, _) in claims {
            let best = fewest.entry(orbit).or_insert(zone);
            *best = if claims.len() < located[*best].len() { zone } else { *best };
        }
    }
    for (zone, claims) in located.iter().enumerate() {
        let twin =
            claims.iter().map(|(orbit, _)| fewest[orbit]).find(|&twin| located[twin].len() < claims.len());
        let (Some(twin), [(_, first), .., (_, last)]) = (twin, &claims[..]) else { continue };
        log.fault_on_ground(FaultKind::Manifest, || {
            let tile = hole_between(world, *first, *last).unwrap_or(zones.middles[zone]);
            let zone = zones.locate(world, zone);
            let cause = FalseClaim::Merged { zone: zone.clone(), hole: tile, twin: zones.middles[twin] };
            Evidence::new(cause).in_zone(&zone).at(tile)
        });
    }
}

fn orbits_of(located: &[Vec<(usize, Spot)>]) -> Orbits {
    let labels = located.iter().enumerate().map(|(zone, claims)| {
        let orbits: Vec<usize> = claims.iter().map(|&(orbit, _)| orbit).collect();
        (orbits.is_empty().then_some(zone), orbits)
    });
    let cells = located.iter().map(|claims| {
        let counts = claims.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len);
        (1..=claims.len()).rev().find(|cells| counts.clone().all(|count| count % cells == 0)).unwrap_or(1)
    });
    Orbits { numbers: numbered(labels), cells: cells.collect() }
}
