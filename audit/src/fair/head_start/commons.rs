//! Whether what no side has to itself leans to one of them.
//!
//! No sum counts it, and below expert its twins may differ and lie anywhere in their zone.

use crate::causes::{Allegiance, HeadStart, ObjectAt, Seats, Stake};
use crate::fair::spread::spread;
use crate::limits::{COMMONS_POWER_GAP, COMMONS_WORTH_GAP, LEAST_COMMONS};
use crate::log::{Evidence, FaultLog};
use crate::{Demands, FaultKind};
use h5rmg_mechanics::DAY;
use h5rmg_mechanics::settings::Fairness::Basic;
use h5rmg_mechanics::world::{Cost, Party, ThingId, World};

pub(super) fn check(world: &World, demands: &Demands, log: &mut FaultLog) {
    if !world.are_teams_even {
        return;
    }
    let is_shared = |&id: &ThingId| {
        world.owners(&world.sides, id).only().is_none()
            && world.sides.iter().all(|side| side.walks[id].possible().is_some())
    };
    let shared: Vec<ThingId> = (0..world.board.things.len()).filter(is_shared).collect();
    if demands.has_promises_of(2) {
        walks(world, &shared, Stake::Worth, |id| world.thing(id).value, log);
        walks(world, &shared, Stake::Power, |id| world.thing(id).power.0, log);
    }
    followers(world, &shared, log);
}

/// Compares the sides' mean walks to the things, each of which counts by its weight.
fn walks(
    world: &World,
    things: &[ThingId],
    stake: Stake,
    weight: impl Fn(ThingId) -> u64,
    log: &mut FaultLog,
) {
    let limit = if stake == Stake::Power { COMMONS_POWER_GAP } else { COMMONS_WORTH_GAP };
    let total: f64 = things.iter().map(|&id| weight(id) as f64).sum();
    let mean = |side: &Party| {
        (things.iter().map(|&id| weight(id) as f64 * f64::from(side.walks[id].0)).sum::<f64>() / total) as u64
    };
    let means: Vec<u64> = world.sides.iter().map(mean).collect();
    if total < LEAST_COMMONS as f64 || spread(means.iter().copied(), DAY.figure()) <= limit {
        return;
    }
    let Some([near, far]) = extremes(&means) else { return };
    let lead = |&&id: &&ThingId| {
        u128::from(weight(id))
            * u128::from(world.sides[far].walks[id].0.saturating_sub(world.sides[near].walks[id].0))
    };
    // It is a gain to be near the worth, and far from the guards.
    let places = if stake == Stake::Power { [far, near] } else { [near, far] };
    report(world, stake, places, &means, things.iter().max_by_key(lead), log);
}

fn followers(world: &World, things: &[ThingId], log: &mut FaultLog) {
    let led = |place: usize| {
        let seats = &world.sides[place].seats;
        things.iter().filter(|&&id| Allegiance::patron(world, id).is_some_and(|seat| seats.contains(&seat)))
    };
    let counts: Vec<u64> = (0..world.sides.len()).map(|place| led(place).count() as u64).collect();
    if let Some([fewest, most]) = extremes(&counts).filter(|&[fewest, most]| counts[fewest] < counts[most]) {
        report(world, Stake::Followers, [most, fewest], &counts, led(most).next(), log);
    }
}

/// The places of the least figure and the greatest.
fn extremes(figures: &[u64]) -> Option<[usize; 2]> {
    let places = || 0..figures.len();
    Some([places().min_by_key(|&it| figures[it])?, places().max_by_key(|&it| figures[it])?])
}

/// The first of the two places is the favoured side's.
fn report(
    world: &World,
    stake: Stake,
    places: [usize; 2],
    figures: &[u64],
    example: Option<&ThingId>,
    log: &mut FaultLog,
) {
    let Some(&example) = example else { return };
    log.unfair_on_ground(FaultKind::HeadStart, Basic, || {
        let (example, [favoured, other]) =
            (ObjectAt::of(world.thing(example)), places.map(|it| &world.sides[it]));
        let (tile, figures) = (example.tile, places.map(|place| figures[place]));
        let cause = HeadStart::Commons {
            stake,
            favoured: Seats::of(favoured),
            other: Seats::of(other),
            figures,
            example,
        };
        Evidence::new(cause).at(tile).of(favoured)
    });
}
