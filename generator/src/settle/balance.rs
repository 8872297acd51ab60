//! Evens out the players' walks by bending the cheaper ones, and reserves the routes.

use std::mem;

use h5rmg_mechanics::world::NO_WAY;
use h5rmg_mechanics::{DAY, MovePoints};

use super::bends::{self, RADII};
use super::legs::Network;
use crate::blueprint::Blueprint;
use crate::geometry::search::Route;
use crate::geometry::{Spot, distance};
use crate::placement::{Peers, Walks, walk_tolerance};
use crate::worksite::{PlacedTown, Worksite};

/// A bend can make another route the cheapest, so all is measured again after each round.
const ROUNDS: usize = 3;
/// For each walk in a round.
const MOST_BENDS: usize = 10;
const PLACES_TRIED: usize = 10;
/// No copse stands within so many steps of a leg's end.
const CLEAR_OF_DOORS: usize = 3;

pub fn even_out(blueprint: &Blueprint, work: &mut Worksite) -> Walks {
    let mut walks = Walks::measure(blueprint, work);
    for round in 0..ROUNDS {
        let mut network = Network::of(blueprint, work, &walks);
        let mut bends = vec![0; network.walks.len()];
        while let Some(own) = network.shortest_uneven(|walk| bends[walk] < MOST_BENDS) {
            let is_bent = bend_once(work, &mut network, own, round * MOST_BENDS + bends[own]);
            bends[own] += if is_bent { 1 } else { MOST_BENDS / 2 };
        }
        if !network.is_changed {
            break;
        }
        walks = Walks::measure(blueprint, work);
    }
    reserve_routes(blueprint, work, &walks);
    walks
}

fn reserve_routes(blueprint: &Blueprint, work: &mut Worksite, walks: &Walks) {
    let landmarks: Vec<Spot> =
        work.landmarks.iter().flatten().flatten().map(|landmark| landmark.door).collect();
    for seat in 0..blueprint.plan.starts.len() {
        let mut is_traced = vec![false; work.tilemap.count()];
        for &door in &landmarks {
            let route =
                walks.trace(work, seat, door).take_while(|&spot| !mem::replace(&mut is_traced[spot], true));
            Vec::from_iter(route).into_iter().for_each(|spot| work.tilemap.reserved[spot] = true);
        }
    }
}

/// Whether the walks that the audit will compare are as even as is aimed at: those to the nearest enemy, and to the
/// 1st, 2nd, ... town.
pub fn are_even(blueprint: &Blueprint, work: &Worksite, walks: &Walks) -> bool {
    let (settings, peers) = (blueprint.settings, Peers::of(blueprint));
    let home = |seat: usize| &work.towns[blueprint.index(blueprint.plan.starts[seat])][0];
    let compared = |seat: usize| {
        let walk = |town: &PlacedTown| walks.estimate(seat, town.door).unwrap_or(NO_WAY);
        let mut to_towns: Vec<MovePoints> = work.towns.iter().flatten().map(walk).collect();
        to_towns.sort_unstable();
        to_towns.truncate(to_towns.len().div_ceil(settings.players));
        let enemies =
            (0..settings.players).filter(|&other| settings.team_of(other) != settings.team_of(seat));
        to_towns.extend(enemies.map(|enemy| walk(home(enemy))).min());
        to_towns
    };
    let seats: Vec<Vec<MovePoints>> = (0..settings.players).map(compared).collect();
    let are_alike = |(&own, &other): (&MovePoints, &MovePoints)| {
        own.as_f64() - other.as_f64() <= walk_tolerance(settings.fairness) * own.max(DAY).as_f64()
    };
    let mut pairs = (0..seats.len()).flat_map(|own| (0..seats.len()).map(move |other| (own, other)));
    !peers.are_even
        || pairs.all(|(own, other)| {
            peers.class(own) != peers.class(other) || seats[own].iter().zip(&seats[other]).all(are_alike)
        })
}

/// Bends a walk where that makes all the walks more even. `turn` varies the places that are tried.
fn bend_once(work: &mut Worksite, network: &mut Network, own: usize, turn: usize) -> bool {
    let need = network.shortfall(own);
    let mut legs: Vec<(f64, usize)> = network.walks[own]
        .legs
        .iter()
        .map(|&leg| (network.unevenness_with(&[(leg, need / 2)]), leg))
        .collect();
    legs.retain(|&(unevenness, _)| unevenness < network.unevenness_with(&[]));
    legs.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, leg) in legs {
        let spots = network.legs[leg].route.spots.clone();
        let mut places: Vec<usize> = (CLEAR_OF_DOORS..spots.len().saturating_sub(CLEAR_OF_DOORS)).collect();
        places.sort_by_key(|&n| (n * 7 + turn * 5) % 17);
        for n in places.into_iter().take(PLACES_TRIED) {
            // The larger a copse, the more it adds: on a slanting road a small one may add nothing.
            let room = n.min(spots.len() - 1 - n) as f64 - 1.5;
            let smallest = RADII
                .partition_point(|&radius| radius * bends::POINTS_PER_RADIUS < f64::from(need) / 3.0)
                .min(2);
            for &radius in RADII[smallest..].iter().take_while(|&&radius| radius < room) {
                match try_copse(work, network, leg, spots[n], radius) {
                    Copse::Kept => return true,
                    Copse::TooSmall => {}
                    Copse::NoGood => break,
                }
            }
        }
    }
    false
}

enum Copse {
    Kept,
    TooSmall,
    NoGood,
}

fn try_copse(work: &mut Worksite, network: &mut Network, leg: usize, spot: Spot, radius: f64) -> Copse {
    let middle = work.tilemap.tile(spot);
    let is_near = |&spot: &Spot| distance(work.tilemap.tile(spot), middle) <= bends::reach(radius) + 1.0;
    let kin = (0..network.legs.len())
        .filter(|&n| n != leg && network.legs[n].enclosure == network.legs[leg].enclosure);
    let touched: Vec<usize> =
        [leg].into_iter().chain(kin.filter(|&n| network.legs[n].route.spots.iter().any(is_near))).collect();
    let mut refusal = Copse::NoGood;
    let judge = |work: &mut Worksite| {
        let (mut routes, mut added): (Vec<Route>, Vec<(usize, i32)>) = (Vec::new(), Vec::new());
        for &n in &touched {
            let route = bends::walk(work, network.legs[n].doors)?;
            added.push((n, route.cost as i32 - network.legs[n].route.cost as i32));
            routes.push(route);
            if added[0].1 <= 0 {
                refusal = Copse::TooSmall;
                return None;
            }
        }
        (network.unevenness_with(&added) < network.unevenness_with(&[])).then_some(routes)
    };
    let Some(routes) = bends::bend(work, middle, radius, judge) else { return refusal };
    touched.into_iter().zip(routes).for_each(|(leg, route)| network.reroute(leg, route));
    Copse::Kept
}
