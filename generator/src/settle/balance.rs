//! Evens out the players' walks to the landmarks by taking up stretches of road from the cheaper ones,
//! and reserves the routes.

use std::collections::BTreeMap;

use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::{DAY, MovePoints};

use crate::blueprint::Blueprint;
use crate::geometry::{Spot, Tilemap};
use crate::placement::{Peers, WalkStep, Walks, walk_tolerance};
use crate::worksite::Worksite;

const BALANCING_ROUNDS: usize = 6;
/// After these, only the walks to towns are evened out.
const BALANCING_ROUNDS_FOR_ALL_LANDMARKS: usize = 3;
/// How much of the tolerance the walks to a town, and to a passage or portal, may use.
const TOWN_SHARE_OF_TOLERANCE: f64 = 0.6;
const EXIT_SHARE_OF_TOLERANCE: f64 = 0.45;
const LIKING_FOR_ONE_GAP: i32 = 60;

/// One player's walk to one landmark.
struct Walked {
    steps: Vec<WalkStep>,
    /// What the dearest of its twins costs, and how far below that will do.
    wanted: i32,
    allowed: i32,
}

impl Walked {
    fn shortfall(&self, tilemap: &Tilemap) -> i32 {
        self.wanted
            - self.steps.iter().map(|&(spot, diagonal)| tilemap.step(spot, diagonal).0 as i32).sum::<i32>()
    }
}

pub fn even_out(blueprint: &Blueprint, work: &mut Worksite) -> Walks {
    let peers = Peers::of(blueprint);
    let is_needed =
        !blueprint.copies_tiles() && blueprint.settings.fairness > Fairness::None && peers.are_even;
    let mut walks = Walks::measure(blueprint, work);
    for round in (0..BALANCING_ROUNDS).filter(|_| is_needed) {
        let only_towns = round >= BALANCING_ROUNDS_FOR_ALL_LANDMARKS;
        let walked = measured_walks(blueprint, work, &walks, &peers, only_towns);
        let mut users: BTreeMap<Spot, Vec<usize>> = BTreeMap::new();
        for (n, walk) in walked.iter().enumerate() {
            walk.steps.iter().for_each(|&(spot, _)| users.entry(spot).or_default().push(n));
        }
        let taken_up: usize =
            (0..walked.len()).map(|own| unpave(&mut work.tilemap, &walked, own, &users)).sum();
        if taken_up > 0 {
            walks = Walks::measure(blueprint, work);
        } else if only_towns {
            break;
        }
    }
    let landmarks: Vec<Spot> =
        work.landmarks.iter().flatten().flatten().map(|landmark| landmark.door).collect();
    for seat in 0..blueprint.plan.starts.len() {
        for &door in &landmarks {
            walks
                .trace(work, seat, door)
                .into_iter()
                .for_each(|(spot, _)| work.tilemap.reserved[spot] = true);
        }
    }
    walks
}

/// The walks that the audit compares, and those that lead to what it will compare, shortest first.
fn measured_walks(
    blueprint: &Blueprint,
    work: &Worksite,
    walks: &Walks,
    peers: &Peers,
    only_towns: bool,
) -> Vec<Walked> {
    let (symmetry, settings) = (blueprint.plan.symmetry, blueprint.settings);
    let mut orbits = BTreeMap::<_, Vec<(MovePoints, usize, Spot)>>::new();
    for (seat, start) in blueprint.plan.starts.iter().enumerate() {
        let landmarks = work
            .landmarks
            .iter()
            .enumerate()
            .flat_map(|(n, twins)| twins.iter().flatten().map(move |it| (n, it)));
        for (orbit, landmark) in landmarks {
            let step = symmetry.step_between(start.share, landmark.cell.share);
            let walk = walks.estimate(seat, landmark.door).map(|points| (points, seat, landmark.door));
            orbits.entry((peers.class(seat), orbit, step)).or_default().extend(walk);
        }
    }
    let owner = |door: Spot| {
        blueprint.plan.starts.iter().position(|&start| work.towns[blueprint.index(start)][0].door == door)
    };
    let is_enemy = |seat: usize, door: Spot| {
        owner(door).is_some_and(|it| settings.team_of(it) != settings.team_of(seat))
    };
    let to_enemies = orbits.values().flatten().filter(|&&(_, seat, door)| is_enemy(seat, door));
    let nearest_enemy = to_enemies.map(|&(points, ..)| points).min().unwrap_or_default();
    let mut walked = Vec::new();
    for twins in orbits.values().filter(|twins| !twins.is_empty()) {
        let (shortest, seat, door) = twins.iter().copied().min().unwrap_or_default();
        let is_town = work.towns.iter().flatten().any(|town| town.door == door);
        let horizon = if is_enemy(seat, door) {
            MovePoints(nearest_enemy.0 * 11 / 10).max(walks.greatest_remoteness())
        } else {
            walks.greatest_remoteness()
        };
        if shortest > horizon || (only_towns && !is_town) {
            continue;
        }
        let wanted = twins.iter().map(|&(points, ..)| points).max().unwrap_or_default();
        let share = if is_town { TOWN_SHARE_OF_TOLERANCE } else { EXIT_SHARE_OF_TOLERANCE };
        let allowed = (wanted.max(DAY).as_f64() * share * walk_tolerance(settings.fairness)) as i32;
        let walk = |&(_, seat, door): &_| Walked {
            steps: walks.trace(work, seat, door),
            wanted: wanted.0 as i32,
            allowed,
        };
        walked.extend(twins.iter().map(walk));
    }
    walked.sort_by_key(|walk| walk.wanted);
    walked
}

/// Takes up tiles of one walk, in as few stretches as it can and only where the other walks over them can
/// afford it. Returns how many.
fn unpave(tilemap: &mut Tilemap, all: &[Walked], own: usize, users: &BTreeMap<Spot, Vec<usize>>) -> usize {
    let (walk, mut taken_up) = (&all[own], 0);
    if walk.shortfall(tilemap) <= walk.allowed {
        return 0;
    }
    let users: Vec<&[usize]> =
        walk.steps.iter().map(|(spot, _)| users.get(spot).map_or(&[][..], Vec::as_slice)).collect();
    let mut affordable = vec![None; all.len()];
    for &other in users.iter().copied().flatten() {
        affordable[other].get_or_insert_with(|| all[other].shortfall(tilemap) + all[other].allowed / 3);
    }
    while walk.shortfall(tilemap) > walk.allowed / 2 {
        let is_laid = |n: usize| tilemap.is_laid(walk.steps[n].0);
        let slack = |n: usize| users[n].iter().filter_map(|&other| affordable[other]).min().unwrap_or(0);
        let candidates =
            (1..walk.steps.len().saturating_sub(1)).filter(|&n| is_laid(n)).map(|n| (n, slack(n)));
        let best = candidates.filter(|&(_, slack)| slack > 0).max_by_key(|&(n, slack)| {
            let widens_a_gap = !is_laid(n - 1) || !is_laid(n + 1);
            (slack + LIKING_FOR_ONE_GAP * i32::from(widens_a_gap), n.min(walk.steps.len() - n))
        });
        let Some((n, _)) = best else { break };
        let before = walk.shortfall(tilemap);
        tilemap.lay(walk.steps[n].0, false);
        let dearer = before - walk.shortfall(tilemap);
        users[n].iter().for_each(|&other| affordable[other] = affordable[other].map(|it| it - dearer));
        taken_up += 1;
    }
    taken_up
}
