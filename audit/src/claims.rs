//! Holds the manifest against the map.

use std::collections::BTreeMap;

use super::FaultKind;
use super::breach::breach;
use super::findings::{Findings, Note};
use super::likeness::{faction, numbered};
use super::orbits::Orbits;
use super::planes::Spot;
use super::scene::{Party, Scene};
use super::zones::{ZoneId, Zones};
use h5rmg_mechanics::Settings;
use h5rmg_mechanics::manifest::ZoneClaim;
use h5rmg_mechanics::settings::{Bonus, Edition, Fairness};

/// Well above 64 zones with a claim from each of 8 players.
const MOST_CLAIMS: usize = 2_048;

/// Returns the twins that the manifest claims, if it claims any.
pub(crate) fn check(scene: &Scene, zones: &Zones, found: &mut Findings) -> Option<Orbits> {
    let manifest = scene.map.manifest.as_ref()?;
    settings(scene, &manifest.settings, found);
    if manifest.zones.len() > MOST_CLAIMS {
        found.fault(FaultKind::Manifest, || Note::new(format!("it claims {} zones", manifest.zones.len())));
        return None;
    }
    let located = locate(scene, zones, &manifest.zones, found);
    let mut orbits: BTreeMap<usize, Vec<&ZoneClaim>> = BTreeMap::new();
    manifest.zones.iter().for_each(|claim| orbits.entry(claim.orbit).or_default().push(claim));
    if manifest.settings.fairness == Fairness::None && orbits.values().all(|claims| claims.len() == 1) {
        return None;
    }
    let players = scene.players.len();
    let miscounted: Vec<_> = orbits.iter().filter(|(_, claims)| claims.len() != players).collect();
    for (orbit, claims) in &miscounted {
        let (count, tile) = (claims.len(), claims[0].tile);
        let text = format!("orbit {orbit}, with a zone at {tile}, has {count} claims for {players} players");
        found.fault(FaultKind::Manifest, || Note::new(text).at(tile));
    }
    if !scene.has_allies() {
        merged_zones(scene, zones, &located, found);
    }
    (miscounted.is_empty() && !orbits.is_empty()).then(|| orbits_of(&located))
}

fn settings(scene: &Scene, settings: &Settings, found: &mut Findings) {
    let map = scene.map;
    let facts = [
        ("size", settings.size.tiles(), map.size),
        ("number of players", settings.players, scene.players.len()),
        ("number of floors", 1 + usize::from(settings.underground), map.floors.len()),
    ];
    for (what, claimed, real) in facts.into_iter().filter(|(_, claimed, real)| claimed != real) {
        found.fault(FaultKind::Manifest, || {
            Note::new(format!("it gives the {what} as {claimed}; the map's is {real}"))
        });
    }
    let (objects, budget) = (map.objects.len(), settings.size.object_budget());
    if objects > budget {
        let text = format!("the map has {objects} objects, and its size allows {budget}");
        found.fault(FaultKind::ObjectBudget, || Note::new(text));
    }
    for player in &scene.players {
        if let Some(what) = false_claim(scene, settings, player) {
            let tile = scene.start(player);
            let text = format!("it is wrong about the {what} of {player}, who starts at {tile}");
            found.fault(FaultKind::Manifest, || Note::new(text).at(tile).of(player));
        }
    }
}

fn false_claim(scene: &Scene, settings: &Settings, player: &Party) -> Option<&'static str> {
    let seat = player.seat();
    let slot = scene.map.players.iter().find(|slot| slot.seat == seat)?;
    let is_allied_as_claimed = |other: &Party| {
        (other.team == player.team) == (settings.team_of(other.seat()) == settings.team_of(seat))
    };
    // Older editions' files have no place for a bonus, and expert fairness fixes one that was left open.
    let is_bonus_as_claimed = slot.bonus == settings.bonus
        || settings.edition < Edition::Toe
        || (settings.bonus == Bonus::Lobby && slot.bonus == Bonus::Gold);
    let claims = [
        ("team", scene.players.iter().all(is_allied_as_claimed)),
        ("faction", faction(scene.thing(player.homes[0])) == settings.faction_of(seat)),
        ("seat", slot.human != settings.computer.contains(&seat)),
        ("starting bonus", is_bonus_as_claimed),
    ];
    claims.into_iter().find(|&(_, holds)| !holds).map(|(what, _)| what)
}

/// The orbits claimed in each zone, sorted, each with its tile.
fn locate(
    scene: &Scene,
    zones: &Zones,
    claims: &[ZoneClaim],
    found: &mut Findings,
) -> Vec<Vec<(usize, Spot)>> {
    let mut located = vec![Vec::new(); zones.lands.len()];
    for claim in claims {
        let spot = scene.board.frame.spot(claim.tile, 0);
        let zone = spot.and_then(|spot| zones.lands.binary_search(&scene.regions.land_at(spot)?).ok());
        if let (Some(spot), Some(zone)) = (spot, zone) {
            located[zone].push((claim.orbit, spot));
        } else {
            let text =
                || format!("it claims a zone at {}, which is closed, guarded or out of reach", claim.tile);
            found.fault_on_ground(FaultKind::Manifest, || Note::new(text()).at(claim.tile));
        }
    }
    located.iter_mut().for_each(|claims| claims.sort_unstable());
    for zone in (0..located.len()).filter(|&zone| located[zone].is_empty()) {
        let note = || zones.note(scene, zone, format!("it does not claim {}", zones.name(scene, zone)));
        found.fault_on_ground(FaultKind::Manifest, note);
    }
    located
}

/// Zones that hold more claims than a twin of theirs does: a wall is open, or the claims are false.
fn merged_zones(scene: &Scene, zones: &Zones, located: &[Vec<(usize, Spot)>], found: &mut Findings) {
    let mut fewest: BTreeMap<usize, ZoneId> = BTreeMap::new();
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
        found.fault_on_ground(FaultKind::Manifest, || {
            let tile = breach(scene, *first, *last).unwrap_or(zones.middles[zone]);
            let text = format!(
                "{} is several claimed zones with no guard between, open at {tile}, unlike its twin at {}",
                zones.name(scene, zone),
                zones.middles[twin]
            );
            zones.note(scene, zone, text).at(tile)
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
