//! The gaps between the sides.

mod assets;
pub(crate) mod balance;
mod readings;

use self::readings::{Reading, read};
use crate::causes::{Excess, ObjectAt, Seats, Standing, Unfair};
use crate::census::estates;
use crate::fair::likeness::Likeness;
use crate::limits::gap_limit;
use crate::log::{Evidence, FaultLog};
use crate::{Comparison, Demands, Measure};
use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::world::{Cost, World};

/// Takes every measure, and reports those that a level forbids.
pub(crate) fn check(
    world: &World,
    likeness: &Likeness,
    demands: &Demands,
    log: &mut FaultLog,
) -> Vec<Comparison> {
    let estates = estates(world, &world.sides);
    let gaps = Measure::ALL.iter().map(|&measure| {
        let reading = read(measure, world, likeness, &estates);
        let limit = |level| {
            if demands.mirror && level == Fairness::Expert { Some(0.0) } else { gap_limit(measure, level) }
        };
        let mut limits = Fairness::ALL.iter().filter_map(|&level| Some((level, limit(level)?)));
        if let Some((level, missed)) = limits.find(|&(_, limit)| reading.gap > limit) {
            let limit = limit(level.max(demands.level())).unwrap_or(missed);
            log.unfair_on_ground(measure.terms().fault, level, || blame(world, measure, &reading, limit));
        }
        let figures = reading.figures.iter().map(|&(figure, _)| figure.possible()).collect();
        let (gap, about, is_measured) = (reading.gap, reading.about, reading.is_measured());
        let mut comparison = Comparison {
            measure,
            gap,
            limit: limit(demands.level()),
            about,
            figures,
            is_measured,
            is_unsure: false,
        };
        comparison.is_unsure = is_measured && !log.guesses.bear_out_gap(&comparison);
        comparison
    });
    gaps.collect()
}

fn blame(world: &World, measure: Measure, reading: &Reading, limit: f64) -> Evidence {
    let figures: Vec<u64> = reading.figures.iter().map(|&(figure, _)| figure).collect();
    let places = extremes(&figures, measure.terms().is_cost).unwrap_or_default();
    let [odd, other] = places.map(|place| {
        let (side, (figure, goal)) = (&world.sides[place], reading.figures[place]);
        let goal = goal.map(|id| ObjectAt::of(world.thing(id)));
        Standing { side: Seats::of(side), figure: figure.possible(), goal, start: world.start(side) }
    });
    let tile = odd.goal.as_ref().map_or(odd.start, |goal| goal.tile);
    let excess = (!measure.is_count()).then_some(Excess { gap: reading.gap, limit });
    Evidence::new(Unfair::Gap { about: reading.about, odd, other, excess })
        .at(tile)
        .of(&world.sides[places[0]])
}

/// The side that lies farthest from the others, and the one farthest from it.
fn extremes(figures: &[u64], is_cost: bool) -> Option<[usize; 2]> {
    let mut order: Vec<usize> = (0..figures.len()).collect();
    order.sort_by_key(|&side| figures[side]);
    let (low, high) = (*order.first()?, *order.last()?);
    let step = |a: usize, b: usize| figures[a].abs_diff(figures[b]);
    let (below, above) = (step(low, *order.get(1)?), step(high, order[order.len() - 2]));
    Some(if above > below || (above == below && is_cost) { [high, low] } else { [low, high] })
}
